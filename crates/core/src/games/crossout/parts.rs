//! Splits a position into parts that share no line, and finds the lines that are alike.
//!
//! Lines with live cells in the same places are *twins*. Swapping two changes nothing, so a search
//! needs to know only how many of them are left.

use super::{Axis, Convention, CrossOut, Line};
use crate::{Exhausted, Game, Meter};
use alloc::{vec, vec::Vec};

/// A set of twins.
#[derive(Clone, Debug)]
pub(super) struct Twins {
    /// Each marked line among them, and one line for all the plain ones. Never empty.
    pub(super) lines: Vec<Line>,
    pub(super) count: u32,
}

/// The most sets of twins in a part that can be searched: one bit for each.
const MOST_SETS: usize = 64;

/// The parts of a position, each as its sets of twins. In misère play values do not add, so the
/// whole position is one part.
pub(super) async fn split(game: &CrossOut, meter: &Meter) -> Result<Vec<Vec<Twins>>, Exhausted> {
    let lines = game.distinct_lines();
    meter.spend(game.live.moves() + lines.len()).await?;
    let mut is_reached = vec![false; lines.len()];
    let mut parts = Vec::new();
    let mut part: Vec<Twins> = Vec::new();
    // For each set of twins in the part, the lines that it meets in a live cell.
    let mut patterns: Vec<Vec<usize>> = Vec::new();
    for start in 0..lines.len() {
        if core::mem::replace(&mut is_reached[start], true) {
            continue;
        }
        let mut waiting = vec![start];
        while let Some(next) = waiting.pop() {
            let (line, count) = lines[next];
            meter.spend(2 * lines.len()).await?;
            let met: Vec<usize> =
                (0..lines.len()).filter(|&i| meet(game, line, lines[i].0)).collect();
            waiting.extend(met.iter().filter(|&&i| !core::mem::replace(&mut is_reached[i], true)));
            if let Some(set) = patterns.iter().position(|pattern| *pattern == met) {
                part[set].lines.push(line);
                part[set].count += count;
            } else if part.len() < MOST_SETS {
                part.push(Twins { lines: vec![line], count });
                patterns.push(met);
            } else {
                return Err(Exhausted);
            }
        }
        if game.convention == Convention::Normal {
            parts.push(core::mem::take(&mut part));
            patterns.clear();
        }
    }
    parts.extend((!part.is_empty()).then_some(part));
    Ok(parts)
}

/// Whether two live lines share a cell.
pub(super) fn meet(game: &CrossOut, line: Line, other: Line) -> bool {
    line.axis != other.axis && game.board().contains(line.cell(other.index))
}

impl CrossOut {
    /// Each live marked line, and one plain line of each kind, with how many lines it stands for.
    pub(super) fn distinct_lines(&self) -> Vec<(Line, u32)> {
        let mut lines = Vec::new();
        for axis in Axis::BOTH {
            lines.extend(self.live.marked(axis).map(|line| (line, 1)));
            let plain = self.live_lines(axis, 0).find(|&line| !self.live.is_marked(line));
            lines.extend(plain.map(|line| (line, self.live.plain_count(axis))));
        }
        lines
    }
}
