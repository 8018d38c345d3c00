//! The saved document: a start, a list of moves and how to show them, as JSON or as a link.
//!
//! ```
//! use tileproof_scene::AnyScene;
//!
//! let scene = AnyScene::read(br#"{"game": "meet", "tiling": "hex", "start": [[0, 0], [4, 0]]}"#)?;
//! let link = format!("https://example.org/#{}", scene.to_fragment());
//! assert_eq!(AnyScene::read(link.as_bytes())?, scene);
//! # Ok::<(), tileproof_scene::Error>(())
//! ```

// First, since the others use the macro that it writes.
#[macro_use]
mod registry;

mod answer;
mod any;
mod board;
mod compat;
mod duel;
mod error;
mod games;
mod history;
mod link;
mod picture;
mod read;
mod scene;
mod shorthand;
mod text;
mod write;

pub use answer::{SavedPuzzle, outcome_json, verdict_name};
pub use any::{game_of, listing_of_json};
pub use compat::*;
pub use duel::{Engine, duel_answer_json, winner_name};
pub use error::Error;
pub use history::{History, MoveError};
pub use registry::{AnyScene, GAMES, LISTINGS, Listing, SceneRef};
pub use scene::{Saved, Scene};
pub use text::decode;

/// The most bytes in a scene, whether it comes as a file or expands from a link.
pub const MOST_BYTES: usize = 64 << 20;
