//! A few repeating colourings that between them rule out as many classes as can be.
//!
//! A class's growth goes in as extra moves, negated, and its first member is the target. Any
//! certificate of that matrix then rules out the whole class.

use crate::algebra::repeat::{self, Repeat};
use crate::algebra::{lattice, two_tones};
use num_traits::ToPrimitive;
use std::collections::BTreeSet;
use tileproof_core::certificate::{Certificate, Entry, Matrix, Period, Rule};
use tileproof_core::cover::sizes::{Form, Growth, Kit, Scores, Sides, gcd, mixes};
use tileproof_core::proof::Pattern;
use tileproof_core::{Colouring, Exhausted, Meter, Tiling};

/// Up to this many cells in a repeat, a colouring is plain enough to serve a strip alone.
const PLAIN: u16 = 4;
/// Up to this many, every marking is tried, and then up to the next every repeat with one mark.
const MIXED: u16 = 6;
const DOTTED: u16 = 16;
/// Beyond that only lines are tried, as long as a piece.
const LONGEST_LINE: i32 = 64;
/// The longest side of a repeat in many colours.
const LONGEST_TORUS: u16 = 12;

/// A colouring, and which of the classes it rules out.
pub(crate) type Choice = (Scores, Vec<usize>);

pub(crate) struct Chooser<'a> {
    kit: &'a Kit,
    form: &'a Form,
    classes: &'a [Sides],
    /// The classes that are still worth a colouring.
    wanted: BTreeSet<usize>,
    chosen: Vec<Choice>,
}

impl<'a> Chooser<'a> {
    pub(crate) fn new(kit: &'a Kit, form: &'a Form, classes: &'a [Sides]) -> Self {
        Self { kit, form, classes, wanted: (0..classes.len()).collect(), chosen: Vec::new() }
    }

    /// Tries colourings in two tones, the shortest repeats first. A larger one is sought only for
    /// the classes that `deserve` it, though it then serves any.
    pub(crate) async fn two_tones(
        &mut self,
        deserves: impl Fn(Sides) -> bool,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        let sides = BTreeSet::from_iter(self.kit.extents().flatten());
        let long = sides.range(i32::from(DOTTED) + 1..=LONGEST_LINE).map(|&side| side as u16);
        for index in (1..=DOTTED).chain(long) {
            if index == PLAIN + 1 {
                self.wanted.retain(|&class| deserves(self.classes[class]));
            }
            let repeats = if index <= DOTTED { repeat::repeats } else { repeat::lines };
            let mut found = Vec::new();
            for repeat in repeats(index, Tiling::SQUARE) {
                if let (Repeat::Plane(period), false) = (repeat, self.wanted.is_empty()) {
                    self.mark(period, &mut found, meter).await?;
                }
            }
            self.take_best(found, meter).await?;
        }
        Ok(())
    }

    fn growths(&self, period: Period) -> Vec<(usize, Growth)> {
        let growth =
            |&class: &usize| Some((class, Growth::of(period, self.form, self.classes[class])?));
        self.wanted.iter().filter_map(growth).collect()
    }

    /// Adds each scoring of each marking of a period that rules out some wanted class.
    async fn mark(
        &self,
        period: Period,
        found: &mut Vec<Choice>,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        let (classes, growths) = (period.classes(), self.growths(period));
        let census = classes * classes + self.form.holes.len();
        meter.spend(8 * self.wanted.len() + 4 * census * growths.len()).await?;
        if growths.is_empty() {
            return Ok(());
        }
        let cells: usize = self.kit.shapes().iter().map(|shape| shape.cells().len()).sum();
        meter.spend(8 * classes * cells).await?;
        let mixes = mixes(self.kit.shapes(), period);
        let most = if classes <= MIXED.into() { usize::MAX } else { 1 };
        let plain = (classes == 1).then(|| vec![0]);
        for marking in plain.into_iter().chain(two_tones::markings(classes, most)) {
            let fold = |counts: &Vec<i64>| {
                let mut sums = vec![0; classes.min(2)];
                counts.iter().zip(&marking).for_each(|(count, &mark)| sums[mark as usize] += count);
                sums
            };
            meter.spend(mixes.len() * (classes + 20)).await?;
            let points = BTreeSet::from_iter(mixes.iter().map(fold));
            if classes > PLAIN.into() && !may_tell(&points, &marking) {
                continue;
            }
            let colours = marking.iter().map(|&mark| mark as u8).collect();
            let (pattern, mut own) = (Pattern { period, colours }, Vec::<Scores>::new());
            if classes == 1 {
                let modulus = Some(self.kit.common_area());
                own.push(Scores { pattern: pattern.clone(), scores: vec![1], modulus });
            }
            for (_, growth) in &growths {
                meter.spend(classes * 8 * (own.len() + 1)).await?;
                if own.iter().any(|scores| scores.breaks(growth)) {
                    continue;
                }
                let matrix = matrix(&points, &Growth(growth.0.each_ref().map(fold)))?;
                let certificate = match classes {
                    1 => lattice::colouring(&matrix, meter).await.certificate().cloned(),
                    _ => two_tones::certificate(&matrix, &[0, 1], meter).await?,
                };
                own.extend(certificate.and_then(|found| scores(pattern.clone(), &found)));
            }
            found.extend(own.into_iter().map(|scores| {
                let broken = growths.iter().filter(|(_, growth)| scores.breaks(growth));
                let classes = broken.map(|entry| entry.0).collect();
                (scores, classes)
            }));
        }
        Ok(())
    }

