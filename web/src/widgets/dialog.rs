//! A modal dialog, open for as long as it is rendered.

use super::{icon_button, translatable};
use tileproof_state::view::Icon;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) title: &'static str,
    pub(crate) on_close: Callback<()>,
    pub(crate) children: Html,
}

pub(crate) struct Dialog(NodeRef);

impl Component for Dialog {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if let Some(dialog) = self.0.cast::<HtmlDialogElement>().filter(|_| is_first) {
            _ = dialog.show_modal();
        }
    }

    /// Closing it, unlike removing it, gives focus back to the button that opened it.
    fn destroy(&mut self, _: &Context<Self>) {
        self.0.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close);
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { title, on_close, children } = context.props();
        let (node, close) = (self.0.clone(), on_close.clone());
        // The body fills the dialog, so only the backdrop reports the dialog itself as the target.
        let onclick = move |event: MouseEvent| {
            if event.target() == node.get().map(Into::into) {
                close.emit(());
            }
        };
        translatable(html! {
            <dialog ref={self.0.clone()} aria-label={*title} oncancel={on_close.reform(|_| ())} {onclick}>
                <div class="dialog-body">
                    <div class="dialog-head"><h2>{*title}</h2>{icon_button(Icon::CLOSE, "Close", on_close.clone())}</div>
                    {children.clone()}
                </div>
            </dialog>
        })
    }
}
