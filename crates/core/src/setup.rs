//! Why a game cannot be set up, in the games whose faults all lie in one key of a scene.

use crate::{Board, Cell};
use alloc::{format, string::String, vec::Vec};

/// Why a game cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct SetupError {
    /// The key of a scene that is at fault, or nothing for the board.
    pub key: &'static str,
    /// What is wrong with it.
    pub cause: String,
}

impl SetupError {
    pub(crate) fn new(key: &'static str, cause: impl Into<String>) -> Self {
        Self { key, cause: cause.into() }
    }

    pub(crate) fn stray(key: &'static str, board: &Board, cell: Cell) -> Self {
        let fault = if board.contains(cell) { "is listed twice" } else { "is not on the board" };
        Self::new(key, format!("{} {fault}", board.tiling().show(cell)))
    }
}

/// The cells of a board that is small enough to list, and is not empty.
pub(crate) fn listed(board: &Board, game: &str, most: usize) -> Result<Vec<Cell>, SetupError> {
    board.cells(most).filter(|cells| !cells.is_empty()).ok_or_else(|| {
        let most = crate::words::grouped(most as u64);
        SetupError::new(
            "",
            format!("{game} needs a board of 1 to {most} cells: give a size or cells"),
        )
    })
}
