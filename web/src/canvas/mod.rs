//! The board component. It is told what to show, reports what the reader does in cells, and knows
//! no rules. It has no globals and no ids, so any number can share a page.

mod backdrop;
mod camera;
mod cards;
mod guest;
mod keys;
mod paint;
mod pointer;
mod resize;
mod stage;

pub(crate) use keys::KEYS;
pub(crate) use paint::paint_still;

use crate::widgets::icon_button;
use stage::Stage;
use std::rc::Rc;
use tileproof_figure::{Palette, Viewport};
use tileproof_state::Input;
use tileproof_state::view::{Cues, Follow, Grab, Icon, Showing};
use yew::prelude::*;

/// Where the board is, which decides how much of the reader's input it may take.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Manner {
    App,
    /// Swipes and the wheel are left to scroll the page.
    Article,
    /// In an article, and only to be looked at.
    Still,
}

impl Manner {
    pub(crate) fn is_playable(self) -> bool {
        self != Self::Still
    }
}

#[derive(Clone, Properties)]
pub(crate) struct Props {
    pub(crate) showing: Rc<Showing>,
    pub(crate) cues: Cues,
    pub(crate) palette: Palette,
    pub(crate) manner: Manner,
    /// What a still shows, for a screen reader.
    pub(crate) description: Option<String>,
    pub(crate) on_input: Callback<Input>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.showing, &other.showing)
            && (self.cues, self.palette, &self.on_input)
                == (other.cues, other.palette, &other.on_input)
    }
}

/// Offered as a context by a page that wants to know what part of its board is on screen.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct OnScreen(Rc<std::cell::Cell<Option<Viewport>>>);

impl OnScreen {
    /// The view in which the camera rests, or is about to.
    pub(crate) fn view(&self) -> Option<Viewport> {
        self.0.get()
    }
}

pub(crate) enum Zoom {
    In,
    Out,
    Fit,
}

pub(crate) struct BoardView {
    canvas: NodeRef,
    stage: Option<stage::Handle>,
}

impl Component for BoardView {
    type Message = Zoom;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { canvas: NodeRef::default(), stage: None }
    }

    fn update(&mut self, _: &Context<Self>, zoom: Zoom) -> bool {
        if let Some(handle) = &self.stage {
            handle.with(|stage| stage.zoom(zoom));
        }
        false
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if let Some(handle) = &self.stage {
            handle.with(|stage| stage.show(context.props().clone()));
        }
        context.props().description != old.description
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if self.stage.is_none() {
            let on_screen = context.link().context(Callback::noop()).map(|(found, _)| found);
            let open = |canvas| Stage::open(canvas, context.props().clone(), on_screen);
            self.stage = self.canvas.cast().and_then(open);
        }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        if let Some(description) = context.props().description.clone() {
            return html! { <div class="board still"><canvas ref={self.canvas.clone()} role="img" aria-label={description} /></div> };
        }
        html! {
            <div class="board">
                <canvas ref={self.canvas.clone()} tabindex="0" role="application" aria-label={keys::HELP} />
                <div class="zoom">
                    {icon_button(Icon::Plus, "Zoom in", link.callback(|()| Zoom::In))}
                    {icon_button(Icon::Minus, "Zoom out", link.callback(|()| Zoom::Out))}
                    {icon_button(Icon::Fit, "Fit to view", link.callback(|()| Zoom::Fit))}
                </div>
            </div>
        }
    }
}
