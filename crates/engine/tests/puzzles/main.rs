//! Flip, Walk and Place: their answers against brute force, and their checkers against forgeries.
#![cfg(test)]

mod flip;
mod place;
mod support;
mod walk;
