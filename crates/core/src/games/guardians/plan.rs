//! How one guardian takes her across his cube and into the next.
//!
//! A *sheet* is a layer of 7 × 14 parts through both cubes. He takes the lightest sheet that
//! crosses the one by which she came. If the cubes hold at most `28s` blocks, that sheet holds at
//! most `4s`, so at most three of its lines each way hold more than `s`. The others are *safe*.
//! The two sheets meet in a row of seven parts, and at one of those both have a safe line. So safe
//! lines lead across the cube, in at most 22 steps.

use super::Point;
use super::blocks::Blocks;
use super::cubes::parts_of;
use crate::Cuboid;
use alloc::{vec, vec::Vec};

/// The most steps in a route, while the devil plays fair.
const LONGEST_ROUTE: u64 = 22;

/// A sheet, as it was surveyed when it was chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// The axis that it lies across.
    pub normal: usize,
    /// Its parts.
    pub parts: Cuboid,
    /// The lines that were not safe, each as its axis and a part that lies on it.
    spoiled: Vec<(usize, Point)>,
}

impl Sheet {
    fn survey(
        both: Cuboid,
        normal: usize,
        offset: i32,
        counts: &[(Point, u32)],
        safe: u64,
    ) -> Self {
        let mut parts = both;
        (parts.low[normal], parts.size[normal]) = (offset, 1);
        let mut spoiled = Vec::new();
        for along in (0..3).filter(|&along| along != normal) {
            let across = 3 - normal - along;
            let mut totals = [0; 14];
            for &(part, count) in counts.iter().filter(|(part, _)| part[normal] == offset) {
                let total = &mut totals[(part[across] - parts.low[across]) as usize];
                if *total <= safe && *total + u64::from(count) > safe {
                    spoiled.push((along, part));
                }
                *total += u64::from(count);
            }
        }
        Self { normal, parts, spoiled }
    }

    /// Whether a step along an axis keeps to a safe line.
    fn carries(&self, from: Point, to: Point, axis: usize) -> bool {
        let is_on = |&(along, part): &(usize, Point)| {
            along == axis && (0..3).all(|other| other == axis || part[other] == from[other])
        };
        self.parts.contains(from) && self.parts.contains(to) && !self.spoiled.iter().any(is_on)
    }
}

/// What a guardian decided when she entered his cube. It never changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The parts of his cube, and of the next.
    pub cubes: [Cuboid; 2],
    /// The sheet by which she came.
    pub old: Sheet,
    /// The sheet that he chose.
    pub new: Sheet,
    /// For each axis that he could choose, the blocks in each of its sheets at the time.
    pub weights: [Option<[u32; 7]>; 3],
    /// From the part where she entered to the first part of the next cube.
    pub route: Vec<Point>,
}

impl Plan {
    /// The most blocks that a guardian's two cubes hold when she enters the first.
    pub fn limit(level: usize) -> u64 {
        210 * LONGEST_ROUTE.pow(level as u32)
    }

    /// At the start she goes straight up, in the sheet `y = 0`.
    pub(super) fn opening(level: usize) -> Self {
        let (cubes, both) = boxes(level, [0; 3], [0, 0, 1]);
        let new = Sheet::survey(both, 1, 0, &[], 0);
        let route = (0..=7).map(|z| [0, 0, z]).collect();
        Self { cubes, old: new.clone(), new, weights: [None; 3], route }
    }

