//! A piece's outline, and the ways to turn it.

use super::CoverError;
use crate::{Board, Cell, Tiling};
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

    /// As a sentence of the rules.
    #[doc(hidden)]
    pub fn in_words(self) -> &'static str {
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

/// Some squares, hexagons or triangles, up to sliding. They need not be connected.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    tiling: Tiling,
    /// Not empty, distinct and in reading order. The least `x` and the least `y` are 0.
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

    /// The cells must be distinct and within the limit.
    pub(super) fn normalised(tiling: Tiling, mut cells: Vec<Cell>) -> Self {
        let left = cells.iter().map(|cell| cell.x).min().unwrap_or(0);
        let top = cells.iter().map(|cell| cell.y).min().unwrap_or(0);
        cells.iter_mut().for_each(|cell| *cell = cell.shifted(-left, -top));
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
        let middle = Cell::new(mean(|cell| cell.x) as i32, mean(|cell| cell.y) as i32, t);
        let mut anchors: Vec<Cell> =
            self.cells.iter().copied().filter(|cell| cell.t == t).collect();
        self.tiling.sort_by_distance(&mut anchors, middle);
        anchors.truncate(most);
        anchors
    }

    /// Its cells once slid so that `anchor` is on `target`.
    pub(super) fn laid(&self, anchor: Cell, target: Cell) -> Vec<Cell> {
        let (dx, dy) = (target.x.saturating_sub(anchor.x), target.y.saturating_sub(anchor.y));
        self.cells.iter().map(|cell| cell.shifted(dx, dy)).collect()
    }

    /// Its cells when held by its middle over a cell, whether or not it fits there.
    pub fn held_over(&self, cell: Cell) -> Vec<Cell> {
        self.laid(self.anchors(cell.t).first().copied().unwrap_or(self.cells[0]), cell)
    }

    /// Turned clockwise by one step: a quarter turn on squares, and otherwise a sixth.
    #[must_use]
    pub fn rotated(&self) -> Self {
        self.mapped(|cell| rotate(self.tiling, cell))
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
        found
    }
}

/// A cell after one step clockwise about the origin.
pub(crate) fn rotate(tiling: Tiling, Cell { x, y, t }: Cell) -> Cell {
    match tiling {
        Tiling::SQUARE => Cell::new(-y, x, 0),
        Tiling::HEX => Cell::new(-y, x + y, 0),
        _ => Cell::new(-y, x + y + i32::from(t), 1 - t),
    }
}

/// A cell after left and right are swapped.
pub(crate) fn reflect(tiling: Tiling, Cell { x, y, t }: Cell) -> Cell {
    match tiling {
        Tiling::SQUARE => Cell::new(-x, y, 0),
        _ => Cell::new(-x - y - i32::from(t), y, t),
    }
}

pub(super) fn check_tiling(tiling: Tiling) -> Result<(), CoverError> {
    match tiling {
        Tiling::SQUARE | Tiling::HEX | Tiling::TRIANGLE => Ok(()),
        _ => Err(CoverError::Tiling(tiling.name())),
    }
}
