//! Which sizes can some pieces cover? One theorem for all of them, and the checker that it must pass.
//!
//! The sizes are sorted into finitely many [`Class`]es. Each has a [`Witness`], a finite thing that
//! settles all its members at once.

mod band;
mod blocks;
mod check;
mod class;
mod grid;
mod rule;
mod scores;
mod stretch;
mod tell;

pub use band::{Band, Sweeps};
pub use blocks::{Block, Making, blocks_of};
pub use check::{Flaw, Proved};
pub use class::{Form, Progression, Sides};
pub use grid::Grid;
pub use rule::{Condition, Rule, Subject, Test};
pub use scores::{Growth, Scores, mixes};
pub use stretch::Stretch;
pub use tell::{Exhibit, Ground, Section};

use super::{Cover, Motions, Shape};
use crate::{Cell, Game, Tiling};
use alloc::vec::Vec;

/// A claim about every size. It means nothing until it is [checked](Self::check).
#[derive(Clone, Debug, PartialEq)]
pub struct Theorem {
    /// The boards that it is about.
    pub form: Form,
    /// Between them they hold every such board.
    pub classes: Vec<Class>,
    /// Covered rectangles. Each is made only of earlier ones.
    pub blocks: Vec<Block>,
    /// The colourings that witnesses refer to.
    pub colourings: Vec<Scores>,
    /// Holds for just the sizes that are shown to be possible. `None` if no short one was found.
    pub rule: Option<Rule>,
}

/// Some sizes that share an answer and its proof.
#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    /// Their widths and their heights.
    pub sides: Sides,
    /// Why they have that answer.
    pub witness: Witness,
}

/// What settles a class.
#[derive(Clone, Debug, PartialEq)]
pub enum Witness {
    /// Possible: the theorem has the [blocks that each member is cut into](blocks_of).
    Built,
    /// Possible: a covering of the first member can be stretched.
    Stretched(Stretch),
    /// Impossible: no piece fits.
    NoRoom,
    /// Impossible, by the theorem's colouring with this number.
    Colouring(usize),
    /// Impossible: this band cannot be covered.
    Band(Band),
    /// Nothing is claimed.
    Open,
}

impl Witness {
    /// `None` for an open class.
    pub fn is_possible(&self) -> Option<bool> {
        match self {
            Self::Built | Self::Stretched(_) => Some(true),
            Self::NoRoom | Self::Colouring(_) | Self::Band(_) => Some(false),
            Self::Open => None,
        }
    }
}

/// Pieces of squares, in any number.
#[derive(Clone, Debug)]
pub struct Kit {
    cover: Cover,
    shapes: Vec<Shape>,
}

impl Kit {
    /// A puzzle's pieces, unless there are none, or they are not of squares, or one has a count.
    pub fn of(cover: &Cover) -> Option<Self> {
        let is_free = cover.pieces().iter().all(|piece| piece.count.is_none());
        let shapes = cover.families().iter().flat_map(|family| family.orientations.clone());
        (is_free && !cover.pieces().is_empty() && cover.board().tiling() == Tiling::SQUARE)
            .then(|| Self { cover: cover.clone(), shapes: shapes.collect() })
    }

    /// Each way in which a piece may lie.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The width and height of each of those.
    pub fn extents(&self) -> impl Iterator<Item = [i32; 2]> + '_ {
        let reach = |shape: &Shape, axis| shape.cells().iter().map(|&c| point(c)[axis] + 1).max();
        self.shapes.iter().map(move |shape| [0, 1].map(|axis| reach(shape, axis).unwrap_or(0)))
    }

    /// Each kind, as it is listed.
    pub fn listed(&self) -> impl Iterator<Item = &Shape> {
        self.cover.pieces().iter().map(|piece| &piece.shape)
    }

    /// How they may be moved.
    pub fn motions(&self) -> Motions {
        self.cover.motions()
    }

    /// The greatest number that divides every piece's area.
    pub fn common_area(&self) -> i32 {
        self.shapes.iter().fold(0, |common, shape| gcd(common, shape.cells().len() as i32))
    }

    /// The longest side of any piece.
    pub fn longest(&self) -> i32 {
        self.extents().flatten().max().unwrap_or(1)
    }

    /// Whether some piece fits inside some member of a class.
    pub fn has_room(&self, sides: Sides) -> bool {
        let fits = |side: Progression, length| side.step > 0 || length <= side.first;
        self.extents().any(|[width, height]| fits(sides[0], width) && fits(sides[1], height))
    }

    /// The puzzle on one board.
    pub fn on(&self, form: &Form, size: [i32; 2]) -> Option<Cover> {
        let board = form.board(Tiling::SQUARE, size)?;
        Cover::new(board, self.cover.pieces().to_vec(), self.cover.motions()).ok()
    }

    /// Whether the rules accept these pieces as a covering of one board.
    pub fn is_covering(&self, form: &Form, size: [i32; 2], pieces: &[Vec<Cell>]) -> bool {
        self.on(form, size).is_some_and(|mut game| {
            pieces.iter().all(|cells| game.play(cells).is_ok()) && game.is_won()
        })
    }
}

fn point(cell: Cell) -> [i32; 2] {
    [cell.x, cell.y]
}

/// The greatest common divisor.
pub fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

/// The least common multiple, where 0 counts as 1. It stops growing at the largest `i32`.
pub fn lcm(a: i32, b: i32) -> i32 {
    let [a, b] = [a.max(1), b.max(1)];
    (a / gcd(a, b)).saturating_mul(b)
}
