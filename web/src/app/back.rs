//! On a phone a dialog fills the screen, so Back closes it. While it is open it has one entry in the
//! history, which goes when the dialog does.

use super::address;
use crate::browser::media;
use gloo::utils::window;
use web_sys::{Element, Event};

const PHONE: &str = "(pointer: coarse), (max-width: 899px)";

#[derive(Default)]
pub(super) struct Back {
    /// While the dialog's entry is the present one, the address of the entry under it.
    under: Option<String>,
    /// Whether the page has asked the browser to leave a dialog's entry, which takes a moment.
    is_leaving: bool,
}

impl Back {
    /// A reload in a dialog finds its entry without it.
    pub(super) fn new() -> Self {
        Self { under: address::is_at_dialog().then(String::new), is_leaving: false }
    }

    /// A new address written meanwhile could cancel that step.
    pub(super) fn is_leaving(&self) -> bool {
        self.is_leaving
    }

    /// Makes the history agree with whether a dialog is open.
    pub(super) fn follow(&mut self, dialog: Option<Element>) {
        match (dialog, address::is_at_dialog()) {
            _ if self.is_leaving => {}
            (Some(_), false) if media(PHONE).is_some_and(|query| query.matches()) => {
                self.under = address::push_dialog().ok().map(|()| address::hash());
            }
            (None, true) => {
                self.is_leaving = window().history().and_then(|history| history.back()).is_ok()
            }
            _ => {}
        }
    }

    /// Closes the dialog after any step through the history. Tells whether the step only left its
    /// entry, in which case the address is out of date and must not be opened.
    pub(super) fn step(&mut self, dialog: Option<Element>) -> bool {
        let was_asked = std::mem::take(&mut self.is_leaving);
        if let Some((dialog, cancel)) = dialog.zip(Event::new("cancel").ok()).filter(|_| !was_asked)
        {
            _ = dialog.dispatch_event(&cancel);
        }
        self.under.take().is_some_and(|under| was_asked || under == address::hash())
    }
}
