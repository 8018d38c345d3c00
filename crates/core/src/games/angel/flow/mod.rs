//! A region that grows whenever that makes it cheaper, and the flow which finds out when.
//!
//! Kloster's angel and Bowditch's differ in what sends units into the flow, and share the rest.

mod detours;
mod network;
mod patch;
mod route;
mod search;

pub use detours::Detour;
pub(super) use detours::Detours;
pub(super) use network::Network;
pub(super) use patch::rim;
pub(super) use search::{Known, Reach};

/// The memory at which no more blocks are taken. Only a very long game of wide detours nears it.
pub(super) const MOST_BYTES: usize = 128 << 20;
