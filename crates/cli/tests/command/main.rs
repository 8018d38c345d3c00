//! The built command.
#![cfg(test)]

mod authoring;
mod cases;
mod encodings;
mod manual;
mod pegs;
mod play;
mod proofs;
mod sizes;
mod support;
mod usage;
