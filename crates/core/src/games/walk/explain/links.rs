//! The arguments about which cells are joined: an island, a cut, and weights on the links.

use super::{colouring, colours_of};
use crate::Game;
use crate::proof::{Chip, Light, Number, Picture, Rung, Step, Telling};
use crate::walk::Walk;
use crate::walk::argument::Argument;
use crate::walk::trip::Aim;
use crate::words::{alternatives, counted, list, whole};
use alloc::{format, string::String, vec, vec::Vec};

pub(super) fn island(
    game: &Walk,
    argument: &Argument,
    cells: &[u32],
    picture: &Picture,
) -> Telling {
    let (trip, walker, count) =
        (&argument.trip, game.walker(), counted(cells.len() as u64, "cell"));
    let colours =
        colours_of(argument, picture, &|cell| cells.binary_search(&(cell as u32)).is_ok());
    let part = match colours.is_empty() {
        true => "the outlined part of the board".into(),
        false => {
            format!("the part of the board that is {}", alternatives(colours.into_iter().map(Chip)))
        }
    };
    let steps = vec![
        Step::new(Rung::Colouring, format!("Look at {part}, which has {count}.")),
        Step::new(Rung::Move, "No step leads out of it."),
        Step::new(
            Rung::Conclusion,
            format!("The {walker} is inside and the ring is outside, so it can never get there."),
        )
        .lighting(Light::few(trip.cells_of(&trip.ends().0))),
    ];
    Telling { idea: format!("Mark every cell that the {walker} can get to.").into(), steps }
}

pub(super) fn cut(game: &Walk, argument: &Argument, cut: &[u32], picture: &Picture) -> Telling {
    let (trip, (parts, count)) = (&argument.trip, argument.trip.parts(cut));
    let (cells, size) = (trip.cells_of(cut), counted(cut.len() as u64, "cell"));
    let chips =
        alternatives(colours_of(argument, picture, &|cell| parts[cell] == 0).into_iter().map(Chip));
    let numbered = trip.cells.iter().zip(&parts).filter(|(_, part)| **part > 0);
    let numbered = Picture::Numbers(
        numbered.map(|(&cell, &part)| (cell, Number::Small(part.into()))).collect(),
    );
    let rest = if game.route().len() > 1 && cut.is_empty() {
        "The cells that are left fall"
    } else if cut.is_empty() {
        "The board falls"
    } else {
        "The rest then falls"
    };
    let mut falls = Step::new(
        Rung::Tally,
        format!("{rest} into {count} parts, with no step from one to another."),
    );
    falls.picture = (!argument.is_painted).then_some(numbered);
    let mut steps = Vec::new();
    if !cut.is_empty() {
        let text = match cut.len() {
            1..=12 => format!("Take out {size} on {chips}: {}.", game.board().name_cells(&cells)),
            _ => format!("Take out the {size} on {chips}."),
        };
        steps.push(Step::new(Rung::Colouring, text).lighting(Light::few(cells)));
    }
    let most = trip.most_stretches(cut);
    let on_cut = trip.ends().0.iter().filter(|end| cut.contains(end)).count();
    let walk = match (trip.aim, trip.lifts) {
        (Aim::Tour, _) => "a round trip".into(),
        (_, 0) => "a walk".into(),
        (_, lifts) => format!("a walk with {}", counted(lifts.into(), "lift")),
    };
    let ends =
        ["", ", since one of them is an end of it", ", since two of them are its ends"][on_cut];
    let stretches = if most == 1 { "one stretch".into() } else { format!("{most} stretches") };
    let conclusion = match cut.len() {
        0 if most == 1 => "A walk stays in one part, so it cannot visit every cell.".into(),
        0 => format!(
            "There are at most {stretches} in {walk}, and each stays in one part. So it cannot visit all {count}."
        ),
        _ => format!(
            "Taking {size} out of {walk} leaves at most {stretches}{ends}. Each stretch stays in one part, \
             so they cannot visit all {count}."
        ),
    };
    steps.extend([falls, Step::new(Rung::Conclusion, conclusion)]);
    Telling {
        idea: "Are there a few cells without which the board would fall to pieces?".into(),
        steps,
    }
}

pub(super) fn inequality(
    game: &Walk,
    argument: &Argument,
    weights: &[i32],
    picture: &Picture,
) -> Telling {
    let (trip, [most, least]) = (&argument.trip, argument.trip.link_weights(weights));
    let total: i64 = weights.iter().map(|&weight| i64::from(weight)).sum();
    let by_colour = |colour: u8| {
        let cell = trip.cells.iter().position(|&cell| picture.colour(cell) == Some(colour))?;
        Some(format!("{} on {}", whole(weights[cell]), Chip(colour)))
    };
    let opening: String =
        colouring(game, argument, picture, "Give each cell the weight shown, or 0 if it has none.")
            .unwrap_or_else(|| {
                format!(
                    "Let a cell weigh {}.",
                    list((0..crate::Painting::COLOURS).filter_map(by_colour))
                )
            });
    let ends = match trip.aim {
        Aim::Tour => format!(
            "A round trip has two links at each cell, so its links would weigh twice that: {}.",
            whole(most)
        ),
        _ => format!(
            "A walk has two links at each cell, but for one missing at each end of a stroke. Those ends \
             weigh at least {}, so its links would weigh at most {} in all.",
            whole(2 * total - most),
            whole(most)
        ),
    };
    let links = format!(
        "Call two cells a link if a step joins them, and let it weigh the two together. All the links \
         that weigh less than 0 come to {}, so no choice of links weighs less than that.",
        whole(least)
    );
    let steps = vec![
        Step::new(Rung::Colouring, opening),
        Step::new(Rung::Move, links),
        Step::new(Rung::Tally, format!("The cells weigh {} in all. {ends}", whole(total))),
        Step::new(
            Rung::Conclusion,
            format!(
                "That is less than {}, and no link is used twice. So there is no such walk.",
                whole(least)
            ),
        ),
    ];
    Telling {
        idea: "Some cells have few ways in and out. What does that ask of their neighbours?".into(),
        steps,
    }
}
