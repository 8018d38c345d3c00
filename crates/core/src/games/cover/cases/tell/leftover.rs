//! What is left over for one piece, in words.

use super::{MOST_WAYS, Teller, Within, show_ways, way};
use crate::games::cover::cases::{Leftover, Mix};
use crate::proof::{Chip, Light, Picture, Rung, Way};
use crate::words::{capitalised, counted, list};
use alloc::{format, string::String, vec, vec::Vec};

impl Teller<'_> {
    pub(super) fn leftover(&mut self, leftover: &Leftover, within: &Within) {
        let Leftover { piece, copies, totals, needs, mixes, places, .. } = leftover;
        let (name, place) = (self.name(within, *piece), self.place(within));
        let the = match copies {
            1 => format!("the {}", name.singular),
            _ => format!("the two {}", name.plural),
        };
        let pattern = leftover.pattern();
        let opening =
            crate::proof::Canvas::whole(crate::Game::board(self.cover)).describe(&pattern);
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
        let wherever = match within.is_narrowed {
            _ if within.turned == Some(*piece) => "while it is turned as we supposed",
            true => "wherever it may now lie",
            false => "wherever it lies",
        };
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
        let others = self.level_ways(leftover, within).unwrap_or_default();
        let [_, level, tally, ending] = &mut self.steps[start..] else { return };
        show_ways(level, others, vec![]);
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

    /// An example of each other piece, unless one is level only where it may now lie.
    fn level_ways(&self, leftover: &Leftover, within: &Within) -> Option<Vec<Way>> {
        let here = self.situation(within)?;
        let (placements, mut ways) = (here.placements(), Vec::new());
        for supply in placements.supplies.iter().filter(|it| !it.pieces.contains(&leftover.piece)) {
            let mut example = None;
            for row in supply.rows.clone() {
                let (cells, mut counts) =
                    (placements.cells_of(row), vec![0; leftover.totals.len()]);
                cells.iter().for_each(|&cell| counts[leftover.period.class(cell)] += 1);
                if counts.iter().any(|&count| count != counts[0]) {
                    return None;
                }
                example.get_or_insert_with(|| way(cells, mix(&counts)));
            }
            ways.extend(example.map(|way| Way { places: Some(supply.rows.len() as u64), ..way }));
        }
        Some(ways)
    }
}

/// "2 sand and 1 blue"
fn mix(counts: &[i64]) -> String {
    let present = counts.iter().zip(0..).filter(|&(&count, _)| count > 0);
    list(present.map(|(count, colour)| format!("{count} {}", Chip(colour))))
}
