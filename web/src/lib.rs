//! The page. What it does is decided in `tileproof-state`; this crate turns the browser's events into
//! actions, and views into pixels and elements. It names no game.
//!
//! - `canvas`: the board.
//! - `blocks`: a view's cards and controls as HTML.
//! - `app`: the full page, with the address bar, files, sharing and export.
//! - `embed`: a game inside `<tile-proof>`.
//! - `host`: the clock and the way to the prover, whose own side is `bin/prover.rs`.
//!
//! Each binary exports one small part, so that a figure downloads only its own game.

mod app;
mod blocks;
mod browser;
mod canvas;
mod embed;
mod host;
mod qr;
mod widgets;

use tileproof_allocator as _;

pub use app::mount_app;
pub use embed::{Figure, FigureKit};
