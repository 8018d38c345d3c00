//! The board with the words that stand above it, and the keys that work anywhere near it.

use super::{Writer, classed, element};
use crate::canvas::{Board, Manner, Props};
use crate::widgets::translatable;
use tileproof_state::Input;
use tileproof_state::view::View;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

impl Writer<'_> {
    /// `on_input` must stay the same from one view to the next, or the canvas is drawn again.
    pub(crate) fn stage(
        &self,
        board: &Board,
        view: &View,
        manner: Manner,
        on_input: &Callback<Input>,
    ) -> Html {
        let board = board.view(Props {
            showing: view.showing.clone(),
            cues: view.cues,
            palette: *self.palette,
            manner,
            description: view.description.clone(),
            on_input: on_input.clone(),
        });
        let line = |class, role, text: &String| {
            element("p", &[("class", class), ("role", role)], vec![self.spoken(text).into()])
        };
        let parts = vec![
            line("headline", "", &view.controls.headline),
            line("prompt", "", &view.prompt),
            line("prompt notice", "alert", &view.notice),
            board,
            line("unseen", "status", &view.announcement),
            line("marks", "", &view.marks_in_words),
        ];
        // A change of class starts the notice's fading afresh.
        let class = match view.refusals % 2 {
            _ if view.notice.is_empty() => "stage",
            0 => "stage refused",
            _ => "stage refused-again",
        };
        translatable(classed("div", class, parts))
    }
}

/// Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes, except while typing.
pub(crate) fn shortcuts(writer: &Writer, view: &View) -> Callback<KeyboardEvent> {
    let [undo, redo] = view.undo_and_redo.each_ref().map(|command| writer.on(command));
    Callback::from(move |event: KeyboardEvent| {
        let target: Element = event.composed_path().get(0).unchecked_into();
        let is_typing = target.matches("[type=number],[type=text],textarea") == Ok(true);
        let step = match event.key().as_str() {
            _ if is_typing || !(event.ctrl_key() || event.meta_key()) => return,
            "z" | "Z" if !event.shift_key() => &undo,
            "z" | "Z" | "y" | "Y" => &redo,
            _ => return,
        };
        event.prevent_default();
        step.emit(());
    })
}
