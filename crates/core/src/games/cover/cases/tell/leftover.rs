//! What is left over for one piece, in words.

use super::{Teller, Within};
use crate::games::cover::cases::{Leftover, Mix};
use crate::proof::{Chip, Light, Picture, Rung, Way};
use crate::words::{capitalised, counted, list};
use alloc::{format, string::String, vec};

/// The most mixes in a strip.
const MOST_WAYS: usize = 10;

impl Teller<'_> {
    pub(super) fn leftover(&mut self, leftover: &Leftover, within: &Within) {
        let Leftover { piece, copies, totals, needs, mixes, places, .. } = leftover;
        let (name, place) = (self.name(within, *piece), self.place(within));
        let the = match copies {
            1 => format!("the {}", name.singular),
            _ => format!("the two {}", name.plural),
        };
        let pattern = leftover.pattern();
        let opening = self.cover.describe(&pattern);
        let level =
            format!("Apart from {the}, each piece covers equally many cells of each colour.");
        let tally = format!(
            "{} has {} cells. The other pieces cover {} of each, so {the} must \
             cover {}.",
            capitalised(place),
            mix(totals),
            totals[0] - needs[0],
            mix(needs),
        );
        let most = |counts: &[i64]| counts.iter().copied().max().unwrap_or(0);
        let surplus = mixes.iter().map(|mix| most(&mix.counts)).min().unwrap_or(0);
        let wherever =
            if within.is_narrowed { "wherever it may now lie" } else { "wherever it lies" };
        let mut ending = match (places.len(), copies) {
            (0, 1) if surplus > most(needs) => {
                format!("But {wherever}, it covers at least {surplus} cells of one colour.")
            }
            (0, 1) => format!("But {wherever}, it covers some other mix of colours."),
            (0, _) => "But no two of the mixes that one can cover add up to that.".into(),
            (count, 1) => format!("That leaves it {}.", counted(count as u64, "place")),
            (count, _) => {
                format!("That leaves {} where one can lie.", counted(count as u64, "place"))
            }
        };
        let mut last = Rung::Tally;
        if places.is_empty() {
            (last, ending) = (Rung::Conclusion, format!("{ending} {}", self.ending(within)));
        }
        let said =
            [(Rung::Colouring, opening), (Rung::Move, level), (Rung::Tally, tally), (last, ending)];
        let start = self.steps.len();
        for (rung, text) in said {
            self.climb(rung, within.depth == 0);
            self.say(within, text, vec![]).picture = Some(Picture::Periodic(pattern.clone()));
        }
        let [.., tally, ending] = &mut self.steps[start..] else { return };
        tally.light = Light::Colours(pattern.colours);
        if !places.is_empty() {
            ending.light = Light::Cells(places.concat());
        } else if mixes.len() <= MOST_WAYS {
            let way = |Mix { counts, example, places }: &Mix| Way {
                cells: example.clone(),
                is_move: false,
                label: mix(counts).into(),
                places: Some(*places),
            };
            (ending.ways, ending.light) = (mixes.iter().map(way).collect(), Light::Ways);
        }
    }
}

/// "2 sand and 1 blue"
fn mix(counts: &[i64]) -> String {
    let present = counts.iter().zip(0..).filter(|&(&count, _)| count > 0);
    list(present.map(|(count, colour)| format!("{count} {}", Chip(colour))))
}
