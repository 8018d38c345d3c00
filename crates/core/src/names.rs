//! Cells by name, as on a chessboard: a1 is at the bottom left. Text may use a name, since a board
//! that has names shows them along its edges.

use crate::{Board, Cell, Tiling};
use alloc::{format, string::String, string::ToString};

/// There are no more letters, and no room on a page for more rows.
const LARGEST: [i32; 2] = [26, 40];

impl Tiling {
    /// A cell as a short attribute writes it: "2,5", or "2,5,1" on a tiling with several kinds of tile.
    #[doc(hidden)]
    pub fn brief(self, Cell { x, y, t }: Cell) -> String {
        if self.prototiles() == 1 { format!("{x},{y}") } else { format!("{x},{y},{t}") }
    }
}

#[doc(hidden)]
impl Board {
    /// Its [bounds](Self::bounds), if it is a small board of squares.
    pub fn named_bounds(&self) -> Option<[[i32; 2]; 2]> {
        let is_small = |[low, high]: &[[i32; 2]; 2]| {
            (0..2).all(|axis| high[axis].abs_diff(low[axis]) < LARGEST[axis] as u32)
        };
        // First, since the bounds of a large drawn board take long to find.
        self.tile_count().filter(|&count| count <= (LARGEST[0] * LARGEST[1]) as u64)?;
        self.bounds().filter(|bounds| self.tiling() == Tiling::SQUARE && is_small(bounds))
    }

    /// Such as "c".
    pub fn name_column(&self, x: i32) -> Option<String> {
        let [[left, _], [right, _]] = self.named_bounds()?;
        (left..=right).contains(&x).then(|| char::from(b'a' + (x - left) as u8).into())
    }

    /// Such as "3".
    pub fn name_row(&self, y: i32) -> Option<String> {
        let [[_, top], [_, bottom]] = self.named_bounds()?;
        (top..=bottom).contains(&y).then(|| (bottom + 1 - y).to_string())
    }

    /// Such as "c3".
    pub fn name(&self, cell: Cell) -> Option<String> {
        Some(format!("{}{}", self.name_column(cell.x)?, self.name_row(cell.y)?))
    }

    /// Such as "a1, a2 and b1", or the first twelve and how many more.
    pub fn name_cells(&self, cells: &[Cell]) -> String {
        let named = cells.iter().take(12).map(|&cell| self.spoken(cell));
        let more = cells.len().saturating_sub(12);
        crate::words::list(named.chain((more > 0).then(|| format!("{more} more"))))
    }

    /// For a screen reader, which must hear a cell by one name throughout: "c3", or else "[2, 5]".
    pub fn spoken(&self, cell: Cell) -> String {
        self.name(cell).unwrap_or_else(|| self.tiling().show(cell).to_string())
    }
}
