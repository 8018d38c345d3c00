//! The short attributes of Pegs: `board="english" goal="centre"`, `start="4x4"`, `start="army 4"`.

use super::{blocks, write_goal};
use crate::Error;
use crate::shorthand::{self, Attributes};
use crate::write::Object;
use std::rc::Rc;
use tileproof_core::pegs::{Goal, Pegs, Preset};
use tileproof_core::{Board, Cell, Game};

const BOARDS: [(&str, Preset); 4] = [
    ("english", Preset::English),
    ("french", Preset::French),
    ("wiegleb", Preset::Wiegleb),
    ("triangle", Preset::Triangle),
];

pub(super) fn named_boards() -> Vec<(&'static str, Rc<Board>)> {
    let board =
        |&(name, preset): &(_, Preset)| Some((name, preset.position().ok()?.board().clone()));
    BOARDS.iter().filter_map(board).collect()
}

pub(super) fn expand(
    attributes: &Attributes,
    board: &Board,
    object: &mut Object,
) -> Result<(), Error> {
    let tiling = board.tiling();
    Pegs::new(board.clone(), Vec::new(), Goal::One).map_err(Error::new)?;
    let start = attributes.read("start", |text| start(text, board))?;
    let mut empty = attributes.read("empty", |text| cells(text, board))?;
    if start.is_none() && empty.is_none() && board.tile_count().is_some() {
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
        return Ok((cells(text, board)?, Goal::One));
    };
    let wrong = || shorthand::expected("\"army 1\" to \"army 5\"", text);
    let army = shorthand::numbers(row, ',').and_then(|row| match row[..] {
        [row @ 1..=5] => Preset::Army(row as u8).position().ok(),
        _ => None,
    });
    army.map(|army| (army.pegs().sorted(), army.goal().clone())).ok_or_else(wrong)
}

fn goal(text: &str, board: &Board) -> Result<Goal, Error> {
    let text = text.trim().to_ascii_lowercase();
    match text.strip_prefix("reach") {
        None if text == "one" => Ok(Goal::One),
        None => cells(&text, board).map(Goal::Exactly),
        Some(target) => match cells(target, board)?[..] {
            [target] => Ok(Goal::Reach(target)),
            _ => Err(shorthand::expected("one cell to reach, as in \"reach 0,0\"", &text)),
        },
    }
}

/// "centre", a block such as "4x4" in the middle of the board, a picture that starts at its top
/// left, or the cells one by one. On the plane all of them start from the origin.
fn cells(text: &str, board: &Board) -> Result<Vec<Cell>, Error> {
    let (text, bounds) = (text.trim().to_ascii_lowercase().replace('×', "x"), board.bounds());
    if text.contains('#') {
        let [[left, top], _] = bounds.unwrap_or_default();
        let marked = shorthand::picture(&text, board.tiling())?.0;
        return Ok(marked.into_iter().map(|cell| cell.shifted(left, top)).collect());
    }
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
