//! A clock, dice, a prover and storage, all under the test's control.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use tileproof_core::{Meter, finish};
use tileproof_engine::{Question, Replies};
use tileproof_scene::AnyScene;
use tileproof_state::{Host, Report, Request, Shelf, Store};

/// Small, so that a hard board soon ends in "unknown".
const BUDGET: u64 = 4_000_000;

/// The SplitMix64 generator.
pub(crate) struct Dice(Cell<u64>);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed.into())
    }

    pub(crate) fn below(&self, count: usize) -> usize {
        self.0.set(self.0.get().wrapping_add(0x9E37_79B9_7F4A_7C15));
        let mixed = (self.0.get() ^ (self.0.get() >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        ((mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB) >> 33) as usize % count
    }

    pub(crate) fn pick<'a, T>(&self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

type Reply = Result<Vec<u8>, String>;

pub(crate) struct World {
    pub(crate) time: Cell<f64>,
    dice: Dice,
    /// How many questions wait for a reply.
    pub(crate) waiting: Rc<Cell<usize>>,
    replies: RefCell<HashMap<(&'static str, String), Reply>>,
    pub(crate) shelves: RefCell<[HashMap<String, String>; 2]>,
    /// The most characters that storage takes under one key.
    pub(crate) room: Cell<usize>,
}

impl World {
    pub(crate) fn new() -> Rc<Self> {
        let (time, waiting, replies, shelves) = Default::default();
        Rc::new(Self {
            time,
            dice: Dice::new(7),
            waiting,
            replies,
            shelves,
            room: usize::MAX.into(),
        })
    }

    pub(crate) fn reply(&self, question: Question, scene: &str) -> Reply {
        let search = || {
            let (any, meter) = (AnyScene::read(scene.as_bytes()).unwrap(), Meter::new(BUDGET));
            tileproof_scene::with_scene!(any, scene => finish(Replies::reply_to(question, scene, &meter)))
        };
        self.replies
            .borrow_mut()
            .entry((question.name(), scene.into()))
            .or_insert_with(search)
            .clone()
    }
}

impl Host for World {
    /// Time passes whenever it is read, so every slice of work ends.
    fn now(&self) -> f64 {
        self.time.replace(self.time.get() + 0.25)
    }

    fn random_below(&self, count: usize) -> usize {
        self.dice.below(count)
    }

    fn ask(&self, question: Question, scene: &str, _: u32) -> Box<dyn Request> {
        self.waiting.set(self.waiting.get() + 1);
        let report = self.reply(question, scene).map_or_else(Report::Failure, Report::Reply);
        Box::new(Asked {
            delay: 2 + self.dice.below(3),
            report: Some(report),
            waiting: self.waiting.clone(),
        })
    }
}

/// A reply never comes at once, and two need not come in the order asked.
struct Asked {
    delay: usize,
    report: Option<Report>,
    waiting: Rc<Cell<usize>>,
}

impl Request for Asked {
    fn take(&mut self) -> Option<Report> {
        self.delay = self.delay.saturating_sub(1);
        self.report.take_if(|_| self.delay == 0)
    }
}

impl Drop for Asked {
    fn drop(&mut self) {
        self.waiting.set(self.waiting.get() - 1);
    }
}

impl Store for World {
    fn get(&self, shelf: Shelf, key: &str) -> Option<String> {
        self.shelves.borrow()[shelf as usize].get(key).cloned()
    }

    fn set(&self, shelf: Shelf, key: &str, value: &str) -> bool {
        let fits = value.len() <= self.room.get();
        self.shelves.borrow_mut()[shelf as usize].extend(fits.then(|| (key.into(), value.into())));
        fits
    }

    fn remove(&self, shelf: Shelf, key: &str) {
        self.shelves.borrow_mut()[shelf as usize].remove(key);
    }

    fn keys(&self, shelf: Shelf) -> Vec<String> {
        self.shelves.borrow()[shelf as usize].keys().cloned().collect()
    }
}
