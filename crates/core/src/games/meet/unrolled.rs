//! The fewest turns on a rectangle of squares of any size, glued or not.
//!
//! Unroll the board: lay copies of it edge to edge as they are glued. A walk on the board is then a
//! walk on the plane from any copy of its first tile. So pieces meet in t turns only if some copies
//! of them do so on the plane, where there is a formula. Holes only take moves away, so a legal plan
//! as short as the best choice of copies allows is a best one.
//!
//! Copies two boards apart lie the same way up and on the same colour of the plane's chessboard. So
//! each piece has a best copy within one board of the meeting tile, and within two of the first piece.

use super::formula::{Formula, Spot, square_meeting};
use super::solve::replayed;
use super::{LONGEST_LISTED, Meet};
use crate::proof::Solution;
use crate::{Board, Cell, Game, Meter};
use alloc::{vec, vec::Vec};

/// Whether copies lie side by side, and above each other. A step round a side of 1 goes nowhere.
fn glued_ways(board: &Board) -> [bool; 2] {
    let (Some(wrap), Some([w, h])) = (board.wrap(), board.size()) else { return [false; 2] };
    [w > 1 || wrap.flips(), h > 1 && wrap.joins_top_and_bottom()]
}

/// The copies of a tile that are at most `far` boards away, the tile itself first.
pub(super) fn copies(board: &Board, cell: Cell, far: i64) -> Vec<Spot> {
    let [w, h] = board.size().unwrap_or_default().map(i64::from);
    let boards = |is_glued| (1..=if is_glued { far } else { 0 }).flat_map(|k| [k, -k]);
    let [across, down] = glued_ways(board).map(|is_glued| [0].into_iter().chain(boards(is_glued)));
    let (Spot { x, y, t }, flips) = (cell.into(), board.wrap().is_some_and(|wrap| wrap.flips()));
    let column = |i: i64| {
        let y = if flips && i % 2 != 0 { h - 1 - y } else { y };
        down.clone().map(move |j| Spot { x: x + i * w, y: y + j * h, t })
    };
    across.flat_map(column).collect()
}

/// The tile that a spot is a copy of, unless that is a hole or lies beyond an open edge.
fn tile(board: &Board, spot: Spot) -> Option<Cell> {
    let ([w, h], [across, down]) = (board.size().unwrap_or_default(), glued_ways(board));
    let x = if across { spot.x.rem_euclid(2 * i64::from(w)) } else { spot.x };
    let y = if down { spot.y.rem_euclid(h.into()) } else { spot.y };
    board.resolve(Cell::new(x.try_into().ok()?, y.try_into().ok()?, 0))
}

/// A copy of each of the first few pieces, and the box round them in x + y and x - y.
#[derive(Clone)]
struct Choice {
    spots: Vec<Spot>,
    low: [i64; 3],
    high: [i64; 3],
}

impl Choice {
    fn with(&self, spot: Spot) -> Self {
        let point = Formula::Square.coordinates(spot);
        Self {
            spots: [&self.spots[..], &[spot]].concat(),
            low: [0, 1, 2].map(|axis| self.low[axis].min(point[axis])),
            high: [0, 1, 2].map(|axis| self.high[axis].max(point[axis])),
        }
    }

    fn turns(&self) -> i64 {
        square_meeting(self.low, self.high).0
    }
}

/// The copies that meet soonest. More pieces never meet sooner, which cuts the search short.
async fn best_copies(game: &Meet, meter: &Meter) -> Option<Choice> {
    let first = Spot::from(*game.pieces.first()?);
    let nobody = Choice { spots: Vec::new(), low: [i64::MAX; 3], high: [i64::MIN; 3] };
    let (mut waiting, mut best) = (vec![nobody.with(first)], None::<Choice>);
    while let Some(choice) = waiting.pop() {
        if best.as_ref().is_some_and(|best| best.turns() <= choice.turns()) {
            continue;
        }
        let Some(&piece) = game.pieces.get(choice.spots.len()) else {
            best = Some(choice);
            continue;
        };
        meter.spend(200).await.ok()?;
        let mut spots = copies(game.board(), piece, 2);
        spots.retain(|spot| (spot.x + spot.y - first.x - first.y) % 2 == 0);
        let mut next: Vec<Choice> = spots.into_iter().map(|spot| choice.with(spot)).collect();
        // A copy inside the box costs nothing, so no other can be better.
        match next.iter().find(|next| (next.low, next.high) == (choice.low, choice.high)) {
            Some(free) => waiting.push(free.clone()),
            None => {
                next.sort_by_key(Choice::turns);
                waiting.extend(next.into_iter().rev());
            }
        }
    }
    best
}

