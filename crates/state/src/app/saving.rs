//! Writing each game's work to storage, and finding the way back to it.

use super::address::Address;
use super::store::{self, Home, Shelf};
use super::{App, Seat};
use tileproof_scene::LISTINGS;

/// The game that was on the board last.
const LAST_GAME: &str = "tileproof.work.game";
/// The entry of this tab's history in which work was last saved: its number, and its game's name.
pub(super) const LAST_ENTRY: &str = "tileproof.work.entry";
/// With a game's name after it: which of its branches was on the board last.
const LAST_BRANCH: &str = "tileproof.work.branch.";
/// The longest link that takes a small part of a frame to write.
const QUICK_TO_SAVE: usize = 4000;
const PUPIL: &str = "pupil.";

impl Seat {
    /// A pupil's work is kept apart, so that neither side sees or replaces the other's.
    fn name(self) -> String {
        [if self.is_pupil { PUPIL } else { "" }, self.game].concat()
    }

    fn named(name: &str) -> Option<Self> {
        let game = LISTINGS.iter().find(|game| game.id == name.trim_start_matches(PUPIL))?.id;
        Some(Self { game, is_pupil: name.starts_with(PUPIL) })
    }

    pub(super) fn key(self) -> String {
        format!("tileproof.work.{}", self.name())
    }
}

impl App {
    /// Stores what has changed, and works out the address. `date` is the time since 1970.
    pub(super) fn save(&mut self, date: f64) {
        let store = &*self.store;
        for slot in self.slots.iter_mut().filter(|slot| slot.is_unsaved || slot.fragment.is_empty())
        {
            let whole = slot.state.standing_fragment();
            slot.is_large = whole.len() > QUICK_TO_SAVE;
            (slot.fragment, slot.home) = store::shorten(store, whole, &mut slot.kept_name, date);
            // A puzzle that was only looked at must not displace the work of another tab.
            if std::mem::take(&mut slot.is_unsaved) {
                slot.is_unstored = slot.home == Home::Nowhere
                    || !slot.state.record(slot.fragment.clone()).save(store, &slot.seat.key());
            }
        }
        self.needs_saving = false;
        // The address of a game that is still opening is all that there is of it.
        let Some(slot) = self.slot().filter(|_| self.wanted.is_none()) else {
            return self.address = None;
        };
        let (seat, scene, pupil_rungs) =
            (slot.seat, slot.fragment.clone(), slot.state.pupil_rungs());
        store.set(Shelf::Tab, LAST_GAME, &seat.name());
        if !seat.is_pupil {
            store.set(Shelf::Browser, LAST_GAME, &seat.name());
        }
        let name = LISTINGS.iter().find(|game| game.id == seat.game).map_or("", |game| game.name);
        let key = [LAST_BRANCH, &Seat { game: name, ..seat }.name()].concat();
        for shelf in [Shelf::Tab, Shelf::Browser] {
            if name != seat.game || store.get(shelf, &key).is_some() {
                store.set(shelf, &key, seat.game);
            }
        }
        if self.entry == 0 {
            self.entry = date as u64;
        }
        store.set(Shelf::Tab, LAST_ENTRY, &format!("{} {}", self.entry, seat.name()));
        self.last_entry = store.get(Shelf::Tab, LAST_ENTRY);
        self.address = Some(
            Address {
                scene,
                is_pupil: seat.is_pupil,
                pupil_rungs,
                is_projected: self.is_projected,
            }
            .write(),
        );
    }

    /// The id of whichever branch of a game the reader had last.
    pub(super) fn last_branch(&self, game: &'static str) -> &'static str {
        let key = [LAST_BRANCH, &Seat { game, is_pupil: self.is_pupil }.name()].concat();
        let stored =
            self.store.get(Shelf::Tab, &key).or_else(|| self.store.get(Shelf::Browser, &key));
        let shown = self.current.map(|seat| seat.game);
        let branch = |id| LISTINGS.iter().find(|branch| branch.name == game && branch.id == id);
        shown
            .and_then(branch)
            .or(stored.as_deref().and_then(branch))
            .map_or(game, |branch| branch.id)
    }

    /// Whether saving would hold up the frame that shows a move.
    pub fn is_slow_to_save(&self) -> bool {
        self.slot().is_some_and(|slot| slot.is_large)
    }

    /// Whether another page in this tab has saved since this one did.
    pub fn is_overtaken(&self) -> bool {
        self.store.get(Shelf::Tab, LAST_ENTRY) != self.last_entry
    }

    /// The game to come back to without a link. A tab is a pupil's only while it stays on the site.
    pub(super) fn last_seat(&self, is_from_site: bool) -> Option<Seat> {
        let seats = [Shelf::Tab, Shelf::Browser]
            .map(|shelf| Seat::named(&self.store.get(shelf, LAST_GAME)?));
        seats.into_iter().flatten().find(|seat| is_from_site || !seat.is_pupil)
    }

    /// The game that was on the board, if work was last saved in the present entry. The address may be
    /// behind, even by a change of game, since a page that is being left can store but not change it.
    pub(super) fn seat_at(&self, address: &Address) -> Option<Seat> {
        let (number, name) = self.last_entry.as_deref()?.split_once(' ')?;
        number.parse().ok().filter(|&number: &u64| number == self.entry)?;
        let is_stored = |seat: &Seat| {
            self.store.get(Shelf::Tab, &seat.key()).is_some()
                && store::fetch(&*self.store, &address.scene).is_ok()
        };
        Seat::named(name).filter(|seat| seat.is_pupil == address.is_pupil).filter(is_stored)
    }
}
