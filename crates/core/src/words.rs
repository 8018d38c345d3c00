//! Small pieces of English that the explanations share.

use crate::proof::Number;
use alloc::{format, string::String, string::ToString, vec::Vec};

/// Why a colouring has no verdict, in any puzzle.
pub(crate) const TOO_INTRICATE: &str = "This colouring is too large or too intricate to judge.";

pub(crate) const NOTHING_TO_PROVE: &str = "The goal is met, so there is nothing to prove.";

/// Why there is no verdict. `too_large` is the reason when a larger budget would not help.
pub(crate) fn unknown(too_large: Option<&str>) -> Vec<String> {
    let spent = "The search found neither a solution nor a proof before its budget ran out.";
    [too_large.unwrap_or(spent), "It may still be possible."].map(String::from).into()
}

/// What is known of certificates after a search, given the game's name for its inequalities.
pub(crate) fn searched_in_vain(no_colouring: bool, no_inequality: bool, weights: &str) -> String {
    match (no_colouring, no_inequality) {
        (true, true) => format!("No colouring and no {weights} can prove this."),
        (true, false) => format!("No colouring can prove this, and no {weights} were found."),
        (false, true) => format!("No {weights} can prove this, and no colouring was found."),
        (false, false) => format!("No colouring or {weights} were found that prove this."),
    }
}

/// "a", "a and b", "a, b and c".
pub(crate) fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    joined(items.into_iter().map(|item| item.to_string()).collect(), "and")
}

/// "a", "a or b", "a, b or c".
pub(crate) fn alternatives<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    joined(items.into_iter().map(|item| item.to_string()).collect(), "or")
}

fn joined(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// For text that opens with a plain letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut text = String::from(text);
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

/// With a true minus sign.
pub(crate) fn signed(number: &Number) -> String {
    let digits = number.to_string();
    digits.strip_prefix('-').map(|size| format!("−{size}")).unwrap_or(digits)
}

/// With a true minus sign.
pub(crate) fn whole(number: impl Into<i64>) -> String {
    let number: i64 = number.into();
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}

/// "three", and digits beyond twelve.
pub(crate) fn spelt(number: usize) -> String {
    let words = "zero one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').nth(number).map_or_else(|| number.to_string(), String::from)
}

/// "third", and digits beyond the tenth.
pub(crate) fn spelt_ordinal(number: usize) -> String {
    let words = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth";
    words.split(' ').nth(number).map_or_else(|| ordinal(number as u64), String::from)
}

/// "1 turn", "2 turns".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "2001", "10,000": four digits are easier to read without a comma.
#[doc(hidden)]
pub fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    if number >= 10_000 {
        for comma in (1..digits.len() - 2).rev().step_by(3) {
            digits.insert(comma, ',');
        }
    }
    digits
}

/// "2 left and 1 up", given each axis's words for less and for more.
#[doc(hidden)]
pub fn offset_in_words(offset: [i32; 2], ways: [[&str; 2]; 2]) -> String {
    let legs = offset.into_iter().zip(ways).filter(|&(far, _)| far != 0);
    list(legs.map(|(far, ways)| format!("{} {}", far.abs(), ways[usize::from(far > 0)])))
}

/// "2nd", "12th", "10,000th".
pub(crate) fn ordinal(number: u64) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    grouped(number) + ending
}

#[cfg(test)]
mod tests {
    use super::ordinal;

    #[test]
    fn ordinals_are_english() {
        let written = [1, 2, 3, 11, 112, 5993, 10_000, 500_000, 1_234_521].map(ordinal).join(" ");
        assert_eq!(written, "1st 2nd 3rd 11th 112th 5993rd 10,000th 500,000th 1,234,521st");
    }
}
