//! The statement of a theorem, as data.

use super::{Grid, Progression, Sides, gcd};
use alloc::{vec, vec::Vec};

/// Holds for the sizes that meet all the conditions of some case and are no exception, and for a few more.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rule {
    /// The alternatives.
    pub cases: Vec<Vec<Condition>>,
    /// The exceptions.
    pub except: Vec<Sides>,
    /// The few more.
    pub also: Vec<Sides>,
    /// Whether each class in those two lists also stands for its mirror image.
    pub is_either_way: bool,
}

/// Something that a size may satisfy.
#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// A test of one number, or of each.
    Of(Subject, Test),
    /// One side is a multiple of the first number, and the other is at least the second.
    OneAndOther(i32, i32),
}

/// What is tested.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Subject {
    Area,
    EitherSide,
    BothSides,
    Width,
    Height,
}

/// A test of a number.
#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    /// Divided by the first number, it leaves one of the others.
    Leaves(i32, Vec<i32>),
    /// It is this or more.
    AtLeast(i32),
    /// It is a sum of copies of these.
    SumOf(i32, i32),
}

impl Test {
    /// The test for a multiple.
    pub fn multiple_of(divisor: i32) -> Self {
        Self::Leaves(divisor, vec![0])
    }

    fn holds(&self, number: i64) -> bool {
        match *self {
            Self::Leaves(by, ref rests) => {
                number.checked_rem(by.into()).is_some_and(|rest| rests.contains(&(rest as i32)))
            }
            Self::AtLeast(least) => number >= least.into(),
            Self::SumOf(a, b) => (0..i64::from(b))
                .map(|copies| number - copies * i64::from(a))
                .any(|rest| rest >= 0 && rest % i64::from(b) == 0),
        }
    }

    /// A grid that holds this has the same result all along each line.
    fn line(&self) -> Progression {
        match *self {
            Self::Leaves(step, _) => Progression { first: 1, step },
            Self::AtLeast(first) => Progression { first, step: 1 },
            Self::SumOf(a, b) => Progression { first: a.saturating_mul(b), step: gcd(a, b) },
        }
    }
}

impl Condition {
    /// Whether a size satisfies it.
    pub fn holds(&self, size: [i32; 2]) -> bool {
        let [w, h] = size.map(i64::from);
        match *self {
            Self::Of(Subject::Area, ref test) => test.holds(w * h),
            Self::Of(Subject::EitherSide, ref test) => test.holds(w) || test.holds(h),
            Self::Of(Subject::BothSides, ref test) => test.holds(w) && test.holds(h),
            Self::Of(Subject::Width, ref test) => test.holds(w),
            Self::Of(Subject::Height, ref test) => test.holds(h),
            Self::OneAndOther(divisor, least) => [[w, h], [h, w]].iter().any(|&[one, other]| {
                one.checked_rem(divisor.into()) == Some(0) && other >= least.into()
            }),
        }
    }
}

impl Rule {
    /// Whether it holds for a size.
    pub fn holds(&self, size @ [w, h]: [i32; 2]) -> bool {
        let is_in = |[a, b]: &Sides| {
            a.contains(w) && b.contains(h) || self.is_either_way && a.contains(h) && b.contains(w)
        };
        let meets = |case: &Vec<Condition>| case.iter().all(|condition| condition.holds(size));
        self.cases.iter().any(meets) && !self.except.iter().any(is_in)
            || self.also.iter().any(is_in)
    }

    /// A grid so fine that the rule holds for all of each box, or for none of it.
    pub(super) fn refine(&self, grid: Grid) -> Grid {
        let tests = self.cases.iter().flatten().flat_map(|condition| match *condition {
            Condition::Of(_, ref test) => vec![test.line()],
            Condition::OneAndOther(divisor, least) => {
                vec![Test::multiple_of(divisor).line(), Test::AtLeast(least).line()]
            }
        });
        let listed = self.except.iter().chain(&self.also).flatten().copied();
        tests.chain(listed).fold(grid, Grid::holding)
    }
}
