//! What the address bar says.

const PUPIL: &str = "&pupil";
const PROJECTOR: &str = "&projector";

/// How the reader came to the page, or to another entry of its history.
#[derive(Clone, Default)]
pub struct Arrival {
    /// The address from its `#` on.
    pub hash: String,
    /// What the page wrote in this entry of the history, if it has been here. A copied link lacks that.
    pub entry: Option<Entry>,
    /// Whether a link on one of the site's own pages led here.
    pub is_from_site: bool,
}

/// What the page keeps in an entry of the history, beside its address.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// Tells it from the tab's other entries, however its address changes. 0 is no number.
    pub number: u64,
    /// Whether the verdict was on show.
    pub is_revealed: bool,
}

pub(super) struct Address {
    /// The part that holds or names a scene, which may be empty.
    pub(super) scene: String,
    pub(super) is_pupil: bool,
    pub(super) is_projected: bool,
}

impl Address {
    pub(super) fn read(hash: &str) -> Self {
        let given = hash.replace("%26", "&").replace("#projector", "#&projector");
        let scene = given.replace(PROJECTOR, "").replace(PUPIL, "").trim_start_matches('#').into();
        Self { scene, is_pupil: given.contains(PUPIL), is_projected: given.contains(PROJECTOR) }
    }

    /// What follows the `#`.
    pub(super) fn write(&self) -> String {
        let flag = |is_on, flag| if is_on { flag } else { "" };
        [&self.scene, flag(self.is_pupil, PUPIL), flag(self.is_projected, PROJECTOR)].concat()
    }
}
