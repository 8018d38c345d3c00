//! Keeps the reader's place when the panel's contents are swapped.

use web_sys::{FocusOptions, HtmlElement};
use yew::NodeRef;

#[derive(Default)]
pub(super) struct PanelKeeper {
    pub(super) node: NodeRef,
    had_focus: bool,
    was_editing: bool,
    was_revealed: bool,
}

impl PanelKeeper {
    fn has_focus(&self) -> bool {
        self.node
            .cast::<HtmlElement>()
            .is_some_and(|panel| panel.matches(":focus-within") == Ok(true))
    }

    pub(super) fn before_change(&mut self) {
        self.had_focus = self.has_focus();
    }

    pub(super) fn after_change(&mut self, is_editing: bool, is_revealed: bool) {
        let Some(panel) = self.node.cast::<HtmlElement>() else { return };
        // The editor and the verdict both begin at the top, which may be scrolled out of sight.
        if is_editing != self.was_editing || (is_revealed && !self.was_revealed) {
            panel.set_scroll_top(0);
        }
        (self.was_editing, self.was_revealed) = (is_editing, is_revealed);
        // A button that removes itself would send the keyboard back to the start of the page.
        if std::mem::take(&mut self.had_focus) && !self.has_focus() {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            _ = panel.focus_with_options(&options);
        }
    }
}
