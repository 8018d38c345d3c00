//! Fresh starts for Place.

use crate::generate::{Dice, Family, small_board, with_other_holes};
use tileproof_core::place::Place;
use tileproof_core::proof::Puzzle;
use tileproof_core::{Board, Game};

pub(super) const FAMILIES: &[Family<Place>] = &[other_board, other_holes];

/// A larger board is too much to do by hand.
const MOST_CELLS: usize = 100;

/// Where some cells are targets, about a third of the new ones are.
fn on(like: &Place, board: Board, dice: &mut Dice) -> Option<Place> {
    let (mut rules, cells) = (like.rules().clone(), board.cells(MOST_CELLS)?);
    let count = cells.len().div_ceil(3);
    rules.targets = rules.targets.map(|_| dice.deal(cells, count).into_iter().collect());
    let game = Place::new(board.clone(), rules.clone()).ok()?;
    let [piece] = &mut rules.pieces[..] else { return Some(game) };
    // A count is put near what the area allows, so that the area alone does not decide.
    let (size, slack) = (game.sites(piece.shape.cells()).len(), dice.among(0..=1) as usize);
    let count = match game.goal().is_most() {
        true => {
            (game.sites(game.cells()).len() / size).checked_sub(slack).filter(|&count| count > 1)?
        }
        false => game.counted_cells().len().div_ceil(size) + slack,
    };
    piece.count = piece.count.map(|_| count as u32);
    Place::new(board, rules).ok()
}

fn other_board(like: &Place, dice: &mut Dice) -> Option<Place> {
    on(like, small_board(like.board(), 3..=8, dice)?, dice)
}

fn other_holes(like: &Place, dice: &mut Dice) -> Option<Place> {
    on(like, with_other_holes(like.board(), MOST_CELLS, dice)?, dice)
}
