//! Each game's input, words and panel.

mod angel;
mod board;
mod chase;
mod cover;
mod crossout;
mod flip;
mod guardians;
mod meet;
mod pegs;
mod place;
mod walk;
