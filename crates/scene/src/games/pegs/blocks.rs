//! A list of cells in which `{"corner": cell, "size": [w, h]}` stands for a whole rectangle.

use crate::Error;
use crate::read::Node;
use crate::write;
use tileproof_core::pegs::{Pegs, PegsError};
use tileproof_core::{Cell, Tiling};

/// A smaller rectangle is no shorter than its cells.
const FEWEST_CELLS: i32 = 8;

pub(super) fn read(node: Node, tiling: Tiling) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    node.each(Pegs::MOST_PEGS, &mut |item| {
        if !item.is_object() {
            return add(&mut cells, item.cell(tiling)?, [1, 1]);
        }
        let fields = item.fields()?;
        fields.allow_only(&["corner", "size"])?;
        let corner = fields.optional("corner", |node| node.cell(tiling))?.unwrap_or_default();
        let size = fields.required("size", |node| node.pair("[width, height]", 1, Cell::LIMIT))?;
        add(&mut cells, corner, size)
    })?;
    Ok(cells)
}

/// Adds a rectangle's cells, unless that makes too many. Its sides are positive.
pub(super) fn add(cells: &mut Vec<Cell>, corner: Cell, [w, h]: [i32; 2]) -> Result<(), Error> {
    if cells.len() as i64 + i64::from(w) * i64::from(h) > Pegs::MOST_PEGS as i64 {
        return Err(Error::new(PegsError::TooManyPegs));
    }
    (0..w * h).for_each(|index| cells.push(corner.shifted(index % w, index / w)));
    Ok(())
}

/// Joins cells that follow one another along a row, and then like rows that follow one another.
pub(super) fn write(tiling: Tiling, cells: &[Cell]) -> String {
    let mut rectangles: Vec<(Cell, [i32; 2])> = Vec::new();
    for run in cells.chunk_by(|a, b| a.shifted(1, 0) == *b) {
        let width = run.len() as i32;
        match rectangles.last_mut() {
            Some((corner, [w, h])) if *w == width && corner.shifted(0, *h) == run[0] => *h += 1,
            _ => rectangles.push((run[0], [width, 1])),
        }
    }
    let mut items = Vec::new();
    for (corner, [w, h]) in rectangles {
        let cell = |index| write::cell(tiling, corner.shifted(index % w, index / w));
        match w * h {
            count @ ..FEWEST_CELLS => (0..count).for_each(|index| items.push(cell(index))),
            _ => items.push(format!("{{\"corner\":{},\"size\":[{w},{h}]}}", cell(0))),
        }
    }
    write::list(items)
}
