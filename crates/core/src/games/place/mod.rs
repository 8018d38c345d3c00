//! Place: the most things that fit on a board, or the fewest that do a job.
//!
//! A game is made by reading a scene.

#[doc(hidden)]
pub mod argument;
mod check;
mod explain;
mod position;
#[doc(hidden)]
pub mod program;
mod regions;
mod rules;
mod words;

pub use crate::overlay::Overlay;
pub use position::{Move, Place, Refusal};
#[doc(hidden)]
pub use rules::{Goal, Rules};
