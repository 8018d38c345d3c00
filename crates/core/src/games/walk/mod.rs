//! Walk: one piece steps about a board, to reach a cell or to visit every cell once.
//!
//! A game is made by reading a scene.

#[doc(hidden)]
pub mod argument;
mod explain;
mod position;
#[doc(hidden)]
pub mod trip;
mod words;

pub use crate::overlay::Overlay;
#[doc(hidden)]
pub use position::Goal;
pub use position::{Refusal, Walk};
