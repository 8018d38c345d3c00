//! The whole page: each game's work, which one is on the board, and how it is kept and shared.

mod address;
mod games;
mod opening;
mod record;
mod saving;
mod sharing;
mod store;

pub use address::Arrival;
pub use sharing::Shared;
pub use store::{Shelf, Store};

use crate::action::{Action, Command, Event};
use crate::host::Host;
use crate::job::Slice;
use crate::state::SLICE_MILLISECONDS;
use crate::view::View;
use address::Address;
use games::PageState;
use opening::{Opened, Opener, Wanted};
use std::rc::Rc;
use store::Home;
use tileproof_core::Task;
use tileproof_scene::GAMES;

/// How long a game may take to open before the page says that it is doing so.
const OPENING_MILLISECONDS: f64 = 50.0;

/// Anything that can happen to the page.
pub enum AppAction {
    /// Something for the game on the board.
    Game(Action),
    /// Time has passed, or the prover has reported.
    Tick,
    /// The page has loaded, or its address has changed.
    Arrive(Arrival),
    /// Go to the game with this name, as it was left.
    Switch(&'static str),
    /// Go back to the present game's opening puzzle.
    StartAfresh,
    /// Open a file, given its name and contents.
    OpenFile(String, String),
    /// Show why something failed, or with `None` dismiss that.
    Fail(Option<String>),
    /// Open a dialog, or close it.
    Show(Option<Dialog>),
    /// Share for pupils, or as it is now.
    ForPupils(bool),
    /// Enter or leave the projector view.
    Project(bool),
    /// Store what has changed and bring [`App::address`] up to date, at this many milliseconds since 1970.
    Save(f64),
}

/// The page's own dialogs.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Dialog {
    Share,
    Embed,
    Export,
}

/// A game, and whether it is a pupil who plays it.
#[derive(Clone, Copy, PartialEq)]
struct Seat {
    game: &'static str,
    is_pupil: bool,
}

/// One game's state, and how it is kept.
struct Slot {
    seat: Seat,
    state: Box<dyn PageState>,
    /// Its scene as the address bar holds it, when last saved.
    fragment: String,
    home: Home,
    kept_name: Option<String>,
    is_unsaved: bool,
    /// Whether storage refused its work.
    is_unstored: bool,
}

impl Slot {
    fn new(seat: Seat, state: Box<dyn PageState>, kept_name: Option<String>) -> Self {
        Self {
            seat,
            state,
            fragment: String::new(),
            home: Home::Link,
            kept_name,
            is_unsaved: false,
            is_unstored: false,
        }
    }
}

/// The whole page.
pub struct App {
    host: Rc<dyn Host>,
    store: Rc<dyn Store>,
    /// Each game that has been opened, with its Undo and its verdict.
    slots: Vec<Slot>,
    current: Option<Seat>,
    /// What is being opened, each with its number. One that the reader did not wait for still ends up in its game.
    openings: Vec<(u64, Task<Result<Opened, String>>)>,
    openings_begun: u64,
    /// The number of the one that goes on the board when it is ready.
    wanted: Option<u64>,
    is_pupil: bool,
    is_projected: bool,
    is_for_pupils: bool,
    dialog: Option<Dialog>,
    error: Option<String>,
    needs_saving: bool,
    address: Option<String>,
    /// The tab's note of its addresses, as this page last saw it.
    last_addresses: Option<String>,
}

impl App {
    /// A page with no game yet. It needs [`AppAction::Arrive`].
    pub fn new(host: Rc<dyn Host>, store: Rc<dyn Store>) -> Self {
        Self {
            last_addresses: store.get(Shelf::Tab, saving::LAST_ADDRESSES),
            host,
            store,
            slots: Vec::new(),
            current: None,
            openings: Vec::new(),
            openings_begun: 0,
            wanted: None,
            is_pupil: false,
            is_projected: false,
            is_for_pupils: false,
            dialog: None,
            error: None,
            needs_saving: false,
            address: None,
        }
    }

