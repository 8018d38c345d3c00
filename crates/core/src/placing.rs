//! Pieces on a board whose edges may be glued.

use crate::cover::{Motions, reflect, rotate_by, rotations};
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
            "pieces need a board with squares, hexagons, triangles or cubes"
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
    for side in sides {
        for turn in 0..if motions.rotate { rotations(tiling) } else { 1 } {
            let mut way: Vec<Cell> =
                side.iter().map(|&cell| rotate_by(tiling, turn, cell)).collect();
            way.sort_unstable();
            let first = if keeps_origin { Cell::default() } else { way[0] };
            way.iter_mut().for_each(|cell| *cell = tiling.slid(*cell, first, Cell::default()));
            if !ways.contains(&way) {
                ways.push(way);
            }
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
        piece.iter().map(|&cell| fold(board.tiling().slid(cell, handle, at))).collect();
    cells.sort_unstable();
    cells.dedup();
    let is_apart = cells.len() == piece.len();
    cells.retain(|&cell| board.contains(cell));
    if is_apart && board.tiling().are_alike(handle, at) && (clips || cells.len() == piece.len()) {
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
