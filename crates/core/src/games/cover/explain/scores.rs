//! The argument that suits any certificate: add up the weights.

use super::words::{colour, leaving_other};
use super::writer::Writer;
use crate::games::cover::argument::{Amount, Class, Scoring};
use crate::proof::Number;
use crate::words::{list, signed};
use alloc::{format, string::String, vec, vec::Vec};

impl Writer<'_> {
    pub(super) fn scores(
        &self,
        scoring: &Scoring,
        owed: &Amount,
        [total, rest]: [&Number; 2],
    ) -> Vec<String> {
        let opening = match scoring {
            Scoring::ByClass(scores) => by_class(&self.counts.classes, scores),
            Scoring::Written => "Let each cell score the number written on it.".into(),
            Scoring::WrittenOrZero => {
                "Let each cell score the number written on it, or 0 if it has none.".into()
            }
        };
        let clash = match owed {
            Amount::Leaves(expected, modulus) => {
                format!(", {}", leaving_other(rest, expected, modulus))
            }
            Amount::AtLeast(_) | Amount::Exactly(_) => String::new(),
        };
        vec![
            opening,
            format!("{}, so all the pieces together score {}.", self.cases(), owed.worded()),
            format!("But {} scores {}{clash}.", self.place(), signed(total)),
        ]
    }
}

fn by_class(classes: &[Class], scores: &[Number]) -> String {
    let is_own_number = |(class, score): (&Class, &Number)| matches!(class.colours[..], [colour] if *score == Number::Small(colour.into()));
    if classes.iter().zip(scores).all(is_own_number) {
        return "Let each cell score the number of its colour.".into();
    }
    let mut parts = Vec::new();
    for (class, score) in classes.iter().zip(scores).filter(|pair| *pair.1 != Number::Small(0)) {
        let cell = if parts.is_empty() { "each cell of " } else { "" };
        parts.push(format!("{} for {cell}{}", signed(score), colour(class)));
    }
    if parts.len() < classes.len() {
        parts.push("0 for the rest".into());
    }
    format!("Score {}.", list(parts))
}
