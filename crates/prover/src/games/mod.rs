//! For each puzzle, which stages to run and which arguments they give.

pub(crate) mod cover;
pub(crate) mod pegs;
