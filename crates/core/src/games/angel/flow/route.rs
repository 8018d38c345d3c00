//! A route as its corners. A block far from the angel sends each unit thousands of squares, nearly
//! all in straight lines, so a line is handled at once.

use crate::Cell;
use crate::games::angel::lattice::Heading::{self, East, North, South, West};
use crate::games::angel::sheet::{Rows, Sheet, tile_of};
use alloc::{vec, vec::Vec};

/// The way that a search took to a square.
pub(crate) struct Route {
    pub(crate) end: Cell,
    /// For each heading, the squares that were entered on it.
    pub(crate) came: Sheet<[Rows; 4]>,
}

impl Route {
    /// From the start to the end. Two that follow one another share a side, or else share a tile
    /// and a row or a column.
    pub(crate) fn corners(&self) -> Vec<Cell> {
        let (mut corners, mut square) = (vec![self.end], self.end);
        while let Some(came) = self.came.get(tile_of(square))
            && let Some(way) = came.iter().position(|rows| rows.has(square))
        {
            let heading = Heading::ALL[way];
            let Cell { x: dx, y: dy, .. } = heading.step(Cell::default());
            let steps = straight_steps(&came[way], square, heading).max(1) as i32;
            square = square.shifted(-dx * steps, -dy * steps);
            corners.push(square);
        }
        corners.reverse();
        corners
    }

    pub(crate) fn for_each_square(&self, mut visit: impl FnMut(Cell)) {
        for line in self.corners().windows(2) {
            let (mut square, heading) = (line[0], Heading::between(line[0], line[1]));
            while square != line[1] {
                visit(square);
                square = heading.step(square);
            }
        }
        visit(self.end);
    }
}

/// How many steps on one heading led up to a square, counting only those within its tile.
fn straight_steps(entered: &Rows, square: Cell, heading: Heading) -> u32 {
    let (column, row) = (square.x as u32 % 64, square.y as usize % 64);
    let is_entered = |word: &&u64| *word >> column & 1 == 1;
    match heading {
        East => (entered[row] << (63 - column)).leading_ones().min(column),
        West => (entered[row] >> column).trailing_ones().min(63 - column),
        North => entered[row..63].iter().take_while(is_entered).count() as u32,
        South => entered[..=row][1..].iter().rev().take_while(is_entered).count() as u32,
    }
}
