//! The arguments that give each cell a weight. They are told from the certificates that were checked.

use super::jumps::Jumps;
use super::totals::{MOST_TOLD, MOST_VALUES, gain, signed};
use super::{WEIGHTS_IDEA, on_goal, on_pegs, parity};
use crate::games::pegs::Pegs;
use crate::games::pegs::check::Weighting;
use crate::proof::{Light, Picture, Rung, Step, Telling, Weights};
use crate::words::{alternatives, capitalised, counted, list};
use crate::{Board, Cell, Game, Tiling};
use alloc::{collections::BTreeMap, format, string::String, vec, vec::Vec};
use num_bigint::BigInt;

/// The most cells that a sentence names one by one.
const MOST_NAMED: usize = 16;
/// The most cells on a board whose weights are all read out.
const MOST_READ: usize = 50;

/// For a goal that names its cells.
pub(super) fn weighting(position: &Pegs, certificates: &[Weights]) -> Telling {
    let mut steps = Vec::new();
    if let Some(weighting) = certificates.first().and_then(Weighting::of) {
        let (pegs, goal) = (position.pegs().sorted(), position.goal());
        steps.extend(weigh(position, &weighting, &pegs, true));
        let conclusion = weighting.misses_goal(&pegs, goal, goal.cells());
        steps.push(Step::new(Rung::Conclusion, conclusion).lighting(on_goal(position)));
    }
    Telling { idea: WEIGHTS_IDEA.into(), steps }
}

/// For one peg anywhere: the colours leave a few cells, and weights rule out those.
pub(super) fn finishes(position: &Pegs, certificates: &[Weights]) -> Telling {
    let (board, pegs) = (position.board(), position.pegs().sorted());
    let mut steps = parity::last_colours(position);
    let mut open = board.cells(Pegs::MOST_LISTED).unwrap_or_default();
    open.retain(|&cell| position.could_finish_on(cell));
    let fits = match board.tiling() {
        Tiling::HEX => "that colour",
        _ => "the right colour on both diagonals",
    };
    if open.is_empty() {
        let text = format!("No cell of this board has {fits}, so the pegs never come down to one.");
        steps.push(Step::new(Rung::Conclusion, text));
        return Telling { idea: parity::IDEA.into(), steps };
    }
    let text = format!("A last peg needs {fits}, so it must stand on {}.", one_of(board, &open));
    let picture = Some(Picture::Plain);
    steps.push(Step {
        picture,
        ..Step::new(Rung::Tally, text).lighting(Light::Cells(open.clone()))
    });

    let mut cases = Vec::new();
    for certificate in certificates {
        let Some(weighting) = Weighting::of(certificate) else { continue };
        let struck = weighting.strike(&pegs, &mut open);
        cases.extend((!struck.is_empty()).then_some((certificate, weighting, struck)));
    }
    for (case, (certificate, weighting, struck)) in cases.iter().take(MOST_TOLD).enumerate() {
        let [pattern, law, tally] = weigh(position, weighting, &pegs, case == 0);
        let miss = weighting.misses_last(&pegs, struck, &format!("on {}", one_of(board, struck)));
        let miss = Step::new(Rung::Tally, miss).lighting(Light::Cells(struck.clone()));
        steps.extend([pattern, law, tally, miss].map(|step| Step {
            rung: Rung::Tally,
            picture: Some(Picture::Numbers(certificate.weights.clone())),
            ..step
        }));
    }
    if let Some(rest @ [_, ..]) = cases.get(MOST_TOLD..) {
        let cells: Vec<Cell> = rest.iter().flat_map(|case| &case.2).copied().collect();
        let text = format!(
            "It takes {} of weights to rule out {} in the same way.",
            counted(rest.len() as u64, "more set"),
            one_of(board, &cells)
        );
        steps.push(Step::new(Rung::Tally, text).lighting(Light::Cells(cells)));
    }
    let conclusion = "That leaves no cell for a last peg, so the pegs never come down to one.";
    steps.push(Step::new(Rung::Conclusion, conclusion));
    Telling { idea: parity::IDEA.into(), steps }
}

/// The weights, what a jump does to their total, and the total now.
fn weigh(position: &Pegs, weighting: &Weighting<Cell>, pegs: &[Cell], is_first: bool) -> [Step; 3] {
    let pattern = describe(position.board(), weighting);
    let pattern =
        if is_first { capitalised(&pattern) } else { format!("Start again, and {pattern}") };
    let jumps = Jumps::all(position);
    let label = |change: &BigInt| match *change == BigInt::ZERO {
        true => "no change".into(),
        false => gain(change),
    };
    let ways =
        jumps.as_ref().map(|all| all.ways(MOST_VALUES, |jump| weighting.change(jump), label));
    let law = weighting.law(jumps.as_ref().map(Jumps::iter));
    [
        Step::new(Rung::Colouring, pattern),
        Step::new(Rung::Move, law).with_ways(ways.unwrap_or_default()),
        Step::new(Rung::Tally, weighting.tally(pegs)).lighting(on_pegs(position)),
    ]
}

/// The names of some cells, if they have names and are few.
fn names(board: &Board, cells: &[Cell]) -> Option<Vec<String>> {
    (cells.len() <= MOST_NAMED).then(|| cells.iter().map(|&cell| board.name(cell)).collect())?
}

/// For cells that the step lights.
fn one_of(board: &Board, cells: &[Cell]) -> String {
    match (names(board, cells), cells.len()) {
        (Some(names), _) => alternatives(names),
        (None, 1) => "the marked cell".into(),
        (None, count) => format!("one of the {count} marked cells"),
    }
}

/// The weights in words, in full wherever that is short.
fn describe(board: &Board, weighting: &Weighting<Cell>) -> String {
    let mut groups: BTreeMap<&BigInt, Vec<Cell>> = BTreeMap::new();
    weighting
        .weights
        .iter()
        .for_each(|(cell, weight)| groups.entry(weight).or_default().push(*cell));
    let has_zero = board.tile_count() != Some(weighting.weights.len() as u64);
    let sentence = |opening: &str, parts: Vec<String>| {
        let rest = if has_zero { " The other cells weigh 0." } else { "" };
        format!("{opening} {}.{rest}", parts.join("; "))
    };
    let named = groups.iter().rev().map(|(weight, cells)| {
        Some(format!("{} on {}", signed(weight), list(names(board, cells)?)))
    });
    let named = (1..=MOST_NAMED).contains(&weighting.weights.len()).then(|| named.collect());
    if let Some(Some(parts)) = named {
        return sentence("put a weight of", parts);
    }
    if let Some(cells) = board.cells(MOST_READ) {
        let row = |row: &[Cell]| {
            Vec::from_iter(row.iter().map(|&cell| signed(weighting.weight(cell)))).join(", ")
        };
        let rows: Vec<String> = cells.chunk_by(|a, b| a.y == b.y).map(row).collect();
        return format!(
            "give the cells these weights, row by row from the top: {}.",
            rows.join("; ")
        );
    }
    let parts = match (groups.first_key_value(), groups.last_key_value()) {
        (Some((low, _)), Some((high, _))) if groups.len() > MOST_VALUES => {
            vec![format!("they run from {} to {}", signed(low), signed(high))]
        }
        (None, _) => return "let every cell weigh 0.".into(),
        _ => Vec::from_iter(groups.iter().rev().map(|(weight, cells)| {
            format!("{} on {}", signed(weight), counted(cells.len() as u64, "cell"))
        })),
    };
    sentence("give the cells the weights shown:", parts)
}
