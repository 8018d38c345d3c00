//! Shapes that have names.

use super::{Motions, Shape};
use crate::{Cell, Tiling};
use alloc::{format, string::String, vec::Vec};

/// What a shape is called, in lower case unless it begins with a letter's shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    /// "domino"
    pub singular: String,
    /// "dominoes"
    pub plural: String,
}

impl Name {
    /// From a template in which `*` stands for the plural's "s", and `+` for its "es".
    pub(crate) fn inflect(template: &str) -> Self {
        let plural = template.replace('*', "s").replace('+', "es");
        Self { singular: template.replace(['*', '+'], ""), plural }
    }

    /// "one domino", "15 dominoes". Two numbers never stand side by side: "21 of the 1 × 3 bars".
    pub(crate) fn copies(&self, count: i64) -> String {
        match count {
            1 => format!("one {}", self.singular),
            _ if self.plural.starts_with(|c: char| c.is_ascii_digit()) => {
                format!("{count} of the {}", self.plural)
            }
            _ => format!("{count} {}", self.plural),
        }
    }
}

/// Which of the palette's shapes it is, whatever it is called.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Id {
    /// A straight row of this many cells.
    Bar(u8),
    /// This many squares in the shape of a letter, drawn upright.
    Letter(char, u8),
    /// Any other shape of this many cells, and its number among those.
    Other(u8, u8),
}

/// An id, a name's template and a drawing, with `/` between rows. On triangles a row alternates
/// between the two prototiles. On cubes `|` stands between layers.
type Drawing = (Id, &'static str, &'static str);

const SQUARES: &[Drawing] = &[
    (Id::Bar(1), "monomino+", "#"),
    (Id::Bar(2), "domino+", "##"),
    (Id::Bar(3), "1 × 3 bar*", "###"),
    (Id::Letter('L', 3), "L-tromino+", "#/##"),
    (Id::Bar(4), "1 × 4 bar*", "####"),
    (Id::Other(4, 1), "2 × 2 square*", "##/##"),
    (Id::Letter('T', 4), "T-tetromino+", "###/.#"),
    (Id::Letter('L', 4), "L-tetromino+", "#/#/##"),
    (Id::Letter('S', 4), "S-tetromino+", ".##/##"),
    (Id::Letter('F', 5), "F-pentomino+", ".##/##/.#"),
    (Id::Bar(5), "1 × 5 bar*", "#####"),
    (Id::Letter('L', 5), "L-pentomino+", "#/#/#/##"),
    (Id::Other(5, 1), "N-pentomino+", "##/.###"),
    (Id::Letter('P', 5), "P-pentomino+", "##/##/#"),
    (Id::Letter('T', 5), "T-pentomino+", "###/.#/.#"),
    (Id::Letter('U', 5), "U-pentomino+", "#.#/###"),
    (Id::Letter('V', 5), "V-pentomino+", "#/#/###"),
    (Id::Letter('W', 5), "W-pentomino+", "#/##/.##"),
    (Id::Letter('X', 5), "X-pentomino+", ".#/###/.#"),
    (Id::Other(5, 2), "Y-pentomino+", "..#/####"),
    (Id::Letter('Z', 5), "Z-pentomino+", "##/.#/.##"),
];

const HEXAGONS: &[Drawing] = &[
    (Id::Bar(1), "single hexagon*", "#"),
    (Id::Bar(2), "hexagon pair*", "##"),
    (Id::Bar(3), "tribone*", "###"),
    (Id::Other(3, 1), "three-hexagon triangle*", ".#/##"),
    (Id::Other(3, 2), "three-hexagon bend*", "##/.#"),
    (Id::Bar(4), "four-hexagon bar*", "####"),
    (Id::Other(4, 1), "four-hexagon rhombus+", "##/##"),
    (Id::Other(4, 2), "propeller*", ".#/.##/#"),
    (Id::Other(7, 1), "seven-hexagon flower*", ".##/###/##"),
];

const TRIANGLES: &[Drawing] = &[
    (Id::Bar(1), "single triangle*", "#"),
    (Id::Bar(2), "lozenge*", "##"),
    (Id::Bar(3), "trapezoid*", "###"),
    (Id::Bar(4), "four-triangle bar*", "####"),
    (Id::Other(4, 1), "side-2 triangle*", "...#/.###"),
    (Id::Other(4, 2), "four-triangle arch+", ".###/#"),
    (Id::Other(6, 1), "sphinx+", "...#/.#####"),
    (Id::Other(6, 2), "six-triangle hexagon*", ".###/###"),
];

