//! Reaching a cell: breadth first, and by exact layers where the steps are counted.

use crate::algebra::problem::NONE;
use hashbrown::HashMap;
use tileproof_core::walk::trip::Trip;
use tileproof_core::{Exhausted, Meter};

/// The most cells in all the layers that are kept.
const MOST_KEPT: usize = 400_000_000;

/// For each cell that the piece can get to, the one before it on a shortest way.
pub(super) fn flood(trip: &Trip, first: u32) -> Vec<u32> {
    let (mut before, mut waiting, mut next) = (vec![NONE; trip.cells.len()], vec![first], 0);
    before[first as usize] = first;
    while let Some(&from) = waiting.get(next) {
        next += 1;
        for &to in &trip.next[from as usize] {
            if before[to as usize] == NONE {
                before[to as usize] = from;
                waiting.push(to);
            }
        }
    }
    before
}

/// The landings of a shortest way to a cell that the flood has reached.
pub(super) fn shortest(before: &[u32], mut last: u32) -> Vec<u32> {
    let mut route = Vec::new();
    while before[last as usize] != last {
        route.push(last);
        last = before[last as usize];
    }
    route.reverse();
    route
}

/// The landings of a way with exactly `length` steps, or `None` if there is none.
pub(super) async fn exactly(
    trip: &Trip,
    [first, last]: [u32; 2],
    mut shortest: Vec<u32>,
    length: usize,
    meter: &Meter,
) -> Result<Option<Vec<u32>>, Exhausted> {
    let Some(spare) = length.checked_sub(shortest.len()) else { return Ok(None) };
    let returns = |&&other: &&u32| trip.next[other as usize].contains(&last);
    match trip.next[last as usize].iter().find(returns) {
        _ if spare == 0 => return Ok(Some(shortest)),
        Some(&other) if spare % 2 == 0 => {
            shortest.extend([other, last].repeat(spare / 2));
            return Ok(Some(shortest));
        }
        _ => {}
    }
    // Layer k has the cells that are exactly k steps from the goal. In the end the layers repeat.
    let has = |layer: &[u64], cell: u32| layer[cell as usize / 64] >> (cell % 64) & 1 == 1;
    let layer_of = |is_in: &dyn Fn(u32) -> bool| {
        let mut layer = vec![0_u64; trip.cells.len().div_ceil(64)];
        (0..trip.cells.len() as u32)
            .filter(|&cell| is_in(cell))
            .for_each(|cell| layer[cell as usize / 64] |= 1 << (cell % 64));
        layer
    };
    let (mut layers, mut seen, mut repeat_from) = (Vec::<Vec<u64>>::new(), HashMap::new(), 0);
    let (mut layer, work) =
        (layer_of(&|cell| cell == last), trip.next.iter().map(|steps| steps.len() + 2).sum());
    while layers.len() <= length {
        if let Some(earlier) = seen.insert(layer.clone(), layers.len()) {
            repeat_from = earlier;
            break;
        } else if layers.len() * trip.cells.len() > MOST_KEPT {
            return Err(Exhausted);
        }
        meter.spend(work).await?;
        let next = layer_of(&|cell| trip.next[cell as usize].iter().any(|&to| has(&layer, to)));
        layers.push(std::mem::replace(&mut layer, next));
    }
    let layer = |left: usize| {
        &layers[if left < layers.len() {
            left
        } else {
            repeat_from + (left - repeat_from) % (layers.len() - repeat_from)
        }]
    };
    let mut at = Some(first).filter(|&first| has(layer(length), first));
    let step = |left| {
        at = trip.next[at? as usize].iter().copied().find(|&to| has(layer(left), to));
        at
    };
    Ok((0..length).rev().map(step).collect())
}
