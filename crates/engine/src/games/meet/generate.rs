//! Fresh starts for Meet.

use crate::generate::small_board;
use crate::generate::{Dice, Family};
use tileproof_core::Steps;
use tileproof_core::meet::Meet;
use tileproof_core::{Board, Game, Tiling};

/// On some boards all pieces can meet, so that only a new board can change the answer.
pub(super) const FAMILIES: &[Family<Meet>] = &[same_board, other_board];

/// The pieces start among this many tiles in the middle, so that they fit on a page.
const NEAR: usize = 36;

fn same_board(like: &Meet, dice: &mut Dice) -> Option<Meet> {
    scatter(like, Board::clone(like.board()), like.whole_steps(), dice)
}

fn other_board(like: &Meet, dice: &mut Dice) -> Option<Meet> {
    if like.board().tiling().is_cube() {
        scatter(like, small_board(like.board(), 2..=5, dice)?, like.whole_steps(), dice)
    } else if let Some(wrap) = like.board().wrap() {
        let board = Board::rectangle(Tiling::SQUARE, dice.among(3..=8), dice.among(3..=6)).ok()?;
        scatter(like, board.wrapped(Some(wrap)).ok()?, like.whole_steps(), dice)
    } else if like.steps().is_some() {
        let steps = Meet::leaper_steps(dice.among(0..=2), dice.among(1..=3));
        scatter(like, Board::plane(Tiling::SQUARE), Steps::listed(&steps), dice)
    } else {
        let tiling = *dice.pick(&Tiling::all().collect::<Vec<_>>())?;
        scatter(like, Board::plane(tiling), Steps::default(), dice)
    }
}

fn scatter(like: &Meet, board: Board, steps: Steps, dice: &mut Dice) -> Option<Meet> {
    let pieces = dice.deal(board.tiles_near(None, NEAR), like.pieces().len());
    Meet::stepping(board.into(), &steps, pieces).ok()
}
