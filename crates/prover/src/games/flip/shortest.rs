//! Makes a solution short, by adding to it sets of moves that change nothing.

use super::invariant::near_zero;
use crate::algebra::sums::{Ring, Sums};
use tileproof_core::flip::{Flip, Goal};
use tileproof_core::{Exhausted, Meter};

/// The most solutions that are all compared.
const MOST_COMPARED: i64 = 1 << 20;
/// The most entries kept of the sets that change nothing.
const MOST_KEPT: usize = 4_000_000;
/// On this many lamps, every position can be visited.
const FEW_LAMPS: usize = 16;

/// Some moves that change nothing between them, and how many of the set make no move at all.
struct Idle {
    amounts: Vec<(usize, i64)>,
    order: i64,
}

pub(super) struct Shortener<'a> {
    game: &'a Flip,
    idle: Vec<Idle>,
    /// Whether those give every solution, and are few enough to go through.
    is_complete: bool,
}

impl<'a> Shortener<'a> {
    /// It makes do with what the budget allows.
    pub(super) async fn new<R: Ring>(game: &'a Flip, sums: &Sums<'_, R>, meter: &Meter) -> Self {
        let (ways, mut idle, mut kept) = (sums.idle(), Vec::new(), 0);
        for &way in &ways {
            let Ok(amounts) = sums.idle_amounts(way, meter).await else { break };
            let small = |amount| R::small(amount).filter(|amount| amount.abs() < 1 << 20);
            let amounts = amounts.iter().take(game.patterns().len()).map(small);
            let Some(amounts) = amounts.collect::<Option<Vec<_>>>() else { continue };
            let amounts =
                Vec::from_iter(amounts.into_iter().enumerate().filter(|entry| entry.1 != 0));
            kept += amounts.len();
            idle.push(Idle { amounts, order: way.1 });
            if kept > MOST_KEPT {
                break;
            }
        }
        let count = ways.iter().fold(1_i64, |count, way| count.saturating_mul(way.1));
        Self {
            game,
            is_complete: idle.len() == ways.len() && (1..=MOST_COMPARED).contains(&count),
            idle,
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// An amount as the fewest moves that have its effect. A negative one subtracts.
    pub(super) fn fewest(&self, amount: i64) -> i64 {
        match self.game.rules() {
            rules if rules.may_subtract => near_zero(amount.into(), rules.modulus.into()),
            rules => amount.checked_rem_euclid(rules.modulus.into()).unwrap_or(amount),
        }
    }

    /// Adds a multiple of an idle set, and gives the change in the number of moves.
    fn add(&self, amounts: &mut [i64], idle: &Idle, times: i64) -> i64 {
        let change = |&(row, more): &(usize, i64)| {
            let before = amounts[row];
            amounts[row] = self.fewest(before + times * more);
            amounts[row].abs() - before.abs()
        };
        idle.amounts.iter().map(change).sum()
    }

    /// Tells whether the result is the shortest for its target. It is a solution at every pause.
    pub(super) async fn shorten(
        &self,
        amounts: &mut Vec<i64>,
        meter: &Meter,
    ) -> Result<bool, Exhausted> {
        match self.is_complete {
            true if self.game.has_lamps() => self.compare_lamps(amounts, meter).await?,
            true => self.compare(amounts, meter).await?,
            false => self.descend(amounts, meter).await?,
        }
        Ok(self.is_complete)
    }

    /// Goes through every sum of idle sets, like an odometer.
    async fn compare(&self, best: &mut Vec<i64>, meter: &Meter) -> Result<(), Exhausted> {
        let (mut amounts, mut wheels, mut excess) = (best.clone(), vec![0; self.idle.len()], 0);
        'count: loop {
            if excess < 0 {
                best.clone_from(&amounts);
                excess = 0;
            }
            for (wheel, idle) in wheels.iter_mut().zip(&self.idle) {
                meter.spend(4 + 6 * idle.amounts.len()).await?;
                excess += self.add(&mut amounts, idle, 1);
                *wheel = (*wheel + 1) % idle.order;
                if *wheel > 0 {
                    continue 'count;
                }
            }
            return Ok(());
        }
    }

    /// Modulo 2, a Walsh–Hadamard transform gives the length of every solution at once.
    async fn compare_lamps(&self, amounts: &mut [i64], meter: &Meter) -> Result<(), Exhausted> {
        let (mut sets_with, mut unused) =
            (vec![0_usize; amounts.len()], vec![0_i32; 1 << self.idle.len()]);
        for (bit, idle) in self.idle.iter().enumerate() {
            idle.amounts.iter().for_each(|&(row, _)| sets_with[row] |= 1 << bit);
        }
        sets_with
            .iter()
            .zip(&*amounts)
            .for_each(|(&sets, &amount)| unused[sets] += 1 - 2 * amount as i32);
        for bit in 0..self.idle.len() {
            meter.spend(unused.len() + amounts.len()).await?;
            for block in unused.chunks_mut(2 << bit) {
                let (without, with) = block.split_at_mut(1 << bit);
                without.iter_mut().zip(with).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
            }
        }
        let best = (0..unused.len()).min_by_key(|&sets| -unused[sets]).unwrap_or(0);
        let chosen = self.idle.iter().enumerate().filter(|(bit, _)| best >> bit & 1 == 1);
        chosen.for_each(|(_, idle)| _ = self.add(amounts, idle, 1));
        Ok(())
    }

    /// Adds one idle set at a time, for as long as that helps.
    async fn descend(&self, amounts: &mut [i64], meter: &Meter) -> Result<(), Exhausted> {
        let mut has_helped = true;
        while std::mem::take(&mut has_helped) {
            for idle in &self.idle {
                for mut times in [1_i64, -1] {
                    loop {
                        meter.spend(4 + 12 * idle.amounts.len()).await?;
                        if self.add(amounts, idle, times) >= 0 {
                            self.add(amounts, idle, -times);
                            break;
                        }
                        (has_helped, times) = (true, (2 * times).clamp(-1 << 20, 1 << 20));
                    }
                }
            }
        }
        Ok(())
    }
}

/// The fewest moves by breadth-first search, if the game has few enough lamps and can be won.
pub(super) async fn on_few_lamps(game: &Flip, meter: &Meter) -> Option<Vec<i64>> {
    let count = Some(game.cells().len()).filter(|&count| game.has_lamps() && count <= FEW_LAMPS)?;
    let bits =
        |numbers: &[i32]| numbers.iter().rev().fold(0, |bits, &lit| bits << 1 | lit as usize);
    let masks: Vec<usize> = game
        .patterns()
        .iter()
        .map(|columns| columns.iter().map(|column| 1 << column).sum())
        .collect();
    let wanted = if let Goal::Exactly(wanted) = game.goal() { bits(wanted) } else { 0 };
    let is_goal = |lamps: usize| match game.goal() {
        Goal::Exactly(_) => lamps == wanted,
        Goal::Equal => lamps == 0 || lamps + 1 == 1 << count,
        Goal::One => lamps.is_power_of_two(),
    };
    let start = bits(game.numbers());
    let (mut reached_by, mut waiting, mut next) = (vec![None; 1 << count], vec![start], 0);
    let mut lamps = loop {
        let lamps = *waiting.get(next)?;
        if is_goal(lamps) {
            break lamps;
        }
        meter.spend(masks.len()).await.ok()?;
        for (mask, pattern) in masks.iter().zip(0_u32..) {
            if reached_by[lamps ^ mask].is_none() {
                reached_by[lamps ^ mask] = Some(pattern);
                waiting.push(lamps ^ mask);
            }
        }
        next += 1;
    };
    let mut amounts = vec![0; masks.len()];
    while let Some(pattern) = reached_by[lamps].filter(|_| lamps != start) {
        amounts[pattern as usize] = 1;
        lamps ^= masks[pattern as usize];
    }
    Some(amounts)
}
