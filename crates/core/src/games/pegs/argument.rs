//! Why the goal cannot be reached, or why a colouring does not show it, without any words.
//!
//! In a proof's certificates a jump weighs from + over − to, and the target weighs the pegs less the
//! finish. To rule out reaching a cell, no weight is negative.

use super::{Diagonal, Goal, Jump};
use crate::Cell;
use crate::proof::Number;
use alloc::vec::Vec;

/// Why the goal cannot be reached.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Argument {
    /// The goal is not met, and the board `has` no more pegs than it `needs`.
    Count { has: usize, needs: usize },
    /// Every jump flips the three `parities` of a `diagonal` colouring.
    Parity { diagonal: Diagonal, parities: Parities },
    /// The pegs weigh less than 1 by the [`GoldenWeights`](super::GoldenWeights) towards the `target`.
    /// Draw those: the picture only marks the cell.
    Golden { target: Cell },
    /// The proof's one certificate rules out a goal that names its cells. Unless it `is_invariant`,
    /// it is an inequality.
    Weighting { is_invariant: bool },
    /// The proof's certificates rule out whatever cells the diagonal colourings leave for a last peg.
    Finishes,
    /// Every jump flips the parities of the reader's three colours. Draw the painting.
    PaintedParity(Parities),
    /// The `scorings` of the reader's colours rule out every finish between them. The `jumps` and the
    /// cells that are `wanted` for the goal are given by their colours. Draw the painting.
    PaintedScores { scorings: Vec<Scoring>, jumps: Vec<[u8; 3]>, wanted: Vec<u8> },
    /// The reader's board has no cell for a last peg.
    NoCells,
}

impl Argument {
    /// Its sort, which is all that drawing it needs besides the picture.
    pub fn kind(&self) -> ProofKind {
        match *self {
            Self::Count { .. } => ProofKind::Count,
            Self::Parity { diagonal, .. } => ProofKind::Parity(diagonal),
            Self::Golden { target } => ProofKind::Golden(target),
            Self::Weighting { is_invariant: false } => ProofKind::Pagoda,
            Self::Weighting { is_invariant: true } => ProofKind::Invariant,
            Self::Finishes => ProofKind::Finishes,
            Self::PaintedParity(_) | Self::PaintedScores { .. } | Self::NoCells => {
                ProofKind::Colours
            }
        }
    }
}

/// The sorts of argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ProofKind {
    /// There are too few pegs.
    Count,
    /// Every jump flips the three parities of this colouring.
    Parity(Diagonal),
    /// The pegs weigh less than 1 by the [`GoldenWeights`](crate::pegs::GoldenWeights) towards this cell.
    /// Draw those: the picture only marks the cell.
    Golden(Cell),
    /// A number on each cell, whose total under the pegs no jump raises.
    Pagoda,
    /// A number on each cell, whose total under the pegs keeps its value or its remainder.
    Invariant,
    /// Each cell where a last peg might stand is ruled out, by one of several weightings.
    Finishes,
    /// Counting the pegs on the reader's own colours.
    Colours,
}

/// The pegs on three colours of which every jump touches one each, when they rule out the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Parities {
    /// In increasing order.
    pub colours: [u8; 3],
    /// The pegs on each.
    pub counts: [u32; 3],
    /// Two colours whose counts an exact goal needs related otherwise. `None` for one peg anywhere.
    pub clash: Option<[Need; 2]>,
}

/// The pegs on one colour, and those that the goal has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "its sentence names its fields")]
pub struct Need {
    pub colour: u8,
    pub has: u32,
    pub wanted: u32,
}

impl Parities {
    /// `None` unless flipping all three parities at once can never give those of the goal.
    pub fn against(
        goal: &Goal,
        colours: [u8; 3],
        counts: [u32; 3],
        colour_of: impl Fn(Cell) -> u8,
    ) -> Option<Self> {
        let agree = |a: u32, b: u32| a % 2 == b % 2;
        let clash = match goal {
            Goal::One if agree(counts[0], counts[1]) && agree(counts[1], counts[2]) => None,
            Goal::One | Goal::Reach(_) => return None,
            Goal::Exactly(cells) => {
                let [a, b, c] = [0, 1, 2].map(|at| {
                    let wanted = cells.iter().filter(|&&cell| colour_of(cell) == colours[at]);
                    Need { colour: colours[at], has: counts[at], wanted: wanted.count() as u32 }
                });
                let pairs = [[a, b], [b, c], [a, c]].into_iter();
                let broken =
                    pairs.filter(|[a, b]| agree(a.has, b.has) != agree(a.wanted, b.wanted));
                // "Both even or both odd" is the easier thing to follow.
                Some(broken.min_by_key(|[a, b]| !agree(a.has, b.has))?)
            }
        };
        Some(Self { colours, counts, clash })
    }
}

/// A weight for each of the reader's colours.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scoring {
    /// Every jump changes the total by a multiple of this. `None` when no jump raises it.
    pub modulus: Option<Number>,
    /// By increasing colour.
    pub scores: Vec<(u8, Number)>,
}

/// Why a colouring proves nothing.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Doubt {
    /// The goal is met.
    Won,
    /// The budget ran out.
    TooIntricate,
    /// No way to score the colours rules out the goal.
    Agrees {
        /// A jump that fits on the board but may not be legal now, and the colours of its cells.
        example: Option<(Jump, [u8; 3])>,
        /// Whether there are three colours, and every jump touches one cell of each.
        flips_all: bool,
        /// Whether it is certain that there is no way. Otherwise none was found.
        is_certain: bool,
    },
}

impl Doubt {
    /// The jump to draw beside it.
    pub fn example(&self) -> Option<Jump> {
        if let Self::Agrees { example: Some((jump, _)), .. } = *self { Some(jump) } else { None }
    }
}

/// How a solution goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Method {
    /// There is nothing to it but its jumps.
    #[default]
    Plain,
    /// Purges peel a frame off the block with this side, and so on inwards.
    Peeling(u32),
}
