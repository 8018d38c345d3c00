//! The short attributes of Pegs: `board="english" goal="centre"`, `start="4x4"`, `start="army 4"`.

use super::position::Position;
use super::{blocks, write_goal};
use crate::Error;
use crate::error::unknown_word;
use crate::picture::Picture;
use crate::shorthand::{self, Attributes};
use crate::write::Object;
use tileproof_core::pegs::{Goal, Pegs, Preset};
use tileproof_core::{Board, Cell, Game, Tiling};

const BOARDS: [(&str, Preset); 4] = [
    ("english", Preset::English),
    ("french", Preset::French),
    ("wiegleb", Preset::Wiegleb),
    ("triangle", Preset::Triangle),
];

/// A whole position as a picture, or a bare word. A name sets the tiling.
pub(super) fn own_board(text: &str, tiling: Option<Tiling>) -> Option<Result<Board, Error>> {
    let usual = tiling.unwrap_or(Tiling::SQUARE);
    if let Some(position) = Position::read(text, usual) {
        let drawn = position.and_then(|position| position.board());
        return Some(drawn.and_then(|(cells, size)| shorthand::drawn_board(cells, size, usual)));
    }
    let word = text.trim().to_ascii_lowercase();
    if word == "plane" || !word.bytes().all(|b| b.is_ascii_alphabetic()) {
        return None;
    }
    let Some((_, preset)) = BOARDS.iter().find(|entry| entry.0 == word) else {
        let names = [&BOARDS.map(|entry| entry.0)[..], &["plane"]].concat();
        return Some(Err(unknown_word("board", &word, &names)));
    };
    let board = Board::clone(preset.position().ok()?.board());
    Some(match tiling.is_none_or(|tiling| tiling == board.tiling()) {
        true => Ok(board),
        false => {
            Err(Error::new(format_args!("\"{word}\" is on the {} tiling", board.tiling().name())))
        }
    })
}

pub(super) fn expand(
    attributes: &Attributes,
    board: &Board,
    object: &mut Object,
) -> Result<(), Error> {
    let tiling = board.tiling();
    Pegs::new(board.clone(), Vec::new(), Goal::One).map_err(Error::new)?;
    let drawn =
        attributes.read("board", |text| Position::read(text, tiling).transpose())?.flatten();
    let mut drawn = drawn.map(|position| position.pegs()).filter(|pegs| !pegs.is_empty());
    // The attribute `holes` takes a cell away with its peg.
    drawn.iter_mut().for_each(|pegs| pegs.retain(|&peg| board.contains(peg)));
    let start = attributes.read("start", |text| match drawn {
        Some(_) => Err(Error::new("the picture in board already has the pegs, so leave this out")),
        None => start(text, board),
    })?;
    let start = start.or(drawn.map(|pegs| (pegs, Goal::One)));
    let mut empty = attributes.read("empty", |text| cells(text, board))?;
    let is_set_out = attributes.has("start") || attributes.has("empty") || start.is_some();
    if !is_set_out && board.tile_count().is_some() {
        let is_triangle = Preset::Triangle.position().is_ok_and(|usual| **usual.board() == *board);
        empty = Some(if is_triangle { vec![Cell::default()] } else { board.tiles_near(None, 1) });
    }
    let mut goal = attributes.read("goal", |text| goal(text, board))?;
    if let Some((pegs, usual_goal)) = start {
        object.put("start", blocks::write(tiling, &pegs));
        goal = goal.or(Some(usual_goal));
    }
    empty.iter().for_each(|empty| object.put("empty", blocks::write(tiling, empty)));
    goal.iter().for_each(|goal| object.put("goal", write_goal(goal, tiling, blocks::write)));
    attributes.read("line", row)?.into_iter().for_each(|row| object.put("line", row));
    Ok(())
}

fn row(text: &str) -> Result<i32, Error> {
    match shorthand::numbers(text, ',').as_deref() {
        Some(&[row]) => Ok(row),
        _ => Err(shorthand::expected("the number of a row", text)),
    }
}

/// The pegs, and the goal that goes with them unless another is given.
fn start(text: &str, board: &Board) -> Result<(Vec<Cell>, Goal), Error> {
    let lowercase = text.trim().to_ascii_lowercase();
    let Some(row) = lowercase.strip_prefix("army") else {
        return Ok((pegs(text, board)?, Goal::One));
    };
    let wrong = || shorthand::expected("\"army 1\" to \"army 5\"", text);
    let army = shorthand::numbers(row, ',').and_then(|row| match row[..] {
        [row @ 1..=5] => Preset::Army(row as u8).position().ok(),
        _ => None,
    });
    army.map(|army| (army.pegs().sorted(), army.goal().clone())).ok_or_else(wrong)
}

fn goal(text: &str, board: &Board) -> Result<Goal, Error> {
    let lowercase = text.trim().to_ascii_lowercase();
    match lowercase.strip_prefix("reach") {
        None if lowercase == "one" => Ok(Goal::One),
        None => pegs(text, board).map(Goal::Exactly),
        Some(target) => match cells(target, board)?[..] {
            [target] => Ok(Goal::Reach(target)),
            _ => Err(shorthand::expected("one cell to reach, as in \"reach 0,0\"", text)),
        },
    }
}

/// A picture of pegs and holes, or any other [`cells`].
fn pegs(text: &str, board: &Board) -> Result<Vec<Cell>, Error> {
    let Some(position) = Position::read(text, board.tiling()).transpose()? else {
        return cells(text, board);
    };
    // A hole off the board shows that the picture is out of place.
    match from_top_left(position.marked(), board).into_iter().find(|&cell| !board.contains(cell)) {
        Some(stray) => {
            Err(Error::new(format_args!("{} is not on the board", board.tiling().show(stray))))
        }
        None => Ok(from_top_left(position.pegs(), board)),
    }
}

fn from_top_left(cells: Vec<Cell>, board: &Board) -> Vec<Cell> {
    let [[left, top], _] = board.bounds().unwrap_or_default();
    cells.into_iter().map(|cell| cell.shifted(left, top)).collect()
}

/// "centre", a block such as "4x4" in the middle of the board, a picture that starts at its top
/// left, or the cells one by one. On the plane all of them start from the origin.
fn cells(text: &str, board: &Board) -> Result<Vec<Cell>, Error> {
    if text.contains('#') {
        return Ok(from_top_left(Picture::read(text, board.tiling())?.cells()?, board));
    }
    let (text, bounds) = (text.trim().to_ascii_lowercase().replace('×', "x"), board.bounds());
    match shorthand::numbers(&text, 'x').as_deref() {
        _ if text == "centre" || text == "center" => Ok(board.tiles_near(None, 1)),
        Some(&[w @ 1..=Cell::LIMIT, h @ 1..=Cell::LIMIT]) => {
            let corner = bounds.map_or_else(Cell::default, |[low, high]| {
                Cell::new(low[0].midpoint(high[0] + 1 - w), low[1].midpoint(high[1] + 1 - h), 0)
            });
            let mut block = Vec::new();
            blocks::add(&mut block, corner, [w, h]).map(|()| block)
        }
        Some(_) => Err(shorthand::expected("a block such as 4x4, a picture, or cells", &text)),
        None => shorthand::cells(&text, board),
    }
}
