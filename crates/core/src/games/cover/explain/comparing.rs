//! The arguments that set two colours against each other, without knowing how many pieces there are.

use super::steps::Parts;
use super::words::{clash, colour, remainder, totals};
use super::writer::Writer;
use alloc::{format, string::String};

impl Writer<'_> {
    fn comparing(&self, piece: String, clash: String) -> Parts {
        Parts { piece, tally: self.has(&totals(&self.counts.classes)), clash, ..Parts::default() }
    }

    pub(super) fn partners(&self) -> Parts {
        let (piece, needy, scarce) = (self.any_piece(), self.class(0), self.marked());
        let [first, second] = [&needy, &scarce].map(|class| class.noun(true));
        self.comparing(
            format!("No {piece} covers more than one {first}, and any that covers one also covers at least one {second}."),
            format!("Each {first} needs its own {second}, and there are too few."),
        )
    }

    pub(super) fn ratio(&self, needs: i64, per: i64, is_exact: bool) -> Parts {
        let (needy, scarce) = (self.class(0), self.marked());
        let word = if is_exact { "exactly" } else { "at least" };
        let rate = match (needs, per) {
            (1, 1) => format!("as many {} as {}", scarce.noun(false), colour(&needy)),
            (_, 1) => format!("{} for each {}", scarce.some(needs), needy.noun(true)),
            _ => format!("{} for every {}", scarce.some(needs), needy.some(per)),
        };
        let due = needy.cells.saturating_mul(needs);
        let call = match due.checked_rem(per) {
            Some(0) if due == 0 => scarce.some(0),
            Some(0) => format!("{word} {}", scarce.some(due / per)),
            _ => format!("{word} {due}/{per} {}", scarce.noun(false)),
        };
        self.comparing(
            format!("{}, each {} covers {word} {rate}.", self.wherever(), self.any_piece()),
            format!(
                "The same goes for all the pieces together. With {} they cover {call}, but {} has {}.",
                needy.some(needy.cells),
                self.place(),
                scarce.cells
            ),
        )
    }

    pub(super) fn difference(&self, modulus: i64) -> Parts {
        let (first, second) = (self.class(0).cells, self.marked().cells);
        let (more, fewer) = (first.max(second), first.min(second));
        self.comparing(
            format!("{}.", self.cases()),
            format!(
                "For all the pieces together the two counts differ by {}, but {more} − {fewer} = {} is {}.",
                remainder(0, modulus),
                more - fewer,
                clash(more - fewer, 0, modulus)
            ),
        )
    }
}
