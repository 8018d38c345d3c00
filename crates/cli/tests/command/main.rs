//! The built command.
#![cfg(test)]

mod cases;
mod encodings;
mod manual;
mod pegs;
mod play;
mod proofs;
mod support;
mod usage;
