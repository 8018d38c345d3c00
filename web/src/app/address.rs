//! Reads and writes the address bar.

use gloo::utils::{document, window};
use tileproof_state::Arrival;
use wasm_bindgen::JsValue;

pub(super) fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// An entry's state survives a reload, yet is not copied with the link. It says whether the verdict
/// is on show: as a boolean, or as a number in an entry that stands for a dialog.
fn entry() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or_default()
}

pub(super) fn is_at_dialog() -> bool {
    entry().as_f64().is_some()
}

pub(super) fn arrival() -> Arrival {
    let (location, entry) = (window().location(), entry());
    Arrival {
        hash: hash(),
        is_revealed: entry.as_bool().or(entry.as_f64().map(|number| number > 0.0)),
        is_from_site: location
            .origin()
            .is_ok_and(|origin| document().referrer().starts_with(&format!("{origin}/"))),
    }
}

/// Replaces the history's entry, so that moves never pile up behind the Back button. Safari throws
/// when the address changes too often, and a sandboxed frame may always throw.
pub(super) fn write(fragment: &str, is_revealed: bool) -> Result<(), JsValue> {
    let here = window().location().href()?;
    let address = format!("{}#{fragment}", here.split('#').next().unwrap_or_default());
    let state = if is_at_dialog() { u8::from(is_revealed).into() } else { is_revealed.into() };
    window().history()?.replace_state_with_url(&state, "", Some(&address))
}

/// Adds an entry with the same address, to stand for a dialog.
pub(super) fn push_dialog() -> Result<(), JsValue> {
    window().history()?.push_state(&u8::from(entry().is_truthy()).into(), "")
}
