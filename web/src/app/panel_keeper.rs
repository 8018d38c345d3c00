//! Keeps the reader's place when the panel's contents are swapped, and brings an answer into sight.

use web_sys::{Element, FocusOptions, HtmlElement};
use yew::NodeRef;

#[derive(Default)]
pub(super) struct PanelKeeper {
    pub(super) node: NodeRef,
    /// Whether the board was used more lately than any control.
    pub(super) is_board_in_use: bool,
    had_focus: bool,
    was_editing: bool,
    question: Option<String>,
    was_revealed: bool,
    had_hint: bool,
    had_verdict: bool,
    /// Whether the verdict was asked for, and has yet to be shown.
    awaits_verdict: bool,
    /// While a brush is in hand, what is said of the painting.
    judgement: Option<String>,
    /// What is said of a demonstration.
    demo: Option<String>,
    /// Controls come and go above it as it plays, and must not push it out of sight.
    was_demo_in_sight: bool,
}

impl PanelKeeper {
    fn has_focus(&self) -> bool {
        self.node
            .cast::<HtmlElement>()
            .is_some_and(|panel| panel.matches(":focus-within") == Ok(true))
    }

    pub(super) fn before_change(&mut self) {
        self.had_focus = self.has_focus();
        self.was_demo_in_sight = self.node.cast::<Element>().is_some_and(|panel| {
            let demo = panel.query_selector(".demo").ok().flatten();
            demo.is_some_and(|demo| way_to(&panel, &demo, &demo).abs() < 1.0)
        });
    }

    /// The brushes and the judgement, when painting begins or a stroke has changed that.
    fn news_of_painting(&mut self, panel: &Element) -> Option<[Element; 2]> {
        let before = self.judgement.take();
        // The last choice among the brushes is "Move".
        let brush =
            panel.query_selector(".brushes [aria-pressed=true]:not(:last-child)").ok()??;
        let brushes = brush.closest(".brushes").ok()??;
        let judgement = brushes.next_element_sibling()?;
        self.judgement = judgement.text_content();
        // A control of the panel must not scroll away while it is in use.
        let is_news = before.is_none() || (before != self.judgement && self.is_board_in_use);
        is_news.then_some([brushes, judgement])
    }

    pub(super) fn after_change(&mut self, is_editing: bool, is_revealed: bool) {
        let Some(panel) = self.node.cast::<HtmlElement>() else { return };
        let question =
            panel.query_selector("h1").ok().flatten().and_then(|title| title.text_content());
        let is_new = std::mem::replace(&mut self.question, question.clone())
            .is_some_and(|old| question.is_some_and(|new| new != old));
        // The editor, the verdict and a new question begin at the top, which may be scrolled out of sight.
        if is_new || is_editing != self.was_editing || (is_revealed && !self.was_revealed) {
            panel.set_scroll_top(0);
        }
        let [hint, verdict] =
            [".hint", ".verdict"].map(|card| panel.query_selector(card).ok().flatten());
        // A verdict that nobody asked for tells of a win.
        self.awaits_verdict |=
            if is_revealed { !self.was_revealed } else { verdict.is_some() && !self.had_verdict };
        let had_hint = std::mem::replace(&mut self.had_hint, hint.is_some());
        self.had_verdict = verdict.is_some();
        let verdict = verdict.filter(|_| std::mem::take(&mut self.awaits_verdict));
        let painting = self.news_of_painting(&panel);
        let demo = panel.query_selector(".demo").ok().flatten();
        let old_demo =
            std::mem::replace(&mut self.demo, demo.as_ref().and_then(|demo| demo.text_content()));
        let demo = demo.filter(|_| old_demo != self.demo || self.was_demo_in_sight);
        if let Some(card) = hint.filter(|_| !had_hint).or(verdict).or(demo) {
            bring_into_sight(&panel, &card, &card);
        } else if let Some([brushes, judgement]) = painting {
            bring_into_sight(&panel, &brushes, &judgement);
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

/// Scrolls as little as will show all from `first` to `last`, or if that is long its beginning.
fn bring_into_sight(panel: &Element, first: &Element, last: &Element) {
    panel.scroll_by_with_x_and_y(0.0, way_to(panel, first, last));
}

fn way_to(panel: &Element, first: &Element, last: &Element) -> f64 {
    const MARGIN: f64 = 8.0;
    let [sight, first, last] = [panel, first, last].map(Element::get_bounding_client_rect);
    // The foot may stay over the end of the panel.
    let foot = panel.query_selector(".foot").ok().flatten();
    let bottom = foot
        .map_or(sight.bottom(), |foot| foot.get_bounding_client_rect().top().min(sight.bottom()));
    (last.bottom() - bottom).max(0.0).min(first.top() - MARGIN - sight.top())
}
