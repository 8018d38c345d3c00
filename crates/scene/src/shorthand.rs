//! Short attributes that a person can write from memory: `board="8x8" holes="a1 h8"`.

use crate::Error;
use crate::error::{excerpt, unknown_word};
use crate::picture::Picture;
use crate::read::Node;
use crate::write;
use tileproof_core::{Board, Cell, Outline, Tiling, Wrap};

const SHARED: &[&str] = &["game", "tiling", "board", "holes", "wrap"];
/// Shapes other than rectangles are listed cell by cell, at once.
const LONGEST_SIDE: i32 = 100;

/// The attributes that describe a scene.
pub struct Attributes<'a>(&'a [(&'a str, &'a str)]);

impl<'a> Attributes<'a> {
    pub(crate) fn new(
        all: &'a [(&'a str, &'a str)],
        game: &str,
        own: &[&str],
    ) -> Result<Self, Error> {
        match all.iter().find(|(name, _)| !SHARED.contains(name) && !own.contains(name)) {
            Some((name, _)) => {
                Err(unknown_word(&format!("{game} attribute"), name, &[SHARED, own].concat()))
            }
            None => Ok(Self(all)),
        }
    }

    pub(crate) fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let found = self.0.iter().find(|(known, _)| *known == name);
        found.map(|(_, text)| read(text).map_err(|error| error.within(name))).transpose()
    }

    pub(crate) fn board(
        &self,
        own: impl Fn(&str, Option<Tiling>) -> Option<Result<Board, Error>>,
    ) -> Result<Board, Error> {
        let tilings = Tiling::all().map(|tiling| (tiling.name(), tiling));
        let tiling =
            self.read("tiling", |text| Node::parse(&write::text(text))?.choice("tiling", tilings))?;
        let usual = tiling.unwrap_or(Tiling::SQUARE);
        let read = |text: &str| own(text, tiling).unwrap_or_else(|| board(text, usual));
        let mut board = self.read("board", read)?.unwrap_or(Board::plane(usual));
        let wraps = Wrap::ALL.iter().map(|&wrap| (wrap.name(), wrap));
        let wrap =
            self.read("wrap", |text| Node::parse(&write::text(text))?.choice("wrap", wraps))?;
        for hole in self.read("holes", |text| cells(text, &board))?.unwrap_or_default() {
            board.remove(hole);
        }
        board.wrapped(wrap).map_err(|error| Error::new(error).within("wrap"))
    }
}

pub(crate) fn expected(wanted: &str, found: &str) -> Error {
    Error::new(format_args!("expected {wanted}, but found \"{}\"", excerpt(found.trim())))
}

pub(crate) fn numbers(text: &str, separator: char) -> Option<Vec<i32>> {
    text.split(separator).map(|number| number.trim().parse().ok()).collect()
}

/// The board of some cells of a picture.
pub(crate) fn drawn_board(
    cells: Vec<Cell>,
    [w, h]: [i32; 2],
    tiling: Tiling,
) -> Result<Board, Error> {
    Board::rectangle(tiling, w, h).and_then(|frame| frame.with_cells(cells)).map_err(Error::new)
}

fn board(text: &str, tiling: Tiling) -> Result<Board, Error> {
    if text.contains('#') {
        let picture = Picture::read(text, tiling)?;
        return drawn_board(picture.cells()?, picture.size, tiling);
    }
    let text = text.trim().to_ascii_lowercase().replace('×', "x");
    let (form, size) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
    let side = |n: i32| match n {
        1..=LONGEST_SIDE => Ok(n as u16),
        _ => Err(expected(&format!("a side from 1 to {LONGEST_SIDE}"), size)),
    };
    let board = match (form.trim(), numbers(size, 'x').as_deref()) {
        ("plane", None) if size.is_empty() => Ok(Board::plane(tiling)),
        ("", Some(&[w, h])) => Board::rectangle(tiling, w, h),
        ("triangle", Some(&[n])) => Outline::Triangle(side(n)?).board(tiling),
        ("hexagon", Some(&[n])) => Outline::Hexagon(side(n)?).board(tiling),
        ("diamond", Some(&[n])) => Outline::Diamond(side(n)?).board(tiling),
        _ => {
            return Err(expected(
                "a size such as 8x8, a shape such as \"hexagon 4\", \"plane\" or a picture of # and .",
                &text,
            ));
        }
    };
    board.map_err(Error::new)
}

/// Cells of a board, each a chess name or coordinates: "a1 h8", "0,0 7,7".
pub(crate) fn cells(text: &str, board: &Board) -> Result<Vec<Cell>, Error> {
    let has_names = text.contains(|c: char| c.is_ascii_alphabetic());
    let text = text.replace(", ", ",");
    let words = text.split(|c: char| c.is_whitespace() || c == ';' || (has_names && c == ','));
    let cell = |word: &str| {
        let cell =
            if has_names { chess_cell(word, board)? } else { coordinates(word, board.tiling())? };
        board
            .contains(cell)
            .then_some(cell)
            .ok_or_else(|| Error::new(format_args!("{} is not on the board", excerpt(word))))
    };
    words.filter(|word| !word.is_empty()).map(cell).collect()
}

fn coordinates(word: &str, tiling: Tiling) -> Result<Cell, Error> {
    match (numbers(word, ',').as_deref(), tiling.prototiles()) {
        (Some(&[x, y]), 1) => Ok(Cell::new(x, y, 0)),
        (Some(&[x, y, t @ 0..=255]), 2..) => Ok(Cell::new(x, y, t as u8)),
        (_, 1) => Err(expected("cells such as \"a1 h8\" or \"0,0 7,7\"", word)),
        _ => Err(expected("cells of this tiling such as \"0,0,0 2,1,1\"", word)),
    }
}

/// `a1` is the bottom left. On the plane it is the origin, and ranks still go up the page.
fn chess_cell(word: &str, board: &Board) -> Result<Cell, Error> {
    let [[left, _], [_, bottom]] = board.bounds().unwrap_or_default();
    let file = word
        .bytes()
        .next()
        .filter(|file| file.is_ascii_alphabetic() && board.tiling().prototiles() == 1);
    let named = file.zip(word.get(1..).and_then(|rank| rank.parse::<u16>().ok()));
    let Some((file, rank)) = named else { return coordinates(word, board.tiling()) };
    Ok(Cell::new(
        left + i32::from(file.to_ascii_lowercase() - b'a'),
        bottom + 1 - i32::from(rank),
        0,
    ))
}
