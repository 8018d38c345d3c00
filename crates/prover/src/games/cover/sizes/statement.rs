//! The shortest rule that holds for just the sizes that a theorem shows to be possible.

use tileproof_core::cover::sizes::{Condition, Grid, Kit, Rule, Sides, Subject, Test, Theorem};

/// The most conditions that must all hold, the most alternatives, and the most classes that a rule lists.
const MOST_CONDITIONS: u32 = 4;
const MOST_CASES: usize = 4;
const MOST_LISTED: usize = 4;
/// The most conditions whose combinations are tried.
const MOST_COMBINED: usize = 14;
/// The longest sides that "a sum of" speaks of.
const LONGEST_SUMMAND: i32 = 16;

/// A condition, and whether it holds in each box.
type Tested = (Condition, Vec<bool>);

struct Table {
    grid: Grid,
    boxes: Vec<Sides>,
    possible: Vec<bool>,
    is_either_way: bool,
}

/// `None` only for rectangles, which can be described by their blocks instead.
pub(super) fn shortest(theorem: &Theorem, kit: &Kit) -> Option<Rule> {
    let grid = theorem.grid().ok()?;
    let is_possible = |class: usize| theorem.classes[class].witness.is_possible() == Some(true);
    let possible = Vec::from_iter(theorem.owners(grid).ok()?.into_iter().map(is_possible));
    let is_either_way = grid.is_symmetric(&possible);
    let table = Table { grid, boxes: grid.boxes(), possible, is_either_way };
    let conditions = table.conditions(kit);
    let listed = Rule {
        also: table.merged(&table.possible, &table.possible),
        is_either_way,
        ..Rule::default()
    };
    let rules = [table.all_of(&conditions), table.any_of(&conditions), Some(listed)];
    let is_short =
        |rule: &Rule| grid.is_square() || rule.except.len() + rule.also.len() <= MOST_LISTED;
    let mut rule = rules.into_iter().flatten().filter(is_short).min_by_key(length)?;
    let is_area = |condition: &Condition| matches!(condition, Condition::Of(Subject::Area, _));
    rule.cases.iter_mut().for_each(|case| case.sort_by_key(|condition| !is_area(condition)));
    Some(rule)
}

/// About how long it takes to read.
fn length(rule: &Rule) -> usize {
    let of = |condition: &Condition| match condition {
        Condition::Of(_, Test::Leaves(..) | Test::AtLeast(_)) => 10,
        Condition::Of(_, Test::SumOf(..)) => 12,
        Condition::OneAndOther(..) => 21,
    };
    let conditions: usize = rule.cases.iter().flatten().map(of).sum();
    conditions + 2 * rule.cases.len() + 18 * rule.except.len() + 35 * rule.also.len()
}

fn implies(a: &[bool], b: &[bool]) -> bool {
    a.iter().zip(b).all(|(&a, &b)| !a || b)
}

fn combined(a: &[bool], b: &[bool], by: fn(bool, bool) -> bool) -> Vec<bool> {
    a.iter().zip(b).map(|(&a, &b)| by(a, b)).collect()
}

impl Table {
    fn merged(&self, needed: &[bool], allowed: &[bool]) -> Vec<Sides> {
        match self.is_either_way {
            true => self.grid.merged_either_way(needed, allowed),
            false => self.grid.merged(needed, allowed),
        }
    }

    fn is_broad(&self, at: usize) -> bool {
        self.boxes[at].iter().all(|side| side.step > 0)
    }

    /// Those that are the same all over each box, the plainest first. Of two that agree, only the first is kept.
    fn conditions(&self, kit: &Kit) -> Vec<Tested> {
        let Grid { threshold, period, .. } = self.grid;
        let divisors = || (2..=period).filter(move |divisor| period % divisor == 0);
        let mut tests = Vec::from_iter(divisors().map(Test::multiple_of));
        tests.extend((2..=threshold).map(Test::AtLeast));
        let subjects: &[Subject] = match (self.grid.is_square(), self.is_either_way) {
            (true, _) => &[Subject::Width],
            (_, true) => &[Subject::EitherSide, Subject::BothSides],
            _ => &[Subject::Width, Subject::Height, Subject::EitherSide, Subject::BothSides],
        };
        if self.grid.is_square() {
            let far = (0..self.boxes.len()).filter(|&at| self.is_broad(at) && self.possible[at]);
            let far = Vec::from_iter(far.map(|at| self.boxes[at][0].first));
            let rests =
                |by: i32| (0..by).filter(|rest| far.iter().any(|n| n % by == *rest)).collect();
            tests.extend(divisors().map(|by| Test::Leaves(by, rests(by))));
        } else {
            let mut sides =
                Vec::from_iter(kit.extents().flatten().filter(|&s| s <= LONGEST_SUMMAND));
            sides.sort_unstable();
            sides.dedup();
            let pairs = sides.iter().flat_map(|&a| sides.iter().map(move |&b| (a, b)));
            tests
                .extend(pairs.filter(|(a, b)| a < b && b % a != 0).map(|(a, b)| Test::SumOf(a, b)));
        }
        let mut all = Vec::from_iter(
            tests.iter().flat_map(|test| subjects.iter().map(|&s| Condition::Of(s, test.clone()))),
        );
        if !self.grid.is_square() {
            all.extend(divisors().map(|by| Condition::Of(Subject::Area, Test::multiple_of(by))));
        }
        let mut tested: Vec<Tested> = Vec::new();
        for (condition, holds) in all.into_iter().filter_map(|condition| self.test(condition)) {
            if holds.contains(&false) && tested.iter().all(|other| other.1 != holds) {
                tested.push((condition, holds));
            }
        }
        tested
    }

