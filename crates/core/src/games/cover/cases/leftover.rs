//! When all the other pieces cover the colours equally, one piece must cover what is left over.

use super::{Leftover, Mix, Question, Situation};
use crate::certificate::Period;
use crate::{Cell, Exhausted, Meter};
use alloc::{vec, vec::Vec};

/// More copies, or more mixes, make too many sums for a reader.
const MOST_COPIES: u32 = 2;
const MOST_MIXES: usize = 24;

impl Situation {
    /// What a counted piece must cover when each class of the period is a colour, and the same
    /// situation without its placements that cannot. `None` unless every other placement covers
    /// the colours equally.
    pub async fn leftover(
        &self,
        piece: usize,
        period: Period,
        meter: &Meter,
    ) -> Result<Option<(Leftover, Self)>, Exhausted> {
        let (placements, colours) = (&self.placements, period.classes());
        let Some(supply) = self.counted(piece) else { return Ok(None) };
        let copies = supply.left.unwrap_or(0);
        if copies > MOST_COPIES
            || supply.rows.is_empty()
            || period.prototiles != self.tiling.prototiles()
            || !(2..=crate::Colouring::MOST_COLOURS).contains(&colours)
        {
            return Ok(None);
        }
        let count = |cells: &[Cell]| {
            let mut counts = vec![0; colours];
            cells.iter().for_each(|&cell| counts[period.class(cell)] += 1);
            counts
        };
        let (mut mixes, mut mix_of) = (Vec::<Mix>::new(), Vec::new());
        for row in 0..placements.matrix.row_count() {
            let cells = placements.cells_of(row);
            meter.spend(40 + 8 * cells.len()).await?;
            let counts = count(&cells);
            if supply.rows.contains(&row) && mixes.len() <= MOST_MIXES {
                let at = mixes.iter().position(|mix| mix.counts == counts).unwrap_or(mixes.len());
                let overlaps = |cells: &[Cell]| {
                    mixes.iter().take(at).any(|mix| mix.example.iter().any(|c| cells.contains(c)))
                };
                if at == mixes.len() {
                    mixes.push(Mix { counts, example: cells, places: 0 });
                } else if overlaps(&mixes[at].example) && !overlaps(&cells) {
                    mixes[at].example = cells;
                }
                mixes[at].places += 1;
                mix_of.push(at);
            } else if mixes.len() > MOST_MIXES || counts.iter().any(|&count| count != counts[0]) {
                return Ok(None);
            }
        }
        let (totals, size) = (count(&placements.cells), mixes[0].example.len() as i64);
        let spare = placements.cells.len() as i64 - i64::from(copies) * size;
        let needs: Vec<i64> = totals.iter().map(|total| total - spare / colours as i64).collect();
        if spare <= 0 || spare % colours as i64 != 0 || needs.iter().any(|&need| need < 0) {
            return Ok(None);
        }
        let makes_up = |mix: &Mix, other: &Mix| {
            let second = |colour: usize| if copies == 2 { other.counts[colour] } else { 0 };
            (0..colours).all(|colour| mix.counts[colour] + second(colour) == needs[colour])
        };
        let fits = |row: &usize| {
            let mix = &mixes[mix_of[row - supply.rows.start]];
            mixes.iter().any(|other| makes_up(mix, other))
        };
        let kept: Vec<usize> = supply.rows.clone().filter(fits).collect();
        let places = kept.iter().map(|&row| placements.cells_of(row)).collect();
        meter.spend(self.work()).await?;
        let rest = self.suppose(Question::Class(piece, 1), &kept)?;
        Ok(Some((Leftover { piece, copies, period, totals, needs, mixes, places }, rest)))
    }
}
