//! The games, and the one list of them.

pub mod angel;
pub mod chase;
pub mod cover;
pub mod crossout;
pub mod meet;
pub mod pegs;
#[macro_use]
mod registry;
