//! Decides a position: first whether it can be done, and then the plainest way to say so.

use super::invariant::Invariant;
use super::plain::{Found, eliminate, repeating};
use super::proof::{checked, drawn};
use super::shortest::{Shortener, on_few_lamps};
use super::task::{Target, Task};
use crate::Boxed;
use crate::Solvers;
use crate::algebra::problem::{Finding, share};
use crate::algebra::sums::{Integers, Modular, Ring, Sums, rising};
use tileproof_core::flip::argument::{Argument, Method};
use tileproof_core::flip::{Flip, Goal, Move};
use tileproof_core::proof::{Outcome, Solution};
use tileproof_core::{Exhausted, Game, Meter};

/// The most moves, and the most cells in them, that a solution lists.
const MOST_LISTED: [u64; 2] = [200_000, 4_000_000];
/// The work that goes into making a proof plainer, or a solution shorter, once there is one.
const POLISH_WORK: u64 = 30_000_000;
/// The work of a search that is tried before any linear program.
const SHORT_SEARCH: u64 = 200_000;
/// How far above the largest number it looks for a level at which all can be equal.
const MOST_LEVELS: i32 = 10_000;

/// Decides whether the goal can be reached, and says why.
///
/// Every solution has been replayed, and every proof has passed the check in `core`. The same
/// position and budget give the same answer.
pub fn solve<'a>(game: &'a Flip, meter: &'a Meter) -> Boxed<'a, Outcome<Flip>> {
    solve_with(game, Solvers::linked(), meter)
}

/// [`solve`], for a program that may lack the heavy libraries.
pub fn solve_with<'a>(
    game: &'a Flip,
    Solvers { linear, .. }: Solvers<'a>,
    meter: &'a Meter,
) -> Boxed<'a, Outcome<Flip>> {
    Box::pin(async move {
        let outcome = match (game.matrix(), game.rules().modulus) {
            _ if game.is_won() => Ok(possible(game, &[], true)),
            (Err(error), _) => Err(error),
            (Ok(matrix), 0) => {
                decide(Integers, Task { game, matrix: &matrix, linear }, meter).await
            }
            (Ok(matrix), m) => {
                decide(Modular(m as u16), Task { game, matrix: &matrix, linear }, meter).await
            }
        };
        // If most of the budget is left, more would not help.
        let is_too_large = meter.remaining() > meter.spent();
        outcome.ok().flatten().unwrap_or(Outcome::Unknown { is_too_large })
    })
}

/// What became of one target.
enum Fate {
    Made(Vec<i64>),
    RuledOut(Invariant),
    Searched,
    Unknown,
}

async fn decide<R: Ring>(
    ring: R,
    task: Task<'_>,
    meter: &Meter,
) -> Result<Option<Outcome<Flip>>, Exhausted> {
    let game = task.game;
    // Among the integers the exact sums may grow too large, and a pattern may still decide it.
    let sums =
        Sums::new(ring, task.matrix, &share(meter, 1 + u64::from(ring.modulus() == 0))).await;
    let (mut open, mut invariants) = (task.targets(), Vec::new());
    let (mut is_searched, mut is_unknown) = (false, false);
    while let Some(&target) = open.first() {
        match fate(task, sums.as_ref().ok(), &open, meter).await {
            Fate::Made(amounts) if game.rules().only_rises() => {
                let is_only = target.is_none() && sums.is_ok_and(|sums| sums.idle().is_empty());
                return Ok(possible(game, &amounts, is_only));
            }
            Fate::Made(amounts) => {
                return Ok(shortest(task, &sums?, amounts, &open[1..], meter).await);
            }
            Fate::RuledOut(invariant) => {
                open = task.survivors(&invariant, &open);
                invariants.push(invariant);
            }
            Fate::Searched => (is_searched, _) = (true, open.remove(0)),
            Fate::Unknown => {
                is_unknown = true;
                open.remove(0);
                if meter.remaining() == 0 || sums.is_err() {
                    break;
                }
            }
        }
    }
    if is_searched && !is_unknown {
        let no_inequality = task.targets() == [None]
            && task.linear.rule_out_inequalities(task.matrix, meter).await == Finding::Absent;
        return Ok(Some(Outcome::ImpossibleBySearch { no_colouring: sums.is_ok(), no_inequality }));
    }
    let mut proofs = Vec::new();
    for found in plainest(ring, task, invariants).await {
        let scores = found.iter().map(|found| drawn(game, found)).collect();
        let argument = Argument { scores, is_painted: false };
        proofs.extend(checked(game, found.iter().map(|found| &found.0), argument).await);
    }
    Ok((!proofs.is_empty()).then_some(Outcome::Impossible(proofs)))
}

