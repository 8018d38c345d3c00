//! The angel game in space, where the guardians of nested cubes escort an angel of power 11.
//!
//! In a scene it is the variant `guardians` of [Angel](crate::angel). That some angel escapes in
//! space is due to Kutz, and to Bollobás and Leader. The construction here, its constants and its
//! proof are our own, and have not been refereed.
//!
//! ```
//! use tileproof_core::guardians::Guardians;
//! use tileproof_core::{Duel, Game, Meter, finish};
//!
//! let mut game = Guardians::new();
//! game.play(&Some([0, 0, 6]))?;
//! let reply = finish(game.advise(&Meter::new(Guardians::BUDGET))).ok_or("the game is over")?;
//! assert_eq!((reply.action, reply.is_proved), (Some([-1, 0, 6]), true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod blocks;
mod cubes;
mod escort;
mod explain;
mod plan;
mod position;
mod survey;

pub use crate::cuboid::Point;
#[doc(hidden)]
pub use cubes::{corner, enclosing, parts_of};
#[doc(hidden)]
pub use plan::{Plan, Sheet};
pub use position::{Guardians, Overlay, Refusal};
