//! Buttons and choices.

use super::{icon, translatable};
use tileproof_state::view::Icon;
use yew::prelude::*;

pub(crate) fn button(class: &'static str, label: &'static str, on_press: Callback<()>) -> Html {
    translatable(html! { <button {class} onclick={on_press.reform(|_| ())}>{label}</button> })
}

pub(crate) fn icon_button(picture: Icon, name: &'static str, on_press: Callback<()>) -> Html {
    html! {
        <button class="square" aria-label={name} title={name} onclick={on_press.reform(|_| ())}>{icon(picture)}</button>
    }
}

/// One option among several.
pub(crate) fn choice(label: &'static str, is_chosen: bool, on_choose: Callback<()>) -> Html {
    translatable(
        html! { <button aria-pressed={is_chosen.to_string()} onclick={on_choose.reform(|_| ())}>{label}</button> },
    )
}

pub(crate) fn segmented(choices: impl IntoIterator<Item = Html>) -> Html {
    html! { <div class="segmented">{choices.into_iter().collect::<Html>()}</div> }
}

/// Some controls under a small heading.
pub(crate) fn field(name: &'static str, contents: Html) -> Html {
    translatable(html! { <fieldset><legend>{name}</legend>{contents}</fieldset> })
}
