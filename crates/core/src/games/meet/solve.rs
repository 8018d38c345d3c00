//! Decides a position: the cheap reasons for "never" first, then a formula, then a search.

use super::too_far::is_too_far;
use super::unrolled::unrolled_plan;
use super::{Meet, Obstacle, exact_search, grid_search, guided_walk::guided_plan, parity_search};
use crate::colouring::{MOST_SURVEYED, SMALL_ISLAND, Stripes, invariant_colouring};
use crate::proof::{Outcome, Solution};
use crate::{Cell, Colouring, Exhausted, Game, Meter, Tiling};
use alloc::{vec, vec::Vec};

/// The most turns that a search looks ahead. With the limits on cells, steps and moves played, this
/// keeps every coordinate inside `i32`.
pub(super) const LONGEST_SEARCH: usize = 1_000_000;
/// The most turns that are listed one by one.
pub(crate) const LONGEST_LISTED: u64 = 100_000;

/// The work allowed where no meeting is within reach, in case a piece is walled in.
const SHORT_LOOK: u64 = 3_000_000;

/// The solution in which each piece takes its walk, if the rules accept it and it wins.
pub(super) async fn replayed(
    game: &Meet,
    walks: &[Vec<Cell>],
    meter: &Meter,
) -> Option<Solution<Meet>> {
    let turns = walks.first()?.len() - 1;
    let listed = if turns as u64 > LONGEST_LISTED { 1 } else { turns };
    let (mut position, mut opening) = (game.clone(), Vec::new());
    for turn in 1..=turns {
        meter.spend(walks.len() * game.graph.cost()).await.ok()?;
        let landings = walks.iter().map(|walk| walk.get(turn).copied()).collect::<Option<_>>()?;
        position.play(&landings).ok()?;
        opening.extend((turn <= listed).then_some(landings));
    }
    position.is_won().then_some(Solution { moves: opening, length: turns as u64, method: () })
}

/// How a search ends.
pub(super) enum Search {
    /// Each piece's walk, from its start to the meeting tile.
    Met(Vec<Vec<Cell>>),
    /// This piece has seen its whole island, and another piece is not on it.
    Confined {
        piece: usize,
    },
    DeadEnd {
        piece: usize,
        turns: usize,
    },
    Repeats {
        turn: usize,
    },
}

impl Meet {
    /// Finds the fewest turns with a replayed solution, or checked reasons why there is none.
    #[doc(hidden)]
    pub async fn outcome(&self, meter: &Meter) -> Outcome<Self> {
        let outcome = self.decide(meter).await;
        outcome.unwrap_or(Outcome::Unknown { is_too_large: meter.remaining() > 0 })
    }

    async fn decide(&self, meter: &Meter) -> Result<Outcome<Self>, Exhausted> {
        if self.is_won() {
            return Ok(Outcome::Possible(Solution::new(Vec::new())));
        }
        let is_stuck = |&cell: &Cell| self.graph.landings(cell).is_empty();
        if let Some(piece) = self.pieces.iter().position(is_stuck) {
            return self.checked(Obstacle::Stuck { piece }, meter).await;
        }
        // A pattern with a name is quicker to check than an island, which is then a second proof.
        if let Some(obstacle) = self.named_pattern() {
            let mut outcome = self.checked(obstacle, meter).await?;
            if let (Outcome::Impossible(proofs), Ok(Some(island))) =
                (&mut outcome, self.small_island(meter).await)
                && island.holds(self, meter).await == Ok(true)
            {
                proofs.push(self.proof_of(island));
            }
            return Ok(outcome);
        }
        if let Some(obstacle) = self.small_island(meter).await? {
            return self.checked(obstacle, meter).await;
        }
        if let Some(plan) = guided_plan(self, &meter.portion(meter.remaining() * 2 / 3)).await {
            return Ok(Outcome::Possible(plan));
        }
        if let Some(plan) = unrolled_plan(self, &meter.portion(meter.remaining() / 3)).await {
            return Ok(Outcome::Possible(plan));
        }
        // A board too costly to colour may still have its pieces close together.
        let portion = meter.portion(meter.remaining() / 3);
        let invariant = invariant_colouring(&self.graph, &self.pieces, &portion).await.ok();
        let colouring = invariant.and_then(|invariant| invariant.colouring);
        if let Some(obstacle) = colouring.and_then(|colouring| self.colours_differ(colouring)) {
            return self.checked(obstacle, meter).await;
        }
        let is_hopeless = is_too_far(self, meter.remaining().max(Self::BUDGET));
        let meter = &meter.portion(if is_hopeless { SHORT_LOOK } else { u64::MAX });
        let search = match grid_search::search(self, meter).await? {
            Some(search) => search,
            None if self.graph.is_reversible() => parity_search::search(self, meter).await?,
            None => exact_search::search(self, meter).await?,
        };
        Ok(match search {
            Search::Met(walks) => {
                Outcome::Possible(replayed(self, &walks, meter).await.ok_or(Exhausted)?)
            }
            Search::Confined { piece } => {
                let obstacle = self.island_apart(piece, 4 * MOST_SURVEYED, meter).await?;
                self.checked(obstacle.ok_or(Exhausted)?, meter).await?
            }
            Search::DeadEnd { piece, turns } => {
                Obstacle::DeadEnd { piece, turns: turns as u64 }.into_outcome()
            }
            Search::Repeats { turn } => Obstacle::Repeats { turn: turn as u64 }.into_outcome(),
        })
    }

