//! What remains of a position, as choices that add to columns.

use super::{Goal, Move, Place};
use crate::cells::CellMap;
use crate::certificate::{Entry, Matrix};
use crate::{Cell, Exhausted};
use alloc::{vec, vec::Vec};

/// The moves that can still be made, and what limits them.
///
/// | Goal | A choice | A column |
/// |---|---|---|
/// | pack, cover | a place for a piece | a site, or after those the count of a piece |
/// | guard | a cell | a bare target |
/// | block | a cell | a place for a piece |
/// | peace | a cell | another choice, which it clashes with |
/// | beetles | a cell's beetle | a cell where it may land |
pub struct Program {
    /// What is asked for.
    pub goal: Goal,
    /// The cells of each choice.
    pub choices: Vec<Vec<Cell>>,
    /// A row for each choice. Its target is the least that each column must get.
    pub matrix: Matrix,
    /// The most that each column may get.
    pub most: Vec<i32>,
    /// The choices that add to each column.
    pub by_column: Vec<Vec<u32>>,
    /// The cell or corner of each of the first columns, where they have one.
    pub sites: Vec<Cell>,
    /// The piece that each of the last columns counts.
    pub counted: Vec<usize>,
}

/// Indexes of cells.
struct Index(CellMap<u32>);

impl Index {
    fn of(cells: &[Cell]) -> Self {
        let mut numbers = CellMap::default();
        cells.iter().zip(1..).for_each(|(&cell, number)| *numbers.get_mut(cell) = number);
        Self(numbers)
    }

    fn all(&self, cells: &[Cell]) -> Vec<u32> {
        cells.iter().filter_map(|&cell| self.0.get(cell).checked_sub(1)).collect()
    }
}

fn turned(rows: &[Vec<u32>], width: usize) -> Vec<Vec<u32>> {
    let mut columns = vec![Vec::new(); width];
    rows.iter().zip(0..).for_each(|(row, index)| {
        row.iter().for_each(|&column| columns[column as usize].push(index))
    });
    columns
}

impl Program {
    /// Fails if it is too large to hold.
    pub fn of(game: &Place) -> Result<Self, Exhausted> {
        let (goal, all) = (game.goal(), game.cells().iter().copied());
        if goal.lays_pieces() {
            return Self::of_pieces(game);
        }
        let cells: Vec<Cell> = all
            .clone()
            .filter(|&cell| goal == Goal::Beetles || game.check(&[cell]).is_ok())
            .collect();
        let sites: Vec<Cell> = if goal == Goal::Guard {
            all.filter(|&cell| game.is_bare(cell)).collect()
        } else {
            cells.clone()
        };
        let index = Index::of(&sites);
        let mut rows: Vec<Vec<u32>> = Vec::new();
        if goal == Goal::Block {
            let mut places: Vec<Vec<u32>> =
                game.openings().map(|(_, cells)| index.all(&cells)).collect();
            places.sort_unstable();
            places.dedup();
            let limits = vec![[1, i32::MAX]; places.len()];
            return Self::new(
                goal,
                cells.iter().map(|&cell| vec![cell]).collect(),
                turned(&places, cells.len()),
                &limits,
                Vec::new(),
            );
        }
        rows.extend(cells.iter().map(|&cell| index.all(&game.reach(cell))));
        match goal {
            Goal::Peace => turned(&rows, cells.len())
                .into_iter()
                .zip(&mut rows)
                .for_each(|(back, row)| row.extend(back)),
            Goal::Beetles => game
                .placed()
                .iter()
                .map(|(_, step)| index.all(step.cells()))
                .for_each(|step| rows[step[0] as usize] = vec![step[1]]),
            _ => {}
        }
        let limits = vec![[(goal == Goal::Guard).into(), i32::MAX]; sites.len()];
        Self::new(goal, cells.iter().map(|&cell| vec![cell]).collect(), rows, &limits, sites)
    }

    fn of_pieces(game: &Place) -> Result<Self, Exhausted> {
        let room = |site| (game.rules().depth - game.load(site)) as i32;
        let mut sites = game.sites(game.cells());
        sites.retain(|&site| room(site) > 0);
        let counted: Vec<usize> = (0..game.left().len())
            .filter(|&piece| game.left()[piece].is_some_and(|left| left > 0))
            .collect();
        let (index, mut choices, mut rows) = (Index::of(&sites), Vec::new(), Vec::new());
        for (piece, cells) in game.openings() {
            // On a narrow glued board two kinds of piece can lie on the same cells, which then count as one kind.
            if crate::Game::board(game).wrap().is_some() && game.check(&cells) != Ok(piece) {
                continue;
            }
            let mut row = index.all(&game.sites(&cells));
            row.extend(
                counted
                    .iter()
                    .position(|&other| other == piece)
                    .map(|at| (sites.len() + at) as u32),
            );
            choices.push(cells);
            rows.push(row);
        }
        let of_sites = sites.iter().map(|&site| [game.is_bare(site).into(), room(site)]);
        let of_counts = counted.iter().map(|&piece| [game.left()[piece].unwrap_or(0) as i32; 2]);
        let limits: Vec<[i32; 2]> = of_sites.chain(of_counts).collect();
        Ok(Self { counted, ..Self::new(game.goal(), choices, rows, &limits, sites)? })
    }

    /// From each choice's columns, and the least and the most for each column.
    pub fn new(
        goal: Goal,
        choices: Vec<Vec<Cell>>,
        mut rows: Vec<Vec<u32>>,
        limits: &[[i32; 2]],
        sites: Vec<Cell>,
    ) -> Result<Self, Exhausted> {
        let mut matrix = Matrix::new(limits.iter().map(|limit| limit[0]).collect());
        for row in &mut rows {
            row.sort_unstable();
            row.dedup();
            matrix.push(&Vec::from_iter(row.iter().map(|&column| Entry { column, value: 1 })))?;
        }
        let (most, by_column) =
            (limits.iter().map(|limit| limit[1]).collect(), turned(&rows, limits.len()));
        Ok(Self { goal, choices, matrix, most, by_column, sites, counted: Vec::new() })
    }

    /// How many columns there are before the counts.
    pub fn uncounted(&self) -> usize {
        self.most.len() - self.counted.len()
    }

    /// The columns that a choice adds to.
    pub fn columns(&self, choice: u32) -> impl ExactSizeIterator<Item = usize> + Clone + '_ {
        self.matrix.row(choice as usize).iter().map(|entry| entry.column as usize)
    }

    /// The first cell of each of some choices.
    pub fn cells_of(&self, choices: &[u32]) -> Vec<Cell> {
        choices.iter().map(|&choice| self.choices[choice as usize][0]).collect()
    }

    /// The move that a choice stands for, except for a beetle.
    pub fn action(&self, choice: u32) -> Move {
        let cells = &self.choices[choice as usize];
        if self.goal.lays_pieces() { Move::Cells(cells.clone()) } else { Move::Cell(cells[0]) }
    }
}
