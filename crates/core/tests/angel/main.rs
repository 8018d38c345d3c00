//! The angel and the devil: the rules, each strategy, and what is claimed for it.
#![cfg(test)]

mod bowditch;
mod devils;
mod fool;
mod guardians;
mod heuristics;
mod king;
mod kloster;
mod minimum_cut;
mod play;
mod rules;
mod runner;
