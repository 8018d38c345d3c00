//! Why a puzzle cannot be set, and why a piece cannot be laid.

use super::{Cover, Shape};
use crate::BoardError;
use alloc::string::String;

/// Why a shape or a puzzle cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum CoverError {
    #[error("Cover is played on the square, hex, triangle and cube tilings, not on {0}")]
    Tiling(&'static str),
    #[error("Cover needs a finite board: give a size or a list of cells")]
    Unbounded,
    #[error("Cover needs a flat board, with no edges glued")]
    Wrapped,
    #[error("the board has more than {} cells", Cover::MOST_CELLS)]
    BoardTooLarge,
    #[error("a piece needs at least one cell")]
    EmptyPiece,
    #[error("a piece lists the cell {0} twice")]
    RepeatedCell(String),
    #[error("a piece is more than {} cells across", Shape::WIDEST)]
    PieceTooWide,
    #[error("the pieces have more than {} cells in all", Shape::MOST_CELLS)]
    PiecesTooLarge,
    #[error("there are more than {} kinds of piece", Cover::MOST_PIECES)]
    TooManyPieces,
    #[error("the counts ask for pieces with more than {} cells in all", Cover::MOST_COUNTED_CELLS)]
    CountsTooLarge,
    #[error("a piece of the {piece} tiling cannot lie on a board of the {board} tiling")]
    OtherTiling { piece: &'static str, board: &'static str },
    #[error(transparent)]
    Cell(#[from] BoardError),
}

/// Why a piece cannot be laid there, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Refusal {
    #[error("Part of that piece would be off the board.")]
    OffBoard,
    #[error("That piece would overlap another.")]
    Overlap,
    #[error("That shape is not one of the pieces.")]
    NotAPiece,
    #[error("In this puzzle the pieces may not be turned.")]
    Turned,
    #[error("In this puzzle the pieces may not be flipped.")]
    Flipped,
    #[error("In this puzzle the pieces may not be turned or flipped.")]
    TurnedAndFlipped,
    #[error("{}", match .0 {
        0 => "This puzzle uses no copies of that piece.".into(),
        1 => "The only copy of that piece is already on the board.".into(),
        2 => "Both copies of that piece are already on the board.".into(),
        all => alloc::format!("All {all} copies of that piece are already on the board."),
    })]
    UsedUp(u32),
}
