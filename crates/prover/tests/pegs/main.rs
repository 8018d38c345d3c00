//! The prover's answers for Pegs, checked against rules written apart from it.
#![cfg(test)]

mod cases;
mod classics;
mod colourings;
mod losses;
mod random;
mod support;
mod telling;
