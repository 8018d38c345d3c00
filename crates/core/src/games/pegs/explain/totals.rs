//! The arguments that add up a number for each peg.

use crate::games::pegs::argument::{Places, Totals};
use crate::games::pegs::{Goal, Pegs};
use crate::proof::Number;
use crate::words::{alternatives, list, signed};
use crate::{Game, Tiling};
use alloc::{format, string::String, vec, vec::Vec};

const ADD: &str = "Add up the numbers under the pegs, counting a blank cell as 0.";
const FLIPS: &str = "Every jump flips the parities of the three diagonal colours";

pub(super) fn weighting(position: &Pegs, totals: &Totals) -> Vec<String> {
    conclude(vec![ADD.into(), law(totals)], position.goal(), totals, "")
}

pub(super) fn no_finish(position: &Pegs) -> Vec<String> {
    let lack = match position.board().tiling() {
        Tiling::HEX => "No cell of this board has that colour.",
        _ => "No cell of this board has the right colour on both its diagonals.",
    };
    vec![
        format!("{FLIPS}, so a last peg must stand on the colour whose parity is the odd one out."),
        lack.into(),
    ]
}

pub(super) fn finishes(
    position: &Pegs,
    open: &Places,
    struck: &Places,
    totals: &Totals,
) -> Vec<String> {
    let named = |places: &Places| match places {
        Places::Few(cells) => {
            alternatives(cells.iter().map(|&at| position.board().tiling().show(at)))
        }
        Places::Many(count) => format!("one of the {count} framed cells"),
    };
    let place = match struck {
        _ if totals.more == 0 => "there".into(),
        Places::Few(_) => format!("on {}", named(struck)),
        Places::Many(count) => format!("on any of {count} of those cells"),
    };
    let opening = vec![
        format!("{FLIPS}, so a last peg could only stand on {}.", named(open)),
        format!("{ADD} {}", law(totals)),
    ];
    conclude(opening, position.goal(), totals, &place)
}

pub(super) fn scores(
    position: &Pegs,
    scores: &[(u8, Number)],
    struck: &[u8],
    totals: &Totals,
) -> Vec<String> {
    let scores =
        scores.iter().map(|(colour, score)| format!("{} on colour {colour}", signed(score)));
    let opening = format!("Let each peg score {}, and add up the scores.", list(scores));
    let place = format!("on colour {}", alternatives(struck));
    conclude(vec![opening, law(totals)], position.goal(), totals, &place)
}

/// What a jump can do to the total.
fn law(totals: &Totals) -> String {
    match &totals.modulus {
        None => {
            "The two cells that a jump empties always add up to at least the cell that it fills, so \
             the total never rises."
                .into()
        }
        Some(Number::Small(0)) => {
            "The two cells that a jump empties always add up to the cell that it fills, so the \
             total never changes."
                .into()
        }
        Some(Number::Small(2)) => {
            "Every jump changes the total by an even number, so it keeps its parity.".into()
        }
        Some(modulus) => format!("Every jump changes the total by a multiple of {modulus}."),
    }
}

/// Adds how the total misses that of the finishes. `place` says where a last peg would be.
fn conclude(mut sentences: Vec<String>, goal: &Goal, totals: &Totals, place: &str) -> Vec<String> {
    let subject = match goal {
        Goal::Exactly(_) => "the goal's total is".into(),
        Goal::One => format!("a lone peg {place} would make it"),
        Goal::Reach(_) => "with no number below 0, a peg on the target would make it".into(),
    };
    let (end, parity) = (signed(&totals.end), if totals.is_end_even { "even" } else { "odd" });
    let ending = match (&totals.modulus, totals.is_uniform) {
        (None, true) if !matches!(goal, Goal::Reach(_)) => end,
        (None, _) => format!("at least {end}"),
        (Some(Number::Small(2)), true) => format!("{end}, which is {parity}"),
        (Some(Number::Small(2)), false) => parity.into(),
        (Some(Number::Small(0)), true) => end,
        (Some(Number::Small(0)), false) => "something else".into(),
        (Some(modulus), true) => {
            format!("{end}, and the difference is not a multiple of {modulus}")
        }
        (Some(modulus), false) => format!("change by something other than a multiple of {modulus}"),
    };
    sentences.push(format!("The total is now {}, but {subject} {ending}.", signed(&totals.now)));
    match totals.more {
        0 => {}
        1 => sentences.push("Another set of numbers rules out the rest.".into()),
        more => sentences.push(format!("Another {more} sets of numbers rule out the rest.")),
    }
    sentences
}
