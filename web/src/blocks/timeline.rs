//! Sliders: the one through the moves, and any other.

use super::{Writer, classed, element};
use tileproof_state::view::Timeline;
use tileproof_state::{Action, Command};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

/// More marks than this would run together.
const MOST_MARKS: usize = 200;

impl Writer<'_> {
    pub(super) fn timeline(
        &self,
        Timeline { played, last, caption, slips, seek }: &Timeline,
    ) -> Html {
        let mark = |number: &usize| {
            let tenths = *number as u64 * 1000 / (*last).max(1) as u64;
            element(
                "circle",
                &[("cx", &format!("{}.{}%", tenths / 10, tenths % 10)), ("cy", "12"), ("r", "4")],
                Vec::new(),
            )
        };
        let marks = match slips[..] {
            [] => Html::default(),
            _ => element(
                "svg",
                &[("class", "slips"), ("role", "img"), ("aria-label", "Mistakes")],
                slips.iter().take(MOST_MARKS).map(mark).collect(),
            ),
        };
        let track = classed(
            "div",
            "track",
            vec![self.slider("Timeline", [*played, *last], caption, seek), marks],
        );
        classed("div", "timeline", vec![track, classed("span", "", vec![caption.into()])])
    }

    pub(super) fn slider(
        &self,
        name: &'static str,
        [value, last]: [usize; 2],
        caption: &str,
        set: &Command,
    ) -> Html {
        let set = set.clone();
        let oninput =
            self.send.reform(move |event: InputEvent| {
                Action::Command(set.with_number(
                    event.target_unchecked_into::<HtmlInputElement>().value_as_number(),
                ))
            });
        // Yew sets a slider's value before its maximum, and the browser clamps it to the old one.
        html! {
            <input type="range" aria-label={name} aria-valuetext={caption.to_owned()} min="0" max={last.to_string()}
                data-value={value.to_string()} {oninput} />
        }
    }
}

/// Moves the sliders in an element to their values, once it has been drawn.
pub(crate) fn place_sliders(root: &NodeRef) -> Option<()> {
    let sliders = root.cast::<Element>()?.query_selector_all("[data-value]").ok()?;
    for index in 0..sliders.length() {
        let slider: HtmlInputElement = sliders.get(index)?.unchecked_into();
        slider.set_value(&slider.get_attribute("data-value")?);
    }
    Some(())
}
