//! Laws of tilings, colourings and Meet, held against slow code that is plainly right.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod boards;
mod brute_force;
mod meet;
mod meet_paths;
mod meet_tellings;
mod meet_wraps;
mod obstacles;
mod overlays;
mod painting;
mod random;
mod tilings;
