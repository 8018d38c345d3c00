//! The keys that describe a board, and the reader's painting of it.

use crate::Error;
use crate::read::{Fields, Node};
use crate::write::{self, Object};
use tileproof_core::Stack;
use tileproof_core::{Board, Cell, Painting, Tiling, Wrap};

pub(crate) const KEYS: &[&str] = &["tiling", "size", "cells", "holes", "wrap"];
pub(crate) const MOST_CELLS: usize = 4_000_000;

pub(crate) fn read_board(fields: &Fields) -> Result<Board, Error> {
    let tilings = Tiling::all_with_cubes().map(|tiling| (tiling.name(), tiling));
    let tiling = fields.optional("tiling", |node| node.choice("tiling", tilings))?;
    let tiling = tiling.unwrap_or(Tiling::SQUARE);
    let rectangle = fields.optional("size", |node| {
        if tiling.is_cube() {
            let size = node.triple("[width, height, layers]", 1, Stack::LONGEST)?;
            return Board::cuboid(size).map_err(Error::new);
        }
        let [w, h] = node.pair("[width, height]", 1, Cell::LIMIT)?;
        Board::rectangle(tiling, w, h).map_err(Error::new)
    })?;
    let mut board = rectangle.unwrap_or(Board::plane(tiling));
    let wraps = Wrap::ALL.iter().map(|&wrap| (wrap.name(), wrap));
    let wrap = fields.optional("wrap", |node| node.choice("wrap", wraps))?;
    board = board.wrapped(wrap).map_err(|e| {
        Error::new(format_args!("{e}, so it needs \"size\" and the square tiling")).within("wrap")
    })?;
    if let Some(cells) =
        fields.optional("cells", |node| node.list(MOST_CELLS, |c| c.cell(tiling)))?
    {
        board = board.with_cells(cells).map_err(|error| Error::new(error).within("cells"))?;
    }
    if tiling.is_cube() && board.tile_count().is_none() {
        return Err(Error::new("a board of cubes needs a size or cells"));
    }
    take_out_holes(&mut board, fields).map(|()| board)
}

pub(crate) fn take_out_holes(board: &mut Board, fields: &Fields) -> Result<(), Error> {
    let tiling = board.tiling();
    let holes = fields.optional("holes", |node| {
        node.list(MOST_CELLS, |hole| {
            let cell = hole.cell(tiling)?;
            board.check(cell).map_err(Error::new)?;
            // A hole that takes nothing out is most likely a slip, such as counting from 1.
            let stray = || Error::new(format_args!("{} is not on the board", tiling.show(cell)));
            board.contains(cell).then_some(cell).ok_or_else(stray)
        })
    })?;
    for hole in holes.unwrap_or_default() {
        board.remove(hole);
    }
    Ok(())
}

pub(crate) fn write_board(board: &Board, object: &mut Object) {
    let tiling = board.tiling();
    if tiling != Tiling::SQUARE {
        object.put("tiling", write::text(tiling.name()));
    }
    if let Some(size) = board.size() {
        let layers = tiling.stack().map(|stack| stack.frame().size[2]);
        object.put("size", write::list(size.into_iter().chain(layers)));
    }
    if let Some(wrap) = board.wrap() {
        object.put("wrap", write::text(wrap.name()));
    }
    if let Some(listed) = board.listed() {
        object.put("cells", write::cells(tiling, &listed.sorted()));
    }
    if !board.holes().is_empty() {
        object.put("holes", write::cells(tiling, &board.holes().sorted()));
    }
}

pub(crate) fn read_painting(node: Node, tiling: Tiling) -> Result<Painting, Error> {
    let fields = node.fields()?;
    fields.allow_only(&["repeat", "colours"])?;
    let longest = Painting::LONGEST_REPEAT.into();
    let repeat = fields.optional("repeat", |node| match tiling.is_cube() {
        true => node.triple("[width, height, layers]", 1, longest),
        false => node.pair("[width, height]", 1, longest).map(|[w, h]| [w, h, 0]),
    })?;
    let [w, h, layers] = repeat.unwrap_or_default().map(|side| side as u8);
    let mut painting = Painting::default().repeating_in_layers(repeat.map(|_| [w, h]), layers);
    fields.optional("colours", |node| {
        node.each(MOST_CELLS, &mut |entry| {
            let [cell, colour] = entry.tuple("[cell, colour]")?;
            let (cell, colour) =
                (cell.cell(tiling)?, colour.integer(0, i32::from(Painting::COLOURS) - 1)? as u8);
            if painting.colour(cell).is_some_and(|before| before != colour) {
                return Err(Error::new(format_args!(
                    "{} already has another colour",
                    tiling.show(cell)
                )));
            }
            painting.paint(cell, Some(colour));
            Ok(())
        })
    })?;
    Ok(painting)
}

pub(crate) fn write_painting(painting: &Painting, tiling: Tiling) -> String {
    let mut object = Object::default();
    if let Some(repeat) = painting.repeat() {
        object.put(
            "repeat",
            write::list(repeat.into_iter().chain(tiling.is_cube().then_some(painting.layers()))),
        );
    }
    let entry = |(cell, colour)| format!("[{},{colour}]", write::cell(tiling, cell));
    object.put("colours", write::list(painting.tiles().map(entry)));
    object.packed()
}
