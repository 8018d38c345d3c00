//! Pegs on the page.

mod caption;
mod effect;
mod panel;
mod proof;
mod setup;

use crate::action::Input;
use crate::editor::{Tool, legal_opening};
use crate::play::{Describe, Guide, Moves, Paint, Parts};
use crate::puzzle::{PuzzleFlow, painting_prompt};
use crate::state::{Mode, State};
use crate::view::{Block, Grab, Showing};
use tileproof_core::pegs::{Diagonal, Goal, GoldenWeights, Jump, Overlay, Pegs, ProofKind};

use tileproof_core::{Cell, Game};
use tileproof_figure::{Picture, Tone, pegs_picture};
use tileproof_scene::History;

const MOST_STOPS: usize = 500;

#[derive(Default)]
pub(crate) struct Hand {
    selected: Option<Cell>,
    /// The pegs that can jump, in reading order.
    movable: Vec<Cell>,
    is_stuck: bool,
    /// In the editor, whether a tap marks the goal. Otherwise it places a peg.
    marks_goal: bool,
    /// Whether the present drag adds or removes, which its first cell decides.
    is_adding: bool,
}

fn pick_or_jump(state: &mut State<Pegs>, input: Input) {
    let game = state.position().clone();
    match (input, state.hand.selected) {
        (Input::Tap(cell), Some(peg)) if cell == peg => state.hand.selected = None,
        (Input::Tap(cell) | Input::DragStart(cell), _) if game.pegs().contains(cell) => {
            state.hand.selected = game.jumps_from(cell).next().map(|_| cell);
            match state.hand.selected {
                Some(_) => state.announcement = format!("Picked up {}", game.board().spoken(cell)),
                None => state
                    .refuse("that peg has no jump: it needs a neighbour with an empty cell beyond"),
            }
        }
        (Input::Tap(cell) | Input::DragEnd(cell), Some(peg)) if cell != peg => {
            match game.jump_between(peg, cell) {
                Ok(jump) => _ = state.play(jump),
                Err(refusal) => state.refuse(refusal.to_string()),
            }
        }
        (Input::Tap(cell), None) if game.board().contains(cell) => state.refuse("pick a peg first"),
        (Input::Escape | Input::DragCancel, _) => state.hand.selected = None,
        _ => {}
    }
}

impl Parts for Pegs {
    type Hand = Hand;
    type Flow = PuzzleFlow<Self>;

    const PAINT: Option<Paint<Self>> = Some(Paint {
        overlay: Overlay::Mine,
        counted: <Self as tileproof_core::proof::Puzzle>::counted_cells,
        words: ["Pegs", "on"],
    });

    fn usual_overlay(&self) -> Overlay {
        match (self.goal(), Diagonal::all(self.board().tiling()).first()) {
            (Goal::Reach(_), _) | (_, None) => Overlay::Golden,
            (_, Some(&diagonal)) => Overlay::Diagonals(diagonal),
        }
    }
}

impl Moves for Pegs {
    const FOLLOWS_POINTER: bool = false;
    const SET_UP: [Option<Tool<Self>>; 2] = [Some(setup::place), Some(State::toggle_tile)];

    fn input(state: &mut State<Self>, input: Input) {
        pick_or_jump(state, input);
    }

    fn moved(state: &mut State<Self>) {
        let (game, hand) = (state.work.scene().history.position(), &mut state.hand);
        let pegs = if state.replay.is_on() { Vec::new() } else { game.pegs().sorted() };
        hand.movable = pegs
            .into_iter()
            .filter(|&peg| game.jumps_from(peg).next().is_some())
            .take(MOST_STOPS)
            .collect();
        (hand.selected, hand.is_stuck) = (None, !game.has_jump());
        hand.marks_goal &= *game.goal() != Goal::One;
    }

    fn uses_key(state: &State<Self>, key: Input) -> bool {
        key == Input::Escape && state.hand.selected.is_some()
    }

