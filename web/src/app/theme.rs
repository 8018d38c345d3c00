//! Light or dark: the system's choice, unless the reader has made another.

use super::storage::BrowserStore;
use crate::browser::media;
use gloo::events::EventListener;
use tileproof_figure::Palette;
use tileproof_state::{Shelf, Store};
use web_sys::MediaQueryList;
use yew::Callback;

const KEY: &str = "tileproof.theme";

pub(super) struct Theme {
    system: Option<MediaQueryList>,
    is_dark_by_choice: Option<bool>,
    _listener: Option<EventListener>,
}

impl Theme {
    pub(super) fn new(on_system_change: Callback<()>) -> Self {
        let system = media("(prefers-color-scheme: dark)");
        let listen = |query: &MediaQueryList| {
            EventListener::new(query, "change", move |_| on_system_change.emit(()))
        };
        let saved = BrowserStore.get(Shelf::Browser, KEY);
        Self {
            _listener: system.as_ref().map(listen),
            system,
            is_dark_by_choice: saved.map(|name| name == "dark"),
        }
    }

    fn is_system_dark(&self) -> bool {
        self.system.as_ref().is_some_and(MediaQueryList::matches)
    }

    pub(super) fn is_dark(&self) -> bool {
        self.is_dark_by_choice.unwrap_or_else(|| self.is_system_dark())
    }

    pub(super) fn palette(&self) -> &'static Palette {
        if self.is_dark() { &Palette::DARK } else { &Palette::LIGHT }
    }

    /// Flipping back to the system's theme means following it again.
    pub(super) fn flip(&mut self) {
        self.is_dark_by_choice =
            Some(!self.is_dark()).filter(|&is_dark| is_dark != self.is_system_dark());
        match self.is_dark_by_choice {
            Some(is_dark) => {
                _ = BrowserStore.set(Shelf::Browser, KEY, if is_dark { "dark" } else { "light" })
            }
            None => BrowserStore.remove(Shelf::Browser, KEY),
        }
    }
}
