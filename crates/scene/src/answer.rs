//! What the puzzles' answers share as JSON.

use crate::scene::Format;
use crate::write::{self, Object};
use tileproof_core::Tiling;
use tileproof_core::proof::{
    Names, Number, Outcome, Proof, Puzzle, Record, Searched, Solution, Telling, Way, Weights,
};

const SEARCH: &str = r#"{"search":true}"#;

/// JSON readers round numbers beyond 2^53, so those go as strings.
pub(crate) fn exact_number(number: i64) -> String {
    if number.unsigned_abs() > 1 << 53 { format!("\"{number}\"") } else { number.to_string() }
}

/// How one puzzle's solutions and proofs are written. Only this crate can implement it.
#[doc(hidden)]
pub trait SavedPuzzle: Puzzle + Format {
    /// Writes the keys that follow the verdict "possible".
    fn write_solution(&self, solution: &Solution<Self>, object: &mut Object);
    /// Writes what a program needs to check a proof.
    fn write_proof(&self, proof: &Proof<Self>) -> Object;
    /// Writes the keys that stand beside `proof`, when the best proof is no certificate.
    fn write_search(&self, _proof: &Proof<Self>, _object: &mut Object) {}
}

/// A proof as it is printed.
pub(crate) struct WrittenProof {
    pub(crate) json: Object,
    pub(crate) title: String,
    pub(crate) sentences: Vec<String>,
}

/// `possible`, `impossible` or `unknown`.
#[doc(hidden)]
pub fn verdict_name<G: Puzzle>(outcome: &Outcome<G>) -> &'static str {
    outcome.is_possible().map_or("unknown", |is| if is { "possible" } else { "impossible" })
}

/// The outcome for a position, as `tileproof solve --json` prints it. Every [`Puzzle`] that a scene
/// can hold is a [`SavedPuzzle`].
#[doc(hidden)]
pub fn outcome_json<G: SavedPuzzle>(position: &G, outcome: &Outcome<G>) -> String {
    let written = |proof| WrittenProof {
        json: position.write_proof(proof),
        title: position.name_proof(proof),
        sentences: position.explain_proof(proof),
    };
    let certified = outcome.proofs().iter().filter(|proof| proof.searched.is_none());
    let proofs = certified.map(written).collect();
    worded_json(position, outcome, proofs, &position.explain_outcome(outcome))
}

/// As [`outcome_json`], once the proofs and the explanation have been put into words.
pub(crate) fn worded_json<G: SavedPuzzle>(
    position: &G,
    outcome: &Outcome<G>,
    proofs: Vec<WrittenProof>,
    explanation: &[String],
) -> String {
    let mut object = Object::default();
    object.put("verdict", write::text(verdict_name(outcome)));
    if let Some(solution) = outcome.solution() {
        position.write_solution(solution, &mut object);
        if let Some(Record { number, bound }) = outcome.record() {
            object.put("number", number);
            object.put("bound", bound);
            object.put("proof", proofs.first().map_or(SEARCH.into(), |first| first.json.packed()));
        }
    } else if let Some(Searched { no_colouring, no_inequality }) = outcome.searched() {
        object.put("proof", SEARCH);
        object.put("no_colouring", no_colouring);
        object.put("no_inequality", no_inequality);
    } else if let Outcome::Impossible(_) = outcome {
        let mut proofs = proofs.into_iter();
        proofs.next().into_iter().for_each(|first| object.put("proof", first.json.packed()));
        let others = proofs.map(|WrittenProof { mut json, title, sentences }| {
            json.put("title", write::text(&title));
            json.put("explanation", write::text(&sentences.join(" ")));
            json.packed()
        });
        object.put("other_proofs", write::list(others));
    }
    if let Some(proof) = outcome.proofs().first() {
        position.write_search(proof, &mut object);
        write_steps(position.board().tiling(), &position.tell_proof(proof), &mut object);
    }
    object.put("explanation", write::text(&explanation.join(" ")));
    object.lines()
}

/// An answer's JSON with the verdict on the scene's painting as its last key.
#[doc(hidden)]
pub fn with_judgement(answer: &str, is_proof: bool, explanation: &str) -> String {
    let mut painting = Object::default();
    painting.put("is_proof", is_proof);
    painting.put("explanation", write::text(explanation));
    let keys = answer.trim_end().strip_suffix('}').unwrap_or(answer).trim_end();
    format!("{keys},\n  \"painting\": {}\n}}\n", painting.packed())
}

fn write_steps(tiling: Tiling, telling: &Telling, object: &mut Object) {
    let way = |way: &Way| {
        let mut json = Object::default();
        json.put("label", write::text(&way.label.to_string()));
        way.places.iter().for_each(|places| json.put("places", places));
        json.put("example", write::cells(tiling, &way.cells));
        json.packed()
    };
    let worded = telling.sentences(Names::Screen);
    let steps = telling.steps.iter().zip(worded).map(|(step, text)| {
        let mut json = Object::default();
        json.put("depth", step.depth);
        json.put("text", write::text(&text));
        if !step.ways.is_empty() {
            json.put("ways", write::list(step.ways.iter().map(way)));
        }
        json.packed()
    });
    object.put("steps", write::list(steps));
}

/// Some certificates, sorted into colourings and inequalities.
pub(crate) fn certificates(tiling: Tiling, all: &[Weights]) -> Object {
    let mut json = Object::default();
    for (key, has_modulus) in [("colourings", true), ("inequalities", false)] {
        let chosen = all.iter().filter(|each| each.modulus.is_some() == has_modulus);
        json.put(key, write::list(chosen.map(|each| certificate(tiling, each))));
    }
    json
}

fn certificate(tiling: Tiling, Weights { modulus, weights, piece_weights }: &Weights) -> String {
    let number = |number: &Number| match number {
        Number::Small(small) => exact_number(*small),
        Number::Big(digits) => write::text(digits),
    };
    let mut certificate = Object::default();
    modulus.iter().for_each(|modulus| certificate.put("modulus", number(modulus)));
    let entries = weights.iter().map(|(cell, weight)| (*cell, number(weight)));
    certificate.put("weights", write::weights(tiling, entries));
    if !piece_weights.is_empty() {
        certificate.put("piece_weights", write::list(piece_weights.iter().map(number)));
    }
    certificate.packed()
}
