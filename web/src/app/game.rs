//! The game on the board, with a panel beside it and a bar under it.

use super::Page;
use crate::blocks::{Writer, form, shortcuts};
use crate::browser::text_property;
use crate::canvas::Manner;
use gloo::events::{EventListener, EventListenerOptions};
use yew::prelude::*;

impl Page {
    pub(super) fn game(&self) -> Option<Html> {
        let (view, palette) = (self.app.view()?, *self.theme.palette());
        let palette = if self.app.is_projected() { palette.heavy() } else { palette };
        let (writer, controls) = (
            Writer { palette: &palette, send: &self.send, form: Some(form), link: None },
            &view.controls,
        );
        let clicker = controls
            .clicker
            .as_ref()
            .map(|steps| steps.each_ref().map(|command| writer.on(command)));
        // Each game gets a canvas and a camera of its own.
        let key = format!("{} {}", self.app.game()?, self.app.is_pupil());
        Some(html! {
            <main {key} class="table" onkeydown={shortcuts(&writer, &view)}>
                {writer.stage(&self.board, &view, Manner::App, &self.on_input)}
                <section ref={self.panel.node.clone()} class="panel" aria-label="Puzzle" tabindex="-1">
                    // The editor's controls must not inherit the focus of those that stood in their place.
                    <key={view.is_editing.to_string()}>{writer.blocks(&controls.panel)}</>
                </section>
                <div class="bar">{writer.blocks(&controls.bar)}</div>
                if let Some(steps) = clicker { <Clicker {steps} /> }
            </main>
        })
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    /// Back and forward.
    steps: [Callback<()>; 2],
}

/// A clicker sends Page Up and Page Down to whatever has the focus, so this listens to the whole page.
#[component]
fn Clicker(Props { steps }: &Props) -> Html {
    let steps = steps.clone();
    use_effect(move || {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(
            &gloo::utils::window(),
            "keydown",
            options,
            move |event| {
                let key = text_property(event, "key");
                if let Some(index) =
                    ["PageUp", "PageDown"].into_iter().position(|name| Some(name) == key.as_deref())
                {
                    event.prevent_default();
                    steps[index].emit(());
                }
            },
        );
        move || drop(listener)
    });
    Html::default()
}
