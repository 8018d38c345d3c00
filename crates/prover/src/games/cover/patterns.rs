//! Proofs by a periodic colouring.

use super::argue::{self, Census, Reasoning, singly};
use super::look::{GRIDS, Look, grids, idea};
use super::ranking::{Ranking, effort};
use super::view::{Draft, View};
use crate::algebra::linear::Linear;
use crate::algebra::periodic::{Folder, Folding};
use crate::algebra::problem::unfold;
use crate::algebra::repeat::{self, Repeat, lines};
use crate::algebra::{lattice, two_tones};
use num_bigint::BigInt;
use num_integer::Integer;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use tileproof_core::certificate::{Certificate, Period};
use tileproof_core::{Exhausted, Meter, Tiling};

/// The checkerboard, columns and rows.
pub(super) const PLAINEST: RangeInclusive<u16> = 1..=2;
/// The periods that anyone would try: the checkerboard, stripes and dots.
pub(super) const FAMILIAR: RangeInclusive<u16> = 1..=4;
/// Periods beyond these fit by accident, and explain nothing.
pub(super) const LARGER: RangeInclusive<u16> = 5..=9;
/// The most colours in the picture for bars.
const MOST_BAR_COLOURS: i64 = 12;
/// The most colours that each have their own score.
const MOST_SCORES: usize = 6;
/// The longest period that a piece's length suggests.
const LONGEST_PERIOD: i64 = 1000;
/// How many proofs are compared before the best is taken, and the most entries read in doing so.
const MOST_WEIGHED: usize = 12;
const WEIGHING_WORK: usize = 400_000;

pub(super) struct Patterns<'a> {
    view: &'a View<'a>,
    folder: Folder<'a>,
}

impl<'a> Patterns<'a> {
    pub(super) async fn new(view: &'a View<'a>, meter: &Meter) -> Result<Self, Exhausted> {
        Ok(Self { view, folder: Folder::new(view.problem, view.tiling, meter).await? })
    }

    fn periods(&self, indices: RangeInclusive<u16>) -> impl Iterator<Item = Repeat> + use<> {
        let tiling = self.view.tiling;
        indices.flat_map(move |index| repeat::repeats(index, tiling))
    }

    /// As many colours as a piece has cells, so that it covers one of each.
    pub(super) async fn bars(&self, meter: &Meter) -> Result<Option<Draft>, Exhausted> {
        let size = self.view.kinds.iter().fold(0, |common, kind| kind.size.gcd(&common));
        let prototiles = self.view.tiling.prototiles();
        if !(2..=MOST_BAR_COLOURS).contains(&size) || size % i64::from(prototiles) != 0 {
            return Ok(None);
        }
        for period in lines(size as u16 / u16::from(prototiles), self.view.tiling) {
            let Folding { class_of, matrix, .. } = self.folder.fold(period, meter).await?;
            if matrix.rows().any(|row| row.len() < period.classes()) {
                continue;
            }
            let census = Census::take(self.view, &class_of, singly(0..size as u8), meter).await?;
            if let Some((reasoning, certificate)) = argue::balanced(self.view, &census) {
                let certificate = unfold(&certificate, &class_of, period.classes());
                return Ok(Some(self.draft(
                    period,
                    (0..size as u8).collect(),
                    reasoning,
                    certificate,
                )));
            }
        }
        Ok(None)
    }

    /// Proofs in two tones with these periods: up to `most`, the quickest to check first, and no two
    /// that look alike.
    pub(super) async fn two_tones(
        &self,
        indices: RangeInclusive<u16>,
        most: usize,
        meter: &Meter,
    ) -> Result<Vec<Draft>, Exhausted> {
        let mut candidates: Vec<Repeat> = self.periods(indices.clone()).collect();
        let mixed = candidates.len();
        if indices == FAMILIAR {
            // A long piece suggests one line in every so many.
            let lengths: BTreeSet<i64> = self.view.kinds.iter().flat_map(|k| k.extent).collect();
            let long = lengths.range(i64::from(*LARGER.start())..=LONGEST_PERIOD);
            candidates.extend(long.flat_map(|&n| lines(n as u16, self.view.tiling)));
        }
        let mut ranking = Ranking::default();
        let search = async {
            for (at, &period) in candidates.iter().enumerate() {
                let folding = self.folder.fold(period, meter).await?;
                if indices == LARGER && !repeats(&folding) {
                    continue;
                }
                // Once there is a plain proof, only a simple pattern is worth offering beside it.
                let marks = if at < mixed && ranking.plain() == 0 { usize::MAX } else { 1 };
                let markings = two_tones::markings(period.classes(), marks);
                self.rank(&folding, &mut { markings }, &mut ranking, meter).await?;
                if ranking.weighed >= self.most_weighed() && ranking.plain() >= most {
                    break;
                }
            }
            Ok(())
        };
        let outcome = search.await;
        let drafts = ranking.best(most);
        if drafts.is_empty() { outcome.map(|()| drafts) } else { Ok(drafts) }
    }

