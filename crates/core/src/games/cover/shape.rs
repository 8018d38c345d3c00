//! A piece's outline, and the ways to turn it.

use super::CoverError;
use crate::{Board, Cell, Cuboid, Tiling};
use alloc::{string::ToString, vec, vec::Vec};

/// Which ways a piece may be moved, besides sliding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motions {
    /// Whether it may be turned.
    pub rotate: bool,
    /// Whether it may be flipped. Without turning, the flip swaps left and right.
    pub reflect: bool,
}

impl Motions {
    /// Turning and flipping.
    pub const ALL: Self = Self { rotate: true, reflect: true };

    /// What a hand can do. It can flip a tile over, but cannot mirror a solid.
    #[doc(hidden)]
    pub fn usual(tiling: Tiling) -> Self {
        Self { rotate: true, reflect: !tiling.is_cube() }
    }

    /// The same on another tiling. Between tiles and solids, mirroring starts as is usual.
    #[doc(hidden)]
    #[must_use]
    pub fn carried(self, from: Tiling, to: Tiling) -> Self {
        if from.is_cube() == to.is_cube() { self } else { Self::usual(to) }
    }

    /// As a sentence of the rules.
    #[doc(hidden)]
    pub fn in_words(self, tiling: Tiling) -> &'static str {
        if tiling.is_cube() {
            return match (self.rotate, self.reflect) {
                (true, true) => {
                    "Pieces may be turned any way up, or swapped for their mirror images."
                }
                (true, false) => "Pieces may be turned any way up.",
                (false, true) => "Pieces may be mirrored from left to right, but not turned.",
                (false, false) => "Pieces may not be turned.",
            };
        }
        match self {
            Self { rotate: true, reflect: true } => "Pieces may be turned and flipped over.",
            Self { rotate: true, .. } => "Pieces may be turned, but not flipped over.",
            Self { reflect: true, .. } => {
                "Pieces may be flipped from left to right, but not turned."
            }
            _ => "Pieces may be neither turned nor flipped over.",
        }
    }
}

impl Default for Motions {
    fn default() -> Self {
        Self::ALL
    }
}

/// Some squares, hexagons, triangles or cubes, up to sliding. They need not be connected.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    tiling: Tiling,
    /// Not empty, distinct and in reading order. The least of each coordinate is 0.
    cells: Vec<Cell>,
}

impl Shape {
    /// The most cells in a shape, and in all the pieces of a puzzle together.
    pub const MOST_CELLS: usize = 100_000;
    /// How far apart its cells may lie along either axis.
    pub const WIDEST: i32 = 1_000_000;

