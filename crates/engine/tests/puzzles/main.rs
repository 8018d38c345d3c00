//! Flip, Walk, Place and boxes: their answers against brute force, and their checkers against forgeries.
#![cfg(test)]

mod cubes;
mod flip;
mod place;
mod support;
mod walk;
