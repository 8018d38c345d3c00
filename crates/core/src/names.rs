//! Cells by name, as on a chessboard: a1 is at the bottom left. Text may use a name, since a board
//! that has names shows them along its edges.

use crate::{Board, Cell, Tiling};
use alloc::vec::Vec;
use alloc::{format, string::String, string::ToString};

/// There are no more letters, and no room on a page for more rows.
const LARGEST: [i32; 2] = [26, 40];

impl Tiling {
    /// A cell as a short attribute writes it: "2,5", or "2,5,1" on cubes or with several kinds of tile.
    #[doc(hidden)]
    pub fn brief(self, cell @ Cell { x, y, .. }: Cell) -> String {
        if self.has_third_number() { format!("{x},{y},{}", cell.z()) } else { format!("{x},{y}") }
    }
}

#[doc(hidden)]
impl Board {
    /// Its [bounds](Self::bounds), if it is a small board of squares, or those of a small box of cubes.
    pub fn named_bounds(&self) -> Option<[[i32; 2]; 2]> {
        let is_small = |[low, high]: &[[i32; 2]; 2]| {
            (0..2).all(|axis| high[axis].abs_diff(low[axis]) < LARGEST[axis] as u32)
        };
        if let Some(frame) = self.tiling().frame() {
            return Some([frame.low, frame.high()].map(|[x, y, _]| [x, y])).filter(is_small);
        }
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

    /// Such as "layer 2", on cubes. The lowest is layer 1.
    pub fn name_layer(&self, cell: Cell) -> Option<String> {
        let frame = self.tiling().frame()?;
        let number = cell.z() - frame.low[2] + 1;
        (1..=frame.size[2]).contains(&number).then(|| format!("layer {number}"))
    }

    /// Such as "c3", whatever its layer.
    fn name_place(&self, cell: Cell) -> Option<String> {
        Some(format!("{}{}", self.name_column(cell.x)?, self.name_row(cell.y)?))
    }

    /// Such as "c3", or "c3 in layer 2".
    pub fn name(&self, cell: Cell) -> Option<String> {
        match self.tiling().is_cube() {
            true => Some(format!("{} in {}", self.name_place(cell)?, self.name_layer(cell)?)),
            false => self.name_place(cell),
        }
    }

    /// Such as "a1, a2 and b1", or "a1 and a2 in layer 1, and b1 in layer 2", if all have names.
    pub(crate) fn name_all(&self, cells: &[Cell]) -> Option<String> {
        let places = |cells: &[Cell]| {
            let names = cells.iter().map(|&cell| self.name_place(cell));
            names.collect::<Option<Vec<_>>>().map(crate::words::list)
        };
        if !self.tiling().is_cube() {
            return places(cells);
        }
        let mut cells = cells.to_vec();
        crate::order::sort_by_rank(&mut cells, |cell| (cell.z() + 128) as u64);
        let layer =
            |cells: &[Cell]| Some(format!("{} in {}", places(cells)?, self.name_layer(cells[0])?));
        Some(
            cells
                .chunk_by(|a, b| a.t == b.t)
                .map(layer)
                .collect::<Option<Vec<_>>>()?
                .join(", and "),
        )
    }

    /// Some rules and then [its joins](Self::joins_in_words), as a paragraph.
    pub fn with_joins(&self, mut rules: Vec<String>) -> String {
        rules.extend(self.joins_in_words());
        rules.join(" ")
    }

    /// How its layers or its glued edges fit together, as a sentence.
    pub fn joins_in_words(&self) -> Option<String> {
        match self.tiling().is_cube() {
            true => {
                Some("The layers are stacked into one solid, with layer 1 at the bottom.".into())
            }
            false => self.wrap().map(crate::Wrap::in_words),
        }
    }

    /// Such as "a1, a2 and b1", or the first twelve and how many more.
    pub fn name_cells(&self, cells: &[Cell]) -> String {
        let is_few = self.tiling().is_cube() && cells.len() <= 12;
        if let Some(names) = is_few.then(|| self.name_all(cells)).flatten() {
            return names;
        }
        let named = cells.iter().take(12).map(|&cell| self.spoken(cell));
        let more = cells.len().saturating_sub(12);
        crate::words::list(named.chain((more > 0).then(|| format!("{more} more"))))
    }

    /// For a screen reader, which must hear a cell by one name throughout: "c3", or else "[2, 5]".
    pub fn spoken(&self, cell: Cell) -> String {
        self.name(cell).unwrap_or_else(|| self.tiling().show(cell).to_string())
    }
}
