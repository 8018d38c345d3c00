//! Periodic tilings of the plane: two basis vectors, the polygons of one cell, and their adjacency.

mod cubes;
mod definitions;
mod stack;

pub use stack::Stack;

use crate::Cell;
use crate::order::sort_by_rank;
use core::fmt;
use cubes::{HAS_CUBES, HAS_PLANE};
use definitions::{CUBE, DEFINITIONS};

struct Definition {
    name: &'static str,
    symbol: &'static str,
    basis: [[f64; 2]; 2],
    shortest_odd_cycle: Option<u8>,
    /// `[w, shift, h]`: the colouring repeats under (w, 0) and (shift, h).
    colour_period: [i32; 3],
    /// A proper colouring with the fewest colours, by row, then column, then prototile.
    colours: &'static [u8],
    tiles: &'static [Prototile],
}

struct Prototile {
    /// Every tile of these tilings has a circle that touches all its sides. This is its centre.
    centre: [f64; 2],
    inradius: f64,
    /// The tile across each side, as (dx, dy, t).
    across: &'static [(i8, i8, u8)],
    corners: &'static [[f64; 2]],
}

/// One of the 11 Archimedean tilings or their 8 further duals, or else cubes.
// The array is empty in a build without cubes, which leaves one byte to pass about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tiling(u8, [Option<Stack>; HAS_CUBES as usize]);

impl Tiling {
    /// Squares.
    pub const SQUARE: Self = Self::numbered(0);
    /// Equilateral triangles. `[q, r, 0]` touches `[q, r, 1]`, `[q - 1, r, 1]` and `[q, r - 1, 1]`.
    pub const TRIANGLE: Self = Self::numbered(1);
    /// Regular hexagons, in axial coordinates.
    pub const HEX: Self = Self::numbered(2);

    const fn numbered(number: u8) -> Self {
        Self(number, [None; HAS_CUBES as usize])
    }

    /// Every tiling of the plane: the regular ones, the semi-regular ones, then the duals.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..if HAS_PLANE { DEFINITIONS.len() as u8 } else { 0 }).map(Self::numbered)
    }

    /// The tiling with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all_with_cubes().find(|tiling| tiling.name() == name)
    }

    #[inline]
    fn definition(self) -> &'static Definition {
        if self.is_cube() { &CUBE } else { &DEFINITIONS[usize::from(self.0)] }
    }

    #[inline]
    fn prototile(self, t: u8) -> &'static Prototile {
        let tiles = self.definition().tiles;
        tiles.get(usize::from(t)).unwrap_or(&tiles[0])
    }

    /// Its name in a scene, such as `snub-square`.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// Its vertex or face symbol, such as `3.3.4.3.4`.
    pub fn symbol(self) -> &'static str {
        self.definition().symbol
    }

    /// How many tiles one translation cell has: on the plane, the range of [`Cell::t`].
    #[inline]
    pub fn prototiles(self) -> u8 {
        self.definition().tiles.len() as u8
    }

    /// The two translations that generate the tiling.
    pub fn basis(self) -> [[f64; 2]; 2] {
        self.definition().basis
    }

    /// The corners of prototile `t` in the cell (0, 0). Side `s` runs from corner `s` to the next.
    pub fn corners(self, t: u8) -> &'static [[f64; 2]] {
        self.prototile(t).corners
    }

    /// The centre of the tile's inscribed circle. Layers of cubes lie side by side.
    pub fn centre(self, cell: Cell) -> [f64; 2] {
        if let Some(stack) = self.stack() {
            return stack.centre(cell);
        }
        let ([u, v], centre) = (self.basis(), self.prototile(cell.t).centre);
        let (x, y) = (f64::from(cell.x), f64::from(cell.y));
        [centre[0] + x * u[0] + y * v[0], centre[1] + x * u[1] + y * v[1]]
    }

    /// The radius of the circle inscribed in prototile `t`.
    pub fn inradius(self, t: u8) -> f64 {
        self.prototile(t).inradius
    }

    /// The tile across each side, in the order of the sides. A cube's last two are above and below it.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let across = self.prototile(cell.t).across.iter();
        let layer = if self.is_cube() { cell.t } else { 0 };
        across.map(move |&(dx, dy, t)| Cell {
            t: t.wrapping_add(layer),
            ..cell.shifted(dx.into(), dy.into())
        })
    }

    /// The tiles that meet at one corner of a tile, starting with that tile.
    pub fn round_corner(self, cell: Cell, corner: usize) -> impl Iterator<Item = Cell> {
        // All polygons run the same way round, so the side after the one just crossed is next.
        let turn = move |&(tile, side): &(Cell, usize)| {
            let next = self.neighbours(tile).nth(side).filter(|&next| next != cell)?;
            let crossed = self.neighbours(next).position(|back| back == tile)?;
            Some((next, (crossed + 1) % self.corners(next.t).len()))
        };
        core::iter::successors(Some((cell, corner)), turn).map(|(tile, _)| tile)
    }

    /// The fewest colours that tell all neighbours apart.
    pub fn fewest_colours(self) -> u8 {
        self.definition().colours.iter().max().map_or(0, |highest| highest + 1)
    }

    /// A tile's colour in a periodic colouring with the [fewest colours](Self::fewest_colours).
    pub fn colour(self, cell: Cell) -> u8 {
        if self.is_cube() {
            return (cell.x ^ cell.y ^ cell.z()) as u8 & 1;
        }
        let Definition { colour_period, colours, tiles, .. } = self.definition();
        let [w, shift, h] = colour_period.map(i64::from);
        let (x, y) = (i64::from(cell.x), i64::from(cell.y));
        let place = y.rem_euclid(h) * w + (x - y.div_euclid(h) * shift).rem_euclid(w);
        colours[place as usize * tiles.len() + usize::from(cell.t) % tiles.len()]
    }

    /// The length of the shortest odd cycle of tiles, unless two colours suffice.
    pub fn shortest_odd_cycle(self) -> Option<u8> {
        self.definition().shortest_odd_cycle
    }

    /// A cell as a scene writes it: `[x, y]`, `[x, y, t]` where there are several prototiles, or `[x, y, z]`.
    pub fn show(self, cell: Cell) -> impl fmt::Display {
        Shown(cell, self.has_third_number())
    }

    /// Puts the nearest cells first, and keeps the order of those equally near.
    pub(crate) fn sort_by_distance(self, cells: &mut [Cell], from: Cell) {
        // Non-negative floats sort as their bits do.
        sort_by_rank(cells, |cell| self.distance_squared(cell, from).to_bits());
    }

    /// The square of the straight distance between two tiles' centres.
    pub(crate) fn distance_squared(self, a: Cell, b: Cell) -> f64 {
        if self.is_cube() {
            let far = |(a, b): (i32, i32)| f64::from(a) - f64::from(b);
            return a.point().into_iter().zip(b.point()).map(far).map(|far| far * far).sum();
        }
        let ([ax, ay], [bx, by]) = (self.centre(a), self.centre(b));
        (ax - bx) * (ax - bx) + (ay - by) * (ay - by)
    }
}

impl fmt::Debug for Tiling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

struct Shown(Cell, bool);

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(cell @ Cell { x, y, .. }, true) => write!(f, "[{x}, {y}, {}]", cell.z()),
            Self(Cell { x, y, .. }, false) => write!(f, "[{x}, {y}]"),
        }
    }
}
