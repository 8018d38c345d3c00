//! A repeating colouring that rules out a whole class.
//!
//! Suppose that the class's steps are whole repeats of the colouring. Then member (i, j) scores
//! a + bi + cj + dij, and among squares member i scores a + bi + c·i(i − 1)/2. If a is no multiple of
//! m while the other terms are, or if a is negative and they are not positive, no member scores
//! what pieces can.

use super::{Form, Kit, Sides, gcd};
use crate::Cell;
use crate::certificate::Period;
use crate::games::cover::Shape;
use crate::proof::Pattern;
use alloc::{collections::BTreeSet, vec, vec::Vec};

/// A colouring from the top left corner, and a score for each colour.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Scores {
    /// The colours.
    pub pattern: Pattern,
    /// What a cell of each scores.
    pub scores: Vec<i32>,
    /// What every piece scores a multiple of. With `None`, every piece scores 0 or more.
    pub modulus: Option<i32>,
}

/// The terms a, b, c and d above, for the number of cells in each class of a period.
#[derive(Clone, Debug, PartialEq)]
pub struct Growth(pub [Vec<i64>; 4]);

/// The smallest rectangle that repeats.
pub(super) fn repeat(Period { width, shift, height, .. }: Period) -> [i32; 2] {
    let [width, height] = [width, height].map(|side| i32::from(side.max(1)));
    [width, height.saturating_mul(width / gcd(width, shift.into()))]
}

/// How many cells of a board are in each class of a period. It costs the same at any size.
fn census(period: Period, form: &Form, size: [i32; 2]) -> Vec<i64> {
    let (mut counts, repeat) = (vec![0; period.classes()], repeat(period));
    let times = |at: i32, axis: usize| i64::from((size[axis] - at - 1) / repeat[axis] + 1);
    for y in 0..repeat[1].min(size[1]) {
        for x in 0..repeat[0].min(size[0]) {
            counts[period.class(Cell::new(x, y, 0))] += times(x, 0) * times(y, 1);
        }
    }
    form.holes_at(size).for_each(|hole| counts[period.class(hole)] -= 1);
    counts
}

impl Growth {
    /// `None` unless the steps are whole repeats.
    pub fn of(period: Period, form: &Form, sides @ [widths, heights]: Sides) -> Option<Self> {
        sides.iter().zip(repeat(period)).all(|(side, by)| side.step % by == 0).then_some(())?;
        let member = |[i, j]: [i32; 2]| census(period, form, [widths.nth(i), heights.nth(j)]);
        let less = |a: &[i64], b: &[i64]| Vec::from_iter(a.iter().zip(b).map(|(a, b)| a - b));
        let first = member([0, 0]);
        Some(Self(if widths.step == 0 && heights.step == 0 {
            let none = vec![0; first.len()];
            [first, none.clone(), none.clone(), none]
        } else if form.is_square {
            let [second, third] = [[1, 1], [2, 2]].map(member);
            let rise = less(&second, &first);
            let (bend, none) = (less(&less(&third, &second), &rise), vec![0; first.len()]);
            [first, rise, bend, none]
        } else {
            let [wider, taller, both] = [[1, 0], [0, 1], [1, 1]].map(member);
            let [across, down] = [less(&wider, &first), less(&taller, &first)];
            let corner = less(&less(&both, &taller), &across);
            [first, across, down, corner]
        }))
    }
}

/// How many cells of each class of a period a piece can cover, anywhere on the plane.
pub fn mixes(shapes: &[Shape], period: Period) -> BTreeSet<Vec<i64>> {
    let mut found = BTreeSet::new();
    for shape in shapes {
        for y in 0..period.height.into() {
            for x in 0..period.width.into() {
                let mut mix = vec![0; period.classes()];
                shape.cells().iter().for_each(|cell| mix[period.class(cell.shifted(x, y))] += 1);
                found.insert(mix);
            }
        }
    }
    found
}

impl Scores {
    /// The most classes in its period.
    const MOST_CLASSES: usize = 1 << 10;

    /// What so many cells of each class of its period score.
    pub fn total(&self, counts: &[i64]) -> i128 {
        let score = |&colour: &u8| self.scores.get(usize::from(colour)).copied().unwrap_or(0);
        let term = |(colour, &count)| i128::from(score(colour)) * i128::from(count);
        self.pattern.colours.iter().zip(counts).map(term).sum()
    }

    /// What one board scores.
    pub fn of_board(&self, form: &Form, size: [i32; 2]) -> i128 {
        self.total(&census(self.pattern.period, form, size))
    }

    /// Every score that a piece can have.
    pub fn of_pieces(&self, kit: &Kit) -> BTreeSet<i128> {
        mixes(kit.shapes(), self.pattern.period).iter().map(|mix| self.total(mix)).collect()
    }

    fn allows(&self, score: i128) -> bool {
        self.modulus.map_or(score >= 0, |m| score.checked_rem(m.into()).unwrap_or(score) == 0)
    }

    /// Whether it is well formed, and every piece obeys it wherever it lies.
    pub fn suits(&self, kit: &Kit) -> bool {
        let Pattern { period, colours } = &self.pattern;
        (period.prototiles, period.classes()) == (1, colours.len())
            && (1..=Self::MOST_CLASSES).contains(&colours.len())
            && colours.iter().all(|&colour| usize::from(colour) < self.scores.len())
            && self.of_pieces(kit).into_iter().all(|score| self.allows(score))
    }

    /// Whether every member breaks it, given their growth on its period.
    pub fn breaks(&self, Growth([first, growth @ ..]): &Growth) -> bool {
        !self.allows(self.total(first)) && growth.iter().all(|term| self.allows(-self.total(term)))
    }

    /// Whether every member of a class breaks it.
    pub fn rules_out(&self, form: &Form, sides: Sides) -> bool {
        Growth::of(self.pattern.period, form, sides).is_some_and(|growth| self.breaks(&growth))
    }

    /// Whether it has one colour, and so only counts the cells.
    pub fn is_area(&self) -> bool {
        self.scores.len() == 1
    }
}
