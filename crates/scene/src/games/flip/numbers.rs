//! A number for each cell: a start or a goal.

use crate::Error;
use crate::picture::Picture;
use crate::read::Node;
use crate::shorthand::{self, expected};
use crate::write::{self, Object};
use tileproof_core::flip::Flip;
use tileproof_core::{Cell, Game};

const LARGEST: i32 = Flip::LARGEST_NUMBER;
/// In a picture.
const LIT: &str = "#*●•";
const DARK: &str = ".·○";

type Entries = Vec<(Cell, i32)>;

pub(super) fn read(node: Node, game: &Flip) -> Result<Vec<i32>, Error> {
    let tiling = game.board().tiling();
    let entry = |item: Node| match item.tuple("[cell, number]") {
        Ok([cell, number]) if cell.is_list() => {
            Ok((cell.cell(tiling)?, number.integer(-LARGEST, LARGEST)?))
        }
        _ => Ok((item.cell(tiling)?, 1)),
    };
    let entries = match node.text() {
        Ok(text) => in_words(&text.to_ascii_lowercase().replace('−', "-"), game)?,
        Err(_) => node.list(Flip::MOST_CELLS, entry)?,
    };
    let (mut numbers, mut is_given) =
        (vec![0; game.cells().len()], vec![false; game.cells().len()]);
    for (cell, number) in entries {
        let fault = |fault| Error::new(format_args!("{} {fault}", tiling.show(cell)));
        let column = game.column(cell).ok_or_else(|| fault("is not on the board"))?;
        if std::mem::replace(&mut is_given[column], true) {
            return Err(fault("is listed twice"));
        }
        numbers[column] = game.rules().reduce(number);
    }
    Ok(numbers)
}

fn number(word: &str) -> Option<i32> {
    word.trim().parse().ok().filter(|number| (-LARGEST..=LARGEST).contains(number))
}

/// "all", "none", "checkerboard", cells such as "a1 c3=2", or the whole board row by row.
fn in_words(text: &str, game: &Flip) -> Result<Entries, Error> {
    let all =
        |number: &dyn Fn(Cell) -> i32| game.cells().iter().map(|&at| (at, number(at))).collect();
    match text.trim() {
        "" | "none" => Ok(Vec::new()),
        "all" => Ok(all(&|_| 1)),
        "checkerboard" | "chessboard" => {
            Ok(shorthand::checkerboard(game.board(), Flip::MOST_CELLS)?
                .into_iter()
                .map(|at| (at, 1))
                .collect())
        }
        words
            if !words
                .contains(|c: char| c.is_ascii_digit() || LIT.contains(c) || DARK.contains(c)) =>
        {
            Err(expected(
                "all, none, checkerboard, cells such as \"a1 c3\", or rows such as \"101/010\"",
                text,
            ))
        }
        words if words.contains(|c: char| c.is_ascii_alphabetic() || c == ',') => {
            let mut entries = Vec::new();
            let words = shorthand::in_single_words(words, game.board())
                .replace(" =", "=")
                .replace("= ", "=");
            for word in words.split(|c: char| c.is_whitespace() || c == ';') {
                // Commas may part named cells, but they join coordinates.
                let is_named = word.contains(|c: char| c.is_ascii_alphabetic());
                for word in word.split(|c| is_named && c == ',') {
                    let (cells, value) = word.split_once('=').unwrap_or((word, "1"));
                    let value =
                        number(value).ok_or_else(|| expected("a whole number after =", word))?;
                    entries.extend(
                        shorthand::cells(cells, game.board())?.into_iter().map(|at| (at, value)),
                    );
                }
            }
            Ok(entries)
        }
        _ => layers(text, game),
    }
}

/// On cubes, the rows of each layer with `|` between them.
fn layers(text: &str, game: &Flip) -> Result<Entries, Error> {
    let Some(frame) = game.board().tiling().frame() else {
        return rows(text, game);
    };
    if text.split('|').count() != frame.size[2] as usize {
        return Err(expected(&format!("{} layers, with | between them", frame.size[2]), text));
    }
    let mut entries = Vec::new();
    for (layer, z) in text.split('|').zip(frame.low[2]..) {
        entries
            .extend(rows(layer, game)?.into_iter().map(|(cell, number)| (cell.raised(z), number)));
    }
    Ok(entries)
}

/// Numbers with spaces between them, or else a picture with a mark for each cell. Only a reading
/// that has the board's own width and height counts, so "10 01" cannot be misread.
fn rows(text: &str, game: &Flip) -> Result<Entries, Error> {
    let (board, [[left, top], [right, bottom]]) =
        (game.board(), game.board().bounds().unwrap_or_default());
    let (size, kinds) =
        ([right - left + 1, bottom - top + 1], i32::from(board.tiling().prototiles()));
    let lines = text.split(['/', '\n', ';']).filter(|line| !line.trim().is_empty());
    let (mut entries, mut is_whole) = (Vec::new(), lines.clone().count() == size[1] as usize);
    for (line, y) in lines.zip(0..) {
        is_whole &= line.split_whitespace().count() as i64 == i64::from(size[0]) * i64::from(kinds);
        for (word, at) in line.split_whitespace().zip(0..) {
            let found = number(word).or((word == ".").then_some(0));
            is_whole &= found.is_some();
            entries.push((Cell::new(at / kinds, y, (at % kinds) as u8), found.unwrap_or(0)));
        }
    }
    if !is_whole {
        let picture = Picture::read(text, board.tiling())?;
        picture.allow_only("digits, # and dots", |c| {
            c.is_ascii_digit() || LIT.contains(c) || DARK.contains(c)
        })?;
        if picture.size != size {
            let [w, h] = size;
            return Err(expected(
                &format!("a mark or a number for every cell of the {w} × {h} board"),
                text,
            ));
        }
        let value =
            |mark: char| mark.to_digit(10).map_or(LIT.contains(mark).into(), |digit| digit as i32);
        entries = picture.marks.into_iter().map(|(cell, mark)| (cell, value(mark))).collect();
    }
    entries.retain(|entry| entry.1 != 0);
    Ok(entries.into_iter().map(|(cell, number)| (cell.shifted(left, top), number)).collect())
}

/// Zeros everywhere are left out.
pub(super) fn write(key: &'static str, game: &Flip, numbers: &[i32], object: &mut Object) {
    let entry = |(&cell, &number): (&Cell, &i32)| {
        let cell = write::cell(game.board().tiling(), cell);
        (number != 0).then(|| if number == 1 { cell } else { format!("[{cell},{number}]") })
    };
    if numbers.iter().all(|&number| number == 1) {
        object.put(key, write::text("all"));
    } else if numbers.iter().any(|&number| number != 0) {
        object.put(key, write::list(game.cells().iter().zip(numbers).filter_map(entry)));
    }
}
