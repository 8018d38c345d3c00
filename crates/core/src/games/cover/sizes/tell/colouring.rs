//! The part of the proof that one colouring gives.

use super::pattern::{look, painting};
use super::{Exhibit, Ground, Told, formula};
use crate::games::cover::sizes::{Proved, Scores, Sides};
use crate::proof::Chip;
use crate::words::{alternatives, list, whole};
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
