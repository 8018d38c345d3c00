//! What a proof draws on the board.

use super::Number;
use crate::Board;
use crate::Cell;
use crate::certificate::Period;
use alloc::string::String;
use alloc::vec::Vec;

/// What a proof draws on the board. Lists of cells are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Picture {
    /// Nothing.
    Plain,
    /// A colour for every cell, covered or not.
    Periodic(Pattern),
    /// A colour for each of these cells. The others stay plain.
    Colours(Vec<(Cell, u8)>),
    /// These cells stand out, with no digit.
    Highlight(Vec<Cell>),
    /// A number on each of these cells. The others count 0.
    Numbers(Vec<(Cell, Number)>),
}

impl Picture {
    /// How to colour a board in this way, if it is a pattern that can be put into words.
    pub(crate) fn in_words(&self, board: &Board) -> Option<String> {
        match self {
            Self::Periodic(pattern) => Some(super::Canvas::whole(board).describe(pattern)),
            Self::Colours(cells) => super::space::describe(board, cells),
            _ => None,
        }
    }

    /// The colour that it gives a cell, if any.
    pub fn colour(&self, cell: Cell) -> Option<u8> {
        match self {
            Self::Periodic(pattern) => Some(pattern.colour(cell)),
            Self::Colours(cells) => {
                cells.binary_search_by_key(&cell, |&(cell, _)| cell).ok().map(|at| cells[at].1)
            }
            Self::Plain | Self::Highlight(_) | Self::Numbers(_) => None,
        }
    }
}

/// A periodic colouring of the whole plane.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pattern {
    /// How it repeats.
    pub period: Period,
    /// The colour of each of the period's classes.
    pub colours: Vec<u8>,
}

impl Pattern {
    /// A cell's colour.
    pub fn colour(&self, cell: Cell) -> u8 {
        self.colours.get(self.period.class(cell)).copied().unwrap_or(0)
    }
}
