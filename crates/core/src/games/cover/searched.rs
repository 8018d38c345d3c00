//! What a reader is told of a board that a search has ruled out.

use super::Cover;
use crate::proof::{Light, Rung, Searched, Step, Telling};
use crate::words::{counted, grouped, list, spelt};
use crate::{Cell, Game};
use alloc::{format, string::String, vec, vec::Vec};

/// The most cells that a sentence names.
const MOST_NAMED: usize = 24;

/// The part of a checked refutation that can be shown.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Refuted {
    /// Every attempt fails.
    DeadEnds {
        /// How many the checker confirmed.
        count: u64,
        /// Some pieces, and the cell that nothing can then cover.
        example: Option<(Vec<Vec<Cell>>, Cell)>,
    },
    /// Each piece has two cells, and too many groups need a partner among a few cells.
    OddGroups {
        /// Those few cells.
        barrier: Vec<Cell>,
        /// One group more than that, each with an odd number of cells.
        groups: Vec<Vec<Cell>>,
    },
}

impl Cover {
    pub(super) fn tell_refuted(&self, refuted: &Refuted, searched: Searched) -> Telling {
        match refuted {
            Refuted::DeadEnds { count, example } => {
                let mut steps = example.as_ref().map_or_else(Vec::new, |e| self.attempt(&e.0, e.1));
                let mut verdict = self.tell_search(searched).into_iter();
                let caution = if steps.is_empty() { "" } else { "That is only one example. " };
                let verdicts = [
                    format!("{caution}{}", verdict.next().unwrap_or_default()),
                    format!(
                        "The whole search, with its {} dead end{}, is not shown, but a separate \
                         checker has confirmed every step of it.",
                        grouped(*count),
                        if *count == 1 { "" } else { "s" },
                    ),
                ];
                // The example stays in view, since there is nothing else to look at.
                let last = steps.last().cloned().unwrap_or_else(|| Step::new(Rung::Conclusion, ""));
                let conclude = |text: String| Step {
                    rung: Rung::Conclusion,
                    text: text.into(),
                    ..last.clone()
                };
                steps.extend(verdicts.into_iter().chain(verdict).map(conclude));
                let idea = "Start where a piece has the fewest ways to lie, and see what follows.";
                Telling { idea: idea.into(), steps }
            }
            Refuted::OddGroups { barrier, groups } => self.tell_odd_groups(barrier, groups),
        }
    }

    /// That a search found no covering, and what is known of colourings.
    pub(super) fn tell_search(&self, searched: Searched) -> Vec<String> {
        let place = if self.placed().is_empty() { "the board" } else { "the uncovered part" };
        let mut sentences = vec![format!(
            "A complete search shows that every way to cover {place} runs into a dead end."
        )];
        let certificates = match (searched.no_colouring, searched.no_inequality) {
            (true, true) => Some(
                "No colouring can prove this: whatever number each colour stands for, neither a \
                 remainder nor an inequality gives a contradiction.",
            ),
            (true, false) => Some("No colouring can prove this by an exact count or a remainder."),
            (false, true) => Some("No colouring can prove this by an inequality."),
            (false, false) => None,
        };
        sentences.extend(certificates.map(String::from));
        sentences
    }

    fn cell_names(&self, cells: &[Cell]) -> Option<Vec<String>> {
        let few = Some(cells).filter(|cells| cells.len() <= MOST_NAMED)?;
        few.iter().map(|&cell| self.board().name(cell)).collect()
    }

    fn attempt(&self, pieces: &[Vec<Cell>], cell: Cell) -> Vec<Step> {
        let name = self.board().name(cell).unwrap_or_else(|| "the marked cell".into());
        let step = |rung, text: String| Step { supposed: pieces.to_vec(), ..Step::new(rung, text) };
        let places = pieces.iter().map(|piece| Some(self.cell_names(piece)?.join("–")));
        let places: Option<Vec<_>> = self.cell_names(&pieces.concat()).and(places.collect());
        let laid = match pieces.len() {
            1 => "a piece".into(),
            count => format!("{} pieces", spelt(count)),
        };
        let place = places.map_or_else(|| "as shown".into(), |all| format!("on {}", list(all)));
        vec![
            step(Rung::Colouring, format!("Here is a typical attempt: lay {laid} {place}.")),
            step(Rung::Move, format!("Then no piece that is left can cover {name}."))
                .lighting(Light::Cells(vec![cell])),
        ]
    }

    fn tell_odd_groups(&self, barrier: &[Cell], groups: &[Vec<Cell>]) -> Telling {
        let (marked, grouped_cells) = (Light::Cells(barrier.to_vec()), groups.concat());
        let cells = counted(barrier.len() as u64, "cell");
        let mark = match self.cell_names(barrier) {
            Some(names) => format!("Mark {}.", list(names)),
            None => format!("Mark the {cells} shown."),
        };
        let sizes = list(groups.iter().map(Vec::len));
        let sizes = if groups.len() <= 6 { format!(": {sizes}") } else { String::new() };
        let steps = if barrier.is_empty() {
            vec![
                (
                    Rung::Colouring,
                    "No piece can lie partly in the marked region and partly outside it.".into(),
                    Light::Cells(grouped_cells.clone()),
                ),
                (
                    Rung::Conclusion,
                    format!("Each piece covers 2 cells, but that region has an odd number{sizes}."),
                    Light::Cells(grouped_cells),
                ),
            ]
        } else {
            let count = groups.len();
            vec![
                (Rung::Colouring, mark, marked.clone()),
                (Rung::Colouring, format!("That cuts off {count} groups: a piece that leaves one of them lands on a marked cell. Each group has an odd number of cells{sizes}."), Light::Cells(grouped_cells.clone())),
                (Rung::Move, "Each piece covers 2 cells, so some piece must leave each group, and uses up a marked cell.".into(), Light::Cells(grouped_cells)),
                (Rung::Conclusion, format!("So the groups need {count} marked cells, but there {} only {}.", if barrier.len() == 1 { "is" } else { "are" }, barrier.len()), marked),
            ]
        };
        let step =
            |(rung, text, light): (Rung, String, Light)| Step::new(rung, text).lighting(light);
        Telling {
            idea: "Look for a few cells that hold the rest together.".into(),
            steps: steps.into_iter().map(step).collect(),
        }
    }
}
