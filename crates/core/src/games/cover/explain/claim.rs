//! What a piece covers, in words.

use super::words::{colour, leaving, mix, remainder};
use crate::games::cover::argument::{Amount, Case, Claim, Class};
use crate::words::{alternatives, signed};
use alloc::{format, string::String, vec::Vec};

impl Claim {
    /// What follows "each domino covers". After another such claim it may be brief.
    pub(super) fn worded(&self, classes: &[Class], is_brief: bool) -> String {
        let (Some(first), Some(marked)) = (classes.first(), classes.last()) else {
            return if let Self::Scores(amount) = self { amount.worded() } else { String::new() };
        };
        let bound = |word: &str, count: i64| match is_brief {
            true => format!("{word} {count}"),
            false => format!("{word} {}", marked.some(count)),
        };
        let some =
            |numbers| if is_brief { numbers } else { format!("{numbers} {}", marked.noun(false)) };
        match (self, is_brief) {
            (Self::OfEach(many), true) => format!("{many} of each"),
            (&Self::OfEach(many), false) if classes.len() == 2 => {
                format!("{} and {}", first.some(many), marked.some(many))
            }
            (Self::OfEach(1), false) => "one cell of each colour".into(),
            (Self::OfEach(many), false) => format!("{many} cells of each colour"),
            (Self::Exactly(0), true) => "none".into(),
            (Self::Exactly(0), false) => marked.some(0),
            (&Self::Exactly(count), _) => bound("exactly", count),
            (&Self::AtMost(count), _) => bound("at most", count),
            (&Self::AtLeast(count), _) => bound("at least", count),
            (Self::OneOf(counts), _) => some(alternatives(counts)),
            (Self::Between(least, most), _) => some(format!("between {least} and {most}")),
            (&Self::Leaves(rest, 2), true) => remainder(rest, 2),
            (&Self::Leaves(rest, 2), false) => some(remainder(rest, 2) + " of"),
            (&Self::Leaves(rest, step), _) => {
                format!("a number of {} that is {}", marked.noun(false), remainder(rest, step))
            }
            (Self::DiffersBy(gaps), true) if gaps[..] == [0] => "equally many of both".into(),
            (Self::DiffersBy(gaps), false) if gaps[..] == [0] => {
                format!("as many {} as {}", first.noun(false), marked.noun(false))
            }
            (Self::DiffersBy(gaps), true) => {
                format!("{} more of one than of the other", alternatives(gaps))
            }
            (Self::DiffersBy(gaps), false) if first.colours.len() + marked.colours.len() == 2 => {
                let cells = if gaps[..] == [1] { "cell" } else { "cells" };
                format!("{} more {cells} of one colour than of the other", alternatives(gaps))
            }
            (Self::DiffersBy(gaps), false) => format!(
                "{} more {} than {}, or the reverse",
                alternatives(gaps),
                first.noun(gaps[..] == [1]),
                colour(marked)
            ),
            (&Self::DiffersByMultiple(modulus), _) => format!(
                "{} and {} in numbers that differ by {}",
                first.noun(false),
                marked.noun(false),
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

impl Case {
    /// That a piece covers at least no cells goes without saying.
    pub(super) fn is_told(&self) -> bool {
        self.claim != Claim::AtLeast(0)
    }
}
