//! The choices of what to draw over a board of Cover.

/// What is drawn over the board. All but the first need the prover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overlay {
    /// Plain tiles.
    #[default]
    None,
    /// The picture of the proof, if there is one.
    Proof,
    /// The plain checkerboard, and what it can and cannot show.
    Checkerboard,
    /// For each cell, whether the board without it can be covered.
    Removable,
    /// The reader's own colouring.
    Mine,
}
