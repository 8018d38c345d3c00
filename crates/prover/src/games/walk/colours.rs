//! Colourings that every step obeys.

use crate::algebra::repeat::{Repeat, repeats};
use num_integer::Integer;
use tileproof_core::Tiling;
use tileproof_core::walk::trip::{Cycle, Trip};

/// The largest modulus that is tried where any would suit the steps.
const LARGEST_MODULUS: u32 = 64;
/// The most colours in all. Comparing their runs takes the square of this.
const MOST_NUMBERS: u32 = 2_000;

/// How many steps each cell lies past the first of its part, where a step back counts −1.
struct Levels {
    levels: Vec<i64>,
    /// What every loop's length is a multiple of.
    period: i64,
}

fn levels(trip: &Trip) -> Levels {
    let (mut levels, mut period) = (vec![None; trip.cells.len()], 0);
    for seed in trip.first.into_iter().chain(0..levels.len() as u32) {
        let mut waiting = Vec::from_iter(levels[seed as usize].is_none().then_some((seed, 0)));
        while let Some((cell, level)) = waiting.pop() {
            if levels[cell as usize].is_none() {
                levels[cell as usize] = Some(level);
                let is_ahead = |other| trip.next[cell as usize].binary_search(other).is_ok();
                let others = trip.links()[cell as usize]
                    .iter()
                    .filter(|&&other| levels[other as usize].is_none());
                waiting.extend(
                    others.map(|other| (*other, level + if is_ahead(other) { 1 } else { -1 })),
                );
            }
        }
    }
    let levels: Vec<i64> = levels.into_iter().flatten().collect();
    for (steps, level) in trip.next.iter().zip(&levels) {
        steps.iter().for_each(|&to| period = (level + 1 - levels[to as usize]).gcd(&period));
    }
    Levels { levels, period }
}

/// The colourings whose colours come in turn, those with the fewest first. After them come the same
/// with colours of its own for each part, if there are several.
pub(super) fn in_turn(trip: &Trip) -> impl Iterator<Item = Cycle> {
    let (Levels { levels, period }, (parts, count)) = (levels(trip), trip.parts(&[]));
    let spread = (levels.iter().max().unwrap_or(&0) - levels.iter().min().unwrap_or(&0)) as u32 + 2;
    let whole = if period == 0 { spread } else { period as u32 };
    let small = (1..=LARGEST_MODULUS.min(whole - 1))
        .filter(move |&modulus| period % i64::from(modulus) == 0);
    let moduli: Vec<u32> = small.chain((whole <= MOST_NUMBERS).then_some(whole)).collect();
    let shared = moduli.clone().into_iter().map(|modulus| (modulus, 1));
    let apart = moduli.into_iter().filter(move |&modulus| {
        count > 1 && u64::from(modulus) * u64::from(count) <= MOST_NUMBERS.into()
    });
    shared.chain(apart.map(move |modulus| (modulus, count))).map(move |(round, step)| {
        // The top left cell has colour 0, as in the other games' chessboards.
        let level = |cell: usize| (levels[cell] - levels[0]).rem_euclid(round.into()) as u32;
        let colour = |cell: usize| level(cell) * step + (parts[cell] - 1) % step;
        Cycle {
            modulus: round * step,
            step: step % (round * step),
            colours: (0..levels.len()).map(colour).collect(),
        }
    })
}

/// Two colours in a repeating pattern, of which no step leaves the piece's own.
pub(super) fn kept(trip: &Trip, tiling: Tiling) -> impl Iterator<Item = Cycle> {
    let all = (1..=9).flat_map(move |index| repeats(index, tiling));
    all.filter_map(|period: Repeat| {
        let classes: Vec<usize> = trip.cells.iter().map(|&cell| period.class(cell)).collect();
        let mut is_marked = vec![false; period.classes()];
        is_marked[classes[trip.first? as usize]] = true;
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (others, _) in trip
                .links()
                .iter()
                .zip(&classes)
                .filter(|(_, class)| is_marked[**class])
                .collect::<Vec<_>>()
            {
                others.iter().for_each(|&other| {
                    has_grown |= !std::mem::replace(&mut is_marked[classes[other as usize]], true)
                });
            }
            if is_marked[classes[trip.last? as usize]] {
                return None;
            }
        }
        Some(Cycle {
            modulus: 2,
            step: 0,
            colours: classes.iter().map(|&class| is_marked[class].into()).collect(),
        })
    })
}