/// Of the first of the open targets.
async fn fate<R: Ring>(
    task: Task<'_>,
    sums: Option<&Sums<'_, R>>,
    open: &[Target],
    meter: &Meter,
) -> Fate {
    let (target, only_rises) = (open[0], task.game.rules().only_rises());
    let attempt = match sums {
        Some(sums) => task.attempt(sums, target, 2, meter).await.ok(),
        None => None,
    };
    let amounts = match attempt {
        Some(Ok(amounts)) => small::<R>(task.game, &amounts),
        Some(Err(found)) => match task.best(found, open) {
            Some(best) => return Fate::RuledOut(best),
            None => None,
        },
        None => None,
    };
    match amounts {
        Some(amounts) if !only_rises || amounts.iter().all(|&amount| amount >= 0) => {
            Fate::Made(amounts)
        }
        _ if only_rises => rise(task, open, meter).await,
        _ => Fate::Unknown,
    }
}

/// The amount of each pattern, unless one is beyond all reason.
fn small<R: Ring>(game: &Flip, amounts: &[R::Number]) -> Option<Vec<i64>> {
    let small = |amount| R::small(amount).filter(|amount| amount.abs() < 1 << 40);
    amounts.iter().take(game.patterns().len()).map(small).collect()
}

/// Where no amount may be negative, and no colouring rules the first target out.
async fn rise(task: Task<'_>, open: &[Target], meter: &Meter) -> Fate {
    let (needs, rows) = (task.needs(open[0]), task.game.patterns().len());
    if let Some(column) = needs.iter().position(|&need| need < 0) {
        let weights = (0..needs.len()).map(|other| (other == column).into()).collect();
        return Fate::RuledOut(Invariant::new(weights, None));
    }
    let is_equal = *task.game.goal() == Goal::Equal;
    let first =
        rising::search(task.matrix, rows, needs.clone(), &meter.portion(SHORT_SEARCH)).await;
    if let Ok(Some(amounts)) = first {
        return Fate::Made(amounts);
    } else if let Some(found) = task.best(task.inequality(open[0], meter).await, open) {
        return Fate::RuledOut(found);
    }
    let mut matrix = task.matrix.clone();
    matrix.target_mut().copy_from_slice(&needs);
    if let Some(amounts) = task.linear.whole_solution(&matrix, &share(meter, 2)).await {
        return Fate::Made(amounts.into_iter().take(rows).map(i64::from).collect());
    }
    // A cell that no move reaches holds the level where it is.
    let mut is_reached = vec![false; needs.len()];
    task.game.patterns().iter().flatten().for_each(|&column| is_reached[column as usize] = true);
    if !is_equal || is_reached.contains(&false) {
        return match rising::search(task.matrix, rows, needs, meter).await {
            Ok(found) => found.map_or(Fate::Searched, Fate::Made),
            Err(Exhausted) => Fate::Unknown,
        };
    }
    for level in (0..MOST_LEVELS).take_while(|_| meter.remaining() > 0) {
        let needs = needs.iter().map(|need| need + level).collect();
        let portion = meter.portion(SHORT_SEARCH.max(meter.remaining() / 50));
        if let Ok(Some(amounts)) = rising::search(task.matrix, rows, needs, &portion).await {
            return Fate::Made(amounts);
        }
    }
    Fate::Unknown
}

