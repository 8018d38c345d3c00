//! What a figure of Place on cubes downloads if its author has added anything to it.

use tileproof_web::FigureKit;
use wasm_bindgen::prelude::*;

/// The way to make figures of this game.
#[wasm_bindgen]
pub fn kit() -> FigureKit {
    FigureKit::place::<true>()
}

fn main() {}
