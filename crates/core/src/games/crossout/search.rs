//! The exact value of one part of a board with holes.
//!
//! A state says how many lines are left in each set of twins, in one bit field for each. Its value
//! is 0 if the player to move loses. Otherwise it is the Grundy value, or 1 in misère play.

use super::parts::{Twins, meet};
use super::{Axis, Convention, CrossOut, Rectangle};
use crate::{Exhausted, Meter};
use alloc::{vec, vec::Vec};
use hashbrown::HashMap;

/// States of up to this many bits index a table directly, at a byte each.
const TABLE_BITS: u32 = 24;
/// These two keep a search of longer states within about 60 MB.
const MOST_HASHED: usize = 1_800_000;
const MOST_WAITING: usize = 500_000;

/// One set of twins.
struct Field {
    /// Its bits in a state.
    mask: u64,
    shift: u32,
    /// The sets whose lines meet its own, one bit for each.
    meets: u64,
}

/// The values found so far.
enum Memo {
    /// Each value plus 1, so that fresh memory means "not known".
    Table(Vec<u8>),
    Hashed(HashMap<u64, u8>),
}

impl Memo {
    #[inline]
    fn get(&self, state: u64) -> Option<u8> {
        match self {
            Self::Table(table) => table[state as usize].checked_sub(1),
            Self::Hashed(map) => map.get(&state).copied(),
        }
    }

    fn set(&mut self, state: u64, value: u8) -> Result<(), Exhausted> {
        match self {
            Self::Table(table) => table[state as usize] = value + 1,
            Self::Hashed(map) if map.len() >= MOST_HASHED => return Err(Exhausted),
            Self::Hashed(map) => _ = map.insert(state, value),
        }
        Ok(())
    }
}

pub(super) struct Search {
    convention: Convention,
    fields: Vec<Field>,
    /// The sets that are rows, one bit for each.
    rows: u64,
    start: u64,
    memo: Memo,
    /// States whose values are wanted. Each needs only those above it.
    waiting: Vec<u64>,
}

/// The numbers of the bits that are set.
#[inline]
fn members(mut sets: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (sets != 0).then(|| sets.trailing_zeros() as usize);
        sets &= sets.wrapping_sub(1);
        lowest
    })
}

/// The value of a state, from the values after its moves, one bit for each value.
pub(super) fn value_from_moves(values: u128, convention: Convention) -> u8 {
    match convention {
        Convention::Normal => values.trailing_ones() as u8,
        Convention::Misere => (values & 1) as u8,
    }
}

impl Search {
    /// Fails if a state would not fit in 64 bits.
    pub(super) async fn new(
        game: &CrossOut,
        part: &[Twins],
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let (mut fields, mut rows, mut start, mut bits) = (Vec::new(), 0, 0, 0);
        for (set, twins) in part.iter().enumerate() {
            let (line, shift, width) = (twins.lines[0], bits, twins.count.ilog2() + 1);
            bits += width;
            if bits > u64::BITS {
                return Err(Exhausted);
            }
            let bit = |other: usize| u64::from(meet(game, line, part[other].lines[0])) << other;
            let meets = (0..part.len()).map(bit).sum();
            fields.push(Field { mask: ((1 << width) - 1) << shift, shift, meets });
            rows |= u64::from(line.axis == Axis::Row) << set;
            start |= u64::from(twins.count) << shift;
        }
        let table_length = if bits <= TABLE_BITS { 1 << bits } else { 0 };
        meter.spend(part.len() * part.len() + table_length / 16).await?;
        let memo = match table_length {
            0 => Memo::Hashed(HashMap::new()),
            length => Memo::Table(vec![0; length]),
        };
        Ok(Self { convention: game.convention, fields, rows, start, memo, waiting: Vec::new() })
    }

