//! What a figure of Cover on cubes downloads if its author has added anything to it.

use tileproof_web::FigureKit;
use wasm_bindgen::prelude::*;

/// The way to make figures of this game.
#[wasm_bindgen]
pub fn kit() -> FigureKit {
    FigureKit::cover::<true>()
}

fn main() {}
