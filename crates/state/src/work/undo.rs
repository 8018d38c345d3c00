//! Undo and redo. A move that only lengthens the game is taken back along the timeline; any other
//! change leaves a snapshot of the scene before it.

use super::{Extent, Work};
use crate::action::Input;
use crate::editor::Shape;
use std::cell::OnceCell;
use tileproof_core::Cell;
use tileproof_scene::{Saved, Scene};

const MOST_SNAPSHOTS: usize = 500;

/// The work on the other side of a change.
pub(crate) struct Snapshot<G: Saved> {
    pub(crate) scene: Scene<G>,
    /// How many moves the change left played on this side. Moves beyond those are taken back first,
    /// so that moves and changes come back in the order in which they were made.
    pub(crate) played_here: usize,
    pub(crate) extent: Extent,
    pub(crate) is_revealed: bool,
    pub(crate) rung: u8,
    shape: Option<Shape>,
    fragment: OnceCell<String>,
}

impl<G: Saved> Snapshot<G> {
    pub(crate) fn new(
        scene: Scene<G>,
        played_here: usize,
        extent: Extent,
        is_revealed: bool,
        rung: u8,
    ) -> Self {
        Self {
            scene,
            played_here,
            extent,
            is_revealed,
            rung,
            shape: None,
            fragment: OnceCell::new(),
        }
    }

    /// The scene as in a link. It is packed once, however often it is stored.
    pub(crate) fn fragment(&self) -> &str {
        self.fragment.get_or_init(|| self.scene.to_fragment())
    }
}

impl<G: Saved> Work<G> {
    /// What Undo and what Redo bring back, the nearest last.
    pub(crate) fn snapshots(&self) -> [&[Snapshot<G>]; 2] {
        [&self.earlier, &self.later]
    }

    pub(crate) fn with_snapshots(self, [earlier, later]: [Vec<Snapshot<G>>; 2]) -> Self {
        Self { earlier, later, ..self }
    }

    fn snapshot(&self, scene: Scene<G>, played_here: usize, extent: Extent) -> Snapshot<G> {
        Snapshot {
            shape: self.shape,
            ..Snapshot::new(scene, played_here, extent, self.is_revealed, self.rung)
        }
    }

    /// Records a change, and the scene before it if the timeline cannot bring that back.
    pub(super) fn remember(&mut self, old: Option<Scene<G>>, played_here: usize, extent: Extent) {
        self.later.clear();
        let Some(old) = old else { return };
        match self.earlier.last_mut().filter(|_| self.stroke == Some(true)) {
            Some(begun) => begun.played_here = played_here,
            None => self.earlier.push(self.snapshot(old, played_here, extent)),
        }
        self.stroke = self.stroke.map(|_| true);
        if self.earlier.len() > MOST_SNAPSHOTS {
            // Small steps run together before a whole puzzle is forgotten.
            let small = self.earlier[..MOST_SNAPSHOTS / 2]
                .iter()
                .position(|old| old.extent == Extent::Small);
            self.earlier.remove(small.unwrap_or(0));
        }
    }

    /// The tile that a tap or a drag has reached. All the changes of one drag count as one, and are
    /// taken back if it is cancelled.
    pub(crate) fn stroke_cell(&mut self, input: Input) -> Option<Cell> {
        match input {
            Input::Tap(cell) | Input::DragOver(cell) => return Some(cell),
            Input::DragStart(cell) => {
                self.stroke = Some(false);
                return Some(cell);
            }
            Input::DragEnd(_) => self.end_stroke(),
            Input::DragCancel => {
                let has_changed = self.stroke.take() == Some(true);
                if let Some(snapshot) = self.earlier.pop_if(|_| has_changed) {
                    self.cross(snapshot);
                }
            }
            _ => {}
        }
        None
    }

    pub(crate) fn end_stroke(&mut self) {
        self.stroke = None;
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.scene.history.played() > 0 || self.rewound.is_some() || !self.earlier.is_empty()
    }

    /// Whether there is anything to redo once this many moves are played.
    pub(crate) fn can_redo(&self, played: usize) -> bool {
        played < self.scene.history.moves().len() || !self.later.is_empty()
    }

    /// Whether the last thing done, with this many moves played, left a snapshot.
    pub(crate) fn has_snapshot_at(&self, played: usize) -> bool {
        self.earlier.last().is_some_and(|snapshot| played <= snapshot.played_here)
    }

    /// Tells whether it went back to a snapshot, and not just by a move.
    pub(crate) fn undo(&mut self) -> bool {
        let played = self.scene.history.played();
        let Some(snapshot) = self.earlier.pop_if(|snapshot| played <= snapshot.played_here) else {
            self.seek(played.saturating_sub(1));
            return false;
        };
        let back = self.cross(snapshot);
        self.later.push(back);
        true
    }

    /// Tells whether it went on to a snapshot, and not just by a move.
    pub(crate) fn redo(&mut self) -> bool {
        let (played, last) = (self.scene.history.played(), self.scene.history.moves().len());
        let Some(snapshot) = self.later.pop_if(|snapshot| played >= snapshot.played_here.min(last))
        else {
            self.seek(played + 1);
            return false;
        };
        let back = self.cross(snapshot);
        self.earlier.push(back);
        true
    }

    /// Goes to the other side of a change, and returns the way back.
    fn cross(&mut self, snapshot: Snapshot<G>) -> Snapshot<G> {
        let Snapshot { scene, extent, is_revealed, rung, shape, .. } = snapshot;
        let played_here = scene.history.played();
        let old = self.swap_in(scene, extent);
        let back = self.snapshot(old, played_here, extent);
        (self.shape, self.changes.moves) = (shape, true);
        // Another puzzle comes back with its answer as it was left.
        if extent == Extent::OtherPuzzle {
            (self.is_revealed, self.rung) = (is_revealed, rung);
        }
        back
    }
}
