//! The first step of a proof: what its picture shows, in words.

use super::scores::by_class;
use super::writer::Writer;
use crate::games::cover::argument::{Argument, Idea, Reason, Scoring};
use crate::proof::{Canvas, repeat_of};
use crate::proof::{Chip, Number, Picture};
use crate::words::signed;
use crate::{Cell, Game};
use alloc::{format, string::String, vec, vec::Vec};

/// The most cells that one sentence names.
const MOST_CELLS: usize = 30;

impl Writer<'_> {
    /// Empty if there is nothing to look at.
    pub(super) fn colouring(&self, argument: &Argument, picture: &Picture) -> String {
        let (board, is_region) = (self.cover.board(), argument.region.is_some());
        let is_own = argument.idea == Idea::Painting || argument.idea == Idea::Border;
        let pattern =
            picture.in_words(board).filter(|_| !board.tiling().is_cube() || !(is_region || is_own));
        let text = match picture {
            Picture::Plain => String::new(),
            Picture::Highlight(_) if is_region => String::new(),
            Picture::Highlight(_) => format!("Look at {}.", self.highlighted(picture)),
            Picture::Periodic(_) => pattern.unwrap_or_default(),
            Picture::Colours(_) if pattern.is_some() => pattern.unwrap_or_default(),
            Picture::Colours(_) if argument.idea == Idea::Painting => String::new(),
            Picture::Colours(_) if argument.idea == Idea::Border => format!(
                "Colour each cell {} if it has a side on the edge of {}{}, and {} otherwise.",
                Chip(1),
                self.place(),
                if board.holes().is_empty() { "" } else { " or of a hole" },
                Chip(0)
            ),
            Picture::Colours(cells) => match repeat_of(cells, board.tiling()).filter(|_| is_region)
            {
                Some(pattern) => Canvas::region(board, cells).describe(&pattern),
                None => {
                    let marks = cells.iter().filter(|entry| entry.1 > 0);
                    let rest = match cells.iter().any(|entry| entry.1 == 0) {
                        true => format!(", and the rest {}", Chip(0)),
                        false => String::new(),
                    };
                    match self
                        .groups(marks.map(|&(cell, colour)| (cell, Number::Small(colour.into()))))
                    {
                        Some(groups) => {
                            let parts = groups.iter().map(|(colour, cells)| {
                                format!("{cells} {}", Chip(size(colour) as u8))
                            });
                            format!("Colour {}{rest}.", parts.collect::<Vec<_>>().join(", and "))
                        }
                        None => "Colour the cells as in the picture.".into(),
                    }
                }
            },
            Picture::Numbers(numbers) => {
                let has_zeros = matches!(
                    argument.reason,
                    Reason::Scores { scoring: Scoring::WrittenOrZero, .. }
                );
                match self.groups(numbers.iter().map(|(cell, number)| (*cell, number.clone()))) {
                    Some(groups) => {
                        let parts = groups
                            .iter()
                            .map(|(score, cells)| format!("{} for {cells}", signed(score)));
                        let rest = if has_zeros { "; and 0 for the rest" } else { "" };
                        format!("Score {}{rest}.", parts.collect::<Vec<_>>().join("; "))
                    }
                    None => format!(
                        "Let each cell score the number written on it{}.",
                        if has_zeros { ", or 0 if it has none" } else { "" }
                    ),
                }
            }
        };
        match &argument.reason {
            Reason::Scores { scoring: Scoring::ByClass(scores), .. } => {
                format!("{text} {}", by_class(&self.counts.classes, scores)).trim().into()
            }
            _ => text,
        }
    }

    /// The sentence that cuts a region off, and its cells.
    pub(super) fn region(&self, picture: &Picture) -> (String, Vec<Cell>) {
        let cells: Vec<Cell> = match picture {
            Picture::Highlight(cells) => cells.clone(),
            Picture::Colours(cells) => cells.iter().map(|entry| entry.0).collect(),
            _ => Vec::new(),
        };
        let region = match (self.names(&cells), self.names(cells.get(..1).unwrap_or_default())) {
            (Some(all), _) => format!("the region made of {all}"),
            (None, Some(first)) => format!("the marked region, which holds {first}"),
            _ => "the marked region".into(),
        };
        let piece = self.any_piece();
        (format!("Look at {region}. No {piece} can lie partly in it and partly outside."), cells)
    }

    /// "c3", or "the marked cell".
    pub(super) fn highlighted(&self, picture: &Picture) -> String {
        let name = if let Picture::Highlight(cells) = picture { self.names(cells) } else { None };
        name.unwrap_or_else(|| "the marked cell".into())
    }

    /// "a1, b2 and c3", if the cells are few and have names.
    fn names(&self, cells: &[Cell]) -> Option<String> {
        let few = Some(cells).filter(|cells| (1..=MOST_CELLS).contains(&cells.len()))?;
        self.cover.board().name_all(few)
    }

    /// Each mark, lowest first, with the names of its cells, if they are few in all.
    fn groups(&self, marks: impl Iterator<Item = (Cell, Number)>) -> Option<Vec<(Number, String)>> {
        let mut groups: Vec<(Number, Vec<Cell>)> = Vec::new();
        for (at, (cell, mark)) in marks.enumerate() {
            match groups.iter_mut().find(|group| group.0 == mark) {
                _ if at >= MOST_CELLS => return None,
                Some(group) => group.1.push(cell),
                None => {
                    let place = groups.partition_point(|group| size(&group.0) < size(&mark));
                    groups.insert(place, (mark, vec![cell]));
                }
            }
        }
        let named = groups.into_iter().map(|(mark, cells)| Some((mark, self.names(&cells)?)));
        named.collect::<Option<Vec<_>>>().filter(|groups| !groups.is_empty())
    }
}

/// Enough to put marks in order.
fn size(number: &Number) -> i64 {
    if let Number::Small(small) = *number { small } else { i64::MAX }
}
