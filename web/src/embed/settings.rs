//! Reads what `running.js` gathered from the element and the page.

use crate::browser::{is_set, property, text_property};
use js_sys::Array;
use tileproof_figure::{Colour, Palette};
use tileproof_state::Settings;
use wasm_bindgen::{JsCast, JsValue};

/// A setting that is a list of `[name, value]`.
fn entries(settings: &JsValue, name: &str) -> Vec<(String, JsValue)> {
    let entry = |entry: JsValue| {
        let entry: Array = entry.unchecked_into();
        Some((entry.get(0).as_string()?, entry.get(1)))
    };
    property(settings, name)
        .into_iter()
        .flat_map(JsValue::unchecked_into::<Array>)
        .filter_map(entry)
        .collect()
}

/// What the figure shows, and with which controls.
pub(super) fn contents(settings: &JsValue) -> Settings {
    let [scene, mode, controls, overlay, played] =
        ["scene", "mode", "controls", "overlay", "move"].map(|name| text_property(settings, name));
    let attributes = entries(settings, "attributes")
        .into_iter()
        .filter_map(|(name, value)| Some((name, value.as_string()?)));
    Settings {
        scene,
        attributes: attributes.collect(),
        mode,
        controls,
        overlay,
        played,
        is_pupil: is_set(settings, "pupil"),
    }
}

/// What may change while a figure runs.
pub(super) struct Looks {
    pub(super) palette: Palette,
    pub(super) is_dark: bool,
    pub(super) is_projected: bool,
    /// The address that opens the present scene in the full page.
    pub(super) link: Option<String>,
}

impl Looks {
    pub(super) fn read(settings: &JsValue) -> Self {
        let (is_dark, is_projected) = (is_set(settings, "dark"), is_set(settings, "projector"));
        let theme = if is_dark { Palette::DARK } else { Palette::LIGHT };
        let theme = if is_projected { theme.heavy() } else { theme };
        let colour = |value: JsValue| Some(Colour((value.as_f64()? as u32).to_be_bytes()));
        let palette =
            entries(settings, "colours").into_iter().fold(theme, |palette, (name, value)| {
                colour(value).map_or(palette, |colour| palette.with(&name, colour))
            });
        Self { palette, is_dark, is_projected, link: text_property(settings, "link") }
    }
}
