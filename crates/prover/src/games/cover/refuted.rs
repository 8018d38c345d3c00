//! The proof that stands for a search which the checker has confirmed.

use super::view::View;
use crate::algebra::problem::share;
use crate::search::{Refutation, Search};
use tileproof_core::Meter;
use tileproof_core::cover::argument::{Argument, Counts, Idea, Reason};
use tileproof_core::cover::searched::Refuted;
use tileproof_core::cover::{Cover, Placements};
use tileproof_core::proof::{Picture, Proof, Searched};

pub(super) async fn proof(
    refutation: Refutation,
    search: &mut Search<'_>,
    (placements, view): (&Placements, &View<'_>),
    searched: Searched,
    meter: &Meter,
) -> Proof<Cover> {
    let cells =
        |columns: &[usize]| columns.iter().map(|&at| placements.cells[at]).collect::<Vec<_>>();
    let (idea, picture, refuted) = match refutation {
        Refutation::DeadEnds(count) => {
            let example = search.dead_end(&share(meter, 2)).await.ok().flatten().map(|end| {
                let pieces = end.rows.iter().map(|&row| placements.cells_of(row));
                (pieces.collect(), placements.cells[end.column])
            });
            (Idea::Search, Picture::Plain, Refuted::DeadEnds { count, example })
        }
        Refutation::OddGroups { barrier, mut groups } => {
            // One more than the barrier is enough, and the smallest are the easiest to count.
            groups.sort_unstable_by_key(|group| (group.len(), group.first().copied()));
            groups.truncate(barrier.len() + 1);
            let (barrier, groups) =
                (cells(&barrier), groups.iter().map(|g| cells(g)).collect::<Vec<_>>());
            let marked = if barrier.is_empty() { groups.concat() } else { barrier.clone() };
            (Idea::OddGroups, Picture::Highlight(marked), Refuted::OddGroups { barrier, groups })
        }
    };
    let reason = Reason::Refuted(Box::new(refuted));
    let argument = Argument {
        idea,
        setting: view.setting(),
        region: None,
        counts: Counts::default(),
        reason,
        repeating: None,
    };
    let mut proof = Proof::new(argument, picture);
    proof.searched = Some(searched);
    proof
}
