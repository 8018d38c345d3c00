//! What the cells hold, and which patterns a move may change.

use super::Flip;
use crate::cover::{Motions, Shape};
use crate::{Board, Cell, SetupError, Steps, Tiling};
use alloc::{format, string::ToString, vec::Vec};

/// Patterns that have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Family {
    Neighbours,
    Rows,
    Columns,
    Diagonals,
    Squares,
    Rectangles,
    Pillars,
}

impl Family {
    /// Each with its name in a scene.
    pub const ALL: [(&str, Self); 7] = [
        ("neighbours", Self::Neighbours),
        ("rows", Self::Rows),
        ("columns", Self::Columns),
        ("diagonals", Self::Diagonals),
        ("squares", Self::Squares),
        ("rectangles", Self::Rectangles),
        ("pillars", Self::Pillars),
    ];

    /// Its name in a scene.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// What it needs that a board lacks.
    pub fn lack(self, board: &Board) -> Option<&'static str> {
        let (tiling, is_flat) = (board.tiling(), board.wrap().is_none());
        match self {
            Self::Neighbours => None,
            Self::Diagonals if tiling.is_cube() => Some("squares or hexagons"),
            _ if tiling.is_cube() => None,
            Self::Pillars => Some("cubes"),
            Self::Squares | Self::Rectangles if tiling != Tiling::SQUARE => Some("squares"),
            _ if tiling.prototiles() > 1 => Some("squares or hexagons"),
            Self::Rows | Self::Columns => None,
            _ => (!is_flat).then_some("no glued edges"),
        }
    }
}

/// All that a game is, apart from its board, its numbers and its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The number that counts as 0 again, or 0 for plain integers.
    pub modulus: i32,
    /// Whether a move may subtract 1 instead.
    pub may_subtract: bool,
    /// Patterns by name.
    pub families: Vec<Family>,
    /// Patterns that are given cell by cell.
    pub switches: Vec<Vec<Cell>>,
    /// Patterns that may lie anywhere.
    pub pieces: Vec<Vec<Cell>>,
    /// How those may be turned.
    pub motions: Motions,
    /// Whether a piece turns about its origin, and may hang off the board.
    pub clips: bool,
    /// What a neighbour is.
    pub steps: Steps,
    /// Whether a cell changes along with its neighbours.
    pub has_itself: bool,
}

impl Rules {
    /// The largest modulus.
    pub const LARGEST_MODULUS: i32 = 1000;
    /// The most switches, and the most pieces.
    pub const MOST_LISTED: usize = 1000;

    /// Lamps, switched by these families.
    pub fn lamps(families: Vec<Family>, tiling: Tiling) -> Self {
        Self {
            modulus: 2,
            may_subtract: false,
            families,
            switches: Vec::new(),
            pieces: Vec::new(),
            motions: Motions::usual(tiling),
            clips: false,
            steps: Steps::default(),
            has_itself: true,
        }
    }

    /// Whether no number ever falls, so that a move cannot be made good by others.
    pub fn only_rises(&self) -> bool {
        self.modulus == 0 && !self.may_subtract
    }

    /// A number as a cell shows it.
    pub fn reduce(&self, number: i32) -> i32 {
        number.checked_rem_euclid(self.modulus).unwrap_or(number)
    }

    pub(super) fn check(&self, board: &Board) -> Result<(), SetupError> {
        let fail = |key, cause: &str| Err(SetupError::new(key, cause));
        if !(2..=Self::LARGEST_MODULUS).contains(&self.modulus) && self.modulus != 0 {
            return fail("modulus", "it must be from 2 to 1000, or 0 for plain whole numbers");
        }
        for family in &self.families {
            if let Some(lack) = family.lack(board) {
                return fail("flips", &format!("{} need a board with {lack}", family.name()));
            }
        }
        if self.switches.len() > Self::MOST_LISTED {
            return fail("flips", "there may be at most 1000 patterns in the list");
        }
        self.steps.check(board)?;
        crate::placing::check(board, self.pieces.iter().map(Vec::len).sum())?;
        let tiling = board.tiling();
        if self.clips && tiling.prototiles() > 1 && !self.pieces.is_empty() {
            return fail("clip", "clipped pieces need a board with squares or hexagons");
        }
        for piece in &self.pieces {
            Shape::new(tiling, piece.iter().copied())
                .map_err(|error| SetupError::new("pieces", error.to_string()))?;
            if piece.iter().any(|cell| cell.x.abs().max(cell.y.abs()) > Flip::LARGEST_NUMBER) {
                return fail("pieces", "a piece may reach a million cells from its origin");
            }
        }
        Ok(())
    }
}