    /// Takes an action, and tells whether there is anything new to draw. Nothing else changes the page.
    pub fn update(&mut self, action: AppAction) -> bool {
        match action {
            AppAction::Game(action) => return self.send(action),
            AppAction::Tick => return self.open_on(SLICE_MILLISECONDS) | self.send(Action::Tick),
            AppAction::Arrive(arrival) => self.arrive(arrival),
            AppAction::Switch(game) => self.begin(Wanted::Game(game), self.is_pupil),
            AppAction::StartAfresh => {
                self.command(|state| state.opener(None, false));
                self.show(None);
            }
            AppAction::OpenFile(name, text) => {
                self.begin(Wanted::File { name, text }, self.is_pupil)
            }
            AppAction::Fail(error) => {
                self.error = error;
                self.show(None);
            }
            AppAction::Show(dialog) => self.show(dialog),
            AppAction::ForPupils(is_for_pupils) => self.is_for_pupils = is_for_pupils,
            AppAction::Project(is_on) => {
                (self.is_projected, self.needs_saving) = (is_on, true);
                self.command(|state| state.projector(is_on));
                self.show(None);
            }
            AppAction::Save(date) => {
                let before = self.warning();
                self.save(date);
                return self.warning() != before;
            }
        }
        true
    }

    /// A dialog holds a picture and a link, which must not fall behind a replay.
    fn show(&mut self, dialog: Option<Dialog>) {
        if dialog.is_some() {
            self.command(|state| state.pauser());
        }
        self.dialog = dialog;
        self.is_for_pupils &= dialog.is_some();
    }

    fn slot(&self) -> Option<&Slot> {
        self.slots.iter().find(|slot| Some(slot.seat) == self.current)
    }

    fn send(&mut self, action: Action) -> bool {
        self.current.is_some_and(|seat| self.send_to(seat, action))
    }

    fn send_to(&mut self, seat: Seat, action: Action) -> bool {
        let Some(slot) = self.slots.iter_mut().find(|slot| slot.seat == seat) else { return false };
        let update = slot.state.update(action);
        slot.is_unsaved |= update.events.iter().any(|event| matches!(event, Event::Changed { .. }));
        self.needs_saving |= slot.is_unsaved;
        update.has_new_view
    }

    fn command(&mut self, make: impl FnOnce(&dyn PageState) -> Command) {
        if let Some(command) = self.slot().map(|slot| make(&*slot.state)) {
            self.send(Action::Command(command));
        }
    }

    fn arrive(&mut self, Arrival { hash, is_revealed, is_from_site }: Arrival) {
        let address = Address::read(&hash);
        // If the new address is of no use the old one goes back, so that a reload is safe.
        self.needs_saving = self.current.is_some() || !address.scene.is_empty();
        self.is_projected = address.is_projected;
        self.command(|state| state.projector(address.is_projected));
        let known = if self.current.is_none() && is_revealed.is_some() {
            self.seat_at(&address)
        } else {
            None
        };
        match known {
            Some(seat) => self.begin(Wanted::Game(seat.game), seat.is_pupil),
            None if address.scene.is_empty() => self.resume(is_from_site),
            None => self.begin(
                Wanted::Link { scene: address.scene, is_revealed: is_revealed == Some(true) },
                address.is_pupil,
            ),
        }
    }

    /// Puts the last game on a board that has none.
    fn resume(&mut self, is_from_site: bool) {
        if self.current.is_none() {
            let last = self.last_seat(is_from_site);
            // Back must find this game again, so the address has to name it.
            self.needs_saving |= last.is_some();
            let seat = last.unwrap_or(Seat { game: GAMES[0].name, is_pupil: false });
            self.begin(Wanted::Game(seat.game), seat.is_pupil);
        }
    }

    fn begin(&mut self, wanted: Wanted, is_pupil: bool) {
        let seats = self.slots.iter().map(|slot| slot.seat).collect();
        let opener = Opener { host: self.host.clone(), store: self.store.clone(), is_pupil, seats };
        self.openings_begun += 1;
        self.openings.push((
            self.openings_begun,
            Task::new(u64::MAX, async move |meter| opener.open(wanted, meter).await),
        ));
        (self.wanted, self.error) = (Some(self.openings_begun), None);
        self.show(None);
        self.open_on(OPENING_MILLISECONDS);
    }

