//! The fewest turns when some moves are one-way.
//!
//! No piece can wait by stepping away and back, so the search keeps the tiles that each can reach in
//! exactly t turns. It ends when they share a tile, when one set is empty, or when all repeat.

use super::Meet;
use super::solve::{LONGEST_SEARCH, Search};
use crate::graph::Graph;
use crate::{Cell, CellSet, Exhausted, Meter};
use alloc::{vec, vec::Vec};

/// The most blocks of cells to remember, which is about 200 MB.
const MOST_BLOCKS: usize = 6_000_000;

pub(super) async fn search(game: &Meet, meter: &Meter) -> Result<Search, Exhausted> {
    let Meet { graph, pieces, .. } = game;
    let mut history: Vec<Vec<CellSet>> =
        vec![pieces.iter().map(|&cell| CellSet::from_iter([cell])).collect()];
    let mut blocks = 0;
    for turn in 1..=LONGEST_SEARCH {
        let mut sets = Vec::with_capacity(pieces.len());
        for (piece, before) in history[turn - 1].iter().enumerate() {
            let mut after = CellSet::new();
            for from in before.unordered() {
                meter.spend(graph.cost()).await?;
                graph.for_each_landing(from, |to| _ = after.insert(to));
                if blocks + after.block_count() > MOST_BLOCKS {
                    return Err(Exhausted);
                }
            }
            if after.is_empty() {
                return Ok(Search::DeadEnd { piece, turns: turn - 1 });
            }
            blocks += after.block_count() + 4;
            sets.push(after);
        }
        let is_shared = |&cell: &Cell| sets[1..].iter().all(|set| set.contains(cell));
        if let Some(tile) = sets[0].unordered().filter(is_shared).min() {
            let walks = (0..pieces.len()).map(|piece| walk_back(graph, &history, piece, tile));
            return walks.collect::<Option<_>>().map(Search::Met).ok_or(Exhausted);
        }
        // Brent's method: any repetition is caught by comparing with the last power of two.
        if sets == history[turn.next_power_of_two() / 2] {
            return Ok(Search::Repeats { turn });
        }
        history.push(sets);
    }
    Err(Exhausted)
}

fn walk_back(
    graph: &Graph,
    history: &[Vec<CellSet>],
    piece: usize,
    end: Cell,
) -> Option<Vec<Cell>> {
    let mut walk = vec![end];
    for sets in history.iter().rev() {
        let origins = graph.origins(*walk.last()?);
        walk.push(origins.into_iter().find(|&from| sets[piece].contains(from))?);
    }
    walk.reverse();
    Some(walk)
}
