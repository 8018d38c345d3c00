//! One board's answer, in the few words that a table has room for.

use super::Entry;
use tileproof_core::proof::{Outcome, Puzzle, Record};
use tileproof_scene::verdict_name;

pub(crate) struct Brief {
    verdict: &'static str,
    reason: String,
    range: Option<[u32; 2]>,
}

impl Brief {
    /// From whether it can be done, or is won by the first of two `sides`.
    pub(crate) fn of_verdict(verdict: Option<bool>, sides: Option<[&'static str; 2]>) -> Self {
        let names = sides.unwrap_or(["possible", "impossible"]);
        let verdict = verdict.map_or("unknown", |is_first| names[usize::from(!is_first)]);
        let reason = match verdict {
            "possible" => "It can be done".into(),
            "impossible" => "It cannot be done".into(),
            "unknown" => "Unknown".into(),
            "first" | "second" => format!("The {verdict} player wins"),
            side => format!("The {side} wins"),
        };
        Self { verdict, reason, range: None }
    }

    pub(crate) fn of_outcome<G: Puzzle>(game: &G, outcome: &Outcome<G>) -> Self {
        let record = outcome.record().filter(|_| game.seeks_record());
        let reason = match (record, outcome.is_possible(), outcome.proofs().first()) {
            (Some(record), ..) if record.is_exact() => "Proved to be the best".into(),
            (Some(_), ..) => "Between two numbers".into(),
            (_, Some(false), Some(proof)) => {
                format!("Ruled out: {}", game.name_proof(proof).to_lowercase())
            }
            (_, Some(false), None) => "Ruled out: a complete search".into(),
            (_, verdict, _) => Self::of_verdict(verdict, None).reason,
        };
        Self { verdict: verdict_name(outcome), reason, range: record.map(Record::range) }
    }

    /// The same for a size that a theorem leaves open.
    pub(super) fn alone(self) -> Self {
        let reason = match self.verdict {
            "possible" => "Covered, for this size alone",
            "impossible" => "Ruled out, for this size alone",
            _ => "Unknown",
        };
        Self { reason: reason.into(), ..self }
    }

    pub(super) fn at(self, size: [i32; 2]) -> Entry {
        Entry { size, verdict: self.verdict, reason: self.reason, range: self.range, ground: None }
    }
}
