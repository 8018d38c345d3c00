//! Some text with a button that copies it.

use super::{button, translatable};
use crate::browser::property;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) name: &'static str,
    pub(crate) text: String,
    pub(crate) rows: u8,
}

/// The clipboard is missing on plain HTTP, and may be refused anywhere.
async fn copy(text: &str) -> bool {
    let navigator = gloo::utils::window().navigator();
    property(&navigator, "clipboard").is_some()
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}

#[component]
pub(crate) fn Copyable(Props { name, text, rows }: &Props) -> Html {
    let (area, outcome) = (use_node_ref(), use_state(|| (String::new(), "")));
    let on_copy = {
        let (area, outcome) = (area.clone(), outcome.setter());
        Callback::from(move |()| {
            let (Some(area), outcome) = (area.cast::<HtmlTextAreaElement>(), outcome.clone())
            else {
                return;
            };
            area.select();
            wasm_bindgen_futures::spawn_local(async move {
                let message = if copy(&area.value()).await {
                    "Copied."
                } else {
                    "It is selected: copy it from there."
                };
                outcome.set((area.value(), message));
            });
        })
    };
    translatable(html! {
        <div>
            <div class="row">
                <textarea ref={area} readonly=true rows={rows.to_string()} aria-label={*name} value={text.clone()} />
                {button("primary snug", "Copy", on_copy)}
            </div>
            <p class="aside" role="status">{if outcome.0 == *text { outcome.1 } else { "" }}</p>
        </div>
    })
}
