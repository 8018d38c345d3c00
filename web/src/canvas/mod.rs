//! The board. It is told what to show, reports what the reader does in cells, and knows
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
use std::cell::{Cell, RefCell};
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

#[derive(Clone)]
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

#[derive(Clone, Copy)]
pub(crate) enum Zoom {
    In,
    Out,
    Fit,
}

/// A component holds this, and calls [`view`](Self::view) and [`rendered`](Self::rendered) from its own.
/// It is no component itself, since each one adds a copy of Yew's life cycle to a figure's download.
#[derive(Default)]
pub(crate) struct Board {
    canvas: NodeRef,
    /// What the last view asked for, until it is in the document.
    wanted: Cell<Option<Props>>,
    stage: Rc<RefCell<Option<stage::Handle>>>,
}

impl Board {
    pub(crate) fn view(&self, props: Props) -> Html {
        let (description, canvas) = (props.description.clone(), self.canvas.clone());
        self.wanted.set(Some(props));
        if let Some(description) = description {
            return html! { <div class="board still"><canvas ref={canvas} role="img" aria-label={description} /></div> };
        }
        let zoom = |icon, name, zoom| {
            let stage = self.stage.clone();
            let press = move |()| {
                stage.borrow().iter().for_each(|handle| handle.with(|stage| stage.zoom(zoom)))
            };
            icon_button(icon, name, press.into())
        };
        html! {
            <div class="board">
                <canvas ref={canvas} tabindex="0" role="application" aria-label={keys::HELP} />
                <div class="zoom">
                    {zoom(Icon::PLUS, "Zoom in", Zoom::In)}
                    {zoom(Icon::MINUS, "Zoom out", Zoom::Out)}
                    {zoom(Icon::FIT, "Fit to view", Zoom::Fit)}
                </div>
            </div>
        }
    }

    /// A new canvas gets a new camera, and one that has gone loses its listeners.
    pub(crate) fn rendered(&self) {
        let (canvas, mut stage) = (self.canvas.cast(), self.stage.borrow_mut());
        stage.take_if(|handle| Some(&handle.canvas) != canvas.as_ref());
        let Some((canvas, props)) = canvas.zip(self.wanted.take()) else { return };
        match &*stage {
            Some(handle) => handle.with(|stage| stage.show(props)),
            None => *stage = Stage::open(canvas, props),
        }
    }

    /// The view in which the camera rests, or is about to.
    pub(crate) fn on_screen(&self) -> Option<Viewport> {
        let mut view = None;
        let stage = self.stage.borrow();
        stage
            .as_ref()?
            .with(|stage| view = stage.camera.as_ref().map(|camera| camera.view(f64::INFINITY)));
        view
    }
}
