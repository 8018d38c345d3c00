//! Place. A local search finds arrangements, and certificates bound them from the other side.

mod beetles;
mod blocks;
mod branch;
mod cliques;
mod judge;
mod narrow;
mod patterns;
mod proof;
mod solve;
mod swaps;
mod weights;

pub use judge::judge_colouring;
pub use solve::solve;