    /// The plan that follows this one, from `cube` to `next`. Only a cheat can leave no route.
    pub(super) fn after(
        &self,
        level: usize,
        [cube, next]: [Point; 2],
        blocks: &Blocks,
    ) -> Option<Self> {
        let (entry, old) = (*self.route.last()?, self.new.clone());
        let (cubes, both) = boxes(level, cube, next);
        let counts: Vec<_> =
            blocks.parts(level + 1, cube).chain(blocks.parts(level + 1, next)).collect();
        let (mut weights, mut best) = ([None; 3], (u32::MAX, 0, 0, 0));
        for normal in (0..3).filter(|&axis| cube[axis] == next[axis] && axis != old.normal) {
            let totals: &mut [u32; 7] = weights[normal].insert([0; 7]);
            for &(part, count) in &counts {
                totals[(part[normal] - both.low[normal]) as usize] += count;
            }
            for (&total, offset) in totals.iter().zip(both.low[normal]..) {
                best = best.min((total, offset.abs_diff(entry[normal]), normal, offset));
            }
        }
        let safe = 165 * LONGEST_ROUTE.pow(level as u32 - 1);
        let new = Sheet::survey(both, best.2, best.3, &counts, safe);
        let route = shortest_route(entry, cubes, [&old, &new])?;
        Some(Self { cubes, old, new, weights, route })
    }
}

fn boxes(level: usize, cube: Point, next: Point) -> ([Cuboid; 2], Cuboid) {
    let parts = |a, b| parts_of(level + 1, [a, b]);
    ([parts(cube, cube), parts(next, next)], parts(cube, next))
}

/// Breadth first, trying −x, +x, −y, +y, −z and +z in turn.
fn shortest_route(
    entry: Point,
    [cube, next]: [Cuboid; 2],
    sheets: [&Sheet; 2],
) -> Option<Vec<Point>> {
    // Each part that has been reached, and the place in this list of the one before it.
    let (mut reached, mut index) = (vec![(entry, 0)], 0);
    loop {
        let &(from, _) = reached.get(index)?;
        for way in 0..6 {
            let (axis, mut to) = (way / 2, from);
            to[axis] += [-1, 1][way % 2];
            if !sheets.iter().any(|sheet| sheet.carries(from, to, axis)) {
                continue;
            } else if next.contains(to) {
                let mut route = vec![from, to];
                while index != 0 {
                    index = reached[index].1;
                    route.insert(0, reached[index].0);
                }
                return Some(route);
            } else if cube.contains(to) && reached.iter().all(|&(part, _)| part != to) {
                reached.push((to, index));
            }
        }
        index += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fair play hardly ever spoils a line, so here both sheets have three spoiled lines each way.
    #[test]
    fn safe_lines_cross_any_two_sheets_within_the_bound() {
        let (mut seed, mut longest) = (1u64, 0);
        let mut below = |bound: usize| {
            seed = seed
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            (seed >> 33) as usize % bound
        };
        for _ in 0..5000 {
            let (first, mut normal) = (below(6), 3);
            let [(before, old), (after, new)] = [first, (first + 1 + below(5)) % 6].map(|way| {
                let mut end = [0; 3];
                end[way / 2] = [-1, 1][way % 2];
                let (cubes, both) = boxes(1, [0; 3], end);
                let normals: Vec<usize> =
                    (0..3).filter(|&axis| axis != way / 2 && axis != normal).collect();
                normal = normals[below(normals.len())];
                let (start, stride) = ([(); 3].map(|()| below(7)), [(); 3].map(|()| 1 + below(6)));
                let part = |index: usize| {
                    let along = |axis: usize| if axis == normal { 0 } else { index * stride[axis] };
                    [0, 1, 2]
                        .map(|axis| cubes[0].low[axis] + ((start[axis] + along(axis)) % 7) as i32)
                };
                let counts = [0, 1, 2].map(|index| (part(index), 1));
                let sheet = Sheet::survey(both, normal, part(0)[normal], &counts, 0);
                assert_eq!(sheet.spoiled.len(), 6);
                ((cubes[1], way), sheet)
            });
            let (cube, (behind, way)) = (parts_of(2, [[0; 3]; 2]), before);
            let is_entry = |&part: &Point| {
                let mut from = part;
                from[way / 2] += [-1, 1][way % 2];
                behind.contains(from) && old.carries(from, part, way / 2)
            };
            for entry in cube.points().filter(is_entry) {
                let route = shortest_route(entry, [cube, after.0], [&old, &new]).unwrap();
                longest = longest.max(route.len() as u64 - 1);
            }
        }
        assert!((16..=LONGEST_ROUTE).contains(&longest), "{longest}");
    }
}
