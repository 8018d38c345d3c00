//! Input that a figure uses goes no further, or it would also turn the slides and pages round it.

use super::stage::Stage;
use crate::browser::{is_set, text_property};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

pub(super) const EVENTS: &str = "keydown keypress keyup wheel click dblclick pointerenter \
    pointerdown pointermove pointerup pointercancel touchstart touchmove touchend touchcancel \
    mousedown mousemove mouseup";

/// How much of the present gesture is the figure's.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    #[default]
    None,
    /// The page saw it begin, so it also sees it end, but gets no movement and no click.
    Late,
    Whole,
}

#[derive(Default)]
pub(super) struct Guest {
    /// All of the figure that the board is in. The full page has none.
    pub(super) figure: Option<Element>,
    pub(super) claim: Claim,
    /// Whether a button was the last thing used, so that a new card is its answer.
    pub(super) awaits_card: bool,
    /// The codes of the keys that the page did not see go down.
    keys: Vec<String>,
}

impl Guest {
    pub(super) fn round(canvas: &Element) -> Self {
        let frame = canvas.closest(".frame").ok().flatten();
        Self { figure: frame.and_then(|frame| frame.parent_element()), ..Self::default() }
    }
}

impl Stage {
    /// Sees each event after the board and the controls have, as it leaves the figure.
    pub(super) fn screen(&mut self, event: &Event) {
        let Some(target) = event.target().map(JsCast::unchecked_into::<Element>) else { return };
        let is_in = |selector| matches!(target.closest(selector), Ok(Some(_)));
        let is_set = |name| is_set(event, name);
        let text = |name| text_property(event, name).unwrap_or_default();
        let (guest, kind) = (&mut self.guest, event.type_());
        let is_used = match kind.as_str() {
            "keydown" => {
                let users = match text("key").as_str() {
                    " " => "button",
                    "Enter" => "button,a",
                    "ArrowLeft" | "ArrowRight" => "input",
                    "ArrowUp" | "ArrowDown" | "Home" | "End" => "input,[data-cards] .cards",
                    _ => ":not(*)",
                };
                let is_plain = !["altKey", "ctrlKey", "metaKey"].into_iter().any(is_set);
                let (is_used, code) =
                    (event.default_prevented() || (is_plain && is_in(users)), text("code"));
                guest.keys.retain(|held| *held != code);
                guest.keys.extend(is_used.then_some(code));
                guest.awaits_card = false;
                is_used
            }
            "keypress" => guest.keys.contains(&text("code")),
            "keyup" => {
                let (count, code) = (guest.keys.len(), text("code"));
                guest.keys.retain(|held| *held != code);
                guest.keys.len() < count
            }
            "wheel" => event.default_prevented() || is_in("[data-cards] .cards"),
            // A press that began outside the figure is the page's.
            "pointerenter" | "pointerdown" => {
                if is_set("isPrimary") && (kind == "pointerenter" || !is_in("canvas[tabindex]")) {
                    let is_on_control = is_in("button,a,input");
                    guest.claim = if is_on_control { Claim::Whole } else { Claim::None };
                }
                guest.awaits_card &= kind == "pointerenter";
                guest.claim == Claim::Whole
            }
            "click" if is_in("button,a") => {
                guest.awaits_card = true;
                true
            }
            "pointermove" | "mousemove" => guest.claim != Claim::None && is_set("buttons"),
            "touchmove" | "mousedown" | "mouseup" | "click" | "dblclick" => {
                guest.claim != Claim::None
            }
            _ => guest.claim == Claim::Whole,
        };
        if is_used {
            event.stop_propagation();
        }
    }
}
