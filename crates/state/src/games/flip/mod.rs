//! Flip on the page.

mod classics;
mod hand;
mod panel;
mod proof;
mod rules;
mod setup;

use crate::action::Input;
use crate::editor::{Tool, legal_opening};
use crate::play::{Describe, Guide, Moves, Paint, Parts};
use crate::puzzle::{PuzzleFlow, painting_prompt};
use crate::state::{Mode, State};
use crate::view::{Block, Grab, Showing};
use hand::Hand;
use tileproof_core::flip::{Flip, Kind, Move, Overlay};
use tileproof_core::{Cell, Game};
use tileproof_figure::{Mark, Picture, Tone};
use tileproof_scene::History;

const MOST_STOPS: usize = 500;

impl Parts for Flip {
    type Hand = Hand;
    type Flow = PuzzleFlow<Self>;

    const PAINT: Option<Paint<Self>> =
        Some(Paint { overlay: Overlay::Mine, counted: Self::lit, words: ["Lit", "on"] });

    fn usual_overlay(&self) -> Overlay {
        Overlay::Proof
    }
}

impl Moves for Flip {
    const FOLLOWS_POINTER: bool = true;
    const SET_UP: [Option<Tool<Self>>; 2] = [Some(setup::place), Some(State::toggle_tile)];

    fn input(state: &mut State<Self>, input: Input) {
        hand::input(state, input);
    }

    fn moved(state: &mut State<Self>) {
        state.hand.catch_up(state.work.scene().history.position());
    }

    fn uses_key(state: &State<Self>, key: Input) -> bool {
        match key {
            Input::Escape => state.hand.corner.is_some(),
            Input::Rotate => state.position().kinds().len() > 1,
            Input::Flip => hand::has_signs(state.position()),
            _ => false,
        }
    }

    fn invite(state: &State<Self>, mut picture: Picture) -> Showing {
        let (game, hinted) = (state.position().clone(), PuzzleFlow::hinted(state));
        if let Some(judged) = state.flow.searches.known().filter(|_| state.tells_judgement()) {
            let frame = |cells: &Vec<Cell>| Mark::Frame(cells[..].into(), Tone::Warning);
            picture.marks.extend(judged.examples.iter().map(frame));
        }
        if state.mode() == Mode::Play && !state.replay.is_on() {
            if let Some(Move { cells, subtracts, .. }) = hinted {
                picture.marks.push(Mark::Region(cells[..].into(), Tone::Success));
                picture
                    .marks
                    .extend(subtracts.then(|| Mark::Pill(cells[..].into(), "Take 1".into())));
                picture
                    .marks
                    .extend(game.centre_of(cells).map(|at| Mark::Piece([at].into(), None)));
            }
            if let Some(cells) =
                state.hand.aim(&game).filter(|cells| hinted.is_none_or(|hint| hint.cells != *cells))
            {
                let words = proof::reading(state, &cells);
                // The pale piece keeps the line in sight on dark lamps.
                picture.marks.extend([
                    Mark::Piece(cells[..].into(), None),
                    Mark::Region(cells[..].into(), Tone::Accent),
                ]);
                picture.marks.extend(words.map(|words| Mark::Pill(cells.into(), words.into())));
            }
        }
        let stops = game.lit().into_iter().take(MOST_STOPS).collect();
        // A tap is all that Lights Out needs, so there a drag pans.
        let has_drags = game.kinds() != [Kind::Neighbours] || state.mode() == Mode::Place;
        let grab = Box::new(move |cell| match has_drags && game.board().contains(cell) {
            true => Grab::Loose,
            false => Grab::None,
        });
        let hinted = hinted.map(|hint| hint.cells.clone()).unwrap_or_default();
        Showing { grab, stops, hinted, ..Showing::new(picture) }
    }

    fn prompt(state: &State<Self>) -> String {
        match state.mode() {
            Mode::Paint => painting_prompt(state, &state.flow.searches).into(),
            Mode::Place => setup::prompt(state),
            _ if state.position().is_won() => "Solved!".into(),
            _ if state.replay.is_on() => String::new(),
            _ => hand::prompt(state),
        }
    }

    fn tools(state: &State<Self>) -> Block {
        hand::tools(state)
    }

    fn carry(self, old: &History<Self>) -> History<Self> {
        legal_opening(self, old)
    }
}

impl Describe for Flip {
    fn rules(&self) -> String {
        self.board().with_joins(self.rules_in_words())
    }

    fn progress(state: &State<Self>) -> String {
        format!("{} move{}", state.played(), if state.played() == 1 { "" } else { "s" })
    }

    fn describe_position(state: &State<Self>) -> String {
        let (game, last) = (state.position(), state.scene().history.played_moves().last());
        let last = last.map(|action| format!("Last move: {}. ", game.name_move(action)));
        last.unwrap_or_default()
            + &match game.lit().len() {
                _ if game.is_won() => "Solved!".into(),
                count if game.has_lamps() => format!("Lamps lit: {count}."),
                count => format!("Cells that are not 0: {count}."),
            }
    }

    fn describe_tile(state: &State<Self>, cell: Cell) -> String {
        let game = state.position();
        let wanted = game.wanted(cell).filter(|_| game.level().is_none());
        let goal = wanted.map(|wanted| format!(", to end {}", game.name_number(wanted)));
        format!(
            ", {}{}{}",
            game.name_number(game.number(cell)),
            goal.unwrap_or_default(),
            state.describe_colour(cell)
        )
    }

    fn describe_move(&self, action: &Move) -> String {
        self.name_move(action)
    }
}
