//! Outcomes and arguments in words.

mod claim;
mod comparing;
mod counting;
mod doubt;
mod idea;
mod marks;
mod scores;
mod steps;
mod uncoloured;
mod words;
mod writer;

use super::argument::{Argument, Doubt, Reason, Scope};
use super::{Cover, Gauge};
use crate::proof::{Judgement, Outcome, Proof, Puzzle, Sentence, Telling};
use crate::words::TOO_INTRICATE;
use alloc::{format, string::String, vec, vec::Vec};
use writer::Writer;

impl Puzzle for Cover {
    type Argument = Argument;
    type Doubt = Doubt;
    type Sketch = Option<Gauge>;
    type Method = ();

    fn explain_outcome(&self, outcome: &Outcome<Self>) -> Vec<String> {
        let is_bare = self.placed().is_empty();
        match *outcome {
            Outcome::Possible(ref solution) | Outcome::Best { ref solution, .. } => {
                vec![covering(solution.length, is_bare)]
            }
            Outcome::Impossible(ref proofs) => {
                proofs.first().map(|best| self.explain_proof(best)).unwrap_or_default()
            }
            Outcome::ImpossibleBySearch { no_colouring, no_inequality } => {
                self.tell_search(crate::proof::Searched { no_colouring, no_inequality })
            }
            Outcome::Unknown { is_too_large: true } => vec![
                "This puzzle is too large to decide: there are too many ways to place a piece."
                    .into(),
            ],
            Outcome::Unknown { is_too_large: false } => vec![
                "Neither a covering nor a proof has turned up yet. A longer search may find one."
                    .into(),
            ],
        }
    }

    fn tell_proof(&self, proof: &Proof<Self>) -> Telling {
        if let Reason::Cases(tree) = &proof.argument.reason {
            return self.tell_cases(tree, proof.searched);
        }
        if let Reason::Refuted(refuted) = &proof.argument.reason {
            return self.tell_refuted(refuted, proof.searched.unwrap_or_default());
        }
        let is_bare = proof.argument.setting.scope == Scope::Board;
        let ending = match is_bare {
            true => "So the board cannot be covered.",
            false => "So the covering cannot be finished.",
        };
        let steps = self.tell_argument(&proof.argument, &proof.picture, ending);
        Telling { idea: idea::hint(&proof.argument).into(), steps }
    }

    fn sketch(argument: &Argument) -> Option<Gauge> {
        argument.gauge()
    }

    fn name_proof(&self, proof: &Proof<Self>) -> String {
        proof.argument.idea.name()
    }

    fn tell_judgement(&self, judgement: &Judgement<Self>) -> Vec<Sentence> {
        let sentences = match judgement {
            Judgement::Proves(proof) => {
                let mut sentences = Vec::new();
                if !Self::uses_colours(&proof.argument) {
                    sentences.push("This needs no colours at all.".into());
                }
                sentences.extend(self.tell_proof(proof).steps.into_iter().map(|step| step.text));
                return sentences;
            }
            Judgement::Undecided { doubt, .. } => match doubt {
                Doubt::Won => vec!["The board is covered, so there is nothing to prove.".into()],
                Doubt::TooIntricate => vec![TOO_INTRICATE.into()],
                Doubt::Agrees { setting, counts, recipe, .. } => {
                    Writer { cover: self, setting, counts }.agreement(recipe)
                }
            },
        };
        sentences.into_iter().map(Sentence::from).collect()
    }

    fn examples(doubt: &Doubt) -> Vec<Vec<crate::Cell>> {
        doubt.examples().to_vec()
    }

    fn counted_cells(&self) -> Vec<crate::Cell> {
        self.uncovered()
    }

    fn uses_colours(argument: &Argument) -> bool {
        !matches!(argument.reason, Reason::NoRoom | Reason::DeadCell | Reason::Area { .. })
    }
}

fn covering(pieces: u64, is_bare: bool) -> String {
    match (pieces, is_bare) {
        (0, true) => "There is nothing to cover.".into(),
        (0, false) => "The board is covered.".into(),
        (1, true) => "The board can be covered, with a single piece.".into(),
        (1, false) => "The covering can be finished, with one more piece.".into(),
        (_, true) => format!("The board can be covered, with {pieces} pieces."),
        (_, false) => format!("The covering can be finished, with {pieces} more pieces."),
    }
}
