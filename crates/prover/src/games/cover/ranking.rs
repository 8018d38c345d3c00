//! Which of two proofs is quicker to check by eye.

use super::argue::Census;
use super::look::Look;
use super::view::Draft;
use tileproof_core::cover::argument::{Idea, Reason};

/// What adding up scores costs. No count of cells costs as much.
const SCORING: usize = 1 << 16;

/// Whether a reader has to add up scores, and not just count cells.
pub(super) fn is_scored(reason: &Reason) -> bool {
    matches!(reason, Reason::Scores { .. })
}

/// Roughly how long a reader takes over a pattern with this many cells in each repeat.
pub(super) fn effort(draft: &Draft, census: &Census, classes: usize) -> usize {
    let reasoning = match &draft.reasoning.1 {
        reason if is_scored(reason) => SCORING,
        Reason::Balanced { .. } | Reason::Untouched => 0,
        Reason::OutOfRange { .. } => 1,
        Reason::OutOfStep { .. } => 2,
        _ => 4,
    };
    let pattern = match draft.idea {
        Idea::Checkerboard | Idea::UpAndDown => 0,
        Idea::Lines(..) | Idea::Dots | Idea::Stripes => 1,
        Idea::Bands(_) | Idea::Grid(..) | Idea::Blocks(_) => 3,
        _ => 6,
    };
    let ways: usize = census.mixes.iter().map(|mixes| mixes.len()).sum();
    reasoning + pattern + classes + 2 * ways
}

/// The best proof of each look, in order of effort. Of two equals the earlier stays ahead.
#[derive(Default)]
pub(super) struct Ranking {
    drafts: Vec<(usize, Look, Draft)>,
    /// How many have been offered.
    pub(super) weighed: usize,
}

impl Ranking {
    pub(super) fn add(&mut self, effort: usize, look: Look, draft: Draft) {
        self.weighed += 1;
        let at = self.drafts.partition_point(|other| other.0 <= effort);
        if self.drafts[..at].iter().all(|other| other.1 != look) {
            self.drafts.retain(|other| other.1 != look);
            self.drafts.insert(at, (effort, look, draft));
        }
    }

    /// How many only count cells.
    pub(super) fn plain(&self) -> usize {
        self.drafts.partition_point(|draft| draft.0 < SCORING)
    }

    /// Up to `most`. One that scores is given only for want of any other.
    pub(super) fn best(self, most: usize) -> Vec<Draft> {
        let most = most.min(self.plain().max(1));
        self.drafts.into_iter().take(most).map(|(.., draft)| draft).collect()
    }
}
