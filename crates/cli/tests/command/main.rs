//! The built command.
#![cfg(test)]

mod cases;
mod encodings;
mod pegs;
mod play;
mod support;
mod usage;
