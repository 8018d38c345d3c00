//! Conway's angel and devil on the unbounded board.
//!
//! Each turn the devil blocks a square for good, and the angel flies to a free one within her
//! power. He traps an angel of power 1. An angel of power 2 or more escapes for ever.
//! The game in space has other moves, and is [`Guardians`](crate::guardians::Guardians).
//!
//! ```
//! use tileproof_core::angel::{Angel, Rules, Variant};
//! use tileproof_core::{Cell, Duel, Game, Meter, Side, finish};
//!
//! let mut game = Angel::new(Rules::new(2, Variant::Plain))?;
//! game.play(&Some(Cell::new(0, -2, 0)))?;
//! let meter = Meter::new(Angel::BUDGET);
//! let reply = finish(game.advise(&meter)).ok_or("the game is over")?;
//! assert!(reply.is_proved);
//! game.play(&reply.action)?;
//! assert_eq!(finish(game.outlook(&meter)).winner, Some(Side::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod bowditch;
mod counts;
mod explain;
mod flow;
mod fool;
mod heuristics;
mod king;
mod kloster;
mod lattice;
mod overlay;
mod pen;
mod position;
mod rules;
mod runner;
mod sheet;
mod strategy;
mod track;

#[doc(hidden)]
pub use bowditch::{Phantom, plus_of, squares_of_plus};
pub use flow::Detour;
pub use lattice::{Run, Segment, Window};
pub use overlay::{Overlay, Sketch};
pub use position::Angel;
pub use rules::{Refusal, Rules, SetupError, Variant};
pub use strategy::Standing;
