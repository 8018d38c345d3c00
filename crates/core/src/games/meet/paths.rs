//! Paths between two pieces. Walking towards each other along an even path, they meet in its middle,
//! and any two routes that meet make an even path. So all hangs on whether there is one.

use super::Meet;
use crate::cells::CellMap;
use crate::colouring::invariant_colouring;
use crate::graph::Graph;
use crate::{Cell, Meter};
use alloc::{vec, vec::Vec};

/// A path that takes more work than this to find is too long to follow by eye.
const PATH_WORK: u64 = 3_000_000;

/// What is known of all the paths between two pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) enum Finding {
    #[default]
    Unknown,
    /// Some steps cannot be taken back, so a path cannot be walked from both ends.
    OneWay,
    NoPath,
    /// They are all even, or all odd.
    OneParity,
    BothParities,
}

/// The paths from the first piece to another.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Paths {
    /// The other piece: one that is an odd number of steps away, if any is.
    pub piece: usize,
    /// The tiles of a shortest path, or just the first piece's if none was found.
    pub shortest: Vec<Cell>,
    /// A shortest one of the other parity, if there are both.
    pub(super) other: Vec<Cell>,
    pub(super) finding: Finding,
}

impl Paths {
    /// Whether a path says anything about these steps.
    pub fn apply(&self) -> bool {
        self.finding != Finding::OneWay
    }
}

impl Meet {
    pub(super) async fn paths(&self, meter: &Meter) -> Paths {
        let (graph, start) = (&self.graph, self.pieces[0]);
        let none = |piece, finding| Paths { piece, shortest: vec![start], other: vec![], finding };
        if !graph.is_reversible() {
            return none(1, Finding::OneWay);
        }
        let invariant = invariant_colouring(graph, &self.pieces, meter).await;
        let colouring = invariant.ok().and_then(|invariant| invariant.colouring);
        let colour = |cell: Cell| colouring.as_ref()?.colour(cell);
        // A piece that steps there and back has then seen all the colours that it ever will.
        let (own, next) = (colour(start), graph.landings(start).pop().and_then(colour));
        let is_apart = |&cell: &Cell| colour(cell) != own && colour(cell) != next;
        match self.pieces.iter().position(is_apart).filter(|_| own.is_some()) {
            Some(piece) => none(piece, Finding::NoPath),
            None => search(graph, &self.pieces, own != next, meter).await,
        }
    }
}

/// Breadth-first search over tiles and parities, from the first piece. Steps must be reversible.
/// `alternates` says that two colours are known to alternate along every path.
pub(super) async fn search(
    graph: &Graph,
    pieces: &[Cell],
    alternates: bool,
    meter: &Meter,
) -> Paths {
    let (start, meter) = (pieces[0], meter.portion(PATH_WORK));
    // For each parity, the number of tiles on a shortest path, so that 0 means unreached.
    let mut tiles = [CellMap::<u32>::default(), CellMap::default()];
    *tiles[0].get_mut(start) = 1;
    let (mut frontier, mut length) = (vec![start], 0);
    loop {
        let counts = |piece: usize| [tiles[0].get(pieces[piece]), tiles[1].get(pieces[piece])];
        // The piece that tells most: one out of reach, then one an odd way off, then any not with R.
        let interest = |&piece: &usize| match counts(piece) {
            [0, 0] => 0,
            [even, odd] if even == 0 || (odd != 0 && odd < even) => 1,
            [even, _] => 2 + u8::from(even == 1),
        };
        let piece = (1..pieces.len()).min_by_key(interest).unwrap_or(1);
        let finding = match counts(piece) {
            [0, 0] if frontier.is_empty() => Finding::NoPath,
            [0, 0] => Finding::Unknown,
            [0, _] | [_, 0] if alternates || frontier.is_empty() => Finding::OneParity,
            [0, _] | [_, 0] => Finding::Unknown,
            _ => Finding::BothParities,
        };
        if finding != Finding::Unknown || meter.spend(frontier.len() * graph.cost()).await.is_err()
        {
            let [even, odd] =
                counts(piece).map(|count| walk_back(graph, &tiles, pieces[piece], count));
            let is_odd = even.is_empty() || (!odd.is_empty() && odd.len() < even.len());
            let (shortest, other) = if is_odd { (odd, even) } else { (even, odd) };
            let shortest = if shortest.is_empty() { vec![start] } else { shortest };
            return Paths { piece, shortest, other, finding };
        }
        length += 1;
        for from in core::mem::take(&mut frontier) {
            for to in graph.landings(from) {
                let count = tiles[length % 2].get_mut(to);
                if *count == 0 {
                    *count = length as u32 + 1;
                    frontier.push(to);
                }
            }
        }
    }
}

/// The path of `count` tiles that the search found to this one.
fn walk_back(graph: &Graph, tiles: &[CellMap<u32>; 2], mut at: Cell, count: u32) -> Vec<Cell> {
    let mut path = vec![at; count as usize];
    for count in (1..count).rev() {
        let is_before = |&cell: &Cell| tiles[(count as usize - 1) % 2].get(cell) == count;
        at = graph.landings(at).into_iter().find(is_before).unwrap_or(at);
        path[count as usize - 1] = at;
    }
    path
}
