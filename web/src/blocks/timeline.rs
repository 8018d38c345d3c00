//! Sliders: the one through the moves, and any other.

use super::{Writer, classed, element};
use tileproof_state::view::Timeline;
use tileproof_state::{Action, Command};
use web_sys::HtmlInputElement;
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
        html! { <Slider {name} {value} {last} caption={caption.to_owned()} {oninput} /> }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    name: &'static str,
    value: usize,
    last: usize,
    caption: AttrValue,
    oninput: Callback<InputEvent>,
}

struct Slider(NodeRef);

impl Component for Slider {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    /// Yew would set the value before the maximum, and the browser would clamp it to the old one.
    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.0
            .cast::<HtmlInputElement>()
            .iter()
            .for_each(|input| input.set_value(&context.props().value.to_string()));
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { name, last, caption, oninput, .. } = context.props();
        html! { <input ref={self.0.clone()} type="range" aria-label={*name} aria-valuetext={caption.clone()} min="0" max={last.to_string()} {oninput} /> }
    }
}
