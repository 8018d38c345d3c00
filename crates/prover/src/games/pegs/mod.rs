//! Pegs: which stages to run, and how to tell what they find.

mod arena;
mod beam;
mod classic;
mod judge;
mod ledger;
mod listed;
mod loss;
mod pagodas;
mod search;
mod solve;
mod tell;

pub use judge::judge_pegs_colouring;
pub use loss::lost_at;
pub use solve::solve_pegs;
