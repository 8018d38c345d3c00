//! Walk on the page.

mod panel;
mod proof;
mod setup;

use crate::action::Input;
use crate::editor::{Tool, legal_opening};
use crate::play::{Describe, Guide, Moves, Paint, Parts};
use crate::puzzle::{PuzzleFlow, painting_prompt};
use crate::state::{Mode, State};
use crate::view::{Block, Grab, Showing};
use tileproof_core::proof::Puzzle;
use tileproof_core::walk::{Goal, Overlay, Walk};
use tileproof_core::{Cell, Game};
use tileproof_figure::{Mark, Picture, Tone};
use tileproof_scene::History;

#[derive(Default)]
pub(crate) struct Hand {
    /// The cells that a drag has passed, from the piece's own. They become moves when it ends.
    stroke: Vec<Cell>,
    /// In the editor, whether a tap moves the ring. Otherwise it moves the piece.
    marks_goal: bool,
}

/// The position at the end of the stroke.
fn after_stroke(state: &State<Walk>) -> Walk {
    let mut game = state.position().clone();
    let placed = usize::from(game.head().is_some());
    state.hand.stroke.iter().skip(placed).for_each(|cell| _ = game.play(cell));
    game
}

/// Whether the piece steps to a cell that touches its own, so that a finger can trace the walk.
fn is_beside(game: &Walk, from: Cell, to: Cell) -> bool {
    game.board().neighbours(from).any(|cell| cell == to) && !game.steps().slides
}

fn drag(state: &mut State<Walk>, cell: Cell, is_last: bool) {
    let (game, stroke) = (after_stroke(state), &mut state.hand.stroke);
    match stroke[..] {
        [.., before, _] if before == cell && !is_last => _ = stroke.pop(),
        [.., head]
            if (is_last || is_beside(&game, head, cell)) && game.check(cell) == Ok(false) =>
        {
            stroke.push(cell)
        }
        _ => {}
    }
}

impl Parts for Walk {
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

impl Moves for Walk {
    const FOLLOWS_POINTER: bool = false;
    const SET_UP: [Option<Tool<Self>>; 2] = [Some(setup::place), Some(State::toggle_tile)];

    fn input(state: &mut State<Self>, input: Input) {
        let head = state.position().head();
        match input {
            Input::Tap(cell) if Some(cell) == head => {
                state.refuse("the piece is there already. Tap where it goes next")
            }
            Input::Tap(cell) if state.board().contains(cell) && !state.position().is_won() => {
                _ = state.play(cell)
            }
            Input::DragStart(cell) if head.is_none_or(|head| head == cell) => {
                state.hand.stroke = vec![cell]
            }
            Input::DragOver(cell) => drag(state, cell, false),
            Input::DragEnd(cell) if !state.hand.stroke.is_empty() => {
                drag(state, cell, true);
                let stroke = std::mem::take(&mut state.hand.stroke);
                // A drag that took no step is tried as a tap, which may be a lift or else says why not.
                let last =
                    Some(cell).filter(|_| stroke == Vec::from_iter(head) && Some(cell) != head);
                _ = stroke
                    .into_iter()
                    .skip(usize::from(head.is_some()))
                    .chain(last)
                    .all(|cell| state.play(cell));
            }
            Input::DragCancel | Input::Escape => state.hand.stroke.clear(),
            Input::Delete if state.played() > 0 => state.work.seek(state.played() - 1),
            _ => {}
        }
    }

    fn moved(state: &mut State<Self>) {
        state.hand.stroke.clear();
    }

    fn uses_key(state: &State<Self>, key: Input) -> bool {
        key == Input::Delete && state.played() > 0
    }

