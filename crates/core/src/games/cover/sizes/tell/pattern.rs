//! A pattern in words that hold for a board of any size.

use crate::Cell;
use crate::certificate::Period;
use crate::proof::{Chip, Pattern};
use crate::words::{capitalised, list, spelt, spelt_ordinal};
use alloc::{format, string::String, vec::Vec};

/// The lines of one colour that a pattern has, if it has any.
fn lines(pattern: &Pattern) -> Option<&'static str> {
    match pattern.period {
        Period { width: 1, .. } => Some("row"),
        Period { height: 1, shift: 0, .. } => Some("column"),
        Period { height: 1, shift, width, .. } if shift == 1 || shift + 1 == width => {
            Some("diagonal")
        }
        _ => None,
    }
}

/// The one place in a sequence that has a colour other than the first.
fn only_mark(colours: &[u8]) -> Option<usize> {
    let mut marked = (0..colours.len()).filter(|&at| colours[at] != 0);
    marked.next().filter(|_| marked.next().is_none())
}

/// A few words for it, as a title.
pub(super) fn look(pattern: &Pattern) -> String {
    let count = usize::from(pattern.colours.iter().copied().max().unwrap_or(0)) + 1;
    let (every, mark) = (pattern.colours.len(), only_mark(&pattern.colours));
    let words = match lines(pattern) {
        _ if count > 2 => format!("{} colours rule it out", spelt(count)),
        Some("diagonal") if every == 2 => "a chessboard rules it out".into(),
        Some(line) if every == 2 || mark.is_none() => format!("striped {line}s rule it out"),
        Some(line) => format!("every {} {line} rules it out", spelt_ordinal(every)),
        None if mark.is_some() => "dots rule it out".into(),
        None => "a pattern rules it out".into(),
    };
    capitalised(&words)
}

/// How to colour some things in a line.
fn in_turn(colours: &[u8], thing: &str, start: &str) -> String {
    match only_mark(colours) {
        _ if colours.iter().all(|&colour| colour == colours[0]) => {
            format!("every {thing} {}", Chip(colours[0]))
        }
        Some(at) if colours.len() > 2 => format!(
            "every {} {thing} {}, starting with the {} from the {start}, and the rest {}",
            spelt_ordinal(colours.len()),
            Chip(colours[at]),
            spelt_ordinal(at + 1),
            Chip(0)
        ),
        _ => format!(
            "the {thing}s {} in turn from the {start}",
            list(colours.iter().map(|&c| Chip(c)))
        ),
    }
}

/// How to colour a board of any size.
pub(super) fn painting(pattern: &Pattern) -> String {
    let (Period { width, shift, height, .. }, colours) = (pattern.period, &pattern.colours);
    let row = |colours| in_turn(colours, "cell", "left");
    match lines(pattern) {
        Some("row") => format!("Colour {}.", in_turn(colours, "row", "top")),
        Some("column") => format!("Colour {}.", in_turn(colours, "column", "left")),
        Some(_) if width == 2 => {
            let [corner, other] = [0, 1].map(|x| Chip(pattern.colour(Cell::new(x, 0, 0))));
            format!(
                "Colour the board {corner} and {other} like a chessboard, with the top left cell {corner}."
            )
        }
        Some(_) => format!(
            "In the top row, colour {}. Carry each colour along its diagonal, down to the {}, and keep up the pattern all over the board.",
            row(colours),
            if shift == 1 { "right" } else { "left" }
        ),
        None => {
            let rows = colours.chunks(width.into()).zip(1..);
            let rows = rows.map(|(colours, number)| {
                format!("In row {number} from the top, colour {}.", row(colours))
            });
            let shifted = match shift {
                0 => String::new(),
                _ => format!(", each time moved {shift} to the right"),
            };
            let these = if height == 1 { "that row" } else { "those rows" };
            format!(
                "{} Repeat {these} down the board{shifted}.",
                rows.collect::<Vec<_>>().join(" ")
            )
        }
    }
}
