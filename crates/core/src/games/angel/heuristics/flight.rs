//! An angel who runs for the gaps: she takes the quickest way out of the 64 × 64 squares round her,
//! prefers ways that lead away from the start, and keeps to open ground.

use super::room;
use crate::Cell;
use crate::games::angel::lattice::{ORIGIN, bits_below, distance};
use crate::games::angel::sheet::Rows;
use crate::games::angel::{Angel, Variant};

/// Her column and row in what she sees.
const MIDDLE: i32 = 32;

/// A landing, and what it is for.
pub(in crate::games::angel) enum Flight {
    WayOut(Cell),
    /// She sees no way out.
    MostRoom(Cell),
}

pub(in crate::games::angel) fn flee(game: &Angel) -> Option<Flight> {
    let (corner, power) = (game.square.shifted(-MIDDLE, -MIDDLE), game.power());
    let mut landings = game.landings();
    let exits =
        if game.pen.confines(game.square) { None } else { nearest_exits(game, corner, &landings) };
    if let Some(exits) = &exits {
        landings.retain(|landing| exits.has(landing.shifted(-corner.x, -corner.y)));
    }
    let merit =
        |&square: &Cell| (room(square, 2 * power, &game.blocks), square.x.abs() + square.y.abs());
    let best = landings.into_iter().max_by_key(merit)?;
    Some(if exits.is_some() { Flight::WayOut(best) } else { Flight::MostRoom(best) })
}

/// Whether she can reach the edge of her view.
pub(in crate::games::angel) fn sees_way_out(game: &Angel) -> bool {
    nearest_exits(game, game.square.shifted(-MIDDLE, -MIDDLE), &game.landings()).is_some()
}

/// Spreads back from the edge of her view, a move at a time, until some landing is reached. A part
/// of the edge joins in later the nearer it is to the start.
fn nearest_exits(game: &Angel, corner: Cell, landings: &[Cell]) -> Option<Rows> {
    let (power, is_fool) = (game.power(), game.rules.variant == Variant::Fool);
    let free = Rows::from_fn(|row| !game.blocks.word(corner.shifted(0, row as i32)));
    let (mut reached, from_start) = (Rows::EMPTY, distance(game.square, ORIGIN));
    let mut far = from_start + MIDDLE;
    loop {
        let wide = Rows::from_fn(|row| {
            (0..=power).fold(0, |wide, dx| wide | reached[row] << dx | reached[row] >> dx)
        });
        let next = Rows::from_fn(|index| {
            let row = index as i32;
            let last = if is_fool { row - 1 } else { (row + power).min(63) };
            let flown = ((row - power).max(0)..=last).fold(0, |all, to| {
                let is_straight = game.is_five_hits() && to != row;
                all | if is_straight { reached[to as usize] } else { wide[to as usize] }
            });
            let sides = bits_below(power) | !bits_below(64 - power);
            let edge = if (power..64 - power).contains(&row) { sides } else { u64::MAX };
            let far_sides = bits_below(1 - far - corner.x) | !bits_below(far - corner.x);
            let is_far = if (corner.y + row).abs() >= far { u64::MAX } else { far_sides };
            (flown | edge & is_far) & free[index]
        });
        if landings.iter().any(|landing| next.has(landing.shifted(-corner.x, -corner.y))) {
            return Some(next);
        } else if next == reached && far < from_start - MIDDLE {
            return None;
        }
        (reached, far) = (next, far - power);
    }
}
