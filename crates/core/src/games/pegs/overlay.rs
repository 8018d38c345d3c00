//! The choices of what to draw over a board of Pegs.

use super::Diagonal;

/// What is drawn over the board. Only the proof, and the verdict on "Mine", need the prover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overlay {
    /// Plain tiles.
    #[default]
    None,
    /// Three colours, one of [`Diagonal::all`].
    Diagonals(Diagonal),
    /// The cells where a last peg could still stand.
    Finishes,
    /// The picture of the proof, if there is one.
    Proof,
    /// Conway's weights, which are powers of the golden ratio.
    Golden,
    /// The next purge of the block's construction, and the frame that it helps to peel.
    Purges,
    /// The reader's own colouring.
    Mine,
}
