//! The overlays of the puzzles that have only the usual ones.

/// What is drawn over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overlay {
    /// Nothing.
    #[default]
    None,
    /// The picture of the proof, if there is one.
    Proof,
    /// The reader's own colouring.
    Mine,
}
