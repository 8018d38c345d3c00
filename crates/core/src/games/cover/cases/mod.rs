//! Proofs that take more than one colouring: splits into cases, forced moves, and pieces that come
//! in pairs.
//!
//! A [`Tree`] means nothing until it [`refutes`](Tree::refutes) a position.

mod check;
mod leftover;
mod pairs;
mod situation;
mod symmetry;
mod tell;

pub use situation::Situation;

use super::Gauge;
use super::argument::Argument;
use crate::Cell;
use crate::certificate::Period;
use crate::proof::{Pattern, Picture, Weights};
use alloc::{boxed::Box, vec, vec::Vec};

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
    /// A counted piece must cover certain colours. If it has places that do, they fail as given.
    Leftover(Box<Leftover>, Option<Box<Tree>>),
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

/// How a piece forces a partner, shown on a central placement with the most to choose from.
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

/// What a counted piece must cover, since all the others cover the colours equally.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Leftover {
    /// Which piece.
    pub piece: usize,
    /// How many are to be laid: one or two.
    pub copies: u32,
    /// Each of its classes is a colour.
    pub period: Period,
    /// How many cells of each colour there are.
    pub totals: Vec<i64>,
    /// How many of them the other pieces leave.
    pub needs: Vec<i64>,
    /// What one copy can cover.
    pub mixes: Vec<Mix>,
    /// Its placements that cover just what is needed, with the second copy if there is one.
    pub places: Vec<Vec<Cell>>,
}

/// The placements that cover the same number of cells of each colour.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mix {
    /// How many of each colour.
    pub counts: Vec<i64>,
    /// One of the placements, clear of the earlier examples if there is room.
    pub example: Vec<Cell>,
    /// How many there are.
    pub places: u64,
}

impl Leftover {
    /// Its colouring.
    pub fn pattern(&self) -> Pattern {
        Pattern { period: self.period, colours: (0..self.totals.len() as u8).collect() }
    }
}

impl Tree {
    /// What it counts under a piece, if one colouring of all the cells serves throughout.
    pub fn gauge(&self) -> Option<Gauge> {
        match self {
            Self::Leaf(leaf) => leaf.argument.gauge(),
            Self::Leftover(leftover, None) => {
                Some(Gauge::Count(leftover.pattern().colours.iter().map(|&c| vec![c]).collect()))
            }
            Self::Pairs(_, then) => then.gauge(),
            Self::Split { question: Question::Class(..), cases, .. } if cases.len() == 1 => {
                cases[0].then.gauge()
            }
            _ => None,
        }
    }
}
