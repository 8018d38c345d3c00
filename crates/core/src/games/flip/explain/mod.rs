//! Outcomes and arguments in words.

mod doubt;
mod score;

use super::Flip;
use super::argument::{Argument, Doubt, Method, Score};
use crate::Cell;
use crate::proof::{Judgement, Outcome, Picture, Proof, Puzzle, Sentence, Solution, Telling};
use crate::words::{grouped, searched_in_vain, unknown};
use alloc::{format, string::String, vec, vec::Vec};

impl Puzzle for Flip {
    type Argument = Argument;
    type Doubt = Doubt;
    /// The score to follow as the game goes on, if one is the whole proof.
    type Sketch = Option<Score>;
    type Method = Method;

    fn explain_outcome(&self, outcome: &Outcome<Self>) -> Vec<String> {
        match *outcome {
            Outcome::Possible(ref solution) | Outcome::Best { ref solution, .. } => {
                solved(solution)
            }
            Outcome::Impossible(ref proofs) => {
                proofs.first().map(|best| self.explain_proof(best)).unwrap_or_default()
            }
            Outcome::ImpossibleBySearch { no_colouring, no_inequality } => vec![
                "No move lowers a number, so there are only so many ways to play. A search through \
                 all of them found none that meets the goal."
                    .into(),
                searched_in_vain(no_colouring, no_inequality, "weights whose total only rises"),
            ],
            Outcome::Unknown { is_too_large } => unknown(
                is_too_large.then_some("The sums for this board are too large to work out."),
            ),
        }
    }

    fn tell_proof(&self, proof: &Proof<Self>) -> Telling {
        score::tell(self, &proof.argument)
    }

    fn sketch(argument: &Argument) -> Option<Score> {
        if let [(score, _)] = &argument.scores[..] { Some(score.clone()) } else { None }
    }

    fn name_proof(&self, proof: &Proof<Self>) -> String {
        match &proof.argument.scores[..] {
            _ if proof.argument.is_painted => "Your colouring",
            [(_, Picture::Plain)] if self.has_lamps() => "Count the lamps",
            [(_, Picture::Plain)] => "The total",
            [(_, Picture::Periodic(_))] => "A repeating pattern",
            [(_, Picture::Colours(_))] => "Marked cells",
            [_] => "Weights",
            _ => "No place for the last",
        }
        .into()
    }

    fn tell_judgement(&self, judgement: &Judgement<Self>) -> Vec<Sentence> {
        match judgement {
            Judgement::Proves(proof) => self.tell_proof(proof).texts(),
            Judgement::Undecided { doubt, picture, .. } => {
                doubt::explain(self, doubt, picture).into_iter().map(Sentence::from).collect()
            }
        }
    }

    fn examples(doubt: &Doubt) -> Vec<Vec<Cell>> {
        if let Doubt::Disturbed { cells, .. } = doubt { vec![cells.clone()] } else { Vec::new() }
    }

    fn uses_colours(argument: &Argument) -> bool {
        argument.scores.iter().any(|(_, picture)| *picture != Picture::Plain)
    }

    fn counted_cells(&self) -> Vec<Cell> {
        self.lit()
    }
}

fn solved(solution: &Solution<Flip>) -> Vec<String> {
    let moves = grouped(solution.length);
    match (solution.length, solution.method.is_shortest) {
        (0, _) => return vec!["The goal is already met.".into()],
        (1, _) => return vec!["It can be done in one move.".into()],
        (_, true) => vec![format!("It can be done in {moves} moves, and no fewer.")],
        (_, false) => vec![format!("It can be done in {moves} moves. There may be a shorter way.")],
    }
    .into_iter()
    .chain(["The order of the moves makes no difference.".into()])
    .collect()
}
