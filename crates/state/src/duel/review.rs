//! Finds the slips along the timeline, working only on the moves that are new.

use super::Engine;
use crate::job::Slice;
use tileproof_core::{Meter, Task};
use tileproof_scene::History;

/// A move that changed the outcome under best play.
#[derive(Clone, Copy)]
pub(super) struct Slip {
    /// Moves count from 1.
    pub(super) number: usize,
    /// The position's worth before and after it.
    pub(super) worths: [u64; 2],
}

pub(super) struct Review<G: Engine> {
    /// The line of moves that the rest belongs to.
    line: Option<History<G>>,
    /// How many of its moves have been judged.
    judged: usize,
    slips: Vec<Slip>,
    task: Option<Task<Vec<Slip>>>,
}

impl<G: Engine> Default for Review<G> {
    fn default() -> Self {
        Self { line: None, judged: 0, slips: Vec::new(), task: None }
    }
}

impl<G: Engine> Review<G> {
    pub(super) fn slips(&self) -> &[Slip] {
        &self.slips
    }

    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Tells whether a review has just ended.
    pub(super) fn think(&mut self, history: &History<G>, is_wanted: bool, slice: Slice) -> bool {
        let old =
            self.line.as_ref().filter(|line| line.start() == history.start()).map(History::moves);
        if old.is_none_or(|old| !std::ptr::eq(old, history.moves())) {
            let shared = old
                .unwrap_or_default()
                .iter()
                .zip(history.moves())
                .take_while(|(a, b)| a == b)
                .count();
            self.judged = self.judged.min(shared);
            self.slips.retain(|slip| slip.number <= shared);
            (self.line, self.task) = (Some(history.clone()), None);
        }
        let judged = self.judged;
        if !is_wanted || judged == history.moves().len() {
            self.task = None;
            return false;
        }
        let task = self.task.get_or_insert_with(|| {
            let line = history.clone();
            Task::new(u64::MAX, async move |meter| find_slips(line, judged, meter).await)
        });
        let Some(slips) = slice.run(task) else { return false };
        self.slips.extend(slips);
        (self.judged, self.task) = (history.moves().len(), None);
        true
    }
}

async fn find_slips<G: Engine>(mut line: History<G>, judged: usize, meter: &Meter) -> Vec<Slip> {
    line.seek(judged);
    let (mut game, mut slips) = (line.position().clone(), Vec::new());
    let mut before = game.worth(&meter.portion(G::BUDGET)).await;
    for (action, number) in line.moves()[judged..].iter().zip(judged + 1..) {
        _ = (game.play(action), meter.spend(G::MOVE_WORK).await);
        let after = game.worth(&meter.portion(G::BUDGET)).await;
        slips.extend(
            before.zip(after).filter(|(a, b)| a != b).map(|(a, b)| Slip { number, worths: [a, b] }),
        );
        before = after;
    }
    slips
}