/// The best solution that the budget allows, given one and the targets that are not yet tried.
async fn shortest<R: Ring>(
    task: Task<'_>,
    sums: &Sums<'_, R>,
    mut best: Vec<i64>,
    others: &[Target],
    meter: &Meter,
) -> Option<Outcome<Flip>> {
    let shortener = Shortener::new(task.game, sums, &meter.portion(POLISH_WORK)).await;
    let meter = &if shortener.is_complete() { meter.clone() } else { meter.portion(POLISH_WORK) };
    let length = |amounts: &[i64]| amounts.iter().map(|amount| amount.abs()).sum::<i64>();
    best.iter_mut().for_each(|amount| *amount = shortener.fewest(*amount));
    let mut is_shortest = shortener.shorten(&mut best, meter).await == Ok(true);
    for &target in others {
        let made = match task.attempt(sums, target, 0, meter).await {
            Ok(Ok(amounts)) => small::<R>(task.game, &amounts),
            Ok(Err(_)) => continue,
            Err(Exhausted) => None,
        };
        let Some(mut amounts) = made else {
            is_shortest = false;
            break;
        };
        amounts.iter_mut().for_each(|amount| *amount = shortener.fewest(*amount));
        is_shortest &= shortener.shorten(&mut amounts, meter).await == Ok(true);
        if length(&amounts) < length(&best) {
            best = amounts;
        }
    }
    if !is_shortest
        && let Some(fewest) = on_few_lamps(task.game, &Meter::new(POLISH_WORK * 10)).await
    {
        (best, is_shortest) = (fewest, true);
    }
    possible(task.game, &best, is_shortest)
}

/// `None` unless the rules accept these amounts.
fn possible(game: &Flip, amounts: &[i64], is_shortest: bool) -> Option<Outcome<Flip>> {
    let used = || game.patterns().iter().zip(amounts).filter(|(_, times)| **times != 0);
    let length: u64 = used().map(|(_, times)| times.unsigned_abs()).sum();
    let cells =
        used().map(|(pattern, times)| (pattern.len() as u64).saturating_mul(times.unsigned_abs()));
    let is_listed = length <= MOST_LISTED[0] && cells.sum::<u64>() <= MOST_LISTED[1];
    let moves = used().flat_map(|(pattern, &times)| {
        let action = Move::new(game.cells_of(pattern), times < 0);
        std::iter::repeat_n(action, times.unsigned_abs().min(MOST_LISTED[0]) as usize)
    });
    let mut solution = Solution::new(moves.take(if is_listed { usize::MAX } else { 1 }).collect());
    (solution.length, solution.method) =
        (length, Method { is_shortest: is_shortest || length <= 1 });
    let is_sound = match is_listed {
        true => game.is_solved_by(&solution.moves),
        false => game.is_solved_by_amounts(amounts),
    };
    is_sound.then_some(Outcome::Possible(solution))
}

/// Sets of invariants that may each be a whole proof, the plainest first. `known` are any at all.
async fn plainest<R: Ring>(ring: R, task: Task<'_>, known: Vec<Invariant>) -> Vec<Vec<Found>> {
    let (mut patterns, mut open) = (Vec::new(), task.targets());
    _ = repeating(task, &mut patterns, &Meter::new(POLISH_WORK)).await;
    let (meter, mut chosen) = (Meter::new(POLISH_WORK), Vec::new());
    while !open.is_empty() {
        let mut best = task.best(known.iter().cloned(), &open);
        let pattern = task.best(patterns.iter().map(|found| found.0.clone()), &open);
        let pattern = patterns.iter().find(|found| Some(&found.0) == pattern.as_ref()).cloned();
        let left = |found: &Found| task.survivors(&found.0, &open).len();
        _ = eliminate(ring, task, &open, &mut best, &share(&meter, 1 + u64::from(open.len() > 1)))
            .await;
        let mut both: Vec<Found> =
            pattern.into_iter().chain(best.map(|best| (best, None))).collect();
        both.dedup_by(|a, b| a.0 == b.0);
        // The whole board, or a chessboard, is easier to take in than any list of cells.
        let is_simple = |found: &Found| found.1.is_some_and(|period| period.is_plainest());
        both.sort_by_key(|found| (left(found), !is_simple(found), found.0.clutter()));
        let Some(first) = both.first() else { return Vec::new() };
        if open == [None] {
            return both.into_iter().map(|found| vec![found]).collect();
        }
        open = task.survivors(&first.0, &open);
        chosen.push(both.swap_remove(0));
    }
    vec![chosen]
}
