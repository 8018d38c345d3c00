//! Cover: lay pieces on a board so that each cell is covered exactly once.
//!
//! ```
//! use tileproof_core::cover::{Cover, Motions, Piece, Shape};
//! use tileproof_core::{Board, Cell, Game, Tiling};
//!
//! let domino = Piece { shape: Shape::rectangle(2, 1)?, count: None };
//! let board = Board::rectangle(Tiling::SQUARE, 1, 2)?;
//! let mut cover = Cover::new(board, vec![domino], Motions::ALL)?;
//! cover.play(&vec![Cell::new(0, 1, 0), Cell::new(0, 0, 0)])?;
//! assert!(cover.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(hidden)]
pub mod argument;
#[doc(hidden)]
pub mod cases;
mod error;
mod explain;
mod gauge;
mod naming;
mod overlay;
mod palette;
mod placements;
mod rules;
#[doc(hidden)]
pub mod searched;
mod shape;
#[doc(hidden)]
pub mod sizes;
mod survey;

pub use crate::compat::cover::{Answer, Judgement, Proof, ProofKind, Verdict};
#[doc(inline)]
pub use crate::proof::{Number, Pattern, Picture, Removal, Weights};
pub use error::{CoverError, Refusal};
#[doc(hidden)]
pub use gauge::Gauge;
pub use overlay::Overlay;
pub use palette::{Name, palette};
pub use placements::{Placements, Supply};
pub use rules::{Cover, Piece, Placed};
pub use shape::{Motions, Shape};
pub(crate) use shape::{reflect, rotate_by, rotations};
#[doc(hidden)]
pub use survey::{Inquiry, Survey};
