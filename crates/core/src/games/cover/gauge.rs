//! What a proof reads off the cells under one piece.

use crate::Cell;
use crate::proof::{Chip, Number, Picture};
use alloc::{format, string::String, vec::Vec};

/// What is counted under a piece.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Gauge {
    /// How many cells it has of each of these sets of colours.
    Count(Vec<Vec<u8>>),
    /// The sum of these scores, which go by colour.
    Scores(Vec<i64>),
    /// The sum of the numbers that the picture writes.
    Written,
}

impl Gauge {
    /// What a cell adds to a sum, unless that is too large.
    pub fn score(&self, picture: &Picture, cell: Cell) -> Option<i64> {
        match (self, picture) {
            (Self::Scores(scores), _) => {
                let score = picture.colour(cell).and_then(|colour| scores.get(usize::from(colour)));
                Some(score.copied().unwrap_or(0))
            }
            (Self::Written, Picture::Numbers(numbers)) => {
                match numbers.binary_search_by_key(&cell, |entry| entry.0).map(|at| &numbers[at].1)
                {
                    Ok(&Number::Small(number)) => Some(number),
                    Ok(Number::Big(_)) => None,
                    Err(_) => Some(0),
                }
            }
            _ => None,
        }
    }

    /// Such as "3 blue" or "sum 4", with a [`Chip`] for each colour.
    pub fn read(&self, picture: &Picture, cells: &[Cell]) -> Option<String> {
        let Self::Count(classes) = self else {
            let add = |sum: i64, &cell| sum.checked_add(self.score(picture, cell)?);
            let sum = cells.iter().try_fold(0, add)?;
            return Some(format!("sum {}{}", if sum < 0 { "−" } else { "" }, sum.unsigned_abs()));
        };
        let count = |class: &Vec<u8>| {
            let has = |&&cell: &&Cell| picture.colour(cell).is_some_and(|c| class.contains(&c));
            cells.iter().filter(has).count()
        };
        let (first, are_many) = (count(classes.first()?), classes.len() > 2);
        if are_many && classes.iter().all(|class| count(class) == first) {
            return Some(format!("{first} of each"));
        }
        let mut text = String::new();
        for class in classes.iter().filter(|class| !are_many || count(class) > 0) {
            text += &format!("{}{}", if text.is_empty() { "" } else { ", " }, count(class));
            for (at, &colour) in class.iter().enumerate() {
                text += &format!("{} {}", if at > 0 { " or" } else { "" }, Chip(colour));
            }
        }
        Some(text)
    }
}
