//! A list to choose from.

use super::translatable;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
struct SelectProps {
    name: &'static str,
    options: Vec<AttrValue>,
    chosen: usize,
    on_choose: Callback<usize>,
}

pub(crate) fn select(
    name: &'static str,
    options: Vec<AttrValue>,
    chosen: usize,
    on_choose: Callback<usize>,
) -> Html {
    html! { <Select {name} {options} {chosen} {on_choose} /> }
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let (node, chosen, on_choose) = (use_node_ref(), props.chosen, props.on_choose.clone());
    // The `selected` attribute only sets the default, so an undo would not show.
    let shown = node.clone();
    use_effect(move || {
        shown.cast::<HtmlSelectElement>().iter().for_each(|s| s.set_selected_index(chosen as i32))
    });
    let onchange = move |event: Event| {
        on_choose
            .emit(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    };
    translatable(html! {
        <select ref={node} aria-label={props.name} {onchange}>
            for option in &props.options { <option>{option}</option> }
        </select>
    })
}
