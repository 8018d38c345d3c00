//! Phrases about cells, colours and remainders.

use crate::games::cover::argument::Class;
use crate::proof::Number;
use crate::words::{alternatives, counted, list};
use alloc::{format, string::String, string::ToString};

/// "1 cell", "2 cells".
pub(super) fn cells(count: i64) -> String {
    counted(count.unsigned_abs(), "cell")
}

/// "colour 1", "colour 0 or 2".
pub(super) fn colour(class: &Class) -> String {
    format!("colour {}", alternatives(&class.colours))
}

/// The name of one of the classes, and how many cells it has.
pub(super) fn named(class: Option<&Class>) -> (String, i64) {
    class.map(|class| (colour(class), class.cells)).unwrap_or_default()
}

/// "no cell of colour 1", "2 cells of colour 1".
pub(super) fn cells_of(count: i64, colour: &str) -> String {
    match count {
        0 => format!("no cell of {colour}"),
        _ => format!("{} of {colour}", cells(count)),
    }
}

/// A count whose noun is understood.
pub(super) fn bare(count: i64) -> String {
    if count == 0 { "none".into() } else { count.to_string() }
}

/// "30 cells of colour 0 and 32 of colour 1".
pub(super) fn totals(classes: &[Class]) -> String {
    list(classes.iter().enumerate().map(|(at, class)| match at {
        0 => cells_of(class.cells, &colour(class)),
        _ => format!("{} of {}", bare(class.cells), colour(class)),
    }))
}

/// The colours that a piece covers, without those that it misses.
pub(super) fn mix(counts: &[i64], classes: &[Class]) -> String {
    if let Some(&count) = counts.first().filter(|&first| counts.iter().all(|count| count == first))
    {
        return format!("{} of each colour", cells(count));
    }
    let present = counts.iter().zip(classes).filter(|&(&count, _)| count > 0);
    list(present.enumerate().map(|(at, (&count, class))| match at {
        0 => cells_of(count, &colour(class)),
        _ => format!("{count} of {}", colour(class)),
    }))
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

/// How a number that leaves `rest` fails to leave what was `expected`.
pub(super) fn leaving_other(rest: &Number, expected: &Number, modulus: &Number) -> String {
    match (rest, expected, modulus) {
        (Number::Small(0), _, Number::Small(2)) => "which is even".into(),
        (_, _, Number::Small(2)) => "which is odd".into(),
        (_, Number::Small(0), _) => format!("which is not a multiple of {modulus}"),
        _ => format!("which is {}", leaving(rest, modulus)),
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
