//! Listens to the solver: stops it when a pause is due, and passes on what it learns and forgets.

use crate::search::record::Record;
use batsat::{Callbacks, ClauseKind, Lit};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;
use tileproof_core::certificate::{Claim, Inference};

/// How many lemmas the solver learns between pauses.
const LEMMAS_IN_A_TURN: usize = 200;

pub(super) struct Lemmas {
    /// The work that was counted in this turn, and how much of it ends the turn.
    pub(super) work: Rc<Cell<usize>>,
    most_work: usize,
    learnt: Vec<Box<[Lit]>>,
    forgotten: Vec<Box<[Lit]>>,
    /// The solver names a lemma only by its claims, so those in use are kept by their fingerprints.
    in_use: BTreeMap<u64, (u32, Box<[Lit]>)>,
    count: u32,
    /// Whether each literal holds for good, and how many do.
    is_settled: Vec<bool>,
    settled: usize,
}

impl Callbacks for Lemmas {
    fn on_new_clause(&mut self, lemma: &[Lit], _: ClauseKind) {
        self.work.set(self.work.get() + 16 * lemma.len());
        self.learnt.push(lemma.into());
    }

    fn on_delete_clause(&mut self, lemma: &[Lit]) {
        self.forgotten.push(lemma.into());
    }

    fn stop(&self) -> bool {
        self.learnt.len() >= LEMMAS_IN_A_TURN || self.work.get() > self.most_work
    }
}

impl Lemmas {
    pub(super) fn new(most_work: usize) -> Self {
        Self {
            work: Rc::default(),
            most_work,
            learnt: vec![],
            forgotten: vec![],
            in_use: BTreeMap::new(),
            count: 0,
            is_settled: vec![],
            settled: 0,
        }
    }

    /// Ends a turn, and gives its work. `rows` are the variables' rows.
    pub(super) fn hand_over(
        &mut self,
        record: Option<&mut Record>,
        rows: &[u32],
        settled: &[Lit],
    ) -> usize {
        let learnt = std::mem::take(&mut self.learnt);
        let forgotten = std::mem::take(&mut self.forgotten);
        let Some(record) = record else { return self.work.take() };
        let claim = |literal: &Lit| {
            let laid = Claim::laid(rows[literal.var().idx() as usize]);
            if literal.sign() { laid } else { !laid }
        };
        self.is_settled.resize(2 * rows.len(), false);
        let mut unfiled = Vec::new();
        if std::mem::replace(&mut self.settled, settled.len()) < settled.len() {
            settled.iter().for_each(|literal| self.is_settled[literal.idx() as usize] = true);
            unfiled.extend(std::mem::take(&mut self.in_use).into_values());
        }
        for lemma in learnt {
            record.note(Inference::Lemma(lemma.iter().map(claim).collect()));
            unfiled.push((self.count, lemma));
            self.count += 1;
        }
        let work = self.work.take() + 50 * unfiled.len();
        for (number, lemma) in unfiled {
            match self.fingerprint(&lemma) {
                Some(fingerprint) => _ = self.in_use.insert(fingerprint, (number, lemma)),
                None => record.note(Inference::Forget(number)),
            }
        }
        for lemma in forgotten {
            if let Some((number, _)) = self.fingerprint(&lemma).and_then(|f| self.in_use.remove(&f))
            {
                record.note(Inference::Forget(number));
            }
        }
        work
    }

    /// The solver reorders a lemma, and silently drops its claims that are false for good, or all of
    /// it once one is true for good. That last gives `None`.
    fn fingerprint(&self, lemma: &[Lit]) -> Option<u64> {
        let is_settled = |literal: Lit| self.is_settled[literal.idx() as usize];
        lemma.iter().filter(|&&literal| !is_settled(!literal)).try_fold(0_u64, |sum, &literal| {
            let mixed = (u64::from(literal.idx()) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            (!is_settled(literal)).then_some(sum.wrapping_add(mixed ^ mixed >> 32))
        })
    }
}
