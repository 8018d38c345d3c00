//! The browser's clock and dice, and the prover, which runs in a worker and is fetched on first use.

use crate::browser::{call, media, now, property, text_property};
use js_sys::Uint8Array;
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use tileproof_engine::Question;
use tileproof_state::{Host, Report, Request};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use yew::Callback;

pub(crate) struct BrowserHost {
    /// The page's `ask(kind, scene, effort, report)`, which returns a function that cancels.
    ask: JsValue,
    /// Sends the state a tick. A figure that is only printed has none.
    pub(crate) wake: OnceCell<Callback<()>>,
}

impl BrowserHost {
    pub(crate) fn new(ask: JsValue) -> Rc<Self> {
        Rc::new(Self { ask, wake: OnceCell::new() })
    }
}

impl Host for BrowserHost {
    fn now(&self) -> f64 {
        now()
    }

    fn random_below(&self, count: usize) -> usize {
        (js_sys::Math::random() * count as f64) as usize
    }

    fn has_touch(&self) -> bool {
        media("(any-pointer: coarse)").is_some_and(|query| query.matches())
    }

    fn ask(&self, question: Question, scene: &str, effort: u32) -> Box<dyn Request> {
        let (inbox, wake) = (Rc::<Cell<_>>::default(), self.wake.get().cloned());
        let mailbox = inbox.clone();
        let listener = Closure::<dyn Fn(JsValue)>::new(move |message: JsValue| {
            let progress = property(&message, "progress").and_then(|share| share.as_f64());
            let reply = property(&message, "result")
                .map(|bytes| bytes.unchecked_into::<Uint8Array>().to_vec());
            let failure = || Report::Failure(text_property(&message, "error").unwrap_or_default());
            mailbox.set(Some(
                progress.map(Report::Progress).or(reply.map(Report::Reply)).unwrap_or_else(failure),
            ));
            wake.iter().for_each(|wake| wake.emit(()));
        });
        let cancel = call(
            &self.ask,
            &[question.name().into(), scene.into(), effort.into(), listener.as_ref().clone()],
        );
        Box::new(Asked { cancel: cancel.unwrap_or_default(), inbox, _listener: listener })
    }
}

struct Asked {
    cancel: JsValue,
    inbox: Rc<Cell<Option<Report>>>,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl Request for Asked {
    fn take(&mut self) -> Option<Report> {
        self.inbox.take()
    }
}

impl Drop for Asked {
    fn drop(&mut self) {
        call(&self.cancel, &[]);
    }
}
