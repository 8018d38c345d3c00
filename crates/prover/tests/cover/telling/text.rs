//! Picking numbers, colours and cells out of sentences.

use tileproof_core::proof::Names;
use tileproof_core::{Board, Cell};

/// What stands in for each `{}` of a form.
pub(super) fn fill<'a, const N: usize>(text: &'a str, form: &str) -> Option<[&'a str; N]> {
    let mut fixed = form.split("{}").peekable();
    let (mut rest, mut found) = (text.strip_prefix(fixed.next()?)?, Vec::new());
    while let Some(next) = fixed.next() {
        let hole;
        (hole, rest) = match fixed.peek() {
            Some(_) => rest.split_once(next)?,
            None => (rest.strip_suffix(next)?, ""),
        };
        found.push(hole);
    }
    found.try_into().ok()
}

/// Those written in digits.
pub(super) fn numbers(text: &str) -> Vec<i64> {
    let text = text.replace(" − ", " ").replace('−', "-");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.filter_map(|word| word.parse().ok()).collect()
}

pub(super) fn colours(text: &str) -> Vec<u8> {
    let colour = |word| (0..12).find(|&colour| Names::Screen.word(colour) == Some(word));
    text.split(|c: char| !c.is_alphabetic()).filter_map(colour).collect()
}

/// The items of "a, b and c".
pub(super) fn items(text: &str) -> Vec<&str> {
    let parts = text.split(", ").flat_map(|part| part.split(" and "));
    parts.map(|part| part.trim_start_matches("and ")).collect()
}

/// "third", "12th", and "other" as in "every other".
pub(super) fn ordinal(word: &str) -> i32 {
    let words = "first second third fourth fifth sixth seventh eighth ninth tenth";
    match word {
        "top" => 1,
        "other" => 2,
        _ => (words.split(' ').position(|known| known == word).map(|at| at as i32 + 1))
            .unwrap_or_else(|| word.trim_end_matches(char::is_alphabetic).parse().unwrap()),
    }
}

/// One of these cells, by its name or by counting.
pub(super) fn cell(board: &Board, cells: &[Cell], words: &str) -> Cell {
    let found = match fill(words, "the {} cell of the {} row") {
        Some([place, row]) => {
            let in_row = |cell: &&Cell| cell.y == cells[0].y + ordinal(row) - 1;
            cells.iter().filter(in_row).nth(ordinal(place) as usize - 1)
        }
        None => cells.iter().find(|&&cell| board.name(cell).as_deref() == Some(words)),
    };
    *found.unwrap_or_else(|| panic!("there is no {words}"))
}

/// The rest and the modulus in "an odd number", "a multiple of 3" or "1 more than a multiple of 3".
pub(super) fn residue(text: &str) -> (i64, i64) {
    match numbers(text)[..] {
        [] if text.contains("odd") => (1, 2),
        [] if text.contains("even") => (0, 2),
        [modulus] if text.contains("a multiple of") => (0, modulus),
        [rest, modulus] if text.contains("more than a multiple of") => (rest, modulus),
        _ => panic!("no remainder in {text:?}"),
    }
}

/// The value of "15 × 3 + 2 = 47", whose working must be right, and its terms.
pub(super) fn worked(text: &str) -> (i64, Vec<[i64; 2]>) {
    let Some((working, total)) = text.split_once(" = ") else { return (numbers(text)[0], vec![]) };
    let term = |term| match numbers(term)[..] {
        [value] => [1, value],
        ref both => both.try_into().unwrap(),
    };
    let terms: Vec<[i64; 2]> = working.split(" + ").map(term).collect();
    assert_eq!(numbers(total), [terms.iter().map(|[times, value]| times * value).sum::<i64>()]);
    (numbers(total)[0], terms)
}
