//! What the page downloads for a question of Cover that needs a linear program or clause learning.

use tileproof_worker::Search;
use wasm_bindgen::prelude::*;

/// Starts on a question about this game.
#[wasm_bindgen]
pub fn search(question: String, scene: String, effort: u32) -> Search {
    Search::about::<tileproof_core::cover::Cover>(question, scene, effort)
}

fn main() {}
