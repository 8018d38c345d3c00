//! The stages in order: what is cheap and easy to read comes first.

use super::proof::checked;
use super::rotations::Rambler;
use super::search::Search;
use super::{colours, cuts, reach};
use crate::Boxed;
use crate::algebra::problem::{NONE, share};
use std::rc::Rc;
use tileproof_core::proof::{Outcome, Record, Solution};
use tileproof_core::walk::trip::{Aim, Certificate, Trip};
use tileproof_core::walk::{Goal, Walk};
use tileproof_core::{Cell, Exhausted, Game, Meter};

/// The work of a first try for a walk, in passes over the links.
const FIRST_TRY: u64 = 150;
/// The most work that goes into cuts.
const CUT_WORK: u64 = 60_000_000;

const SEARCHED: Outcome<Walk> =
    Outcome::ImpossibleBySearch { no_colouring: false, no_inequality: false };

/// Decides whether the goal can be reached, and says why.
///
/// Every solution has been replayed, and every proof has passed the check in `core`. The same
/// position and budget give the same answer.
pub fn solve<'a>(game: &'a Walk, meter: &'a Meter) -> Boxed<'a, Outcome<Walk>> {
    Box::pin(async {
        if game.is_won() {
            return Outcome::Possible(Solution::new(Vec::new()));
        }
        let Ok(trip) = Trip::of(game, meter).await.map(Rc::new) else {
            return Outcome::Unknown { is_too_large: meter.remaining() > 0 };
        };
        let outcome = match trip.aim {
            Aim::Reach => reach(game, &trip, meter).await,
            Aim::Path | Aim::Tour => visit_all(game, &trip, meter).await,
            Aim::Longest => Ok(longest(game, &trip, meter).await),
        };
        outcome.ok().flatten().unwrap_or(Outcome::Unknown { is_too_large: meter.remaining() > 0 })
    })
}

fn possible(game: &Walk, moves: Vec<Cell>) -> Option<Outcome<Walk>> {
    game.is_solved_by(&moves).then(|| Outcome::Possible(Solution::new(moves)))
}

fn impossible(game: &Walk, trip: &Rc<Trip>, certificate: Certificate) -> Option<Outcome<Walk>> {
    Some(Outcome::Impossible(vec![checked(game, trip, certificate, None, None)?]))
}

fn by_colours(trip: &Trip) -> Option<Certificate> {
    colours::in_turn(trip).map(Certificate::Colouring).find(|found| trip.is_refuted_by(found))
}

async fn reach(
    game: &Walk,
    trip: &Rc<Trip>,
    meter: &Meter,
) -> Result<Option<Outcome<Walk>>, Exhausted> {
    let Some((first, last)) = trip.first.zip(trip.last) else { return Ok(None) };
    meter.spend(cuts::work(trip)).await?;
    let before = reach::flood(trip, first);
    if before[last as usize] == NONE {
        let island = (0..).zip(&before).filter(|entry| *entry.1 != NONE).map(|entry| entry.0);
        let kept = colours::kept(trip, game.board().tiling()).next();
        return Ok(impossible(
            game,
            trip,
            kept.map_or(Certificate::Island(island.collect()), Certificate::Colouring),
        ));
    }
    let mut route = Some(reach::shortest(&before, last));
    if let Some(length) = trip.length {
        if let Some(found) = by_colours(trip) {
            return Ok(impossible(game, trip, found));
        }
        route =
            reach::exactly(trip, [first, last], route.unwrap_or_default(), length as usize, meter)
                .await?;
    }
    Ok(route.map_or(Some(SEARCHED), |route| possible(game, trip.cells_of(&route))))
}

