//! Certificates for a matrix of moves. Nothing here knows a game.

mod agenda;
pub(crate) mod incidence;
pub(crate) mod lattice;
pub(crate) mod linear;
pub(crate) mod matching;
pub(crate) mod mixture;
pub(crate) mod noise;
pub(crate) mod numbers;
pub(crate) mod partners;
pub(crate) mod periodic;
pub(crate) mod problem;
pub(crate) mod repeat;
pub(crate) mod sums;
pub(crate) mod two_tones;

#[cfg(test)]
mod tests;
