//! "Where can this piece lie?" Each of its placements is tried as a puzzle of its own, so each
//! verdict is one that [`solve_with`] stands behind.

use super::{removable_cells_with, solve_with};
use crate::{Boxed, Solvers};
use std::collections::BTreeMap;
use tileproof_core::cover::{Cover, Inquiry, Piece, Placements, Survey};
use tileproof_core::proof::Removal;
use tileproof_core::{Cell, Exhausted, Game, Meter};

/// The most cells in all the surveys of one reply, unless it has only one.
const MOST_CELLS: usize = 200_000;
/// The least work that is worth giving a placement, for each entry of the matrix.
const WORK_PER_ENTRY: u64 = 100;

/// Answers the position's [`Inquiry`]: with one survey, or one for each piece that has a count of
/// one and is still to be laid.
#[doc(hidden)]
pub fn survey<'a>(
    cover: &'a Cover,
    solvers: Solvers<'a>,
    meter: &'a Meter,
) -> Boxed<'a, Vec<Survey>> {
    Box::pin(async move {
        match cover.inquiry() {
            Inquiry::NoSpareCell => vec![],
            Inquiry::Places => places(cover, solvers, meter).await,
            Inquiry::Cells => {
                vec![Survey {
                    cells: removable_cells_with(cover, solvers, meter).await,
                    ..Survey::default()
                }]
            }
        }
    })
}

async fn places(cover: &Cover, solvers: Solvers<'_>, meter: &Meter) -> Vec<Survey> {
    let is_lone =
        |&piece: &usize| cover.pieces()[piece].count == Some(1) && cover.left()[piece] == Some(1);
    let most = (MOST_CELLS / cover.uncovered_count().max(1)).max(1);
    let lone: Vec<usize> = (0..cover.pieces().len()).filter(is_lone).take(most).collect();
    if let [only] = lone[..]
        && let Some(survey) = single_cell(cover, only, solvers, meter).await
    {
        return vec![survey];
    }
    let Ok(placements) = cover.placements(meter).await else {
        let cells: Vec<_> = cover.uncovered().into_iter().map(|c| (c, Removal::Unknown)).collect();
        let unknown = |&piece| Survey {
            piece: Some(piece),
            cells: cells.clone(),
            places: vec![],
            undecided: 1,
        };
        return lone.iter().map(unknown).collect();
    };
    let rows = |piece: &usize| {
        let supply = placements.supplies.iter().find(|supply| supply.pieces.contains(piece));
        supply.map_or(0..0, |supply| supply.rows.clone())
    };
    let mut verdicts = vec![Removal::Unknown; placements.matrix.row_count()];
    let asked: Vec<usize> = lone.iter().flat_map(rows).collect();
    // Whatever was decided before the budget ran out still stands.
    let _: Result<(), Exhausted> =
        decide(cover, &placements, &asked, &mut verdicts, solvers, meter).await;

    let of_piece = |piece: &usize| {
        let cells = placements.cells.iter().map(|&cell| (cell, Removal::Impossible)).collect();
        let mut survey = Survey { piece: Some(*piece), cells, ..Survey::default() };
        for row in rows(piece).filter(|&row| verdicts[row] != Removal::Impossible) {
            for entry in placements.matrix.row(row) {
                let own = survey.cells.get_mut(entry.column as usize);
                own.filter(|own| own.1 != Removal::Possible)
                    .into_iter()
                    .for_each(|own| own.1 = verdicts[row]);
            }
            match verdicts[row] {
                Removal::Possible => survey.places.push(placements.cells_of(row)),
                _ => survey.undecided += 1,
            }
        }
        survey
    };
    lone.iter().map(of_piece).collect()
}

/// Goes round the undecided rows with more and more work for each.
async fn decide(
    cover: &Cover,
    placements: &Placements,
    asked: &[usize],
    verdicts: &mut [Removal],
    solvers: Solvers<'_>,
    meter: &Meter,
) -> Result<(), Exhausted> {
    let mut row_of = BTreeMap::new();
    for &row in asked {
        meter.spend(20 * placements.matrix.row(row).len()).await?;
        row_of.insert(placements.cells_of(row), row);
    }
    let mut work = 200_000 + WORK_PER_ENTRY * placements.matrix.entry_count() as u64;
    while row_of.values().any(|&row| verdicts[row] == Removal::Unknown) {
        for (cells, &row) in &row_of {
            meter.spend(cells.len()).await?;
            let mut rest = cover.clone();
            if verdicts[row] != Removal::Unknown || rest.play(cells).is_err() {
                continue;
            }
            let outcome = solve_with(&rest, solvers, &meter.portion(work)).await;
            verdicts[row] = match outcome.is_possible() {
                Some(true) => Removal::Possible,
                Some(false) => Removal::Impossible,
                None => Removal::Unknown,
            };
            // A covering shows a place for each of the other pieces too.
            let others = outcome.solution().into_iter().flat_map(|solution| &solution.moves);
            others
                .filter_map(|cells| row_of.get(cells))
                .for_each(|&row| verdicts[row] = Removal::Possible);
        }
        work =
            Some(work).filter(|&work| work < meter.remaining()).ok_or(Exhausted)?.saturating_mul(4);
    }
    Ok(())
}

/// A piece of one cell can lie just where a cell can go, which is far quicker to find.
async fn single_cell(
    cover: &Cover,
    piece: usize,
    solvers: Solvers<'_>,
    meter: &Meter,
) -> Option<Survey> {
    let shapes = cover.orientations(piece);
    let is_alone =
        (0..cover.pieces().len()).all(|p| p == piece || !shapes.contains(&cover.pieces()[p].shape));
    if cover.pieces()[piece].shape.cells().len() > 1 || !is_alone {
        return None;
    }
    let mut pieces: Vec<Piece> = cover.pieces().to_vec();
    pieces.remove(piece);
    let mut without = Cover::new(cover.board().clone(), pieces, cover.motions()).ok()?;
    cover.placed().iter().try_for_each(|placed| without.play(&placed.cells.to_vec())).ok()?;

    let mut cells = removable_cells_with(&without, solvers, meter).await;
    // A triangle that may not turn misses half the cells.
    let fits =
        |cell: Cell| shapes.iter().any(|shape| shape.tiling().are_alike(shape.cells()[0], cell));
    cells.iter_mut().filter(|entry| !fits(entry.0)).for_each(|entry| entry.1 = Removal::Impossible);
    let with = |wanted| cells.iter().filter(move |entry| entry.1 == wanted);
    let places = with(Removal::Possible).map(|entry| vec![entry.0]).collect();
    Some(Survey { piece: Some(piece), undecided: with(Removal::Unknown).count(), places, cells })
}
