//! Pieces on a board whose edges may be glued.

use crate::cover::{Motions, reflect, rotate};
use crate::{Board, Cell, SetupError, Tiling};
use alloc::{vec, vec::Vec};

/// The most cells in all the pieces of a puzzle.
pub(crate) const MOST_CELLS: usize = 1000;

/// Whether pieces with this many cells in all can lie on a board.
pub(crate) fn check(board: &Board, cells: usize) -> Result<(), SetupError> {
    let tiling = board.tiling();
    let cause = match () {
        () if cells == 0 => return Ok(()),
        () if cells > MOST_CELLS => "they may have 1000 cells in all",
        () if tiling.prototiles() > 1 && tiling != Tiling::TRIANGLE => {
            "pieces need a board with squares, hexagons or triangles"
        }
        () if board.wrap().is_some_and(|wrap| wrap.flips()) => {
            "pieces cannot lie on a board that is glued upside down"
        }
        () => return Ok(()),
    };
    Err(SetupError::new("pieces", cause))
}

/// Each way in which a piece can lie, in reading order. Unless it `keeps_origin`, each is slid so
/// that its first cell is at the origin.
pub(crate) fn turned(
    tiling: Tiling,
    piece: &[Cell],
    motions: Motions,
    keeps_origin: bool,
) -> Vec<Vec<Cell>> {
    let (mut sides, mut ways) = (vec![piece.to_vec()], Vec::new());
    if motions.reflect {
        sides.push(piece.iter().map(|&cell| reflect(tiling, cell)).collect());
    }
    for mut cells in sides {
        // Six turns bring a piece round on every tiling.
        for _ in 0..if motions.rotate { 6 } else { 1 } {
            cells.sort_unstable();
            let first = if keeps_origin { Cell::default() } else { cells[0] };
            let way: Vec<Cell> =
                cells.iter().map(|cell| cell.shifted(-first.x, -first.y)).collect();
            if !ways.contains(&way) {
                ways.push(way);
            }
            cells.iter_mut().for_each(|cell| *cell = rotate(tiling, *cell));
        }
    }
    ways
}

/// A piece with its `handle` on a cell, in reading order. It has no cells where it does not fit,
/// unless it `clips` and so only loses those that are off the board.
pub(crate) fn laid(
    board: &Board,
    piece: &[Cell],
    handle: Cell,
    at: Cell,
    clips: bool,
) -> Vec<Cell> {
    let fold =
        |cell| board.wrap().zip(board.size()).map_or(cell, |(wrap, size)| wrap.fold(cell, size));
    let mut cells: Vec<Cell> =
        piece.iter().map(|cell| fold(cell.shifted(at.x - handle.x, at.y - handle.y))).collect();
    cells.sort_unstable();
    cells.dedup();
    let is_apart = cells.len() == piece.len();
    cells.retain(|&cell| board.contains(cell));
    if is_apart && handle.t == at.t && (clips || cells.len() == piece.len()) {
        cells
    } else {
        Vec::new()
    }
}

/// A place for a piece over a cell that passes a test, with the cell as near its middle as can be.
pub(crate) fn held(
    board: &Board,
    piece: &[Cell],
    at: Cell,
    fits: &dyn Fn(&[Cell]) -> bool,
) -> Option<Vec<Cell>> {
    let (early, late) = piece.split_at((piece.len() - 1) / 2);
    let mut places =
        late.iter().chain(early.iter().rev()).map(|&handle| laid(board, piece, handle, at, false));
    places.find(|cells| !cells.is_empty() && fits(cells))
}