    /// The shape of these cells, in any order and anywhere.
    pub fn new(tiling: Tiling, cells: impl IntoIterator<Item = Cell>) -> Result<Self, CoverError> {
        check_tiling(tiling)?;
        let mut cells: Vec<Cell> = cells.into_iter().take(Self::MOST_CELLS + 1).collect();
        if cells.is_empty() {
            return Err(CoverError::EmptyPiece);
        }
        if cells.len() > Self::MOST_CELLS {
            return Err(CoverError::PiecesTooLarge);
        }
        let plane = Board::plane(tiling);
        cells.iter().try_for_each(|&cell| plane.check(cell))?;
        cells.sort_unstable();
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(CoverError::RepeatedCell(tiling.show(pair[0]).to_string()));
        }
        if tiling.is_cube() {
            plane.with_cells(cells.iter().copied())?;
        }
        let shape = Self::normalised(tiling, cells);
        if shape.cells.iter().any(|cell| cell.x.max(cell.y) > Self::WIDEST) {
            return Err(CoverError::PieceTooWide);
        }
        Ok(shape)
    }

    /// A straight row of cells.
    pub fn bar(tiling: Tiling, length: u32) -> Result<Self, CoverError> {
        let step = u32::from(tiling.prototiles());
        Self::new(tiling, (0..length).map(|i| Cell::new((i / step) as i32, 0, (i % step) as u8)))
    }

    /// A rectangle of squares.
    pub fn rectangle(width: u32, height: u32) -> Result<Self, CoverError> {
        let cell = |i: u32| Cell::new((i % width) as i32, (i / width) as i32, 0);
        Self::new(Tiling::SQUARE, (0..width.saturating_mul(height)).map(cell))
    }

    /// A brick of cubes.
    #[doc(hidden)]
    pub fn brick(size: [i32; 3]) -> Result<Self, CoverError> {
        Board::cuboid(size)?;
        Self::new(Tiling::CUBE, Cuboid { low: [0; 3], size }.points().map(Cell::cube))
    }

    /// The cells must be distinct and within the limit.
    pub(super) fn normalised(tiling: Tiling, mut cells: Vec<Cell>) -> Self {
        let left = cells.iter().map(|cell| cell.x).min().unwrap_or(0);
        let top = cells.iter().map(|cell| cell.y).min().unwrap_or(0);
        cells.iter_mut().for_each(|cell| *cell = cell.shifted(-left, -top));
        if tiling.is_cube() {
            let bottom = cells.iter().map(|cell| cell.z()).min().unwrap_or(0);
            cells.iter_mut().for_each(|cell| *cell = cell.raised(-bottom));
        }
        cells.sort_unstable();
        Self { tiling, cells }
    }

    /// The tiling that it is cut from.
    pub fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// Its cells in reading order, slid so that the least `x` and the least `y` are 0.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Some of its cells of one prototile, the most central first, by which to hold it.
    pub(super) fn anchors(&self, t: u8) -> Vec<Cell> {
        // Trying every cell of a huge piece under a moving pointer would stall the page.
        let most = (200_000 / self.cells.len()).max(1);
        let mean = |axis: fn(&Cell) -> i32| {
            self.cells.iter().map(|cell| i64::from(axis(cell))).sum::<i64>()
                / self.cells.len() as i64
        };
        let t = if self.tiling.is_cube() { mean(|cell| cell.z()) as u8 } else { t };
        let middle = Cell::new(mean(|cell| cell.x) as i32, mean(|cell| cell.y) as i32, t);
        let mut anchors: Vec<Cell> = self
            .cells
            .iter()
            .copied()
            .filter(|&cell| self.tiling.are_alike(cell, middle))
            .collect();
        self.tiling.sort_by_distance(&mut anchors, middle);
        anchors.truncate(most);
        anchors
    }

    /// Its cells once slid so that `anchor` is on `target`.
    pub(super) fn laid(&self, anchor: Cell, target: Cell) -> Vec<Cell> {
        self.cells.iter().map(|&cell| self.tiling.slid(cell, anchor, target)).collect()
    }

    /// Its cells when held by its middle over a cell, whether or not it fits there.
    pub fn held_over(&self, cell: Cell) -> Vec<Cell> {
        self.laid(self.anchors(cell.t).first().copied().unwrap_or(self.cells[0]), cell)
    }

    /// Turned clockwise by one step: a quarter turn on squares and cubes, and otherwise a sixth.
    #[must_use]
    pub fn rotated(&self) -> Self {
        self.mapped(|cell| rotate(self.tiling, cell))
    }

    /// A piece of cubes, tipped a quarter turn towards the bottom of the page.
    #[doc(hidden)]
    #[must_use]
    pub fn tipped(&self) -> Self {
        self.mapped(|cell| Cell::cube([cell.x, cell.z(), -cell.y]))
    }

    /// With left and right swapped, as it is drawn.
    #[must_use]
    pub fn reflected(&self) -> Self {
        self.mapped(|cell| reflect(self.tiling, cell))
    }

    fn mapped(&self, motion: impl Fn(Cell) -> Cell) -> Self {
        Self::normalised(self.tiling, self.cells.iter().copied().map(motion).collect())
    }

    /// Every distinct shape that these motions make of it, itself first.
    pub fn orientations(&self, motions: Motions) -> Vec<Self> {
        let mut sides = vec![self.clone()];
        sides.extend(motions.reflect.then(|| self.reflected()));
        let mut found = Vec::new();
        for mut shape in sides {
            while !found.contains(&shape) {
                let next = if motions.rotate { shape.rotated() } else { shape.clone() };
                found.push(core::mem::replace(&mut shape, next));
            }
        }
        let mut done = if self.tiling.is_cube() && motions.rotate { 0 } else { found.len() };
        while let Some(shape) = found.get(done) {
            for next in [shape.rotated(), shape.tipped()] {
                found.extend((!found.contains(&next)).then_some(next));
            }
            done += 1;
        }
        found
    }
}

/// A cell after one step clockwise about the origin.
pub(crate) fn rotate(tiling: Tiling, Cell { x, y, t }: Cell) -> Cell {
    match tiling {
        _ if tiling.is_cube() => Cell::new(-y, x, t),
        Tiling::SQUARE => Cell::new(-y, x, 0),
        Tiling::HEX => Cell::new(-y, x + y, 0),
        _ => Cell::new(-y, x + y + i32::from(t), 1 - t),
    }
}

/// How many rotations a tiling has about the origin.
pub(crate) fn rotations(tiling: Tiling) -> usize {
    match tiling {
        _ if tiling.is_cube() => 24,
        Tiling::SQUARE => 4,
        _ => 6,
    }
}

/// A cell after the rotation with this number. A cube's are four turns with each of its six faces on top.
pub(crate) fn rotate_by(tiling: Tiling, number: usize, cell: Cell) -> Cell {
    let (cell, turns) = match tiling.is_cube() {
        true => {
            let (point, sign) = (cell.point(), if number % 8 < 4 { 1 } else { -1 });
            let [x, y, z] = [0, 1, 2].map(|axis| point[(axis + number / 8) % 3]);
            (Cell::cube([x, sign * y, sign * z]), number % 4)
        }
        false => (cell, number),
    };
    (0..turns).fold(cell, |cell, _| rotate(tiling, cell))
}

/// A cell after left and right are swapped.
pub(crate) fn reflect(tiling: Tiling, Cell { x, y, t }: Cell) -> Cell {
    match tiling {
        _ if tiling.is_cube() => Cell::new(-x, y, t),
        Tiling::SQUARE => Cell::new(-x, y, 0),
        _ => Cell::new(-x - y - i32::from(t), y, t),
    }
}

pub(super) fn check_tiling(tiling: Tiling) -> Result<(), CoverError> {
    match tiling {
        _ if tiling.is_cube() => Ok(()),
        Tiling::SQUARE | Tiling::HEX | Tiling::TRIANGLE => Ok(()),
        _ => Err(CoverError::Tiling(tiling.name())),
    }
}
