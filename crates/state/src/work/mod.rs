//! The reader's work on one game. Its fields are private, so every change to the scene passes here,
//! and whatever a change would lose goes into a snapshot first.

mod undo;

pub(crate) use undo::Snapshot;

use crate::editor::Shape;
use tileproof_scene::{Engine, History, MoveError, Saved, Scene};

/// How far a change goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    /// The board looks much as it did.
    Small,
    /// The same question on a board that must be framed afresh.
    Reshaped,
    /// Another puzzle, whose answer is not yet known to the reader.
    OtherPuzzle,
}

/// What has changed since the rest of the state last caught up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Changes {
    pub(crate) position: bool,
    pub(crate) start: bool,
    pub(crate) frame: bool,
    /// Whether the game went forwards or back, which is announced.
    pub(crate) moves: bool,
}

pub(crate) struct Work<G: Saved> {
    scene: Scene<G>,
    revision: u64,
    changes: Changes,
    earlier: Vec<Snapshot<G>>,
    later: Vec<Snapshot<G>>,
    /// During a stroke, whether it has made its one snapshot yet.
    stroke: Option<bool>,
    /// While the reader only looks at the start, how many moves they had played.
    rewound: Option<usize>,
    /// The position before the last change, when that was one move forwards or back.
    pub(crate) previous: Option<G>,
    /// Kept out of the scene, so that a shared link does not give the answer away.
    pub(crate) is_revealed: bool,
    /// The rung that hints have reached, short of the verdict. It is kept out for the same reason.
    pub(crate) rung: u8,
    /// How many rungs a pupil's link allows.
    pub(crate) pupil_rungs: u8,
    /// The outline that the board was cut to, where its cells do not tell.
    pub(crate) shape: Option<Shape>,
}

impl<G: Saved> Work<G> {
    pub(crate) fn new(scene: Scene<G>) -> Self {
        Self {
            scene,
            revision: 0,
            changes: Changes { position: true, start: true, ..Changes::default() },
            earlier: Vec::new(),
            later: Vec::new(),
            stroke: None,
            rewound: None,
            previous: None,
            is_revealed: false,
            rung: 0,
            pupil_rungs: 0,
            shape: None,
        }
    }

    pub(crate) fn scene(&self) -> &Scene<G> {
        &self.scene
    }

    /// Changes whenever the scene does.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    /// An overlay is a way of looking, not work, so this is no step for Undo.
    pub(crate) fn set_overlay(&mut self, overlay: G::Overlay) {
        self.revision += u64::from(self.scene.overlay != overlay);
        self.scene.overlay = overlay;
    }

    /// Like the overlay, whom the engine plays is a setting, which one press puts back.
    pub(crate) fn set_engine(&mut self, change: impl FnOnce(&mut Engine)) {
        change(&mut self.scene.engine);
        self.revision += 1;
    }

    pub(crate) fn play(&mut self, action: G::Move) -> Result<(), MoveError> {
        let (before, played) = (self.scene.history.position().clone(), self.scene.history.played());
        let lost = self.endangered(played, std::slice::from_ref(&action));
        self.scene.history.play(action)?;
        self.remember(lost, played + 1, Extent::Small);
        self.moved(Some(before));
        Ok(())
    }

    /// Plays a move that the reader did not make, and which must not cost them their Redo.
    pub(crate) fn play_reply(&mut self, action: G::Move) -> Result<(), MoveError> {
        let later = std::mem::take(&mut self.later);
        let outcome = self.play(action);
        self.later = later;
        outcome
    }

    /// Lines up moves to follow the first `from`, and goes there. If they displace the reader's own,
    /// one Undo brings those back from anywhere along the new line.
    pub(crate) fn queue(&mut self, from: usize, moves: &[G::Move]) -> Result<(), MoveError> {
        let lost = self.endangered(from, moves);
        self.seek(from);
        self.remember(lost, from + moves.len(), Extent::Small);
        self.revision += 1;
        self.scene.history.queue(moves.iter().cloned())
    }

    /// The scene, if these moves after the first `from` would displace others.
    fn endangered(&self, from: usize, moves: &[G::Move]) -> Option<Scene<G>> {
        (!moves.starts_with(&self.scene.history.moves()[from..])).then(|| self.scene.clone())
    }

    pub(crate) fn seek(&mut self, played: usize) {
        let history = &mut self.scene.history;
        let (before, was_played) = (history.position().clone(), history.played());
        history.seek(played);
        match history.played().abs_diff(was_played) {
            0 => self.rewound = None,
            distance => self.moved((distance == 1).then_some(before)),
        }
    }

    fn moved(&mut self, previous: Option<G>) {
        self.revision += 1;
        (self.previous, self.rewound) = (previous, None);
        (self.changes.position, self.changes.moves) = (true, true);
    }

    /// Shows the start, and remembers the way back.
    pub(crate) fn rewind(&mut self) {
        let played = self.scene.history.played();
        if played > 0 {
            self.seek(0);
            (self.rewound, self.previous) = (Some(played), None);
        }
    }

    pub(crate) fn rewound(&self) -> Option<usize> {
        self.rewound
    }

    /// The scene as it will be once the reader is back from looking at the start.
    pub(crate) fn standing(&self) -> Scene<G> {
        let mut scene = self.scene.clone();
        scene.history.seek(self.rewound.unwrap_or(scene.history.played()));
        scene
    }

    pub(crate) fn come_back(&mut self) {
        if let Some(played) = self.rewound {
            self.seek(played);
            self.previous = None;
        }
    }

    /// Changes the scene in a way that can be undone.
    pub(crate) fn change(&mut self, extent: Extent, change: impl FnOnce(&mut Scene<G>)) {
        let mut scene = self.scene.clone();
        change(&mut scene);
        self.replace(scene, extent);
    }

    /// Goes on with the last change, so that one Undo takes back both.
    pub(crate) fn amend(&mut self, change: impl FnOnce(&mut Scene<G>)) {
        let mut scene = self.scene.clone();
        change(&mut scene);
        self.swap_in(scene, Extent::Small);
    }

    /// The same as [`Self::change`] for a scene whose moves are about to be shown. One Undo goes back from any of them.
    pub(crate) fn change_for_showing(
        &mut self,
        extent: Extent,
        change: impl FnOnce(&mut Scene<G>),
    ) {
        let mut scene = self.scene.clone();
        change(&mut scene);
        let last = scene.history.moves().len();
        let old = self.swap_in(scene, extent);
        self.remember(Some(old), last, extent);
    }

    pub(crate) fn replace(&mut self, scene: Scene<G>, extent: Extent) {
        if scene != self.scene {
            let played = scene.history.played();
            let old = self.swap_in(scene, extent);
            self.remember(Some(old), played, extent);
        }
    }

    /// Replaces the moves with others from the same start.
    pub(crate) fn rewrite(&mut self, moves: Vec<G::Move>) -> Result<(), MoveError> {
        let mut history = History::new(self.scene.history.start().clone());
        moves.into_iter().try_for_each(|action| history.play(action))?;
        self.change(Extent::Small, |scene| scene.history = history);
        self.changes.moves = true;
        Ok(())
    }

    fn swap_in(&mut self, scene: Scene<G>, extent: Extent) -> Scene<G> {
        let (old, new) = (&self.scene.history, &scene.history);
        self.changes.start |= old.start() != new.start();
        self.changes.position |= self.changes.start || old.position() != new.position();
        self.changes.frame |= extent != Extent::Small;
        self.rewound.take_if(|_| old != new);
        self.revision += 1;
        self.previous = None;
        std::mem::replace(&mut self.scene, scene)
    }
}
