//! Pegs: a peg jumps over its neighbour into an empty cell, and the neighbour is taken off.
//!
//! ```
//! use tileproof_core::Game;
//! use tileproof_core::pegs::{Construction, Diagonal, Preset};
//!
//! let mut block = Preset::Block(4).position()?;
//! for step in Construction::find(&block).ok_or("no construction")?.remaining() {
//!     block.play(&step.jump)?;
//! }
//! assert!(block.is_won());
//!
//! // Every jump flips all three parities, so these counts never become 1, 0 and 0.
//! assert_eq!(Preset::Block(6).position()?.counts(Diagonal::Rising), [12, 12, 12]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod argument;
mod block;
mod check;
mod diagonal;
mod error;
mod explain;
mod golden;
mod overlay;
mod preset;
mod rules;

pub use crate::compat::cover::Verdict;
pub use crate::compat::pegs::{Answer, Judgement, Proof};
#[doc(inline)]
pub use crate::proof::{Loss, Number, Pattern, Picture, Weights};
#[doc(inline)]
pub use argument::ProofKind;
pub use block::{Block, Construction, Purge, Step};
pub use diagonal::Diagonal;
pub use error::{PegsError, Refusal};
pub use golden::{GoldenTotal, GoldenWeights};
pub use overlay::Overlay;
pub use preset::Preset;
pub use rules::{Goal, Jump, Pegs};
