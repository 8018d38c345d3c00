//! What the address bar says.

const PUPIL: &str = "&pupil";
const PROJECTOR: &str = "&projector";

/// How the reader came to the page, or to another entry of its history.
#[derive(Clone, Default)]
pub struct Arrival {
    /// The address from its `#` on.
    pub hash: String,
    /// Whether the verdict was on show, if the page has written to this entry. A copied link lacks that.
    pub is_revealed: Option<bool>,
    /// Whether a link on one of the site's own pages led here.
    pub is_from_site: bool,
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
