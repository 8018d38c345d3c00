//! What a colouring that the reader chose can prove.

use super::argue::{self, Census, Reasoning, singly};
use super::ranking::is_scored;
use super::view::{Draft, View, tally};
use super::{local, look};
use crate::Solvers;
use crate::algebra::incidence::Incidence;
use crate::algebra::linear::Linear;
use crate::algebra::mixture::short_mixture;
use crate::algebra::problem::{Finding, unfold};
use crate::algebra::repeat::{Repeat, lines};
use crate::algebra::{lattice, two_tones};
use std::collections::BTreeSet;
use tileproof_core::certificate::{Certificate, Entry, Matrix, Period};
use tileproof_core::cover::argument::{Counts, Doubt, Idea, Recipe};
use tileproof_core::cover::{Cover, Placements};
use tileproof_core::proof::{Judgement, Picture};
use tileproof_core::{Cell, CellSet, Exhausted, Game, Meter, Tiling};

const MIXING_WORK: u64 = 1_000_000;
const MOST_EXAMPLES: usize = 2;
/// How many proofs by scores are passed over in the hope of one that only counts.
const MOST_SCORED: usize = 4;

/// Whether counting the cells of each colour shows that the rest of the board cannot be covered.
///
/// Every way to score the colours is considered, by remainders and by inequalities.
pub async fn judge_colouring(
    cover: &Cover,
    colour: impl Fn(Cell) -> u8,
    solvers: Solvers<'_>,
    meter: &Meter,
) -> Judgement<Cover> {
    let cells = cover.board().cells(Cover::MOST_CELLS).unwrap_or_default();
    let picture = Picture::Colours(cells.into_iter().map(|cell| (cell, colour(cell))).collect());
    judge(cover, picture, Idea::Painting, solvers.linear, meter).await
}

/// [`judge_colouring`] for the checkerboard: up and down on triangles, and three colours on
/// hexagons.
pub async fn judge_checkerboard(
    cover: &Cover,
    solvers: Solvers<'_>,
    meter: &Meter,
) -> Judgement<Cover> {
    let tiling = cover.board().tiling();
    let period = |width, shift| {
        Repeat::Plane(Period { width, shift, height: 1, prototiles: tiling.prototiles() })
    };
    let repeat = match tiling {
        Tiling::HEX => period(3, 1),
        Tiling::TRIANGLE => period(1, 0),
        _ => lines(2, tiling)[0],
    };
    let cells =
        cover.board().cells(if tiling.is_cube() { usize::MAX } else { 0 }).unwrap_or_default();
    let picture = repeat.picture((0..tiling.fewest_colours()).collect(), &cells);
    let idea = look::idea(&picture, tiling);
    judge(cover, picture, idea, solvers.linear, meter).await
}

async fn judge(
    cover: &Cover,
    picture: Picture,
    idea: Idea,
    linear: Linear<'_>,
    meter: &Meter,
) -> Judgement<Cover> {
    let trial = async {
        if cover.is_won() {
            return Ok(Err(Doubt::Won));
        }
        let placements = cover.placements(meter).await?;
        let view = View::new(cover, &placements);
        let trial = Trial::new(&view, &picture, idea, meter).await?;
        match trial.verdict(linear, meter).await? {
            Ok(draft) => {
                draft.check(cover, &placements, &view, meter).await?.map(Ok).ok_or(Exhausted)
            }
            Err((counts, recipe)) => {
                let examples = trial.examples(&placements, meter).await?;
                Ok(Err(Doubt::Agrees { setting: view.setting(), counts, recipe, examples }))
            }
        }
    };
    match trial.await.unwrap_or(Err(Doubt::TooIntricate)) {
        Ok(proof) => Judgement::Proves(proof),
        Err(doubt) => {
            Judgement::Undecided { doubt, tally: tally(&picture, &cover.uncovered()), picture }
        }
    }
}

struct Trial<'a> {
    view: &'a View<'a>,
    picture: &'a Picture,
    idea: Idea,
    /// The colours in use, and each cell's place among them.
    colours: Vec<u8>,
    class_of: Vec<u32>,
    census: Census,
}

impl<'a> Trial<'a> {
    async fn new(
        view: &'a View<'a>,
        picture: &'a Picture,
        idea: Idea,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let mut painted = Vec::new();
        for &cell in view.problem.cells {
            meter.spend(20).await?;
            painted.push(picture.colour(cell).unwrap_or(0));
        }
        let colours: Vec<u8> = BTreeSet::from_iter(painted.iter().copied()).into_iter().collect();
        let class = |&colour: &u8| colours.partition_point(|&other| other < colour) as u32;
        let class_of: Vec<u32> = painted.iter().map(class).collect();
        let census = Census::take(view, &class_of, singly(colours.clone()), meter).await?;
        Ok(Self { view, picture, idea, colours, class_of, census })
    }