    /// Works on the latest opening, and tells whether that ended.
    fn open_on(&mut self, milliseconds: f64) -> bool {
        let Some((number, task)) = self.openings.last_mut() else { return false };
        let Some(outcome) = Slice::new(&*self.host, milliseconds).run(task) else { return false };
        let is_wanted = self.wanted.take_if(|wanted| wanted == number).is_some();
        self.openings.pop();
        match outcome {
            Ok(opened) => self.install(opened, is_wanted),
            Err(cause) => {
                if is_wanted {
                    self.resume(false);
                }
                self.error = Some(cause);
                self.needs_saving = true;
            }
        }
        true
    }

    fn install(
        &mut self,
        Opened { seat, slot, scene, is_revealed, kept_name, warning }: Opened,
        is_wanted: bool,
    ) {
        // A first visit leaves its address bare until something is done.
        self.needs_saving |= self.current.is_some() || scene.is_some();
        let place = self.slots.iter().position(|held| held.seat == seat);
        self.slots.extend(slot.filter(|_| place.is_none()));
        if is_wanted {
            if self.current != Some(seat) {
                self.command(|state| state.pauser());
            }
            (self.current, self.is_pupil, self.error) = (Some(seat), seat.is_pupil, warning);
            let is_projected = self.is_projected;
            self.command(|state| state.projector(is_projected));
        }
        let slot = self.slots.iter_mut().find(|slot| slot.seat == seat);
        if let Some(slot) = slot.filter(|_| scene.is_some()) {
            // The scene that this replaces keeps its own name in storage.
            (slot.kept_name, slot.is_unsaved) = (kept_name, true);
            let open = slot.state.opener(scene, is_revealed);
            self.send_to(seat, Action::Command(open));
        }
    }

    /// The game on the board, unless the first is still opening.
    pub fn view(&self) -> Option<Rc<View>> {
        self.slot().map(|slot| slot.state.view())
    }

    /// That game's name.
    pub fn game(&self) -> Option<&'static str> {
        self.current.map(|seat| seat.game)
    }

    /// When it next needs a tick. A time in the past means at once.
    pub fn wake_time(&self) -> Option<f64> {
        if self.openings.is_empty() { self.slot()?.state.wake_time() } else { Some(0.0) }
    }

    /// Whether a long game is on its way to the board.
    pub fn is_opening(&self) -> bool {
        self.wanted.is_some()
    }

    /// Whether hints and answers are withheld.
    pub fn is_pupil(&self) -> bool {
        self.is_pupil
    }

    /// Whether this is the projector view.
    pub fn is_projected(&self) -> bool {
        self.is_projected
    }

    /// The dialog that is open.
    pub fn dialog(&self) -> Option<Dialog> {
        self.dialog
    }

    /// Why a link or a file did not open.
    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    /// What a reader should know about where the work is kept.
    pub fn warning(&self) -> Option<&'static str> {
        let is_at_risk = |slot: &Slot| slot.is_unstored && Some(slot.seat) != self.current;
        match self.slot()?.home {
            Home::Nowhere => {
                Some("This scene is too large for a link, and this browser will not keep it.")
            }
            _ if self.slots.iter().any(is_at_risk) => Some(
                "This browser will not store your work, so a reload keeps only the game on the board.",
            ),
            Home::Storage => {
                Some("This scene is too large for a link. It is kept in this browser.")
            }
            Home::Link => None,
        }
    }

    /// Whether [`AppAction::Save`] has anything to do.
    pub fn needs_saving(&self) -> bool {
        self.needs_saving
    }

    /// What should follow the `#` as of the last save, and whether the verdict is on show.
    pub fn address(&self) -> Option<(&str, bool)> {
        Some((self.address.as_deref()?, self.slot()?.state.is_revealed()))
    }
}
