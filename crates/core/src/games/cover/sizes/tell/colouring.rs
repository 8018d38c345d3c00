//! The part of the proof that one colouring gives.

use super::{Exhibit, Ground, Told, formula};
use crate::Cell;
use crate::certificate::Period;
use crate::games::cover::sizes::{Proved, Scores, Sides};
use crate::proof::{Chip, Pattern};
use crate::words::{alternatives, capitalised, list, spelt, spelt_ordinal, whole};
use alloc::{format, string::String, vec, vec::Vec};

impl Proved {
    pub(super) fn tell_colouring(&self, number: usize) -> Told {
        let (scores, needed) =
            (&self.theorem.colourings[number], self.boxes_of(Ground::Colouring(number)));
        let mut sentences = match scores.is_area() {
            true => vec![self.tell_area(scores)],
            false => self.tell_scores(scores),
        };
        sentences.extend(self.tell_totals(scores, &needed));
        let size = self.example(&needed);
        let drawn = Some(scores.clone()).filter(|_| !scores.is_area());
        let title = match scores.is_area() {
            true => "The area is wrong".into(),
            false => look(&scores.pattern),
        };
        (title, sentences, vec![Exhibit { size, scores: drawn, ..Exhibit::default() }])
    }

    fn tell_area(&self, scores: &Scores) -> String {
        let mut sizes = Vec::from_iter(self.kit.shapes().iter().map(|shape| shape.cells().len()));
        sizes.sort_unstable();
        sizes.dedup();
        let (piece, sizes) = (self.kit.singular(), alternatives(sizes));
        format!(
            "Each {piece} has {sizes} cells. So the area of a covered board is {}.",
            multiple(scores)
        )
    }

    fn tell_scores(&self, scores: &Scores) -> Vec<String> {
        let each = scores.scores.iter().zip(0..);
        let each =
            each.map(|(&score, colour)| format!("{} for each {} cell", whole(score), Chip(colour)));
        let pieces = scores.of_pieces(&self.kit);
        let owed = if pieces.iter().eq([&0]) { "0".into() } else { multiple(scores) };
        let values = match pieces.len() {
            ..=6 => alternatives(pieces.iter().map(|&score| whole(score as i64))),
            _ => owed.clone(),
        };
        let (piece, always) = (self.kit.singular(), format!(": always {owed}"));
        let always = if values == owed { "" } else { &always };
        vec![
            format!("{} Score {}.", painting(&scores.pattern), list(each)),
            format!(
                "Wherever it lies, each {piece} scores {values}{always}. So a covered board's score is {owed}."
            ),
        ]
    }

    /// A sentence for each formula that the boards' scores have.
    fn tell_totals(&self, scores: &Scores, needed: &[bool]) -> Vec<String> {
        let form = &self.theorem.form;
        let total = |sides: Sides| {
            let size = sides.map(|side| side.first);
            let rest = |by: i32| scores.of_board(form, size).checked_rem_euclid(by.into());
            let clash = match (scores.modulus, scores.modulus.and_then(rest)) {
                (None, _) => "less than 0".into(),
                (_, None) => "not 0".into(),
                (Some(2), _) => "odd".into(),
                (Some(by), _) if scores.is_area() => format!("not a multiple of {by}"),
                (Some(by), Some(rest)) => format!("{rest} more than a multiple of {by}"),
            };
            (formula::score(scores, form, size), clash)
        };
        let totals: Vec<Option<(String, String)>> = (self.grid.boxes().into_iter())
            .map(|sides| scores.rules_out(form, sides).then(|| total(sides)))
            .collect();
        let (mut told, mut sentences) = (Vec::new(), Vec::new());
        for own in totals.iter().zip(needed).filter(|entry| *entry.1).map(|entry| entry.0) {
            let Some((formula, clash)) = own.as_ref().filter(|_| !told.contains(&own)) else {
                continue;
            };
            told.push(own);
            if scores.is_area() && !form.is_square {
                return vec![format!("That rules out every w × h for which wh is {clash}.")];
            }
            let allowed = Vec::from_iter(totals.iter().map(|other| other == own));
            let needed = Vec::from_iter(allowed.iter().zip(needed).map(|(a, b)| *a && *b));
            let has = match scores.is_area() {
                true => format!("has {formula} cells"),
                false => format!("scores {formula}"),
            };
            let names = if form.is_square { "For" } else { "Where w × h is" };
            let classes = self.classes_in_words(&needed, &allowed);
            sentences.push(format!("{names} {classes}, the board {has}, which is {clash}."));
        }
        sentences
    }
}

fn multiple(scores: &Scores) -> String {
    match scores.modulus {
        None => "0 or more".into(),
        Some(0) => "0".into(),
        Some(2) => "even".into(),
        Some(by) => format!("a multiple of {by}"),
    }
}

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

fn look(pattern: &Pattern) -> String {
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
fn painting(pattern: &Pattern) -> String {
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
