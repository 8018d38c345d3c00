//! Why a puzzle cannot be set, and why a peg cannot jump.

use super::Pegs;
use crate::BoardError;
use alloc::string::String;

/// Why a puzzle cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum PegsError {
    #[error("Pegs is played on the square and hex tilings, not on {0}")]
    Tiling(&'static str),
    #[error("Pegs needs a flat board, with no edges glued")]
    Wrapped,
    #[error("there are more than {} pegs", Pegs::MOST_PEGS)]
    TooManyPegs,
    #[error("the start has a peg on {0}, which is not on the board")]
    StartOffBoard(String),
    #[error("the start lists the cell {0} twice")]
    RepeatedInStart(String),
    #[error("the goal has a peg on {0}, which is not on the board")]
    GoalOffBoard(String),
    #[error("the goal lists the cell {0} twice")]
    RepeatedInGoal(String),
    #[error("a block must be from 1 to {} pegs wide", Pegs::MOST_PEGS.isqrt())]
    NoSuchBlock,
    #[error("there are armies for rows 1 to 5 only")]
    NoSuchArmy,
    #[error(transparent)]
    Cell(#[from] BoardError),
}

/// Why a jump is illegal, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Refusal {
    #[error("There is no peg on that cell to move.")]
    NoPeg,
    #[error("A peg jumps in a straight line, over one neighbour, to the cell just beyond.")]
    NotInLine,
    #[error("That peg would land off the board.")]
    OffBoard,
    #[error("There is no peg to jump over.")]
    NothingToJump,
    #[error("That peg would land on another.")]
    Occupied,
}
