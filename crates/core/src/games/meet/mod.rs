//! Meet: every piece steps at once, nobody may stay, and they win by all standing on one tile.
//!
//! With steps that can be taken back, pieces can meet exactly when they are on one island, and that
//! island either has an odd cycle or shows them all on one of its two colours.

mod exact_search;
mod explain;
mod formula;
mod grid_search;
mod guided_walk;
mod judge;
mod obstacle;
mod overlay;
mod parity_search;
mod rules;
mod runs;
mod solve;

pub use crate::compat::meet::{Answer, Plan};
pub use obstacle::Obstacle;
pub use overlay::{Overlay, Shading};
pub use rules::{Meet, Refusal, SetupError, Step};
pub(crate) use solve::LONGEST_LISTED;
