//! Cover's answers with their sentences inside.

use crate::Cell;
use crate::proof::{Picture, Weights};
use alloc::{string::String, vec::Vec};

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
