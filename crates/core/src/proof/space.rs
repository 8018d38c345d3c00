//! The colourings of cubes that have a name, found again in a picture and put into words.

use super::Chip;
use crate::words::list;
use crate::{Board, Cell, Cuboid};
use alloc::{format, string::String, vec, vec::Vec};

/// How far round its colours a step along each axis goes, the plainest first.
const NORMALS: [[i32; 3]; 13] = [
    [1, 1, 1],
    [0, 0, 1],
    [1, 0, 0],
    [0, 1, 0],
    [1, 1, 0],
    [1, 0, 1],
    [0, 1, 1],
    [1, -1, 0],
    [1, 0, -1],
    [0, 1, -1],
    [1, 1, -1],
    [1, -1, 1],
    [1, -1, -1],
];
const LONGEST_ROUND: i32 = 12;

/// A way to sort cubes into classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solid {
    /// Parallel planes in turn: how far a step along each axis goes round them, and how many they are.
    Planes([i32; 3], i32),
    /// A chessboard of blocks: their side, and what is added to each coordinate first.
    Blocks(i32, [i32; 3]),
    /// Every other cube in all three directions, through this one.
    Dots([i32; 3]),
}

impl Solid {
    /// The chessboards of blocks with sides of 2 and 3, at every offset.
    pub fn blocks() -> impl Iterator<Item = Self> {
        let offsets = |side| Cuboid { low: [0; 3], size: [side; 3] }.points();
        [2, 3].into_iter().flat_map(move |side| offsets(side).map(move |by| Self::Blocks(side, by)))
    }

    /// How many classes it has.
    pub fn classes(self) -> usize {
        if let Self::Planes(_, count) = self { count as usize } else { 2 }
    }

    /// A cube's class.
    pub fn class(self, cell: Cell) -> usize {
        let sum = |term: &dyn Fn(usize, i32) -> i32| {
            (0..3).map(|axis| term(axis, cell.point()[axis])).sum::<i32>()
        };
        (match self {
            Self::Planes(normal, count) => sum(&|axis, at| normal[axis] * at).rem_euclid(count),
            Self::Blocks(side, by) => sum(&|axis, at| (at + by[axis]).div_euclid(side)) & 1,
            Self::Dots(through) => (sum(&|axis, at| (at ^ through[axis]) & 1) == 0).into(),
        }) as usize
    }

    /// The plainest that accounts for these colours, with the colour of each of its classes.
    pub fn of(cells: &[(Cell, u8)]) -> Option<(Self, Vec<u8>)> {
        let planes = |count| NORMALS.map(move |normal| Self::Planes(normal, count));
        let dots = Cuboid { low: [0; 3], size: [2; 3] }.points().map(Self::Dots);
        let longer = (3..=LONGEST_ROUND).flat_map(planes);
        planes(2).into_iter().chain(Self::blocks()).chain(dots).chain(longer).find_map(|solid| {
            let mut colours = vec![None; solid.classes()];
            let agrees = |&(cell, colour): &(Cell, u8)| {
                *colours[solid.class(cell)].get_or_insert(colour) == colour
            };
            // A pattern that is seen only once says no more than a list.
            let repeats = solid == Self::Planes([1; 3], 2) || cells.len() >= 6 * solid.classes();
            (repeats && cells.iter().all(agrees)).then_some(())?;
            let colours: Vec<u8> = colours.into_iter().collect::<Option<_>>()?;
            colours.iter().any(|&colour| colour != colours[0]).then_some((solid, colours))
        })
    }
}

/// A sentence from which a reader could colour these cubes, if their pattern has a name.
pub(crate) fn describe(board: &Board, cells: &[(Cell, u8)]) -> Option<String> {
    let (solid, colours) = board.tiling().is_cube().then(|| Solid::of(cells)).flatten()?;
    let (frame, chip) = (board.tiling().frame()?, |cell| Chip(colours[solid.class(cell)]));
    let first = cells.iter().map(|entry| entry.0).min_by_key(|cell| (cell.z(), -cell.y, cell.x))?;
    let in_turn = |from: Cell| {
        list((0..colours.len()).map(|n| Chip(colours[(solid.class(from) + n) % colours.len()])))
    };
    let (corner, name) = (Cell::cube(frame.low), board.spoken(first));
    Some(match solid {
        Solid::Planes([1, 1, 1], 2) => format!(
            "Colour each layer {} like a chessboard, with {name} {}, and swap the two from each layer to the next.",
            in_turn(first),
            chip(first)
        ),
        Solid::Planes([0, 0, 1], _) => {
            format!("Colour the layers {} in turn, from layer 1 up.", in_turn(corner))
        }
        Solid::Planes([1, 0, 0], _) => {
            format!(
                "In every layer, colour the columns {} in turn, from left to right.",
                in_turn(corner)
            )
        }
        Solid::Planes([0, 1, 0], _) => {
            format!(
                "In every layer, colour the rows {} in turn, from the top of the page down.",
                in_turn(corner)
            )
        }
        Solid::Planes(normal, _) => {
            let ways = [
                ["to the left", "to the right"],
                ["up the page", "down the page"],
                ["a layer down", "a layer up"],
            ];
            let way = |axis: usize| ways[axis][usize::from(normal[axis] >= 0)];
            let onward =
                crate::words::alternatives((0..3).filter(|&axis| normal[axis] != 0).map(way));
            let level = (0..3)
                .find(|&axis| normal[axis] == 0)
                .map(|axis| format!(" A step {} keeps the colour.", way(axis)));
            format!(
                "Colour the cubes {} in turn, starting with {name}. Each step {onward} goes on to the next colour.{}",
                in_turn(first),
                level.unwrap_or_default()
            )
        }
        Solid::Blocks(side, by) => {
            let is_corner = |cell: &Cell| {
                (0..3).all(|axis| (cell.point()[axis] + by[axis]).rem_euclid(side) == 0)
            };
            let far = |cell: Cell| cell.shifted(side - 1, side - 1).raised(side - 1);
            let low = frame
                .points()
                .map(Cell::cube)
                .filter(is_corner)
                .find(|&cell| board.tiling().frames(far(cell)))?;
            format!(
                "Cut the box into blocks of {side} × {side} × {side}, with one from {} to {}. Colour the blocks {} like a chessboard, with that one {}, so that two which share a face differ.",
                board.spoken(low),
                board.spoken(far(low)),
                in_turn(low),
                chip(low)
            )
        }
        Solid::Dots(_) => {
            let dot = cells.iter().map(|entry| entry.0).find(|&cell| solid.class(cell) == 1)?;
            format!(
                "Colour every other cube of every other row of every other layer {}, including {}, and the rest {}.",
                chip(dot),
                board.spoken(dot),
                Chip(colours[0])
            )
        }
    })
}
