//! A complete search along one edge, for every length of that edge at once.
//!
//! The band is covered a line at a time. Its *outlines* are the ways in which pieces can stick out
//! past the lines that are done. A length can be covered only if one outline there is flat. Each set
//! of outlines follows from the one before, so once a set comes again, all repeats for ever.

use super::{Form, Kit, Progression, Sides, point};
use crate::{Exhausted, Meter};
use alloc::{vec, vec::Vec};

/// The most outlines that are kept for one band.
const MOST_OUTLINES: usize = 1 << 19;
/// The work of sorting one in.
const SORTING: usize = 24;

/// The first few rows of a board, or its first few columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Band {
    /// Whether the board may go on past it, so that pieces may stick out. Otherwise it is the whole board.
    pub is_open: bool,
    /// How many rows or columns.
    pub depth: i32,
    /// 0 if it runs across and so is rows, and 1 if it runs down.
    pub along: usize,
}

/// A bit for each cell from the next one on, line after line.
type Outline = u128;

struct Sweep {
    /// For each place in a line, the pieces whose first cell in the band may lie there.
    pieces: Vec<Vec<Outline>>,
    /// As `[line, place]`.
    holes: Vec<[i32; 2]>,
    /// The outlines after each number of lines.
    sets: Vec<Vec<Outline>>,
    /// The earlier set that the next would be.
    again: Option<usize>,
}

impl Sweep {
    fn new(kit: &Kit, band: Band, holes: Vec<[i32; 2]>) -> Option<Self> {
        let Band { is_open, depth, along } = band;
        (along < 2 && (1..=Outline::BITS as i32).contains(&depth)).then_some(())?;
        let mut pieces = vec![Vec::new(); depth as usize];
        for (shape, shift) in kit.shapes().iter().flat_map(|s| (0..depth).map(move |by| (s, by))) {
            let all = shape.cells().iter().map(|&c| [point(c)[along], point(c)[1 - along] + shift]);
            let inside: Vec<[i32; 2]> = all.filter(|&[_, place]| place < depth).collect();
            if is_open || inside.len() == shape.cells().len() {
                let &[line, place] = inside.iter().min()?;
                let bit = |&[l, p]: &[i32; 2]| {
                    1_u128.checked_shl(((l - line) * depth + p - place) as u32)
                };
                pieces[place as usize].push(inside.iter().map(bit).sum::<Option<Outline>>()?);
            }
        }
        for own in &mut pieces {
            own.sort_unstable();
            own.dedup();
        }
        Some(Self { pieces, holes, sets: vec![vec![0]], again: None })
    }

    async fn add_line(&mut self, meter: &Meter) -> Result<(), Exhausted> {
        let line = self.sets.len() - 1;
        let room = MOST_OUTLINES.saturating_sub(self.sets.iter().map(|set| set.len() + 1).sum());
        let mut outlines = self.sets[line].clone();
        for (pieces, place) in self.pieces.iter().zip(0..) {
            let (is_hole, mut next) = (self.holes.contains(&[line as i32, place]), Vec::new());
            for outline in outlines {
                let before = next.len();
                match (is_hole, outline & 1 == 1) {
                    (true, true) => {}
                    (true, false) | (false, true) => next.push(outline >> 1),
                    (false, false) => {
                        let fitting = pieces.iter().filter(|&piece| piece & outline == 0);
                        next.extend(fitting.map(|piece| (piece | outline) >> 1));
                    }
                }
                meter.spend(pieces.len() + SORTING * (next.len() - before)).await?;
                if next.len() > room {
                    return Err(Exhausted);
                }
            }
            next.sort_unstable();
            next.dedup();
            outlines = next;
        }
        meter.spend(SORTING * self.sets.len()).await?;
        // Lines with holes are not all alike.
        self.again = self.sets.iter().position(|set| self.holes.is_empty() && *set == outlines);
        self.sets.extend(self.again.is_none().then_some(outlines));
        Ok(())
    }

    async fn excludes(&mut self, lengths: Progression, meter: &Meter) -> Result<bool, Exhausted> {
        let mut met = Vec::new();
        for length in (0..).map(|index| lengths.nth(index) as usize) {
            while self.again.is_none() && self.sets.len() <= length {
                self.add_line(meter).await?;
            }
            let at = match self.again {
                Some(from) if length >= from => from + (length - from) % (self.sets.len() - from),
                _ => length,
            };
            if met.contains(&at) {
                break;
            } else if self.sets[at].first() == Some(&0) {
                return Ok(false);
            }
            met.push(at);
        }
        Ok(true)
    }
}

/// The searches made so far for one kit and form. Each goes on from where it stopped.
pub struct Sweeps<'a> {
    kit: &'a Kit,
    form: &'a Form,
    made: Vec<(Band, Sweep)>,
}

impl<'a> Sweeps<'a> {
    /// None yet.
    pub fn new(kit: &'a Kit, form: &'a Form) -> Self {
        Self { kit, form, made: Vec::new() }
    }

    /// Whether every member of a class has this band, and on none can it be covered.
    pub async fn rule_out(
        &mut self,
        band: Band,
        sides: Sides,
        meter: &Meter,
    ) -> Result<bool, Exhausted> {
        let [lengths, depths] = if band.along == 0 { sides } else { [sides[1], sides[0]] };
        let has_band = match band.is_open {
            true => depths.first >= band.depth,
            false => depths == Progression::only(band.depth),
        };
        // Holes move with the size. So they are searched only on a whole square, whose side the band tells.
        let is_whole_square = !band.is_open && lengths == depths;
        if !has_band || !self.form.holes.is_empty() && !is_whole_square {
            return Ok(false);
        }
        let at = self.made.iter().position(|made| made.0 == band).unwrap_or(self.made.len());
        if at == self.made.len() {
            let turn = |hole| [point(hole)[band.along % 2], point(hole)[1 - band.along % 2]];
            let holes = self.form.holes_at([band.depth; 2]).map(turn).collect();
            self.made.push((band, Sweep::new(self.kit, band, holes).ok_or(Exhausted)?));
        }
        let outcome = self.made[at].1.excludes(lengths, meter).await;
        if outcome.is_err() {
            // Many given up would otherwise fill the memory.
            self.made.remove(at);
        }
        outcome
    }
}
