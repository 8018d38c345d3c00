//! Tilings, boards, colourings and the rules of Tileproof's games, without the standard library.
//!
//! Two pieces on neighbouring squares never meet, and the answer says why:
//!
//! ```
//! use tileproof_core::meet::{Answer, Meet};
//! use tileproof_core::{Board, Cell, Meter, Tiling, finish};
//!
//! let pieces = vec![Cell::new(0, 0, 0), Cell::new(1, 0, 0)];
//! let game = Meet::new(Board::plane(Tiling::SQUARE), None, pieces)?;
//! let answer = finish(game.solve(&Meter::new(Meet::BUDGET)));
//! assert!(matches!(answer, Answer::Impossible(_)));
//! println!("{}", answer.explain(&game).join(" "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![no_std]

extern crate alloc;

pub mod certificate;
#[doc(hidden)]
pub mod markup;
#[doc(hidden)]
pub mod proof;

mod boards;
mod cell;
mod cells;
mod colouring;
mod compat;
mod cuboid;
mod duel;
mod game;
#[macro_use]
mod games;
mod graph;
mod names;
mod order;
mod outline;
mod overlay;
mod placing;
mod setup;
mod steps;
mod tiling;
mod words;
mod work;
mod wrap;

pub use boards::{Board, BoardError};
pub use cell::Cell;
pub use cells::CellSet;
pub use colouring::{Colouring, Painting};
#[doc(hidden)]
pub use cuboid::Cuboid;
pub use duel::{Advice, Duel, Outlook, Side};
pub use game::Game;
pub use outline::Outline;
#[doc(hidden)]
pub use setup::SetupError;
#[doc(hidden)]
pub use steps::Steps;
#[doc(hidden)]
pub use tiling::Stack;
pub use tiling::Tiling;
#[doc(hidden)]
pub use words::{grouped, offset_in_words};
pub use work::{Exhausted, Meter, Task, finish};
pub use wrap::Wrap;

/// Puts each game's module at the root of the crate.
macro_rules! export_games {
    ($($game:ident, $module:ident, $title:literal, $kind:ident;)*) => {
        $(pub use games::$module;)*
    };
}
with_games!(export_games);
