//! Cover: which stages to run, and how to tell what they find.

mod judge;
mod local;
mod patterns;
mod removable;
mod solve;
mod tell;
mod view;

pub use judge::{judge_checkerboard, judge_colouring};
pub use removable::removable_cells;
pub use solve::solve_cover;
