//! A rule and its classes in words.

use crate::games::cover::sizes::{Condition, Form, Progression, Rule, Sides, Subject, Test};
use crate::words::{alternatives, list};
use alloc::{format, string::String, string::ToString, vec::Vec};

/// Two conditions that start so share the words.
const BOTH: &str = "both sides are ";

fn members(side: Progression) -> String {
    match side.step {
        0 => side.first.to_string(),
        _ => format!("{}, {}, {}, …", side.nth(0), side.nth(1), side.nth(2)),
    }
}

/// Such as "3 × odd", "(2, 6, 10, …) × 4" or "n = 2, 6, 10, …".
pub(super) fn class_in_words(form: &Form, [widths, heights]: Sides) -> String {
    let side = |side: Progression| match (side.first, side.step) {
        (_, 0) => members(side),
        (1, 1) => "any".into(),
        (1, 2) => "odd".into(),
        (2, 2) => "even".into(),
        (first, 1) => format!("({first} or more)"),
        _ => format!("({})", members(side)),
    };
    match form.is_square {
        true => format!("n = {}", members(widths)),
        false => format!("{} × {}", side(widths), side(heights)),
    }
}

impl Test {
    /// What follows a subject.
    fn in_words(&self, is_plural: bool) -> String {
        let [is, a, s, verb_s] =
            if is_plural { ["are", "", "s", ""] } else { ["is", "a ", "", "s"] };
        match *self {
            Self::Leaves(by, ref rests) => match (by, &rests[..]) {
                (2, [0]) => format!("{is} even"),
                (2, [1]) => format!("{is} odd"),
                (_, [0]) => format!("{is} {a}multiple{s} of {by}"),
                _ if rests.iter().copied().eq(1..by) => format!("{is} not {a}multiple{s} of {by}"),
                _ => format!("leave{verb_s} {} when divided by {by}", alternatives(rests)),
            },
            Self::AtLeast(least) => format!("{is} at least {least}"),
            Self::SumOf(one, other) => format!("{is} {a}sum{s} of {one}s and {other}s"),
        }
    }
}

impl Condition {
    fn in_words(&self, form: &Form) -> String {
        match *self {
            Self::Of(subject, ref test) => {
                let words = match subject {
                    Subject::Area if form.is_square => "n²",
                    _ if form.is_square => "n",
                    Subject::Area => "its area",
                    Subject::EitherSide => "a side",
                    Subject::BothSides => "both sides",
                    Subject::Width => "its width",
                    Subject::Height => "its height",
                };
                format!(
                    "{words} {}",
                    test.in_words(subject == Subject::BothSides && !form.is_square)
                )
            }
            Self::OneAndOther(divisor, least) => format!(
                "one side {} and the other is at least {least}",
                Test::multiple_of(divisor).in_words(false)
            ),
        }
    }
}

impl Rule {
    pub(super) fn is_always(&self) -> bool {
        self.except.is_empty() && self.cases.iter().any(Vec::is_empty)
    }

    /// A clause, such as "its area is a multiple of 8 and both sides are at least 2".
    pub fn in_words(&self, form: &Form) -> String {
        let classes =
            |all: &[Sides]| all.iter().map(|&s| class_in_words(form, s)).collect::<Vec<_>>();
        let case = |case: &Vec<Condition>| {
            let mut clauses = Vec::from_iter(case.iter().map(|each| each.in_words(form)));
            if let [first, second] = &mut clauses[..]
                && first.starts_with(BOTH)
            {
                *second = second.trim_start_matches(BOTH).into();
            }
            list(clauses)
        };
        let mut words = self.cases.iter().map(case).collect::<Vec<_>>().join(", or ");
        let it_is = if form.is_square { "" } else { "it is " };
        if !self.except.is_empty() {
            words = match words.is_empty() {
                true if form.is_square => {
                    format!("it is not one with {}", alternatives(classes(&self.except)))
                }
                true => format!("it is not {}", alternatives(classes(&self.except))),
                false => format!("{words}, except for {}", list(classes(&self.except))),
            };
        }
        if !self.also.is_empty() {
            let link = if words.is_empty() { "" } else { ", or " };
            words = format!("{words}{link}{it_is}{}", alternatives(classes(&self.also)));
        }
        let is_lopsided = self.except.iter().chain(&self.also).any(|[w, h]| w != h);
        if self.is_either_way && is_lopsided { words + ", either way round" } else { words }
    }
}
