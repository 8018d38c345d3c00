//! What the page downloads to decide Place.

use tileproof_worker::Search;
use wasm_bindgen::prelude::*;

/// Starts on a question about this game.
#[wasm_bindgen]
pub fn search(question: String, scene: String, effort: u32) -> Search {
    Search::about::<tileproof_core::place::Place>(question, scene, effort)
}

fn main() {}
