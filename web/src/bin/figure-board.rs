//! What a figure of a plain board downloads.

use tileproof_web::FigureKit;
use wasm_bindgen::prelude::*;

/// The way to make figures of this game.
#[wasm_bindgen]
pub fn kit() -> FigureKit {
    FigureKit::board::<true>()
}

fn main() {}
