//! The prover's answers for Cover, checked against rules written apart from it.
#![cfg(test)]

mod cases;
mod colourings;
mod counts;
mod large;
mod random;
mod searched;
mod sizes;
mod splits;
mod support;
mod telling;
mod textbook;
mod vast;
