//! Why a colouring proves nothing.

use super::score::Told;
use crate::flip::argument::Doubt;
use crate::flip::{Flip, Goal};
use crate::proof::{Chip, Picture};
use crate::words::{NOTHING_TO_PROVE, TOO_INTRICATE, counted};
use alloc::{format, string::String, vec, vec::Vec};

pub(super) fn explain(game: &Flip, doubt: &Doubt, picture: &Picture) -> Vec<String> {
    match doubt {
        Doubt::Won => vec![NOTHING_TO_PROVE.into()],
        Doubt::TooIntricate => vec![TOO_INTRICATE.into()],
        Doubt::Agrees(score, picture) => {
            let told = Told { game, score, picture };
            let agreement = match game.goal() {
                Goal::Exactly(wanted) => format!("But in the goal it is {}.", told.value(wanted)),
                _ => "But there is a way to meet the goal that agrees with that.".into(),
            };
            let mut sentences = Vec::from_iter(told.definition());
            sentences.extend([told.law(), told.now(), agreement]);
            sentences.push("So this count proves nothing.".into());
            sentences
        }
        Doubt::Disturbed { cells, colour, is_certain } => {
            let on_colour = cells.iter().filter(|&&cell| picture.colour(cell) == Some(*colour));
            let (count, chip, name) = (on_colour.count(), Chip(*colour), game.name_pattern(cells));
            let effect = match game.has_lamps() {
                true => format!(
                    "The framed move, on {name}, switches {} on {chip}. That is an odd number, so it \
                     turns an even count of lit lamps there odd, and an odd count even.",
                    counted(count as u64, "lamp")
                ),
                false => {
                    format!("The framed move, on {name}, adds {count} to the total on {chip}.")
                }
            };
            let verdict = match is_certain {
                true => "No way of counting on these colours rules out the goal.",
                false => "No way was found to count on these colours that rules out the goal.",
            };
            vec![effect, verdict.into()]
        }
    }
}
