//! The fewest turns when every move can be taken back.
//!
//! An early piece can waste two turns by stepping away and back. So it can be on a tile at turn T
//! exactly when it has a walk there that is no longer than T and has T's parity. One breadth-first
//! search for each piece, over tiles and parities, grows until they all share a state.

use super::Meet;
use super::solve::Search;
use crate::cells::CellMap;
use crate::graph::Graph;
use crate::{Cell, Exhausted, Meter};
use alloc::{vec, vec::Vec};

/// For each parity, one bit for each piece.
#[derive(Clone, Copy, Default)]
struct Visits {
    reached: [u16; 2],
    /// Bit 1 of the turn of arrival. Neighbours arrive one turn earlier or later, so this is all
    /// that a walk back needs.
    phase: [u16; 2],
}

pub(super) async fn search(game: &Meet, meter: &Meter) -> Result<Search, Exhausted> {
    let Meet { graph, pieces, .. } = game;
    let everyone = (1u16 << pieces.len()) - 1;
    let mut visits = CellMap::<Visits>::default();
    let mut frontiers: Vec<Vec<Cell>> = pieces.iter().map(|&cell| vec![cell]).collect();
    for (piece, &cell) in pieces.iter().enumerate() {
        visits.get_mut(cell).reached[0] |= 1 << piece;
    }
    let mut next = Vec::new();
    for turn in 1..=super::solve::LONGEST_SEARCH {
        for (piece, frontier) in frontiers.iter_mut().enumerate() {
            let (bit, parity) = (1 << piece, turn % 2);
            let phase = if turn & 2 == 0 { 0 } else { bit };
            let mut meeting = None;
            for batch in frontier.chunks(64) {
                meter.spend(batch.len() * graph.cost()).await?;
                if visits.is_too_large() {
                    return Err(Exhausted);
                }
                for &from in batch {
                    graph.for_each_landing(from, |to| {
                        let visit = visits.get_mut(to);
                        if visit.reached[parity] & bit == 0 {
                            visit.reached[parity] |= bit;
                            visit.phase[parity] |= phase;
                            meeting = meeting.or((visit.reached[parity] == everyone).then_some(to));
                            next.push(to);
                        }
                    });
                }
            }
            if let Some(tile) = meeting {
                let walk = |piece| walk_back(graph, &visits, piece, pieces[piece], tile, turn);
                let walks = (0..pieces.len()).map(walk).collect::<Option<_>>();
                return walks.map(Search::Met).ok_or(Exhausted);
            }
            core::mem::swap(frontier, &mut next);
            next.clear();
            let has_reached = |&cell: &Cell| visits.get(cell).reached.iter().any(|r| r & bit != 0);
            if frontier.is_empty() && !pieces.iter().all(has_reached) {
                return Ok(Search::Confined { piece });
            }
        }
        if frontiers.iter().all(Vec::is_empty) {
            return Ok(Search::Repeats { turn });
        }
    }
    Err(Exhausted)
}

/// A walk of exactly `turns` steps from a piece's start to the meeting tile.
fn walk_back(
    graph: &Graph,
    visits: &CellMap<Visits>,
    piece: usize,
    start: Cell,
    meeting: Cell,
    turns: usize,
) -> Option<Vec<Cell>> {
    let arrival_modulo_4 = |cell: Cell, parity: usize| {
        let Visits { reached, phase } = visits.get(cell);
        (reached[parity] >> piece & 1 == 1)
            .then(|| parity + 2 * usize::from(phase[parity] >> piece & 1))
    };
    let mut walk = vec![meeting];
    let (mut here, mut time) = (meeting, arrival_modulo_4(meeting, turns % 2)?);
    while (here, time % 2) != (start, 0) {
        time = (time + 3) % 4;
        let is_earlier = |&cell: &Cell| arrival_modulo_4(cell, time % 2) == Some(time);
        here = graph.landings(here).into_iter().find(is_earlier)?;
        walk.push(here);
    }
    walk.reverse();
    let aside = *graph.landings(meeting).first()?;
    while walk.len() <= turns {
        walk.extend([aside, meeting]);
    }
    Some(walk)
}
