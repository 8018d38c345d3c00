//! Setting out the pegs and the goal.

use crate::action::Input;
use crate::editor::{Editing, Fit, Tool};
use crate::state::State;
use crate::work::Extent;
use tileproof_core::pegs::{Goal, Pegs};
use tileproof_core::{Board, Cell, Game, Tiling};

/// A larger new board is not filled with pegs.
const MOST_FILLED: usize = 40_000;

/// The soldiers' line holds still while their army is set out, even if its front row is emptied.
fn with_line_of(
    old: &Pegs,
    board: impl Into<std::rc::Rc<Board>>,
    pegs: Vec<Cell>,
    goal: Goal,
) -> Result<Pegs, String> {
    let game = Pegs::new(board, pegs, goal).map_err(|error| error.to_string())?;
    Ok(match old.front_row() {
        Some(row) => game.with_line(row),
        None => game,
    })
}

pub(super) fn change(state: &mut State<Pegs>, pegs: Vec<Cell>, goal: Goal) {
    state.edit(with_line_of(state.start(), state.board().clone(), pegs, goal), Extent::Small);
}

pub(super) fn place(state: &mut State<Pegs>, input: Input) {
    let Some(cell) = state.work.stroke_cell(input).filter(|&cell| state.board().contains(cell))
    else {
        return;
    };
    let (mut pegs, mut goal) = (state.start().pegs().sorted(), state.start().goal().clone());
    let cells = match &mut goal {
        Goal::Reach(star) if state.hand.marks_goal => {
            *star = cell;
            return change(state, pegs, goal);
        }
        Goal::Exactly(rings) if state.hand.marks_goal => rings,
        _ if state.start().front_row().is_some_and(|front| cell.y < front) => {
            return state.refuse("soldiers start below the line");
        }
        _ => &mut pegs,
    };
    if !matches!(input, Input::DragOver(_)) {
        state.hand.is_adding = !cells.contains(&cell);
    }
    cells.retain(|&other| other != cell);
    cells.extend(state.hand.is_adding.then_some(cell));
    change(state, pegs, goal);
    let done = if state.hand.is_adding { "Added" } else { "Removed" };
    state.announcement = format!("{done} {}", state.board().spoken(cell));
}

pub(super) fn prompt(state: &State<Pegs>) -> &'static str {
    match state.start().goal() {
        Goal::Reach(_) if state.hand.marks_goal => "Tap the cell to reach",
        _ if state.hand.marks_goal => "Tap the cells that must end with a peg",
        _ if state.start().front_row().is_some() => {
            "Tap or drag to set out soldiers below the line"
        }
        _ => "Tap or drag to add and remove pegs",
    }
}

/// A peg on every cell but the middle one. On the plane or a huge board, a small block.
pub(super) fn filled(board: &Board) -> Vec<Cell> {
    let middle = board.tiles_near(None, 1);
    match board.cells(MOST_FILLED) {
        Some(cells) => cells.into_iter().filter(|cell| !middle.contains(cell)).collect(),
        None => {
            let corner = middle.first().copied().unwrap_or_default();
            (0..16)
                .map(|index| corner.shifted(index % 4, index / 4))
                .filter(|&cell| board.contains(cell))
                .collect()
        }
    }
}

impl Editing for Pegs {
    const PLACING: Option<(&str, Tool<Self>)> = Some(("Pegs and goal", place));

    fn offers(tiling: Tiling) -> bool {
        matches!(tiling, Tiling::SQUARE | Tiling::HEX)
    }

    /// A fresh board is filled afresh, unless it is the plane, which holds any pegs.
    fn moved_to(&self, board: Board, fit: Fit) -> Result<Self, String> {
        let is_plane = board.tile_count().is_none() && board.tiling() == self.board().tiling();
        if fit == Fit::Fresh && !is_plane {
            let pegs = filled(&board);
            return Self::new(board, pegs, Goal::One).map_err(|error| error.to_string());
        }
        let kept = |cells: &[Cell]| -> Vec<Cell> {
            cells.iter().copied().filter(|&cell| board.contains(cell)).collect()
        };
        let goal = match self.goal() {
            goal if kept(goal.cells()).is_empty() && !goal.cells().is_empty() => Goal::One,
            Goal::Exactly(rings) => Goal::Exactly(kept(rings)),
            goal => goal.clone(),
        };
        let pegs = kept(&self.pegs().sorted());
        with_line_of(self, board, pegs, goal)
    }

    fn needs_tile(&self, cell: Cell) -> Option<String> {
        (*self.goal() == Goal::Reach(cell)).then(|| "the star is on that cell, so it stays".into())
    }
}
