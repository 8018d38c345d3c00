//! How each game is written: its keys, its moves and its answer.

mod angel;
mod board;
mod chase;
pub(crate) mod cover;
mod crossout;
mod flip;
mod guardians;
mod meet;
pub(crate) mod pegs;
mod place;
mod walk;
