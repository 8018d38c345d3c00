//! Cover: which stages to run, and which arguments they give.

mod argue;
mod cases;
mod judge;
mod local;
mod look;
mod patterns;
mod ranking;
mod refuted;
mod removable;
pub mod sizes;
mod solve;
mod survey;
mod vast;
mod view;

pub use judge::{judge_checkerboard, judge_colouring};
pub use removable::{removable_cells, removable_cells_with};
pub use solve::{solve, solve_with};
pub use survey::survey;
pub use vast::is_vast;
