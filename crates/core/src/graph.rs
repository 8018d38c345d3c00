//! Where a piece may step: a board, and either its side neighbours or a list of steps.

use crate::{Board, Cell, CellSet, Exhausted, Meter, Steps, Tiling};
use alloc::{rc::Rc, vec, vec::Vec};

/// The moves of one piece. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    pub(crate) board: Rc<Board>,
    pub(crate) steps: Option<Rc<[[i32; 2]]>>,
    /// On cubes, the `dz` of each step.
    pub(crate) rises: Option<Rc<[i32]>>,
}

impl Graph {
    pub(crate) fn new(board: Rc<Board>, steps: &Steps) -> Self {
        Self { board, steps: steps.offsets.clone(), rises: steps.rises.clone() }
    }

    /// Each listed step as `[dx, dy, dz]`, on cubes.
    #[inline(always)]
    fn solid_steps(&self) -> Option<impl Iterator<Item = [i32; 3]> + Clone> {
        let (steps, rises) =
            self.tiling().stack().and(self.steps.as_ref().zip(self.rises.as_ref()))?;
        Some(steps.iter().zip(rises.iter()).map(|(&[dx, dy], &dz)| [dx, dy, dz]))
    }

    pub(crate) fn tiling(&self) -> Tiling {
        self.board.tiling()
    }

    /// Whether every move is also a move of the whole plane, so that what holds there holds here.
    pub(crate) fn is_flat(&self) -> bool {
        self.board.wrap().is_none()
    }

    /// The work of looking at one tile's moves.
    pub(crate) fn cost(&self) -> usize {
        self.steps.as_ref().map_or(6, |steps| steps.len() + 1)
    }

    /// Where the steps lead before edges and holes are considered.
    #[inline]
    pub(crate) fn for_each_aim(&self, from: Cell, mut visit: impl FnMut(Cell)) {
        if let Some(steps) = self.solid_steps() {
            return steps.for_each(|[dx, dy, dz]| visit(from.shifted(dx, dy).raised(dz)));
        }
        match &self.steps {
            Some(steps) => steps.iter().for_each(|&[dx, dy]| visit(from.shifted(dx, dy))),
            None => self.tiling().neighbours(from).for_each(visit),
        }
    }

    /// The legal landings. On a narrow wrapped board one may come twice.
    #[inline]
    pub(crate) fn for_each_landing(&self, from: Cell, mut visit: impl FnMut(Cell)) {
        self.for_each_aim(from, |aim| {
            if let Some(to) = self.board.resolve(aim).filter(|&to| to != from) {
                visit(to);
            }
        });
    }

    pub(crate) fn landings(&self, from: Cell) -> Vec<Cell> {
        let mut landings = Vec::new();
        self.for_each_landing(from, |to| landings.push(to));
        landings
    }

    /// The tiles with a move to this one.
    pub(crate) fn origins(&self, to: Cell) -> Vec<Cell> {
        let Some(steps) = &self.steps else { return self.landings(to) };
        if let Some(steps) = self.solid_steps() {
            let back = steps.map(|[dx, dy, dz]| to.shifted(-dx, -dy).raised(-dz));
            return back.filter(|&from| self.board.contains(from)).collect();
        }
        let mut origins = Vec::new();
        for &[dx, dy] in steps.iter() {
            // A step that crossed a flipped edge arrives upside down.
            for back in [to.shifted(-dx, -dy), to.shifted(-dx, dy)] {
                let arrives = |&from: &Cell| self.board.resolve(from.shifted(dx, dy)) == Some(to);
                let from = self.board.resolve(back).filter(arrives);
                origins.extend(from.filter(|from| *from != to && origins.last() != Some(from)));
            }
        }
        origins
    }

    /// Whether every move can certainly be taken back.
    pub(crate) fn is_reversible(&self) -> bool {
        let Some(steps) = &self.steps else { return true };
        if let Some(steps) = self.solid_steps() {
            return steps
                .clone()
                .all(|step| steps.clone().any(|back| back == step.map(|far| -far)));
        }
        let flips = self.board.wrap().is_some_and(|wrap| wrap.flips());
        steps.iter().all(|&[dx, dy]| {
            steps.contains(&[-dx, -dy]) && (!flips || dx == 0 || steps.contains(&[-dx, dy]))
        })
    }

    /// The tiles joined to this one by moves in either direction, unless there are over `most`.
    pub(crate) async fn island(
        &self,
        start: Cell,
        most: usize,
        meter: &Meter,
    ) -> Result<Option<CellSet>, Exhausted> {
        let is_reversible = self.is_reversible();
        let mut island = CellSet::from_iter([start]);
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            meter.spend(self.cost() * if is_reversible { 1 } else { 4 }).await?;
            let mut reach = |next| waiting.extend(island.insert(next).then_some(next));
            self.for_each_landing(cell, &mut reach);
            if !is_reversible {
                self.origins(cell).into_iter().for_each(reach);
            }
            if island.len() > most {
                return Ok(None);
            }
        }
        Ok(Some(island))
    }
}
