//! Regions that each need some marks, or that each hold only so many pieces.

use crate::place::argument::{Argument, Region};
use crate::place::{Goal, Place};
use crate::proof::{Light, Rung, Step, Telling};
use crate::words::{counted, list};
use alloc::collections::BTreeMap;
use alloc::{format, string::String, vec};

/// The most kinds of region that each get a step.
const MOST_KINDS: usize = 6;

pub(super) fn tell(game: &Place, argument: &Argument, regions: &[Region], scale: i64) -> Telling {
    let (is_most, all) = (game.goal().is_most(), counted(regions.len() as u64, "region"));
    let idea = match is_most {
        true => "Can you cut the board into regions that each hold very few?",
        false => "Can you find regions that do not overlap, and that each need some of their own?",
    };
    if regions.is_empty() {
        let text = if is_most { "No cell is free." } else { "No number can be less than 0." };
        return Telling { idea: idea.into(), steps: vec![Step::new(Rung::Tally, text)] };
    }
    let limit = if is_most { "at least" } else { "at most" };
    let opening = match (scale, is_most) {
        (1, _) if argument.is_painted => format!("The colours mark out {all}."),
        (1, true) => format!(
            "Cut the {} into the {all} shown.",
            if game.placed().is_empty() { "board" } else { "free cells" }
        ),
        (1, false) => format!("Look at the {all} shown. No two overlap."),
        _ => format!(
            "Take {all} that overlap, each with a weight. They are too many to draw, so each cell shows \
             what the regions over it weigh together, which is {limit} {scale}."
        ),
    };
    // For each number: an example, how many regions have it, and what they weigh.
    let mut kinds: BTreeMap<u32, (&Region, u64, i64)> = BTreeMap::new();
    for region in regions {
        let kind = kinds.entry(region.number).or_insert((region, 0, 0));
        (kind.1, kind.2) = (kind.1 + 1, kind.2 + region.weight);
    }
    let is_scattered =
        |region: &Region| game.is_scattered(&argument.program.cells_of(&region.choices));
    let has_key = scale == 1 && !argument.is_painted && regions.iter().any(is_scattered);
    let key = if has_key { " Cells that share a line or a number are one region." } else { "" };
    let mut steps = vec![Step::new(Rung::Colouring, opening + key)];
    for (&number, &(example, count, _)) in kinds.iter().take(MOST_KINDS) {
        let which = match (count, kinds.len()) {
            (1, 1) => "It".into(),
            (_, 1) => "Each".into(),
            (1, _) => "One of them".into(),
            _ => format!("Each of {count} of them"),
        };
        let light = Light::few(argument.program.cells_of(&example.choices));
        steps.push(
            Step::new(Rung::Move, format!("{which} {}.", claim(game, number))).lighting(light),
        );
    }
    let total: i64 = kinds.iter().map(|(&number, kind)| i64::from(number) * kind.2).sum();
    let terms = list(kinds.iter().map(|(number, kind)| format!("{} × {number}", kind.2)));
    steps.extend(match scale {
        1 if kinds.keys().eq(&[1]) => None,
        1 => Some(format!("{terms} {} {total}.", if kinds.len() == 1 { "is" } else { "make" })),
        _ => Some(format!("The regions weigh {total} in all, and one cell accounts for {limit} {scale} of that.")),
    }.map(|text| Step::new(Rung::Tally, text)));
    let bound = argument.record.map_or(0, |record| record.bound);
    steps.push(Step::new(Rung::Conclusion, format!("So {}.", game.bound_in_words(bound))));
    Telling { idea: idea.into(), steps }
}

fn claim(game: &Place, number: u32) -> String {
    let (piece, some) = (game.name_pieces().singular, game.name_number(number));
    match (game.goal(), number) {
        (Goal::Peace, 1) => {
            format!("holds at most {some}, since any two of its cells are a step apart")
        }
        (Goal::Peace, _) => format!("holds at most {some}, as trying every way shows"),
        (Goal::Block, 1) => format!("has room for a whole {piece}, so it needs a mark"),
        (Goal::Block, _) => {
            format!("needs {some}: wherever fewer are put, a whole {piece} still fits inside it")
        }
        (_, 1) => format!("needs a {piece}, since some cell can be guarded from nowhere else"),
        _ => format!("needs {some}, for the cells that can be guarded from nowhere else"),
    }
}
