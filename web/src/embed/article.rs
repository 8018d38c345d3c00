//! The component that runs a game inside a figure, and tells the element what happens.

use super::settings::Looks;
use crate::blocks::{StepKeeper, Writer, place_sliders, shortcuts};
use crate::browser::{at_time, call, property};
use crate::canvas::{Board, Manner};
use crate::host::BrowserHost;
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::Rc;
use tileproof_state::{Action, AnyState, Event, Input};
use wasm_bindgen::JsValue;
use yew::prelude::*;

pub(super) type SharedState = Rc<RefCell<Box<dyn AnyState>>>;

pub(super) struct Contents {
    pub(super) state: SharedState,
    pub(super) host: Rc<BrowserHost>,
    /// The element's settings, with the functions that it listens by.
    pub(super) settings: JsValue,
}

pub(super) enum Message {
    /// Replaces whatever it showed.
    Show(Option<Contents>),
    Act(Action),
    /// A script's request, and the function to call when it is done.
    Script(String, JsValue),
    Restyle(Box<Looks>),
}

pub(super) struct Article {
    shown: Option<(Contents, Looks)>,
    /// Counts the contents, since each needs a canvas and a camera of its own.
    turn: u32,
    send: Callback<Action>,
    on_input: Callback<Input>,
    timer: Option<Timeout>,
    pub(super) board: Board,
    steps: StepKeeper,
    root: NodeRef,
}

impl Article {
    /// Tells whether there is a new view.
    fn act(&mut self, action: Action, done: &JsValue) -> bool {
        let Some((Contents { state, settings, .. }, _)) = &self.shown else { return false };
        let update = state.borrow_mut().update(action);
        let tell = |name, arguments: &[JsValue]| {
            property(settings, name).and_then(|listener| call(&listener, arguments))
        };
        for event in update.events {
            match event {
                Event::Changed { is_won } => tell("onChange", &[is_won.into()]),
                Event::Verdict(json) => tell("onVerdict", &[json.into()]),
                Event::Colouring { is_proof, explanation } => {
                    tell("onColouring", &[is_proof.into(), explanation.into()])
                }
                Event::Done(cause) => call(done, &[cause.into()]),
            };
        }
        let send = self.send.clone();
        self.timer =
            state.borrow().wake_time().map(|time| at_time(time, move || send.emit(Action::Tick)));
        update.has_new_view
    }
}

impl Component for Article {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(Message::Act);
        Self {
            shown: None,
            turn: 0,
            on_input: send.reform(Action::Input),
            send,
            timer: None,
            board: Board::default(),
            steps: StepKeeper::default(),
            root: NodeRef::default(),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match (message, &mut self.shown) {
            (Message::Show(contents), shown) => {
                *shown = contents.map(|contents| {
                    _ = contents.host.wake.set(self.send.reform(|()| Action::Tick));
                    let looks = Looks::read(&contents.settings);
                    (contents, looks)
                });
                (self.turn, self.timer) = (self.turn.wrapping_add(1), None);
                self.act(Action::Tick, &JsValue::UNDEFINED);
                true
            }
            (_, None) => false,
            (Message::Act(action), _) => self.act(action, &JsValue::UNDEFINED),
            (Message::Script(request, done), Some((contents, _))) => {
                let command = contents.state.borrow().script(request);
                self.act(Action::Command(command), &done)
            }
            (Message::Restyle(new), Some((_, looks))) => {
                *looks = *new;
                true
            }
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.board.rendered();
        place_sliders(&self.root);
        self.steps.rendered(&self.root);
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Some((contents, Looks { palette, is_dark, is_projected, link })) = &self.shown else {
            return Html::default();
        };
        let view = contents.state.borrow().view();
        let (writer, controls) = (
            Writer { palette, send: &self.send, form: None, link: link.as_deref() },
            &view.controls,
        );
        let manner = if view.description.is_some() { Manner::Still } else { Manner::Article };
        let classes = [
            (true, "app"),
            (*is_dark, " dark"),
            (*is_projected, " projected"),
            (controls.has_zoom, " zoomable"),
        ];
        let class: String =
            classes.into_iter().filter(|(is_on, _)| *is_on).map(|(_, name)| name).collect();
        html! {
            <div key={self.turn} ref={self.root.clone()} {class} onkeydown={shortcuts(&writer, &view)}>
                <div class="frame">
                    {writer.blocks(std::slice::from_ref(&controls.preface))}
                    {writer.stage(&self.board, &view, manner, &self.on_input)}
                    {writer.blocks(std::slice::from_ref(&controls.brushes))}
                    if !controls.bar.is_empty() { <div class="bar">{writer.blocks(&controls.bar)}</div> }
                </div>
                {writer.blocks(&controls.panel)}
            </div>
        }
    }
}
