//! Rectangles too large to list every place for a piece. A repeating colouring, or blocks side by
//! side, decide one at a cost that does not grow with it.

use super::argue::{self, Census, singly};
use super::look::idea;
use super::sizes::colourings::Chooser;
use super::sizes::theorem;
use super::view::View;
use std::collections::{BTreeMap, BTreeSet};
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::cover::Cover;
use tileproof_core::cover::argument::{Argument, Counts, Idea, Reason, Scope};
use tileproof_core::cover::sizes::{Form, Growth, Kit, Progression, Scores, mixes};
use tileproof_core::proof::{Outcome, Picture, Proof, Solution};
use tileproof_core::{Game, Meter};

/// Up to this many cells, a board gets every stage and a certificate that lists its cells.
const MOST_LISTED: u64 = 1 << 18;
/// Up to this many cells a covering is listed whole, and beyond it only this many pieces are.
const MOST_COVERED: usize = 1 << 21;
const OPENING: usize = 1000;
/// The most holes and covered cells.
const MOST_GONE: usize = 10_000;

/// Whether `solve` first tries what costs the same at any size.
pub fn is_vast(cover: &Cover) -> bool {
    let board = cover.board();
    board.tile_count() > Some(MOST_LISTED)
        && board.listed().is_none()
        && board.holes().len() + cover.covered().len() <= MOST_GONE
        && Kit::of(cover).is_some()
}

pub(super) async fn solve(cover: &Cover, meter: &Meter) -> Option<Outcome<Cover>> {
    let size = cover.board().size().filter(|_| is_vast(cover))?;
    let holes = [cover.board().holes().sorted(), cover.covered().sorted()].concat();
    let (kit, form) = (Kit::of(cover)?, Form { is_square: false, holes });
    let sides = [size.map(Progression::only)];
    let mut chooser = Chooser::new(&kit, &form, &sides);
    _ = chooser.two_tones(|_| true, meter).await;
    if let Some((scores, _)) = chooser.finish().into_iter().next() {
        return Some(Outcome::Impossible(vec![proof(cover, &kit, &form, scores, meter).await?]));
    }
    form.holes.is_empty().then_some(())?;
    let proved = theorem(&kit, &form, &|_, _| {}, meter).await?;
    let most = if cover.uncovered_count() <= MOST_COVERED { usize::MAX } else { OPENING };
    let (length, moves) = proved.covering(size, most)?;
    let mut position = cover.clone();
    for cells in &moves {
        meter.spend(cells.len()).await.ok()?;
        position.play(cells).ok()?;
    }
    let mut solution = Solution::new(moves);
    solution.length = length;
    (position.is_won() == solution.is_listed()).then_some(Outcome::Possible(solution))
}

/// The usual argument for two tones, from counts that are worked out and not taken cell by cell.
async fn proof(
    cover: &Cover,
    kit: &Kit,
    form: &Form,
    scores: Scores,
    meter: &Meter,
) -> Option<Proof<Cover>> {
    let (period, sides) = (scores.pattern.period, cover.board().size()?.map(Progression::only));
    (scores.suits(kit) && scores.rules_out(form, sides)).then_some(())?;
    // A board on which every piece just fits tells what the kinds are.
    let small = kit.on(
        &Form::default(),
        [0, 1].map(|axis| kit.extents().map(|e| e[axis]).max().unwrap_or(1)),
    )?;
    let placements = small.placements(meter).await.ok()?;
    let mut view = View::new(&small, &placements);
    view.unlisted = cover.uncovered_count() as i64 - view.area();
    view.scope = if cover.placed().is_empty() { Scope::Board } else { Scope::Rest };

    let fold = |counts: &[i64]| {
        let mut sums = vec![0; scores.scores.len()];
        counts
            .iter()
            .zip(&scores.pattern.colours)
            .for_each(|(count, &c)| sums[usize::from(c)] += count);
        sums
    };
    let totals = fold(&Growth::of(period, form, sides)?.0[0]);
    let (idea, picture, (counts, reason)) = if scores.is_area() {
        let sizes = Vec::from_iter(BTreeSet::from_iter(view.kinds.iter().map(|kind| kind.size)));
        let reason = Reason::Area { sizes, step: kit.common_area().into() };
        (Idea::Area, Picture::Plain, (Counts::default(), reason))
    } else {
        let of_kind = |piece| {
            mixes(cover.orientations(piece), period).iter().map(|mix| (fold(mix), 0)).collect()
        };
        let mixes: Vec<BTreeMap<_, _>> =
            view.kinds.iter().map(|kind| of_kind(kind.pieces[0])).collect();
        let census = Census { colours: singly(0..2), totals: totals.clone(), mixes };
        let rule = scores.modulus.map_or(Rule::NotNegative, |by| Rule::MultipleOf(by.into()));
        let certificate =
            Certificate { weights: scores.scores.iter().map(|&s| s.into()).collect(), rule };
        let reasoning = argue::balanced(&view, &census)
            .map_or_else(|| argue::two_tones(&view, &census, &certificate), |found| found.0);
        let picture = Picture::Periodic(scores.pattern.clone());
        (idea(&picture, view.tiling), picture, reasoning)
    };
    let tally = (0..).zip(totals).map(|(colour, count)| (colour, count as u32));
    let tally = tally.filter(|_| !scores.is_area()).collect();
    let argument = Argument {
        idea,
        setting: view.setting(),
        region: None,
        counts,
        reason,
        repeating: Some(scores),
    };
    let mut proof = Proof::new(argument, picture);
    proof.tally = tally;
    Some(proof)
}
