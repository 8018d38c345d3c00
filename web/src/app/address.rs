//! Reads and writes the address bar.

use gloo::utils::{document, window};
use tileproof_state::Arrival;
use wasm_bindgen::JsValue;

pub(super) fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub(super) fn arrival() -> Arrival {
    let location = window().location();
    Arrival {
        hash: hash(),
        // The entry's state survives a reload, yet is not copied with the link.
        is_revealed: window()
            .history()
            .and_then(|history| history.state())
            .ok()
            .and_then(|state| state.as_bool()),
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
    window().history()?.replace_state_with_url(&is_revealed.into(), "", Some(&address))
}
