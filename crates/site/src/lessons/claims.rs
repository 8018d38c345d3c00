//! What a lesson says about a figure, held against what the engine finds.

use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use tileproof_core::finish;
use tileproof_engine::{Judged, move_tallies, solve, tally};
use tileproof_scene::AnyScene;

#[derive(Deserialize)]
pub(super) struct Claims {
    pub verdict: String,
    turns: Option<u64>,
    no_colouring: Option<bool>,
    no_inequality: Option<bool>,
    /// How many of the cells that the game counts have each colour.
    pub tally: Option<Vec<usize>>,
    /// Every tally that one move can have.
    covers: Option<BTreeSet<Vec<usize>>>,
    /// Whether the colours prove the verdict.
    proves: Option<bool>,
}

impl Claims {
    pub(super) fn check(&self, scene: &AnyScene) -> Result<(), String> {
        let solved = finish(solve(scene));
        let answer: Value =
            serde_json::from_str(&solved.json).map_err(|error| error.to_string())?;
        compare("verdict", Some(&self.verdict), || json!(solved.verdict))?;
        compare("turns", self.turns, || answer["turns"].clone())?;
        compare("no_colouring", self.no_colouring, || answer["no_colouring"].clone())?;
        compare("no_inequality", self.no_inequality, || answer["no_inequality"].clone())?;
        compare("tally", self.tally.as_ref(), || json!(tally(scene)))?;
        compare("covers", self.covers.as_ref(), || json!(finish(move_tallies(scene))))?;
        compare("proves", self.proves, || {
            json!(finish(Judged::of(scene)).map(|judged| judged.is_proof))
        })
    }

    pub(super) fn describe(&self) -> String {
        let mut words = match self.verdict.as_str() {
            "possible" => "It can be done.".into(),
            "impossible" => "It cannot be done.".into(),
            "unknown" => "The engine cannot decide this.".into(),
            side @ ("first" | "second") => format!("The {side} player wins."),
            side => format!("The {side} wins."),
        };
        if let Some(turns) = self.turns {
            words += &format!(" Turns with best play: {turns}.");
        }
        if let Some(tally) = &self.tally {
            let counts: Vec<String> = tally.iter().map(usize::to_string).collect();
            words += &format!(" Counts from colour 0 up: {}.", counts.join(", "));
        }
        words
    }
}

fn compare(
    key: &str,
    stated: Option<impl serde::Serialize>,
    find: impl FnOnce() -> Value,
) -> Result<(), String> {
    let Some(stated) = stated.map(|stated| json!(stated)) else { return Ok(()) };
    match find() {
        found if found == stated => Ok(()),
        Value::Null => Err(format!("{key}: the engine gives none for this figure")),
        found => Err(format!("{key}: the lesson says {stated}, but the engine finds {found}")),
    }
}
