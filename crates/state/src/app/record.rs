//! One game's work as it is stored: its scene, and as much of Undo and Redo as is worth its room.

use super::store::{self, Shelf, Store};
use crate::projector::{CONCLUSION, TALLY};
use crate::work::{Extent, Snapshot, Work};
use serde::{Deserialize, Serialize};
use tileproof_core::Meter;
use tileproof_scene::{AnyScene, Saved, Scene};

const VERSION: u32 = 1;
/// Each way, this many of the nearest steps are stored, and beyond them only changes of puzzle.
const NEAREST_STEPS: usize = 50;
const MOST_STEPS: usize = 70;
/// The characters and the moves that the steps may hold each way. Moves take time to open.
const MOST_CHARACTERS: usize = 100_000;
const MOST_MOVES: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    version: u32,
    /// As in the address bar.
    pub(super) scene: String,
    is_revealed: bool,
    #[serde(default)]
    rung: u8,
    #[serde(default)]
    pupil_rungs: u8,
    /// Whether the title and the statement were written or kept here, and so outlast an edit.
    #[serde(default)]
    pub(super) has_own_words: bool,
    /// What Undo and what Redo bring back, the nearest first.
    steps: [Vec<Step>; 2],
}

#[derive(Serialize, Deserialize)]
struct Step {
    scene: String,
    played_here: usize,
    is_other_puzzle: bool,
    is_reshaped: bool,
    is_revealed: bool,
    #[serde(default)]
    rung: u8,
}

impl Record {
    pub(super) fn of<G: Saved>(work: &Work<G>, scene: String, has_own_words: bool) -> Self {
        Self {
            version: VERSION,
            scene,
            is_revealed: work.is_revealed,
            rung: work.rung,
            pupil_rungs: work.pupil_rungs,
            has_own_words,
            steps: work.snapshots().map(steps),
        }
    }

    /// The tab's own record, or else the last that any tab wrote.
    pub(super) fn load(store: &dyn Store, key: &str) -> Option<(Self, Shelf)> {
        [Shelf::Tab, Shelf::Browser].into_iter().find_map(|shelf| {
            let record: Self = serde_json::from_str(&store.get(shelf, key)?).ok()?;
            (record.version == VERSION).then_some((record, shelf))
        })
    }

    /// Tells whether the scene at least is kept somewhere.
    pub(super) fn save(self, store: &dyn Store, key: &str) -> bool {
        let whole = serde_json::to_string(&self).unwrap_or_default();
        let bare =
            serde_json::to_string(&Self { steps: Default::default(), ..self }).unwrap_or_default();
        let [in_tab, in_browser] = [Shelf::Tab, Shelf::Browser]
            .map(|shelf| store.set(shelf, key, &whole) || store.set(shelf, key, &bare));
        if !in_tab {
            // A reload would take the older record for the work on the board.
            store.remove(Shelf::Tab, key);
        }
        in_tab || in_browser
    }

    pub(super) async fn restore<G: Saved>(
        self,
        store: &dyn Store,
        meter: &Meter,
    ) -> Result<Work<G>, String> {
        let mut work = Work::new(open(&store::fetch(store, &self.scene)?, meter).await?);
        work.is_revealed = self.is_revealed;
        (work.rung, work.pupil_rungs) = (self.rung.min(TALLY), self.pupil_rungs.min(CONCLUSION));
        let mut snapshots = [Vec::new(), Vec::new()];
        for (steps, snapshots) in self.steps.into_iter().zip(&mut snapshots) {
            for step in steps.into_iter().rev() {
                let extent = match (step.is_other_puzzle, step.is_reshaped) {
                    (true, _) => Extent::OtherPuzzle,
                    (_, true) => Extent::Reshaped,
                    _ => Extent::Small,
                };
                if let Ok(scene) = open(&step.scene, meter).await {
                    snapshots.push(Snapshot::new(
                        scene,
                        step.played_here,
                        extent,
                        step.is_revealed,
                        step.rung.min(TALLY),
                    ));
                }
            }
        }
        Ok(work.with_snapshots(snapshots))
    }
}

async fn open<G: Saved>(link: &str, meter: &Meter) -> Result<Scene<G>, String> {
    let scene = AnyScene::open(link, meter).await.map_err(|error| error.to_string())?;
    scene.into_scene().ok_or_else(|| "it is of another game".into())
}

/// A snapshot holds a whole scene, so leaving one out only makes a longer step.
fn steps<G: Saved>(snapshots: &[Snapshot<G>]) -> Vec<Step> {
    let mut wanted: Vec<(usize, &Snapshot<G>)> = snapshots.iter().rev().enumerate().collect();
    wanted.retain(|(place, snapshot)| {
        *place < NEAREST_STEPS || snapshot.extent == Extent::OtherPuzzle
    });
    wanted.truncate(MOST_STEPS);
    // Whole puzzles have the first claim on the room.
    wanted.sort_by_key(|(_, snapshot)| snapshot.extent != Extent::OtherPuzzle);
    let (mut characters, mut moves) = (0, 0);
    wanted.retain(|(_, snapshot)| {
        let with_moves = moves + snapshot.scene.history.moves().len();
        let fits =
            with_moves <= MOST_MOVES && characters + snapshot.fragment().len() <= MOST_CHARACTERS;
        if fits {
            (characters, moves) = (characters + snapshot.fragment().len(), with_moves);
        }
        fits
    });
    wanted.sort_by_key(|(place, _)| *place);
    let step = |(_, snapshot): (usize, &Snapshot<G>)| Step {
        scene: snapshot.fragment().into(),
        played_here: snapshot.played_here,
        is_other_puzzle: snapshot.extent == Extent::OtherPuzzle,
        is_reshaped: snapshot.extent == Extent::Reshaped,
        is_revealed: snapshot.is_revealed,
        rung: snapshot.rung,
    };
    wanted.into_iter().map(step).collect()
}