    fn invite(state: &State<Self>, mut picture: Picture) -> Showing {
        let (game, hinted) =
            (after_stroke(state), Vec::from_iter(PuzzleFlow::hinted(state).copied()));
        let is_open = state.mode() == Mode::Play && !state.replay.is_on() && !game.is_won();
        let exits = if is_open { game.exits() } else { Vec::new() };
        let mut marks = Vec::from_iter(exits.iter().map(|&cell| Mark::Dot(cell)));
        if let Some(judged) = state.flow.searches.known().filter(|_| state.tells_judgement()) {
            marks.extend(judged.examples.iter().map(|step| Mark::Trail(step[..].into())));
        }
        marks.extend(hinted.iter().map(|&cell| Mark::Region([cell].into(), Tone::Success)));
        marks.extend(
            (state.hand.stroke.len() > 1).then(|| Mark::Trail(state.hand.stroke[..].into())),
        );
        let under_token = picture.marks.len() - usize::from(state.position().head().is_some());
        picture.marks.splice(under_token..under_token, marks);
        let (position, is_placing) = (state.position().clone(), state.mode() == Mode::Place);
        let grab = Box::new(move |cell| match position.head() {
            Some(head) if head == cell => Grab::Firm,
            _ if is_placing && position.target() == Some(cell) => Grab::Firm,
            None if position.board().contains(cell) => Grab::Loose,
            _ => Grab::None,
        });
        let focus = state.position().head().filter(|_| !state.replay.is_on());
        Showing { grab, stops: exits, focus, hinted, ..Showing::new(picture) }
    }

    fn prompt(state: &State<Self>) -> String {
        let (game, count) = (state.position(), state.position().route().len());
        match state.mode() {
            Mode::Paint => painting_prompt(state, &state.flow.searches),
            Mode::Place => setup::prompt(state),
            _ if game.is_won() => "Solved!",
            _ if state.replay.is_on() => "",
            _ if state.has_finished() => {
                return format!(
                    "{count} cell{}{}",
                    if count == 1 { "" } else { "s" },
                    state.standing()
                );
            }
            _ if game.steps_left() == Some(0) => "The steps are used up. Undo, and try another way",
            _ if game.is_stuck() && count > 1 && game.head() == game.target() => {
                "The walk ends in the ring, so it must go there last. Undo"
            }
            _ if game.is_stuck() => "No step is left. Undo, and try another way",
            _ if count == 0 => "Tap a cell to start there",
            _ if game.exits().is_empty() => {
                "No step is left. Tap any unvisited cell to lift the piece there"
            }
            _ if count == 1 => "Tap a dot to step there, or drag the piece",
            _ => "",
        }
        .into()
    }

    fn tools(_: &State<Self>) -> Block {
        Block::None
    }

    fn carry(self, old: &History<Self>) -> History<Self> {
        legal_opening(self, old)
    }
}

impl Describe for Walk {
    fn rules(&self) -> String {
        self.board().with_joins(self.rules_in_words())
    }

    fn progress(state: &State<Self>) -> String {
        let (game, played) = (state.position(), state.played());
        match game.goal() {
            Goal::Reach { length: Some(length), .. } => format!("Step {played} of {length}"),
            Goal::Reach { .. } => format!("Step {played}"),
            Goal::Path { lifts: 1.., .. } => format!(
                "{} of {}, lifts left: {}",
                game.visited().len(),
                game.cell_count(),
                game.lifts_left()
            ),
            _ => format!("{} of {} cells", game.visited().len(), game.cell_count()),
        }
    }

    fn describe_position(state: &State<Self>) -> String {
        let game = state.position();
        let place = game
            .head()
            .map(|head| format!("The {} is on {}.", game.walker(), game.board().spoken(head)));
        let end = match () {
            () if game.is_won() => " Solved!",
            () if game.is_stuck() => " No step is left.",
            () => "",
        };
        place.unwrap_or_default() + end
    }

    fn describe_tile(state: &State<Self>, cell: Cell) -> String {
        let game = state.position();
        let holding = match game.check(cell) {
            _ if game.head() == Some(cell) => ", the piece",
            Ok(false) if game.head().is_some() => ", one step away",
            _ if game.visited().contains(cell) => ", visited",
            _ => "",
        };
        state.describe_colour(cell)
            + holding
            + if game.target() == Some(cell) { ", the ring" } else { "" }
    }

    fn describe_move(&self, &cell: &Cell) -> String {
        format!(
            "{} {}",
            if self.head().is_some() { "go to" } else { "start on" },
            self.board().spoken(cell)
        )
    }
}
