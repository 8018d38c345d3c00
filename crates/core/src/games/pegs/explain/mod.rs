//! Outcomes and arguments in words.

mod classic;
mod doubt;
mod totals;

use super::argument::{Argument, Doubt, Method, ProofKind};
use super::{Diagonal, Goal, Pegs};
use crate::proof::{Judgement, Outcome, Proof, Puzzle, Sentence, Solution, Telling};
use crate::{Game, Tiling};
use alloc::{format, string::String, vec, vec::Vec};

impl Puzzle for Pegs {
    type Argument = Argument;
    type Doubt = Doubt;
    type Sketch = ProofKind;
    type Method = Method;

    fn explain_outcome(&self, outcome: &Outcome<Self>) -> Vec<String> {
        match *outcome {
            Outcome::Possible(ref solution) => solved(solution),
            Outcome::Impossible(ref proofs) => {
                proofs.first().map(|best| self.explain_proof(best)).unwrap_or_default()
            }
            Outcome::ImpossibleBySearch { no_colouring, no_inequality } => {
                searched(self, no_colouring, no_inequality)
            }
            Outcome::Unknown { is_too_large } => unknown(is_too_large),
        }
    }

    fn tell_proof(&self, proof: &Proof<Self>) -> Telling {
        let sentences = {
            match &proof.argument {
                &Argument::Count { has, needs } => classic::count(has, needs),
                Argument::Parity { parities, block, .. } => classic::parity(parities, *block),
                Argument::PaintedParity(parities) => classic::parity(parities, None),
                &Argument::Golden { target, is_five_rows_away } => {
                    classic::golden(self, target, is_five_rows_away)
                }
                Argument::Weighting(totals) => totals::weighting(self, totals),
                Argument::NoFinish => totals::no_finish(self),
                Argument::Finishes { open, struck, totals } => {
                    totals::finishes(self, open, struck, totals)
                }
                Argument::PaintedScores { scores, struck, totals } => {
                    totals::scores(self, scores, struck, totals)
                }
                Argument::NoCells => vec!["The board has no cells.".into()],
            }
        };
        Telling::unranked(sentences)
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
        let sentences = match judgement {
            Judgement::Proves(proof) => self.explain_proof(proof),
            Judgement::Undecided { doubt, .. } => doubt::explain(self, doubt),
        };
        sentences.into_iter().map(Sentence::from).collect()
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
            Argument::PaintedScores { scores, .. } => {
                scores.windows(2).any(|pair| pair[0].1 != pair[1].1)
            }
            _ => true,
        }
    }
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
    let certificates = match (no_colouring, no_inequality) {
        _ if !position.has_jump() => None,
        (true, true) => Some("No colouring and no pagoda weights can prove this."),
        (true, false) => Some("No colouring can prove this, and no pagoda weights were found."),
        (false, true) => Some("No pagoda weights can prove this, and no colouring was found."),
        (false, false) => Some("No colouring or pagoda weights were found that prove this."),
    };
    [reason].into_iter().chain(certificates).map(String::from).collect()
}

fn unknown(is_too_large: bool) -> Vec<String> {
    let reason = match is_too_large {
        true => "No proof was found, and there are too many pegs to search all the ways to play.",
        false => "The search found neither a solution nor a proof before its budget ran out.",
    };
    vec![reason.into(), "It may still be possible.".into()]
}
