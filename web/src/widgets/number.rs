//! A field for a number, which keeps what is being typed and then shows what holds.

use gloo::events::{EventListener, EventListenerOptions};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement, HtmlElement, HtmlInputElement};
use yew::prelude::*;

/// Marks a field whose text has not been entered yet.
const TYPING: &str = "data-typing";

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// Needed when no label holds the field.
    pub(crate) name: Option<AttrValue>,
    pub(crate) value: Option<i32>,
    pub(crate) range: [i32; 2],
    /// Gets nothing for an empty field, and NaN for text that is no number.
    pub(crate) on_enter: Callback<Option<f64>>,
}

#[component]
pub(crate) fn NumberInput(Props { name, value, range: [least, most], on_enter }: &Props) -> Html {
    let (node, text) = (use_node_ref(), value.map(|value| value.to_string()).unwrap_or_default());
    let shown = node.clone();
    use_effect(move || {
        let input = shown.cast::<HtmlInputElement>().filter(|input| !input.has_attribute(TYPING));
        input.into_iter().for_each(|input| input.set_value(&text));
    });
    let oninput =
        |event: InputEvent| _ = event.target_unchecked_into::<Element>().set_attribute(TYPING, "");
    let (field, on_enter) = (node.clone(), on_enter.clone());
    let enter = Callback::from(move |()| {
        if let Some(input) =
            field.cast::<HtmlInputElement>().filter(|input| input.has_attribute(TYPING))
        {
            _ = input.remove_attribute(TYPING);
            let is_empty = input.value().is_empty() && !input.validity().bad_input();
            on_enter.emit((!is_empty).then(|| input.value_as_number()));
        }
    });
    let typed = enter.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            typed.emit(());
            submit_guess(&event.target_unchecked_into());
        }
    };
    html! {
        <input ref={node} type="number" min={least.to_string()} max={most.to_string()} aria-label={name.clone()}
            required={name.is_none() && value.is_some()}
            placeholder={name.as_ref().map(|_| "any")} {oninput} {onkeydown} onchange={enter.reform(|_| ())} onblur={enter.reform(|_| ())} />
    }
}

/// As in a form, Enter in a guess's field presses its first button, which the number goes with.
fn submit_guess(input: &HtmlInputElement) -> Option<()> {
    let is_sound = !input.value().is_empty() && input.validity().valid();
    let card = input.closest(".guess").ok()?.filter(|_| is_sound)?;
    card.query_selector("button").ok()??.unchecked_into::<HtmlElement>().click();
    Some(())
}

/// A finger on the board or on a button leaves the focus where it is, so a typed number would wait
/// while the game went on. This enters it. On the board the press does no more, since what it was
/// aimed at is about to change. Nor does it on a button beside a number that is refused, which
/// would act on the old number.
pub(crate) fn enter_typing_on_press(root: &Element) -> [EventListener; 2] {
    let (inside, is_void) = (root.clone(), Rc::new(Cell::new(false)));
    let voids = is_void.clone();
    let press = move |event: &Event| {
        voids.set(false);
        let Ok(Some(field)) = inside.query_selector(&format!("[{TYPING}]")) else { return };
        let (field, target): (HtmlInputElement, Element) =
            (field.unchecked_into(), event.target_unchecked_into());
        if target != *field.unchecked_ref() {
            let group = field.closest(".row, .guess").ok().flatten();
            let is_beside = group.is_some_and(|group| group.contains(Some(&target)));
            voids.set(is_beside && !field.validity().valid());
            _ = field.blur();
        }
        if target.has_type::<HtmlCanvasElement>() {
            event.stop_propagation();
        }
    };
    let click = move |event: &Event| {
        // A click by keyboard has a detail of 0, and follows no press.
        if is_void.take() && event.unchecked_ref::<MouseEvent>().detail() > 0 {
            event.stop_propagation();
        }
    };
    let first = EventListenerOptions::run_in_capture_phase();
    [
        EventListener::new_with_options(root, "pointerdown", first, press),
        EventListener::new_with_options(root, "click", first, click),
    ]
}
