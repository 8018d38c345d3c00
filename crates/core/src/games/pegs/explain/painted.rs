//! The arguments that give each of the reader's colours a weight.

use super::WEIGHTS_IDEA;
use super::totals::{MOST_TOLD, signed};
use crate::games::pegs::argument::Scoring;
use crate::games::pegs::check::Weighting;
use crate::games::pegs::{Goal, Pegs};
use crate::proof::{Chip, Rung, Step, Telling};
use crate::words::{alternatives, counted, list};
use alloc::{format, vec::Vec};
use core::iter::repeat_n;

/// `tally` has the pegs on each colour, and `wanted` the colour of each cell of the goal.
pub(super) fn scores(
    position: &Pegs,
    scorings: &[Scoring],
    jumps: &[[u8; 3]],
    wanted: &[u8],
    tally: &[(u8, u32)],
) -> Telling {
    let pegs: Vec<u8> =
        tally.iter().flat_map(|&(colour, pegs)| repeat_n(colour, pegs as usize)).collect();
    let mut open: Vec<u8> = tally.iter().map(|&(colour, _)| colour).collect();
    let mut steps = Vec::new();
    for Scoring { modulus, scores } in scorings.iter().take(MOST_TOLD) {
        let Some(weighting) = Weighting::new(modulus.as_ref(), scores) else { continue };
        let scores = weighting.weights.iter();
        let scores =
            scores.map(|(colour, score)| format!("{} on {}", signed(score), Chip(*colour)));
        let (opening, rungs) = match steps.is_empty() {
            true => ("Let", [Rung::Colouring, Rung::Move]),
            false => ("Now let", [Rung::Tally; 2]),
        };
        steps.extend([
            Step::new(rungs[0], format!("{opening} a peg weigh {}.", list(scores))),
            Step::new(rungs[1], weighting.law(Some(jumps.iter().copied()))),
            Step::new(Rung::Tally, weighting.tally(&pegs)),
        ]);
        steps.push(match position.goal() {
            Goal::One => {
                let struck = weighting.strike(&pegs, &mut open);
                let place = format!("on {}", alternatives(struck.iter().copied().map(Chip)));
                Step::new(Rung::Tally, weighting.misses_last(&pegs, &struck, &place))
            }
            goal => Step::new(Rung::Conclusion, weighting.misses_goal(&pegs, goal, wanted)),
        });
    }
    if let Some(rest @ [_, ..]) = scorings.get(MOST_TOLD..) {
        let text = format!(
            "It takes {} of weights to rule out {} in the same way.",
            counted(rest.len() as u64, "more set"),
            list(open.into_iter().map(Chip))
        );
        steps.push(Step::new(Rung::Tally, text));
    }
    if *position.goal() == Goal::One {
        let conclusion =
            "That leaves no colour for a last peg, so the pegs never come down to one.";
        steps.push(Step::new(Rung::Conclusion, conclusion));
    }
    Telling { idea: WEIGHTS_IDEA.into(), steps }
}
