//! The real board cut into pluses of five squares, each of which is a cell of the five-hit game.
//!
//! A block is one hit, so a live cell has a free square. The centres of neighbouring pluses are a
//! knight's move apart, so any two of their squares are at most four king steps apart.

use crate::Cell;
use crate::games::angel::lattice::{Heading, at};

/// The cell whose plus holds a square.
#[doc(hidden)]
pub fn plus_of(square: Cell) -> Cell {
    let [x, y] = [square.x, square.y].map(i64::from);
    let fifth = |sum: i64| (sum + 2).div_euclid(5) as i32;
    at(fifth(2 * x - y), fifth(x + 2 * y))
}

/// The squares of a cell's plus, its centre first.
#[doc(hidden)]
pub fn squares_of_plus(cell: Cell) -> [Cell; 5] {
    let centre = at(cell.x, cell.y).shifted(cell.x, cell.y).shifted(cell.y, -cell.x);
    let [north, east, south, west] = Heading::ALL.map(|heading| heading.step(centre));
    [centre, north, east, south, west]
}
