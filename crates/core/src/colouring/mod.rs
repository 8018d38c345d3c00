//! Colourings of a board: those that its moves respect, proper ones, and the reader's own.

mod invariant;
mod lattice;
mod odd_cycle;
mod painting;
mod stripes;
mod survey;
mod three;

pub(crate) use invariant::{MOST_SURVEYED, SMALL_ISLAND, invariant_colouring};
pub(crate) use lattice::Lattice;
pub(crate) use odd_cycle::shortest_odd_cycle;
pub use painting::Painting;
pub(crate) use stripes::Stripes;
pub(crate) use three::{ThreeColours, colour_plane, three_colouring};

use crate::{Cell, Tiling};
use alloc::rc::Rc;
use core::fmt;

/// A colour number for some or all of the tiles. Cheap to clone.
#[derive(Clone)]
pub struct Colouring {
    rule: Rule,
    /// Apart from the rule, so that a download holds only the kinds of colouring that it makes.
    colour: Rc<dyn Fn(Cell) -> Option<i64>>,
    count: Option<u64>,
}

/// The form of a colouring decides how a claim about every move can be checked in finite time.
#[derive(Clone)]
pub(crate) enum Rule {
    /// The tiling's own colouring, which repeats under (6, 0) and (0, 6).
    Fewest(Tiling),
    Classes(Lattice),
    Stripes(Stripes),
    Any,
}

impl Colouring {
    /// The most classes that are told apart by colour. Any more go by their numbers alone.
    pub const MOST_COLOURS: usize = 12;

    /// The tiling's periodic colouring with the fewest colours.
    pub fn fewest(tiling: Tiling) -> Self {
        let colour = Rc::new(move |cell| Some(tiling.colour(cell).into()));
        Self { rule: Rule::Fewest(tiling), colour, count: Some(tiling.fewest_colours().into()) }
    }

    /// The colouring that a function describes, with colours from 0 to below `count`.
    pub fn from_fn(count: u64, colour: impl Fn(Cell) -> Option<i64> + 'static) -> Self {
        Self { rule: Rule::Any, colour: Rc::new(colour), count: Some(count) }
    }

    pub(crate) fn classes(lattice: Lattice) -> Self {
        Self {
            count: lattice.index(),
            rule: Rule::Classes(lattice),
            colour: Rc::new(move |cell| Some(lattice.class(cell))),
        }
    }

    pub(crate) fn striped(stripes: Stripes) -> Self {
        Self {
            count: Some(stripes.count as u64),
            rule: Rule::Stripes(stripes),
            colour: Rc::new(move |cell| Some(stripes.colour(cell))),
        }
    }

    pub(crate) fn stripes(&self) -> Option<Stripes> {
        match self.rule {
            Rule::Fewest(Tiling::SQUARE) => Some(Stripes::CHESSBOARD),
            Rule::Stripes(stripes) => Some(stripes),
            _ => None,
        }
    }

    pub(crate) fn rule(&self) -> &Rule {
        &self.rule
    }

    /// A tile's colour, if it has one.
    pub fn colour(&self, cell: Cell) -> Option<i64> {
        (self.colour)(cell)
    }

    /// Whether its classes are few enough to have a colour each.
    pub fn has_colours(&self) -> bool {
        self.count.is_some_and(|count| count <= Self::MOST_COLOURS as u64)
    }

    /// How many colours there are, unless there is no end to them.
    pub fn count(&self) -> Option<u64> {
        self.count
    }
}

impl fmt::Debug for Colouring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Colouring").field("count", &self.count).finish_non_exhaustive()
    }
}
