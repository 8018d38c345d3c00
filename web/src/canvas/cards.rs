//! Keeps a figure's cards in sight. In an article they lengthen it. A slide or an iframe would cut
//! them off, so there they share the board's frame and scroll by themselves.

use super::guest::Guest;
use crate::browser::{call, property, text_property};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// Says where `figure.css` puts the cards within the frame.
const PLACE: &str = "data-cards";
/// How much of a new card is scrolled into view, in pixels.
const GLIMPSE: f64 = 140.0;

impl Guest {
    /// The element that holds the cards, if there are any.
    pub(super) fn cards(&self) -> Option<Element> {
        self.figure.as_ref()?.query_selector(".cards:not(:empty)").ok()?
    }

    pub(super) fn place_cards(&mut self) -> Option<()> {
        let figure = self.figure.as_ref()?;
        let Some(cards) = self.cards() else { return figure.remove_attribute(PLACE).ok() };
        let answer = cards.query_selector(".hint,.verdict").ok()?.filter(|_| self.awaits_card);
        self.awaits_card &= answer.is_none();
        if figure.has_attribute(PLACE) || is_cut_off(figure) == Some(true) {
            let frame = figure.first_element_child()?.get_bounding_client_rect();
            let is_wide = frame.width() > 1.1 * frame.height();
            // A keyboard must be able to scroll them.
            cards.set_attribute("tabindex", "0").ok()?;
            return figure.set_attribute(PLACE, if is_wide { "beside" } else { "under" }).ok();
        }
        let bounds = answer?.get_bounding_client_rect();
        let hidden =
            bounds.top() + bounds.height().min(GLIMPSE) - window().inner_height().ok()?.as_f64()?;
        // Never so far that the board leaves the window.
        let room = figure.get_bounding_client_rect().top();
        window().scroll_by_with_x_and_y(0.0, hidden.min(room).max(0.0));
        Some(())
    }
}

/// Whether the figure's foot is hidden by something round it that does not scroll.
fn is_cut_off(figure: &Element) -> Option<bool> {
    let (bounds, mut element) = (figure.get_bounding_client_rect(), figure.clone());
    loop {
        let host = || Some(property(&element.parent_node()?.into(), "host")?.unchecked_into());
        element = element.parent_element().or_else(host)?;
        let style = call(&property(&window(), "getComputedStyle")?, &[element.clone().into()])?;
        match text_property(&style, "overflowY")?.as_str() {
            // One that has grown to hold the figure may itself be cut off.
            "auto" | "scroll" if element.scroll_height() > element.client_height() + 1 => {
                return Some(false);
            }
            "hidden" | "clip" => {
                let edge = element.get_bounding_client_rect().bottom();
                if bounds.top() < edge && edge + 1.0 < bounds.bottom() {
                    return Some(true);
                }
            }
            _ => {}
        }
    }
}
