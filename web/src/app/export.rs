//! The dialog that saves the position as a picture, or as a page that works offline.

use super::files;
use crate::browser::{call, svg_url, text_property};
use crate::canvas::paint_still;
use crate::widgets::{Dialog, button};
use std::rc::Rc;
use tileproof_figure::{Palette, Picture, Viewport, to_svg, to_tikz};
use tileproof_state::Shared;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

/// The position with its overlay. Exports are always light, since they end up on paper.
#[derive(Clone)]
pub(super) struct Still {
    picture: Rc<Picture>,
    pub(super) title: String,
}

/// A dialog is modal, so the picture cannot change under it.
impl PartialEq for Still {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
    }
}

impl Still {
    pub(super) fn new(picture: Picture, title: String) -> Self {
        Self { picture: picture.into(), title }
    }

    pub(super) fn width(&self) -> u32 {
        self.picture.still_size().width as u32
    }

    fn svg(&self) -> String {
        to_svg(&self.picture, &Palette::LIGHT, &self.title)
    }

    pub(super) fn data_url(&self) -> String {
        svg_url(&self.svg())
    }

    fn png_url(&self) -> Result<String, JsValue> {
        let canvas: HtmlCanvasElement =
            gloo::utils::document().create_element("canvas")?.unchecked_into();
        paint_still(&canvas, &self.picture, 3.0)?;
        canvas.to_data_url()
    }

    pub(super) fn save_png(&self) {
        _ = self.png_url().and_then(|url| files::download(&url, "tileproof-figure.png"));
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) shared: Shared,
    pub(super) still: Still,
    pub(super) on_screen: Option<Viewport>,
    pub(super) offline_page: JsValue,
    pub(super) on_close: Callback<()>,
}

#[component]
pub(super) fn Export(props: &Props) -> Html {
    let failure = use_state(String::new);
    let with_still = |save: fn(&Still)| {
        let still = props.still.clone();
        Callback::from(move |()| save(&still))
    };
    let save_page = {
        let (make, still, shared, failure) = (
            props.offline_page.clone(),
            props.still.clone(),
            props.shared.clone(),
            failure.setter(),
        );
        Callback::from(move |()| {
            let arguments = [
                shared.scene.to_json().into(),
                still.title.as_str().into(),
                still.data_url().into(),
                shared.is_pupil.into(),
            ];
            let (page, failure) = (
                js_sys::Promise::resolve(&call(&make, &arguments).unwrap_or_default()),
                failure.clone(),
            );
            wasm_bindgen_futures::spawn_local(async move {
                match JsFuture::from(page).await {
                    Ok(html) => {
                        files::save(&html.as_string().unwrap_or_default(), "tileproof-figure.html")
                    }
                    Err(error) => failure.set(text_property(&error, "message").unwrap_or_default()),
                }
            });
        })
    };
    let formats = [
        (
            "SVG",
            "for the web, and for drawing programs",
            with_still(|still| files::save(&still.svg(), "tileproof-figure.svg")),
        ),
        ("PNG", "for slides and documents", with_still(Still::save_png)),
        (
            "TikZ",
            "for LaTeX",
            with_still(|still| {
                files::save(
                    &to_tikz(&still.picture, &Palette::LIGHT, &still.title),
                    "tileproof-figure.tex",
                )
            }),
        ),
        ("HTML", "one file that plays and proves offline", save_page),
    ];
    html! {
        <Dialog title="Export" on_close={props.on_close.clone()}>
            <img class="preview" alt="The picture to export" src={props.still.data_url()} />
            for (name, purpose, save) in formats {
                <div class="row">{button("snug steady", name, save)}<span class="aside">{purpose}</span></div>
            }
            if !props.shared.is_pupil { <div class="row">
                <a class="snug steady" href={format!("worksheets/#{}", props.shared.scene.unspoilt().to_fragment())}>{"Worksheet"}</a>
                <span class="aside">{"blank copies to print, with a key"}</span>
            </div> }
            <p class="mark wrong" role="alert">{(*failure).clone()}</p>
        </Dialog>
    }
}
