//! What would take too many clauses: that a column has no more rows than its target, and that a
//! counter keeps enough. The solver asks before each of its choices.

use crate::algebra::incidence::Incidence;
use batsat::{Lit, Theory, TheoryArg, Var, lbool};
use std::cell::Cell;
use std::rc::Rc;
use tileproof_core::certificate::Matrix;

pub(super) struct Limits {
    matrix: Matrix,
    incidence: Incidence,
    /// The columns before this one are left to clauses.
    first: usize,
    /// The solver's assignments that have been seen, and where each of its levels starts.
    seen: Vec<Lit>,
    levels: Vec<usize>,
    /// The rows that are laid on each column, and how many are ruled out on each that needs several.
    laid: Vec<Vec<Lit>>,
    ruled_out: Vec<usize>,
    /// The full column that ruled out each row.
    reasons: Vec<u32>,
    work: Rc<Cell<usize>>,
}

fn is_laid(row: u32) -> Lit {
    Lit::new(Var::unsafe_from_idx(row), true)
}

impl Limits {
    pub(super) fn new(
        matrix: Matrix,
        incidence: Incidence,
        first: usize,
        work: Rc<Cell<usize>>,
    ) -> Self {
        let columns = matrix.target().len();
        let (laid, ruled_out) = (vec![vec![]; columns], vec![0; columns]);
        let reasons = vec![0; matrix.row_count()];
        Self {
            matrix,
            incidence,
            first,
            seen: vec![],
            levels: vec![],
            laid,
            ruled_out,
            reasons,
            work,
        }
    }

    /// The last column of a row, if it is a counter that needs several rows.
    fn counter(&self, row: usize) -> Option<usize> {
        let column = self.matrix.row(row).last()?.column as usize;
        (self.matrix.target()[column] > 1).then_some(column)
    }

    fn lay(&mut self, claim: Lit, solver: &mut TheoryArg) {
        for entry in self.matrix.row(claim.var().idx() as usize) {
            let column = entry.column as usize;
            if column < self.first {
                continue;
            }
            let (laid, need) = (&mut self.laid[column], self.matrix.target()[column] as usize);
            laid.push(claim);
            if laid.len() > need {
                solver.raise_conflict(&laid.iter().map(|&row| !row).collect::<Vec<_>>(), false);
            } else if laid.len() == need {
                self.work.set(self.work.get() + self.incidence.rows(column).len());
                for &other in self.incidence.rows(column) {
                    if solver.value(is_laid(other).var()) == lbool::UNDEF {
                        self.reasons[other as usize] = entry.column;
                        solver.propagate(!is_laid(other));
                    }
                }
            }
        }
    }

    fn rule_out(&mut self, counter: usize, solver: &mut TheoryArg) {
        let rows = self.incidence.rows(counter);
        self.ruled_out[counter] += 1;
        if rows.len() - self.ruled_out[counter] < self.matrix.target()[counter] as usize {
            let claims = rows.iter().map(|&row| is_laid(row));
            let lost: Vec<_> = claims.filter(|c| solver.value(c.var()) == lbool::FALSE).collect();
            self.work.set(self.work.get() + 8 * rows.len());
            solver.raise_conflict(&lost, false);
        }
    }
}

impl Theory for Limits {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        if self.first == self.laid.len() {
            return;
        }
        while solver.is_ok()
            && let Some(&claim) = solver.model().get(self.seen.len())
        {
            self.seen.push(claim);
            self.work.set(self.work.get() + 2);
            if claim.sign() {
                self.lay(claim, solver);
            } else if let Some(counter) = self.counter(claim.var().idx() as usize) {
                self.rule_out(counter, solver);
            }
        }
    }

    fn final_check(&mut self, solver: &mut TheoryArg) {
        self.partial_check(solver);
    }

    fn create_level(&mut self) {
        self.levels.push(self.seen.len());
    }

    fn pop_levels(&mut self, count: usize) {
        let level = self.levels.len().saturating_sub(count);
        let kept = self.levels.drain(level..).next().unwrap_or(self.seen.len());
        while self.seen.len() > kept
            && let Some(claim) = self.seen.pop()
        {
            let row = claim.var().idx() as usize;
            if claim.sign() {
                self.matrix.row(row).iter().for_each(|e| _ = self.laid[e.column as usize].pop());
            } else if let Some(counter) = self.counter(row) {
                self.ruled_out[counter] -= 1;
            }
        }
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    fn explain_propagation(&mut self, claim: Lit) -> &[Lit] {
        let column = self.reasons[claim.var().idx() as usize] as usize;
        // Any rows beyond the target came later, and are what the solver is now explaining.
        &self.laid[column][..self.matrix.target()[column] as usize]
    }
}
