//! An icon as SVG.

use tileproof_state::view::Icon;
use yew::prelude::*;

pub(crate) fn icon(Icon { line, solid }: Icon) -> Html {
    html! {
        <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={line} /><path class="solid" d={solid} /></svg>
    }
}
