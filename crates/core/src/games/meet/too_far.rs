//! Tells early that a search has too far to go. A mistake here costs time or an answer, and can
//! never give a wrong one.

use super::Meet;
use super::formula::Spot;
use super::solve::LONGEST_SEARCH;
use super::unrolled::copies;
use crate::boards::block;
use crate::colouring::Lattice;
use crate::{Cell, Game, Tiling};
use alloc::vec::Vec;

/// Whether a search for a meeting needs more than this much work.
pub(super) fn is_too_far(game: &Meet, work: u64) -> bool {
    let (graph, board) = (&game.graph, game.board());
    let (mut steps, mut longest) = (Vec::new(), 1);
    for from in block(graph.tiling(), [0, 0], [1, 1]) {
        graph.for_each_aim(from, |to| {
            steps.push([to.x, to.y]);
            longest = longest.max(to.x.abs().max(to.y.abs()).into());
        });
    }
    let lattice = Lattice::of_differences(&steps);
    // Beyond a flipped edge one-way steps are upside down, and the plane's classes do not hold.
    let has_classes = graph.tiling() == Tiling::SQUARE
        && (graph.is_reversible() || board.wrap().is_none_or(|wrap| !wrap.flips()));
    let (first, sides) = (Spot::from(game.pieces[0]), board.size().map(|size| size.map(i64::from)));
    // Copies further off than these are of use only if they may lie in another class.
    let [w, h] = sides.unwrap_or_default();
    let beyond_copies = board.wrap().and_then(|wrap| {
        let across = (wrap.flips() || !lattice.contains([w, 0])).then_some(2 * w);
        let down = (wrap.joins_top_and_bottom() && !lattice.contains([0, h])).then_some(2 * h);
        across.into_iter().chain(down).min()
    });
    let gap = |&piece: &Cell| {
        let offsets =
            copies(board, piece, 2).into_iter().map(|at| [at.x - first.x, at.y - first.y]);
        let offsets = offsets.filter(|&offset| !has_classes || lattice.contains(offset));
        offsets.map(|[dx, dy]| dx.abs().max(dy.abs())).chain(beyond_copies).min()
    };
    let turns: i64 = game.pieces.iter().filter_map(gap).max().unwrap_or(0) / (2 * longest);
    // With room to spread in two directions, each piece visits at least half a square of that side.
    let [across, down] = sides.unwrap_or([i64::MAX; 2]).map(|side| turns.min(side / longest));
    let spreads = board.listed().is_none() && lattice.index().is_some();
    let visits = if spreads { across.saturating_mul(down) as u64 / 2 } else { 0 };
    turns > LONGEST_SEARCH as i64
        || visits.saturating_mul((game.pieces.len() * graph.cost()) as u64) > work
}
