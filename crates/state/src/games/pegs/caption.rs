//! What each overlay of Pegs shows, and the counts that it keeps up to date.

use super::proof::next_step;
use crate::puzzle::caption;
use crate::state::State;
use crate::view::{Block, Group, Text};
use std::cmp::Ordering;
use tileproof_core::pegs::{Construction, Diagonal, GoldenWeights, Overlay, Pegs};
use tileproof_core::{Cell, Game};

/// The pegs on each colour in the position asked about, and now if that is another.
pub(super) fn tally(
    game: &Pegs,
    asked: &Pegs,
    counts: &[(u8, u32)],
    colour: &dyn Fn(Cell) -> Option<u8>,
) -> Block {
    let (mut now, has_moved) = ([0; 256], game != asked);
    game.pegs()
        .sorted()
        .into_iter()
        .filter_map(colour)
        .for_each(|colour| now[usize::from(colour)] += 1);
    let row = |&(colour, count): &(u8, u32)| {
        (colour, count, has_moved.then_some(now[usize::from(colour)]))
    };
    Block::Tally { rows: counts.iter().map(row).collect(), word: "now" }
}

pub(super) fn golden_total(weights: GoldenWeights, game: &Pegs) -> Block {
    let total = weights.total(game);
    let (value, side) = match total.cmp_one() {
        _ if game.pegs().is_empty() => ("0".into(), ""),
        Ordering::Equal => ("1".into(), " exactly"),
        Ordering::Less => (format!("about {}", total.decimal()), " (less than 1)"),
        Ordering::Greater => (format!("about {}", total.decimal()), " (more than 1)"),
    };
    Block::Group(
        Group::Total,
        vec![Text::Plain.of("Total weight: "), Text::Strong.of(value), Text::Plain.of(side)],
    )
}

pub(super) fn overlay_counts(state: &State<Pegs>) -> Option<Block> {
    let game = state.position();
    match state.overlay() {
        Overlay::Diagonals(diagonal) => Some(Block::Lamps(game.counts(diagonal))),
        Overlay::Golden => Some(golden_total(GoldenWeights::of(game)?, game)),
        _ => None,
    }
}

/// For the overlays that neither the verdict nor a judgement explains.
pub(super) fn of_overlay(state: &State<Pegs>) -> Option<Block> {
    let game = state.position();
    let diagonals = Diagonal::all(game.board().tiling());
    let text = match state.overlay() {
        Overlay::Diagonals(diagonal) if diagonals.contains(&diagonal) => {
            "A jump touches one cell of each colour, so it flips all three lamps."
        }
        Overlay::Diagonals(_) => {
            "On hexagons some jumps stay on one of these colours, so they prove nothing."
        }
        Overlay::Finishes
            if diagonals.iter().any(|&diagonal| game.last_colour(diagonal).is_none()) =>
        {
            "No cell is marked: the diagonal colours rule out a last peg anywhere."
        }
        Overlay::Finishes => {
            "The diagonal colours let a last peg stand only on a marked cell. That does not show that one can."
        }
        Overlay::Golden if GoldenWeights::of(game).is_some() => {
            "A cell d steps from the goal weighs s to the power d, where s = 0.618… and s + s² = 1. No jump raises the total, and a peg on the goal weighs 1."
        }
        Overlay::Golden => "These weights need a goal of one cell.",
        Overlay::Purges if game.is_won() => return None,
        Overlay::Purges => match next_step(game) {
            Some(step) if step.purge.is_none() => {
                "What is left is a 2 × 2 block, which takes three jumps."
            }
            Some(_) => {
                "Three jumps purge the three pegs in red, and bring the helper H back to its place. Purges peel off the blue frame, and leave a smaller block."
            }
            None if Construction::find(state.start()).is_some() => {
                "These jumps have left the construction. Undo them to see the next purge."
            }
            None => {
                "Purges need a square block with room round it, and a side that is no multiple of 3."
            }
        },
        Overlay::Proof if state.lacks_proof() => crate::puzzle::NO_PROOF,
        _ => return None,
    };
    Some(caption(&[text], overlay_counts(state).into()))
}
