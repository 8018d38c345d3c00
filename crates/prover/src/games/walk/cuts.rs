//! Certificates that ignore which way a step goes: cuts, and weights on the links.

use crate::algebra::linear::Linear;
use crate::algebra::partners::Partners;
use microlp::{ComparisonOp, OptimizationDirection, Problem, Variable};
use tileproof_core::walk::trip::{Certificate, Trip};
use tileproof_core::{Exhausted, Meter};

/// The work of one pass over the links.
pub(super) fn work(trip: &Trip) -> usize {
    trip.links().iter().map(|others| others.len() + 4).sum()
}

/// These cells as a cut, with the given ends if that takes them. An end costs nothing to cut.
pub(super) fn as_cut(trip: &Trip, cells: &[u32]) -> Option<Certificate> {
    let ends = trip.ends().0;
    let more = [&[][..], &ends[..ends.len().min(1)], ends.get(1..).unwrap_or_default(), &ends];
    let tries =
        more.into_iter().take(if ends.len() < 2 { ends.len() + 1 } else { 4 }).map(|ends| {
            let mut cut = [cells, ends].concat();
            cut.sort_unstable();
            cut.dedup();
            Certificate::Cut(cut)
        });
    tries.into_iter().find(|cut| trip.is_refuted_by(cut))
}

/// A cut of one cell, or the neighbours of a set that has too few, or a cut of two.
pub(super) async fn cut(trip: &Trip, meter: &Meter) -> Result<Option<Certificate>, Exhausted> {
    let (links, work) = (trip.links(), work(trip) * (1 + trip.ends().0.len()));
    // The cells beside a narrow place are the likeliest to matter.
    let mut cells = Vec::from_iter(0..links.len() as u32);
    let narrowest =
        |&cell: &u32| links[cell as usize].iter().map(|&other| links[other as usize].len()).min();
    cells.sort_by_cached_key(narrowest);
    let singles = meter.portion(meter.remaining() / 4);
    for &cell in &cells {
        if singles.spend(work).await.is_err() {
            break;
        } else if let Some(found) = as_cut(trip, &[cell]) {
            return Ok(Some(found));
        }
    }
    let partners = Partners::new(links, meter).await?;
    cells.sort_by_key(|&cell| links[cell as usize].len());
    let (tight, mut best) = (meter.portion(meter.remaining() / 2), None::<Vec<u32>>);
    let seeds = [Vec::from_iter(partners.left_out())]
        .into_iter()
        .chain(cells.iter().map(|&cell| vec![cell]));
    for seeds in seeds {
        if tight.spend(2 * work).await.is_err() {
            break;
        }
        let [inside, mut cut] = partners.closure(seeds);
        cut.retain(|cell| inside.binary_search(cell).is_err());
        if best.as_ref().is_none_or(|best| cut.len() < best.len())
            && let Some(Certificate::Cut(found)) = as_cut(trip, &cut)
        {
            best = Some(found);
        }
    }
    if best.is_some() {
        return Ok(best.map(Certificate::Cut));
    }
    cells.sort_by_cached_key(narrowest);
    for (index, &one) in cells.iter().enumerate() {
        for &other in &cells[..index] {
            meter.spend(work).await?;
            if let Some(found) = as_cut(trip, &[one, other]) {
                return Ok(Some(found));
            }
        }
    }
    Ok(None)
}

/// Makes the links of a walk as light as can be beside the lightest links, by a linear program.
/// Cells with the same class have the same weight.
pub(super) async fn inequality(
    trip: &Trip,
    class_of: &[u32],
    meter: &Meter,
) -> Option<Certificate> {
    let (classes, (given, free)) = (*class_of.iter().max()? as usize + 1, trip.ends());
    let (mut costs, mut links) = (vec![0.0; classes], std::collections::BTreeMap::new());
    for (others, cell) in trip.links().iter().zip(0..) {
        let class = class_of[cell as usize];
        costs[class as usize] += 2.0 - given.iter().filter(|&&end| end == cell).count() as f64;
        for other in
            others.iter().filter(|&&other| other > cell).map(|&other| class_of[other as usize])
        {
            *links.entry([class.min(other), class.max(other)]).or_insert(0.0) += 1.0;
        }
    }
    let mut program = Problem::new(OptimizationDirection::Minimize);
    let weights: Vec<Variable> =
        costs.into_iter().map(|cost| program.add_var(cost, (-1.0, 1.0))).collect();
    for (&[a, b], &count) in &links {
        let (lack, [a, b]) =
            (program.add_var(count, (0.0, 2.0)), [a, b].map(|class| weights[class as usize]));
        let terms = if a == b {
            vec![(a, 2.0), (lack, 1.0)]
        } else {
            vec![(a, 1.0), (b, 1.0), (lack, 1.0)]
        };
        program.add_constraint(terms, ComparisonOp::Ge, 0.0);
    }
    let lightest = program.add_var(-(free as f64), (-1.0, 0.0));
    weights.iter().for_each(|&weight| {
        program.add_constraint([(weight, 1.0), (lightest, -1.0)], ComparisonOp::Ge, 0.0);
    });
    let rows = links.len() + classes;
    let found = Linear::linked().values(&program, &weights, [rows, 3 * rows], meter).await?;
    let rounded = |scale: i32| {
        let weight = |&class: &u32| (found[class as usize] * f64::from(scale)).round() as i32;
        Certificate::Inequality(class_of.iter().map(weight).collect())
    };
    (1..=12).map(rounded).find(|certificate| trip.is_refuted_by(certificate))
}
