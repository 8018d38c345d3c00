//! Three colours, of which every jump touches one each.

use super::jumps::Jumps;
use crate::games::pegs::argument::Parities;
use crate::games::pegs::{Block, Diagonal, Pegs};
use crate::proof::{Chip, Light, Picture, Rung, Step, Telling};
use crate::words::{counted, list};
use crate::{Game, Tiling};
use alloc::{format, string::String, vec, vec::Vec};

pub(super) const IDEA: &str = "A jump changes three cells in a row. Can you colour the board so \
                               that every jump does the same sort of thing?";
const FLIPS: &str = "A jump touches one cell of each colour, so each colour gains or loses one \
                     peg: every jump flips all three parities, odd to even and even to odd.";
const COLOURS: [u8; 3] = [0, 1, 2];

pub(super) fn diagonals(position: &Pegs, diagonal: Diagonal, parities: &Parities) -> Telling {
    let mut steps = opening(position, diagonal).to_vec();
    let block = Block::of(position).filter(|block| block.side % 3 == 0);
    steps.extend(ending(position, parities, block));
    Telling { idea: IDEA.into(), steps }
}

/// The colouring is the reader's own, so there is none to describe.
pub(super) fn painted(position: &Pegs, parities: &Parities) -> Telling {
    let mut steps = vec![Step::new(Rung::Move, FLIPS)];
    steps.extend(ending(position, parities, None));
    Telling { idea: IDEA.into(), steps }
}

/// Which colour of each diagonal colouring a last peg would stand on.
pub(super) fn last_colours(position: &Pegs) -> Vec<Step> {
    let mut steps = Vec::new();
    for &diagonal in Diagonal::all(position.board().tiling()) {
        let Some(last) = position.last_colour(diagonal) else { continue };
        let first = steps.len();
        let opening = match first {
            0 => {
                steps.extend(opening(position, diagonal));
                "The".into()
            }
            _ => format!("Colour {} in the same way. Then the", lines(diagonal)),
        };
        let text = format!(
            "{opening} {}. The {last} count differs in parity from the other two, and always \
             will, so a last peg must stand on {last}.",
            holdings(COLOURS, position.counts(diagonal)),
            last = Chip(last),
        );
        steps.push(Step::new(Rung::Tally, text).lighting(Light::Colours(vec![last])));
        let picture = Picture::Periodic(diagonal.pattern());
        steps[first..].iter_mut().for_each(|step| step.picture = Some(picture.clone()));
    }
    steps
}

fn lines(diagonal: Diagonal) -> &'static str {
    match diagonal {
        Diagonal::Rising => "the rising diagonals",
        Diagonal::Falling => "the falling diagonals",
    }
}

/// The colouring, and what a jump does on it.
fn opening(position: &Pegs, diagonal: Diagonal) -> [Step; 2] {
    let colours = list(COLOURS.map(Chip));
    let pattern = match position.board().tiling() {
        Tiling::HEX => format!("Colour each row {colours} in turn, so that no neighbours match."),
        _ => format!("Colour {} {colours} in turn.", lines(diagonal)),
    };
    let ways = Jumps::round(position, position.pegs().unordered().min()).ways(
        COLOURS.len(),
        |[_, _, to]| diagonal.colour(to),
        |&colour| format!("lands on {}", Chip(colour)),
    );
    [Step::new(Rung::Colouring, pattern), Step::new(Rung::Move, FLIPS).with_ways(ways)]
}

/// What follows "the".
fn holdings(colours: [u8; 3], counts: [u32; 3]) -> String {
    format!("{} cells hold {} pegs", list(colours.map(Chip)), list(counts))
}

/// The tally and the conclusion. A `block` explains why the counts are equal.
fn ending(position: &Pegs, parities: &Parities, block: Option<Block>) -> [Step; 2] {
    let holdings = holdings(parities.colours, parities.counts);
    let tally = match block {
        Some(Block { side, .. }) => format!(
            "Each row of the {side} × {side} block has {} on each colour, so the {holdings}.",
            counted((side / 3).into(), "peg"),
        ),
        None => format!("The {holdings}."),
    };
    let (conclusion, light) = match parities.clash {
        Some([a, b]) => (
            format!(
                "So the {} and {} counts will always be {}. The goal needs them to be {} and {}, \
                 so it can never be reached.",
                Chip(a.colour),
                Chip(b.colour),
                if a.has % 2 == b.has % 2 {
                    "both even or both odd"
                } else {
                    "one even and one odd"
                },
                a.wanted,
                b.wanted
            ),
            super::on_goal(position),
        ),
        None => (
            "So the counts will always be all even or all odd. A lone peg would make one count \
             odd and leave the other two even, so the pegs never come down to one."
                .into(),
            Light::Nothing,
        ),
    };
    [
        Step::new(Rung::Tally, tally).lighting(Light::Colours(parities.colours.into())),
        Step::new(Rung::Conclusion, conclusion).lighting(light),
    ]
}
