//! Conway's weights.

use super::jumps::Jumps;
use super::{WEIGHTS_IDEA, on_pegs};
use crate::games::pegs::{GoldenWeights, Jump, Pegs};
use crate::proof::{Light, Rung, Step, Telling, Way};
use crate::{Cell, Game, Tiling};
use alloc::{collections::BTreeMap, format, string::String, string::ToString, vec, vec::Vec};

/// The most terms in a sum that the reader is to check.
const MOST_TERMS: usize = 8;
/// The most decimal places that are worth reading.
const MOST_PLACES: usize = 8;

pub(super) fn tell(position: &Pegs, target: Cell) -> Telling {
    let weights = GoldenWeights::towards(target, position);
    let on_target = || Light::Cells(vec![target]);
    let name = match (position.goal().cells(), position.board().name(target)) {
        ([_], None) => "Let the target weigh 1".into(),
        ([_], Some(name)) => format!("Let the target, {name}, weigh 1"),
        (_, name) => format!(
            "The goal needs a peg on {}: call that the target. Let it weigh 1",
            name.as_deref().unwrap_or("the marked cell")
        ),
    };
    let has_gaps = position.board().listed().is_some() || !position.board().holes().is_empty();
    let pattern = format!(
        "{name}, its neighbours s, the cells two steps away s², and so on{}. Here s = 0.618…, the \
         number for which s + s² = 1.",
        if has_gaps { ", stepping across any gaps" } else { "" }
    );
    let law = "A jump that lands two steps nearer the target swaps two pegs for one that weighs \
               just as much, because s² + s = 1. Every other jump loses weight.";
    let mut steps = vec![
        Step::new(Rung::Colouring, pattern).lighting(on_target()),
        Step::new(Rung::Move, law).with_ways(ways(position, weights)),
    ];
    let is_far = is_five_rows_away(position, target);
    if is_far {
        let endless = "An endless row of pegs weighs 1 + 2s + 2s² + … = 1/s³ times its middle \
                       peg. So an endless army, on every cell from five rows away onwards, would \
                       weigh s² + s³ + s⁴ + … = 1 exactly, and any finite army there weighs less.";
        steps.push(Step::new(Rung::Tally, endless));
    }
    let too_close =
        "The pegs weigh less than 1, by so little that it takes exact arithmetic to tell.";
    let unrounded = |sum| {
        format!("{sum} Without rounding up, it is about {}.", weights.total(position).decimal())
    };
    let tally =
        sum(position, weights).map(unrounded).or_else(|| (!is_far).then(|| too_close.into()));
    steps.extend(tally.map(|text| Step::new(Rung::Tally, text).lighting(on_pegs(position))));
    let conclusion = "So the pegs will always weigh less than 1. A peg on the target would weigh \
                      1 by itself, so none can ever get there.";
    steps.push(Step::new(Rung::Conclusion, conclusion).lighting(on_target()));
    Telling { idea: WEIGHTS_IDEA.into(), steps }
}

/// Whether every peg is at least five rows of squares above the target, or every peg below it.
fn is_five_rows_away(position: &Pegs, target: Cell) -> bool {
    let rows = || position.pegs().unordered().map(|peg| i64::from(peg.y) - i64::from(target.y));
    position.board().tiling() == Tiling::SQUARE
        && (rows().all(|row| row >= 5) || rows().all(|row| row <= -5))
}

fn ways(position: &Pegs, weights: GoldenWeights) -> Vec<Way> {
    const LABELS: [&str; 4] = ["two steps nearer", "one step nearer", "no nearer", "further away"];
    let kind = |[from, _, to]: Jump| {
        (weights.exponent(to) + 2).saturating_sub(weights.exponent(from)).min(3) as usize
    };
    // On squares no jump lands one step nearer.
    let kinds = LABELS.len() - usize::from(position.board().tiling() == Tiling::SQUARE);
    let nearest = position.pegs().unordered().min_by_key(|&peg| (weights.exponent(peg), peg));
    let jumps = Jumps::round(position, nearest.into_iter().chain([weights.target()]));
    let mut ways = jumps.ways(kinds, kind, |_| String::new());
    for way in &mut ways {
        let jump = [0, 1, 2].map(|at| way.cells[at]);
        let [from, over, to] = jump.map(|cell| term(1, weights.exponent(cell)));
        let loss = if kind(jump) == 0 { "no loss" } else { "a loss" };
        way.label = format!("{} ({from} + {over} → {to}): {loss}", LABELS[kind(jump)]).into();
    }
    ways
}

/// What the pegs weigh: power by power if those are few, or else row by row.
fn sum(position: &Pegs, weights: GoldenWeights) -> Option<String> {
    let (mut powers, mut rows) = (BTreeMap::new(), BTreeMap::new());
    for peg in position.pegs().sorted() {
        let weight = weights.weight(peg);
        let (pegs, total) = powers.entry(weights.exponent(peg)).or_insert((0_u32, 0.0));
        (*pegs, *total) = (*pegs + 1, *total + weight);
        *rows.entry(peg.y).or_insert(0.0) += weight;
    }
    if powers.len() <= MOST_TERMS {
        let terms: Vec<_> = powers.iter().map(|(&power, &(pegs, _))| term(pegs, power)).collect();
        let sum = rounded_up(&Vec::from_iter(powers.values().map(|power| power.1)))?;
        return Some(format!("The pegs weigh {}. Rounded up, that is {sum}.", terms.join(" + ")));
    }
    let mut rows: Vec<f64> = rows.into_values().collect();
    if rows.len() <= MOST_TERMS {
        let sum = rounded_up(&rows)?;
        return Some(format!("Row by row from the top, and rounded up, the pegs weigh {sum}."));
    }
    let mut rest = 0.0;
    while rows.len() >= MOST_TERMS {
        let lightest = (0..rows.len()).min_by(|&a, &b| rows[a].total_cmp(&rows[b]))?;
        rest += rows.remove(lightest);
    }
    rows.push(rest);
    Some(format!(
        "Weigh the {} heaviest rows of pegs from the top, and then all the others together. \
         Rounded up, they come to {}.",
        MOST_TERMS - 1,
        rounded_up(&rows)?
    ))
}

/// Such as "3s⁴".
fn term(pegs: u32, power: u64) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if power == 0 {
        return pegs.to_string();
    }
    let digits = if power == 1 { String::new() } else { power.to_string() };
    let raised: String = digits.bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
    if pegs == 1 { format!("s{raised}") } else { format!("{pegs}s{raised}") }
}

/// Such as "0.237 + 0.438 = 0.675", to as few places as keep the sum below 1. Each term is rounded
/// up, so the sum that is printed is both correct and a bound.
fn rounded_up(terms: &[f64]) -> Option<String> {
    (3..=MOST_PLACES).find_map(|places| {
        let one = 10_u64.pow(places as u32);
        // The margin covers the error of adding up a million weights.
        let units = terms.iter().map(|term| (term * (1.0 + 1e-9) * one as f64) as u64 + 1);
        let total: u64 = units.clone().sum();
        let decimal = |units: u64| format!("0.{units:0places$}");
        (total < one).then(|| match terms {
            [_] => decimal(total),
            _ => format!("{} = {}", Vec::from_iter(units.map(decimal)).join(" + "), decimal(total)),
        })
    })
}
