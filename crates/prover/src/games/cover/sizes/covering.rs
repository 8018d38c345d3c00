//! One search for a covering, with no thought of a proof.

use crate::algebra::incidence::Incidence;
use crate::algebra::problem::Problem;
use crate::search::{Ending, Search};
use tileproof_core::cover::sizes::{Form, Kit};
use tileproof_core::{Cell, Meter};

/// How an exact cover ends within a meter's budget.
pub(super) async fn search(problem: Problem<'_>, meter: &Meter) -> Ending {
    match Incidence::new(problem.matrix, meter).await {
        Ok(incidence) => Search::new(problem, &incidence).advance(u64::MAX, meter).await,
        Err(_) => Ending::Unfinished,
    }
}

/// A replayed covering of one board, or else whether a longer search could find one.
pub(super) async fn covering(
    kit: &Kit,
    form: &Form,
    size: [i32; 2],
    meter: &Meter,
) -> Result<Vec<Vec<Cell>>, bool> {
    let placements = kit.on(form, size).ok_or(false)?.placements(meter).await.map_err(|_| true)?;
    match search(Problem { matrix: &placements.matrix, cells: &placements.cells }, meter).await {
        Ending::Solved(rows) => {
            let pieces = Vec::from_iter(rows.into_iter().map(|row| placements.cells_of(row)));
            kit.is_covering(form, size, &pieces).then_some(pieces).ok_or(true)
        }
        ending => Err(ending == Ending::Unfinished),
    }
}
