//! Judges the reader's colouring: as colours that come in turn, as a cut, and then as weights.

use super::proof::checked;
use super::{cuts, solve};
use crate::Boxed;
use std::rc::Rc;
use tileproof_core::proof::{Judgement, Picture, Record};
use tileproof_core::walk::Walk;
use tileproof_core::walk::argument::Doubt;
use tileproof_core::walk::trip::{Aim, Certificate, Cycle, Trip};
use tileproof_core::{Game, Meter, Painting};

const COLOURS: usize = Painting::COLOURS as usize;

/// What these colours show. An unpainted cell has colour 0.
pub fn judge_colouring<'a>(
    game: &'a Walk,
    painting: &'a Painting,
    meter: &'a Meter,
) -> Boxed<'a, Judgement<Walk>> {
    Box::pin(async {
        let cells = game.board().cells(Walk::MOST_CELLS).unwrap_or_default();
        let picture = Picture::Colours(
            cells.into_iter().map(|cell| (cell, painting.colour(cell).unwrap_or(0))).collect(),
        );
        let doubt = match Trip::of(game, meter).await.map(Rc::new) {
            _ if game.is_won() => Doubt::Won,
            Ok(trip) => {
                let colours = Vec::from_iter(
                    trip.cells.iter().map(|&cell| u32::from(painting.colour(cell).unwrap_or(0))),
                );
                match judge(game, &trip, &colours, meter).await {
                    Ok((found, record)) => {
                        match checked(game, &trip, found, record, Some(picture.clone())) {
                            Some(proof) => return Judgement::Proves(proof),
                            None => Doubt::TooIntricate,
                        }
                    }
                    Err(doubt) => doubt,
                }
            }
            Err(_) => Doubt::TooIntricate,
        };
        Judgement::Undecided { doubt, picture, tally: Vec::new() }
    })
}

/// For each two colours, a step from the one to the other, if there is any.
type Follows = [[Option<[u32; 2]>; COLOURS]; COLOURS];

async fn judge(
    game: &Walk,
    trip: &Rc<Trip>,
    colours: &[u32],
    meter: &Meter,
) -> Result<(Certificate, Option<Record>), Doubt> {
    let mut follows = Follows::default();
    for (steps, from) in trip.next.iter().zip(0..) {
        for &to in steps {
            follows[colours[from as usize] as usize][colours[to as usize] as usize]
                .get_or_insert([from, to]);
        }
    }
    let cycles = cycles(&follows, colours);
    meter.spend(cuts::work(trip) * (cycles.len() + 250)).await.map_err(|_| Doubt::TooIntricate)?;
    if trip.aim == Aim::Longest {
        let bounds =
            cycles.into_iter().filter_map(|cycle| Some((trip.longest(&cycle)? as u32, cycle)));
        let (bound, cycle) = bounds.min_by_key(|(bound, _)| *bound).ok_or(Doubt::TooIntricate)?;
        let found = solve::longest(game, trip, meter).await.and_then(|outcome| outcome.record());
        let record = Record { bound, ..found.ok_or(Doubt::TooIntricate)? };
        return match forks(trip, &follows) {
            _ if record.is_exact() => Ok((Certificate::Colouring(cycle), Some(record))),
            Some(forks) if cycle.modulus == 1 => Err(forks),
            _ => Err(Doubt::Loose(record)),
        };
    }
    let of_colours = |set: u32| {
        Vec::from_iter(
            (0..).zip(colours).filter(|entry| set >> entry.1 & 1 == 1).map(|entry| entry.0),
        )
    };
    let mut sets = Vec::from_iter(1..1_u32 << COLOURS);
    sets.retain(|set| {
        (0..COLOURS as u32).all(|colour| set >> colour & 1 == 0 || colours.contains(&colour))
    });
    sets.sort_by_key(|set| set.count_ones());
    let as_set = |set| {
        if trip.aim == Aim::Reach {
            Certificate::Island(of_colours(set))
        } else {
            Certificate::Cut(of_colours(set))
        }
    };
    let mut all =
        cycles.into_iter().map(Certificate::Colouring).chain(sets.into_iter().map(as_set));
    let mut found = all.find(|certificate| trip.is_refuted_by(certificate));
    if found.is_none() && trip.aim != Aim::Reach {
        found = cuts::inequality(trip, colours, meter).await;
    }
    found.map(|found| (found, None)).ok_or_else(|| match forks(trip, &follows) {
        _ if trip.lifts > 0 => Doubt::Lifts,
        forks => forks.unwrap_or(Doubt::Agrees),
    })
}

/// Every way to number the colours so that each step adds 0, or each adds 1. The fewest numbers come first.
fn cycles(follows: &Follows, colours: &[u32]) -> Vec<Cycle> {
    let used = Vec::from_iter((0..COLOURS).filter(|&colour| colours.contains(&(colour as u32))));
    let mut found = Vec::new();
    for modulus in 1..=used.len() as u32 {
        for code in 0..modulus.pow(used.len() as u32 - 1) {
            let mut numbers = [0; COLOURS];
            used[1..]
                .iter()
                .zip(0..)
                .for_each(|(&colour, place)| numbers[colour] = code / modulus.pow(place) % modulus);
            let obeys = |step: &u32| {
                let obeys = |(a, b): (usize, usize)| {
                    follows[a][b].is_none() || numbers[b] == (numbers[a] + step) % modulus
                };
                used.iter().all(|&a| used.iter().all(|&b| obeys((a, b))))
            };
            let is_whole =
                (0..modulus).all(|number| used.iter().any(|&colour| numbers[colour] == number));
            for step in
                (0..modulus.min(2)).filter(obeys).filter(|_| is_whole).take(200 - found.len())
            {
                found.push(Cycle {
                    modulus,
                    step,
                    colours: colours.iter().map(|&colour| numbers[colour as usize]).collect(),
                });
            }
        }
    }
    found
}

fn forks(trip: &Trip, follows: &Follows) -> Option<Doubt> {
    follows.iter().find_map(|steps| {
        let mut steps =
            steps.iter().flatten().map(|step| step.map(|cell| trip.cells[cell as usize]));
        Some(Doubt::Forks([steps.next()?, steps.next()?]))
    })
}
