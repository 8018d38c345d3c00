//! Weights that go by a few classes of cells: those of a repeating pattern, or the reader's colours.

use super::weights::{Found, evaluate, is_tighter, keep, weighted};
use crate::algebra::periodic::Folder;
use crate::algebra::problem::Problem;
use crate::algebra::repeat::repeats;
use crate::algebra::two_tones::markings;
use std::ops::RangeInclusive;
use tileproof_core::certificate::Matrix;
use tileproof_core::place::Goal;
use tileproof_core::place::argument::Bound;
use tileproof_core::place::program::Program;
use tileproof_core::{Exhausted, Meter, Tiling};

/// How many classes the repeat of a pattern has, on a tiling with one kind of tile.
pub(super) const SHORT: RangeInclusive<u16> = 1..=4;
pub(super) const LONG: RangeInclusive<u16> = 5..=9;
/// Up to this many classes, a covering also tries a weight above 0 against one below.
const MOST_SIGNED: usize = 4;

/// The best of some weights for the classes of a folded matrix, if it is better than `best`.
pub(super) async fn improve(
    program: &Program,
    (folded, class_of): (&Matrix, &[u32]),
    candidates: impl Iterator<Item = impl AsRef<[i64]>>,
    best: &mut Option<Found>,
    meter: &Meter,
) -> Result<(), Exhausted> {
    let mut most = vec![0; folded.target().len()];
    class_of
        .iter()
        .zip(&program.most)
        .for_each(|(&class, &room)| most[class as usize] += i64::from(room));
    for weights in candidates {
        let weights = weights.as_ref();
        meter.spend(folded.entry_count() + 40).await?;
        let Some((bound, ..)) = evaluate(program.goal, folded, &most, weights) else { continue };
        if best.as_ref().is_none_or(|best| is_tighter(program.goal, bound, best.bound)) {
            meter.spend(2 * program.matrix.entry_count()).await?;
            keep(
                program.goal,
                best,
                weighted(program, class_of.iter().map(|&class| weights[class as usize]).collect()),
            );
        }
    }
    Ok(())
}

/// Tries repeating patterns, the shortest first, until one gives the `wanted` bound.
pub(super) async fn repeating(
    program: &Program,
    (tiling, indices): (Tiling, RangeInclusive<u16>),
    wanted: Bound,
    best: &mut Option<Found>,
    meter: &Meter,
) -> Result<(), Exhausted> {
    let folder =
        Folder::new(Problem { matrix: &program.matrix, cells: &program.sites }, tiling, meter)
            .await?;
    let mut all: Vec<Vec<i64>> = Vec::new();
    for period in indices.flat_map(|index| repeats(index, tiling)) {
        if best.as_ref().is_some_and(|best| !is_tighter(program.goal, wanted, best.bound)) {
            break;
        }
        let (folding, classes) = (folder.fold(period, meter).await?, period.classes());
        if all.first().is_none_or(|weights| weights.len() != classes) {
            all = two_toned(program.goal, classes);
        }
        improve(program, (&folding.matrix, &folding.class_of), all.iter(), best, meter).await?;
    }
    Ok(())
}

/// Each way to give so many classes one of two weights.
fn two_toned(goal: Goal, classes: usize) -> Vec<Vec<i64>> {
    let signed = (1..=4).flat_map(|up| (1..=4).map(move |down| [-down, up]));
    let signed = signed.filter(|_| goal == Goal::Cover && classes <= MOST_SIGNED);
    let tones =
        Vec::from_iter([[0, 1]].into_iter().chain(signed).flat_map(|[a, b]| [[a, b], [b, a]]));
    let weigh = |marking: Vec<u32>| {
        Vec::from_iter(
            tones.iter().map(|tones| marking.iter().map(|&mark| tones[mark as usize]).collect()),
        )
    };
    // Of two that give one bound, that with fewer marks is the easier to count.
    let mut all: Vec<Vec<i64>> = markings(classes, classes).flat_map(weigh).collect();
    all.sort_by_cached_key(|weights| {
        (
            weights.iter().any(|&weight| weight < 0),
            weights.iter().map(|weight| weight.abs()).sum::<i64>(),
        )
    });
    all
}
