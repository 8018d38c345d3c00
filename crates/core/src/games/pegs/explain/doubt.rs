//! Why a colouring proves nothing.

use crate::games::pegs::argument::Doubt;
use crate::games::pegs::{Goal, Pegs};
use crate::proof::Chip;
use crate::words::{NOTHING_TO_PROVE, TOO_INTRICATE, list};
use alloc::{format, string::String, vec, vec::Vec};

pub(super) fn explain(position: &Pegs, doubt: &Doubt) -> Vec<String> {
    let (example, flips_all, is_certain) = match *doubt {
        Doubt::Won => return vec![NOTHING_TO_PROVE.into()],
        Doubt::TooIntricate => return vec![TOO_INTRICATE.into()],
        Doubt::Agrees { example, flips_all, is_certain } => (example, flips_all, is_certain),
    };
    let mut sentences = Vec::from_iter(example.map(|(_, colours)| jump(colours)));
    if let Goal::Reach(_) = position.goal() {
        sentences.push("Other pegs may stay on the board, so parities prove nothing.".into());
    } else if flips_all {
        sentences.push("Every jump flips all three parities, but the goal fits that.".into());
    }
    let verdict = match is_certain {
        true => {
            "Counting pegs on these colours finds nothing wrong with the goal, so this colouring \
             proves nothing."
        }
        false => "No way was found to score the colours that rules out the goal.",
    };
    sentences.push(verdict.into());
    sentences
}

/// What a jump across these colours does to their counts.
fn jump(colours: [u8; 3]) -> String {
    let change = |colour: u8| {
        let [from, over, to] = colours.map(|touched| i32::from(touched == colour));
        match to - from - over {
            0 => None,
            gain @ 1.. => Some(format!("adds {gain} to the {} count", Chip(colour))),
            gain => Some(format!("takes {} from the {} count", -gain, Chip(colour))),
        }
    };
    let [from, over, to] = colours.map(Chip);
    format!(
        "The jump shown goes from {from} over {over} to {to}, so it {}.",
        list((0..=u8::MAX).filter_map(change)),
    )
}
