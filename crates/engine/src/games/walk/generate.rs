//! Fresh starts for Walk.

use crate::generate::{Dice, Family, small_board, with_other_holes};
use tileproof_core::walk::{Goal, Walk};
use tileproof_core::{Board, Game};

pub(super) const FAMILIES: &[Family<Walk>] = &[other_ends, other_holes, other_board];

/// A larger board is too much to do by hand.
const MOST_CELLS: usize = 100;

fn on(like: &Walk, board: Board, dice: &mut Dice) -> Option<Walk> {
    let cells = board.cells(MOST_CELLS)?;
    let &[start, target] = &dice.deal(cells, 2)[..] else { return None };
    let goal = match like.goal() {
        Goal::Reach { length, .. } => {
            Goal::Reach { cell: target, length: length.map(|_| dice.among(5..=9) as u32) }
        }
        Goal::Path { end, lifts } => Goal::Path { end: end.map(|_| target), lifts },
        goal => goal,
    };
    Walk::new(board, like.steps().clone(), like.start().map(|_| start), goal).ok()
}

fn other_ends(like: &Walk, dice: &mut Dice) -> Option<Walk> {
    let has_ends = like.goal() != Goal::Tour && like.start().or(like.target()).is_some();
    on(like, Board::clone(Some(like.board()).filter(|_| has_ends)?), dice)
}

fn other_holes(like: &Walk, dice: &mut Dice) -> Option<Walk> {
    on(like, with_other_holes(like.board(), MOST_CELLS, dice)?, dice)
}

fn other_board(like: &Walk, dice: &mut Dice) -> Option<Walk> {
    on(like, small_board(like.board(), 3..=7, dice)?, dice)
}
