//! Shapes that have names.

use super::{Cover, Motions, Shape};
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
    fn inflect(template: &str) -> Self {
        let plural = template.replace('*', "s").replace('+', "es");
        Self { singular: template.replace(['*', '+'], ""), plural }
    }

    /// "one domino", "15 dominoes". Two numbers never stand side by side: "21 of the 1 × 3 bars".
    pub(super) fn copies(&self, count: i64) -> String {
        match count {
            1 => format!("one {}", self.singular),
            _ if self.plural.starts_with(|c: char| c.is_ascii_digit()) => {
                format!("{count} of the {}", self.plural)
            }
            _ => format!("{count} {}", self.plural),
        }
    }
}

/// A name's template and a drawing, with `/` between rows. On triangles a row alternates between
/// the two prototiles.
type Drawing = (&'static str, &'static str);

const SQUARES: &[Drawing] = &[
    ("monomino+", "#"),
    ("domino+", "##"),
    ("1 × 3 bar*", "###"),
    ("L-tromino+", "#/##"),
    ("1 × 4 bar*", "####"),
    ("2 × 2 square*", "##/##"),
    ("T-tetromino+", "###/.#"),
    ("L-tetromino+", "#/#/##"),
    ("S-tetromino+", ".##/##"),
    ("F-pentomino+", ".##/##/.#"),
    ("1 × 5 bar*", "#####"),
    ("L-pentomino+", "#/#/#/##"),
    ("N-pentomino+", "##/.###"),
    ("P-pentomino+", "##/##/#"),
    ("T-pentomino+", "###/.#/.#"),
    ("U-pentomino+", "#.#/###"),
    ("V-pentomino+", "#/#/###"),
    ("W-pentomino+", "#/##/.##"),
    ("X-pentomino+", ".#/###/.#"),
    ("Y-pentomino+", "..#/####"),
    ("Z-pentomino+", "##/.#/.##"),
];

const HEXAGONS: &[Drawing] = &[
    ("single hexagon*", "#"),
    ("hexagon pair*", "##"),
    ("tribone*", "###"),
    ("three-hexagon triangle*", ".#/##"),
    ("three-hexagon bend*", "##/.#"),
    ("four-hexagon bar*", "####"),
    ("four-hexagon rhombus+", "##/##"),
    ("propeller*", ".#/.##/#"),
    ("seven-hexagon flower*", ".##/###/##"),
];

const TRIANGLES: &[Drawing] = &[
    ("single triangle*", "#"),
    ("lozenge*", "##"),
    ("trapezoid*", "###"),
    ("four-triangle bar*", "####"),
    ("side-2 triangle*", "...#/.###"),
    ("four-triangle arch+", ".###/#"),
    ("sphinx+", "...#/.#####"),
    ("six-triangle hexagon*", ".###/###"),
];

fn drawn(tiling: Tiling) -> impl Iterator<Item = (&'static str, Shape)> {
    let drawings = match tiling {
        Tiling::SQUARE => SQUARES,
        Tiling::HEX => HEXAGONS,
        Tiling::TRIANGLE => TRIANGLES,
        _ => &[],
    };
    let step = usize::from(tiling.prototiles());
    drawings.iter().map(move |&(template, drawing)| {
        let cells = drawing.split('/').zip(0..).flat_map(|(row, y)| {
            let cell = move |(i, _)| Cell::new((i / step) as i32, y, (i % step) as u8);
            row.bytes().enumerate().filter(|&(_, mark)| mark == b'#').map(cell)
        });
        (template, Shape::normalised(tiling, cells.collect()))
    })
}

/// The well-known pieces of a tiling, smallest first. Only squares, hexagons and triangles have
/// any.
pub fn palette(tiling: Tiling) -> Vec<(Name, Shape)> {
    drawn(tiling).map(|(template, shape)| (Name::inflect(template), shape)).collect()
}

impl Cover {
    /// A shape's name in this puzzle. Where pieces cannot be flipped, J is not L and Z is not S.
    #[doc(hidden)]
    pub fn name_of(&self, shape: &Shape) -> Option<Name> {
        let name = shape.name()?;
        let turns = || shape.orientations(Motions { rotate: true, reflect: false });
        let is_flipped = || !drawn(shape.tiling()).any(|(_, drawn)| turns().contains(&drawn));
        Some(match name.singular.as_str() {
            _ if self.motions().reflect => name,
            "L-tetromino" if is_flipped() => Name::inflect("J-tetromino+"),
            "S-tetromino" if is_flipped() => Name::inflect("Z-tetromino+"),
            _ => name,
        })
    }
}

impl Shape {
    /// Its name, however it is turned or flipped, if it is in the [`palette`], a bar or a
    /// rectangle.
    pub fn name(&self) -> Option<Name> {
        let (tiling, size) = (self.tiling(), self.cells().len());
        let orientations = self.orientations(Motions::ALL);
        if let Some((template, _)) = drawn(tiling).find(|(_, shape)| orientations.contains(shape)) {
            return Some(Name::inflect(template));
        }
        let template = if tiling == Tiling::SQUARE {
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
