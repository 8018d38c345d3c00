//! Every rectangle. It takes turns to look for coverings among the small ones, and to fit classes to
//! what those can build.

use super::bands::{Bands, DEEPEST};
use super::builder::{Builder, LONGEST};
use super::colourings::Chooser;
use super::covering::covering;
use super::{Watcher, prune_colourings};
use crate::algebra::problem::share;
use std::collections::BTreeSet;
use tileproof_core::Meter;
use tileproof_core::cover::sizes::{
    Class, Form, Grid, Kit, Progression, Sides, Theorem, Witness, blocks_of, lcm,
};

/// For each round: the longest side that is searched, and one search's share of the budget.
const ROUNDS: [(i32, u64); 3] = [(10, 1000), (16, 150), (24, 150)];
const LONGEST_PERIOD: i32 = 64;
const HIGHEST_THRESHOLD: i32 = 48;
/// Beyond this a period is tried only if the area or the coverings call for it.
const LONGEST_GUESS: i32 = 24;

struct Finder<'a> {
    kit: &'a Kit,
    form: &'a Form,
    watcher: Watcher<'a>,
    builder: Builder,
    bands: Bands<'a>,
    /// Sizes that are not worth another search.
    hopeless: BTreeSet<[i32; 2]>,
}

pub(super) async fn find(kit: &Kit, watcher: Watcher<'_>, meter: &Meter) -> Option<Theorem> {
    let (form, budget) = (&Form::default(), meter.remaining());
    let (builder, bands) = (Builder::new(), Bands::new(kit, form, meter));
    let mut finder = Finder { kit, form, watcher, builder, bands, hopeless: BTreeSet::new() };
    let (mut best, mut fitted) = (None::<(usize, Theorem)>, None);
    finder.add_oblongs(meter).await;
    for (reach, parts) in ROUNDS {
        finder.explore(reach, budget / parts, &share(meter, 3)).await;
        if fitted.replace(finder.builder.found_count()) == Some(finder.builder.found_count()) {
            continue;
        }
        let mut tried: Option<(usize, Theorem)> = None;
        for grid in finder.grids() {
            let theorem = finder.fit(grid, &share(meter, 3)).await;
            let open = open_count(&theorem, grid);
            if open == 0 {
                return Some(theorem);
            }
            // Finer classes are harder to read, so they must settle a good deal more.
            tried = tried.filter(|old| old.0 * 9 <= open * 10).or(Some((open, theorem)));
        }
        best = [tried, best].into_iter().flatten().min_by_key(|entry| entry.0);
    }
    best.map(|entry| entry.1)
}

/// How many of the sizes up to some large limit are open.
fn open_count(theorem: &Theorem, grid: Grid) -> usize {
    let sizes = (1..=LONGEST).flat_map(|w| (1..=LONGEST).map(move |h| [w, h]));
    sizes.filter(|&size| theorem.classes[grid.index(size)].witness == Witness::Open).count()
}

