//! The classic puzzles.

use super::{Goal, Pegs, PegsError};
use crate::boards::block;
use crate::{Board, Cell, Tiling};
use alloc::{format, string::String, vec::Vec};
use core::ops::RangeInclusive;

/// A puzzle with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// The cross of 33 holes, from an empty centre to one peg there.
    English,
    /// The board of 37 holes, from an empty centre to one peg anywhere, which cannot be done.
    French,
    /// The same board from an empty corner, which can be done.
    FrenchCorner,
    /// The cross of 45 holes, from an empty centre to one peg there.
    Wiegleb,
    /// 15 hexagons, from an empty corner to one peg anywhere.
    Triangle,
    /// A square of pegs with this side on the plane, down to one peg.
    Block(u32),
    /// Conway's soldiers, who stand on the rows from this one down and must reach [0, 0]. Rows 1 to
    /// 4 have a smallest army that can. Row 5 has a large one that cannot.
    Army(u8),
}

impl Preset {
    /// Its name on a menu.
    pub fn title(self) -> String {
        match self {
            Self::English => "The English board".into(),
            Self::French => "The French board".into(),
            Self::FrenchCorner => "The French board, from a corner".into(),
            Self::Wiegleb => "Wiegleb's board".into(),
            Self::Triangle => "The 15-hole triangle".into(),
            Self::Block(side) => format!("The {side} × {side} block"),
            Self::Army(row) => format!("Conway's soldiers: row {row}"),
        }
    }

    /// Its start. Only a block or an army that does not exist gives an error.
    pub fn position(self) -> Result<Pegs, PegsError> {
        let at = |x, y| Cell::new(x, y, 0);
        let cross = |x: i32, y: i32| x.min(y) <= 1;
        let octagon = |x: i32, y: i32| x + y <= 4;
        let plane = Board::plane(Tiling::SQUARE);
        let (board, empty, goal) = match self {
            Self::English => (centred(3, cross)?, at(3, 3), Goal::Exactly([at(3, 3)].into())),
            Self::French => (centred(3, octagon)?, at(3, 3), Goal::One),
            Self::FrenchCorner => (centred(3, octagon)?, at(2, 0), Goal::One),
            Self::Wiegleb => (centred(4, cross)?, at(4, 4), Goal::Exactly([at(4, 4)].into())),
            Self::Triangle => {
                let cells = block(Tiling::HEX, [0, 0], [5, 5]).filter(|cell| cell.x + cell.y <= 4);
                (Board::plane(Tiling::HEX).with_cells(cells)?, at(0, 0), Goal::One)
            }
            Self::Block(side) if (1..=Pegs::MOST_PEGS.isqrt() as u32).contains(&side) => {
                let pegs = block(Tiling::SQUARE, [0, 0], [side as i32; 2]);
                return Pegs::new(plane, pegs, Goal::One);
            }
            Self::Block(_) => return Err(PegsError::NoSuchBlock),
            Self::Army(row) => return Pegs::new(plane, army(row)?, Goal::Reach(at(0, 0))),
        };
        let cells = board.cells(usize::MAX).unwrap_or_default();
        Pegs::new(board, cells.into_iter().filter(|&cell| cell != empty), goal)
    }
}

/// The squares round [radius, radius] whose two distances from it pass a test.
fn centred(radius: i32, keeps: impl Fn(i32, i32) -> bool) -> Result<Board, PegsError> {
    let cells = block(Tiling::SQUARE, [0, 0], [2 * radius + 1; 2]);
    let kept = cells.filter(|cell| keeps((cell.x - radius).abs(), (cell.y - radius).abs()));
    Ok(Board::plane(Tiling::SQUARE).with_cells(kept)?)
}

fn army(row: u8) -> Result<Vec<Cell>, PegsError> {
    // Each run of soldiers, with how far it stands behind the front line.
    let runs: Vec<(i32, RangeInclusive<i32>)> = match row {
        1 => [(0, 0..=0), (1, 0..=0)].into(),
        2 => [(0, -2..=0), (1, 0..=0)].into(),
        3 => [(0, -2..=2), (1, 0..=0), (2, 0..=0), (3, 0..=0)].into(),
        4 => [(0, -4..=4), (1, -3..=1), (2, -2..=1), (3, -2..=-2), (3, 0..=0)].into(),
        5 => (0..7).map(|behind| (behind, -7..=7)).collect(),
        _ => return Err(PegsError::NoSuchArmy),
    };
    let soldiers = |(behind, run): (i32, RangeInclusive<i32>)| {
        run.map(move |x| Cell::new(x, i32::from(row) + behind, 0))
    };
    Ok(runs.into_iter().flat_map(soldiers).collect())
}