    fn invite(state: &State<Self>, shown: Picture) -> Showing {
        let (game, hand) = (state.position().clone(), &state.hand);
        let mut view = proof::view_of(state, state.shown_proof().map(|(_, proof)| proof));
        view.selected = hand.selected.filter(|_| state.mode() == Mode::Play);
        let example = match state.flow.searches.known() {
            Some(judged) if state.tells_judgement() => {
                judged.examples.first().and_then(|cells| cells[..].try_into().ok())
            }
            _ => None,
        };
        view.arrow = PuzzleFlow::hinted(state)
            .map(|&jump| (jump, Tone::Success))
            .or(example.map(|jump| (jump, Tone::Warning)));
        let mut picture = pegs_picture(state.start(), &game, &view);
        let golden = match (view.overlay, view.typed_proof) {
            (Overlay::Golden, _) => GoldenWeights::of(&game),
            (Overlay::Proof, Some((ProofKind::Golden(target), _))) => {
                Some(GoldenWeights::towards(target, &game))
            }
            _ => None,
        };
        if let Some(peg) = view.selected {
            picture.marks.extend(effect::pills(&game, peg, golden, &shown));
        }
        let landings =
            view.selected.into_iter().flat_map(|peg| game.jumps_from(peg)).map(|[_, _, to]| to);
        let stops = view
            .selected
            .map_or_else(|| hand.movable.clone(), |peg| landings.chain([peg]).collect());
        let landed = state.scene().history.played_moves().last().map(|jump| jump[2]);
        let focus = view
            .selected
            .or(landed)
            .or(hand.movable.first().copied())
            .filter(|_| !state.replay.is_on());
        let is_placing = state.mode() == Mode::Place;
        // Most of a large block cannot move, and dragging that should pan.
        let grab = Box::new(move |cell| {
            match is_placing && game.board().contains(cell)
                || game.jumps_from(cell).next().is_some()
            {
                true => Grab::Firm,
                false => Grab::None,
            }
        });
        let hinted = PuzzleFlow::hinted(state).map(|jump| jump.to_vec()).unwrap_or_default();
        Showing { grab, stops, focus, hinted, ..Showing::new(picture) }
    }

    fn prompt(state: &State<Self>) -> String {
        match state.mode() {
            Mode::Paint => painting_prompt(state, &state.flow.searches),
            Mode::Place => setup::prompt(state),
            _ if state.position().is_won() => "Solved!",
            _ if state.replay.is_on() => "",
            _ if state.hand.is_stuck => "No jump is left",
            _ if state.hand.selected.is_some() => "Now tap where it lands",
            _ if state.played() == 0 => "Tap or drag a peg to jump over another",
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

impl Describe for Pegs {
    fn rules(&self) -> String {
        "A peg jumps over a neighbour into an empty cell, and that neighbour is taken off.".into()
    }

    fn progress(state: &State<Self>) -> String {
        match state.position().pegs().len() {
            1 => "1 peg".into(),
            pegs => format!("{pegs} pegs"),
        }
    }

    fn describe_position(state: &State<Self>) -> String {
        let game = state.position();
        let last = state
            .scene()
            .history
            .played_moves()
            .last()
            .map(|jump| format!("Last jump: {}", game.describe_move(jump)));
        last.unwrap_or_default() + if game.is_won() { " Solved!" } else { "" }
    }

    fn describe_tile(state: &State<Self>, cell: Cell) -> String {
        let game = state.position();
        let holding = match game.pegs().contains(cell) {
            true if game.jumps_from(cell).next().is_some() => ", a peg that can jump",
            true => ", a peg",
            false
                if state.hand.selected.is_some_and(|peg| game.jump_between(peg, cell).is_ok()) =>
            {
                ", a landing"
            }
            false => ", empty",
        };
        let goal = if game.goal().cells().contains(&cell) { ", part of the goal" } else { "" };
        state.describe_colour(cell) + holding + goal
    }

    fn describe_move(&self, jump: &Jump) -> String {
        let [from, over, to] = jump.map(|cell| self.board().spoken(cell));
        format!("{from} over {over} to {to}.")
    }
}
