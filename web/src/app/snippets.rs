//! The dialog that previews a figure and gives the HTML for it.

use super::export::Still;
use super::share::local_warning;
use crate::widgets::{Copyable, Dialog, button, choice, field, segmented};
use tileproof_state::Shared;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const MODES: [(&str, &str); 3] = [("Playable", "play"), ("Replay", "replay"), ("Still", "still")];
/// The iframe comes first, since it asks nothing of the host that this copy is served from.
const FORMS: [(&str, Form); 3] =
    [("Iframe", Form::Iframe), ("Element", Form::Element), ("Picture", Form::Picture)];
/// A chat or a mail cuts a long link short, but in a page only the browser's own limit applies.
const LONGEST_ADDRESS: usize = 500_000;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Iframe,
    Element,
    Picture,
}

impl Form {
    fn needs(self) -> &'static str {
        match self {
            Self::Iframe => "Works on any site that allows frames. There is nothing to set up.",
            Self::Element => {
                "Blends into your page, which must allow scripts. This copy of Tileproof must be on that page's own site, under the same host name, or else be served with the CORS header Access-Control-Allow-Origin. Otherwise readers get only a picture that links here."
            }
            Self::Picture => {
                "For sites that allow neither frames nor scripts. It links here. Upload the picture, and put its address in place of tileproof-figure.png."
            }
        }
    }
}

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

/// The HTML, unless it needs an address and the scene is too large for one.
fn snippet(
    Props { shared, site, still, .. }: &Props,
    form: Form,
    mode: &str,
    caption: &str,
) -> Option<String> {
    let (site, alt) = (escaped(site), escaped(&still.title));
    let scene = escaped(&shared.long_fragment());
    let fragment = Some(&scene).filter(|scene| scene.len() <= LONGEST_ADDRESS);
    Some(match form {
        Form::Iframe => format!(
            "<iframe src=\"{site}embed.html#{}{}\" title=\"{alt}\" width=\"100%\" height=\"520\" loading=\"lazy\" style=\"border: 0\"></iframe>",
            fragment?,
            escaped(&query(mode, caption))
        ),
        Form::Element => {
            let attributes: String = options(mode, caption)
                .map(|(name, value)| format!(" {name}=\"{}\"", escaped(value)))
                .collect();
            // Other figures show the picture in a frame while they load. A still one sets its height itself.
            let height = if mode == "still" { "" } else { "; max-height: 100%" };
            let mut picture = format!(
                "<img alt=\"{alt}\" style=\"max-width: 100%{height}\" src=\"{}\">",
                still.data_url()
            );
            let mut words = escaped(caption);
            if let Some(fragment) = fragment {
                let link = format!("<a href=\"{site}#{fragment}\"");
                picture = format!("{link} style=\"display: contents\">{picture}</a>");
                words += &format!(" {link}>Open in Tileproof</a>");
            }
            // The element has no such slot, so these words show only where its script does not run.
            let words = format!("<p slot=\"no-script\">{}</p>", words.trim_start());
            // Markdown leaves a <div> alone.
            format!(
                "<script type=\"module\" src=\"{site}tileproof.js\"></script>\n<div><tile-proof{attributes} scene=\"#{scene}\">\n{picture}\n{words}\n</tile-proof></div>"
            )
        }
        Form::Picture => format!(
            "<figure style=\"margin-inline: auto\">\n<a href=\"{site}#{}\"><img src=\"tileproof-figure.png\" alt=\"{alt}\" width=\"{}\" style=\"max-width: 100%; height: auto\"></a>\n{}</figure>",
            fragment?,
            still.width(),
            match escaped(caption).as_str() {
                "" => String::new(),
                caption => format!("<figcaption>{caption}</figcaption>\n"),
            }
        ),
    })
}

/// A choice among named values, of which `state` holds one.
fn choices<T: Copy + PartialEq + 'static>(
    options: [(&'static str, T); 3],
    state: &UseStateHandle<T>,
) -> Html {
    segmented(options.map(|(name, value)| {
        choice(name, **state == value, Callback::from(state.setter()).reform(move |()| value))
    }))
}

#[component]
pub(super) fn Embed(props: &Props) -> Html {
    let (mode, form) = (use_state(|| MODES[0].1), use_state(|| FORMS[0].1));
    let (caption, failure) = (use_state(String::new), use_state(String::new));
    let oninput = Callback::from(caption.setter())
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let shown_caption = use_state(String::new);
    let onchange = Callback::from(shown_caption.setter())
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
    let (still, theme) = (props.still.clone(), if props.is_dark { "dark" } else { "light" });
    let download = Callback::from(failure.setter())
        .reform(move |()| still.try_png().err().unwrap_or_default());
    let options = query(*mode, shown_caption.trim());
    let preview = format!("embed.html#{}{options}&theme={theme}", props.shared.long_fragment());
    html! {
        <Dialog title="Embed" on_close={props.on_close.clone()}>
            <div class="embedder">
                <div>
                    if *form == Form::Picture {
                        <img class="preview" alt="Preview" src={props.still.data_url()} />
                    } else {
                        // A new frame each time, since changing one's address would add to the history.
                        <iframe key={preview.clone()} title="Preview" src={preview} />
                    }
                </div>
                <div>
                    {field("HTML", choices(FORMS, &form))}
                    <p class="aside">{form.needs()}</p>
                    if *form != Form::Picture && props.shared.scene.listing().has_rules { {field("Figure", choices(MODES, &mode))} }
                    <input type="text" aria-label="Caption" placeholder="Caption" value={(*caption).clone()} {oninput} {onchange} />
                    if let Some(text) = snippet(props, *form, *mode, caption.trim()) {
                        <Copyable name="Snippet" {text} rows=6 />
                    } else {
                        <p class="prose">{"This scene is too large for a link. Use the element."}</p>
                    }
                    if *form == Form::Picture {
                        {button("", "Download the picture", download)}
                        <p class="prose mark wrong" role="alert">{(*failure).clone()}</p>
                    }
                    {local_warning(&props.site)}
                </div>
            </div>
        </Dialog>
    }
}
