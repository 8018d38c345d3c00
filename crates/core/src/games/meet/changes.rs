//! What steps do to a colouring, counted on the board.

use super::Meet;
use crate::colouring::Rule;
use crate::proof::{Chip, Way};
use crate::words::list;
use crate::{Cell, CellSet, Colouring, Game};
use alloc::{format, string::String, vec, vec::Vec};

/// The most steps that are looked at one by one.
const MOST_STEPS: usize = 120_000;
/// A longer strip is no help.
const MOST_WAYS: usize = 6;

/// A colour's chip, or beyond twelve classes its number.
pub(super) fn class_name(colouring: &Colouring, class: i64) -> String {
    if colouring.has_colours() { format!("{}", Chip(class as u8)) } else { format!("{class}") }
}

/// Classes are drawn as colours while there are enough colours, and as numbers beyond that.
pub(super) fn class_noun(colouring: &Colouring) -> &'static str {
    if colouring.has_colours() { "colour" } else { "number" }
}

/// "takes sand to blue and blue to sand".
pub(super) fn describe_changes(changes: &[(i64, i64)], colouring: &Colouring) -> String {
    if changes.iter().all(|(from, to)| from == to) {
        return format!("stays on the same {}", class_noun(colouring));
    }
    let change = |&(from, to): &(i64, i64)| {
        format!("{} to {}", class_name(colouring, from), class_name(colouring, to))
    };
    format!("takes {}", list(changes.iter().map(change)))
}

/// The steps that a proof by colours speaks of.
pub(super) struct Changes {
    /// The tiles that those steps leave, or some near the pieces if there are too many.
    pub(super) tiles: Vec<Cell>,
    /// Whether no such tile is left out.
    pub(super) is_complete: bool,
    /// Whether they are all the board's steps, and not only those that the pieces can get to.
    pub(super) is_everywhere: bool,
    /// Each colour and the next, unless they are too many to spell out.
    pub(super) pairs: Option<Vec<(i64, i64)>>,
}

impl Changes {
    /// For a colouring that the steps from these tiles onwards are known to respect.
    pub(super) fn of(game: &Meet, colouring: &Colouring, starts: [Cell; 2]) -> Self {
        let (graph, board) = (&game.graph, game.board());
        let most = MOST_STEPS / graph.cost();
        let by_rule: Option<Vec<(i64, i64)>> = match (colouring.stripes(), colouring.rule()) {
            (Some(stripes), _) => stripes.shift(graph).map(|shift| {
                (0..stripes.count).map(|from| (from, (from + shift) % stripes.count)).collect()
            }),
            (_, Rule::Fewest(tiling)) if *tiling == graph.tiling() => (graph.steps.is_none()
                && colouring.count() == Some(2))
            .then(|| vec![(0, 1), (1, 0)]),
            _ => None,
        };
        if by_rule.is_some() {
            let all = board.cells(most);
            let is_complete = all.is_some();
            let tiles = all.unwrap_or_else(|| board.tiles_near(Some(starts[0]), 200));
            return Self { tiles, is_complete, is_everywhere: true, pairs: by_rule };
        }
        let (mut seen, mut tiles, mut pairs) =
            (CellSet::from_iter(starts), starts.to_vec(), vec![]);
        let mut done = 0;
        while let Some(&from) = tiles.get(done).filter(|_| done < most) {
            done += 1;
            graph.for_each_landing(from, |to| {
                tiles.extend(seen.insert(to).then_some(to));
                pairs.extend(colouring.colour(from).zip(colouring.colour(to)));
            });
        }
        pairs.sort_unstable();
        pairs.dedup();
        let is_complete = done == tiles.len();
        let is_few = pairs.len() <= Colouring::MOST_COLOURS;
        let is_closed = || pairs.iter().all(|(_, to)| pairs.iter().any(|(from, _)| from == to));
        let is_spelt = is_few && (is_complete || is_closed());
        let is_everywhere = is_complete && board.tile_count() == Some(done as u64);
        tiles.truncate(done);
        Self { tiles, is_complete, is_everywhere, pairs: is_spelt.then_some(pairs) }
    }

    /// The two colours, if every step goes from either to the other.
    pub(super) fn swapped(&self) -> Option<[i64; 2]> {
        match self.pairs.as_deref()? {
            &[(a, b), (c, d)] if (a, b) == (d, c) => Some([a, b]),
            _ => None,
        }
    }

    /// One step of each kind, near the pieces but clear of them and of each other where it can be.
    pub(super) fn ways(&self, game: &Meet, colouring: &Colouring) -> Vec<Way> {
        let (graph, tiling) = (&game.graph, game.board().tiling());
        let mut taken = game.pieces.clone();
        let mut way = |&(first, next): &(i64, i64)| {
            let mut steps: Vec<[Cell; 2]> = Vec::new();
            for &from in self.tiles.iter().filter(|&&tile| colouring.colour(tile) == Some(first)) {
                graph.for_each_landing(from, |to| steps.push([from, to]));
            }
            steps.sort_unstable();
            steps.dedup();
            let rank = |&&[from, to]: &&[Cell; 2]| {
                let mut is_glued = true;
                graph.for_each_aim(from, |aim| is_glued &= aim != to);
                let far = [from, to].map(|cell| tiling.distance_squared(cell, game.pieces[0]));
                (is_glued, taken.contains(&from) || taken.contains(&to), (far[0] + far[1]) as u64)
            };
            let example = *steps.iter().min_by_key(rank)?;
            taken.extend(example);
            let [first, next] = [first, next].map(|class| class_name(colouring, class));
            Some(Way {
                cells: example.into(),
                is_move: true,
                label: format!("from {first} to {next}").into(),
                places: (self.is_complete && self.is_everywhere).then_some(steps.len() as u64),
            })
        };
        let pairs = self.pairs.iter().filter(|pairs| pairs.len() <= MOST_WAYS).flatten();
        pairs.filter_map(&mut way).collect()
    }
}
