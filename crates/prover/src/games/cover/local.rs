//! Proofs that point at one place, and the heat map for when there is nothing simpler.

use super::argue::{self, Census, singly};
use super::patterns::{FAMILIAR, Patterns};
use super::view::{Draft, Kind, View};
use crate::algebra::incidence::{Incidence, Walker};
use crate::algebra::linear::Linear;
use crate::algebra::numbers::weighted_cells;
use crate::algebra::problem::{NONE, Problem, unfold};
use crate::algebra::two_tones;
use num_bigint::BigInt;
use num_traits::{Signed, Zero};
use std::collections::BTreeSet;
use tileproof_core::certificate::{Certificate, Entry, Matrix, Rule};
use tileproof_core::cover::argument::{Counts, Idea, Reason, Scope, Scoring};
use tileproof_core::proof::Picture;
use tileproof_core::{Cell, Exhausted, Meter};

/// A certificate on no more cells than this can be checked by eye.
pub(super) const FEW_CELLS: usize = 12;
/// How many cut-off regions are searched for a pattern, the smallest first.
const REGIONS_SEARCHED: usize = 8;

/// Weighs one column that no row touches.
fn singling_out(view: &View, column: usize) -> Certificate {
    let mut weights = vec![BigInt::ZERO; view.problem.matrix.target().len()];
    weights[column] = 1.into();
    Certificate { weights, rule: Rule::MultipleOf(BigInt::ZERO) }
}

/// A piece that must be used and fits nowhere. Every other proof assumes that there is none.
pub(super) fn no_room(view: &View, incidence: &Incidence) -> Option<Draft> {
    view.misfits.iter().find(|kind| kind.left.is_some())?;
    let mut counters = view.problem.cells.len()..view.problem.matrix.target().len();
    let column = counters.find(|&column| incidence.rows(column).is_empty())?;
    Some(Draft {
        idea: Idea::NoRoom,
        region: None,
        reasoning: (Counts::default(), Reason::NoRoom),
        picture: Picture::Plain,
        certificate: singling_out(view, column),
    })
}

/// A cell that no piece can cover.
pub(super) fn dead_cell(view: &View, incidence: &Incidence) -> Option<Draft> {
    let all = view.problem.cells;
    let column = (0..all.len()).find(|&column| incidence.rows(column).is_empty())?;
    let is_cut_off = view.tiling.neighbours(all[column]).all(|n| all.binary_search(&n).is_err());
    Some(Draft {
        idea: if is_cut_off { Idea::CutOffCell } else { Idea::CellOutOfReach },
        region: None,
        reasoning: (Counts::default(), Reason::DeadCell),
        picture: Picture::Highlight(vec![all[column]]),
        certificate: singling_out(view, column),
    })
}

/// A part of the board that no piece joins to the rest, and that cannot be covered by itself.
pub(super) async fn cut_off_region(
    view: &View<'_>,
    incidence: &Incidence,
    meter: &Meter,
) -> Result<Option<Draft>, Exhausted> {
    let mut regions = Walker::new(view.problem, incidence).components(0, meter).await?;
    // A cell out of reach is a region too, and has a plainer proof of its own.
    if regions.len() < 2 || regions.iter().any(|cells| incidence.rows(cells[0] as usize).is_empty())
    {
        return Ok(None);
    }
    regions.iter_mut().for_each(|region| region.sort_unstable());
    regions.sort_by_key(Vec::len);
    let mut best = None;
    for (rank, columns) in regions.iter().enumerate() {
        let (matrix, kinds) = restrict(view, incidence, columns, meter).await?;

        let cells: Vec<_> = columns.iter().map(|&c| view.problem.cells[c as usize]).collect();
        let (kinds, mut misfits): (_, Vec<_>) = kinds.into_iter().partition(|k| !k.rows.is_empty());
        misfits.extend(view.misfits.iter().cloned());
        let problem = Problem { matrix: &matrix, cells: &cells };
        let region = View { problem, scope: Scope::Region, kinds, misfits, ..*view };
        if let Some(draft) = argue::area(&region) {
            return Ok(Some(embed(view, &region, columns, draft)));
        }
        if best.is_none() && rank < REGIONS_SEARCHED {
            let drafts = Patterns::new(&region, meter).await?.two_tones(FAMILIAR, 1, meter).await?;
            best = drafts.into_iter().next().map(|draft| embed(view, &region, columns, draft));
        }
    }
    Ok(best)
}

