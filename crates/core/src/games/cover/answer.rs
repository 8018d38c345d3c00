//! What the prover says about a position, as plain data that a worker can send to the page.

use crate::Cell;
use crate::certificate::Period;
use alloc::{string::String, vec::Vec};
use core::fmt;

/// Whether the rest of the board can be covered, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    /// What is known.
    pub verdict: Verdict,
    /// When it is possible, the moves that finish the covering. They have been replayed.
    pub solution: Vec<Vec<Cell>>,
    /// The sentences to show: those of the first proof, when there is one.
    pub explanation: Vec<String>,
    /// Best first. There are some exactly when the verdict is [`Verdict::Impossible`].
    pub proofs: Vec<Proof>,
}

/// The four answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// There is a solution.
    Possible,
    /// A checked certificate rules it out.
    Impossible,
    /// An exhaustive search found no solution.
    ImpossibleBySearch {
        /// Whether it was also shown that no colouring proves this, for any modulus.
        no_colouring: bool,
        /// Whether it was also shown that no inequality proves this.
        no_inequality: bool,
    },
    /// Neither a solution nor a proof was found.
    Unknown {
        /// Whether the position is too large to hold, so that a larger budget would not help.
        is_too_large: bool,
    },
}

/// One reason why the rest of the board cannot be covered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proof {
    /// What sort of argument it is.
    pub kind: ProofKind,
    /// A few words for a button, such as "Checkerboard".
    pub title: String,
    /// The argument, which is complete without the tally.
    pub sentences: Vec<String>,
    /// What to draw on the board.
    pub picture: Picture,
    /// How many uncovered cells have each of the picture's colours, by increasing colour.
    pub tally: Vec<(u8, u32)>,
    /// How many placements the certificate was checked against.
    pub placements: u32,
    /// The certificate.
    pub certificate: Weights,
}

/// The sorts of argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ProofKind {
    /// The number of cells is wrong.
    Area,
    /// Counting the cells of two colours.
    TwoTones,
    /// Counting the cells of three or more colours.
    Colours,
    /// Something goes wrong in one place.
    Local,
    /// A number on each cell.
    HeatMap,
}

/// What a proof draws on the board. Lists of cells are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Picture {
    /// Nothing.
    Plain,
    /// A colour for every cell, covered or not.
    Periodic(Pattern),
    /// A colour for each of these cells. The others stay plain.
    Colours(Vec<(Cell, u8)>),
    /// These cells stand out, with no digit.
    Highlight(Vec<Cell>),
    /// A number on each of these cells. The others count 0.
    Numbers(Vec<(Cell, Number)>),
}

impl Picture {
    /// The colour that it gives a cell, if any.
    pub fn colour(&self, cell: Cell) -> Option<u8> {
        match self {
            Self::Periodic(pattern) => Some(pattern.colour(cell)),
            Self::Colours(cells) => {
                cells.binary_search_by_key(&cell, |&(cell, _)| cell).ok().map(|at| cells[at].1)
            }
            Self::Plain | Self::Highlight(_) | Self::Numbers(_) => None,
        }
    }
}

/// A periodic colouring of the whole plane.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pattern {
    /// How it repeats.
    pub period: Period,
    /// The colour of each of the period's classes.
    pub colours: Vec<u8>,
}

impl Pattern {
    /// A cell's colour.
    pub fn colour(&self, cell: Cell) -> u8 {
        self.colours.get(self.period.class(cell)).copied().unwrap_or(0)
    }
}

/// A certificate in terms of cells and pieces.
///
/// A placement weighs its cells plus its piece's weight. The target weighs the uncovered cells plus
/// each piece's weight times the number left. Pieces that are used up have no placements.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Weights {
    /// For a colouring, what every placement's weight is a multiple of, and the target's is not.
    /// `None` for an inequality: no placement weighs less than 0, and the target does.
    pub modulus: Option<Number>,
    /// The uncovered cells whose weight is not 0, in reading order.
    pub weights: Vec<(Cell, Number)>,
    /// A weight for each listed piece, 0 where it has no count. Empty when no piece has a count.
    pub piece_weights: Vec<Number>,
}

/// An integer of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Number {
    /// One between -2⁵³ and 2⁵³, which JSON carries exactly.
    Small(i64),
    /// Any other, in decimal.
    Big(String),
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(number) => number.fmt(f),
            Self::Big(digits) => digits.fmt(f),
        }
    }
}

/// What a given colouring shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Judgement {
    /// It proves that the rest of the board cannot be covered.
    Proves(Proof),
    /// It proves nothing, or the budget ran out first. The sentences say which, and why.
    Undecided {
        /// What a piece can cover, what the board has, and how the two can match.
        sentences: Vec<String>,
        /// The colouring.
        picture: Picture,
        /// How many uncovered cells have each colour, by increasing colour.
        tally: Vec<(u8, u32)>,
        /// A few placements that do not overlap, and that cover different numbers of the colours.
        examples: Vec<Vec<Cell>>,
    },
}

/// Whether the rest can be covered when one more cell is taken out of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Removal {
    /// A solution was found and checked.
    Possible,
    /// A checked certificate or an exhaustive search rules it out.
    Impossible,
    /// The budget ran out.
    Unknown,
}
