//! The released answer types, which [`crate::proof`] has replaced. Each game's module re-exports its
//! own, and nothing else in the product uses them.

pub(crate) mod cover;
pub(crate) mod meet;
pub(crate) mod pegs;
