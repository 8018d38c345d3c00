//! Bounds from a weight on each column, and two ways to find such weights on any board.

use super::swaps::Swaps;
use crate::algebra::linear::Linear;
use crate::algebra::problem::split;
use microlp::{ComparisonOp, OptimizationDirection, Problem};
use num_integer::Integer;
use tileproof_core::certificate::Matrix;
use tileproof_core::place::Goal;
use tileproof_core::place::argument::{Bound, Certificate, Region};
use tileproof_core::place::program::Program;
use tileproof_core::{Exhausted, Meter};

/// A bound, and what shows it.
#[derive(Clone)]
pub(super) struct Found {
    pub(super) bound: Bound,
    pub(super) certificate: Certificate,
}

/// Whether one bound is strictly better than another.
pub(super) fn is_tighter(goal: Goal, bound: Bound, than: Bound) -> bool {
    match (bound, than) {
        (_, Bound::Impossible) => false,
        (Bound::Impossible, _) => true,
        (Bound::At(bound), Bound::At(than)) => bound != than && (bound < than) == goal.is_most(),
    }
}

/// Keeps a better bound. Of two that are equal, the earlier is the simpler.
pub(super) fn keep(goal: Goal, best: &mut Option<Found>, found: Option<Found>) {
    if let Some(found) = found
        .filter(|found| best.as_ref().is_none_or(|best| is_tighter(goal, found.bound, best.bound)))
    {
        *best = Some(found);
    }
}

/// The bound that weights on the sites give, with the scale and the weight of each count that it takes.
///
/// The matrix may be a program's, or one folded from it, with `most` folded too.
pub(super) fn evaluate(
    goal: Goal,
    matrix: &Matrix,
    most: &[i64],
    weights: &[i64],
) -> Option<(Bound, i64, Vec<i64>)> {
    // With the signs turned, covering is packing.
    let (sign, (least, counts)) =
        (if goal.is_most() { 1 } else { -1 }, matrix.target().split_at(weights.len()));
    let mut lightest = vec![None::<i64>; counts.len() + 1];
    for row in matrix.rows() {
        let (entries, counter) = split(row, weights.len());
        let weight = sign
            * entries.iter().map(|e| weights[e.column as usize] * i64::from(e.value)).sum::<i64>();
        let slot = &mut lightest[counter.unwrap_or(counts.len())];
        *slot = Some(slot.map_or(weight, |known| known.min(weight)));
        // A piece that weighs nothing can be added without end, and most patterns fail so.
        if goal.is_most()
            && weight <= 0
            && counts.is_empty()
            && weights.iter().all(|&weight| weight >= 0)
        {
            return None;
        }
    }
    let extreme = |(column, &weight): (usize, &i64)| {
        sign * weight * if sign * weight > 0 { most[column] } else { least[column].into() }
    };
    let free = lightest.pop().flatten();
    let lightest = Vec::from_iter(lightest.into_iter().map(|each| each.unwrap_or(0)));
    let counted = counts.iter().zip(&lightest);
    let rest = weights.iter().enumerate().map(extreme).sum::<i64>()
        - counted.map(|(&count, each)| i64::from(count) * each).sum::<i64>();
    let others = match (goal.is_most(), free) {
        _ if rest < 0 && free.is_none_or(|free| free >= 0) => None,
        (true, Some(..=0)) => return None,
        (true, _) => Some((rest / free.unwrap_or(rest + 1), free.unwrap_or(rest + 1))),
        (false, _) if rest > 0 => return None,
        (false, _) => Some((
            Integer::div_ceil(&-rest, &(-free.unwrap_or(0)).max(1)),
            (-free.unwrap_or(0)).max(1),
        )),
    };
    let (scale, total) = (
        others.map_or(0, |others| others.1),
        counts.iter().map(|&count| i64::from(count)).sum::<i64>(),
    );
    let bound = others.map_or(Some(Bound::Impossible), |(others, _)| {
        Some(Bound::At((total + others).try_into().ok()?))
    })?;
    Some((bound, scale, lightest.into_iter().map(|each| scale - sign * each).collect()))
}

/// From a weight for each column but the counts.
pub(super) fn weighted(program: &Program, mut weights: Vec<i64>) -> Option<Found> {
    // A site that need not be covered only hinders a covering.
    for (weight, &least) in
        weights.iter_mut().zip(program.matrix.target()).filter(|_| !program.goal.is_most())
    {
        *weight = if least == 0 { (*weight).min(0) } else { *weight };
    }
    let common = weights.iter().fold(0, |common, weight| weight.gcd(&common)).max(1);
    weights.iter_mut().for_each(|weight| *weight /= common);
    let most = Vec::from_iter(program.most.iter().map(|&most| i64::from(most)));
    let (bound, scale, of_counts) = evaluate(program.goal, &program.matrix, &most, &weights)?;
    let certificate = match program.goal {
        Goal::Block | Goal::Peace => {
            let used = program.by_column.iter().zip(weights).filter(|(_, weight)| *weight > 0);
            let mut regions = Vec::from_iter(used.map(|(choices, weight)| Region {
                choices: choices.clone(),
                number: 1,
                weight,
            }));
            if scale == 1 {
                // Regions that do not overlap are easier to draw, and a part of a clique is a clique.
                let mut is_taken = vec![false; program.choices.len()];
                regions.sort_by_key(|region| std::cmp::Reverse(region.choices.len()));
                for region in &mut regions {
                    region
                        .choices
                        .retain(|&choice| !std::mem::replace(&mut is_taken[choice as usize], true));
                    region.weight = 1;
                }
                regions.retain(|region| !region.choices.is_empty());
                regions.sort_by_key(|region| region.choices[0]);
                let bound = Bound::At(regions.len() as u32);
                return Some(Found { bound, certificate: Certificate::Regions { regions, scale } });
            }
            Certificate::Regions { regions, scale }
        }
        _ => Certificate::Weights { weights: [weights, of_counts].concat(), scale },
    };
    Some(Found { bound, certificate })
}