    /// A proof that marks one row and one column in every few, with their crossings or without.
    pub(super) async fn grid(&self, meter: &Meter) -> Result<Option<Draft>, Exhausted> {
        let mut ranking = Ranking::default();
        for every in GRIDS.filter(|_| self.view.tiling == Tiling::SQUARE) {
            let period =
                Repeat::Plane(Period { width: every, shift: 0, height: every, prototiles: 1 });
            let folding = self.folder.fold(period, meter).await?;
            self.rank(&folding, &mut grids(every.into()).map(|grid| grid.1), &mut ranking, meter)
                .await?;
            if ranking.plain() > 0 {
                break;
            }
        }
        Ok(ranking.best(1).pop())
    }

    /// Weighing a proof up takes a pass over the placements, so a large board takes the first.
    fn most_weighed(&self) -> usize {
        MOST_WEIGHED.min(WEIGHING_WORK / (self.view.problem.matrix.entry_count() + 1))
    }

    /// Ranks the first few of these markings that give a proof.
    async fn rank(
        &self,
        folding: &Folding,
        markings: &mut dyn Iterator<Item = Vec<u32>>,
        ranking: &mut Ranking,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        let enough = ranking.weighed + 1 + self.most_weighed() / 4;
        for marking in markings {
            let Some(found) = two_tones::certificate(&folding.matrix, &marking, meter).await?
            else {
                continue;
            };
            let colours = marking.iter().map(|&mark| mark as u8).collect();
            let tones =
                Vec::from_iter(folding.class_of.iter().map(|&class| marking[class as usize]));
            let census = Census::take(self.view, &tones, singly(0..2), meter).await?;
            let reasoning = argue::balanced(self.view, &census)
                .map_or_else(|| argue::two_tones(self.view, &census, &found), |found| found.0);
            let draft = self.draft(folding.period, colours, reasoning, unfold(&found, &tones, 2));
            let look = Look::family(&draft.picture, draft.idea, self.view.tiling);
            ranking.add(effort(&draft, &census, marking.len()), look, draft);
            if ranking.weighed >= enough {
                break;
            }
        }
        Ok(())
    }

    /// A proof in a few colours, each with its own score.
    pub(super) async fn scored(
        &self,
        try_colourings: bool,
        inequalities: Option<Linear<'_>>,
        meter: &Meter,
    ) -> Result<Option<Draft>, Exhausted> {
        for period in self.periods(*FAMILIAR.start()..=*LARGER.end()) {
            let folding = self.folder.fold(period, meter).await?;
            if !repeats(&folding) {
                continue;
            }
            let mut found = None;
            if try_colourings {
                found = lattice::colouring(&folding.matrix, meter).await.certificate().cloned();
            }
            if let Some(linear) = inequalities
                && found.is_none()
                && period.classes() <= MOST_SCORES
            {
                found = linear.inequality(&folding.matrix, meter).await;
            }
            if let Some(draft) = found.and_then(|found| self.draft_scores(&folding, &found)) {
                return Ok(Some(draft));
            }
        }
        Ok(None)
    }

    /// Classes with the same weight share a colour.
    fn draft_scores(&self, folding: &Folding, found: &Certificate) -> Option<Draft> {
        let (of_classes, of_counters) = found.weights.split_at(folding.period.classes());
        let scores: Vec<&BigInt> = BTreeSet::from_iter(of_classes).into_iter().collect();
        if scores.len() > MOST_SCORES {
            return None;
        }
        let colour = |weight| scores.partition_point(|&score| score < weight) as u8;
        let pattern: Vec<u8> = of_classes.iter().map(colour).collect();
        let mut totals = vec![0; scores.len()];
        for (&colour, &count) in pattern.iter().zip(folding.matrix.target()) {
            totals[usize::from(colour)] += i64::from(count);
        }
        let weights = scores.iter().copied().chain(of_counters).cloned().collect();
        let by_colour = Certificate { weights, rule: found.rule.clone() };
        let colours = singly(0..scores.len() as u8);
        let reasoning = argue::colour_scores(self.view, &colours, &totals, &by_colour);
        Some(self.draft(
            folding.period,
            pattern,
            reasoning,
            unfold(found, &folding.class_of, of_classes.len()),
        ))
    }

    fn draft(
        &self,
        period: Repeat,
        colours: Vec<u8>,
        reasoning: Reasoning,
        certificate: Certificate,
    ) -> Draft {
        let picture = period.picture(colours, self.view.problem.cells);
        Draft {
            idea: idea(&picture, self.view.tiling),
            region: None,
            reasoning,
            picture,
            certificate,
        }
    }
}

/// Whether every class has more than one cell. Otherwise the pattern just singles cells out.
fn repeats(folding: &Folding) -> bool {
    folding.matrix.target()[..folding.period.classes()].iter().all(|&cells| cells > 1)
}
