//! What a figure of Walk on cubes downloads.

use tileproof_web::FigureKit;
use wasm_bindgen::prelude::*;

/// The way to make figures of this game.
#[wasm_bindgen]
pub fn kit() -> FigureKit {
    FigureKit::walk::<true>()
}

fn main() {}
