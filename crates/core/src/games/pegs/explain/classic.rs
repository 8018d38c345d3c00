//! The arguments that hold on any board: too few pegs, three parities, and Conway's weights.

use crate::games::pegs::argument::Parities;
use crate::games::pegs::{GoldenWeights, Pegs};
use crate::words::{counted, list};
use crate::{Cell, Game};
use alloc::{format, string::String, vec, vec::Vec};

pub(super) fn count(has: usize, needs: usize) -> Vec<String> {
    let pegs = counted(has as u64, "peg");
    let reason = match has {
        0 => format!("The board has no pegs, and the goal needs {needs}."),
        _ if has < needs => format!("The board has {pegs}, and the goal needs {needs}."),
        _ => format!(
            "The board has {pegs}, just as many as the goal needs, so no jump can be spared. Yet the \
             goal is not met."
        ),
    };
    vec!["Every jump takes one peg off the board.".into(), reason]
}

pub(super) fn parity(parities: &Parities, block: Option<u32>) -> Vec<String> {
    let counts = list(parities.counts);
    let has = format!("Colours {} hold {counts} pegs", list(parities.colours.map(u32::from)));
    let kept = match (parities.clash, block) {
        (Some([a, b]), _) => format!(
            "{has}, so the counts of colour {} and colour {} will always be {}.",
            a.colour,
            b.colour,
            if a.has % 2 == b.has % 2 { "both even or both odd" } else { "one even and one odd" }
        ),
        (None, Some(side)) => format!(
            "Each row of the {side} × {side} block has {} of each colour, so the counts start at \
             {counts}, and they will always be all even or all odd.",
            counted((side / 3).into(), "peg"),
        ),
        (None, None) => format!("{has}, so the counts will always be all even or all odd."),
    };
    let broken = match parities.clash {
        Some([a, b]) => {
            format!("The goal needs those two counts to be {} and {}.", a.wanted, b.wanted)
        }
        None => "A lone peg would make one count odd and leave the other two even.".into(),
    };
    let flips = "A jump touches one cell of each colour, so each colour gains or loses one peg: \
                 every jump flips all three parities, odd to even and even to odd.";
    vec![flips.into(), kept, broken]
}

pub(super) fn golden(position: &Pegs, target: Cell, is_five_rows_away: bool) -> Vec<String> {
    let total = GoldenWeights::towards(target, position).total(position);
    let name = match position.goal().cells() {
        [_] => "the target".into(),
        _ => format!(
            "the cell {}, which the goal needs, be the target. Let it",
            position.board().tiling().show(target)
        ),
    };
    let amount = match total.exact_form() {
        _ if total.value() < 1e-4 => "less than 0.0001".into(),
        Some(exact) => format!("{exact}, about {}", total.decimal()),
        None => format!("about {}", total.decimal()),
    };
    vec![
        format!(
            "Let {name} weigh 1, and let each step away from it multiply the weight by s = 0.618…, \
             the number for which s + s² = 1."
        ),
        "A jump that lands two steps nearer the target swaps two pegs for one that weighs just as \
         much, and every other jump loses weight."
            .into(),
        match is_five_rows_away {
            true => format!(
                "An endless army, on every cell from five rows away onwards, would weigh exactly 1. \
                 So any finite army there weighs less than the target: this one weighs {amount}."
            ),
            false => format!("The pegs weigh {amount}, so they can never make up the target's 1."),
        },
    ]
}
