//! Checks a search that found no solution to an exact cover.
//!
//! The checker knows only what the matrix says: each column lies in as many laid rows as its target.
//! From that it draws the obvious consequences. The search may tell it what to suppose, but is
//! believed only where those consequences reach a dead end.

use super::Matrix;
use crate::{Exhausted, Meter};
use alloc::{boxed::Box, vec, vec::Vec};
use core::{mem, ops::Not};

/// That a row is laid, or that it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim(u32);

impl Claim {
    /// That this row is laid. `!` gives the opposite.
    #[inline]
    pub fn laid(row: u32) -> Self {
        Self(row.saturating_mul(2))
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Claim {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// One step of a refutation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inference {
    /// Suppose this, besides what is already supposed.
    Suppose(Claim),
    /// This is a dead end, so the last supposition is false under those before it.
    Retract,
    /// One of these claims holds, since denying them all is a dead end. Nothing may be supposed.
    Lemma(Box<[Claim]>),
    /// The lemma with this number, counting from 0, will not be needed again.
    Forget(u32),
}

/// Follows a refutation, which may come in instalments.
pub struct Checker<'a> {
    matrix: &'a Matrix,
    rows_on: Vec<Vec<u32>>,
    /// The fewest cells in a row of each counter.
    sizes: Vec<u64>,
    /// Whether each claim is known, and the known ones in order.
    is_known: Vec<bool>,
    known: Vec<Claim>,
    /// The consequences of this many known claims have been drawn.
    drawn: usize,
    /// How many more rows each column needs, and all the cells between them.
    needs: Vec<i32>,
    open_cells: u64,
    has_clash: bool,
    /// Each supposition, with the length of `known` and `has_clash` from before it.
    supposed: Vec<(Claim, usize, bool)>,
    /// Lists of claims of which one holds: first a column's rows, and from `first_lemma` the lemmas.
    clauses: Vec<Box<[Claim]>>,
    first_lemma: usize,
    /// The clauses to look at when a claim turns out false, which have it in their first two
    /// places. Each comes with another of its claims, which often saves the look.
    watchers: Vec<Vec<(u32, Claim)>>,
    work: usize,
}

impl<'a> Checker<'a> {
    /// The first `cells` columns are cells, which are wanted once or not at all, and the others are
    /// counters. `None` unless every entry is 1, and every row has a cell and at most one counter.
    pub async fn new(
        matrix: &'a Matrix,
        cells: usize,
        meter: &Meter,
    ) -> Result<Option<Self>, Exhausted> {
        let needs = matrix.target().to_vec();
        let is_fit = |(column, &need): (usize, &i32)| need >= 0 && (need <= 1 || column >= cells);
        if cells > needs.len() || !needs.iter().enumerate().all(is_fit) {
            return Ok(None);
        }
        let (mut rows_on, mut sizes) =
            (vec![Vec::new(); needs.len()], vec![u64::from(u32::MAX); needs.len() - cells]);
        for (row, number) in matrix.rows().zip(0..) {
            meter.spend(2 * row.len()).await?;
            let size = row.partition_point(|entry| (entry.column as usize) < cells);
            if size == 0 || row.len() > size + 1 || row.iter().any(|entry| entry.value != 1) {
                return Ok(None);
            }
            row.iter().for_each(|entry| rows_on[entry.column as usize].push(number));
            if let Some(counter) = row.get(size) {
                let fewest = &mut sizes[counter.column as usize - cells];
                *fewest = (size as u64).min(*fewest);
            }
        }
        let mut checker = Self {
            matrix,
            rows_on,
            sizes,
            is_known: vec![false; 2 * matrix.row_count()],
            known: Vec::new(),
            drawn: 0,
            open_cells: needs[..cells].iter().map(|&need| need as u64).sum(),
            needs,
            has_clash: false,
            supposed: Vec::new(),
            clauses: Vec::new(),
            first_lemma: matrix.target().len(),
            watchers: vec![Vec::new(); 2 * matrix.row_count()],
            work: 0,
        };
        for (column, &need) in matrix.target().iter().enumerate() {
            let rows: Vec<_> = checker.rows_on[column].iter().copied().map(Claim::laid).collect();
            if need == 0 {
                rows.iter().for_each(|&row| checker.know(!row));
                checker.clauses.push(Box::default());
            } else {
                checker.keep(&rows);
            }
            checker.draw_consequences();
            meter.spend(mem::take(&mut checker.work) + 4 * rows.len()).await?;
        }
        Ok(Some(checker))
    }

    /// Whether every step follows. It stops at the first that does not, which changes nothing.
    pub async fn follow(&mut self, steps: &[Inference], meter: &Meter) -> Result<bool, Exhausted> {
        for step in steps {
            if !self.take(step) {
                return Ok(false);
            }
            meter.spend(mem::take(&mut self.work) + 8).await?;
        }
        Ok(true)
    }

    /// Whether the steps so far show that there is no solution.
    pub fn is_refuted(&mut self) -> bool {
        self.supposed.is_empty() && self.is_dead_end()
    }

