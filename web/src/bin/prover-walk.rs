//! What the page downloads to decide Walk.

use tileproof_worker::Search;
use wasm_bindgen::prelude::*;

/// Starts on a question about this game.
#[wasm_bindgen]
pub fn search(question: String, scene: String, effort: u32) -> Search {
    Search::about::<tileproof_core::walk::Walk>(question, scene, effort)
}

fn main() {}
