//! Where work is kept between visits.

/// The two places that a browser offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// This tab's own, which no other tab can overwrite. It goes when the tab is closed.
    Tab,
    /// Shared by all tabs, and lasting.
    Browser,
}

/// Storage for text. A browser may refuse any of this.
pub trait Store {
    /// What is kept under a key.
    fn get(&self, shelf: Shelf, key: &str) -> Option<String>;

    /// Tells whether it was kept.
    fn set(&self, shelf: Shelf, key: &str, value: &str) -> bool;

    /// Forgets a key.
    fn remove(&self, shelf: Shelf, key: &str);

    /// Every key.
    fn keys(&self, shelf: Shelf) -> Vec<String>;
}

/// Mail and chat programs cut off links much longer than this.
pub(super) const LONGEST_FRAGMENT: usize = 8000;
/// Starts the fragment of a scene that is too large for a link, and is followed by its name.
const KEPT: &str = "kept=";
const PREFIX: &str = "tileproof.scene.";
/// The most large scenes in storage. The oldest makes way.
const MOST_KEPT: usize = 8;

/// Where a scene lives.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Home {
    #[default]
    Link,
    Storage,
    Nowhere,
}

/// The name in a fragment that stands for a large scene.
pub(super) fn kept_name(fragment: &str) -> Option<&str> {
    fragment.strip_prefix(KEPT)
}

/// The scene's own fragment, for which this one may stand.
pub(super) fn fetch(store: &dyn Store, fragment: &str) -> Result<String, String> {
    let Some(name) = kept_name(fragment) else { return Ok(format!("#{fragment}")) };
    let found = store.get(Shelf::Browser, &format!("{PREFIX}{name}"));
    found.ok_or_else(|| "its scene was too large for a link and is not stored in this browser, so it needs its file".into())
}

/// A fragment short enough for the address bar. A longer one is stored under `name`.
pub(super) fn shorten(
    store: &dyn Store,
    fragment: String,
    name: &mut Option<String>,
    date: f64,
) -> (String, Home) {
    if fragment.len() <= LONGEST_FRAGMENT {
        return (fragment, Home::Link);
    }
    let mut others = store.keys(Shelf::Browser);
    // A name is the time at which it was first needed.
    let name = name.get_or_insert_with(|| {
        let is_free = |time: &u64| !others.contains(&format!("{PREFIX}{time}"));
        (date as u64..).find(is_free).unwrap_or_default().to_string()
    });
    let own = format!("{PREFIX}{name}");
    others.retain(|key| key.starts_with(PREFIX) && *key != own);
    if let Some(oldest) = others.iter().min().filter(|_| others.len() >= MOST_KEPT) {
        store.remove(Shelf::Browser, oldest);
    }
    let home =
        if store.set(Shelf::Browser, &own, &fragment) { Home::Storage } else { Home::Nowhere };
    (format!("{KEPT}{name}"), home)
}
