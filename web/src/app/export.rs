//! The dialog that saves the position as a picture, or as a page that works offline.

use super::files;
use crate::browser::{call, svg_url, text_property};
use crate::canvas::paint_still;
use crate::widgets::{Dialog, button, choice, segmented};
use std::cell::OnceCell;
use std::rc::Rc;
use tileproof_figure::{Palette, Picture, Still as Drawn, Viewport, Written};
use tileproof_state::Shared;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

/// How much of the board a picture takes in.
#[derive(Clone, Copy, PartialEq)]
enum Frame {
    /// Whatever shows the most, as in `tileproof render`.
    Best,
    Whole,
    Screen(Viewport),
}

/// The position with its overlay. Exports are always light, since they end up on paper.
#[derive(Clone)]
pub(super) struct Still {
    picture: Rc<Picture>,
    pub(super) title: String,
    frame: Frame,
    drawn: Rc<OnceCell<Drawn>>,
    proof: Option<Rc<Written>>,
}

/// A dialog is modal, so the picture cannot change under it.
impl PartialEq for Still {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, self.frame) == (&other.title, other.frame)
    }
}

impl Still {
    pub(super) fn new(picture: Picture, title: String) -> Self {
        Self {
            picture: picture.into(),
            title,
            frame: Frame::Best,
            drawn: Rc::default(),
            proof: None,
        }
    }

    pub(super) fn with_proof(self, proof: Option<Written>) -> Self {
        Self { proof: proof.map(Rc::new), ..self }
    }

    fn framed(&self, frame: Frame) -> Self {
        Self { frame, drawn: Rc::default(), ..self.clone() }
    }

    fn drawn(&self) -> &Drawn {
        self.drawn.get_or_init(|| match self.frame {
            Frame::Best => Drawn::new(&self.picture, &Palette::LIGHT),
            Frame::Whole => Drawn::whole(&self.picture, &Palette::LIGHT),
            Frame::Screen(view) => Drawn::of_view(&self.picture, view, &Palette::LIGHT),
        })
    }

    pub(super) fn width(&self) -> u32 {
        self.drawn().picture().still_size().width as u32
    }

    pub(super) fn data_url(&self) -> String {
        svg_url(&self.drawn().svg(&self.title))
    }

    pub(super) fn try_png(&self) -> Result<(), String> {
        let picture = self.drawn().picture();
        let png = gloo::utils::document().create_element("canvas").and_then(|canvas| {
            let canvas: HtmlCanvasElement = canvas.unchecked_into();
            paint_still(&canvas, picture)?;
            canvas.to_data_url()
        });
        // A browser that is short of memory gives an empty address.
        png.ok()
            .filter(|url| url.starts_with("data:image/png"))
            .and_then(|url| files::download(&url, "tileproof-figure.png").ok())
            .ok_or_else(|| "This browser could not make the PNG. Save it as SVG.".into())
    }

    fn try_svg(&self) -> Result<(), String> {
        files::save(&self.drawn().svg(&self.title), "tileproof-figure.svg");
        Ok(())
    }

    fn try_proof_page(&self) -> Result<(), String> {
        self.proof
            .iter()
            .for_each(|proof| files::save(&proof.html(&self.title), "tileproof-proof.html"));
        Ok(())
    }

    fn try_proof_latex(&self) -> Result<(), String> {
        let Some(proof) = &self.proof else { return Ok(()) };
        let latex = proof.latex(&self.title).map_err(|cause| format!("Not saved: {cause}."))?;
        files::save(&latex, "tileproof-proof.tex");
        Ok(())
    }

    fn try_tikz(&self) -> Result<(), String> {
        let advice = "Zoom in and export what is on screen, or save it as SVG.";
        let tikz = self.drawn().tikz(&self.title);
        files::save(
            &tikz.map_err(|cause| format!("Not saved: {cause}. {advice}"))?,
            "tileproof-figure.tex",
        );
        Ok(())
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
    let is_whole = use_state(|| false);
    // With all of the board on screen there is nothing to choose, and its own frame has neater margins.
    let part = props.on_screen.filter(|view| !props.still.picture.is_all_in(view));
    let frame = part.filter(|_| !*is_whole).map_or(Frame::Whole, Frame::Screen);
    let framed = use_memo(frame, |&frame| {
        let still = props.still.framed(frame);
        (AttrValue::from(still.data_url()), still)
    });
    let (preview, still) = &*framed;
    let extent = |name, wanted| {
        let (choose, failure) = (is_whole.setter(), failure.setter());
        let on_choose = Callback::from(move |()| {
            choose.set(wanted);
            failure.set(String::new());
        });
        choice(name, *is_whole == wanted, on_choose)
    };
    let whole =
        if still.picture.board.tile_count().is_some() { "Whole board" } else { "All the pieces" };
    let with_still = |save: fn(&Still) -> Result<(), String>| {
        let (still, failure) = (still.clone(), failure.setter());
        Callback::from(move |()| failure.set(save(&still).err().unwrap_or_default()))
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
    let mut formats = vec![
        ("SVG", "for the web, and for drawing programs", with_still(Still::try_svg)),
        ("PNG", "for slides and documents", with_still(Still::try_png)),
        ("TikZ", "for LaTeX", with_still(Still::try_tikz)),
        ("HTML", "one file that plays and proves offline", save_page),
    ];
    if still.proof.is_some() {
        formats.push((
            "Proof page",
            "its numbered steps and their pictures",
            with_still(Still::try_proof_page),
        ));
        formats.push((
            "Proof in LaTeX",
            "the same for a handout",
            with_still(Still::try_proof_latex),
        ));
    }
    let drawn = still.drawn();
    let notes = drawn.notes().into_iter().chain(drawn.tikz_warning());
    html! {
        <Dialog title="Export" on_close={props.on_close.clone()}>
            if part.is_some() { {segmented([extent("On screen", false), extent(whole, true)])} }
            <img class="preview" alt="The picture to export" src={preview.clone()} />
            for note in notes { <p class="prose aside" role="status">{note}</p> }
            <p class="prose mark wrong" role="alert">{(*failure).clone()}</p>
            for (name, purpose, save) in formats {
                <div class="row">{button("snug steady", name, save)}<span class="aside">{purpose}</span></div>
            }
            if !props.shared.is_pupil { <div class="row">
                <a class="snug steady" href={format!("worksheets/#{}", props.shared.scene.unspoilt().to_fragment())}>{"Worksheet"}</a>
                <span class="aside">{"blank copies to print, with a key"}</span>
            </div> }
        </Dialog>
    }
}