    async fn checked(&self, obstacle: Obstacle, meter: &Meter) -> Result<Outcome<Self>, Exhausted> {
        if !obstacle.holds(self, meter).await? {
            return Err(Exhausted);
        }
        let path = self.odd_path(&obstacle, meter).await;
        let mut proofs = vec![self.proof_of(obstacle)];
        if let Some(path) = path
            && path.holds(self, meter).await == Ok(true)
        {
            proofs.push(self.proof_of(path));
        }
        Ok(Outcome::Impossible(proofs))
    }

    /// The plainest periodic colouring that every move respects and that tells two pieces apart.
    fn named_pattern(&self) -> Option<Obstacle> {
        let (graph, tiling) = (&self.graph, self.graph.tiling());
        let is_respected = tiling != Tiling::SQUARE || Stripes::CHESSBOARD.shift(graph).is_some();
        if graph.steps.is_none() && tiling.fewest_colours() == 2 && is_respected {
            return self.colours_differ(Colouring::fewest(tiling));
        }
        let mut respected = Stripes::all().filter(|stripes| stripes.shift(graph).is_some());
        respected.find_map(|stripes| self.colours_differ(Colouring::striped(stripes)))
    }

    async fn small_island(&self, meter: &Meter) -> Result<Option<Obstacle>, Exhausted> {
        let board = self.board();
        let is_bare = board.is_whole_plane();
        let is_small = board.tile_count().is_some_and(|count| count <= SMALL_ISLAND as u64);
        let suspects = match (is_bare, is_small) {
            (true, _) => 0,
            (_, true) => 1,
            _ => self.pieces.len(),
        };
        let most = if is_small { SMALL_ISLAND } else { 6 * SMALL_ISLAND / self.graph.cost() };
        for piece in 0..suspects {
            if let Some(obstacle) = self.island_apart(piece, most, meter).await? {
                return Ok(Some(obstacle));
            }
        }
        Ok(None)
    }

    async fn island_apart(
        &self,
        inside: usize,
        most: usize,
        meter: &Meter,
    ) -> Result<Option<Obstacle>, Exhausted> {
        Ok(self.graph.island(self.pieces[inside], most, meter).await?.and_then(|island| {
            let outside = self.pieces.iter().position(|&cell| !island.contains(cell))?;
            Some(Obstacle::Islands { island, inside, outside })
        }))
    }

    fn colours_differ(&self, colouring: Colouring) -> Option<Obstacle> {
        let first = colouring.colour(self.pieces[0])?;
        let differs = |&cell: &Cell| colouring.colour(cell).is_some_and(|colour| colour != first);
        let other = self.pieces.iter().position(differs)?;
        Some(Obstacle::Colours { colouring, pieces: [0, other] })
    }
}
