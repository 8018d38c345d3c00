//! What the address bar says.

use crate::projector::CONCLUSION;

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
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Entry {
    /// Tells it from the tab's other entries, however its address changes. 0 is no number.
    pub number: u64,
    /// Whether the verdict was on show.
    pub is_revealed: bool,
    /// The rung that hints had reached.
    pub rung: u8,
}

pub(super) struct Address {
    /// The part that holds or names a scene, which may be empty.
    pub(super) scene: String,
    pub(super) is_pupil: bool,
    /// How many rungs of hints a pupil gets.
    pub(super) pupil_rungs: u8,
    pub(super) is_projected: bool,
}

/// A link may be typed, or pick up a full stop in a message. What is not understood gives nothing away.
fn read_rungs(value: &str) -> u8 {
    let value = value.trim_start_matches("%3d").trim_start_matches(['=', '+', ' ']);
    let value = value.trim_start_matches("%20");
    let digits = value.bytes().take_while(u8::is_ascii_digit);
    match value.starts_with("all") {
        true => CONCLUSION,
        false => digits.fold(0, |rungs, digit| (10 * rungs + (digit - b'0')).min(CONCLUSION)),
    }
}

impl Address {
    pub(super) fn read(hash: &str) -> Self {
        let given = hash.replace("%26", "&").replace("#projector", "#&projector");
        let given = given.replace("&amp;", "&");
        let (is_pupil, is_projected) = (given.contains(PUPIL), given.contains(PROJECTOR));
        let mut rungs = None;
        let mut parts: Vec<&str> = given.split('&').collect();
        parts.retain(|part| {
            let part = part.to_ascii_lowercase();
            let value = part.strip_prefix("hints").or(part.strip_prefix("hint"));
            // Of two values the lower holds.
            rungs = value.map(read_rungs).into_iter().chain(rungs).min();
            value.is_none()
        });
        let scene = parts.join("&").replace(PROJECTOR, "").replace(PUPIL, "");
        Self {
            scene: scene.trim_start_matches('#').into(),
            // Only a pupil's hints are counted, so whoever wrote a count meant a pupil.
            is_pupil: is_pupil || rungs.is_some(),
            pupil_rungs: rungs.unwrap_or(0),
            is_projected,
        }
    }

    /// What follows the `#`.
    pub(super) fn write(&self) -> String {
        let flag = |is_on, flag| if is_on { flag } else { "" };
        let hints = format!("&hints={}", self.pupil_rungs);
        let flags = [
            flag(self.is_pupil, PUPIL),
            flag(self.is_pupil && self.pupil_rungs > 0, &hints),
            flag(self.is_projected, PROJECTOR),
        ];
        self.scene.clone() + &flags.concat()
    }
}