/// What needs no search: a column that nothing adds to, no weights at all, and the area.
pub(super) fn plain(program: &Program) -> Option<Found> {
    let (sites, least) = (program.uncounted(), program.matrix.target());
    if let Some(column) =
        (0..least.len()).find(|&column| least[column] > 0 && program.by_column[column].is_empty())
    {
        let sign = if program.goal.is_most() { -1 } else { 1 };
        let weights =
            (0..least.len()).map(|other| if other == column { sign } else { 0 }).collect();
        return Some(Found {
            bound: Bound::Impossible,
            certificate: Certificate::Weights { weights, scale: 0 },
        });
    }
    let mut best = weighted(program, vec![0; sites]);
    if !program.sites.is_empty() {
        keep(program.goal, &mut best, weighted(program, vec![1; sites]));
    }
    best
}

/// The program of weights 0 and 1 with a scale of 1: columns that meet every choice where more is
/// better, and otherwise needed columns of which no choice meets two.
pub(super) fn dual(program: &Program) -> Result<Program, Exhausted> {
    let is_most = program.goal.is_most();
    let (goal, limit) = if is_most { (Goal::Block, [1, i32::MAX]) } else { (Goal::Peace, [0, 1]) };
    let mut limits = vec![limit; program.choices.len()];
    // One more column, which nothing may add to, keeps out the sites that need no cover.
    limits.push([0, 0]);
    let row = |column: usize| match is_most || program.matrix.target()[column] > 0 {
        true => program.by_column[column].clone(),
        false => vec![program.choices.len() as u32],
    };
    let rows = Vec::from_iter((0..program.uncounted()).map(row));
    Program::new(goal, vec![Vec::new(); rows.len()], rows, &limits, Vec::new())
}

/// Goes on with the search for a dual, until that would match an arrangement of this size.
pub(super) async fn by_dual(
    program: &Program,
    search: &mut Swaps<'_>,
    size: usize,
    meter: &Meter,
) -> Option<Found> {
    let depth =
        program.most.iter().copied().max().filter(|_| program.goal.is_most()).unwrap_or(1).max(1);
    _ = search.improve(size / depth as usize, meter).await;
    let mut weights = vec![0; program.uncounted()];
    search.best.iter().flatten().for_each(|&column| weights[column as usize] = 1);
    weighted(program, weights)
}

/// The dual of the linear program, scaled and rounded.
pub(super) async fn by_linear_program(program: &Program, meter: &Meter) -> Option<Found> {
    /// Without a limit, a program with no arrangement would have no best weights.
    const HEAVIEST: f64 = 50.0;
    let (is_most, sites) = (program.goal.is_most(), program.uncounted());
    let mut problem = Problem::new(if is_most {
        OptimizationDirection::Minimize
    } else {
        OptimizationDirection::Maximize
    });
    let mut variables = Vec::new();
    for (column, (&least, &most)) in program.matrix.target().iter().zip(&program.most).enumerate() {
        let (above, below) = if is_most { (most, least) } else { (least, most) };
        let may_be_negative = column >= sites || program.goal == Goal::Cover;
        variables.push(problem.add_var(above.into(), (0.0, HEAVIEST)));
        variables.push(if may_be_negative {
            problem.add_var(-f64::from(below), (0.0, HEAVIEST))
        } else {
            problem.add_var(0.0, (0.0, 0.0))
        });
    }
    for choice in 0..program.choices.len() as u32 {
        let terms = program
            .columns(choice)
            .flat_map(|column| [(variables[2 * column], 1.0), (variables[2 * column + 1], -1.0)]);
        problem.add_constraint(
            terms,
            if is_most { ComparisonOp::Ge } else { ComparisonOp::Le },
            1.0,
        );
    }
    let size = [program.choices.len().min(program.most.len()), program.matrix.entry_count()];
    let values = Linear::linked().values(&problem, &variables, size, meter).await?;
    let mut best = None;
    for scale in (1..=40).chain([60, 120, 1000, 10_000]) {
        meter.spend(4 * program.matrix.entry_count()).await.ok()?;
        let exact = values.chunks(2).take(sites).map(|two| (two[0] - two[1]) * f64::from(scale));
        let safe =
            |weight: f64| if is_most { (weight - 1e-6).ceil() } else { (weight + 1e-6).floor() };
        keep(
            program.goal,
            &mut best,
            weighted(program, exact.clone().map(|weight| safe(weight) as i64).collect()),
        );
        keep(
            program.goal,
            &mut best,
            weighted(program, exact.map(|weight| weight.round() as i64).collect()),
        );
    }
    best
}
