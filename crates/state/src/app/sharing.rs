//! What Share, Save, Embed and Export give away.

use super::App;
use super::address::Address;
use super::games::{Source, make_state};
use super::store::LONGEST_FRAGMENT;
use tileproof_core::{Meter, finish};
use tileproof_figure::Picture;
use tileproof_scene::AnyScene;

/// A scene as it is handed on.
#[derive(Clone, PartialEq)]
pub struct Shared {
    /// The scene.
    pub scene: AnyScene,
    /// Whether its hints and answers are withheld.
    pub is_pupil: bool,
}

impl Shared {
    /// What follows the `#` in a link to it, however long.
    pub fn long_fragment(&self) -> String {
        Address { scene: self.scene.to_fragment(), is_pupil: self.is_pupil, is_projected: false }
            .write()
    }

    /// The same, unless the scene is too large for a link.
    pub fn fragment(&self) -> Option<String> {
        Some(self.long_fragment())
            .filter(|fragment| fragment.find('&').unwrap_or(fragment.len()) <= LONGEST_FRAGMENT)
    }
}

impl App {
    /// Whether the reader has chosen "For pupils", which holds until the dialogs are closed.
    pub fn is_for_pupils(&self) -> bool {
        self.is_for_pupils && !self.is_pupil
    }

    /// The scene for every link, file, snippet and export.
    pub fn shared(&self) -> Option<Shared> {
        let scene = self.slot()?.state.any_scene();
        Some(match self.is_for_pupils() {
            true => Shared { scene: scene.unspoilt(), is_pupil: true },
            false => Shared { scene, is_pupil: self.is_pupil },
        })
    }

    /// The picture of that scene.
    pub fn shared_picture(&self) -> Option<Picture> {
        if !self.is_for_pupils() {
            return Some(self.view()?.picture.clone());
        }
        let (scene, meter) = (self.shared()?.scene, Meter::new(u64::MAX));
        let state = finish(make_state(
            scene.game(),
            Source::Scene(&scene),
            self.host.clone(),
            true,
            &meter,
        ))
        .ok()?;
        Some(state.view().picture.clone())
    }
}