    /// Tries any scores on a square repeat, for the classes that two tones have left.
    pub(super) async fn many_tones(&mut self, meter: &Meter) -> Result<(), Exhausted> {
        for side in 2..=LONGEST_TORUS {
            let period = Period { width: side, shift: 0, height: side, prototiles: 1 };
            let growths = self.growths(period);
            let mixes =
                if growths.is_empty() { BTreeSet::new() } else { mixes(self.kit.shapes(), period) };
            for (class, growth) in growths {
                if self.wanted.contains(&class) {
                    meter.spend(4 * mixes.len() * period.classes()).await?;
                    let finding = lattice::colouring(&matrix(&mixes, &growth)?, meter).await;
                    let found = finding.certificate().and_then(|found| by_weight(period, found));
                    self.take_best(
                        Vec::from_iter(found.map(|scores| (scores, vec![class]))),
                        meter,
                    )
                    .await?;
                }
            }
        }
        Ok(())
    }

    async fn take_best(&mut self, mut found: Vec<Choice>, meter: &Meter) -> Result<(), Exhausted> {
        loop {
            found.iter_mut().for_each(|(_, classes)| classes.retain(|c| self.wanted.contains(c)));
            found.retain(|(_, classes)| !classes.is_empty());
            let best = (0..found.len()).rev().max_by_key(|&at| found[at].1.len());
            let Some((scores, _)) = best.map(|at| found.remove(at)) else { return Ok(()) };
            // A size may be shown as ruled out before the whole theorem is checked.
            if !scores.suits(self.kit) {
                continue;
            }
            let census = scores.pattern.colours.len().pow(2) + self.form.holes.len();
            meter.spend(4 * census * self.classes.len()).await?;
            let all =
                (0..self.classes.len()).filter(|&c| scores.rules_out(self.form, self.classes[c]));
            let all = Vec::from_iter(all);
            all.iter().for_each(|class| _ = self.wanted.remove(class));
            self.chosen.push((scores, all));
        }
    }

    /// The colourings, plainest first, less any that the others make needless. The area always stays.
    pub(crate) fn finish(mut self) -> Vec<Choice> {
        let mut times = vec![0; self.classes.len()];
        self.chosen.iter().flat_map(|choice| &choice.1).for_each(|&class| times[class] += 1);
        self.chosen.retain(|(scores, classes)| {
            let is_needed = scores.is_area() || classes.iter().any(|&class| times[class] == 1);
            classes.iter().filter(|_| !is_needed).for_each(|&class| times[class] -= 1);
            is_needed
        });
        self.chosen
    }
}

/// Whether a marking can say more than the area does about large boards. Either the pieces' counts
/// have a remainder of their own, or none has more than its share of marks, or none fewer.
fn may_tell(points: &BTreeSet<Vec<i64>>, marking: &[u32]) -> bool {
    let pairs = points.iter().flat_map(|a| points.iter().map(move |b| a[0] * b[1] - a[1] * b[0]));
    let index = pairs.fold(0, |common, area| gcd(common, area as i32));
    let size = points.iter().fold(0, |common, point| gcd(common, (point[0] + point[1]) as i32));
    let marks = i64::from(marking.iter().sum::<u32>());
    let excess = |point: &Vec<i64>| point[1] * marking.len() as i64 - marks * (point[0] + point[1]);
    index != size || points.iter().all(|p| excess(p) >= 0) || points.iter().all(|p| excess(p) <= 0)
}

fn matrix(
    mixes: &BTreeSet<Vec<i64>>,
    Growth([first, growth @ ..]): &Growth,
) -> Result<Matrix, Exhausted> {
    let narrow = |count: i64| i32::try_from(count).map_err(|_| Exhausted);
    let mut matrix =
        Matrix::new(first.iter().map(|&count| narrow(count)).collect::<Result<_, _>>()?);
    for (counts, sign) in
        mixes.iter().map(|mix| (mix, 1)).chain(growth.iter().map(|term| (term, -1)))
    {
        let entry =
            |(&count, column): (&i64, u32)| Ok(Entry { column, value: narrow(sign * count)? });
        let row = counts.iter().zip(0..).filter(|entry| *entry.0 != 0).map(entry);
        let row: Vec<Entry> = row.collect::<Result<_, Exhausted>>()?;
        if !row.is_empty() {
            matrix.push(&row)?;
        }
    }
    Ok(matrix)
}

/// With a weight for each colour. Remainders are made small and positive, which is easiest to add.
fn scores(pattern: Pattern, certificate: &Certificate) -> Option<Scores> {
    let modulus = match &certificate.rule {
        Rule::MultipleOf(modulus) => Some(modulus.to_i32()?.abs()),
        Rule::NotNegative => None,
    };
    let reduce =
        |weight: i32| modulus.and_then(|by| weight.checked_rem_euclid(by)).unwrap_or(weight);
    let weights = certificate.weights.iter().map(|weight| weight.to_i32().map(reduce));
    let mut scores: Vec<i32> = weights.collect::<Option<_>>()?;
    if let [only] = &mut scores[..] {
        // One colour can only count the cells.
        let by = modulus.filter(|&by| by > 0)?;
        let by = by / gcd(by, std::mem::replace(only, 1));
        return Some(Scores { pattern, scores, modulus: Some(by) });
    }
    Some(Scores { pattern, scores, modulus })
}

/// With a weight for each class of a period. Those with one weight share a colour.
fn by_weight(period: Period, certificate: &Certificate) -> Option<Scores> {
    let weights = Vec::from_iter(BTreeSet::from_iter(certificate.weights.iter().cloned()));
    (2..=Colouring::MOST_COLOURS).contains(&weights.len()).then_some(())?;
    let colour = |weight| weights.partition_point(|other| other < weight) as u8;
    let colours = certificate.weights.iter().map(colour).collect();
    scores(Pattern { period, colours }, &Certificate { weights, rule: certificate.rule.clone() })
}
