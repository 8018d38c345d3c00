//! The box round a board of cubes, and where its layers lie on the page.

use crate::{Cell, Cuboid};
use core::hash::{Hash, Hasher};

/// The layers of a box in reading order, each in a *slot* of a grid. One more slot holds a solid view.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Stack {
    low: [i8; 3],
    size: [u8; 3],
    /// How many slots stand in a row, or 0 for the layers alone, close together in one row.
    per_row: u8,
}

/// Cubes are one tiling however they are drawn, so a piece from one box fits another.
impl PartialEq for Stack {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Stack {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Stack {
    /// The longest side of a box. No coordinate of a cube is this far from 0.
    pub const LONGEST: i32 = 64;

    pub(super) const ONE: Self = Self { low: [0; 3], size: [1; 3], per_row: 2 };

    /// The grid that comes nearest to the shape of a screen.
    pub(crate) fn of(Cuboid { low, size }: Cuboid) -> Self {
        let [w, h, slots] = size.map(|side| side + 1);
        let extent = |&across: &i32| (5 * across * w).max(7 * ((slots - 1) / across + 1) * h);
        let per_row = (1..=slots).min_by_key(extent).unwrap_or(1) as u8;
        Self { low: low.map(|at| at as i8), size: size.map(|side| side as u8), per_row }
    }

    pub(super) fn in_one_row(self) -> Self {
        Self { per_row: 0, ..self }
    }

    /// The box.
    pub fn frame(self) -> Cuboid {
        Cuboid { low: self.low.map(i32::from), size: self.size.map(i32::from) }
    }

    /// How many slots there are across and down.
    pub fn grid(self) -> [i32; 2] {
        match (i32::from(self.per_row), i32::from(self.size[2])) {
            (0, layers) => [layers, 1],
            (across, layers) => [across, layers / across + 1],
        }
    }

    /// The height of a caption, in cells. It grows with the whole, which is seen from further off.
    pub fn caption(self) -> f64 {
        let ([across, down], [w, h, _]) = (self.grid(), self.frame().size);
        0.07 + f64::from((across * w).max(down * h)) / 30.0
    }

    fn gaps(self) -> [f64; 2] {
        if self.per_row == 0 { [0.5; 2] } else { [2.4, 3.4].map(|share| share * self.caption()) }
    }

    /// The centre of the top left cell of a slot.
    pub fn origin(self, slot: i32) -> [f64; 2] {
        let (across, gaps) = (self.grid()[0], self.gaps());
        let place = [slot.rem_euclid(across), slot.div_euclid(across)];
        [0, 1].map(|axis| f64::from(place[axis]) * (f64::from(self.size[axis]) + gaps[axis]))
    }

    pub(super) fn centre(self, cell: Cell) -> [f64; 2] {
        let (low, point) = (self.frame().low, cell.point());
        let origin = self.origin(point[2] - low[2]);
        [0, 1].map(|axis| origin[axis] + f64::from(point[axis]) - f64::from(low[axis]))
    }

    /// The cube under a point of the page. Between the layers it is one outside the box.
    pub fn cell_at(self, point: [f64; 2]) -> Cell {
        let (Cuboid { low, size }, grid, gaps) = (self.frame(), self.grid(), self.gaps());
        let [column, row] = [0, 1].map(|axis| {
            let along =
                (point[axis] + 0.5 + gaps[axis] / 2.0) / (f64::from(size[axis]) + gaps[axis]);
            (along as i32).max(0).min(grid[axis] - 1)
        });
        let slot = row * grid[0] + column;
        let origin = self.origin(slot);
        // Adding first makes the cast round down on both sides of the origin.
        let [x, y] = [0, 1]
            .map(|axis| (point[axis] - origin[axis] + 1e6 + 0.5) as i32 - 1_000_000 + low[axis]);
        Cell::cube([x, y, low[2] + slot])
    }
}