/// The rows on a region. Any share of the counted pieces may lie there, so they lose their counts.
async fn restrict(
    view: &View<'_>,
    incidence: &Incidence,
    columns: &[u32],
    meter: &Meter,
) -> Result<(Matrix, Vec<Kind>), Exhausted> {
    let mut rows = Vec::new();
    for &column in columns {
        let starts_here = |&&row: &&u32| view.problem.matrix.row(row as usize)[0].column == column;
        meter.spend(4 * incidence.rows(column as usize).len()).await?;
        rows.extend(
            incidence.rows(column as usize).iter().filter(starts_here).map(|&r| r as usize),
        );
    }
    rows.sort_unstable();
    let mut matrix = Matrix::new(vec![1; columns.len()]);
    for &row in &rows {
        let moved = |entry: &Entry| Entry {
            column: columns.partition_point(|&column| column < entry.column) as u32,
            value: 1,
        };
        let entries: Vec<Entry> = view.problem.split(row).0.iter().map(moved).collect();
        meter.spend(16 * entries.len()).await?;
        matrix.push(&entries)?;
    }
    meter.spend(200 * (view.kinds.len() + view.misfits.len())).await?;
    let place = |row| rows.partition_point(|&kept| kept < row);
    let narrowed = |kind: &Kind| Kind {
        rows: place(kind.rows.start)..place(kind.rows.end),
        left: None,
        ..kind.clone()
    };
    Ok((matrix, view.kinds.iter().map(narrowed).collect()))
}

/// Turns a proof about a region into one about the whole.
fn embed(view: &View, region: &View, columns: &[u32], draft: Draft) -> Draft {
    let mut weights = vec![BigInt::ZERO; view.problem.matrix.target().len()];
    for (&column, weight) in columns.iter().zip(draft.certificate.weights) {
        weights[column as usize] = weight;
    }
    let cells = columns.iter().map(|&column| view.problem.cells[column as usize]);
    let picture = match draft.picture {
        Picture::Periodic(pattern) => {
            Picture::Colours(cells.map(|cell| (cell, pattern.colour(cell))).collect())
        }
        picture @ Picture::Colours(_) => picture,
        _ => Picture::Highlight(cells.collect()),
    };
    Draft {
        idea: Idea::CutOffRegion,
        region: Some(region.setting()),
        reasoning: draft.reasoning,
        picture,
        certificate: Certificate { weights, rule: draft.certificate.rule },
    }
}

/// The cells that a certificate weighs.
pub(super) fn support(view: &View, certificate: &Certificate) -> Vec<u32> {
    let cells = 0..view.problem.cells.len() as u32;
    cells.filter(|&cell| !certificate.weights[cell as usize].is_zero()).collect()
}

/// Whether a certificate keeps to a small part of the board.
pub(super) fn is_local(view: &View, certificate: &Certificate) -> bool {
    support(view, certificate).len() <= FEW_CELLS.min(view.problem.cells.len() / 2)
}

/// The two outermost lines of cells on each side.
pub(super) fn edges(view: &View) -> [Vec<u32>; 4] {
    let depths: [fn(&Cell) -> i32; 4] = [|c| c.y, |c| c.x, |c| -c.y, |c| -c.x];
    depths.map(|depth| {
        let outermost = view.problem.cells.iter().map(depth).min().unwrap_or(0);
        let numbered = view.problem.cells.iter().zip(0..);
        numbered.filter(|(cell, _)| depth(cell) <= outermost + 1).map(|(_, at)| at).collect()
    })
}

/// Some cells need more of some others than there are: this inequality, or a simpler one along an
/// edge or among the same cells.
pub(super) async fn bottleneck(
    view: &View<'_>,
    inequality: &Certificate,
    linear: Linear<'_>,
    meter: &Meter,
) -> Option<Draft> {
    if let Some(draft) = as_bottleneck(view, inequality, meter).await.ok()? {
        return Some(draft);
    }
    for edge in edges(view) {
        if let Some(found) = view
            .problem
            .within(&edge, async |matrix, meter| linear.inequality(matrix, meter).await, meter)
            .await
            && let Some(draft) = as_bottleneck(view, &found, meter).await.ok()?
        {
            return Some(draft);
        }
    }
    let simpler = view
        .problem
        .within(
            &support(view, inequality),
            async |matrix, meter| linear.unit_inequality(matrix, meter).await,
            meter,
        )
        .await?;
    as_bottleneck(view, &simpler, meter).await.ok()?
}

