//! Small questions to the browser, any of which it may refuse to answer.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CssStyleSheet, MediaQueryList, ShadowRoot};

/// Milliseconds on the clock that animation frames use.
pub(crate) fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub(crate) fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

pub(crate) fn prefers_stillness() -> bool {
    media("(prefers-reduced-motion: reduce)").is_some_and(|query| query.matches())
}

/// Browsers allow this only in answer to a click or a key, and some not at all.
pub(crate) fn fill_screen(is_on: bool) {
    let document = gloo::utils::document();
    if is_on {
        _ = document.document_element().map(|page| page.request_fullscreen());
    } else if document.fullscreen_element().is_some() {
        document.exit_fullscreen();
    }
}

/// Runs something at a time on that clock. Dropping the result cancels it.
pub(crate) fn at_time(time: f64, run: impl FnOnce() + 'static) -> Timeout {
    Timeout::new((time - now()).ceil() as u32, run)
}

/// A property that some browsers lack.
pub(crate) fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into()).ok().filter(|value| !value.is_undefined())
}

/// Calls a function that the page handed over.
pub(crate) fn call(function: &JsValue, arguments: &[JsValue]) -> Option<JsValue> {
    function.dyn_ref::<js_sys::Function>()?.apply(&JsValue::NULL, &arguments.iter().collect()).ok()
}

pub(crate) fn is_set(object: &JsValue, name: &str) -> bool {
    property(object, name).is_some_and(|value| value.is_truthy())
}

pub(crate) fn text_property(object: &JsValue, name: &str) -> Option<String> {
    property(object, name)?.as_string()
}

/// Adds a style sheet in a way that a strict content security policy allows.
pub(crate) fn adopt_style(shadow: &ShadowRoot, css: &str) -> Result<(), JsValue> {
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(css)?;
    shadow.set_adopted_style_sheets(
        &js_sys::Array::of1(&sheet).concat(&shadow.adopted_style_sheets()),
    );
    Ok(())
}

/// An address that holds an SVG document, and that is safe inside a quoted attribute.
pub(crate) fn svg_url(svg: &str) -> String {
    format!("data:image/svg+xml,{}", String::from(js_sys::encode_uri_component(svg)))
}
