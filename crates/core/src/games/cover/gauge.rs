//! What a proof reads off the cells under one piece.

use crate::proof::{Chip, Number, Picture};
use crate::{Cell, Colouring};
use alloc::{format, string::String, vec::Vec};

/// What is counted under a piece.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Gauge {
    /// How many cells it has of each colour that it touches.
    Touched,
    /// How many cells it has of each of these sets of colours.
    Count(Vec<Vec<u8>>),
    /// The sum of these scores, which go by colour.
    Scores(Vec<i64>),
    /// The sum of the numbers that are written on its cells.
    Written,
}

impl Gauge {
    /// The colour of a cell, or the number written on it. One too large to add up is `i64::MAX`.
    pub fn shown(picture: &Picture, cell: Cell) -> Option<i64> {
        let Picture::Numbers(numbers) = picture else { return picture.colour(cell).map(i64::from) };
        let at = numbers.binary_search_by_key(&cell, |entry| entry.0).ok()?;
        Some(if let Number::Small(number) = numbers[at].1 { number } else { i64::MAX })
    }

    /// What a cell that shows this adds to a sum, unless that is too large.
    pub fn score(&self, shown: Option<i64>) -> Option<i64> {
        match (self, shown) {
            (Self::Scores(scores), Some(colour)) => {
                Some(*scores.get(colour as usize).unwrap_or(&0))
            }
            (Self::Written, Some(number)) => (number.unsigned_abs() <= 1 << 53).then_some(number),
            _ => Some(0),
        }
    }

    /// Such as "3 blue" or "sum 4", with a [`Chip`] for each colour, for cells that show these.
    pub fn read(&self, shown: &[Option<i64>]) -> Option<String> {
        let count = |class: &[u8]| {
            shown.iter().filter(|&&own| class.iter().any(|&c| own == Some(c.into()))).count()
        };
        let mut text = String::new();
        let mut add = |class: &[u8], has_zeros: bool| {
            for (at, &colour) in class.iter().enumerate().filter(|_| has_zeros || count(class) > 0)
            {
                text += &match at {
                    0 => format!(", {} {}", count(class), Chip(colour)),
                    _ => format!(" or {}", Chip(colour)),
                };
            }
        };
        match self {
            Self::Touched => (0..Colouring::MOST_COLOURS as u8).for_each(|c| add(&[c], false)),
            Self::Count(classes) => {
                let (first, are_few) = (count(classes.first()?), classes.len() <= 2);
                if !are_few && classes.iter().all(|class| count(class) == first) {
                    return Some(format!("{first} of each"));
                }
                classes.iter().for_each(|class| add(class, are_few));
            }
            Self::Scores(_) | Self::Written => {
                let sum =
                    shown.iter().try_fold(0_i64, |sum, &own| sum.checked_add(self.score(own)?))?;
                return Some(format!(
                    "sum {}{}",
                    if sum < 0 { "−" } else { "" },
                    sum.unsigned_abs()
                ));
            }
        }
        text.get(2..).map(String::from)
    }
}
