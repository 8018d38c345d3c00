//! What Share, Save, Embed and Export give away.

use super::App;
use super::address::Address;
use super::games::{Source, make_state};
use super::store::LONGEST_FRAGMENT;
use tileproof_core::{Meter, finish};
use tileproof_figure::{Picture, Written};
use tileproof_scene::AnyScene;

/// A scene as it is handed on.
#[derive(Clone, PartialEq)]
pub struct Shared {
    /// The scene.
    pub scene: AnyScene,
    /// Whether its hints and answers are withheld.
    pub is_pupil: bool,
    /// How many rungs of hints a pupil gets all the same. A game for two has no ladder.
    pub pupil_rungs: Option<u8>,
}

impl Shared {
    /// What follows the `#` in a link to it, however long.
    pub fn long_fragment(&self) -> String {
        let (scene, pupil_rungs) = (self.scene.to_fragment(), self.pupil_rungs.unwrap_or(0));
        Address { scene, is_pupil: self.is_pupil, pupil_rungs, is_projected: false }.write()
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
        let state = &self.slot()?.state;
        let scene = state.any_scene();
        let rungs = if self.is_for_pupils() { self.shared_rungs } else { state.pupil_rungs() };
        let pupil_rungs =
            (scene.listing().sides.is_none() && scene.listing().has_rules).then_some(rungs);
        Some(match self.is_for_pupils() {
            true => Shared { scene: scene.unspoilt(), is_pupil: true, pupil_rungs },
            false => Shared { scene, is_pupil: self.is_pupil, pupil_rungs },
        })
    }

    /// The proof on show, unless it is to be kept from pupils.
    pub fn shared_proof(&self) -> Option<Written> {
        let state = &self.slot().filter(|_| !self.is_for_pupils())?.state;
        Some(tileproof_engine::with_setting(state.written()?, &state.any_scene()))
    }

    /// The picture of that scene.
    pub fn shared_picture(&self) -> Option<Picture> {
        if !self.is_for_pupils() {
            return Some(self.view()?.picture.clone());
        }
        let (scene, meter) = (self.shared()?.scene, Meter::new(u64::MAX));
        let state = finish(make_state(
            scene.listing().id,
            Source::Scene(&scene),
            self.host.clone(),
            true,
            &meter,
        ))
        .ok()?;
        Some(state.view().picture.clone())
    }
}
