//! "Which cell can I remove?"
//!
//! Removing a cell only changes the target, so every cell shares one matrix and one cokernel. A
//! certificate for one cell usually rules out many, and a solution for one leads to others.

use crate::algebra::incidence::Incidence;
use crate::algebra::lattice::{self, Cokernel};
use crate::algebra::linear;
use crate::algebra::matching::Pairs;
use crate::algebra::problem::{Finding, NONE, Problem, share, unfold};
use crate::search::{Ending, Search};
use crate::{Boxed, Solvers};
use tileproof_core::certificate::Certificate;
use tileproof_core::cover::{Cover, Placements};
use tileproof_core::proof::Removal;
use tileproof_core::{Cell, Exhausted, Meter};

/// For each uncovered cell in reading order, whether the others can be covered without it.
pub fn removable_cells<'a>(cover: &'a Cover, meter: &'a Meter) -> Boxed<'a, Vec<(Cell, Removal)>> {
    removable_cells_with(cover, Solvers::linked(), meter)
}

/// [`removable_cells`], for a program that may lack clause learning.
pub fn removable_cells_with<'a>(
    cover: &'a Cover,
    solvers: Solvers<'a>,
    meter: &'a Meter,
) -> Boxed<'a, Vec<(Cell, Removal)>> {
    Box::pin(removals(cover, solvers, meter))
}

async fn removals(cover: &Cover, solvers: Solvers<'_>, meter: &Meter) -> Vec<(Cell, Removal)> {
    let mut verdicts = vec![Removal::Unknown; cover.uncovered_count()];
    let survey = async {
        let placements = cover.placements(meter).await?;
        let incidence = &Incidence::new(&placements.matrix, meter).await?;
        Survey { placements, incidence, solvers, hole: 0, verdicts: &mut verdicts }.run(meter).await
    };
    // Whatever was decided before the budget ran out still stands.
    let _: Result<(), Exhausted> = survey.await;
    cover.uncovered().into_iter().zip(verdicts).collect()
}

struct Survey<'a> {
    /// Its target leaves out the `hole`.
    placements: Placements,
    incidence: &'a Incidence,
    solvers: Solvers<'a>,
    hole: usize,
    verdicts: &'a mut [Removal],
}

