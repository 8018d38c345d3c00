//! A finite table that stands for all sizes.

use super::{Form, Progression, Sides, lcm};
use alloc::{vec, vec::Vec};

/// Sides below the threshold stand alone, and the rest fall into `period` progressions. So each side
/// below their sum heads one *line*, and a *box* is where two lines cross.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "its sentence names its fields")]
pub struct Grid {
    pub threshold: i32,
    pub period: i32,
    least: i32,
    is_square: bool,
}

impl Grid {
    /// The most lines that are checked.
    pub const MOST_LINES: i32 = 512;

    /// The grid for a family of boards.
    pub fn new(form: &Form, threshold: i32, period: i32) -> Self {
        let least = form.least();
        Self { threshold: threshold.max(least), period, least, is_square: form.is_square }
    }

    /// The same, made so fine that this progression is a union of its lines.
    #[must_use]
    pub fn holding(self, Progression { first, step }: Progression) -> Self {
        let threshold = self.threshold.max(first.saturating_sub(step).saturating_add(1));
        Self { threshold, period: lcm(self.period, step), ..self }
    }

    /// The first side that heads no line.
    pub fn end(self) -> i32 {
        self.threshold.saturating_add(self.period)
    }

    /// Whether it has only the boards of n × n.
    pub fn is_square(self) -> bool {
        self.is_square
    }

    /// The line that a side heads.
    pub fn line(self, first: i32) -> Progression {
        Progression { first, step: if first < self.threshold { 0 } else { self.period } }
    }

    /// Every box, in the order of their indices.
    pub fn boxes(self) -> Vec<Sides> {
        let all = Progression { first: self.least, step: 1 };
        self.firsts([all; 2]).map(|size| size.map(|side| self.line(side))).collect()
    }

    /// The index of the box that holds a size. Its sides must be at least the form's least.
    pub fn index(self, size: [i32; 2]) -> usize {
        let [column, row] = size.map(|side| match side < self.threshold {
            true => side - self.least,
            false => self.threshold - self.least + (side - self.threshold) % self.period,
        });
        (if self.is_square { column } else { row * (self.end() - self.least) + column }) as usize
    }

    fn firsts(self, [widths, heights]: Sides) -> impl Iterator<Item = [i32; 2]> {
        let heads = move |Progression { first, step }| {
            (first..if step == 0 { first + 1 } else { self.end() }).step_by(step.max(1) as usize)
        };
        heads(heights).flat_map(move |height| {
            let widths = if self.is_square { Progression::only(height) } else { widths };
            heads(widths).map(move |width| [width, height])
        })
    }

    /// The boxes of a class that the grid [holds](Self::holding).
    pub fn within(self, sides: Sides) -> impl Iterator<Item = usize> {
        self.firsts(sides).map(move |size| self.index(size))
    }

    /// A few classes that hold all the `needed` boxes, and only `allowed` ones. Those include the needed.
    pub fn merged(self, needed: &[bool], allowed: &[bool]) -> Vec<Sides> {
        let (mut left, mut found) = (needed.to_vec(), Vec::new());
        let is_allowed = |sides: &Sides| self.within(*sides).all(|at| allowed[at]);
        for (at, [column, row]) in self.boxes().into_iter().enumerate() {
            if !left[at] {
                continue;
            }
            let [widths, heights] = [column, row].map(|line| self.coarser(line));
            let pairs = heights.iter().flat_map(|&h| widths.iter().map(move |&w| [w, h]));
            let gain = |sides: &Sides| self.within(*sides).filter(|&at| left[at]).count();
            let choices = pairs.filter(|[w, h]| !self.is_square || w == h).filter(is_allowed);
            let mut best = choices.max_by_key(gain).unwrap_or([column, row]);
            for axis in [0, 1] {
                while let Some(longer) = self.started_earlier(best, axis).filter(is_allowed) {
                    best = longer;
                }
            }
            self.within(best).for_each(|at| left[at] = false);
            found.push(best);
        }
        found
    }

    /// The unions of lines that start with this one. Of two that serve alike, the later reads better.
    fn coarser(self, line: Progression) -> Vec<Progression> {
        let steps = (1..=self.period).rev().filter(|step| self.period % step == 0);
        let mut found = vec![];
        // One that starts a whole step past the threshold would hold only part of an earlier line.
        for step in steps.filter(|step| line.first - step < self.threshold) {
            found.push(Progression { step, ..line });
        }
        found.extend((line.step == 0).then_some(line));
        found
    }

    fn started_earlier(self, mut sides: Sides, axis: usize) -> Option<Sides> {
        let Progression { first, step } = sides[axis];
        sides[axis].first = Some(first - step).filter(|&first| step > 0 && first >= self.least)?;
        Some(if self.is_square { [sides[axis]; 2] } else { sides })
    }

    /// Whether some boxes are the same with width and height swapped.
    pub fn is_symmetric(self, chosen: &[bool]) -> bool {
        let mirror = |[column, row]: Sides| chosen[self.index([row.first, column.first])];
        self.boxes().into_iter().zip(chosen).all(|(sides, &is)| mirror(sides) == is)
    }

    /// As [`Self::merged`] for symmetric boxes, but a class also stands for its mirror image.
    pub fn merged_either_way(self, needed: &[bool], allowed: &[bool]) -> Vec<Sides> {
        let (mut left, mut kept) = (needed.to_vec(), Vec::new());
        for [widths, heights] in self.merged(needed, allowed) {
            if self.within([widths, heights]).any(|at| left[at]) {
                let both = self.within([widths, heights]).chain(self.within([heights, widths]));
                both.for_each(|at| left[at] = false);
                let key = |side: Progression| (side.step > 0, side.first);
                kept.push(if key(widths) <= key(heights) {
                    [widths, heights]
                } else {
                    [heights, widths]
                });
            }
        }
        kept
    }
}
