//! The dialog that previews a figure and gives the HTML for it.

use super::export::Still;
use super::share::local_warning;
use crate::widgets::{Copyable, Dialog, button, choice, field, segmented};
use tileproof_state::Shared;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const MODES: [(&str, &str); 3] = [("Playable", "play"), ("Replay", "replay"), ("Still", "still")];
const FORMS: [(&str, &str); 3] = [
    (
        "Element",
        "For any page that allows scripts. One script serves all its figures, and feeds show the picture.",
    ),
    ("Iframe", "For hosts that allow frames but not scripts."),
    (
        "Picture",
        "For hosts that allow neither. Upload the picture, and put its address in place of the file's name.",
    ),
];

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) shared: Shared,
    pub(super) site: AttrValue,
    pub(super) still: Still,
    pub(super) is_dark: bool,
    pub(super) on_close: Callback<()>,
}

/// Text as it goes between double quotes in HTML.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The options that differ from the element's own defaults.
fn options<'a>(mode: &'a str, caption: &'a str) -> impl Iterator<Item = (&'static str, &'a str)> {
    [("mode", mode), ("caption", caption)]
        .into_iter()
        .filter(|&option| !option.1.is_empty() && option != ("mode", "play"))
}

fn query(mode: &str, caption: &str) -> String {
    options(mode, caption)
        .map(|(name, value)| format!("&{name}={}", js_sys::encode_uri_component(value)))
        .collect()
}

fn snippet(
    Props { shared, site, still, .. }: &Props,
    form: usize,
    mode: &str,
    caption: &str,
) -> Option<String> {
    let fragment = shared.fragment();

    let (site, alt) = (escaped(site), escaped(&still.title));
    Some(match form {
        0 => {
            // An attribute has no limit on its length.
            let scene = escaped(&shared.long_fragment());
            let attributes: String = options(mode, caption)
                .map(|(name, value)| format!(" {name}=\"{}\"", escaped(value)))
                .collect();
            format!(
                "<script type=\"module\" src=\"{site}tileproof.js\"></script>\n<tile-proof{attributes} scene=\"#{scene}\">\n<img alt=\"{alt}\" src=\"{}\">\n</tile-proof>",
                still.data_url()
            )
        }
        1 => {
            let query = query(mode, caption);
            format!(
                "<iframe src=\"{site}embed.html#{}\" title=\"{alt}\" width=\"100%\" height=\"520\" loading=\"lazy\" style=\"border: 0\"></iframe>",
                escaped(&(fragment? + &query))
            )
        }
        _ => format!(
            "<a href=\"{site}#{}\"><img src=\"tileproof-figure.png\" alt=\"{alt}\" width=\"{}\"></a>",
            escaped(&fragment?),
            still.width()
        ),
    })
}

#[component]
pub(super) fn Embed(props: &Props) -> Html {
    let (mode, form, caption) = (use_state(|| 0), use_state(|| 0), use_state(String::new));
    let choices = |options: [(&'static str, &str); 3], state: &UseStateHandle<usize>| {
        segmented((0..options.len()).map(|index| {
            choice(
                options[index].0,
                **state == index,
                Callback::from(state.setter()).reform(move |()| index),
            )
        }))
    };
    let oninput = Callback::from(caption.setter())
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let shown_caption = use_state(String::new);
    let onchange = Callback::from(shown_caption.setter())
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
    let (still, theme) = (props.still.clone(), if props.is_dark { "dark" } else { "light" });
    let options = query(MODES[*mode].1, &shown_caption);
    let preview = format!("embed.html#{}{options}&theme={theme}", props.shared.long_fragment());
    html! {
        <Dialog title="Embed" on_close={props.on_close.clone()}>
            <div class="embedder">
                // A new frame each time, since changing one's address would add to the history.
                <div><iframe key={preview.clone()} title="Preview" src={preview} /></div>
                <div>
                    {field("Figure", choices(MODES, &mode))}
                    <input type="text" aria-label="Caption" placeholder="Caption" value={(*caption).clone()} {oninput} {onchange} />
                    {field("HTML", choices(FORMS, &form))}
                    <p class="aside">{FORMS[*form].1}</p>
                    if let Some(text) = snippet(props, *form, MODES[*mode].1, &caption) {
                        <Copyable name="Snippet" {text} rows=6 />
                    } else {
                        <p class="prose">{"This scene is too large for a link. Use the element."}</p>
                    }
                    if *form == 2 { {button("", "Download the picture", Callback::from(move |()| still.save_png()))} }
                    {local_warning(&props.site)}
                </div>
            </div>
        </Dialog>
    }
}
