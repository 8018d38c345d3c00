//! Why nothing beats a bound, or why a colouring does not show it, without any words.

use super::program::Program;
use crate::Cell;
use crate::proof::Record;
use alloc::{rc::Rc, vec::Vec};
use core::fmt;

/// Some choices that need, or for peace hold at most, a `number`. It counts `weight` times.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "its sentence names its fields")]
pub struct Region {
    pub choices: Vec<u32>,
    pub number: u32,
    pub weight: i64,
}

/// Choices and columns go by their indexes in a [`Program`].
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Certificate {
    /// `weights` for the columns, by which every choice weighs at least the `scale` when more is
    /// better, and otherwise at most that.
    Weights { weights: Vec<i64>, scale: i64 },
    /// `regions`, of which those over any choice weigh at least the `scale` when more is better, and
    /// otherwise at most that.
    Regions { regions: Vec<Region>, scale: i64 },
    /// Cells on which too few beetles can land.
    Marked(Vec<u32>),
}

/// What a certificate shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Nothing beats this number.
    At(u32),
    /// It cannot be done at all.
    Impossible,
}

/// Why nothing beats a bound, or why it cannot be done.
#[derive(Clone)]
pub struct Argument {
    /// What remained of the position.
    pub program: Rc<Program>,
    /// What gives the bound.
    pub certificate: Certificate,
    /// The best found, with that bound, unless it cannot be done.
    pub record: Option<Record>,
    /// Whether the colours of the picture are the reader's.
    pub is_painted: bool,
}

impl fmt::Debug for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.certificate.fmt(f)
    }
}

/// Why a colouring does not settle it.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// The goal is met.
    Won,
    /// The budget ran out.
    TooIntricate,
    /// Its best bound is not met by the best arrangement found.
    Loose {
        /// That bound.
        bound: u32,
        /// What the best arrangement found comes to, if there is one.
        best: Option<u32>,
        /// The cells of a move that keeps the bound from being better.
        example: Option<Vec<Cell>>,
    },
}
