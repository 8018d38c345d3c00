//! Small pieces of English.

pub(crate) use crate::words::{list, signed};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Zero;
use tileproof_core::cover::Name;

/// "1 cell", "2 cells".
pub(crate) fn cells(count: i64) -> String {
    format!("{count} {}", if count == 1 { "cell" } else { "cells" })
}

/// "no cell of colour 1", "2 cells of colour 1".
pub(crate) fn cells_of(count: i64, colour: &str) -> String {
    match count {
        0 => format!("no cell of {colour}"),
        _ => format!("{} of {colour}", cells(count)),
    }
}

/// A count whose noun is understood.
pub(crate) fn bare(count: i64) -> String {
    if count == 0 { "none".into() } else { count.to_string() }
}

/// "one domino", "15 dominoes". Two numbers never stand side by side: "21 of the 1 × 3 bars".
pub(crate) fn copies(count: i64, name: &Name) -> String {
    match count {
        1 => format!("one {}", name.singular),
        _ if name.plural.starts_with(|c: char| c.is_ascii_digit()) => {
            format!("{count} of the {}", name.plural)
        }
        _ => format!("{count} {}", name.plural),
    }
}

/// "an odd number", "a multiple of 3", "1 more than a multiple of 3". The modulus is above 1.
pub(crate) fn remainder(number: impl Into<BigInt>, modulus: impl Into<BigInt>) -> String {
    let modulus = modulus.into();
    let rest = number.into().mod_floor(&modulus);
    match (modulus == BigInt::from(2), rest.is_zero()) {
        (true, true) => "an even number".into(),
        (true, false) => "an odd number".into(),
        (false, true) => format!("a multiple of {modulus}"),
        (false, false) => format!("{rest} more than a multiple of {modulus}"),
    }
}

/// How a number fails to leave the same remainder as the expected one.
pub(crate) fn clash(
    number: impl Into<BigInt>,
    expected: impl Into<BigInt>,
    modulus: impl Into<BigInt>,
) -> String {
    let (number, modulus) = (number.into(), modulus.into());
    if modulus == BigInt::from(2) {
        format!("which is {}", if number.is_even() { "even" } else { "odd" })
    } else if expected.into().is_multiple_of(&modulus) {
        format!("which is not a multiple of {modulus}")
    } else {
        format!("which is {}", remainder(number, modulus))
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "three", and digits beyond twelve.
pub(crate) fn cardinal(number: usize) -> String {
    let words = "zero one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').nth(number).map_or_else(|| number.to_string(), String::from)
}

/// "third", "21st".
pub(crate) fn ordinal(number: usize) -> String {
    let words = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth";
    let suffix = match (number % 10, number / 10 % 10 == 1) {
        (1, false) => "st",
        (2, false) => "nd",
        (3, false) => "rd",
        _ => "th",
    };
    words.split(' ').nth(number).map_or_else(|| format!("{number}{suffix}"), String::from)
}
