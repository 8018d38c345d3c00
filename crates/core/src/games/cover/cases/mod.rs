//! Proofs that take more than one colouring: splits into cases, forced moves, and pieces that come
//! in pairs.
//!
//! A [`Tree`] means nothing until it [`refutes`](Tree::refutes) a position.

mod check;
mod pairs;
mod situation;
mod symmetry;
mod tell;

pub use situation::Situation;

use super::argument::Argument;
use crate::Cell;
use crate::proof::{Picture, Weights};
use alloc::{boxed::Box, vec::Vec};

/// Why a [`Situation`] has no covering.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Tree {
    /// No piece can cover this cell.
    Dead(Cell),
    /// A certificate rules it out.
    Leaf(Box<Leaf>),
    /// Every answer to a question fails. With just one answer, it is a forced move.
    Split {
        /// What is asked.
        question: Question,
        /// How many answers there are.
        ways: usize,
        /// One for each set of answers that symmetries carry into one another.
        cases: Vec<Case>,
    },
    /// The pieces come in pairs, and the pairs cannot cover it.
    Pairs(Pairing, Box<Tree>),
}

/// An ordinary proof, about one case.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "they are those of a `Proof`")]
pub struct Leaf {
    pub argument: Argument,
    pub picture: Picture,
    pub tally: Vec<(u8, u32)>,
    pub certificate: Weights,
}

/// Something that every covering must answer. A piece is one of [`Cover::pieces`](super::Cover::pieces).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Question {
    /// Which placement covers this cell?
    Cover(Cell),
    /// Where does a copy of this counted piece lie?
    Place(usize),
    /// How does the only copy of this piece lie, up to slides by multiples of this many cells? With
    /// 1, that is its orientation.
    Class(usize, u8),
}

/// One answer to a [`Question`], and why it fails.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Case {
    /// Which piece.
    pub piece: usize,
    /// Where it lies, or one placement of its class.
    pub cells: Vec<Cell>,
    /// What goes wrong.
    pub then: Tree,
}

/// How a piece forces a partner, shown on the placement that has the most to choose from.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pairing {
    /// The placement.
    pub cells: Vec<Cell>,
    /// The cell outside it that it touches on the most sides.
    pub notch: Cell,
    /// Each placement that covers the notch, and a cell that the two then leave out of reach. Where
    /// there is none, each covers the other's notch.
    pub fillers: Vec<(Vec<Cell>, Option<Cell>)>,
}
