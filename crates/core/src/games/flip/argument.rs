//! Why the goal cannot be reached, or why a colouring does not show it, without any words.

use super::Flip;
use crate::Cell;
use crate::cover::Gauge;
use crate::proof::{Chip, Picture};
use crate::words::alternatives;
use alloc::{format, string::String, vec::Vec};

/// A sum of the numbers on the board, each times a weight, and what no move does to it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    /// The weight of each colour of its picture. Without any, the picture has the weights written on it.
    pub by_colour: Vec<i64>,
    /// Every move changes it by a multiple of this. With `None`, no move lowers it.
    pub modulus: Option<i64>,
}

impl Score {
    /// A cell's weight.
    pub fn weight(&self, picture: &Picture, cell: Cell) -> i64 {
        let shown = Gauge::shown(picture, cell).unwrap_or(0);
        self.by_colour.get(shown as usize).copied().unwrap_or(shown)
    }

    /// What a move adds to it.
    pub fn of_move(&self, picture: &Picture, cells: &[Cell]) -> i64 {
        cells.iter().map(|&cell| self.weight(picture, cell)).sum()
    }

    /// Its value for some numbers, one on each cell of a game.
    pub fn of(&self, picture: &Picture, game: &Flip, numbers: &[i32]) -> i64 {
        let terms = game.cells().iter().zip(numbers).filter(|(_, number)| **number != 0);
        terms.map(|(&cell, &number)| self.weight(picture, cell) * i64::from(number)).sum()
    }

    /// The colours that count, such as "blue or orange", if each counts once and the others not at all.
    /// It is empty when there are no colours, and every cell counts.
    pub fn marked(&self, picture: &Picture) -> Option<String> {
        let is_plain = self.by_colour.iter().all(|weight| (0..=1).contains(weight));
        let colours = (0..).zip(&self.by_colour).filter(|(_, weight)| **weight == 1);
        let colours = colours.filter(|_| *picture != Picture::Plain).map(|(at, _)| Chip(at));
        (is_plain && !self.by_colour.is_empty()).then(|| alternatives(colours))
    }

    /// What it is called, such as "lit blue cells" or "blue total".
    pub fn name(&self, picture: &Picture, game: &Flip) -> String {
        match (game.has_lamps(), self.marked(picture)) {
            (true, Some(marked)) if marked.is_empty() => "number of lit lamps".into(),
            (true, Some(marked)) => format!("number of lit lamps on {marked}"),
            (_, Some(marked)) if marked.is_empty() => "total".into(),
            (_, Some(marked)) => format!("total on {marked}"),
            (_, None) => "score".into(),
        }
    }

    /// What a move that adds this much does, in a word or two.
    pub fn label(&self, picture: &Picture, game: &Flip, change: i64) -> String {
        match self.marked(picture).filter(|_| game.has_lamps()) {
            Some(marked) if marked.is_empty() => crate::words::counted(change as u64, "lamp"),
            Some(marked) => format!("{change} on {marked}"),
            None if change == 0 => "no change".into(),
            None => format!("{}{}", if change > 0 { "+" } else { "−" }, change.unsigned_abs()),
        }
    }

    /// A value with what matters about it, such as "7, which is odd".
    pub fn value_in_words(&self, value: i64) -> String {
        let written = crate::words::whole(value);
        match self.modulus {
            None | Some(0) => written,
            Some(2) => {
                format!("{written}, which is {}", if value % 2 == 0 { "even" } else { "odd" })
            }
            Some(modulus) => match value.rem_euclid(modulus) {
                0 => format!("{written}, a multiple of {modulus}"),
                rest => format!("{written}, which is {rest} more than a multiple of {modulus}"),
            },
        }
    }

    /// Whether moves might change it by this much.
    pub fn allows(&self, change: i64) -> bool {
        self.modulus
            .map_or(change >= 0, |modulus| change.checked_rem(modulus).unwrap_or(change) == 0)
    }
}

/// Why the goal cannot be reached.
#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    /// One for each of the proof's certificates. Only a goal of one lit cell may need several.
    pub scores: Vec<(Score, Picture)>,
    /// Whether the colours are the reader's.
    pub is_painted: bool,
}

/// Why a colouring proves nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// The goal is met.
    Won,
    /// The budget ran out.
    TooIntricate,
    /// No move disturbs this score of its colours, but neither it nor any other rules out the goal.
    Agrees(Score, Picture),
    /// A move disturbs the count on a colour, and no score was found that rules out the goal.
    Disturbed {
        /// The move's cells.
        cells: Vec<Cell>,
        /// That colour.
        colour: u8,
        /// Whether it is certain that there is no such score.
        is_certain: bool,
    },
}

/// How a solution goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Method {
    /// Whether it was compared with every other.
    pub is_shortest: bool,
}
