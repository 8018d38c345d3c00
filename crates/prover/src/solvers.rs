//! The two heavy libraries, for linear programs and for clause learning. A light download holds neither.

use crate::algebra::linear::Linear;
use crate::search::Learning;
use std::cell::Cell;

/// What to do when a question needs one of them.
#[derive(Clone, Copy)]
pub struct Solvers<'a> {
    pub(crate) linear: Linear<'a>,
    pub(crate) learning: Learning<'a>,
}

impl<'a> Solvers<'a> {
    /// Use it.
    pub fn linked() -> Self {
        Self { linear: Linear::linked(), learning: Learning::linked() }
    }

    /// Set this flag and never finish, so that the caller can ask a program that has it. So an answer
    /// does not depend on which program gave it.
    pub fn elsewhere(is_needed: &'a Cell<bool>) -> Self {
        Self {
            linear: Linear(Library::Elsewhere(is_needed)),
            learning: Learning(Library::Elsewhere(is_needed)),
        }
    }
}

/// The entry to a library, or the flag to set for lack of it.
#[derive(Clone, Copy)]
pub(crate) enum Library<'a, T> {
    Linked(T),
    Elsewhere(&'a Cell<bool>),
}

impl<T> Library<'_, T> {
    pub(crate) async fn get(self) -> T {
        match self {
            Self::Linked(entry) => entry,
            Self::Elsewhere(is_needed) => {
                is_needed.set(true);
                std::future::pending().await
            }
        }
    }
}
