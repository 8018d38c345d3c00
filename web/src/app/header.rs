//! The header, and the banners under it.

use super::{Message, Page};
use crate::widgets::{button, icon_button, select, translatable};
use tileproof_scene::{GAMES, LISTINGS};
use tileproof_state::view::Icon;
use tileproof_state::{AppAction, Dialog};
use web_sys::HtmlInputElement;
use yew::html::Scope;
use yew::prelude::*;

fn opener(link: &Scope<Page>, class: &'static str, label: &'static str, dialog: Dialog) -> Html {
    button(class, label, link.callback(move |()| AppAction::Show(Some(dialog))))
}

/// The header's other buttons again, for the Share dialog, since a phone has no room for them.
pub(super) fn more(link: &Scope<Page>) -> Html {
    html! {
        <>
            <div class="row">
                {button("", "Save as a file", link.callback(|()| Message::SaveFile))}
                {button("", "Open a file", link.callback(|()| Message::PickFile))}
            </div>
            <div class="row">{button("", "Projector view", link.callback(|()| Message::Project(true)))}{button("", "Back to the first puzzle", link.callback(|()| AppAction::StartAfresh))}</div>
            <div class="row narrow-only">{opener(link, "", "Embed…", Dialog::Embed)}{opener(link, "", "Export…", Dialog::Export)}{button("", "Light or dark", link.callback(|()| Message::FlipTheme))}</div>
        </>
    }
}

impl Page {
    pub(super) fn header(&self, link: &Scope<Self>) -> Html {
        let onchange = link.callback(|event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let file = input.files().and_then(|files| files.get(0));
            // Otherwise choosing the same file again would raise no event.
            input.set_value("");
            Message::ReadFile(file)
        });
        if self.app.is_projected() {
            return html! {
                <header>
                    {icon_button(Icon::SCREEN, "Fill the screen", link.callback(|()| Message::Project(true)))}
                    {icon_button(Icon::CLOSE, "Leave the projector view", link.callback(|()| Message::Project(false)))}
                </header>
            };
        }
        let shown = LISTINGS.iter().find(|game| Some(game.id) == self.app.game());
        let current = shown.and_then(|shown| GAMES.iter().position(|game| game.name == shown.name));
        let switch = link.callback(|index: usize| AppAction::Switch(GAMES[index].name));
        let tab = |index: usize| {
            html! {
                <button aria-current={(Some(index) == current).then_some("page")} onclick={switch.reform(move |_| index)}>
                    {GAMES[index].title}
                </button>
            }
        };
        let flip = if self.theme.is_dark() { "Use the light theme" } else { "Use the dark theme" };
        html! {
            <header>
                <span class="brand">{"Tileproof"}</span>
                <nav aria-label="Games">
                    {for (0..GAMES.len()).map(tab)}
                    <div>{select("Game", GAMES.iter().map(|game| game.title.into()).collect(), current.unwrap_or(0), switch.clone())}</div>
                    <a href="lessons/">{"Lessons"}</a>
                </nav>
                {button("widest-only", "Open", link.callback(|()| Message::PickFile))}
                {button("widest-only", "Save", link.callback(|()| Message::SaveFile))}
                {opener(link, "", "Share", Dialog::Share)}
                {opener(link, "wide-only", "Embed", Dialog::Embed)}
                {opener(link, "wide-only", "Export", Dialog::Export)}
                {icon_button(Icon::THEME, flip, link.callback(|()| Message::FlipTheme))}
                <input ref={self.file_input.clone()} type="file" hidden=true accept=".json,.txt,application/json" {onchange} />
            </header>
        }
    }

    pub(super) fn banners(&self, link: &Scope<Self>) -> Html {
        translatable(html! {
            <>
                if let Some(error) = self.app.error() {
                    <div class="banner error" role="alert">
                        <p>{error}</p>
                        {icon_button(Icon::CLOSE, "Dismiss", link.callback(|()| AppAction::Fail(None)))}
                    </div>
                }
                if self.app.is_opening() {
                    <div class="banner" role="status"><p>{"Opening a long game…"}</p><progress aria-label="Opening" /></div>
                }
                if let Some(warning) = self.app.warning() {
                    <div class="banner" role="status">
                        <p>{warning}</p>
                        {button("", "Save as a file", link.callback(|()| Message::SaveFile))}
                    </div>
                }
            </>
        })
    }
}
