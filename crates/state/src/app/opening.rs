//! Bringing a game to the board: from storage, a link or a file. A long game takes many slices.

use super::games::{PageState, Source, make_state};
use super::record::Record;
use super::store::{self, Shelf, Store};
use super::{Entry, Seat, Slot};
use crate::action::Command;
use crate::host::Host;
use std::rc::Rc;
use tileproof_core::Meter;
use tileproof_scene::{AnyScene, LISTINGS};

pub(super) enum Wanted {
    /// The game as it was left.
    Game(&'static str),
    /// The same for a branch, or the game that it branches from, with something to do there.
    Visit(&'static str, Command),
    /// The part of an address that holds or names a scene.
    Link {
        scene: String,
        entry: Option<Entry>,
        pupil_rungs: u8,
    },
    File {
        name: String,
        text: String,
    },
}

pub(super) struct Opened {
    pub(super) seat: Seat,
    /// The game's state, unless the app had it already.
    pub(super) slot: Option<Slot>,
    /// What to open over that state.
    pub(super) scene: Option<AnyScene>,
    /// Known only on a return to an entry of the history that the page has written.
    pub(super) entry: Option<Entry>,
    /// What a link allows a pupil. A file leaves that as it was.
    pub(super) pupil_rungs: Option<u8>,
    /// The name under which a large scene was stored.
    pub(super) kept_name: Option<String>,
    /// Why stored work could not be brought back.
    pub(super) warning: Option<String>,
    pub(super) command: Option<Command>,
}

pub(super) struct Opener {
    pub(super) host: Rc<dyn Host>,
    pub(super) store: Rc<dyn Store>,
    pub(super) is_pupil: bool,
    /// The games that the app holds.
    pub(super) seats: Vec<Seat>,
}

impl Opener {
    pub(super) async fn open(self, wanted: Wanted, meter: &Meter) -> Result<Opened, String> {
        let (mut entry, mut pupil_rungs, mut kept_name) = (None, None, None);
        let scene = match wanted {
            Wanted::Game(game) => return self.seat(game, None, meter).await,
            Wanted::Visit(game, command) => {
                return Ok(Opened {
                    command: Some(command),
                    ..self.seat(game, None, meter).await?
                });
            }
            Wanted::Link { scene, entry: written, pupil_rungs: allowed } => {
                (entry, pupil_rungs) = (written, Some(allowed));
                kept_name = store::kept_name(&scene).map(String::from);
                let opened = match store::fetch(&*self.store, &scene) {
                    Ok(link) => {
                        AnyScene::open(&link, meter).await.map_err(|error| error.to_string())
                    }
                    Err(cause) => Err(cause),
                };
                opened.map_err(|cause| format!("This link cannot be opened: {cause}."))?
            }
            Wanted::File { name, text } => AnyScene::open(&text, meter)
                .await
                .map_err(|cause| format!("{name} cannot be opened: {cause}."))?,
        };
        let opened = self.seat(scene.listing().id, Some(scene), meter).await?;
        Ok(Opened { entry, pupil_rungs, kept_name, ..opened })
    }

    /// Stored work comes back first, so that a scene opened over it can be undone.
    async fn seat(
        &self,
        game: &'static str,
        scene: Option<AnyScene>,
        meter: &Meter,
    ) -> Result<Opened, String> {
        let seat = Seat { game, is_pupil: self.is_pupil };
        let mut opened = Opened {
            seat,
            slot: None,
            scene,
            entry: None,
            pupil_rungs: None,
            kept_name: None,
            warning: None,
            command: None,
        };
        if self.seats.contains(&seat) {
            return Ok(opened);
        }
        if let Some((record, shelf)) = Record::load(&*self.store, &seat.key()) {
            // Another tab may still be writing to a name that this one did not choose.
            let name =
                store::kept_name(&record.scene).filter(|_| shelf == Shelf::Tab).map(String::from);
            match self.state(game, Source::Stored(record, &*self.store), meter).await {
                Ok(state) => {
                    return Ok(Opened { slot: Some(Slot::new(seat, state, name)), ..opened });
                }
                Err(cause) if opened.scene.is_none() => {
                    let title = LISTINGS
                        .iter()
                        .find(|entry| entry.id == game)
                        .map_or(game, |entry| entry.title);
                    opened.warning =
                        Some(format!("Your last game of {title} cannot be opened: {cause}."));
                }
                Err(_) => {}
            }
        }
        let source = opened.scene.as_ref().map_or(Source::OpeningPuzzle, Source::Scene);
        let state = self.state(game, source, meter).await?;
        Ok(Opened { slot: Some(Slot::new(seat, state, None)), ..opened })
    }

    async fn state(
        &self,
        game: &str,
        source: Source<'_>,
        meter: &Meter,
    ) -> Result<Box<dyn PageState>, String> {
        make_state(game, source, self.host.clone(), self.is_pupil, meter).await
    }
}
