//! Scenes to and from the reader's disk.

use crate::browser::{call, text_property};
use gloo::timers::callback::Timeout;
use tileproof_state::AppAction;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, HtmlAnchorElement, Url};

/// `read_text` is the page's function from a file to a promise of its text.
pub(super) async fn read(file: File, read_text: JsValue) -> AppAction {
    let text =
        js_sys::Promise::resolve(&call(&read_text, &[file.clone().into()]).unwrap_or_default());
    match JsFuture::from(text).await {
        Ok(text) => AppAction::OpenFile(file.name(), text.as_string().unwrap_or_default()),
        Err(error) => {
            let cause = text_property(&error, "message").unwrap_or_default();
            AppAction::Fail(Some(format!("{} cannot be opened: {cause}.", file.name())))
        }
    }
}

pub(super) fn save(text: &str, name: &str) {
    let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into()));
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        _ = download(&url, name);
        // The download starts a little after the click.
        Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    }
}

pub(super) fn download(url: &str, name: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = gloo::utils::document().create_element("a")?.unchecked_into();
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}
