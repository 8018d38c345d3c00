//! Meet: every piece steps at once, nobody may stay, and they win by all standing on one tile.
//!
//! With steps that can be taken back, pieces can meet exactly when they are on one island, and that
//! island either has an odd cycle or shows them all on one of its two colours.

mod changes;
mod exact_search;
mod explain;
mod formula;
mod grid_search;
mod guided_walk;
mod judge;
mod obstacle;
mod overlay;
mod parity_search;
mod path_caption;
mod paths;
mod pattern_name;
mod proofs;
mod rules;
mod runs;
mod sent_shading;
mod solve;
mod telling;
mod too_far;
mod unrolled;

pub use crate::compat::meet::{Answer, Plan};
pub use obstacle::Obstacle;
pub use overlay::{Overlay, Shading};
pub use paths::Paths;
pub use proofs::Sketch;
pub use rules::{Meet, Refusal, SetupError, Step};
pub use sent_shading::SentShading;
pub(crate) use solve::LONGEST_LISTED;
