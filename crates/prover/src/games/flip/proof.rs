//! Turns invariants into a proof with its pictures, and has `core` check it.

use super::invariant::Invariant;
use super::plain::Found;
use crate::algebra::repeat::Repeat;
use tileproof_core::flip::Flip;
use tileproof_core::flip::argument::{Argument, Score};
use tileproof_core::proof::{Number, Picture, Proof, Weights};
use tileproof_core::{Cell, Meter};

/// More tones than this are written as numbers.
const MOST_TONES: usize = 3;

fn weighted(game: &Flip, invariant: &Invariant) -> Vec<(Cell, Number)> {
    let pairs = game.cells().iter().zip(&invariant.weights).filter(|(_, weight)| **weight != 0);
    pairs.map(|(&cell, &weight)| (cell, Number::Small(weight))).collect()
}

/// Colour 0 is for the cells that do not count, or else for those that count least.
pub(super) fn drawn(game: &Flip, (invariant, period): &Found) -> (Score, Picture) {
    let mut tones = invariant.tones();
    tones.sort_by_key(|&tone| -tone);
    let lowest = tones.iter().position(|&tone| tone == 0).unwrap_or(tones.len() - 1);
    tones[..=lowest].rotate_right(1);
    let colour = |weight: &i64| tones.iter().position(|tone| tone == weight).unwrap_or(0) as u8;
    let colours = game.cells().iter().copied().zip(invariant.weights.iter().map(colour));
    // On a board that holds only a few repeats, a description of the pattern would only confuse.
    let repeats =
        |period: &Repeat| period.classes() <= 2 || game.cells().len() >= 6 * period.classes();
    let picture = match period.filter(repeats) {
        _ if tones.len() == 1 => Picture::Plain,
        _ if tones.len() > MOST_TONES || (tones.len() > 2 && tones[0] != 0) => {
            let score = Score { by_colour: Vec::new(), modulus: invariant.modulus };
            return (score, Picture::Numbers(weighted(game, invariant)));
        }
        Some(period) => {
            let mut of_class = vec![0; period.classes()];
            colours.for_each(|(cell, colour)| of_class[period.class(cell)] = colour);
            period.picture(of_class, game.cells())
        }
        None => Picture::Colours(colours.collect()),
    };
    (Score { by_colour: tones, modulus: invariant.modulus }, picture)
}

/// `None` unless the invariants pass the check. The argument has a score for each.
pub(super) async fn checked(
    game: &Flip,
    invariants: impl Iterator<Item = &Invariant>,
    argument: Argument,
) -> Option<Proof<Flip>> {
    let certificate = |invariant: &Invariant| Weights {
        modulus: invariant.modulus.map(Number::Small),
        weights: weighted(game, invariant),
        piece_weights: Vec::new(),
    };
    let picture = argument.scores.first()?.1.clone();
    let mut proof = Proof::new(argument, picture);
    proof.certificates = invariants.map(certificate).collect();
    proof.moves_checked = Some(game.patterns().len() as u32);
    // The check is quick beside the search, and a spent budget must not cost the answer.
    let is_sound = game.is_refuted_by(&proof.certificates, &Meter::new(u64::MAX)).await;
    (is_sound == Ok(true)).then_some(proof)
}
