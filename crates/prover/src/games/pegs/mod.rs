//! Pegs: which stages to run, and which arguments they give.

mod arena;
mod beam;
mod classic;
mod judge;
mod ledger;
mod listed;
mod pagodas;
mod search;
mod solve;

pub use judge::judge_colouring;
pub use solve::solve;
