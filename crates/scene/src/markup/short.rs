//! An author's keys as short attributes: `marks="text P at c3; red arrow c3 c4"`.

use super::{KEYS, marks};
use crate::board::write_painting;
use crate::error::unknown_word;
use crate::picture::Picture;
use crate::read::Node;
use crate::shorthand::{Attributes, cells, cells_or_margin, expected};
use crate::write::{self, Object};
use crate::{Error, Saved};
use tileproof_core::markup::{Annotation, INKS, Markup, Shape};
use tileproof_core::{Board, Cell, Painting, Tiling};

pub(crate) fn expand(
    attributes: &Attributes,
    board: &Board,
    object: &mut Object,
) -> Result<(), Error> {
    for &key in KEYS {
        let json = attributes.read(key, |text| match (key, text.trim()) {
            ("title" | "statement", text) => Ok(write::text(text)),
            // Parsing it alone keeps it from closing its own key and opening another.
            (_, text) if text.starts_with('[') => Node::parse(text).map(|_| text.into()),
            ("names", text) => {
                let text = text.replace(", and ", ",").replace(" and ", ",");
                Ok(write::list(text.split(',').map(|name| write::text(name.trim()))))
            }
            ("marks", text) => all_marks(text, board),
            ("view", text) => Ok(write::cells(board.tiling(), &cells_or_margin(text, board)?)),
            (_, text) => match text.to_ascii_lowercase().as_str() {
                // In HTML an attribute with no value is a flag that is on.
                "" | "true" => Ok("true".into()),
                "false" => Ok("false".into()),
                _ => Err(expected("true or false", text)),
            },
        })?;
        json.into_iter().for_each(|json| object.put(key, json));
    }
    Ok(())
}

/// The attributes `colours` and `moves`.
pub(crate) fn expand_play<G: Saved>(
    attributes: &Attributes,
    board: &Board,
    object: &mut Object,
) -> Result<(), Error> {
    if let Some(painting) = attributes.read("colours", |text| painting(text, board))? {
        if !G::OVERLAYS.iter().any(|(name, _)| *name == "mine") {
            return Err(Error::new(
                "colours: a game for two shows no painting; use game=\"board\"",
            ));
        }
        object.put("mine", write_painting(&painting, board.tiling()));
        object.put("overlay", write::text("mine"));
    }
    let moves = attributes.read("moves", |text| moves(text, board, G::short_move))?;
    moves.into_iter().for_each(|moves| object.put("moves", moves));
    Ok(())
}

/// The items of a list, which end at a semicolon or a line break.
fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([';', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

/// Moves as JSON, from that or from the cells of each: "a1 b1; c1 c2".
fn moves(
    text: &str,
    board: &Board,
    write_move: fn(&[Cell], Tiling) -> String,
) -> Result<String, Error> {
    if text.trim_start().starts_with('[') {
        return Node::parse(text).map(|_| text.into());
    }
    let mut moves = Vec::new();
    for item in items(text) {
        moves.push(match item {
            "pass" => "null".into(),
            _ => write_move(&cells(item, board)?, board.tiling()),
        });
    }
    Ok(write::list(moves))
}

/// A block of digits that repeats, such as "01/10". One too large to repeat is painted once.
fn painting(text: &str, board: &Board) -> Result<Painting, Error> {
    let picture = Picture::read(text, board.tiling())?;
    picture.allow_only("digits from 0 to 5 and dots", |mark| matches!(mark, '0'..='5' | '.'))?;
    let ([w, h], kinds) = (picture.size, i32::from(board.tiling().prototiles()));
    let layers = if board.tiling().is_cube() { picture.layers() } else { 0 };
    if picture.marks.is_empty()
        || picture.marks.len() as i64
            != i64::from(w) * i64::from(h * kinds) * i64::from(layers.max(1))
    {
        return Err(expected("whole rows of one length, as in \"01/10\"", text));
    }
    let can_repeat = w.max(h).max(layers) <= Painting::LONGEST_REPEAT.into();
    let mut painting = Painting::default()
        .repeating_in_layers(can_repeat.then_some([w as u8, h as u8]), layers as u8);
    for (cell, mark) in picture.marks {
        painting.paint(cell, mark.to_digit(10).map(|digit| digit as u8));
    }
    Ok(painting)
}

fn all_marks(text: &str, board: &Board) -> Result<String, Error> {
    let mut all = Vec::new();
    // One beyond the limit is enough for the reader of the list to refuse it.
    for item in items(text).take(Markup::MOST_MARKS + 1) {
        let mut mark = mark(item, board)?;
        let cells = std::mem::take(&mut mark.cells);
        // The same text may go in several cells.
        let size = if mark.shape == Shape::Text { 1 } else { cells.len() };
        for cells in cells.chunks(size).take(Markup::MOST_MARKS + 1 - all.len()) {
            mark.cells = cells.into();
            all.push(marks::write(&mark, board.tiling()));
        }
    }
    Ok(write::list(all))
}

/// `[COLOUR] [dashed] KIND [TEXT at] CELLS`.
fn mark(item: &str, board: &Board) -> Result<Annotation, Error> {
    let (mut mark, mut rest) = (Annotation::new(Shape::Text, Vec::new(), 0), item);
    mark.shape = loop {
        let word;
        (word, rest) = rest.trim_start().split_once(char::is_whitespace).unwrap_or((rest, ""));
        let is_word = |name: &&str| name.eq_ignore_ascii_case(word.trim());
        if let Some(shape) = Shape::NAMES.iter().position(is_word) {
            break Shape::ALL[shape];
        } else if let Some(ink) = INKS.iter().position(is_word) {
            mark.ink = ink as u8;
        } else if is_word(&"dashed") {
            mark.is_dashed = true;
        } else {
            return Err(unknown_word(
                "word",
                word,
                &[&Shape::NAMES[..], &INKS, &["dashed"]].concat(),
            ));
        }
    };
    let bare = rest.trim_start().strip_prefix("at ").unwrap_or(rest);
    let (text, cells) = rest.rsplit_once(" at ").unwrap_or(("", bare));
    let text = text.trim();
    let unquoted = ['"', '\''].into_iter().find_map(|q| text.strip_prefix(q)?.strip_suffix(q));
    mark.text = unquoted.unwrap_or(text).into();
    if unquoted.is_none() && runs_on(rest, board) {
        return Err(expected("a semicolon between two marks, or else quotes round the text", item));
    }
    let is_slanted = |word| {
        let block = cells_or_margin(word, board).unwrap_or_default();
        let ends = block.first().zip(block.last());
        ends.is_some_and(|(from, to)| from.x != to.x && from.y != to.y)
    };
    if mark.shape.is_line()
        && cells.split_whitespace().filter(|word| word.contains(':')).any(is_slanted)
    {
        return Err(expected(
            "a line's cells one by one, as in \"arrow a1 c3\", and no block",
            item,
        ));
    }
    if mark.shape != Shape::Text || !mark.text.is_empty() {
        mark.cells = cells_or_margin(cells, board)?;
    }
    match mark.cells.is_empty() {
        true => Err(expected("a mark such as \"text P at c3\" or \"red arrow a1 a2\"", item)),
        false => Ok(mark),
    }
}

/// Whether a cell is followed by the first word of another mark.
fn runs_on(text: &str, board: &Board) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.windows(2).any(|two| {
        let mut openers = Shape::NAMES.iter().chain(&INKS).chain(&["dashed"]);
        openers.any(|name| name.eq_ignore_ascii_case(two[1]))
            && cells_or_margin(two[0].trim_end_matches(','), board)
                .is_ok_and(|cells| !cells.is_empty())
    })
}
