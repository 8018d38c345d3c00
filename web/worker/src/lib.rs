//! What every prover exports. It touches no document, so it runs in a worker, on the page or in Node.
//!
//! This is a crate apart from the page, since a binary keeps the exports of every crate that it uses.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use tileproof_allocator as _;
use tileproof_core::{Meter, Task};
use tileproof_engine::{Question, Replies};
use tileproof_prover::DEFAULT_BUDGET;
use tileproof_scene::Scene;
use wasm_bindgen::prelude::*;

/// What a search has found so far and the page has not yet been told, a line for each thing.
pub type News = Rc<RefCell<String>>;

/// One question, answered a slice at a time.
#[wasm_bindgen]
pub struct Search {
    task: Task<Result<JsValue, JsError>>,
    /// Set once the question turns out to need the game's long prover.
    is_beyond: Rc<Cell<bool>>,
    news: News,
}

impl Search {
    /// `effort` multiplies the usual budget.
    pub fn new(
        effort: u32,
        work: impl AsyncFnOnce(&Meter) -> Result<JsValue, JsError> + 'static,
    ) -> Self {
        let task = Task::new(DEFAULT_BUDGET * u64::from(effort), work);
        Self { task, is_beyond: Rc::default(), news: Rc::default() }
    }

    /// The same, for work that writes to this as it goes.
    #[must_use]
    pub fn with_news(self, news: News) -> Self {
        Self { news, ..self }
    }

    /// One of the page's questions about a game. It links in no other game.
    pub fn about<G: Replies>(question: String, scene: String, effort: u32) -> Self {
        Self::replying(
            question,
            scene,
            effort,
            async |question, scene: &Scene<G>, meter: &Meter| {
                G::reply_to(question, scene, meter).await
            },
        )
    }

    /// As [`Self::about`], but it links in no heavy solver, and gives up where one is needed.
    pub fn lightly_about<G: Replies>(question: String, scene: String, effort: u32) -> Self {
        let is_beyond = Rc::<Cell<bool>>::default();
        let flag = is_beyond.clone();
        let reply = async move |question, scene: &Scene<G>, meter: &Meter| {
            G::reply_lightly_to(question, scene, &flag, meter).await
        };
        Self { is_beyond, ..Self::replying(question, scene, effort, reply) }
    }

    fn replying<G: Replies>(
        question: String,
        scene: String,
        effort: u32,
        reply: impl AsyncFnOnce(Question, &Scene<G>, &Meter) -> Result<Vec<u8>, String> + 'static,
    ) -> Self {
        Self::new(effort, async move |meter| {
            let question = Question::from_name(&question)
                .ok_or_else(|| JsError::new("the prover does not know that question"))?;
            let scene = Scene::<G>::open_json(&scene, &Meter::new(u64::MAX)).await?;
            let bytes = reply(question, &scene, meter).await;
            Ok(js_sys::Uint8Array::from(&bytes.map_err(|cause| JsError::new(&cause))?[..]).into())
        })
    }
}

#[wasm_bindgen]
impl Search {
    /// Works for about this long. Gives the result, or `undefined` if there is more to do, or
    /// `null` if the question must go to the long prover.
    pub fn advance(&mut self, milliseconds: f64) -> Result<JsValue, JsError> {
        let deadline = js_sys::Date::now() + milliseconds;
        loop {
            match self.task.advance() {
                Some(result) => return result,
                None if self.is_beyond.get() => return Ok(JsValue::NULL),
                None if js_sys::Date::now() >= deadline => return Ok(JsValue::UNDEFINED),
                None => {}
            }
        }
    }

    /// Takes the news.
    pub fn news(&self) -> String {
        self.news.take()
    }

    /// The share of the budget that is spent.
    pub fn progress(&self) -> f64 {
        self.task.progress()
    }
}
