//! The browser's storage.

use gloo::utils::window;
use tileproof_state::{Shelf, Store};
use web_sys::Storage;

pub(super) struct BrowserStore;

/// Merely asking for storage throws in a sandboxed frame.
fn storage(shelf: Shelf) -> Option<Storage> {
    match shelf {
        Shelf::Tab => window().session_storage(),
        Shelf::Browser => window().local_storage(),
    }
    .ok()?
}

impl Store for BrowserStore {
    fn get(&self, shelf: Shelf, key: &str) -> Option<String> {
        storage(shelf)?.get_item(key).ok()?
    }

    fn set(&self, shelf: Shelf, key: &str, value: &str) -> bool {
        storage(shelf).is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, shelf: Shelf, key: &str) {
        _ = storage(shelf).map(|storage| storage.remove_item(key));
    }

    fn keys(&self, shelf: Shelf) -> Vec<String> {
        let Some(storage) = storage(shelf) else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
