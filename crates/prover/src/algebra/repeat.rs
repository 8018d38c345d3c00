//! The ways in which a colouring can repeat, on the plane or in space.

use tileproof_core::certificate::Period;
use tileproof_core::proof::{Pattern, Picture, Solid};
use tileproof_core::{Cell, Tiling};

/// There are 390 lattices in space up to this index, and those beyond explain nothing.
const LARGEST_IN_SPACE: u16 = 8;

/// A sorting of all cells into a few classes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Repeat {
    Plane(Period),
    /// The lattice that `(a, 0, 0)`, `(b, c, 0)` and `(d, e, f)` generate.
    Space([i32; 6]),
    /// A chessboard of blocks. Its two classes are no lattice's.
    Blocks(Solid),
}

impl Repeat {
    pub(crate) fn classes(self) -> usize {
        match self {
            Self::Plane(period) => period.classes(),
            Self::Space([a, _, c, _, _, f]) => (a * c * f) as usize,
            Self::Blocks(solid) => solid.classes(),
        }
    }

    #[inline]
    pub(crate) fn class(self, cell: Cell) -> usize {
        match self {
            Self::Plane(period) => period.class(cell),
            Self::Space([a, b, c, d, e, f]) => {
                let [x, y, z] = cell.point();
                let [x, y] = [x - z.div_euclid(f) * d, y - z.div_euclid(f) * e];
                let x = (x - y.div_euclid(c) * b).rem_euclid(a);
                ((z.rem_euclid(f) * c + y.rem_euclid(c)) * a + x) as usize
            }
            Self::Blocks(solid) => solid.class(cell),
        }
    }

    /// Whether it is as plain as a chessboard.
    pub(crate) fn is_plainest(self) -> bool {
        match self {
            Self::Plane(period) => period.width * period.height <= 2,
            _ => self.classes() <= 2,
        }
    }

    /// With a colour for each class. A pattern in space is drawn on just these cells.
    pub(crate) fn picture(self, colours: Vec<u8>, cells: &[Cell]) -> Picture {
        match self {
            Self::Plane(period) => Picture::Periodic(Pattern { period, colours }),
            _ => Picture::Colours(
                cells.iter().map(|&cell| (cell, colours[self.class(cell)])).collect(),
            ),
        }
    }
}

/// The periods of this index whose classes are diagonals, columns or rows, in that order.
pub(crate) fn flat_lines(index: u16, prototiles: u8) -> Vec<Period> {
    let shapes = [[index, index - 1, 1], [index, 1 % index, 1], [index, 0, 1], [1, 0, index]];
    let period = |[width, shift, height]: [u16; 3]| Period { width, shift, height, prototiles };
    let mut periods = shapes.map(period).to_vec();
    periods.dedup();
    periods
}

/// The same on any tiling. In space the classes are slanting planes, layers, or upright slices.
pub(crate) fn lines(index: u16, tiling: Tiling) -> Vec<Repeat> {
    if !tiling.is_cube() {
        return flat_lines(index, tiling.prototiles()).into_iter().map(Repeat::Plane).collect();
    }
    let n = i32::from(index);
    let lattices =
        [[n, n - 1, 1, n - 1, 0, 1], [1, 0, 1, 0, 0, n], [n, 0, 1, 0, 0, 1], [1, 0, n, 0, 0, 1]];
    let mut found = lattices.map(Repeat::Space).to_vec();
    found.dedup();
    found
}

/// Every repeat of this index, the [`lines`] first. In space, the chessboards of blocks follow index 2.
pub(crate) fn repeats(index: u16, tiling: Tiling) -> Vec<Repeat> {
    let mut found = lines(index, tiling);
    let mut add = |repeat| found.extend((!found.contains(&repeat)).then_some(repeat));
    let divisors = |of: u16| (1..=of).filter(move |&side| of.is_multiple_of(side));
    for width in divisors(index) {
        for shift in 0..width {
            let (height, prototiles) = (index / width, tiling.prototiles());
            if !tiling.is_cube() {
                add(Repeat::Plane(Period { width, shift, height, prototiles }));
                continue;
            }
            for rows in divisors(height).filter(|_| index <= LARGEST_IN_SPACE) {
                for lean in 0..width * rows {
                    let lattice = [width, shift, rows, lean % width, lean / width, height / rows];
                    add(Repeat::Space(lattice.map(i32::from)));
                }
            }
        }
    }
    found.extend(Solid::blocks().filter(|_| tiling.is_cube() && index == 2).map(Repeat::Blocks));
    found
}

/// These colours as the pattern with the shortest repeat, if one is seen a few times over.
pub(crate) fn picture_of(colours: Vec<(Cell, u8)>, tiling: Tiling) -> Picture {
    let all = (1..=9).filter(|_| !tiling.is_cube()).flat_map(|index| repeats(index, tiling));
    let pattern = all
        .filter(|repeat| repeat.is_plainest() || colours.len() >= 4 * repeat.classes())
        .find_map(|repeat| {
            let mut of_class = vec![None; repeat.classes()];
            let agrees = |&(cell, colour): &(Cell, u8)| {
                *of_class[repeat.class(cell)].get_or_insert(colour) == colour
            };
            let is_it = colours.iter().all(agrees);
            is_it.then(|| {
                repeat
                    .picture(of_class.into_iter().map(|colour| colour.unwrap_or(0)).collect(), &[])
            })
        });
    pattern.unwrap_or(Picture::Colours(colours))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn space_has_390_lattices_up_to_index_8_and_each_keeps_its_classes() {
        let all = (1..=8).flat_map(|index| repeats(index, Tiling::CUBE));
        let lattices = Vec::from_iter(all.filter(|repeat| matches!(repeat, Repeat::Space(_))));
        assert_eq!(lattices.len(), 390);
        for repeat in lattices {
            let Repeat::Space([a, b, c, d, e, f]) = repeat else { unreachable!() };
            let from = Cell::cube([-5, 3, -7]);
            for [dx, dy, dz] in [[a, 0, 0], [b, c, 0], [d, e, f]] {
                assert_eq!(repeat.class(from.shifted(dx, dy).raised(dz)), repeat.class(from));
            }
        }
    }
}
