//! What a periodic colouring looks like, which gives its proof a name.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use tileproof_core::certificate::Period;
use tileproof_core::cover::argument::{Direction, Idea};
use tileproof_core::proof::{Pattern, Picture, Solid};
use tileproof_core::{Cell, Tiling};

/// How far apart the lines of a grid may be. A grid of 2 is the checkerboard, or dots.
pub(super) const GRIDS: RangeInclusive<u16> = 3..=6;

/// Each grid of this period: whether its crossings are marked, and its marking. The textbook's
/// comes first, which counts "one, two, three, mark".
pub(super) fn grids(every: usize) -> impl Iterator<Item = (bool, Vec<u32>)> {
    let classes = every * every;
    (0..2 * classes).rev().map(move |at| {
        let (crossing, has_crossings) = (at / 2, at % 2 == 1);
        let mark = |class: usize| match class == crossing {
            true => has_crossings,
            false => class % every == crossing % every || class / every == crossing / every,
        };
        (has_crossings, (0..classes).map(|class| mark(class).into()).collect())
    })
}

/// What a pattern looks like.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    UpAndDown,
    Checkerboard,
    Columns,
    Rows,
    Diagonals,
    Dots,
    Blocks,
}

impl Look {
    fn of(pattern: &Pattern, tiling: Tiling) -> Self {
        let Period { width, height, prototiles, .. } = pattern.period;
        let row = |y| (0..width).flat_map(move |x| (0..prototiles).map(move |t| (x, y, t)));
        let survives = |dx, dy| {
            (0..height).flat_map(row).all(|(x, y, t)| {
                let cell = Cell::new(x.into(), y.into(), t);
                pattern.colour(cell) == pattern.colour(cell.shifted(dx, dy))
            })
        };
        match (tiling, survives(1, 0), survives(0, 1), survives(1, -1)) {
            (Tiling::TRIANGLE, true, true, _) => Self::UpAndDown,
            (_, true, _, _) => Self::Rows,
            (Tiling::SQUARE, _, true, _) => Self::Columns,
            (Tiling::SQUARE, _, _, true) if survives(1, 1) => Self::Checkerboard,
            (Tiling::SQUARE, _, _, _) if survives(1, 1) => Self::Diagonals,
            (_, _, true, _) | (_, _, _, true) => Self::Diagonals,
            _ => Self::Dots,
        }
    }

    /// Rows are only columns seen from the side, and so are layers.
    pub(super) fn family(picture: &Picture, idea: Idea, tiling: Tiling) -> Self {
        match (picture, idea) {
            (Picture::Periodic(pattern), _) => match Self::of(pattern, tiling) {
                Self::Rows => Self::Columns,
                look => look,
            },
            (_, Idea::Checkerboard) => Self::Checkerboard,
            (_, Idea::Blocks(_)) => Self::Blocks,
            (_, Idea::Lines(Direction::Slant, _) | Idea::Bands(Direction::Slant)) => {
                Self::Diagonals
            }
            (_, Idea::Lines(..) | Idea::Bands(_)) => Self::Columns,
            _ => Self::Dots,
        }
    }
}

pub(super) fn idea(picture: &Picture, tiling: Tiling) -> Idea {
    match picture {
        Picture::Periodic(pattern) => on_plane(pattern, tiling),
        Picture::Colours(cells) => Solid::of(cells).map_or(Idea::MarkedCells, in_space),
        _ => Idea::Repeating,
    }
}

fn in_space((solid, colours): (Solid, Vec<u8>)) -> Idea {
    let (used, marked) = (
        BTreeSet::from_iter(&colours).len(),
        colours.iter().filter(|&&colour| colour == 1).count(),
    );
    let direction = match solid {
        _ if used > 2 => return Idea::Colours(used),
        Solid::Blocks(side, _) => return Idea::Blocks(side as usize),
        Solid::Dots(_) => return Idea::Dots,
        Solid::Planes([1, 1, 1], 2) => return Idea::Checkerboard,
        Solid::Planes([0, 0, 1], _) => Direction::Layer,
        Solid::Planes([1, 0, 0] | [0, 1, 0], _) => Direction::Slice,
        Solid::Planes(..) => Direction::Slant,
    };
    if marked == 1 { Idea::Lines(direction, colours.len()) } else { Idea::Bands(direction) }
}

fn on_plane(pattern: &Pattern, tiling: Tiling) -> Idea {
    let colours = BTreeSet::from_iter(&pattern.colours).len();
    let classes = pattern.colours.len();
    let marked = pattern.colours.iter().filter(|&&colour| colour == 1).count();
    let Period { width, shift, height, .. } = pattern.period;
    if tiling == Tiling::SQUARE && (shift, height) == (0, width) && GRIDS.contains(&width) {
        let marks = || pattern.colours.iter().map(|&colour| u32::from(colour));
        if let Some(grid) = grids(width.into()).find(|grid| marks().eq(grid.1.iter().copied())) {
            return Idea::Grid(width.into(), grid.0);
        }
    }
    let direction = match Look::of(pattern, tiling) {
        _ if colours > 2 => return Idea::Colours(colours),
        Look::UpAndDown => return Idea::UpAndDown,
        Look::Checkerboard => return Idea::Checkerboard,
        Look::Dots if marked == 1 => return Idea::Dots,
        Look::Dots | Look::Blocks => return Idea::Repeating,
        Look::Columns => Direction::Column,
        Look::Rows => Direction::Row,
        Look::Diagonals => Direction::Diagonal,
    };
    match marked {
        _ if tiling == Tiling::TRIANGLE => Idea::Stripes,
        1 => Idea::Lines(direction, classes),
        _ => Idea::Bands(direction),
    }
}
