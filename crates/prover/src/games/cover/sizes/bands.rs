//! Chooses a band to search, and remembers those that were too much.

use std::collections::BTreeMap;
use tileproof_core::Meter;
use tileproof_core::cover::sizes::{Band, Form, Kit, Sides, Sweeps};

/// The deepest band that may be left open.
pub(super) const DEEPEST: i32 = 8;
/// The work that one band may take, as a share of the budget.
const SHARE: u64 = 25;

pub(super) struct Bands<'a> {
    sweeps: Sweeps<'a>,
    allowance: u64,
    /// The work that each band has left.
    left: BTreeMap<Band, u64>,
}

impl<'a> Bands<'a> {
    pub(super) fn new(kit: &'a Kit, form: &'a Form, meter: &Meter) -> Self {
        let allowance = meter.remaining() / SHARE;
        Self { sweeps: Sweeps::new(kit, form), allowance, left: BTreeMap::new() }
    }

    async fn rules_out(&mut self, band: Band, sides: Sides, meter: &Meter) -> bool {
        // A deeper band has more outlines, so it would fail too.
        let shallower = self.left.range(Band { depth: 0, ..band }..=band);
        if shallower.into_iter().any(|(other, &left)| other.along == band.along && left == 0) {
            return false;
        }
        let (left, start) = (self.left.entry(band).or_insert(self.allowance), meter.spent());
        let outcome = self.sweeps.rule_out(band, sides, &meter.portion(*left)).await;
        // The end of the caller's budget says nothing about this band.
        let is_worth_more = outcome.is_ok() || meter.remaining() == 0;
        *left = if is_worth_more { left.saturating_sub(meter.spent() - start) } else { 0 };
        outcome == Ok(true)
    }

    /// The shallowest band along an edge that rules a class out.
    pub(super) async fn edge(&mut self, sides: Sides, deepest: i32, meter: &Meter) -> Option<Band> {
        for depth in 1..=deepest {
            for band in [0, 1].map(|along| Band { is_open: true, depth, along }) {
                if self.rules_out(band, sides, meter).await {
                    return Some(band);
                }
            }
        }
        None
    }

    /// The whole board as a band, if a side is fixed and that rules the class out.
    pub(super) async fn whole(&mut self, sides: Sides, meter: &Meter) -> Option<Band> {
        let fixed = (0..2).filter(|&axis| sides[axis].step == 0);
        let across = fixed.min_by_key(|&axis| sides[axis].first)?;
        let band = Band { is_open: false, depth: sides[across].first, along: 1 - across };
        self.rules_out(band, sides, meter).await.then_some(band)
    }
}
