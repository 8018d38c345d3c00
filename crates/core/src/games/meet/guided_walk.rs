//! Plans that follow the closed form.
//!
//! Edges and holes only take moves away, so the plane's fewest turns are a lower bound on any flat
//! board. A plan of that length which stays on the board is therefore a best one, and finding it
//! costs the length of the walks, not the area between the pieces.

use super::formula::{Formula, Spot};
use super::runs::replays_in_runs;
use super::solve::replayed;
use super::{LONGEST_LISTED, Meet};
use crate::boards::block;
use crate::graph::Graph;
use crate::proof::Solution;
use crate::{Cell, Game, Meter};
use alloc::{vec, vec::Vec};
use hashbrown::HashSet;

/// The longest walk that is taken to see whether holes or edges are in the way.
const LONGEST_WALK: i64 = 1_000_000;
/// The most dead ends on one walk before a full search takes over.
const MOST_DEAD_ENDS: usize = 5_000;

pub(super) async fn guided_plan(game: &Meet, meter: &Meter) -> Option<Solution<Meet>> {
    let Meet { graph, pieces, .. } = game;
    let formula = Formula::for_moves(graph).filter(|_| graph.is_flat())?;
    let (turns, spot) = formula.meeting(pieces)?;
    let is_bare = graph.board.is_whole_plane();
    if is_bare && turns as u64 > LONGEST_LISTED {
        let first_step = |&from: &Cell| {
            graph.landings(from).into_iter().find(|&to| formula.walks(to.into(), spot, turns - 1))
        };
        let first: Vec<Cell> = pieces.iter().map(first_step).collect::<Option<_>>()?;
        game.clone().play(&first).ok()?;
        let arrives = |&from: &Cell| replays_in_runs(graph, formula, from.into(), spot, turns - 1);
        return first.iter().all(arrives).then(|| Solution {
            moves: vec![first],
            length: turns as u64,
            method: (),
        });
    }
    if turns > LONGEST_WALK {
        return None;
    }
    'targets: for target in targets(game, formula, spot, turns)? {
        let mut walks = Vec::new();
        for &piece in pieces {
            match walk(graph, formula, piece, target, turns as usize, meter).await {
                Some(walk) => walks.push(walk),
                None => continue 'targets,
            }
        }
        return replayed(game, &walks, meter).await;
    }
    None
}

/// A few tiles to meet on, since the formula's own choice may be a hole.
fn targets(game: &Meet, formula: Formula, spot: Spot, turns: i64) -> Option<Vec<Cell>> {
    let tiling = game.graph.tiling();
    let centre = Cell::new(spot.x.try_into().ok()?, spot.y.try_into().ok()?, spot.t as u8);
    let is_target = |&cell: &Cell| {
        game.graph.board.contains(cell)
            && game.pieces.iter().all(|&piece| formula.walks(piece.into(), cell.into(), turns))
    };
    let mut targets: Vec<Cell> =
        block(tiling, [centre.x - 3, centre.y - 3], [7, 7]).filter(is_target).collect();
    tiling.sort_by_distance(&mut targets, centre);
    targets.truncate(4);
    Some(targets)
}

/// Depth-first search through the steps that the formula allows, straightest first.
async fn walk(
    graph: &Graph,
    formula: Formula,
    start: Cell,
    target: Cell,
    turns: usize,
    meter: &Meter,
) -> Option<Vec<Cell>> {
    let mut path = vec![start];
    let mut dead_ends = HashSet::new();
    while path.len() <= turns {
        meter.spend(graph.cost()).await.ok()?;
        let (here, left) = (*path.last()?, turns - path.len());
        let mut best: Option<(f64, Cell)> = None;
        graph.for_each_landing(here, |next| {
            if formula.walks(next.into(), target.into(), left as i64)
                && !dead_ends.contains(&(next, left))
            {
                let distance = graph.tiling().distance_squared(next, target);
                best = best.filter(|&(least, _)| least <= distance).or(Some((distance, next)));
            }
        });
        match best {
            Some((_, next)) => path.push(next),
            None if dead_ends.len() == MOST_DEAD_ENDS => return None,
            None => _ = dead_ends.insert((path.pop()?, left + 1)),
        }
    }
    Some(path)
}
