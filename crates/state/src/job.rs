//! One question at a time, asked again when it changes.

use crate::host::{Host, Report, Request};
use serde::de::DeserializeOwned;
use tileproof_core::{Meter, Task};
use tileproof_engine::Question;

/// A search under way.
pub(crate) enum Search<T> {
    /// On this thread, between frames.
    Local(Task<T>),
    Prover(Box<dyn Request>, fn(&[u8]) -> Option<T>),
}

impl<T> Search<T> {
    pub(crate) fn local(budget: u64, search: impl AsyncFnOnce(&Meter) -> T + 'static) -> Self {
        Self::Local(Task::new(budget, search))
    }

    pub(crate) fn prover(host: &dyn Host, question: Question, scene: &str, effort: u32) -> Self
    where
        T: DeserializeOwned,
    {
        Self::Prover(host.ask(question, scene, effort), |bytes| postcard::from_bytes(bytes).ok())
    }
}

/// The time that searches have before the browser gets a turn.
#[derive(Clone, Copy)]
pub(crate) struct Slice<'a> {
    pub(crate) host: &'a dyn Host,
    pub(crate) deadline: f64,
}

impl<'a> Slice<'a> {
    pub(crate) fn new(host: &'a dyn Host, milliseconds: f64) -> Self {
        Self { host, deadline: host.now() + milliseconds }
    }

    /// Advances a task once, and then until the deadline.
    pub(crate) fn run<T>(self, task: &mut Task<T>) -> Option<T> {
        loop {
            let result = task.advance();
            if result.is_some() || self.host.now() >= self.deadline {
                return result;
            }
        }
    }
}

/// A reply, with the question that it answers.
pub(crate) struct Reply<'a, Q, T> {
    pub(crate) question: &'a Q,
    pub(crate) answer: &'a T,
    /// Whether that is the previous question, in the moment before a quick reply to this one. Such a
    /// reply keeps the page from blinking, and is shown dimmed.
    pub(crate) is_stale: bool,
}

pub(crate) struct Job<Q, T> {
    question: Option<Q>,
    search: Option<Search<T>>,
    progress: f64,
    reply: Option<(Q, T)>,
    failure: Option<String>,
}

impl<Q, T> Default for Job<Q, T> {
    fn default() -> Self {
        Self { question: None, search: None, progress: 0.0, reply: None, failure: None }
    }
}

impl<Q: Clone + PartialEq, T> Job<Q, T> {
    /// Takes up a question unless it is the present one, and works on it. `None` stops the search.
    /// Tells whether there is anything new to show.
    pub(crate) fn ask(
        &mut self,
        question: Option<Q>,
        slice: Slice,
        start: &dyn Fn(&Q) -> Search<T>,
    ) -> bool {
        if question != self.question {
            let reply = self.reply.take().filter(|_| question.is_some());
            *self =
                Self { search: question.as_ref().map(start), question, reply, ..Self::default() };
        }
        let ending =
            match &mut self.search {
                None => return false,
                Some(Search::Local(task)) => {
                    let result = slice.run(task);
                    self.progress = task.progress();
                    result.map(Ok)
                }
                Some(Search::Prover(request, unpack)) => match request.take() {
                    None => return false,
                    Some(Report::Progress(share)) => {
                        self.progress = share;
                        None
                    }
                    Some(Report::Failure(cause)) => Some(Err(cause)),
                    Some(Report::Reply(bytes)) => Some(unpack(&bytes).ok_or_else(|| {
                        "The prover is from another version. Reload the page.".into()
                    })),
                },
            };
        let was_stale = self.reply.take().is_some();
        match ending {
            None => return was_stale,
            Some(Ok(answer)) => self.reply = self.question.clone().zip(Some(answer)),
            Some(Err(cause)) => self.failure = Some(cause),
        }
        self.search = None;
        true
    }

    /// The answer to the present question.
    pub(crate) fn known(&self) -> Option<&T> {
        self.latest().filter(|reply| !reply.is_stale).map(|reply| reply.answer)
    }

    pub(crate) fn latest(&self) -> Option<Reply<'_, Q, T>> {
        let (question, answer) = self.reply.as_ref()?;
        Some(Reply { question, answer, is_stale: self.search.is_some() })
    }

    /// The share of the budget spent, while the search runs.
    pub(crate) fn progress(&self) -> Option<f64> {
        self.search.as_ref().map(|_| self.progress)
    }

    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Whether it wants another slice of this thread.
    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.search, Some(Search::Local(_)))
    }
}
