//! Looks for invariants that a reader can check by eye, once it is known that some exist.

use super::invariant::Invariant;
use super::task::{Target, Task};
use crate::algebra::noise::scrambled;
use crate::algebra::periodic::Folder;
use crate::algebra::problem::Problem;
use crate::algebra::repeat::{Repeat, repeats};
use crate::algebra::sums::{Ring, Sums};
use crate::algebra::two_tones::markings;
use tileproof_core::{Cell, Exhausted, Game, Meter};

/// The most classes in the repeat of a pattern, on a tiling with one kind of tile.
const LARGEST_INDEX: u16 = 8;
/// How many orders of the cells are tried. Each leads the elimination to other invariants.
const ORDERS: u64 = 12;
/// The most repeating invariants that are kept.
const MOST_REPEATING: usize = 60;

/// An invariant, and how it repeats if it does.
pub(super) type Found = (Invariant, Option<Repeat>);

/// The invariants that repeat and rule out some target, those with the shortest repeat first.
pub(super) async fn repeating(
    task: Task<'_>,
    found: &mut Vec<Found>,
    meter: &Meter,
) -> Result<(), Exhausted> {
    let problem = Problem { matrix: task.matrix, cells: task.game.cells() };
    let tiling = task.game.board().tiling();
    let (folder, targets) = (Folder::new(problem, tiling, meter).await?, task.targets());
    for index in 1..=LARGEST_INDEX {
        for period in repeats(index, tiling) {
            let folding = folder.fold(period, meter).await?;
            let (folded, classes) = (Task { matrix: &folding.matrix, ..task }, period.classes());
            let (open, whole) = (folded.targets(), vec![0; classes]);
            for marking in
                (index == 1).then_some(whole).into_iter().chain(markings(classes, classes))
            {
                for tones in [[0, 1], [1, 0], [1, -1], [-1, 1], [0, -1], [-1, 0]] {
                    meter.spend(8 * classes + folding.matrix.row_count()).await?;
                    let weights: Vec<i64> =
                        marking.iter().map(|&mark| tones[mark as usize]).collect();
                    let Some(law) = folded.best(folded.laws(&weights), &open) else { continue };
                    meter.spend(30 * folding.class_of.len()).await?;
                    let law = law.unfolded(&folding.class_of);
                    let is_new = found.iter().all(|(known, _)| *known != law);
                    if is_new && task.survivors(&law, &targets).len() < targets.len() {
                        found.push((law, Some(period)));
                    }
                    if found.len() == MOST_REPEATING {
                        return Ok(());
                    }
                }
            }
        }
        // One target needs one pattern.
        if targets.len() == 1 && !found.is_empty() {
            break;
        }
    }
    Ok(())
}

/// Improves on `best`, by eliminating with the cells in several orders.
pub(super) async fn eliminate<R: Ring>(
    ring: R,
    task: Task<'_>,
    open: &[Target],
    best: &mut Option<Invariant>,
    meter: &Meter,
) -> Result<(), Exhausted> {
    let cells = task.game.cells();
    for order in 0..ORDERS {
        // The eight symmetries of reading order, and then shuffles.
        let rank = |&column: &usize| {
            let Cell { x, y, .. } = cells[column];
            let [x, y] = [(x, 1), (y, 2)].map(|(at, bit)| if order & bit == 0 { at } else { -at });
            match order {
                0..4 => (y, x),
                4..8 => (x, y),
                _ => (scrambled(order, column) as i32, 0),
            }
        };
        let (mut columns, mut class_of) = (Vec::from_iter(0..cells.len()), vec![0; cells.len()]);
        meter.spend(40 * cells.len()).await?;
        columns.sort_by_key(rank);
        columns.into_iter().zip(0..).for_each(|(column, class)| class_of[column] = class);
        let problem = Problem { matrix: task.matrix, cells };
        let matrix = problem.fold_all(&class_of, cells.len(), meter).await?;
        let (shuffled, sums) =
            (Task { matrix: &matrix, ..task }, Sums::new(ring, &matrix, meter).await?);
        let moved = |target: &Target| target.map(|column| class_of[column] as usize);
        let targets: Vec<Target> = open.iter().map(moved).collect();
        let Err(found) = shuffled.attempt(&sums, targets[0], usize::MAX, meter).await? else {
            break;
        };
        if let Some(first) = shuffled.best(found, &targets) {
            let polished =
                shuffled.polish(&sums, first, &targets, meter).await?.unfolded(&class_of);
            *best = task.best(best.take().into_iter().chain([polished]), open);
        }
    }
    Ok(())
}
