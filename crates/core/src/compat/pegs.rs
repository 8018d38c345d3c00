//! Pegs' answers with their sentences inside.

use super::cover::Verdict;
use crate::games::pegs::{Jump, ProofKind};
use crate::proof::{Picture, Weights};
use alloc::{string::String, vec::Vec};

/// Whether the goal can still be reached, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    /// What is known.
    pub verdict: Verdict,
    /// When it is possible, the jumps that reach the goal. They have been replayed.
    pub solution: Vec<Jump>,
    /// The sentences to show: those of the first proof, when there is one.
    pub explanation: Vec<String>,
    /// Best first, and each complete. There are some exactly when the verdict is
    /// [`Verdict::Impossible`].
    pub proofs: Vec<Proof>,
}

/// One reason why the goal cannot be reached.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proof {
    /// What sort of argument it is.
    pub kind: ProofKind,
    /// A few words for a button, such as "Rising diagonals".
    pub title: String,
    /// The argument, which is complete without the tally.
    pub sentences: Vec<String>,
    /// What to draw on the board.
    pub picture: Picture,
    /// How many pegs stand on each of the picture's colours, by increasing colour.
    pub tally: Vec<(u8, u32)>,
    /// Weightings that between them rule out every finish. A jump weighs from + over − to, and the
    /// target weighs the pegs less the finish. To rule out reaching a cell, no weight is negative.
    ///
    /// Empty on the plane and on boards of more than 250,000 cells, which are not listed.
    pub certificates: Vec<Weights>,
}

/// What a given colouring shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Judgement {
    /// It proves that the goal cannot be reached. Its picture is plain: draw the painting.
    Proves(Proof),
    /// It proves nothing, or the budget ran out first. The sentences say which, and why.
    Undecided {
        /// What a jump can do to the counts, and why that leaves room for the goal.
        sentences: Vec<String>,
        /// How many pegs stand on each colour, by increasing colour.
        tally: Vec<(u8, u32)>,
        /// The jump that the sentences speak of. It fits on the board, but may not be legal now.
        example: Option<Jump>,
    },
}
