//! Chase against a retrograde solver, the published figures and the cases.

#![allow(clippy::unwrap_used, clippy::panic, reason = "these are all tests")]

mod cases;
mod formula;
mod legs;
mod retrograde;
mod rules;
mod words;

use tileproof_core::chase::Chase;
use tileproof_core::{Board, Cell, Duel, Meter, Outlook, Side, Tiling, finish};

fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y, 0)
}

fn game(side: i32, policeman: Cell, robber: Cell) -> Chase {
    let board = Board::rectangle(Tiling::SQUARE, side, side).unwrap();
    Chase::new(board, Some(policeman), Some(robber)).unwrap()
}

/// Every pair of cells, with each side to move.
fn every_position(side: i32) -> impl Iterator<Item = Chase> {
    let cells = move || (0..side * side).map(move |i| at(i % side, i / side));
    cells()
        .flat_map(move |policeman| cells().map(move |robber| game(side, policeman, robber)))
        .flat_map(|position| [position.clone(), position.with_turn(Side::Second)])
}

fn outlook(game: &Chase) -> Outlook {
    finish(game.outlook(&Meter::new(Chase::BUDGET)))
}
