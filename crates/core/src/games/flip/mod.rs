//! Flip: each cell holds a number, and a move adds 1 to every cell of a pattern. Modulo 2 the cells
//! are lamps, as in Lights Out.
//!
//! A game is made by reading a scene.

#[doc(hidden)]
pub mod argument;
mod check;
mod explain;
mod patterns;
mod position;
mod rules;
mod words;

pub use crate::overlay::Overlay;
#[doc(hidden)]
pub use patterns::{Kind, Line};
#[doc(hidden)]
pub use position::Goal;
pub use position::{Flip, Move, Refusal};
#[doc(hidden)]
pub use rules::{Family, Rules};
