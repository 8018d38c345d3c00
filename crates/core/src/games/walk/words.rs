//! The question and the rules in words.

use super::{Goal, Walk};
use crate::Game;
use crate::words::counted;
use alloc::{format, string::String, vec, vec::Vec};

#[doc(hidden)]
impl Walk {
    /// "knight", or else "piece".
    pub fn walker(&self) -> &'static str {
        self.steps().chessman(self.board().tiling()).unwrap_or("piece")
    }

    pub(super) fn ask(&self) -> String {
        let walker = self.walker();
        match self.goal() {
            Goal::Reach { cell, length } => {
                let aim = if self.start() == Some(cell) { "come back to" } else { "reach" };
                let length =
                    length.map(|length| format!(" in exactly {}", counted(length.into(), "step")));
                format!("Can the {walker} {aim} the ring{}?", length.unwrap_or_default())
            }
            Goal::Path { end, lifts } => {
                let end = if end.is_some() { ", ending in the ring" } else { "" };
                let lifts = (lifts > 0)
                    .then(|| format!(", with at most {}", counted(lifts.into(), "lift")));
                format!("Can the {walker} visit every cell once{end}{}?", lifts.unwrap_or_default())
            }
            Goal::Tour => format!("Can the {walker} visit every cell once, and step back home?"),
            Goal::Longest => format!("How many cells can the {walker} visit?"),
        }
    }

    /// The rules, a sentence each, but for how the board is glued.
    pub fn rules_in_words(&self) -> Vec<String> {
        let mut sentences = vec![self.steps().sentence("Each", self.board())];
        let rules = [
            (self.steps().slides, "Only the cell where it stops counts as visited."),
            (self.start().is_none(), "It may start anywhere."),
            (matches!(self.goal(), Goal::Reach { .. }), "It may use a cell more than once."),
            (self.goal() == Goal::Longest, "No cell may be used twice, and the first counts."),
            (
                matches!(self.goal(), Goal::Path { lifts: 1.., .. }),
                "A lift takes it to any cell that it has not visited.",
            ),
        ];
        sentences.extend(rules.into_iter().filter(|rule| rule.0).map(|rule| rule.1.into()));
        sentences
    }
}
