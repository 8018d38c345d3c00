//! Why the goal cannot be reached, or why a colouring does not show it, without any words.

use super::trip::{Certificate, Trip};
use crate::Cell;
use crate::proof::Record;
use alloc::rc::Rc;
use core::fmt;

/// Why the goal cannot be reached, or why no walk is longer than a bound.
#[derive(Clone)]
pub struct Argument {
    /// What remained of the walk.
    pub trip: Rc<Trip>,
    /// What rules it out, or gives the bound.
    pub certificate: Certificate,
    /// The longest walk found, with that bound.
    pub record: Option<Record>,
    /// Whether the colours of the picture are the reader's.
    pub is_painted: bool,
}

impl fmt::Debug for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.certificate.fmt(f)
    }
}

/// Why a colouring proves nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// The goal is met.
    Won,
    /// The budget ran out.
    TooIntricate,
    /// The colours never change or come in turn, and the goal fits that.
    Agrees,
    /// They give this bound, which is more than the longest walk that was found.
    Loose(Record),
    /// Two steps from one colour go to different ones.
    Forks([[Cell; 2]; 2]),
    /// A lift may land on any colour.
    Lifts,
}
