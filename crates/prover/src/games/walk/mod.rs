//! Walk. Cells go by their indexes in a [`Trip`](tileproof_core::walk::trip::Trip).

mod colours;
mod cuts;
mod judge;
mod proof;
mod reach;
mod rotations;
mod search;
mod solve;

pub use judge::judge_colouring;
pub use solve::solve;
