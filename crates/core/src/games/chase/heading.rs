//! The four kinds of move.

use crate::Cell;

/// Which way a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// One cell down.
    South,
    /// One cell to the right.
    East,
    /// The policeman's jump from the bottom right corner to the top left one.
    Jump,
    /// One cell up and to the left.
    NorthWest,
}

impl Heading {
    /// All four, in the order that breaks ties between best moves. Stored games rely on it.
    pub const ALL: [Self; 4] = [Self::South, Self::East, Self::Jump, Self::NorthWest];

    /// `S`, `E`, `J` or `N`.
    pub fn letter(self) -> char {
        match self {
            Self::South => 'S',
            Self::East => 'E',
            Self::Jump => 'J',
            Self::NorthWest => 'N',
        }
    }

    /// The heading with this letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.letter() == letter)
    }

    /// "south", "east", "jump" or "north-west".
    pub fn name(self) -> &'static str {
        match self {
            Self::South => "south",
            Self::East => "east",
            Self::Jump => "jump",
            Self::NorthWest => "north-west",
        }
    }

    /// Where it leads from a cell of a board with this side, if it can be taken there.
    pub(super) fn lead(self, from: Cell, side: i32) -> Option<Cell> {
        let last = side - 1;
        match self {
            Self::South => (from.y < last).then(|| from.shifted(0, 1)),
            Self::East => (from.x < last).then(|| from.shifted(1, 0)),
            Self::Jump => (from.x == last && from.y == last).then(Cell::default),
            Self::NorthWest => (from.x > 0 && from.y > 0).then(|| from.shifted(-1, -1)),
        }
    }
}

/// The fewest steps from one cell to another, without the jump.
///
/// Only a step north-west goes up or left. Take as few of those as will do; then each costs a step
/// south and a step east as well.
pub(super) fn steps(from: Cell, to: Cell) -> u32 {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    (dx + dy + 3 * 0.max(-dx).max(-dy)).unsigned_abs()
}