impl Survey<'_> {
    fn problem(&self) -> Problem<'_> {
        Problem { matrix: &self.placements.matrix, cells: &self.placements.cells }
    }

    /// Moves the hole to a cell, and tells whether that cell is still undecided.
    fn turn_to(&mut self, cell: usize) -> bool {
        let target = self.placements.matrix.target_mut();
        target[self.hole] = 1;
        target[cell] = 0;
        self.hole = cell;
        self.verdicts[cell] == Removal::Unknown
    }

    async fn run(&mut self, meter: &Meter) -> Result<(), Exhausted> {
        // Running out here only leaves more for the search to do.
        let _: Result<(), Exhausted> = self.sieve(&share(meter, 2)).await;
        let mut work = 1;
        while self.verdicts.contains(&Removal::Unknown) {
            for cell in 0..self.verdicts.len() {
                if self.turn_to(cell) {
                    self.decide(work, meter).await?;
                }
            }
            work = work.max(Search::first_work(self.problem())).saturating_mul(4);
        }
        Ok(())
    }

    /// Rules out every cell that the area or any other colouring can.
    async fn sieve(&mut self, meter: &Meter) -> Result<(), Exhausted> {
        let cells = self.verdicts.len();
        if cells > 0 && self.turn_to(0) {
            let alike = vec![0; cells];
            let areas = self.problem().fold_all(&alike, 1, meter).await?;
            if let Finding::Found(found) = lattice::colouring(&areas, meter).await {
                return self.rule_out(&unfold(&found, &alike, 1), meter).await;
            }
        }
        let cokernel = Cokernel::new(&self.placements.matrix, self.incidence, meter).await?;
        for cell in 0..cells {
            if self.turn_to(cell)
                && let Some(found) = cokernel.colouring(&self.placements.matrix, meter).await?
            {
                self.rule_out(&found, meter).await?;
            }
            // A solution settles many cells for less than their colourings would cost to try.
            if self.turn_to(cell) {
                self.decide(1, meter).await?;
            }
        }
        Ok(())
    }

    async fn decide(&mut self, work: u64, meter: &Meter) -> Result<(), Exhausted> {
        let problem = self.problem();
        meter.spend(problem.matrix.row_count() + problem.cells.len()).await?;
        let mut search = Search::new(problem, self.incidence);
        let ending = search.persist(work, self.solvers.learning, meter).await;
        let is_refuted = search.confirm(meter).await?.is_some();
        drop(search);
        let found = match (&ending, Pairs::new(problem, self.incidence)) {
            (Ending::Solved(rows), _) => return self.spread(rows.clone(), meter).await,
            (Ending::Impossible, Some(pairs)) => {
                pairs.inequality(meter).await?.certificate().cloned()
            }
            // Tried in the one round where it costs about as much as the search.
            (Ending::Unfinished, _) if (work / 4..work).contains(&linear::work(problem.matrix)) => {
                self.solvers.linear.inequality(problem.matrix, meter).await
            }
            _ => None,
        };
        if is_refuted {
            self.verdicts[self.hole] = Removal::Impossible;
        }
        match found {
            Some(found) => self.rule_out(&found, meter).await,
            None => Ok(()),
        }
    }

    /// Crosses every cell that the checker finds this certificate to rule out.
    async fn rule_out(
        &mut self,
        certificate: &Certificate,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        self.placements.matrix.target_mut()[self.hole] = 1;
        let refuted = certificate.refuted_removals(&self.placements.matrix, meter).await;
        self.turn_to(self.hole);
        for cell in refuted? {
            if let Some(verdict) = self.verdicts.get_mut(cell) {
                *verdict = Removal::Impossible;
            }
        }
        Ok(())
    }

    /// Accepts a solution for the hole, and those reached from it by moving one piece at a time so
    /// that it covers the hole and leaves a new one.
    async fn spread(&mut self, mut rows: Vec<usize>, meter: &Meter) -> Result<(), Exhausted> {
        if !self.accept(self.hole, &rows, meter).await? {
            return Ok(());
        }
        // The place in `rows` of the piece on each cell.
        let mut slots = vec![NONE; self.verdicts.len()];
        for (&row, slot) in rows.iter().zip(0..) {
            self.problem().split(row).0.iter().for_each(|e| slots[e.column as usize] = slot);
        }
        // Each hole on the way, the rows on it that are still to try, and the row that it replaced.
        let mut path = vec![(self.hole, self.incidence.rows(self.hole).iter(), None)];
        while let Some((hole, untried, replaced)) = path.last_mut() {
            let (hole, replaced) = (*hole, *replaced);
            let Some(&row) = untried.next() else {
                path.pop();
                if let Some((slot, row)) = replaced {
                    (rows[slot], slots[hole]) = (row, slot as u32);
                }
                continue;
            };
            meter.spend(4 * self.placements.matrix.row(row as usize).len()).await?;
            let Some((slot, freed)) = self.shift(row as usize, hole, &rows, &slots) else {
                continue;
            };
            let before = std::mem::replace(&mut rows[slot], row as usize);
            if self.verdicts[freed] == Removal::Unknown && self.accept(freed, &rows, meter).await? {
                slots[hole] = slot as u32;
                path.push((freed, self.incidence.rows(freed).iter(), Some((slot, before))));
            } else {
                rows[slot] = before;
            }
        }
        Ok(())
    }

    /// If a row covers the hole and all but one cell of a laid piece: that piece's slot and cell.
    fn shift(
        &self,
        row: usize,
        hole: usize,
        rows: &[usize],
        slots: &[u32],
    ) -> Option<(usize, usize)> {
        let (new, counter) = self.problem().split(row);
        let other = new.iter().find(|entry| entry.column as usize != hole)?;
        let slot = slots[other.column as usize] as usize;
        let (old, old_counter) = self.problem().split(*rows.get(slot)?);
        let mut freed = old.iter().filter(|entry| new.binary_search(entry).is_err());
        let first = freed.next()?;
        let is_shift = freed.next().is_none() && old.len() == new.len() && counter == old_counter;
        is_shift.then_some((slot, first.column as usize))
    }

    /// Marks a cell as removable if these rows cover exactly the others.
    async fn accept(
        &mut self,
        cell: usize,
        rows: &[usize],
        meter: &Meter,
    ) -> Result<bool, Exhausted> {
        meter.spend(3 * self.verdicts.len()).await?;
        self.turn_to(cell);
        let is_solved = self.placements.matrix.is_solved_by(rows.iter().map(|&row| (row, 1)), 1);
        if is_solved {
            self.verdicts[cell] = Removal::Possible;
        }
        Ok(is_solved)
    }
}
