//! The games, and the one list of them.

mod registry;
