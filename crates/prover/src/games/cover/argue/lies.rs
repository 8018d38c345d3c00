//! The few distinct ways in which the pieces can lie on a proof's picture.

use crate::games::cover::view::View;
use std::collections::BTreeMap;
use tileproof_core::cover::Gauge;
use tileproof_core::cover::argument::{Argument, Lie};
use tileproof_core::proof::Picture;
use tileproof_core::{Cell, CellSet, Meter};

/// The most that a reader takes in at a glance.
const MOST_SHOWN: usize = 8;
/// The most that are collected, in the hope that they merge into few.
const MOST_FOUND: usize = 4000;
/// How many placements of each are kept, among which to find one that is clear of the others.
const MOST_KEPT: usize = 100;

/// Placements of some kinds that cover the same.
#[derive(Clone)]
struct Group {
    kinds: Vec<usize>,
    /// Their sum, and then how many cells they have of each class.
    measure: Vec<i64>,
    places: u64,
    rows: Vec<usize>,
}

/// Every placement that the argument speaks of, in groups. `None` if there would be too many.
pub(crate) async fn lies(
    view: &View<'_>,
    argument: &Argument,
    picture: &Picture,
    meter: &Meter,
) -> Option<Vec<Lie>> {
    let gauge = argument.gauge()?;
    let mut groups = collect(view, argument, picture, &gauge, meter).await?;
    // First forget which colours make up a sum, and then which kind of piece it is.
    let told = if matches!(gauge, Gauge::Count(_)) { usize::MAX } else { 1 };
    for mixes_kinds in [false, true] {
        if groups.len() > MOST_SHOWN {
            groups = merged(groups, told, mixes_kinds)?;
        }
    }
    (groups.len() <= MOST_SHOWN).then(|| examples(view, &groups))
}

async fn collect(
    view: &View<'_>,
    argument: &Argument,
    picture: &Picture,
    gauge: &Gauge,
    meter: &Meter,
) -> Option<Vec<Group>> {
    let classes = &argument.counts.classes;
    // For each cell its score, and where in a measure it is counted.
    let mut values = Vec::new();
    for &cell in view.problem.cells {
        meter.spend(4).await.ok()?;
        let colour = picture.colour(cell);
        let class = classes.iter().position(|c| colour.is_some_and(|own| c.colours.contains(&own)));
        values.push((gauge.score(Gauge::shown(picture, cell))?, class));
    }
    let mut groups: Vec<Group> = Vec::new();
    for (number, told) in
        argument.region.as_ref().unwrap_or(&argument.setting).kinds.iter().enumerate()
    {
        let kind = view.kinds.iter().find(|kind| kind.pieces == told.pieces)?;
        let (mut found, mut measure) = (BTreeMap::new(), vec![0_i64; 1 + classes.len()]);
        let mut of_kind: Vec<Group> = Vec::new();
        for row in kind.rows.clone() {
            meter.spend(kind.size as usize + measure.len()).await.ok()?;
            let entries = view.problem.split(row).0;
            // The picture of a region colours all of it, and nothing else.
            if argument.region.is_some()
                && picture.colour(view.problem.cells[entries[0].column as usize]).is_none()
            {
                continue;
            }
            measure.fill(0);
            for (score, class) in entries.iter().map(|entry| values[entry.column as usize]) {
                measure[0] = measure[0].checked_add(score)?;
                // Backwards, so that the ways come in order of their marked cells.
                class.into_iter().for_each(|class| measure[classes.len() - class] += 1);
            }
            let at = found.get(&measure).copied().unwrap_or(of_kind.len());
            if at == of_kind.len() {
                found.insert(measure.clone(), at);
                of_kind.push(Group {
                    kinds: vec![number],
                    measure: measure.clone(),
                    places: 0,
                    rows: vec![],
                });
            }
            of_kind[at].places += 1;
            if of_kind[at].rows.len() < MOST_KEPT {
                of_kind[at].rows.push(row);
            }
            if groups.len() + of_kind.len() > MOST_FOUND {
                return None;
            }
        }
        groups.extend(found.values().map(|&at| of_kind[at].clone()));
    }
    Some(groups)
}

/// Joins the groups whose measures agree in their first `told` numbers.
fn merged(groups: Vec<Group>, told: usize, mixes_kinds: bool) -> Option<Vec<Group>> {
    let mut joined: Vec<Group> = Vec::new();
    for mut group in groups {
        group.measure.truncate(told);
        let is_alike = |other: &&mut Group| {
            other.measure == group.measure && (mixes_kinds || other.kinds == group.kinds)
        };
        match joined.iter_mut().find(is_alike) {
            Some(other) => {
                other.places += group.places;
                other.rows.extend(group.rows);
                other.kinds.extend(group.kinds);
                other.kinds.dedup();
            }
            None => joined.push(group),
        }
        if mixes_kinds && joined.len() > MOST_SHOWN {
            return None;
        }
    }
    Some(joined)
}

fn examples(view: &View, groups: &[Group]) -> Vec<Lie> {
    let cells = |&row: &usize| -> Vec<Cell> {
        view.problem.split(row).0.iter().map(|e| view.problem.cells[e.column as usize]).collect()
    };
    let mut taken = CellSet::new();
    let lie = |group: &Group| {
        let is_clear = |cells: &Vec<Cell>| cells.iter().all(|&cell| !taken.contains(cell));
        let clear = group.rows.iter().take(MOST_KEPT).map(cells).find(is_clear);
        let cells = clear.unwrap_or_else(|| cells(&group.rows[0]));
        cells.iter().for_each(|&cell| _ = taken.insert(cell));
        Lie { kinds: group.kinds.clone(), places: group.places, cells }
    };
    groups.iter().map(lie).collect()
}
