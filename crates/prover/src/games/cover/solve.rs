//! The stages in order: what is cheap and easy to read comes first.

use super::local::{self, FEW_CELLS};
use super::patterns::{FAMILIAR, LARGER, PLAINEST, Patterns};
use super::ranking::is_scored;
use super::refuted;
use super::view::{Draft, View};
use super::{argue, cases, vast};
use crate::algebra::incidence::{Incidence, Walker};
use crate::algebra::lattice::Cokernel;
use crate::algebra::linear;
use crate::algebra::matching::Pairs;
use crate::algebra::problem::{Finding, share};
use crate::search::{Ending, Search};
use crate::{Boxed, Solvers};
use tileproof_core::certificate::Certificate;
use tileproof_core::cover::argument::Idea;
use tileproof_core::cover::{Cover, Placements};
use tileproof_core::proof::{Outcome, Picture, Proof, Searched, Solution};
use tileproof_core::{Exhausted, Game, Meter};

const MOST_PROOFS: usize = 4;
/// The work of replaying one cell of a solution.
const REPLAY_WORK: usize = 40;
/// Beyond this many cells, each further proof would take too much memory.
const MOST_CELLS_FOR_A_CHOICE: usize = 100_000;
/// How many cells around the search's worst dead end are searched for an inequality.
const WINDOWS: [usize; 2] = [50, 150];

/// Decides whether the rest of the board can be covered, and says why.
///
/// Every solution has been replayed, and every certificate has passed the checker. The same
/// position and budget give the same answer.
pub fn solve<'a>(cover: &'a Cover, meter: &'a Meter) -> Boxed<'a, Outcome<Cover>> {
    Box::pin(async {
        match vast::solve(cover, &share(meter, 4)).await {
            Some(outcome) => outcome,
            None => solve_with(cover, Solvers::linked(), meter).await,
        }
    })
}

/// [`solve`] with every place for a piece listed, however vast the board. It serves a program that
/// may lack the heavy libraries.
pub fn solve_with<'a>(
    cover: &'a Cover,
    solvers: Solvers<'a>,
    meter: &'a Meter,
) -> Boxed<'a, Outcome<Cover>> {
    Box::pin(decide(cover, solvers, meter))
}

async fn decide(cover: &Cover, solvers: Solvers<'_>, meter: &Meter) -> Outcome<Cover> {
    let Ok(placements) = cover.placements(meter).await else {
        return Outcome::Unknown { is_too_large: meter.remaining() > 0 };
    };
    let Ok(incidence) = Incidence::new(&placements.matrix, meter).await else {
        return Outcome::Unknown { is_too_large: false };
    };
    let view = &View::new(cover, &placements);
    let mut solver = Solver {
        cover,
        placements: &placements,
        view,
        incidence: &incidence,
        solvers,
        meter,
        proofs: vec![],
    };
    let outcome = solver.run().await;
    if !solver.proofs.is_empty() {
        _ = solver.avoid_scores().await;
        return Outcome::Impossible(solver.proofs);
    }
    outcome.ok().flatten().unwrap_or(Outcome::Unknown { is_too_large: false })
}

/// What is known about the two kinds of certificate for the whole matrix.
struct Findings {
    colouring: Finding,
    inequality: Finding,
}

impl Findings {
    fn certificates(&self) -> impl Iterator<Item = &Certificate> {
        [&self.inequality, &self.colouring].into_iter().filter_map(Finding::certificate)
    }

    /// Whether it is certain that there is no colouring, and that there is no inequality.
    fn absent(&self) -> [bool; 2] {
        [&self.colouring, &self.inequality].map(|finding| *finding == Finding::Absent)
    }
}

struct Solver<'a> {
    cover: &'a Cover,
    placements: &'a Placements,
    view: &'a View<'a>,
    incidence: &'a Incidence,
    solvers: Solvers<'a>,
    meter: &'a Meter,
    proofs: Vec<Proof<Cover>>,
}

