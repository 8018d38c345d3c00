//! Reads and writes the address bar.

use crate::browser::text_property;
use gloo::utils::{document, window};
use js_sys::Array;
use tileproof_state::{Arrival, Entry};
use wasm_bindgen::{JsCast, JsValue};

pub(super) fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// An entry's state survives a reload, yet is not copied with the link. It lists the [`Entry`]'s first
/// two fields, whether it stands for a dialog, and the rung.
fn state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or_default()
}

fn state_of(Entry { number, is_revealed, rung }: Entry, is_dialog: bool) -> JsValue {
    Array::of4(&(number as f64).into(), &is_revealed.into(), &is_dialog.into(), &rung.into()).into()
}

fn entry() -> Option<Entry> {
    match state().dyn_into::<Array>() {
        Ok(list) => Some(Entry {
            number: list.get(0).as_f64()? as u64,
            is_revealed: list.get(1).is_truthy(),
            rung: list.get(3).as_f64().unwrap_or(0.0) as u8,
        }),
        // Release 0.1.0 wrote a boolean.
        Err(other) => other.as_bool().map(|is_revealed| Entry { is_revealed, ..Entry::default() }),
    }
}

pub(super) fn is_at_dialog() -> bool {
    state().dyn_ref::<Array>().is_some_and(|list| list.get(2).is_truthy())
}

pub(super) fn arrival() -> Arrival {
    let location = window().location();
    Arrival {
        hash: hash(),
        entry: entry(),
        is_from_site: location
            .origin()
            .is_ok_and(|origin| document().referrer().starts_with(&format!("{origin}/"))),
    }
}

/// Chromium drops the state of an entry that is rewritten just as it reloads. A blank one stands
/// in for it, so that the address is not taken for a new link.
pub(super) fn first_arrival() -> Arrival {
    let (arrival, loads) =
        (arrival(), window().performance().map(|times| times.get_entries_by_type("navigation")));
    let kind = loads.and_then(|loads| text_property(&loads.get(0), "type"));
    let blank = (kind.as_deref() == Some("reload")).then(Entry::default);
    Arrival { entry: arrival.entry.or(blank), ..arrival }
}

/// Replaces the history's entry, so that moves never pile up behind the Back button. Safari throws
/// when the address changes too often, and a sandboxed frame may always throw.
pub(super) fn write(fragment: &str, entry: Entry) -> Result<(), JsValue> {
    let here = window().location().href()?;
    let address = format!("{}#{fragment}", here.split('#').next().unwrap_or_default());
    let state = state_of(entry, is_at_dialog());
    window().history()?.replace_state_with_url(&state, "", Some(&address))
}

/// Adds an entry with the same address, to stand for a dialog.
pub(super) fn push_dialog() -> Result<(), JsValue> {
    window().history()?.push_state(&state_of(entry().unwrap_or_default(), true), "")
}
