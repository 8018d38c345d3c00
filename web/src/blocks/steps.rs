//! The steps of a proof: their strips of ways, their keys, and keeping the chosen one in sight.

use super::{Writer, classed, element};
use gloo::utils::window;
use tileproof_core::proof::Way;
use tileproof_figure::{Palette, Patch, Picture, WAY_SIZE, way_patches};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// How far from an edge a step is brought, in pixels.
const MARGIN: f64 = 4.0;
/// In bytes, of which a chip takes three.
const LONG_LABEL: usize = 13;

impl Writer<'_> {
    pub(super) fn way(&self, picture: &Picture, way: &Way, label: &str) -> Vec<Html> {
        let ((patches, size), mut parts) = (way_patches(picture, way, self.palette), Vec::new());
        for Patch { path, fill, number } in patches {
            let [paint, ink] = [fill, Palette::ink_on(fill)].map(|colour| colour.to_string());
            parts.push(element("path", &[("d", &path), ("fill", &paint)], Vec::new()));
            parts.extend(number.map(|[text, x, y]| {
                let attributes = [("x", &x[..]), ("y", &y), ("dy", ".36em"), ("fill", &ink)];
                element("text", &attributes, vec![text.into()])
            }));
        }
        let frame = format!("0 0 {} {}", WAY_SIZE.width as u32, WAY_SIZE.height as u32);
        let attributes = [("viewBox", &frame[..]), ("font-size", &size), ("aria-hidden", "true")];
        let places = way.places.map(|count| match count {
            1 => " 1 place".into(),
            _ => format!(" {count} places"),
        });
        vec![
            element("svg", &attributes, parts),
            classed(
                "b",
                if label.len() > LONG_LABEL { "long" } else { "" },
                vec![self.sentence(label)],
            ),
            classed("small", "", vec![places.unwrap_or_default().into()]),
        ]
    }
}

/// The list, in which the up and down arrows choose the step before and the step after.
pub(super) fn list(items: Html) -> Html {
    let onkeydown = |event: KeyboardEvent| _ = press_arrow(&event);
    html! { <ol class="proof" {onkeydown}>{items}</ol> }
}

fn press_arrow(event: &KeyboardEvent) -> Option<()> {
    let item = event.composed_path().get(0).unchecked_into::<Element>().closest("li").ok()??;
    let other = match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowUp" => item.previous_element_sibling(),
        "ArrowDown" => item.next_element_sibling(),
        _ => return None,
    };
    event.prevent_default();
    let button: HtmlElement = other?.first_element_child()?.unchecked_into();
    button.focus().ok()?;
    if button.get_attribute("aria-pressed")? == "false" {
        button.click();
    }
    Some(())
}

/// Brings a newly chosen step into sight, together with the board.
#[derive(Default)]
pub(crate) struct StepKeeper {
    /// Its button, and the number of steps: a list that grows gives its last button to the new step.
    chosen: Option<(Element, u32)>,
}

impl StepKeeper {
    pub(crate) fn rendered(&mut self, root: &NodeRef) -> Option<()> {
        let root = root.cast::<Element>()?;
        let find = |selector| root.query_selector(selector).ok().flatten();
        let chosen = find(".proof > li > [aria-pressed=true]")
            .zip(find(".proof").map(|list| list.child_element_count()));
        if std::mem::replace(&mut self.chosen, chosen.clone()) == chosen {
            return None;
        }
        let item = chosen?.0.parent_element()?;
        let top = |element: &Element| element.get_bounding_client_rect().top();
        let bottom = |element: &Element| element.get_bounding_client_rect().bottom();
        for selector in [".proof", ".panel", "[data-cards] .cards"] {
            let Some(scroller) = find(selector) else { continue };
            // The page's buttons stay over the end of its panel.
            let cover = find(".panel .stepper").filter(|_| selector == ".panel");
            let edge = cover.iter().fold(bottom(&scroller), |edge, cover| edge.min(top(cover)));
            let hidden = (bottom(&item) - edge).max(0.0);
            let room = top(&item) - MARGIN - top(&scroller);
            scroller.scroll_by_with_x_and_y(0.0, hidden.min(room));
        }
        // In an article the page scrolls, but never so far as to lose one of the two for the other.
        let board = find(":not([data-cards]) > .frame canvas")?;
        let hidden = bottom(&item) + MARGIN - window().inner_height().ok()?.as_f64()?;
        let distance = top(&board).max(hidden.min(0.0)).min(hidden.max(0.0));
        window().scroll_by_with_x_and_y(0.0, distance);
        Some(())
    }
}
