//! Outcomes and arguments in words.

mod claim;
mod comparing;
mod counting;
mod doubt;
mod idea;
mod scores;
mod uncoloured;
mod words;
mod writer;

use super::Cover;
use super::argument::{Argument, Doubt, Reason};
use crate::proof::{Judgement, Outcome, Picture, Proof, Puzzle, Sentence, Telling};
use crate::words::TOO_INTRICATE;
use alloc::{format, string::String, vec, vec::Vec};
use writer::Writer;

impl Puzzle for Cover {
    type Argument = Argument;
    type Doubt = Doubt;
    type Sketch = ();
    type Method = ();

    fn explain_outcome(&self, outcome: &Outcome<Self>) -> Vec<String> {
        let is_bare = self.placed().is_empty();
        match *outcome {
            Outcome::Possible(ref solution) => vec![covering(solution.length, is_bare)],
            Outcome::Impossible(ref proofs) => {
                proofs.first().map(|best| self.explain_proof(best)).unwrap_or_default()
            }
            Outcome::ImpossibleBySearch { no_colouring, no_inequality } => {
                searched(is_bare, no_colouring, no_inequality)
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
        let sentences = {
            let Argument { setting, region, counts, reason, .. } = &proof.argument;
            let (mut writer, mut sentences) = (Writer { cover: self, setting, counts }, Vec::new());
            if let Some(region) = region {
                let is_coloured = matches!(proof.picture, Picture::Colours(_));
                sentences.push(format!(
                    "No {} can lie partly in the {} region and partly outside it.",
                    writer.any_piece(),
                    if is_coloured { "coloured" } else { "highlighted" }
                ));
                writer.setting = region;
            }
            // These two speak of every piece, whether it fits or not.
            if !matches!(reason, Reason::NoRoom | Reason::DeadCell) {
                sentences.extend(writer.misfits());
            }
            sentences.append(&mut match *reason {
                Reason::Cases(ref tree) => return self.tell_cases(tree),
                Reason::NoRoom => writer.no_room(),
                Reason::DeadCell => writer.dead_cell(),
                Reason::Area { ref sizes, step } => writer.area(sizes, step),
                Reason::Balanced { commonest, rarest } => writer.balanced(commonest, rarest),
                Reason::OutOfRange { others, low, high } => writer.out_of_range(others, low, high),
                Reason::OutOfStep { others, low, step, each } => {
                    writer.out_of_step(others, [low, step], each)
                }
                Reason::Partners => writer.partners(),
                Reason::Ratio { needs, per, is_exact } => writer.ratio(needs, per, is_exact),
                Reason::Untouched => writer.untouched(),
                Reason::Multiple { modulus } => writer.multiple(modulus),
                Reason::Difference { modulus } => writer.difference(modulus),
                Reason::Scores { ref scoring, ref owed, ref total, ref rest } => {
                    writer.scores(scoring, owed, [total, rest])
                }
            });
            sentences
        };
        Telling::unranked(sentences)
    }

    fn sketch(_: &Argument) {}

    fn name_proof(&self, proof: &Proof<Self>) -> String {
        proof.argument.idea.name()
    }

    fn tell_judgement(&self, judgement: &Judgement<Self>) -> Vec<Sentence> {
        let sentences = match judgement {
            Judgement::Proves(proof) => {
                let mut sentences = self.explain_proof(proof);
                if !Self::uses_colours(&proof.argument) {
                    sentences.insert(0, "This needs no colours at all.".into());
                }
                sentences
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

fn searched(is_bare: bool, no_colouring: bool, no_inequality: bool) -> Vec<String> {
    let place = if is_bare { "the board" } else { "the uncovered part" };
    let mut sentences = vec![format!(
        "A complete search shows that every way to cover {place} runs into a dead end."
    )];
    let certificates = match (no_colouring, no_inequality) {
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
