//! Beams of growing width, forwards and backwards.
//!
//! A game played backwards is a game on the empty cells: S leads to G exactly when the cells
//! outside G lead to the cells outside S, by the same jumps in the opposite order.

use super::arena::{Arena, UNIT, worth};
use super::beam::{self, Outcome, Plan};
use super::pagodas::Pagodas;
use crate::algebra::problem::share;
use tileproof_core::pegs::{Goal, GoldenWeights, Jump, Pegs};
use tileproof_core::{Cell, CellSet, Exhausted, Game, Meter, Tiling};

/// The most pegs that are searched.
const MOST_PEGS: usize = 1_000;
/// How many of the pegs nearest to a target are used to reach it.
const MOST_SOLDIERS: usize = 128;
const FIRST_WIDTH: usize = 16;
/// From this width on, a beam costs more than it does to learn weights that prune it.
const LEARNING_WIDTH: usize = FIRST_WIDTH << 10;
/// What a peg costs for each square step from the focus. A peg with no neighbour costs 4 more.
const STEP_COST: f64 = 256.0;
/// Keeps sums of costs far from overflow when pegs are far-flung.
const MOST_COST: f64 = 1e14;

pub(super) enum Found {
    Solution(Vec<Jump>),
    NoSolution,
    /// Only some of the pegs were searched, and they are not enough.
    TooLarge,
    Nothing,
}

pub(super) struct Search<'a> {
    position: &'a Pegs,
    arena: Arena,
    /// Each with whether it runs backwards.
    plans: Vec<(Plan, bool)>,
    has_every_peg: bool,
    width: usize,
}

impl<'a> Search<'a> {
    /// `None` when there are too many pegs. The position has more of them than its goal.
    pub(super) async fn new(position: &'a Pegs, meter: &Meter) -> Result<Option<Self>, Exhausted> {
        meter.spend(40 * position.pegs().len()).await?;
        let mut pegs = position.pegs().sorted();
        if let Goal::Reach(target) = *position.goal() {
            let weights = GoldenWeights::towards(target, position);
            pegs.sort_by_key(|&peg| weights.exponent(peg));
            pegs.truncate(MOST_SOLDIERS);
        } else if pegs.len() > MOST_PEGS {
            return Ok(None);
        }
        let arena = Arena::new(position, &pegs, meter).await?;
        let plans = match *position.goal() {
            Goal::Reach(target) => reaching(position, &arena, pegs.len(), target),
            _ => clearing(position, &arena),
        };
        let has_every_peg = pegs.len() == position.pegs().len();
        Ok(Some(Self { position, arena, plans, has_every_peg, width: FIRST_WIDTH }))
    }

    /// Goes on with wider and wider beams, up to this width.
    pub(super) async fn widen(&mut self, most: usize, meter: &Meter) -> Result<Found, Exhausted> {
        let widest = self.plans.iter().map(|plan| beam::widest(&self.arena, &plan.0)).min();
        while self.width <= most.min(widest.unwrap_or(0)) {
            if self.width == LEARNING_WIDTH
                && let Some(found) =
                    Pagodas::learn(self.position, &self.arena, &share(meter, 4)).await
            {
                // They prune only the forward beam, which then gets all that is left.
                self.plans.retain(|(_, is_backwards)| !is_backwards);
                if let [(forwards, _)] = &mut self.plans[..] {
                    forwards.pagodas = Some(found);
                }
            }
            for (plan, is_backwards) in &self.plans {
                match beam::run(&self.arena, plan, self.width, meter).await? {
                    Outcome::Solved(mut lines) => {
                        if *is_backwards {
                            lines.reverse();
                        }
                        return Ok(Found::Solution(self.solution(&lines)));
                    }
                    Outcome::Refuted if self.has_every_peg => return Ok(Found::NoSolution),
                    Outcome::Refuted => return Ok(Found::TooLarge),
                    Outcome::Missed => {}
                }
            }
            self.width *= 4;
        }
        Ok(Found::Nothing)
    }

    fn solution(&self, lines: &[usize]) -> Vec<Jump> {
        let mut jumps: Vec<Jump> = lines.iter().map(|&line| self.arena.jump(line)).collect();
        if let Goal::Reach(target) = *self.position.goal() {
            // The search may have left pegs out, but they never hurt: when one stands where a jump
            // would land, it does that jump's job.
            let mut played = self.position.clone();
            jumps.retain(|jump| !played.is_won() && played.play(jump).is_ok());
            drop_idle_jumps(&mut jumps, target);
            // A dropped jump may have been clearing the way.
            played = self.position.clone();
            jumps.retain(|jump| played.play(jump).is_ok());
        }
        jumps
    }
}

/// Keeps the jumps that go into the peg on the target.
fn drop_idle_jumps(jumps: &mut Vec<Jump>, target: Cell) {
    let mut needed = CellSet::from_iter([target]);
    jumps.reverse();
    jumps.retain(|&[from, over, to]| {
        let is_needed = needed.remove(to);
        if is_needed {
            needed.insert(from);
            needed.insert(over);
        }
        is_needed
    });
    jumps.reverse();
}

