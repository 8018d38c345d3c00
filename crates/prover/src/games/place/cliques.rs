//! Peace as a packing: of the cells that all clash with each other, at most one is chosen.

use tileproof_core::place::program::Program;
use tileproof_core::{Exhausted, Meter};

/// The work that goes into listing cliques. After that, each clash stands for itself.
const WORK: u64 = 20_000_000;

/// The same choices, with a column for each maximal clique.
pub(super) async fn as_packing(peace: &Program, meter: &Meter) -> Result<Program, Exhausted> {
    let (clashes, listing, mut cliques) = (&peace.by_column, meter.portion(WORK), Vec::new());
    let within = |set: &[u32], cell: u32| {
        Vec::from_iter(
            set.iter().copied().filter(|other| clashes[cell as usize].binary_search(other).is_ok()),
        )
    };
    for (round, first) in clashes.iter().zip(0..) {
        // Bron and Kerbosch's search: a clique, the cells that may join it, and those already tried.
        let (tried, open): (Vec<u32>, Vec<u32>) = round.iter().partition(|&&other| other < first);
        let mut waiting = vec![(vec![first], open.clone(), tried)];
        while let Some((clique, mut open, mut tried)) = waiting.pop() {
            if listing.spend(8 * (open.len() + tried.len() + 1) * (open.len() + 2)).await.is_err() {
                meter.spend(round.len()).await?;
                cliques.extend(
                    round.iter().filter(|&&other| other > first).map(|&other| vec![first, other]),
                );
                cliques.push(vec![first]);
                break;
            }
            let Some(pivot) =
                open.iter().chain(&tried).copied().max_by_key(|&cell| within(&open, cell).len())
            else {
                cliques.push(clique);
                continue;
            };
            let skipped = within(&open, pivot);
            for cell in open.clone().into_iter().filter(|cell| !skipped.contains(cell)) {
                waiting.push((
                    [&clique[..], &[cell]].concat(),
                    within(&open, cell),
                    within(&tried, cell),
                ));
                open.retain(|&other| other != cell);
                tried.push(cell);
            }
        }
    }
    let mut rows = vec![Vec::new(); clashes.len()];
    cliques.iter().zip(0..).for_each(|(clique, column)| {
        clique.iter().for_each(|&cell| rows[cell as usize].push(column))
    });
    Program::new(peace.goal, peace.choices.clone(), rows, &vec![[0, 1]; cliques.len()], Vec::new())
}
