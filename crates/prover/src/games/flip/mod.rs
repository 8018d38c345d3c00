//! Flip. Moves commute, so a solution is a sum of patterns, and a proof is a weighting of the cells.

mod invariant;
mod judge;
mod plain;
mod proof;
mod shortest;
mod solve;
mod task;

pub use judge::judge_colouring;
pub use solve::solve;
#[doc(hidden)]
pub use {judge::judge_colouring_with, solve::solve_with};
