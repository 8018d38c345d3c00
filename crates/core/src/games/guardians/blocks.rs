//! The blocks, counted in every cube. Clones share each cube until one of them adds to it.

use super::Point;
use super::cubes::{LEVELS, TILE_CELLS, corner, parent};
use crate::Cuboid;
use alloc::{rc::Rc, vec::Vec};

/// The scale of the largest guardian's cube.
const TOP: usize = LEVELS + 1;

// With `Eq`, an `Rc` compares addresses first, so clones compare at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Cube {
    count: u32,
    /// Those that hold a block, in order.
    parts: Vec<(Point, Rc<Cube>)>,
}

impl Cube {
    fn place_of(&self, part: Point) -> Result<usize, usize> {
        self.parts.binary_search_by_key(&part, |&(name, _)| name)
    }

    fn part(&self, part: Point) -> Option<&Self> {
        Some(&self.parts[self.place_of(part).ok()?].1)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Blocks(Rc<Cube>);

impl Blocks {
    pub(super) fn len(&self) -> u32 {
        self.0.count
    }

    fn find(&self, scale: usize, cube: Point) -> Option<&Cube> {
        let above =
            if scale == TOP { &self.0 } else { self.find(scale + 1, parent(scale + 1, cube))? };
        above.part(cube)
    }

    pub(super) fn count(&self, scale: usize, cube: Point) -> u32 {
        self.find(scale, cube).map_or(0, |cube| cube.count)
    }

    /// The parts of a cube that hold blocks, each with its count.
    pub(super) fn parts(&self, scale: usize, cube: Point) -> impl Iterator<Item = (Point, u32)> {
        let parts = self.find(scale, cube).map_or(&[][..], |cube| &cube.parts);
        parts.iter().map(|(part, inside)| (*part, inside.count))
    }

    pub(super) fn insert(&mut self, cell: Point) {
        let mut names = [cell; TOP + 1];
        for scale in 1..=TOP {
            names[scale] = parent(scale, names[scale - 1]);
        }
        let mut cube = Rc::make_mut(&mut self.0);
        for &name in names.iter().rev() {
            cube.count += 1;
            let place = cube.place_of(name).unwrap_or_else(|place| {
                cube.parts.insert(place, (name, Rc::default()));
                place
            });
            cube = Rc::make_mut(&mut cube.parts[place].1);
        }
        cube.count = 1;
    }

    /// A free cell of a cube, other than `taken`. At each scale it is in the part nearest the
    /// middle that has one, the least on ties.
    pub(super) fn free_cell(&self, scale: usize, cube: Point, taken: Point) -> Option<Point> {
        let Some(below) = scale.checked_sub(1) else {
            return (cube != taken && self.count(0, cube) == 0).then_some(cube);
        };
        if scale == 1 && self.count(scale, cube) == TILE_CELLS {
            return None;
        }
        let middle = corner(scale, cube).map(|low| low + 3);
        let farness =
            |part: Point| -> i32 { (0..3).map(|axis| (part[axis] - middle[axis]).pow(2)).sum() };
        (0..=27).find_map(|wanted: i32| {
            let near = Cuboid::around(middle, wanted.isqrt()).points();
            near.filter(|&part| wanted == farness(part) && parent(scale, part) == cube)
                .find_map(|part| self.free_cell(below, part, taken))
        })
    }
}