impl Solver<'_> {
    /// Leaves any proofs in `self`, and otherwise returns the answer if it finds one.
    async fn run(&mut self) -> Result<Option<Outcome<Cover>>, Exhausted> {
        let (view, incidence, meter) = (self.view, self.incidence, self.meter);
        self.offer(local::no_room(view, incidence)).await?;
        if self.proofs.is_empty() && view.kinds.is_empty() {
            self.offer(local::dead_cell(view, incidence)).await?;
        }
        if !self.proofs.is_empty() {
            return Ok(None);
        }

        self.offer(argue::area(view)).await?;
        let is_area_wrong = !self.proofs.is_empty();
        let patterns = Patterns::new(view, meter).await?;
        self.offer(patterns.bars(meter).await?).await?;
        self.offer(local::dead_cell(view, incidence)).await?;
        if is_area_wrong {
            return Ok(None);
        }

        let mut search = Search::new(view.problem, incidence);
        if self.proofs.is_empty()
            && let Ending::Solved(rows) = search.advance(1, &share(meter, 2)).await
        {
            return self.possible(&rows).await;
        }
        self.familiar_proofs(&patterns).await?;
        if !self.proofs.is_empty() {
            return Ok(None);
        }

        let colouring = self.colouring().await;
        // A program that cannot pause should not hold up a board that is easily solved.
        let head_start = linear::work(view.problem.matrix).min(linear::MOST_WORK) / 2;
        if colouring.certificate().is_none()
            && let Ending::Solved(rows) = search.advance(head_start, &share(meter, 4)).await
        {
            return self.possible(&rows).await;
        }
        let mut findings =
            Findings { colouring, inequality: self.inequality(search.worst_cell()).await };
        if findings.certificates().next().is_some() {
            self.present(&patterns, &findings).await?;
            return Ok(None);
        }
        if findings.colouring == Finding::Unknown
            || findings.inequality == Finding::Unknown && self.is_large()
        {
            self.larger_patterns(&patterns, &findings).await?;
            if !self.proofs.is_empty() {
                return Ok(None);
            }
        }

        // Nor should the search for a short proof.
        if let Ending::Solved(rows) = search.advance(cases::WORK, &share(meter, 8)).await {
            return self.possible(&rows).await;
        }
        if let Some(mut proof) = self.by_cases(cases::MOST_STEPS).await {
            if findings.inequality == Finding::Unknown {
                findings.inequality =
                    self.solvers.linear.rule_out_inequalities(view.problem.matrix, meter).await;
            }
            let [no_colouring, no_inequality] = findings.absent();
            proof.searched = Some(Searched { no_colouring, no_inequality });
            self.proofs.push(proof);
            return Ok(None);
        }

        // What is held back pays for replaying a solution.
        let replay = REPLAY_WORK as u64 * view.problem.cells.len() as u64;
        match search
            .persist(
                u64::MAX,
                self.solvers.learning,
                &meter.portion(meter.remaining().saturating_sub(2 * replay)),
            )
            .await
        {
            Ending::Solved(rows) => self.possible(&rows).await,
            Ending::Unfinished => Ok(None),
            Ending::Impossible => {
                let Some(refutation) = search.confirm(meter).await? else { return Ok(None) };
                if findings.inequality == Finding::Unknown {
                    findings.inequality =
                        self.solvers.linear.rule_out_inequalities(view.problem.matrix, meter).await;
                }
                let [no_colouring, no_inequality] = findings.absent();
                let searched = Searched { no_colouring, no_inequality };
                let proof = refuted::proof(
                    refutation,
                    &mut search,
                    (self.placements, view),
                    searched,
                    meter,
                );
                Ok(Some(Outcome::Impossible(vec![proof.await])))
            }
        }
    }

    /// Keeps the drafts that pass the checker, while there is room for more.
    async fn offer(&mut self, drafts: impl IntoIterator<Item = Draft>) -> Result<(), Exhausted> {
        for draft in drafts {
            if self.room() > 0 && self.proofs.iter().all(|proof| proof.argument.idea != draft.idea)
            {
                self.proofs
                    .extend(draft.check(self.cover, self.placements, self.view, self.meter).await?);
            }
        }
        Ok(())
    }

    async fn by_cases(&self, most_steps: usize) -> Option<Proof<Cover>> {
        let meter = &share(self.meter, 3);
        cases::prove(self.cover, self.placements, self.view, most_steps, meter).await
    }

    /// Adding up scores is a reader's last resort, so look harder for something else.
    async fn avoid_scores(&mut self) -> Result<(), Exhausted> {
        let is_plain = |proof: &Proof<Cover>| !is_scored(&proof.argument.reason);
        if !self.proofs.iter().any(is_plain) && self.room() > 0 {
            let meter = &share(self.meter, 4).portion(cases::WORK);
            let patterns = Patterns::new(self.view, meter).await?;
            let mut drafts = patterns.two_tones(LARGER, 1, meter).await.unwrap_or_default();
            drafts.extend(patterns.grid(meter).await.ok().flatten());
            drafts.retain(|draft| !is_scored(&draft.reasoning.1));
            self.offer(drafts).await?;
        }
        if self.proofs.iter().any(is_plain) {
            self.proofs.retain(is_plain);
        } else if self.room() > 0 {
            // A few scores in a pattern are quicker to check than a long list of cases.
            let most_steps = match self.proofs[0].argument.idea {
                Idea::HeatMap => cases::MOST_STEPS,
                Idea::TightSpot => cases::MOST_STEPS / 2,
                _ if self.view.problem.counts().is_empty() => cases::MOST_STEPS / 5,
                _ => cases::MOST_STEPS / 2,
            };
            let found = self.by_cases(most_steps).await;
            found.into_iter().for_each(|proof| self.proofs.insert(0, proof));
        }
        Ok(())
    }

    fn room(&self) -> usize {
        let has_choice = self.view.problem.cells.len() <= MOST_CELLS_FOR_A_CHOICE;
        (if has_choice { MOST_PROOFS } else { 1 }) - self.proofs.len()
    }

    /// Whether the whole matrix is too large for a linear program.
    fn is_large(&self) -> bool {
        linear::work(self.view.problem.matrix) > linear::MOST_WORK
    }

    /// A cut-off region, and the patterns that anyone would try.
    async fn familiar_proofs(&mut self, patterns: &Patterns<'_>) -> Result<(), Exhausted> {
        if self.room() == 0 {
            return Ok(());
        }
        let region = local::cut_off_region(self.view, self.incidence, &share(self.meter, 4)).await;
        let (miscounted, coloured): (Vec<_>, Vec<_>) = region
            .into_iter()
            .flatten()
            .partition(|draft| matches!(draft.picture, Picture::Highlight(_)));
        self.offer(miscounted).await?;
        // Beside a local obstruction, most patterns that work only say the same thing obscurely.
        let is_local = self.proofs.iter().any(|proof| proof.argument.idea.is_local());
        let indices = if is_local { PLAINEST } else { FAMILIAR };
        let drafts = patterns.two_tones(indices, self.room().min(2), &share(self.meter, 2)).await;
        self.offer(drafts.into_iter().flatten()).await?;
        if self.proofs.is_empty() {
            self.offer(coloured).await?;
        }
        Ok(())
    }

    async fn colouring(&self) -> Finding {
        let (matrix, meter) = (self.view.problem.matrix, &share(self.meter, 2));
        let search = async {
            Cokernel::new(matrix, self.incidence, meter).await?.colouring(matrix, meter).await
        };
        search.await.into()
    }

    /// By matching, by a linear program, or on a large board by one for the cells around a
    /// troublesome one or along an edge.
    async fn inequality(&self, troublesome: usize) -> Finding {
        let (problem, meter) = (self.view.problem, &share(self.meter, 2));
        let pairs = Pairs::new(problem, self.incidence);
        let by_matching = match pairs {
            Some(pairs) => pairs.inequality(meter).await.unwrap_or(Finding::Unknown),
            None => Finding::Unknown,
        };
        if by_matching != Finding::Unknown {
            return by_matching;
        }
        if !self.is_large() {
            return self
                .solvers
                .linear
                .inequality(problem.matrix, meter)
                .await
                .map_or(Finding::Unknown, Finding::Found);
        }
        let mut windows = Vec::new();
        for size in WINDOWS {
            windows.extend(
                Walker::new(problem, self.incidence).around(troublesome, size, meter).await,
            );
        }
        for window in windows.into_iter().chain(local::edges(self.view)) {
            if let Some(found) = problem
                .within(
                    &window,
                    async |matrix, meter| self.solvers.linear.inequality(matrix, meter).await,
                    meter,
                )
                .await
            {
                return Finding::Found(found);
            }
        }
        Finding::Unknown
    }

    /// There is a certificate, so look for the most readable one.
    async fn present(
        &mut self,
        patterns: &Patterns<'_>,
        findings: &Findings,
    ) -> Result<(), Exhausted> {
        let view = self.view;
        let found = findings.certificates();
        let Some(raw) = found.min_by_key(|found| local::support(view, found).len()) else {
            return Ok(());
        };
        let mut bottleneck = None;
        if let Some(found) = findings.inequality.certificate() {
            bottleneck =
                local::bottleneck(view, found, self.solvers.linear, &share(self.meter, 4)).await;
        }
        let is_small =
            |draft: &mut Draft| local::support(view, &draft.certificate).len() <= FEW_CELLS;
        self.offer(bottleneck.take_if(is_small)).await?;
        if self.proofs.is_empty() {
            let drafts = patterns.two_tones(LARGER, 1, &share(self.meter, 4)).await;
            self.offer(drafts.into_iter().flatten().chain(bottleneck)).await?;
        }
        if self.proofs.is_empty() {
            let marked = local::marked_cells(view, raw, &share(self.meter, 4)).await;
            self.offer(marked.ok().flatten()).await?;
        }
        if self.proofs.is_empty() && !local::is_local(view, raw) {
            self.scored_pattern(patterns, findings).await?;
        }
        if self.proofs.is_empty() {
            self.offer([local::numbers(view, raw)]).await?;
        }
        Ok(())
    }

    /// Where the whole matrix was too much, a folded one may still decide.
    async fn larger_patterns(
        &mut self,
        patterns: &Patterns<'_>,
        findings: &Findings,
    ) -> Result<(), Exhausted> {
        let drafts = patterns.two_tones(LARGER, 1, &share(self.meter, 8)).await;
        self.offer(drafts.into_iter().flatten()).await?;
        if self.proofs.is_empty() {
            self.scored_pattern(patterns, findings).await?;
        }
        Ok(())
    }

    async fn scored_pattern(
        &mut self,
        patterns: &Patterns<'_>,
        findings: &Findings,
    ) -> Result<(), Exhausted> {
        let [no_colouring, no_inequality] = findings.absent();
        let draft = patterns
            .scored(
                !no_colouring,
                (!no_inequality).then_some(self.solvers.linear),
                &share(self.meter, 8),
            )
            .await;
        self.offer(draft.ok().flatten()).await
    }

    /// The answer for these rows, if they replay.
    async fn possible(&self, rows: &[usize]) -> Result<Option<Outcome<Cover>>, Exhausted> {
        let (mut position, mut solution) = (self.cover.clone(), Vec::new());
        for &row in rows {
            let cells = self.placements.cells_of(row);
            self.meter.spend(REPLAY_WORK * cells.len()).await?;
            if position.play(&cells).is_err() {
                return Ok(None);
            }
            solution.push(cells);
        }
        Ok(position.is_won().then(|| Outcome::Possible(Solution::new(solution))))
    }
}
