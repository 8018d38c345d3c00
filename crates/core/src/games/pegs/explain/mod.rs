//! Outcomes and arguments in words.

mod cells;
mod doubt;
mod golden;
mod jumps;
mod painted;
mod parity;
mod totals;

use super::argument::{Argument, Doubt, Method, ProofKind};
use super::{Diagonal, Goal, Pegs};
use crate::proof::{
    Judgement, Light, Outcome, Proof, Puzzle, Rung, Sentence, Solution, Step, Telling,
};
use crate::words::{counted, searched_in_vain, unknown};
use crate::{Game, Tiling};
use alloc::{format, string::String, vec, vec::Vec};

const WEIGHTS_IDEA: &str = "Give each cell a weight, and follow the total under the pegs.";

impl Puzzle for Pegs {
    type Argument = Argument;
    type Doubt = Doubt;
    type Sketch = ProofKind;
    type Method = Method;

    fn explain_outcome(&self, outcome: &Outcome<Self>) -> Vec<String> {
        match *outcome {
            Outcome::Possible(ref solution) | Outcome::Best { ref solution, .. } => {
                solved(solution)
            }
            Outcome::Impossible(ref proofs) => {
                proofs.first().map(|best| self.explain_proof(best)).unwrap_or_default()
            }
            Outcome::ImpossibleBySearch { no_colouring, no_inequality } => {
                searched(self, no_colouring, no_inequality)
            }
            Outcome::Unknown { is_too_large } => unknown(is_too_large.then_some(
                "No proof was found, and there are too many pegs to search all the ways to play.",
            )),
        }
    }

    fn tell_proof(&self, proof: &Proof<Self>) -> Telling {
        match &proof.argument {
            &Argument::Count { has, needs } => count(self, has, needs),
            Argument::Parity { diagonal, parities } => parity::diagonals(self, *diagonal, parities),
            Argument::PaintedParity(parities) => parity::painted(self, parities),
            &Argument::Golden { target } => golden::tell(self, target),
            Argument::Weighting { .. } => cells::weighting(self, &proof.certificates),
            Argument::Finishes => cells::finishes(self, &proof.certificates),
            Argument::PaintedScores { scorings, jumps, wanted } => {
                painted::scores(self, scorings, jumps, wanted, &proof.tally)
            }
            Argument::NoCells => Telling {
                idea: "Look at the board.".into(),
                steps: vec![Step::new(Rung::Conclusion, "The board has no cells.")],
            },
        }
    }

    fn sketch(argument: &Argument) -> ProofKind {
        argument.kind()
    }

    fn name_proof(&self, proof: &Proof<Self>) -> String {
        match proof.argument.kind() {
            ProofKind::Count => "Too few pegs",
            ProofKind::Parity(_) if self.board().tiling() == Tiling::HEX => "Three colours",
            ProofKind::Parity(Diagonal::Rising) => "Rising diagonals",
            ProofKind::Parity(Diagonal::Falling) => "Falling diagonals",
            ProofKind::Golden(_) => "Golden weights",
            ProofKind::Pagoda => "Pagoda weights",
            ProofKind::Invariant => "An invariant",
            ProofKind::Finishes => "No place to finish",
            ProofKind::Colours => "Your colouring",
        }
        .into()
    }

    fn tell_judgement(&self, judgement: &Judgement<Self>) -> Vec<Sentence> {
        match judgement {
            Judgement::Proves(proof) => self.tell_proof(proof).texts(),
            Judgement::Undecided { doubt, .. } => {
                doubt::explain(self, doubt).into_iter().map(Sentence::from).collect()
            }
        }
    }

    fn examples(doubt: &Doubt) -> Vec<Vec<crate::Cell>> {
        doubt.example().into_iter().map(Vec::from).collect()
    }

    fn counted_cells(&self) -> Vec<crate::Cell> {
        self.pegs().sorted()
    }

    fn uses_colours(argument: &Argument) -> bool {
        match argument {
            Argument::Count { .. } | Argument::NoCells => false,
            // One score for every colour only counts the pegs.
            Argument::PaintedScores { scorings, .. } => scorings
                .iter()
                .any(|scoring| scoring.scores.windows(2).any(|pair| pair[0].1 != pair[1].1)),
            _ => true,
        }
    }
}

fn on_pegs(position: &Pegs) -> Light {
    Light::few(position.pegs().sorted())
}

fn on_goal(position: &Pegs) -> Light {
    Light::few(position.goal().cells().into())
}

fn count(position: &Pegs, has: usize, needs: usize) -> Telling {
    let pegs = if has == 0 { "no pegs".into() } else { counted(has as u64, "peg") };
    let tally = format!("The board has {pegs}, and the goal needs {needs}.");
    let conclusion = match has < needs {
        true => "So there will never be enough.",
        false => "So no jump can be spared, and yet the goal is not met.",
    };
    let steps = vec![
        Step::new(Rung::Move, "Every jump takes one peg off the board."),
        Step::new(Rung::Tally, tally).lighting(on_pegs(position)),
        Step::new(Rung::Conclusion, conclusion).lighting(on_goal(position)),
    ];
    Telling { idea: "How many jumps would it take?".into(), steps }
}

fn solved(solution: &Solution<Pegs>) -> Vec<String> {
    let mut sentences = vec![match solution.length {
        0 => "The goal is already met.".into(),
        1 => "It can be done with one jump.".into(),
        jumps => format!("It can be done in {jumps} jumps."),
    }];
    if let Method::Peeling(side) = solution.method {
        sentences.extend(peeling(side));
    }
    sentences
}

/// How the construction goes on from a block with this side.
fn peeling(side: u32) -> [String; 2] {
    [
        "A purge clears three pegs in a row with three jumps: a helper peg jumps over one end, the \
         far peg jumps into the gap, and the helper jumps back."
            .into(),
        format!(
            "Purges peel a frame off the {side} × {side} block. The side of the block inside is no \
             multiple of 3 either, so go on until one peg or an easy 2 × 2 block is left."
        ),
    ]
}

/// Why a search is the only reason given.
fn searched(position: &Pegs, no_colouring: bool, no_inequality: bool) -> Vec<String> {
    let reason = match position.goal() {
        _ if !position.has_jump() => "No jump is left, and the goal is not met.",
        Goal::Exactly(cells) if cells.is_empty() => {
            "The peg that jumps stays on the board, so the board never becomes empty."
        }
        _ => "A search through every way to play on found none that meets the goal.",
    };
    let certificates = searched_in_vain(no_colouring, no_inequality, "pagoda weights");
    [reason.into()].into_iter().chain(position.has_jump().then_some(certificates)).collect()
}
