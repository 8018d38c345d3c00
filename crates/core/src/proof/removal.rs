//! The answer to a survey of the board, cell by cell.

/// Whether the rest can be covered when one more cell is taken out of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Removal {
    /// A solution was found and checked.
    Possible,
    /// A checked certificate or a checked search rules it out.
    Impossible,
    /// The budget ran out.
    Unknown,
}
