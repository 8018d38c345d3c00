//! Cross out: two players take turns to cross out a row or a column that still has a live cell.
//! Whoever crosses out the last cell wins, or in misère play loses.
//!
//! On a rectangle the live cells always close up into r rows and c columns, and every move changes
//! the parity of r + c. The player to move loses exactly when r + c is even and r, c ≥ 2; in misère
//! play, exactly when r + c is even. Boards with holes are searched.
//!
//! ```
//! use tileproof_core::crossout::{Convention, CrossOut};
//! use tileproof_core::{Board, Duel, Meter, Side, Tiling, finish};
//!
//! let game = CrossOut::new(Board::rectangle(Tiling::SQUARE, 4, 2)?, Convention::Normal)?;
//! let analysis = finish(game.analyse(&Meter::new(CrossOut::BUDGET)));
//! assert_eq!(analysis.winner(), Some(Side::Second));
//! assert_eq!(analysis.grundy(), Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod engine;
mod explain;
mod line;
mod live;
mod overlay;
mod parts;
mod rules;
mod search;
mod theorem;

pub use analysis::Analysis;
pub use line::{Axis, Line};
pub use overlay::Overlay;
pub use rules::{Convention, CrossOut, Refusal, SetupError};
pub use theorem::Rectangle;