fn complement(cells: &[bool]) -> Vec<bool> {
    cells.iter().map(|&is_in| !is_in).collect()
}

/// Backwards, a target asks for two pegs, and those for more, until the army has all that are asked
/// for. That ignores the pegs that play no part, so it suits large armies.
fn reaching(position: &Pegs, arena: &Arena, pegs: usize, target: Cell) -> Vec<(Plan, bool)> {
    let weights = GoldenWeights::towards(target, position);
    let worth: Vec<i64> = arena.cells.iter().map(|&cell| worth(weights, cell)).collect();
    let start: Vec<bool> = (0..arena.cells.len()).map(|cell| cell < pegs).collect();
    let required: Vec<bool> = arena.cells.iter().map(|&cell| cell == target).collect();
    // The last term allows for the rounding of every weight.
    let slack = worth[..pegs].iter().sum::<i64>() - UNIT + 3 * worth.len() as i64;
    let plan = |start, required, cost| Plan {
        start,
        required,
        fewest_jumps: 1,
        most_jumps: pegs.saturating_sub(1),
        cost,
        lonely_cost: 0,
        worth: worth.clone(),
        slack,
        pagodas: None,
    };
    let asking =
        worth.iter().zip(&start).map(|(&worth, &is_met)| if is_met { -worth } else { -2 * worth });
    let backwards = plan(complement(&required), complement(&start), asking.collect());
    let forwards = plan(start, required, worth.iter().map(|worth| -worth).collect());
    vec![(backwards, true), (forwards, false)]
}

/// For an exact position or one peg.
fn clearing(position: &Pegs, arena: &Arena) -> Vec<(Plan, bool)> {
    let (goal, pegs) = (position.goal().cells(), position.pegs());
    let start: Vec<bool> = arena.cells.iter().map(|&cell| pegs.contains(cell)).collect();
    let required: Vec<bool> = arena.cells.iter().map(|at| goal.binary_search(at).is_ok()).collect();
    let is_anywhere = *position.goal() == Goal::One;
    let jumps = pegs.len().saturating_sub(if is_anywhere { 1 } else { goal.len() });
    let plan = |start, required| gathering(position, arena, start, required, jumps);
    // Backwards, the empty cells must end as they begin. That is a small goal on a full board.
    let is_crowded = !is_anywhere && arena.cells.len() - pegs.len() <= pegs.len() / 2;
    let backwards = is_crowded.then(|| (plan(complement(&required), complement(&start)), true));
    [(plan(start, required), false)].into_iter().chain(backwards).collect()
}

/// Prefers pegs that keep together, round a point a quarter of the way from their middle to the
/// goal's, and pegs that stand where the goal wants them.
fn gathering(
    position: &Pegs,
    arena: &Arena,
    start: Vec<bool>,
    required: Vec<bool>,
    jumps: usize,
) -> Plan {
    let middle = |chosen: &[bool]| {
        let cells = || arena.cells.iter().zip(chosen).filter(|pair| *pair.1).map(|pair| *pair.0);
        let count = cells().count() as f64;
        let mean = |axis: fn(Cell) -> i32| cells().map(axis).map(f64::from).sum::<f64>() / count;
        (count > 0.0).then(|| [mean(|cell| cell.x), mean(|cell| cell.y)])
    };
    let from = middle(&start).unwrap_or_default();
    let to = middle(&required).unwrap_or(from);
    let focus = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) / 4.0);
    let skew = if position.board().tiling() == Tiling::HEX { 1.0 } else { 0.0 };
    let is_pattern = required.iter().filter(|&&is_required| is_required).count() > 1;
    let cost = |(cell, &is_required): (&Cell, &bool)| {
        let (dx, dy) = (f64::from(cell.x) - focus[0], f64::from(cell.y) - focus[1]);
        let squared =
            if is_required && is_pattern { -8.0 } else { dx * dx + skew * dx * dy + dy * dy };
        (STEP_COST * squared).min(MOST_COST) as i64
    };
    let cost = arena.cells.iter().zip(&required).map(cost).collect();
    let (worth, slack) = reserve(position, arena, &start, &required);
    let lonely_cost = 4 * STEP_COST as i64;
    Plan {
        start,
        required,
        fewest_jumps: jumps,
        most_jumps: jumps,
        cost,
        lonely_cost,
        worth,
        slack,
        pagodas: None,
    }
}

/// Conway's weights towards a required cell, and how much more the start weighs than the goal.
fn reserve(position: &Pegs, arena: &Arena, start: &[bool], required: &[bool]) -> (Vec<i64>, i64) {
    let Some(target) = required.iter().position(|&is_required| is_required) else {
        return (vec![0; start.len()], 0);
    };
    let weights = GoldenWeights::towards(arena.cells[target], position);
    let worth: Vec<i64> = arena.cells.iter().map(|&cell| worth(weights, cell)).collect();
    let total = |chosen: &[bool]| -> i64 {
        worth.iter().zip(chosen).map(|(worth, &is_in)| worth * i64::from(is_in)).sum()
    };
    let slack = total(start) - total(required) + 3 * worth.len() as i64;
    (worth, slack)
}
