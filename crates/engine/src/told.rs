//! Answers once they are put into words. A prover sends these, so a figure downloads no wording
//! until it is asked for a proof.

use serde::{Deserialize, Serialize};
use tileproof_core::Cell;
use tileproof_core::proof::{
    Judgement, Outcome, Picture, Proof, Puzzle, Record, Sentence, Solution, Telling,
};
use tileproof_scene::{SavedPuzzle, outcome_json};

/// An [`Outcome`] in words.
#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(
    serialize = "Solution<G>: Serialize, G::Sketch: Serialize",
    deserialize = "Solution<G>: Deserialize<'de>, G::Sketch: Deserialize<'de>"
))]
pub struct ToldOutcome<G: Puzzle> {
    /// `None` when it is not known.
    pub is_possible: Option<bool>,
    /// Whether a larger budget might give a better answer.
    pub may_search_longer: bool,
    /// A way to the goal.
    pub solution: Option<Solution<G>>,
    /// What that comes to and its bound, where the most or the fewest is asked for.
    pub record: Option<Record>,
    /// The proofs that there is none, or of the bound, best first.
    pub proofs: Vec<ToldProof<G>>,
    /// The answer as plain text: its first proof, when it has one.
    pub sentences: Vec<String>,
    /// As `tileproof solve --json` prints it.
    pub json: String,
}

/// A [`Proof`] in words.
#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(serialize = "G::Sketch: Serialize", deserialize = "G::Sketch: Deserialize<'de>"))]
pub struct ToldProof<G: Puzzle> {
    /// A few words for a button.
    pub name: String,
    /// Its idea and its steps.
    pub telling: Telling,
    /// What drawing it needs besides the picture.
    pub sketch: G::Sketch,
    /// As in the [`Proof`].
    pub picture: Picture,
    /// As in the [`Proof`].
    pub tally: Vec<(u8, u32)>,
    /// As in the [`Proof`].
    pub moves_checked: Option<u32>,
}

/// A [`Judgement`] in words.
#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ToldJudgement {
    /// Whether the goal is shown to be out of reach.
    pub is_proof: bool,
    /// Whether that is shown, and needs the colours.
    pub uses_colours: bool,
    /// Why, or why not.
    pub sentences: Vec<Sentence>,
    /// The colouring that was judged.
    pub picture: Picture,
    /// As in a [`Proof`].
    pub tally: Vec<(u8, u32)>,
    /// The cells of some placements or moves that show why it is no proof.
    pub examples: Vec<Vec<Cell>>,
}

impl<G: SavedPuzzle> ToldOutcome<G> {
    /// Words the outcome for a position.
    pub fn new(position: &G, outcome: &Outcome<G>) -> Self {
        Self {
            is_possible: outcome.is_possible(),
            may_search_longer: outcome.may_search_longer(),
            solution: outcome.solution().cloned(),
            record: outcome.record(),
            proofs: outcome.proofs().iter().map(|proof| ToldProof::new(position, proof)).collect(),
            sentences: position.explain_outcome(outcome),
            json: outcome_json(position, outcome),
        }
    }
}

impl<G: Puzzle> ToldProof<G> {
    /// Words a proof about a position.
    pub fn new(position: &G, proof: &Proof<G>) -> Self {
        Self {
            name: position.name_proof(proof),
            telling: position.tell_proof(proof),
            sketch: G::sketch(&proof.argument),
            picture: proof.picture.clone(),
            tally: proof.tally.clone(),
            moves_checked: proof.moves_checked,
        }
    }
}

impl ToldJudgement {
    pub(crate) fn new<G: Puzzle>(position: &G, judgement: Judgement<G>) -> Self {
        let sentences = position.tell_judgement(&judgement);
        let (is_proof, uses_colours, examples, picture, tally) = match judgement {
            Judgement::Proves(Proof { argument, picture, tally, .. }) => {
                (true, G::uses_colours(&argument), Vec::new(), picture, tally)
            }
            Judgement::Undecided { doubt, picture, tally } => {
                (false, false, G::examples(&doubt), picture, tally)
            }
        };
        Self { is_proof, uses_colours, sentences, picture, tally, examples }
    }
}
