//! What a figure of Place on cubes downloads, unless it needs the full one.

use tileproof_web::FigureKit;
use wasm_bindgen::prelude::*;

/// The way to make figures of this game.
#[wasm_bindgen]
pub fn kit() -> FigureKit {
    FigureKit::place::<false>()
}

fn main() {}
