//! For each puzzle, which stages to run and which arguments they give.

pub mod cover;
pub mod flip;
pub mod pegs;
pub mod place;
pub mod walk;