const CUBES: &[Drawing] = &[
    (Id::Bar(1), "single cube*", "#"),
    (Id::Bar(2), "1 × 1 × 2 brick*", "##"),
    (Id::Bar(3), "1 × 1 × 3 rod*", "###"),
    (Id::Other(3, 1), "bent tricube*", "#/##"),
    (Id::Bar(4), "1 × 1 × 4 rod*", "####"),
    (Id::Other(4, 1), "1 × 2 × 2 brick*", "##/##"),
    (Id::Other(4, 2), "T-tetracube*", "###/.#"),
    (Id::Other(4, 3), "L-tetracube*", "#/#/##"),
    (Id::Other(4, 4), "S-tetracube*", ".##/##"),
    (Id::Other(4, 5), "left screw*", "##/.#|/.#"),
    (Id::Other(4, 6), "right screw*", "##/#|/#"),
    (Id::Other(4, 7), "tripod*", "##/#|#"),
    (Id::Other(6, 1), "1 × 2 × 3 brick*", "###/###"),
    (Id::Other(8, 1), "1 × 2 × 4 brick*", "####/####"),
    (Id::Other(8, 2), "2 × 2 × 2 cube*", "##/##|##/##"),
];

pub(super) fn drawn(tiling: Tiling) -> impl Iterator<Item = (Id, &'static str, Shape)> {
    let drawings = match tiling {
        _ if tiling.is_cube() => CUBES,
        Tiling::SQUARE => SQUARES,
        Tiling::HEX => HEXAGONS,
        Tiling::TRIANGLE => TRIANGLES,
        _ => &[],
    };
    let step = usize::from(tiling.prototiles());
    drawings.iter().map(move |&(id, template, drawing)| {
        let (mut cells, mut along, mut y, mut layer) = (Vec::new(), 0, 0, 0);
        for mark in drawing.bytes() {
            if mark == b'#' {
                cells.push(Cell::new((along / step) as i32, y, (along % step) as u8 + layer));
            }
            (along, y, layer) = match mark {
                b'/' => (0, y + 1, layer),
                b'|' => (0, 0, layer + 1),
                _ => (along + 1, y, layer),
            };
        }
        (id, template, Shape::normalised(tiling, cells))
    })
}

/// The well-known pieces of a tiling, smallest first. Only squares, hexagons, triangles and cubes
/// have any.
pub fn palette(tiling: Tiling) -> Vec<(Name, Shape)> {
    drawn(tiling).map(|(_, template, shape)| (Name::inflect(template), shape)).collect()
}

impl Shape {
    /// Its name, however it is turned or flipped, if it is in the [`palette`], a bar or a
    /// rectangle.
    pub fn name(&self) -> Option<Name> {
        let (tiling, size) = (self.tiling(), self.cells().len());
        let orientations = self.orientations(Motions::usual(tiling));
        if let Some((_, template, _)) =
            drawn(tiling).find(|(.., shape)| orientations.contains(shape))
        {
            return Some(Name::inflect(template));
        }
        let template = if tiling.is_cube() {
            let [a, b, c] =
                crate::Cuboid::round(self.cells().iter().map(|cell| cell.point()))?.size;
            let (short, long) = (a.min(b).min(c), a.max(b).max(c));
            let (middle, is_whole) = (a + b + c - short - long, (a * b * c) as usize == size);
            let noun = match () {
                () if short == long => "cube",
                () if middle == 1 => "rod",
                () => "brick",
            };
            is_whole.then(|| format!("{short} × {middle} × {long} {noun}*"))
        } else if tiling == Tiling::SQUARE {
            let width = self.cells().iter().map(|cell| cell.x).max()? as u64 + 1;
            let height = self.cells().last()?.y as u64 + 1;
            let (short, long) = (width.min(height), width.max(height));
            let noun = match short {
                1 => "bar",
                _ if short == long => "square",
                _ => "rectangle",
            };
            (short * long == size as u64).then(|| format!("{short} × {long} {noun}*"))
        } else {
            let tile = if tiling == Tiling::HEX { "hexagon" } else { "triangle" };
            let bar = Self::bar(tiling, size as u32).ok()?;
            orientations.contains(&bar).then(|| format!("{size}-{tile} bar*"))
        };
        template.as_deref().map(Name::inflect)
    }
}