/// `None` unless the inequality has one negative weight and one positive.
async fn as_bottleneck(
    view: &View<'_>,
    certificate: &Certificate,
    meter: &Meter,
) -> Result<Option<Draft>, Exhausted> {
    let (of_cells, of_counters) = certificate.weights.split_at(view.problem.cells.len());
    let values: BTreeSet<_> = of_cells.iter().filter(|weight| !weight.is_zero()).collect();
    let values: Vec<_> = values.into_iter().map(|weight| i32::try_from(weight).ok()).collect();
    let [Some(need @ ..0), Some(supply @ 1..)] = values[..] else { return Ok(None) };
    if !of_counters.iter().all(Zero::is_zero) {
        return Ok(None);
    }
    let tone = |weight: &BigInt| if weight.is_zero() { NONE } else { weight.is_positive().into() };
    let tones: Vec<u32> = of_cells.iter().map(tone).collect();
    let census = Census::take(view, &tones, singly(1..=2), meter).await?;
    let coloured = view.problem.cells.iter().zip(tones).filter(|&(_, tone)| tone != NONE);
    Ok(Some(Draft {
        idea: Idea::Bottleneck,
        region: None,
        reasoning: argue::bottleneck(&census, [need.into(), supply.into()]),
        picture: Picture::Colours(coloured.map(|(&cell, tone)| (cell, tone as u8 + 1)).collect()),
        certificate: certificate.clone(),
    }))
}

/// Two tones that do not repeat: the border, or the cells that a certificate weighs least or most.
pub(super) async fn marked_cells(
    view: &View<'_>,
    certificate: &Certificate,
    meter: &Meter,
) -> Result<Option<Draft>, Exhausted> {
    let all = view.problem.cells;
    let is_inside = |cell| all.binary_search(&cell).is_ok();
    meter.spend(100 * all.len()).await?;
    let border: Vec<u32> =
        all.iter().map(|&cell| (!view.tiling.neighbours(cell).all(is_inside)).into()).collect();
    let weights = &certificate.weights[..all.len()];
    let levels: Vec<&BigInt> = BTreeSet::from_iter(weights).into_iter().skip(1).collect();
    let cuts = levels.iter().step_by(levels.len() / 16 + 1).map(|&level| {
        let marks_low = 2 * weights.iter().filter(|&weight| weight < level).count() <= all.len();
        (
            Idea::MarkedCells,
            weights.iter().map(|weight| ((weight < level) == marks_low).into()).collect(),
        )
    });
    for (idea, tones) in [(Idea::Border, border)].into_iter().chain(cuts) {
        let folded = view.problem.fold_all(&tones, 2, meter).await?;
        let Some(found) = two_tones::certificate(&folded, &[0, 1], meter).await? else { continue };
        let census = Census::take(view, &tones, singly(0..2), meter).await?;
        return Ok(Some(Draft {
            idea,
            region: None,
            reasoning: argue::two_tones(view, &census, &found),
            picture: Picture::Colours(
                all.iter().zip(&tones).map(|(&c, &t)| (c, t as u8)).collect(),
            ),
            certificate: unfold(&found, &tones, 2),
        }));
    }
    Ok(None)
}

/// Any certificate, with its weights written on the cells.
pub(super) fn numbers(view: &View, certificate: &Certificate) -> Draft {
    let all = view.problem.cells;
    let is_everywhere = support(view, certificate).len() == all.len();
    let scoring = if is_everywhere { Scoring::Written } else { Scoring::WrittenOrZero };
    let total = certificate.weights[..all.len()].iter().sum();
    Draft {
        idea: if is_local(view, certificate) { Idea::TightSpot } else { Idea::HeatMap },
        region: None,
        reasoning: argue::scores(view, scoring, &total, certificate),
        picture: Picture::Numbers(weighted_cells(all, &certificate.weights)),
        certificate: certificate.clone(),
    }
}