    fn take(&mut self, step: &Inference) -> bool {
        let exists = |claim: &Claim| claim.index() < self.is_known.len();
        match *step {
            Inference::Suppose(claim) if exists(&claim) => {
                self.supposed.push((claim, self.known.len(), self.has_clash));
                self.know(claim);
            }
            Inference::Retract => {
                let last = self.supposed.last().copied();
                let Some((claim, known, had_clash)) = last.filter(|_| self.is_dead_end()) else {
                    return false;
                };
                self.supposed.pop();
                self.go_back(known, had_clash);
                self.know(!claim);
            }
            Inference::Lemma(ref claims)
                if self.supposed.is_empty() && claims.iter().all(exists) =>
            {
                let (known, had_clash) = (self.known.len(), self.has_clash);
                claims.iter().for_each(|&claim| self.know(!claim));
                self.draw_consequences();
                let follows = self.is_dead_end();
                self.go_back(known, had_clash);
                if !follows {
                    return false;
                }
                self.keep(claims);
            }
            Inference::Forget(lemma) => {
                match self.clauses[self.first_lemma..].get_mut(lemma as usize) {
                    Some(clause) => *clause = Box::default(),
                    None => return false,
                }
            }
            Inference::Suppose(_) | Inference::Lemma(_) => return false,
        }
        self.draw_consequences();
        true
    }

    /// Adds a clause, while nothing is supposed.
    fn keep(&mut self, claims: &[Claim]) {
        let open = claims.iter().copied().filter(|&claim| !self.is_known[(!claim).index()]);
        let clause: Box<[Claim]> = open.collect();
        match *clause {
            [] => self.has_clash = true,
            [only] => self.know(only),
            [first, second, ..] => {
                self.watchers[first.index()].push((self.clauses.len() as u32, second));
                self.watchers[second.index()].push((self.clauses.len() as u32, first));
            }
        }
        self.clauses.push(clause);
    }

    #[inline]
    fn know(&mut self, claim: Claim) {
        if self.is_known[(!claim).index()] {
            self.has_clash = true;
        } else if !mem::replace(&mut self.is_known[claim.index()], true) {
            self.known.push(claim);
        }
    }

    fn draw_consequences(&mut self) {
        while !self.has_clash
            && let Some(&claim) = self.known.get(self.drawn)
        {
            self.drawn += 1;
            if claim.0 % 2 == 0 {
                self.lay(claim.0 / 2);
            }
            self.wake_watchers(!claim);
        }
    }

    /// A column that has all its rows rules out the others.
    fn lay(&mut self, row: u32) {
        let cells = self.needs.len() - self.sizes.len();
        for entry in self.matrix.row(row as usize) {
            let column = entry.column as usize;
            self.needs[column] -= 1;
            self.open_cells = self.open_cells.wrapping_sub(u64::from(column < cells));
            self.has_clash |= self.needs[column] < 0;
            if self.needs[column] == 0 {
                self.work += self.rows_on[column].len() / 2;
                for &other in &self.rows_on[column] {
                    // One that is known to be laid is either counted, or will overfill the column.
                    let claim = Claim::laid(other);
                    if !self.is_known[claim.index()]
                        && !mem::replace(&mut self.is_known[(!claim).index()], true)
                    {
                        self.known.push(!claim);
                    }
                }
            }
        }
    }

    /// A clause whose other claims are all false makes its last one known.
    fn wake_watchers(&mut self, denied: Claim) {
        let mut watchers = mem::take(&mut self.watchers[denied.index()]);
        self.work += 2 + watchers.len() / 2;
        watchers.retain_mut(|(number, shortcut)| {
            if self.has_clash || self.is_known[shortcut.index()] {
                return true;
            }
            let [first, second, rest @ ..] = &mut *self.clauses[*number as usize] else {
                return false;
            };
            if *first == denied {
                mem::swap(first, second);
            }
            *shortcut = *first;
            self.work += 4;
            if self.is_known[first.index()] {
                return true;
            }
            self.work += rest.len() / 8;
            match rest.iter_mut().find(|claim| !self.is_known[(!**claim).index()]) {
                Some(open) => {
                    mem::swap(second, open);
                    self.watchers[second.index()].push((*number, *first));
                    false
                }
                None => {
                    self.know(*shortcut);
                    true
                }
            }
        });
        self.watchers[denied.index()] = watchers;
    }

    fn go_back(&mut self, known: usize, had_clash: bool) {
        let cells = self.needs.len() - self.sizes.len();
        for (at, claim) in (known..).zip(self.known.drain(known..)) {
            self.is_known[claim.index()] = false;
            if at < self.drawn && claim.0 % 2 == 0 {
                for entry in self.matrix.row(claim.index() / 2) {
                    self.needs[entry.column as usize] += 1;
                    let is_cell = (entry.column as usize) < cells;
                    self.open_cells = self.open_cells.wrapping_add(u64::from(is_cell));
                }
            }
        }
        (self.drawn, self.has_clash) = (self.drawn.min(known), had_clash);
    }

    /// Whether claims clash, or the counted rows that are still owed lack the cells or the places.
    fn is_dead_end(&mut self) -> bool {
        if self.has_clash {
            return true;
        }
        let counters = self.needs.len() - self.sizes.len()..self.needs.len();
        let owed = self.needs[counters.clone()].iter().zip(&self.sizes);
        let owed = owed.fold(0_u64, |sum, (&need, size)| sum.saturating_add(need as u64 * size));
        owed > self.open_cells
            || counters.into_iter().any(|counter| {
                let rows = &self.rows_on[counter];
                self.work += rows.len() / 2;
                let places =
                    rows.iter().filter(|&&row| !self.is_known[(!Claim::laid(row)).index()]);
                places.count() < self.matrix.target()[counter] as usize
            })
    }
}