    /// The value of the part after a line of this set is crossed out.
    pub(super) async fn value_after(&mut self, set: usize, meter: &Meter) -> Result<u8, Exhausted> {
        let goal = self.without_line(self.start, set);
        // The theorem costs nothing, so it still answers when the budget is gone.
        if let Some(rectangle) = self.rectangle(goal, self.live_sets(self.sets_in(goal))) {
            return Ok(rectangle.value(self.convention));
        }
        // A visit either settles a state or leads to the first visit of another. So there are
        // at most twice as many visits as states, which is what the budget is measured against.
        let cost = self.fields.len() * if matches!(self.memo, Memo::Table(_)) { 2 } else { 4 };
        self.waiting = vec![goal];
        while let Some(&state) = self.waiting.last() {
            if self.memo.get(state).is_some() {
                self.waiting.pop();
                continue;
            }
            meter.spend(cost).await?;
            if let Some(value) = self.visit(state) {
                self.memo.set(state, value)?;
            } else if self.waiting.len() > MOST_WAITING {
                return Err(Exhausted);
            }
        }
        self.memo.get(goal).ok_or(Exhausted)
    }

    /// The value of a state, or else `None` with some of the states that it needs now waiting.
    fn visit(&mut self, state: u64) -> Option<u8> {
        let sets = self.sets_in(state);
        let piece = match self.convention {
            Convention::Normal => self.first_component(sets),
            Convention::Misere => self.live_sets(sets),
        };
        if piece != sets {
            let inside = members(piece).fold(0, |bits, set| bits | self.fields[set].mask) & state;
            return match self.convention {
                // Sprague and Grundy: the values of independent games add by XOR.
                Convention::Normal => {
                    let (first, rest) = (self.need(inside), self.need(state ^ inside));
                    Some(first? ^ rest?)
                }
                Convention::Misere => self.need(inside),
            };
        }
        if let Some(rectangle) = self.rectangle(state, sets) {
            return Some(rectangle.value(self.convention));
        }
        let already_waiting = self.waiting.len();
        let mut values = 0;
        for set in members(sets) {
            values |= self.need(self.without_line(state, set)).map_or(0, |value| 1 << value);
        }
        if self.convention == Convention::Misere {
            // One winning move is enough, so the moves are tried one at a time.
            self.waiting.truncate(already_waiting + usize::from(values & 1 == 0));
        }
        (self.waiting.len() == already_waiting).then(|| value_from_moves(values, self.convention))
    }

    #[inline]
    fn need(&mut self, state: u64) -> Option<u8> {
        let value = self.memo.get(state);
        if value.is_none() {
            self.waiting.push(state);
        }
        value
    }

    #[inline]
    fn without_line(&self, state: u64, set: usize) -> u64 {
        state - (1 << self.fields[set].shift)
    }

    /// The sets with a line left.
    fn sets_in(&self, state: u64) -> u64 {
        self.fields.iter().rfold(0, |sets, field| sets << 1 | u64::from(state & field.mask != 0))
    }

    /// Those of these sets that still have cells.
    fn live_sets(&self, sets: u64) -> u64 {
        members(sets).fold(0, |met, set| met | self.fields[set].meets) & sets
    }

    /// Those of these sets that are joined to the first of them through live cells.
    fn first_component(&self, sets: u64) -> u64 {
        let (mut component, mut new) = (0, sets & sets.wrapping_neg());
        while new != 0 {
            component |= new;
            if component == sets {
                break;
            }
            new = members(new).fold(0, |met, set| met | self.fields[set].meets) & sets & !component;
        }
        component
    }

    /// The rectangle that these sets make, if each of their rows meets each of their columns.
    fn rectangle(&self, state: u64, sets: u64) -> Option<Rectangle> {
        let (rows, columns) = (sets & self.rows, sets & !self.rows);
        let left = |set: usize| ((state & self.fields[set].mask) >> self.fields[set].shift) as u32;
        let count = |sets| members(sets).map(left).sum();
        members(rows)
            .all(|row| columns & !self.fields[row].meets == 0)
            .then(|| Rectangle { rows: count(rows), columns: count(columns) })
    }
}
