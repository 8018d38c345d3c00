//! Phrases about cells, colours and remainders.

use crate::games::cover::argument::Class;
use crate::proof::{Chip, Number};
use crate::words::{alternatives, counted, list, signed};
use alloc::{format, string::String, string::ToString, vec::Vec};

/// "1 cell", "2 cells".
pub(super) fn cells(count: i64) -> String {
    counted(count.unsigned_abs(), "cell")
}

/// "blue", "sand or orange".
pub(super) fn colour(class: &Class) -> String {
    alternatives(class.colours.iter().map(|&colour| Chip(colour)))
}

impl Class {
    /// "blue cell", or "cells that are sand or orange", which keeps "or" away from a number.
    pub(super) fn noun(&self, is_one: bool) -> String {
        let (cells, are) = if is_one { ("cell", "is") } else { ("cells", "are") };
        match self.colours.len() {
            1 => format!("{} {cells}", colour(self)),
            _ => format!("{cells} that {are} {}", colour(self)),
        }
    }

    /// "no blue cell", "2 blue cells".
    pub(super) fn some(&self, count: i64) -> String {
        let number = if count == 0 { "no".into() } else { count.to_string() };
        format!("{number} {}", self.noun(count <= 1))
    }
}

/// "30 sand cells and 32 blue cells", or for more colours "7 sand, 8 blue and 6 orange cells".
fn amounts(parts: &[(i64, &Class)]) -> String {
    let is_short = parts.len() > 2 && parts.iter().all(|part| part.1.colours.len() == 1);
    match is_short {
        true => {
            list(parts.iter().map(|(count, class)| format!("{count} {}", colour(class)))) + " cells"
        }
        false => list(parts.iter().map(|(count, class)| class.some(*count))),
    }
}

/// How many cells each class has.
pub(super) fn totals(classes: &[Class]) -> String {
    amounts(&classes.iter().map(|class| (class.cells, class)).collect::<Vec<_>>())
}

/// The colours that a piece covers, without those that it misses.
pub(super) fn mix(counts: &[i64], classes: &[Class]) -> String {
    if let Some(&count) = counts.first().filter(|&first| counts.iter().all(|count| count == first))
    {
        return format!("{} of each colour", cells(count));
    }
    amounts(&counts.iter().copied().zip(classes).filter(|part| part.0 > 0).collect::<Vec<_>>())
}

/// "15 × 3 + 2 = 47", from so many times each number. Only the total if there is nothing to work out.
pub(super) fn working(terms: &[(i64, Number)], total: &Number) -> String {
    let terms: Vec<_> = terms.iter().filter(|t| t.0 != 0 && t.1 != Number::Small(0)).collect();
    if let [] | [(1, _)] | [(_, Number::Small(1))] = terms[..] {
        return signed(total);
    }
    let term = |(times, number): &&(i64, Number)| {
        let number = signed(number);
        let number = if number.starts_with('−') { format!("({number})") } else { number };
        if *times == 1 { number } else { format!("{times} × {number}") }
    };
    format!("{} = {}", terms.iter().map(term).collect::<Vec<_>>().join(" + "), signed(total))
}

/// "an odd number", "a multiple of 3", "1 more than a multiple of 3". The modulus is above 1.
pub(super) fn leaving(rest: &Number, modulus: &Number) -> String {
    match (rest, modulus) {
        (Number::Small(0), Number::Small(2)) => "an even number".into(),
        (_, Number::Small(2)) => "an odd number".into(),
        (Number::Small(0), _) => format!("a multiple of {modulus}"),
        _ => format!("{rest} more than a multiple of {modulus}"),
    }
}

/// What a number that leaves `rest` is, when it should leave what was `expected`.
pub(super) fn leaving_other(rest: &Number, expected: &Number, modulus: &Number) -> String {
    match (rest, expected, modulus) {
        (Number::Small(0), _, Number::Small(2)) => "even".into(),
        (_, _, Number::Small(2)) => "odd".into(),
        (_, Number::Small(0), _) => "not".into(),
        _ => leaving(rest, modulus),
    }
}

fn rest(number: i64, modulus: i64) -> Number {
    Number::Small(number.checked_rem_euclid(modulus).unwrap_or(number))
}

/// [`leaving`] what this number does.
pub(super) fn remainder(number: i64, modulus: i64) -> String {
    leaving(&rest(number, modulus), &Number::Small(modulus))
}

/// [`leaving_other`] for a number and the one that was expected.
pub(super) fn clash(number: i64, expected: i64, modulus: i64) -> String {
    leaving_other(&rest(number, modulus), &rest(expected, modulus), &Number::Small(modulus))
}