impl Finder<'_> {
    /// A piece that is a rectangle covers itself, however large.
    async fn add_oblongs(&mut self, meter: &Meter) {
        for (shape, size) in self.kit.shapes().iter().zip(self.kit.extents()) {
            let is_whole = i64::from(size[0]) * i64::from(size[1]) == shape.cells().len() as i64;
            if is_whole && size[0].max(size[1]) <= LONGEST && !self.builder.builds(size) {
                _ = self.builder.add(size, vec![shape.cells().to_vec()], false, meter).await;
            }
        }
    }

    /// Searches the sizes that are neither built nor plainly impossible, the smallest first.
    async fn explore(&mut self, reach: i32, work: u64, meter: &Meter) {
        let mut sizes = Vec::from_iter((1..=reach).flat_map(|w| (1..=reach).map(move |h| [w, h])));
        sizes.sort_by_key(|&[w, h]| (w * h, w));
        let may_turn = self.kit.motions().rotate;
        let watch = |size @ [w, h]: [i32; 2], is_possible| {
            (self.watcher)(size, is_possible);
            may_turn.then(|| (self.watcher)([h, w], is_possible));
        };
        sizes.retain(|size @ &[w, h]| !(may_turn && w > h || self.hopeless.contains(size)));
        sizes.iter().filter(|&&size| self.builder.builds(size)).for_each(|&size| watch(size, true));
        sizes.retain(|&size| !self.builder.builds(size));

        let classes = Vec::from_iter(sizes.iter().map(|size| size.map(Progression::only)));
        let mut chooser = Chooser::new(self.kit, self.form, &classes);
        _ = chooser.two_tones(|sides| self.kit.has_room(sides), &share(meter, 3)).await;
        let coloured =
            BTreeSet::from_iter(chooser.finish().into_iter().flat_map(|choice| choice.1));
        for (at, (&size, &sides)) in sizes.iter().zip(&classes).enumerate() {
            if self.builder.builds(size) {
                watch(size, true);
            } else if coloured.contains(&at) || self.bands.edge(sides, 3, meter).await.is_some() {
                self.hopeless.insert(size);
                watch(size, false);
            } else {
                match covering(self.kit, self.form, size, &meter.portion(work)).await {
                    Ok(pieces) => {
                        _ = self.builder.add(size, pieces, may_turn, meter).await;
                        watch(size, true);
                    }
                    Err(may_be_found) => self.hopeless.extend((!may_be_found).then_some(size)),
                }
            }
        }
    }

    /// Whether each class is built whole, or has no member that is built.
    fn is_clean(&self, grid: Grid) -> bool {
        let is_touched = |[w, h]: Sides| {
            let members = |Progression { first, step }| {
                (first..=if step == 0 { first } else { LONGEST }).step_by(step.max(1) as usize)
            };
            members(w).any(|w| members(h).any(|h| self.builder.builds([w, h])))
        };
        let lines = || (1..grid.end()).rev().map(|first| grid.line(first));
        lines().all(|w| lines().all(|h| !is_touched([w, h]) || self.builder.builds_class([w, h])))
    }

    /// The grids worth trying, the coarsest first.
    fn grids(&self) -> Vec<Grid> {
        let grid = |threshold, period| Grid::new(self.form, threshold, period);
        let area = self.kit.common_area();
        let clean =
            (1..=LONGEST_PERIOD).find(|&period| self.is_clean(grid(HIGHEST_THRESHOLD, period)));
        let least = clean.unwrap_or(area.min(LONGEST_PERIOD));
        let threshold = match clean {
            Some(_) => (1..=HIGHEST_THRESHOLD).find(|&at| self.is_clean(grid(at, least))),
            None => None,
        };
        let (threshold, whole) = (threshold.unwrap_or(ROUNDS[1].0), lcm(least, area));
        // With a multiple of the pieces' area, one argument serves for every wrong area.
        let mut periods = vec![if whole <= LONGEST_PERIOD { whole } else { least }];
        periods.extend(
            [2, 3, 4]
                .map(|times| whole.saturating_mul(times))
                .iter()
                .filter(|&&p| p <= LONGEST_GUESS),
        );
        // A class can use an edge only as deep as its shortest side, so narrow boards may have to stand alone.
        let mut thresholds = vec![threshold, threshold.max(DEEPEST + 1)];
        thresholds.dedup();
        thresholds
            .iter()
            .flat_map(|&at| periods.iter().map(move |&period| grid(at, period)))
            .collect()
    }

    /// The best witness for each box of a grid.
    async fn fit(&mut self, grid: Grid, meter: &Meter) -> Theorem {
        let witness =
            |sides| if self.builder.builds_class(sides) { Witness::Built } else { Witness::Open };
        let mut classes = Vec::from_iter(
            grid.boxes().into_iter().map(|sides| Class { sides, witness: witness(sides) }),
        );
        let is_open = |class: &Class| {
            class.witness == Witness::Open
                && !self.builder.builds(class.sides.map(|side| side.first))
        };
        let mut open = Vec::from_iter((0..classes.len()).filter(|&at| is_open(&classes[at])));

        // A strip that fails for want of room or along its edge needs no colouring of its own.
        for &at in &open {
            let Class { sides, witness } = &mut classes[at];
            if !self.kit.has_room(*sides) {
                *witness = Witness::NoRoom;
            } else if !is_broad(*sides)
                && let Some(band) = self.bands.edge(*sides, 1, meter).await
            {
                *witness = Witness::Band(band);
            }
        }
        let (plain, rest): (Vec<usize>, Vec<usize>) =
            open.iter().partition(|&&at| classes[at].witness != Witness::Open);
        open = rest;

        let sides = Vec::from_iter(open.iter().map(|&at| classes[at].sides));
        let mut chooser = Chooser::new(self.kit, self.form, &sides);
        _ = chooser.two_tones(is_broad, &share(meter, 2)).await;
        _ = chooser.many_tones(&share(meter, 8)).await;
        let (colourings, ruled_out): (Vec<_>, Vec<_>) = chooser.finish().into_iter().unzip();
        for (number, own) in ruled_out.iter().enumerate().rev() {
            own.iter().for_each(|&at| classes[open[at]].witness = Witness::Colouring(number));
        }
        for at in plain {
            let first =
                colourings.iter().position(|scores| scores.rules_out(self.form, classes[at].sides));
            first.into_iter().for_each(|number| classes[at].witness = Witness::Colouring(number));
        }

        for at in open {
            let Class { sides, witness } = &mut classes[at];
            if *witness == Witness::Open {
                let mut band = self
                    .bands
                    .edge(*sides, if is_broad(*sides) { DEEPEST } else { 3 }, meter)
                    .await;
                if band.is_none() {
                    band = self.bands.whole(*sides, meter).await;
                }
                *witness = band.map_or(Witness::Open, Witness::Band);
            }
        }
        let built = classes.iter().filter(|class| class.witness == Witness::Built);
        let blocks = self.builder.blocks(built.flat_map(|class| blocks_of(class.sides)));
        let mut theorem =
            Theorem { form: self.form.clone(), classes, blocks, colourings, rule: None };
        prune_colourings(&mut theorem);
        theorem
    }
}

/// Whether both sides grow.
fn is_broad(sides: Sides) -> bool {
    sides.iter().all(|side| side.step > 0)
}
