//! Certificates with one weight for the marked classes and one for the rest.
//!
//! Each move is then a point of the plane, so the lattice and the cone that the moves span can be
//! written down at once. That makes it cheap to try thousands of markings.

use crate::algebra::problem::split;
use num_bigint::BigInt;
use num_integer::Integer;
use tileproof_core::certificate::{Certificate, Matrix, Rule};
use tileproof_core::{Exhausted, Meter};

/// An amount on the unmarked classes, and one on the marked.
type Point = [i128; 2];

/// Up to this many classes every marking is tried, and beyond it only single classes.
const MOST_MIXED: usize = 10;

fn dot(a: Point, b: Point) -> i128 {
    a[0] * b[0] + a[1] * b[1]
}

fn minus(a: Point, times: i128, b: Point) -> Point {
    [a[0] - times * b[0], a[1] - times * b[1]]
}

/// The ways to mark up to `most` classes, as 0 or 1 for each class: the fewest marks first, and of
/// two opposite markings only the one that leaves more unmarked, or else leaves class 0 unmarked.
pub(crate) fn markings(classes: usize, most: usize) -> impl Iterator<Item = Vec<u32>> {
    let singles = (1..classes).chain((classes > 2).then_some(0));
    let singles = singles.map(move |only| (0..classes).map(|c| u32::from(c == only)).collect());
    let sizes = 2..=if classes <= MOST_MIXED { most.min(classes / 2) } else { 0 };
    singles.chain(sizes.flat_map(move |size| {
        let is_wanted = move |bits: &u32| {
            bits.count_ones() as usize == size && (2 * size < classes || bits & 1 == 0)
        };
        let marking = move |bits: u32| (0..classes).map(|class| bits >> class & 1).collect();
        (0..1 << classes).filter(is_wanted).map(marking)
    }))
}

/// A certificate of a folded matrix for this marking of its classes, if there is one. Its weights
/// are for the unmarked classes, the marked classes, and then the counters.
pub(crate) async fn certificate(
    folded: &Matrix,
    marking: &[u32],
    meter: &Meter,
) -> Result<Option<Certificate>, Exhausted> {
    meter.spend(folded.entry_count() + 8 * folded.row_count() + marking.len()).await?;
    let plane = Plane::new(folded, marking);
    let points = plane.free.len() + plane.counted.iter().map(|group| group.1.len()).sum::<usize>();
    meter.spend(100 + 8 * points * points).await?;
    // An exact count is the plainest argument, then a bound, then a remainder.
    let colouring = plane.colouring();
    let exact = colouring.filter(|&(_, modulus)| modulus == Some(0));
    let found = exact.or_else(|| plane.inequality().map(|weights| (weights, None))).or(colouring);
    Ok(found.map(|(weights, modulus)| {
        let of_counters = plane.counted.iter().map(|(_, points)| -least(points, weights));
        let rule = modulus.map_or(Rule::NotNegative, |modulus| Rule::MultipleOf(modulus.into()));
        Certificate {
            weights: weights.into_iter().chain(of_counters).map(BigInt::from).collect(),
            rule,
        }
    }))
}

fn least(points: &[Point], weights: Point) -> i128 {
    points.iter().map(|&point| dot(point, weights)).min().unwrap_or(0)
}

struct Plane {
    /// The moves that have no counter.
    free: Vec<Point>,
    /// Each counter's target and moves.
    counted: Vec<(i128, Vec<Point>)>,
    target: Point,
}

impl Plane {
    fn new(folded: &Matrix, marking: &[u32]) -> Self {
        let (amounts, counts) = folded.target().split_at(marking.len());
        let counted = counts.iter().map(|&count| (count.into(), vec![])).collect();
        let mut plane = Self { free: vec![], counted, target: [0; 2] };
        for (&mark, &amount) in marking.iter().zip(amounts) {
            plane.target[mark as usize] += i128::from(amount);
        }
        for row in folded.rows() {
            let (entries, counter) = split(row, marking.len());
            let mut point = [0; 2];
            for entry in entries {
                point[marking[entry.column as usize] as usize] += i128::from(entry.value);
            }
            let group = counter.map_or(&mut plane.free, |counter| &mut plane.counted[counter].1);
            if !group.contains(&point) {
                group.push(point);
            }
        }
        plane
    }

    /// How a sum can change while the counters stay the same.
    fn steps(&self) -> impl Iterator<Item = Point> + '_ {
        let swaps = self
            .counted
            .iter()
            .flat_map(|(_, points)| points.iter().skip(1).map(|&point| minus(point, 1, points[0])));
        self.free.iter().copied().chain(swaps)
    }

    /// The target's weight, less the least that the counted moves can weigh.
    fn excess(&self, weights: Point) -> i128 {
        let owed = self.counted.iter().map(|(count, points)| count * least(points, weights));
        dot(self.target, weights) - owed.sum::<i128>()
    }

    fn colouring(&self) -> Option<(Point, Option<i128>)> {
        // The steps generate the same lattice as `slanted` and `[0, upright]`.
        let (mut slanted, mut upright) = ([0; 2], 0);
        for mut step in self.steps() {
            while step[0] != 0 {
                (slanted, step) = (step, minus(slanted, slanted[0] / step[0], step));
            }
            upright = step[1].gcd(&upright);
            slanted[1] = slanted[1].checked_rem_euclid(upright).unwrap_or(slanted[1]);
        }
        // The last would do with the first two, but the difference of the tones is easier to tell.
        let candidates = [[0, 1], [1, 0], [1, -1], normal(slanted), [-slanted[1], slanted[0]]];
        let refutes = |weights: Point| {
            let modulus = dot(slanted, weights).gcd(&(upright * weights[1]));
            let excess = self.excess(weights);
            (excess.checked_rem(modulus).unwrap_or(excess) != 0).then_some((weights, Some(modulus)))
        };
        candidates.into_iter().filter_map(refutes).min_by_key(|found| found.1 != Some(0))
    }

    fn inequality(&self) -> Option<Point> {
        let edges = self.steps().map(normal).chain([[0, 1], [1, 0], [1, 1]]);
        edges.flat_map(|[a, b]| [[a, b], [-a, -b]]).find(|&weights| {
            self.excess(weights) < 0 && self.free.iter().all(|&point| dot(point, weights) >= 0)
        })
    }
}

/// The smallest weights under which a point weighs 0.
fn normal([a, b]: Point) -> Point {
    let common = a.gcd(&b).max(1);
    [-b / common, a / common]
}
