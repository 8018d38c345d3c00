//! What the puzzles share.

use tileproof_core::cover::Verdict;

pub(crate) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Possible => "possible",
        Verdict::Impossible | Verdict::ImpossibleBySearch { .. } => "impossible",
        Verdict::Unknown { .. } => "unknown",
    }
}

pub(crate) fn is_possible(verdict: Verdict) -> Option<bool> {
    (!matches!(verdict, Verdict::Unknown { .. })).then_some(verdict == Verdict::Possible)
}
