//! The argument that suits any certificate: add up the weights.

use super::steps::Parts;
use super::words::{leaving, leaving_other, totals, working};
use super::writer::Writer;
use crate::games::cover::argument::{Amount, Case, Claim, Class, Scoring};
use crate::proof::Number;
use crate::words::{capitalised, list, signed};
use alloc::{format, string::String, vec::Vec};

impl Writer<'_> {
    pub(super) fn scores(
        &self,
        scoring: &Scoring,
        owed: &Amount,
        [total, rest]: [&Number; 2],
    ) -> Parts {
        let classes = &self.counts.classes;
        let tally = match scoring {
            Scoring::ByClass(scores) => {
                let terms: Vec<_> =
                    classes.iter().map(|class| class.cells).zip(scores.clone()).collect();
                self.has(&format!("{}, so it scores {}", totals(classes), working(&terms, total)))
            }
            _ => format!("{} scores {} in all.", capitalised(self.place()), signed(total)),
        };
        // Only a piece with a count can have a score other than 0.
        let term = |case: &Case| {
            let Claim::Scores(amount) = &case.claim else { return None };
            let (Amount::AtLeast(score) | Amount::Exactly(score) | Amount::Leaves(score, _)) =
                amount;
            Some((self.copies_in(case, None), score.clone())).filter(|_| *score != Number::Small(0))
        };
        let terms: Vec<_> = self.counts.cases.iter().filter_map(term).collect();
        let board = signed(total);
        let clash = match owed {
            Amount::AtLeast(least) => {
                format!("at least {}, but {board} is less", working(&terms, least))
            }
            Amount::Exactly(sum) => format!("exactly {}, and not {board}", working(&terms, sum)),
            Amount::Leaves(expected, modulus) => format!(
                "{}, but {board} is {}",
                leaving(expected, modulus),
                leaving_other(rest, expected, modulus)
            ),
        };
        Parts {
            piece: format!("{}.", self.cases()),
            supply: if terms.is_empty() { String::new() } else { self.takes(None) },
            tally,
            clash: format!("Together the pieces score {clash}."),
        }
    }
}

/// What each class scores.
pub(super) fn by_class(classes: &[Class], scores: &[Number]) -> String {
    let mut parts = Vec::new();
    for (class, score) in classes.iter().zip(scores).filter(|pair| *pair.1 != Number::Small(0)) {
        parts.push(format!("{} for each {}", signed(score), class.noun(true)));
    }
    if parts.len() < classes.len() {
        parts.push("0 for the rest".into());
    }
    format!("Score {}.", list(parts))
}