async fn visit_all(
    game: &Walk,
    trip: &Rc<Trip>,
    meter: &Meter,
) -> Result<Option<Outcome<Walk>>, Exhausted> {
    let (count, work) = (trip.cells.len(), cuts::work(trip) as u64);
    meter.spend(10 * work as usize).await?;
    let apart = Some(Certificate::Cut(Vec::new())).filter(|cut| trip.is_refuted_by(cut));
    if let Some(found) = apart.or_else(|| by_colours(trip)) {
        return Ok(impossible(game, trip, found));
    }
    let is_hopeless = (trip.first.is_some() && trip.first == trip.last)
        || (game.goal() == Goal::Tour && game.cell_count() < 3);
    if is_hopeless {
        return Ok(Some(SEARCHED));
    }
    let (mut rambler, mut search) = (Rambler::new(trip), Search::new(trip));
    let (mut effort, mut is_searched) = (FIRST_TRY * work, false);
    for round in 0.. {
        let mut route = None;
        if trip.is_reversible() {
            route = rambler.find(count, &meter.portion(effort)).await.ok();
        }
        if route.is_none() {
            let found = search
                .run(
                    count,
                    &meter.portion(if trip.is_reversible() {
                        effort
                    } else {
                        effort * count as u64 / 40
                    }),
                )
                .await;
            (is_searched, route) = (found == Ok(None), found.ok().flatten());
        }
        if let Some(mut route) = route {
            route.extend((trip.aim == Aim::Tour).then_some(route[0]));
            return Ok(possible(game, trip.cells_of(&route[usize::from(trip.first.is_some())..])));
        }
        // A large board is seldom walked at the first try, and its certificates cost more than a second.
        let is_time = is_searched || round == u32::from(count > 400);
        if is_time && let Some(found) = by_links(trip, meter).await {
            return Ok(impossible(game, trip, found));
        } else if is_searched {
            break;
        }
        meter.spend(1).await?;
        effort *= 4;
    }
    Ok(Some(SEARCHED))
}

async fn by_links(trip: &Trip, meter: &Meter) -> Option<Certificate> {
    match cuts::cut(trip, &share(meter, 2).portion(CUT_WORK.max(40 * cuts::work(trip) as u64)))
        .await
    {
        Ok(Some(found)) => Some(found),
        _ => cuts::inequality(trip, &Vec::from_iter(0..trip.cells.len() as u32), meter).await,
    }
}

pub(super) async fn longest(game: &Walk, trip: &Rc<Trip>, meter: &Meter) -> Option<Outcome<Walk>> {
    let bounds = colours::in_turn(trip).filter_map(|cycle| Some((trip.longest(&cycle)?, cycle)));
    let (bound, cycle) = bounds.min_by_key(|(bound, _)| *bound)?;
    let (mut rambler, mut search, wanted) = (Rambler::new(trip), Search::new(trip), bound as usize);
    let (mut effort, mut is_searched) = (FIRST_TRY * cuts::work(trip) as u64, false);
    // Seldom is more gained after this, and the answer is honest without it.
    let meter = share(meter, 4);
    while meter.remaining() > 0 && search.longest.len() < wanted && !is_searched {
        if trip.is_reversible() {
            let found = rambler
                .find(wanted, &meter.portion(effort))
                .await
                .unwrap_or(rambler.longest.clone());
            if found.len() > search.longest.len() {
                search.longest = found;
            }
        }
        if search.longest.len() < wanted {
            is_searched = search.run(wanted, &meter.portion(effort)).await == Ok(None);
        }
        effort *= 4;
    }
    let mut route = search.longest;
    route.extend(route.is_empty().then_some(trip.first.unwrap_or(0)));
    let (number, moves) =
        (route.len() as u32, trip.cells_of(&route[usize::from(trip.first.is_some())..]));
    let mut end = game.clone();
    moves.iter().try_for_each(|cell| end.play(cell)).ok()?;
    let record = Record { number, bound: if is_searched { number } else { bound as u32 } };
    let proofs = match u64::from(record.bound) == bound {
        true => vec![checked(game, trip, Certificate::Colouring(cycle), Some(record), None)?],
        false => Vec::new(),
    };
    Some(Outcome::Best { solution: Solution::new(moves), record, proofs })
}
