//! The reasons why pieces never meet, and the checker that each must pass before it is shown.

use super::Meet;
use crate::boards::block;
use crate::colouring::Rule;
use crate::proof::{Outcome, Picture, Proof};
use crate::{Cell, CellSet, Colouring, Exhausted, Game, Meter};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// Why the pieces never meet. Pieces are given by their index.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Obstacle {
    /// `piece` has no legal step.
    Stuck { piece: usize },
    /// No move enters or leaves `island`, which holds one piece and not another.
    Islands { island: CellSet, inside: usize, outside: usize },
    /// Every move takes different colours to different colours, and the two `pieces` differ.
    Colours { colouring: Colouring, pieces: [usize; 2] },
    /// `path` joins the two `pieces` in an odd number of steps, which can all be taken back. Every move
    /// swaps the two colours of `colouring` that they stand on, so no path between them is even.
    OddPath { path: Vec<Cell>, colouring: Colouring, pieces: [usize; 2] },
    /// By search: `piece` has no walk longer than `turns`, and they cannot meet by then.
    DeadEnd { piece: usize, turns: u64 },
    /// By search: they cannot meet by `turn`, and after it nothing new can happen.
    Repeats { turn: u64 },
}

impl Obstacle {
    pub(crate) fn into_outcome(self) -> Outcome<Meet> {
        Outcome::Impossible([Proof::new(self, Picture::Plain)].into())
    }

    /// Whether this proves that the pieces never meet. An exhaustive search leaves nothing short to
    /// check, so [`Self::DeadEnd`] and [`Self::Repeats`] are checked by searching again.
    pub async fn holds(&self, game: &Meet, meter: &Meter) -> Result<bool, Exhausted> {
        let Meet { graph, pieces, .. } = game;
        if game.is_won() {
            return Ok(false);
        }
        match self {
            Self::Stuck { piece } => {
                Ok(pieces.get(*piece).is_some_and(|&cell| graph.landings(cell).is_empty()))
            }
            Self::Islands { island, inside, outside } => {
                let holds = |piece: &usize| pieces.get(*piece).map(|&cell| island.contains(cell));
                let mut is_closed = holds(inside) == Some(true) && holds(outside) == Some(false);
                for cell in island.unordered() {
                    meter.spend(4 * graph.cost()).await?;
                    let mut joined = graph.landings(cell).into_iter().chain(graph.origins(cell));
                    is_closed &= joined.all(|next| island.contains(next));
                }
                Ok(is_closed)
            }
            Self::Colours { colouring, pieces } => {
                colours_hold(game, colouring, *pieces, meter).await
            }
            Self::OddPath { path, colouring, pieces: pair } => {
                let joins = [path.first(), path.last()] == pair.map(|piece| pieces.get(piece));
                let is_legal = path.windows(2).all(|step| game.step(step[0], step[1]).is_some());
                // Where steps can be taken back, respected colours come round every second step. So
                // along an odd path between two that differ, they alternate.
                let is_odd_path = joins && is_legal && path.len() % 2 == 0 && graph.is_reversible();
                Ok(is_odd_path && colours_hold(game, colouring, *pair, meter).await?)
            }
            Self::DeadEnd { .. } | Self::Repeats { .. } => {
                let search = super::exact_search::search(game, meter).await?;
                Ok(!matches!(search, super::solve::Search::Met(_)))
            }
        }
    }
}

async fn colours_hold(
    game: &Meet,
    colouring: &Colouring,
    pair: [usize; 2],
    meter: &Meter,
) -> Result<bool, Exhausted> {
    let [Some(&a), Some(&b)] = pair.map(|piece| game.pieces.get(piece)) else { return Ok(false) };
    let [Some(first), Some(second)] = [a, b].map(|cell| colouring.colour(cell)) else {
        return Ok(false);
    };
    Ok(first != second && keeps_colours_apart(game, colouring, [a, b], meter).await?)
}

/// Whether the moves that these pieces can ever make permute the colours.
async fn keeps_colours_apart(
    game: &Meet,
    colouring: &Colouring,
    starts: [Cell; 2],
    meter: &Meter,
) -> Result<bool, Exhausted> {
    let graph = &game.graph;
    let mut changes = Permutation::default();
    let mut respects = |from, to| changes.admits(colouring.colour(from), colouring.colour(to));
    let mut is_respected = true;
    match (colouring.rule(), &graph.steps) {
        _ if colouring.stripes().is_some_and(|stripes| stripes.shift(graph).is_some()) => {}
        // Steps that differ by a lattice vector all add the same class.
        (Rule::Classes(lattice), Some(steps)) if graph.is_flat() => {
            let class = |&[dx, dy]: &[i32; 2]| lattice.reduce(Cell::new(dx, dy, 0));
            is_respected = steps.windows(2).all(|pair| class(&pair[0]) == class(&pair[1]));
        }
        (Rule::Fewest(tiling), _) if graph.is_flat() && *tiling == graph.tiling() => {
            for from in block(*tiling, [0, 0], [6, 6]) {
                graph.for_each_aim(from, |to| is_respected &= respects(from, to));
            }
        }
        _ => {
            let mut reached = CellSet::from_iter(starts);
            let mut waiting = Vec::from(starts);
            while let Some(from) = waiting.pop().filter(|_| is_respected) {
                meter.spend(4 * graph.cost()).await?;
                graph.for_each_landing(from, |to| {
                    is_respected &= respects(from, to);
                    waiting.extend(reached.insert(to).then_some(to));
                });
            }
        }
    }
    Ok(is_respected)
}

/// A one-to-one map of colours, learnt move by move.
#[derive(Default)]
struct Permutation {
    forward: HashMap<i64, i64>,
    backward: HashMap<i64, i64>,
}

impl Permutation {
    fn admits(&mut self, from: Option<i64>, to: Option<i64>) -> bool {
        let (Some(from), Some(to)) = (from, to) else { return false };
        *self.forward.entry(from).or_insert(to) == to
            && *self.backward.entry(to).or_insert(from) == from
    }
}
