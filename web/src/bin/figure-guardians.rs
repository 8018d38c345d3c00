//! What a figure of Angel's variant in space downloads.

use tileproof_web::FigureKit;
use wasm_bindgen::prelude::*;

/// The way to make figures of this game.
#[wasm_bindgen]
pub fn kit() -> FigureKit {
    FigureKit::guardians::<true>()
}

fn main() {}
