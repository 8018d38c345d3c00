//! All the guardians together: each leads her along a step of the next larger one's route.
//!
//! Crossing a cube of level `k` takes at most `22^k` moves. Two parts that follow one another on
//! its route lay on one safe line, with at most `165 × 22^(k-1)` blocks, at most two such crossings
//! ago. So when she gets there they hold at most `(165 + 44) × 22^(k-1)`, which is within the limit
//! one level down. At the bottom, her next tile has at most 211 blocks in its 216 cells.

use super::blocks::Blocks;
use super::cubes::LEVELS;
use super::{Plan, Point};
use crate::angel::Standing;
use alloc::{rc::Rc, vec::Vec};

/// For each level from 1 up, the plan and the number of its steps that she has taken.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Escort(Vec<(Rc<Plan>, usize)>);

impl Escort {
    pub(super) fn new() -> Self {
        Self((1..=LEVELS).map(|level| (Rc::new(Plan::opening(level)), 0)).collect())
    }

    /// A guardian's plan, and the rest of its route from the part that she is in.
    pub(super) fn guardian(&self, level: usize) -> Option<(&Plan, &[Point])> {
        let (plan, taken) = self.0.get(level.checked_sub(1)?)?;
        Some((plan, &plan.route[*taken..]))
    }

    /// Takes a step of a guardian's route. Larger guardians plan first.
    pub(super) fn advance(
        &mut self,
        level: usize,
        blocks: &Blocks,
    ) -> Result<[Point; 2], Standing> {
        let (plan, taken) = self.0.get_mut(level - 1).ok_or(Standing::NoStrategy)?;
        *taken += 1;
        if let [here, next, ..] = plan.route[*taken..] {
            return Ok([here, next]);
        }
        let cubes = self.advance(level + 1, blocks)?;
        let plan = self.0[level - 1].0.after(level, cubes, blocks).ok_or(Standing::Beaten)?;
        let step = [plan.route[0], plan.route[1]];
        self.0[level - 1] = (Rc::new(plan), 0);
        Ok(step)
    }
}
