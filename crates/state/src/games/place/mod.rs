//! Place on the page.

mod hand;
mod panel;
mod proof;
mod setup;

use crate::action::Input;
use crate::editor::Tool;
use crate::play::{Describe, Guide, Moves, Paint, Parts};
use crate::puzzle::{PuzzleFlow, painting_prompt};
use crate::state::{Mode, State, capitalised};
use crate::view::{Block, Grab, Showing};
use hand::Hand;
use tileproof_core::place::{Goal, Move, Overlay, Place};
use tileproof_core::proof::Puzzle;
use tileproof_core::{Cell, Game};
use tileproof_figure::{Mark, Picture, Tone};
use tileproof_scene::History;

const MOST_STOPS: usize = 500;

impl Parts for Place {
    type Hand = Hand;
    type Flow = PuzzleFlow<Self>;

    const PAINT: Option<Paint<Self>> = Some(Paint {
        overlay: Overlay::Mine,
        counted: Self::counted_cells,
        words: ["Cells left", "on"],
    });

    fn usual_overlay(&self) -> Overlay {
        Overlay::Proof
    }
}

impl Moves for Place {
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
            Input::Escape => state.hand.beetle.is_some(),
            _ => key == Input::Delete || state.position().goal().lays_pieces(),
        }
    }

    fn invite(state: &State<Self>, mut picture: Picture) -> Showing {
        let (game, hint) = (state.position().clone(), PuzzleFlow::hinted(state));
        let (hinted, marks) =
            (hint.map_or(Vec::new(), |hint| hint.cells().into()), &mut picture.marks);
        if let Some(judged) = state.flow.searches.known().filter(|_| state.tells_judgement()) {
            marks.extend(
                judged.examples.iter().map(|cells| Mark::Frame(cells[..].into(), Tone::Warning)),
            );
        }
        let mut stops =
            Vec::from_iter(game.placed().iter().take(MOST_STOPS).map(|placed| placed.1.cells()[0]));
        if state.mode() == Mode::Play && !state.replay.is_on() {
            let room =
                game.first_opening().filter(|_| game.goal() == Goal::Block && state.played() > 0);
            marks.extend(room.map(|cells| Mark::Frame(cells.into(), Tone::Warning)));
            marks.extend(hint.map(|_| Mark::Region(hinted[..].into(), Tone::Success)));
            marks.extend(
                hint.filter(|_| game.goal() == Goal::Beetles)
                    .map(|_| Mark::Trail(hinted[..].into())),
            );
            if let Some((cells, reach)) =
                state.hand.aim(&game).filter(|aim| !aim.0.iter().any(|cell| hinted.contains(cell)))
            {
                marks.push(Mark::Region(cells.into(), Tone::Accent));
                marks.extend(reach.iter().map(|&cell| Mark::Dot(cell)));
                if state.hand.beetle.is_some() {
                    stops = reach;
                }
            }
        }
        let is_dragged = state.mode() == Mode::Place
            || game.goal().lays_pieces()
            || game.goal() == Goal::Beetles;
        let grab = Box::new(move |cell| {
            if is_dragged && game.board().contains(cell) { Grab::Loose } else { Grab::None }
        });
        Showing { grab, stops, hinted, ..Showing::new(picture) }
    }

    fn prompt(state: &State<Self>) -> String {
        let game = state.position();
        match (game.goal(), state.played()) {
            _ if state.mode() == Mode::Paint => painting_prompt(state, &state.flow.searches),
            _ if state.mode() == Mode::Place => setup::prompt(game),
            _ if game.is_won() => "Solved!",
            _ if state.replay.is_on() => "",
            _ if state.has_finished() => {
                return capitalised(&game.name_number(game.number())) + state.standing();
            }
            _ if PuzzleFlow::hinted(state).is_some() => "Tap the marked move to make it",
            _ if game.is_full() => "Nothing more fits. Tap a piece to take it off",
            (Goal::Beetles, _) if state.hand.beetle.is_some() => "Tap a dot to step there",
            (Goal::Beetles, 0) => "Tap a beetle and then where it steps, or drag it",
            (Goal::Beetles, 1) => "Tap the cell that a beetle left to call it back",
            (Goal::Block, 0) => "Tap a cell to mark it",
            (Goal::Block, _) => "The frame shows where there is still room",
            (Goal::Pack | Goal::Cover, 0) if state.must_hold() => {
                "Tap to lay a piece, or hold and then drag"
            }
            (Goal::Pack | Goal::Cover, 0) => "Tap or drag across cells to lay a piece",
            (_, 0) => return format!("Tap a cell to put a {} there", game.name_pieces().singular),
            (_, 1) if game.rules().depth == 1 => "Tap it again to take it off",
            _ => "",
        }
        .into()
    }

    fn tools(state: &State<Self>) -> Block {
        hand::tools(state)
    }

    /// Moves do not depend on their order, so each that is still legal stays.
    fn carry(self, old: &History<Self>) -> History<Self> {
        let is_alike = self.goal() == old.start().goal();
        if is_alike { crate::editor::legal_moves(self, old) } else { History::new(self) }
    }
}

impl Describe for Place {
    fn rules(&self) -> String {
        self.board().with_joins(self.rules_in_words())
    }

    fn progress(state: &State<Self>) -> String {
        let game = state.position();
        match (game.goal(), game.placed().len()) {
            (Goal::Beetles, count) => format!("{count} of {} have stepped", game.cells().len()),
            (Goal::Block, count) => format!("{count} marked"),
            (_, count) => format!("{count} placed"),
        }
    }

    fn describe_position(state: &State<Self>) -> String {
        let game = state.position();
        match game.goal() {
            _ if game.is_won() => "Solved!".into(),
            _ if state.has_finished() => {
                format!("Finished, with {}.", game.name_number(game.number()))
            }
            Goal::Cover | Goal::Guard => {
                format!("Cells still to reach: {}.", game.counted_cells().len())
            }
            Goal::Block => game
                .first_opening()
                .map(|cells| format!("There is room on {}.", game.board().name_cells(&cells)))
                .unwrap_or_default(),
            _ => String::new(),
        }
    }

    fn describe_tile(state: &State<Self>, cell: Cell) -> String {
        let game = state.position();
        let holding =
            match (game.goal(), hand::move_on(game, cell).is_some(), game.is_reached(cell)) {
                (Goal::Beetles, false, _) => ", a beetle that has not stepped",
                (Goal::Beetles, _, true) => ", landed on",
                (Goal::Beetles, ..) => ", empty",
                (Goal::Block, true, _) => ", marked",
                (Goal::Pack | Goal::Cover, true, _) => ", covered",
                (_, true, _) => ", taken",
                (Goal::Peace, _, true) => ", attacked",
                (Goal::Guard, _, true) => ", guarded",
                _ => "",
            };
        let is_target = game.rules().targets.as_ref().is_some_and(|targets| targets.contains(cell));
        state.describe_colour(cell) + holding + if is_target { ", dotted" } else { "" }
    }

    fn describe_move(&self, action: &Move) -> String {
        let (board, cells) = (self.board(), action.cells());
        match (self.goal(), cells) {
            (Goal::Beetles, &[from, to]) => {
                format!("step from {} to {}", board.spoken(from), board.spoken(to))
            }
            (Goal::Block, _) => format!("mark {}", board.name_cells(cells)),
            _ => format!(
                "put a {} on {}",
                if self.goal().lays_pieces() {
                    "piece".into()
                } else {
                    self.name_pieces().singular
                },
                board.name_cells(&cells[..cells.len().min(12)])
            ),
        }
    }
}
