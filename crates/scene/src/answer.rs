//! What the puzzles' answers share as JSON.

use crate::write::{self, Object};
use tileproof_core::cover::{Number, Verdict, Weights};
use tileproof_core::{Cell, Tiling};

/// JSON readers round numbers beyond 2^53, so those go as strings.
pub(crate) fn exact_number(number: i64) -> String {
    if number.unsigned_abs() > 1 << 53 { format!("\"{number}\"") } else { number.to_string() }
}

/// An answer from the prover. Each proof comes with its title and its sentences.
pub(crate) fn proved_answer_json(
    verdict: Verdict,
    explanation: &[String],
    put_solution: &dyn Fn(&mut Object),
    proofs: Vec<(Object, &str, &[String])>,
) -> String {
    let mut object = Object::default();
    match verdict {
        Verdict::Possible => {
            object.put("verdict", write::text("possible"));
            put_solution(&mut object);
        }
        Verdict::Impossible => {
            object.put("verdict", write::text("impossible"));
            let mut proofs = proofs.into_iter();
            proofs.next().into_iter().for_each(|(first, ..)| object.put("proof", first.packed()));
            let others = proofs.map(|(mut json, title, sentences)| {
                json.put("title", write::text(title));
                json.put("explanation", write::text(&sentences.join(" ")));
                json.packed()
            });
            object.put("other_proofs", write::list(others));
        }
        Verdict::ImpossibleBySearch { no_colouring, no_inequality } => {
            object.put("verdict", write::text("impossible"));
            object.put("proof", r#"{"search":true}"#);
            object.put("no_colouring", no_colouring);
            object.put("no_inequality", no_inequality);
        }
        Verdict::Unknown { .. } => object.put("verdict", write::text("unknown")),
    }
    object.put("explanation", write::text(&explanation.join(" ")));
    object.lines()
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
    let entry = |(cell, weight): &(Cell, Number)| {
        format!("[{},{}]", write::cell(tiling, *cell), number(weight))
    };
    certificate.put("weights", write::list(weights.iter().map(entry)));
    if !piece_weights.is_empty() {
        certificate.put("piece_weights", write::list(piece_weights.iter().map(number)));
    }
    certificate.packed()
}