    /// A proof, or how the counts agree.
    async fn verdict(
        &self,
        linear: Linear<'_>,
        meter: &Meter,
    ) -> Result<Result<Draft, (Counts, Recipe)>, Exhausted> {
        let (view, census, classes) = (self.view, &self.census, self.colours.len());
        let incidence = Incidence::new(view.problem.matrix, meter).await?;
        let nothing_fits = || local::dead_cell(view, &incidence).filter(|_| view.kinds.is_empty());
        if let Some(draft) = local::no_room(view, &incidence).or_else(nothing_fits) {
            return Ok(Ok(draft));
        }
        if let Some((reasoning, certificate)) = argue::balanced(view, census) {
            return Ok(Ok(self.draft(reasoning, unfold(&certificate, &self.class_of, classes))));
        }
        if let Some(draft) = argue::area(view) {
            return Ok(Ok(draft));
        }

        let folded = self.folded()?;
        let mut scored = Vec::new();
        for marking in two_tones::markings(classes, usize::MAX) {
            if let Some(found) = two_tones::certificate(&folded, &marking, meter).await? {
                let draft = self.merged(&marking, &found, meter).await?;
                if !is_scored(&draft.reasoning.1) {
                    return Ok(Ok(draft));
                }
                scored.push(draft);
            }
            if scored.len() == MOST_SCORED {
                break;
            }
        }
        if let Some(draft) = scored.into_iter().next() {
            return Ok(Ok(draft));
        }
        // Most colourings that prove nothing are settled here, with no linear program to download.
        if let Some(recipe) = short_mixture(&folded, &meter.portion(MIXING_WORK)).await {
            return Ok(Err(argue::agreement(census, Some(&recipe))));
        }
        let colouring = lattice::colouring(&folded, meter).await;
        let found = match colouring.certificate() {
            Some(found) => Some(found.clone()),
            None => linear.inequality(&folded, meter).await,
        };
        if let Some(found) = found {
            let reasoning = argue::colour_scores(view, &census.colours, &census.totals, &found);
            return Ok(Ok(self.draft(reasoning, unfold(&found, &self.class_of, classes))));
        }

        let recipe = linear.whole_solution(&folded, meter).await;
        let is_settled = recipe.is_some()
            || colouring == Finding::Absent
                && linear.rule_out_inequalities(&folded, meter).await == Finding::Absent;
        is_settled.then(|| Err(argue::agreement(census, recipe.as_deref()))).ok_or(Exhausted)
    }

    /// The census as a matrix, with its rows in the same order.
    fn folded(&self) -> Result<Matrix, Exhausted> {
        let totals = self.census.totals.iter().map(|&total| total as i32);
        let mut matrix = Matrix::new(totals.chain(self.view.problem.counts().to_vec()).collect());
        for (mix, &row) in self.census.mixes.iter().flatten() {
            let counter = self.view.problem.split(row).1.map(|at| (mix.len() + at, 1));
            let amounts = mix.iter().copied().enumerate().filter(|term| term.1 > 0).chain(counter);
            let entry = |(column, value)| Entry { column: column as u32, value: value as i32 };
            matrix.push(&amounts.map(entry).collect::<Vec<_>>())?;
        }
        Ok(matrix)
    }

    /// A proof that tells only the marked colours from the others.
    async fn merged(
        &self,
        marking: &[u32],
        found: &Certificate,
        meter: &Meter,
    ) -> Result<Draft, Exhausted> {
        let class = |tone| {
            let colours = self.colours.iter().zip(marking).filter(|&(_, &mark)| mark == tone);
            colours.map(|(&colour, _)| colour).collect()
        };
        let tones: Vec<u32> = self.class_of.iter().map(|&class| marking[class as usize]).collect();
        let census = Census::take(self.view, &tones, vec![class(0), class(1)], meter).await?;
        Ok(self.draft(argue::two_tones(self.view, &census, found), unfold(found, &tones, 2)))
    }

    fn draft(&self, reasoning: Reasoning, certificate: Certificate) -> Draft {
        Draft {
            idea: self.idea,
            region: None,
            reasoning,
            picture: self.picture.clone(),
            certificate,
        }
    }

    /// Placements that cover different mixes of colours, and lie apart.
    async fn examples(
        &self,
        placements: &Placements,
        meter: &Meter,
    ) -> Result<Vec<Vec<Cell>>, Exhausted> {
        let (mut examples, mut mixes, mut taken) = (vec![], vec![], CellSet::new());
        for row in 0..placements.matrix.row_count() {
            let entries = self.view.problem.split(row).0;
            meter.spend(40 + 8 * entries.len()).await?;
            let mut mix: Vec<u32> =
                entries.iter().map(|e| self.class_of[e.column as usize]).collect();
            mix.sort_unstable();
            let cells = placements.cells_of(row);
            if !mixes.contains(&mix) && cells.iter().all(|&cell| !taken.contains(cell)) {
                cells.iter().for_each(|&cell| _ = taken.insert(cell));
                mixes.push(mix);
                examples.push(cells);
            }
            if examples.len()
                >= self.census.mixes.iter().map(|m| m.len()).sum::<usize>().min(MOST_EXAMPLES)
            {
                break;
            }
        }
        Ok(examples)
    }
}