/// Straight to a corner, straight on to the end, and then aside and back for any turns left over.
struct Route {
    stops: [Spot; 3],
    aside: Cell,
}

fn distance(a: Spot, b: Spot) -> i64 {
    (a.x - b.x).abs() + (a.y - b.y).abs()
}

impl Route {
    /// One of the two such routes, if it meets no hole and no open edge.
    fn between(game: &Meet, from: Spot, to: Spot) -> Option<Self> {
        let board = game.board();
        let aside = *game.graph.landings(tile(board, to)?).first()?;
        let is_clear = |a: Spot, b: Spot| {
            let is_between = |&hole: &Spot| distance(a, hole) + distance(hole, b) == distance(a, b);
            !board.holes().unordered().any(|hole| copies(board, hole, 3).iter().any(is_between))
        };
        let corners = [Spot { x: to.x, ..from }, Spot { y: to.y, ..from }];
        let corner = corners.into_iter().find(|&at| is_clear(from, at) && is_clear(at, to))?;
        Some(Self { stops: [from, corner, to], aside })
    }

    fn tile_after(&self, board: &Board, mut turns: i64) -> Option<Cell> {
        for (a, b) in self.stops.iter().zip(&self.stops[1..]) {
            if turns <= distance(*a, *b) {
                let (dx, dy) = ((b.x - a.x).signum(), (b.y - a.y).signum());
                return tile(board, Spot { x: a.x + turns * dx, y: a.y + turns * dy, t: 0 });
            }
            turns -= distance(*a, *b);
        }
        if turns % 2 == 0 { tile(board, self.stops[2]) } else { Some(self.aside) }
    }
}

/// `None` unless this suits the game and its straight routes are clear.
pub(super) async fn unrolled_plan(game: &Meet, meter: &Meter) -> Option<Solution<Meet>> {
    let board = game.board();
    Formula::for_moves(&game.graph)
        .filter(|&it| it == Formula::Square && board.listed().is_none())?;
    let Choice { spots, low, high } = best_copies(game, meter).await?;
    let (turns, end) = square_meeting(low, high);
    meter.spend(board.holes().len() * spots.len() * 4).await.ok()?;
    let routes = spots.iter().map(|&from| Route::between(game, from, end));
    let routes: Vec<Route> = routes.collect::<Option<_>>()?;
    let tiles_after = |turns: i64| -> Option<Vec<Cell>> {
        routes.iter().map(|route| route.tile_after(board, turns)).collect()
    };
    if turns as u64 <= LONGEST_LISTED {
        let walk = |route: &Route| (0..=turns).map(|turn| route.tile_after(board, turn)).collect();
        let walks: Vec<Vec<Cell>> = routes.iter().map(walk).collect::<Option<_>>()?;
        return replayed(game, &walks, meter).await;
    }
    // Along a clear straight run every step is like the first, unless a flipped edge with a side of 1
    // can bring it back to its own tile. The rules check the first turn and the last.
    let may_stand_still = glued_ways(board)[0] && board.size().is_some_and(|[w, _]| w == 1);
    let goes_sideways = routes.iter().any(|route| route.stops[0].x != end.x);
    let first = tiles_after(1).filter(|_| !(may_stand_still && goes_sideways))?;
    game.clone().play(&first).ok()?;
    let before_last = Meet { pieces: tiles_after(turns - 1)?, ..game.clone() };
    let ends_won = before_last.is_solved_by(&[tiles_after(turns)?]);
    ends_won.then(|| Solution { moves: vec![first], length: turns as u64, method: () })
}
