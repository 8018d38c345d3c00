//! What a piece covers, in words.

use super::words::{cells, cells_of, leaving, mix, named, remainder};
use crate::games::cover::argument::{Amount, Claim, Class};
use crate::words::{alternatives, signed};
use alloc::{format, string::String, vec::Vec};

impl Claim {
    /// What follows "each domino covers". After another such claim it may be brief.
    pub(super) fn worded(&self, classes: &[Class], is_brief: bool) -> String {
        let [first, marked] = [classes.first(), classes.last()].map(|class| named(class).0);
        let bound = |word: &str, count: i64| match is_brief {
            true => format!("{word} {count}"),
            false => format!("{word} {} of {marked}", cells(count)),
        };
        let some =
            |numbers| if is_brief { numbers } else { format!("{numbers} cells of {marked}") };
        match (self, is_brief) {
            (Self::OfEach(1), true) => "one of each".into(),
            (Self::OfEach(1), false) => "one cell of each colour".into(),
            (Self::OfEach(many), true) => format!("{many} of each"),
            (Self::OfEach(many), false) => format!("{many} cells of each colour"),
            (Self::Exactly(0), true) => "none".into(),
            (Self::Exactly(0), false) => cells_of(0, &marked),
            (&Self::Exactly(count), _) => bound("exactly", count),
            (&Self::AtMost(count), _) => bound("at most", count),
            (&Self::AtLeast(count), _) => bound("at least", count),
            (Self::OneOf(counts), _) => some(alternatives(counts)),
            (Self::Between(least, most), _) => some(format!("between {least} and {most}")),
            (&Self::Leaves(rest, step), _) => {
                format!("a number of cells of {marked} that is {}", remainder(rest, step))
            }
            (Self::DiffersBy(gaps), true) if gaps[..] == [0] => "equally many of both".into(),
            (Self::DiffersBy(gaps), false) if gaps[..] == [0] => {
                format!("as many cells of {first} as of {marked}")
            }
            (Self::DiffersBy(gaps), true) => {
                format!("{} more of one than of the other", alternatives(gaps))
            }
            (Self::DiffersBy(gaps), false) => format!(
                "{} more cells of {first} than of {marked} (or the reverse)",
                alternatives(gaps)
            ),
            (&Self::DiffersByMultiple(modulus), _) => format!(
                "cells of {first} and of {marked} in numbers that differ by {}",
                remainder(0, modulus)
            ),
            (Self::Scores(amount), _) => amount.worded(),
            (Self::Mixes(count, given), _) => {
                let given: Vec<String> = given.iter().map(|counts| mix(counts, classes)).collect();
                let given = given.join(", or ");
                match count {
                    1 => given,
                    2 => format!("either {given}"),
                    _ => format!("one of {count} mixes of colours (such as {given})"),
                }
            }
        }
    }
}

impl Amount {
    pub(super) fn worded(&self) -> String {
        match self {
            Self::AtLeast(score) => format!("{} or more", signed(score)),
            Self::Exactly(score) => format!("exactly {}", signed(score)),
            Self::Leaves(rest, modulus) => leaving(rest, modulus),
        }
    }
}
