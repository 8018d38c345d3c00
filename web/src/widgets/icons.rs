//! Small drawings, since a font cannot be relied on to have the symbols.

use tileproof_state::view::Icon;
use yew::prelude::*;

pub(crate) fn icon(icon: Icon) -> Html {
    let (line, solid) = match icon {
        Icon::Undo => ("M6 3 3 6l3 3M3 6h7a3.5 3.5 0 0 1 0 7H7", ""),
        Icon::Redo => ("m10 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h3", ""),
        Icon::Play => ("", "M4.5 2.5v11l9-5.5z"),
        Icon::Pause => ("", "M4 3h3v10H4zm5 0h3v10H9z"),
        Icon::Forward => ("", "M2 3v10l6-5zm6 0v10l6-5z"),
        Icon::Plus => ("M8 3v10M3 8h10", ""),
        Icon::Minus => ("M3 8h10", ""),
        Icon::Fit => ("M3 6V3h3m4 0h3v3m0 4v3h-3m-4 0H3v-3", ""),
        Icon::Screen => ("M2 3h12v8H2zm3 11h6", ""),
        Icon::Close => ("m4 4 8 8m0-8-8 8", ""),
        Icon::Theme => ("M8 2a6 6 0 0 0 0 12A6 6 0 0 0 8 2", "M8 2a6 6 0 0 0 0 12z"),
        Icon::Rotate => ("M13 8a5 5 0 1 1-1.7-3.8L13 6m0-3.5V6H9.5", ""),
        Icon::Flip => ("M8 2v12m2.5-2V5l4 7z", "M5.5 12V5l-4 7z"),
        Icon::Open => ("m4 12 8-8M6 4h6v6", ""),
        Icon::Pen => ("m3 13 .5-3 8-8L14 4.5l-8 8zm7-9.5L12.5 6", ""),
        Icon::Square => ("", "M2.5 2.5h11v11h-11z"),
        Icon::Triangle => ("", "m8 2 7 12H1z"),
        Icon::Cube => ("m8 1.5 5.5 3.2v6.6L8 14.5l-5.5-3.2V4.7zM2.5 4.7 8 8l5.5-3.3M8 8v6.5", ""),
        Icon::Tip => ("M2 14h12M3 11.5V6h5.5v5.5zm3.5-8.5c4-1 6.5 1.5 6.5 6m-2-2 2 2 2-2", ""),
        Icon::Hexagon => ("", "m8 1 6 3.5v7L8 15l-6-3.5v-7z"),
    };
    html! {
        <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={line} /><path class="solid" d={solid} /></svg>
    }
}