    fn test(&self, condition: Condition) -> Option<Tested> {
        let at = |index| {
            self.boxes
                .iter()
                .map(|sides| condition.holds(sides.map(|side| side.nth(index))))
                .collect()
        };
        let holds: Vec<bool> = at(0);
        // Only a sum can change further along a line, and then it holds for good.
        (holds == at(LONGEST_SUMMAND * LONGEST_SUMMAND)).then_some((condition, holds))
    }

    /// Some conditions that every possible size meets, and a few exceptions.
    fn all_of(&self, conditions: &[Tested]) -> Option<Rule> {
        let needed =
            Vec::from_iter(conditions.iter().filter(|each| implies(&self.possible, &each.1)));
        let kind = |each: &Tested| match &each.0 {
            Condition::Of(subject, test) => Some((*subject, std::mem::discriminant(test))),
            Condition::OneAndOther(..) => None,
        };
        let is_weaker = |a: &Tested| {
            needed.iter().any(|b| kind(a) == kind(b) && a.1 != b.1 && implies(&b.1, &a.1))
        };
        let strongest =
            Vec::from_iter(needed.iter().filter(|each| !is_weaker(each)).take(MOST_COMBINED));
        let mut best: Option<Rule> = None;
        let mut choices = Vec::from_iter(
            (0..1_u32 << strongest.len()).filter(|bits| bits.count_ones() <= MOST_CONDITIONS),
        );
        choices.sort_by_key(|bits| bits.count_ones());
        let mut met = Vec::new();
        for bits in choices {
            let chosen = || {
                strongest
                    .iter()
                    .enumerate()
                    .filter(|entry| bits >> entry.0 & 1 == 1)
                    .map(|entry| entry.1)
            };
            let holds = chosen().fold(vec![true; self.boxes.len()], |all, each| {
                combined(&all, &each.1, |a, b| a && b)
            });
            let wrong = combined(&holds, &self.possible, |holds, is| holds && !is);
            if met.contains(&wrong) || (0..wrong.len()).any(|at| wrong[at] && self.is_broad(at)) {
                continue;
            }
            let except = self.merged(&wrong, &Vec::from_iter(self.possible.iter().map(|is| !is)));
            let cases = vec![chosen().map(|each| each.0.clone()).collect()];
            let rule = Rule { cases, except, also: vec![], is_either_way: self.is_either_way };
            best = best.into_iter().chain([rule]).min_by_key(length);
            met.push(wrong);
        }
        best
    }

    /// Some cases that each hold only for possible sizes, and a few more sizes.
    fn any_of(&self, conditions: &[Tested]) -> Option<Rule> {
        let is_enough = |holds: &[bool]| implies(holds, &self.possible);
        let (enough, weak): (Vec<_>, Vec<_>) =
            conditions.iter().partition(|each| is_enough(&each.1));
        let mut cases =
            Vec::from_iter(enough.into_iter().map(|each| (vec![each.0.clone()], each.1.clone())));
        let Grid { threshold, period, .. } = self.grid;
        for by in (2..=period).filter(|by| period % by == 0 && !self.grid.is_square()) {
            let mut tested =
                (2..=threshold).filter_map(|least| self.test(Condition::OneAndOther(by, least)));
            cases.extend(tested.find(|each| is_enough(&each.1)).map(|each| (vec![each.0], each.1)));
        }
        for (at, a) in weak.iter().enumerate() {
            let are_enough = |b: &&&Tested| {
                (0..a.1.len()).rev().all(|at| !a.1[at] || !b.1[at] || self.possible[at])
            };
            for b in weak[at + 1..].iter().filter(are_enough) {
                cases.push((vec![a.0.clone(), b.0.clone()], combined(&a.1, &b.1, |a, b| a && b)));
            }
        }

        let (mut left, mut chosen) = (self.possible.clone(), Vec::new());
        while chosen.len() < MOST_CASES {
            let gain = |case: &&(_, Vec<bool>)| {
                left.iter().zip(&case.1).filter(|(a, b)| **a && **b).count()
            };
            let Some(case) = cases.iter().rev().max_by_key(gain).filter(|case| gain(case) > 0)
            else {
                break;
            };
            left = combined(&left, &case.1, |is_left, holds| is_left && !holds);
            chosen.push(case.0.clone());
        }
        // The short cases read best first.
        chosen.sort_by_key(|case: &Vec<Condition>| {
            (case.len(), matches!(case[0], Condition::OneAndOther(..)))
        });
        let also = self.merged(&left, &self.possible);
        (!chosen.is_empty()).then_some(Rule {
            cases: chosen,
            except: vec![],
            also,
            is_either_way: self.is_either_way,
        })
    }
}
