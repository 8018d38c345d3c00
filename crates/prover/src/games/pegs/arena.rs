//! The cells that a peg might ever stand on. They are few even on the plane, because the pegs must
//! weigh at least 1 by Conway's weights towards any cell that they reach.

use hashbrown::HashMap;
use tileproof_core::pegs::{GoldenWeights, Jump, Pegs};
use tileproof_core::{Cell, Exhausted, Game, Meter};

/// What the target weighs in the whole numbers of [`worth`].
pub(super) const UNIT: i64 = 1 << 40;

/// A golden weight, rounded up by less than 3, so that a total below [`UNIT`] is truly below 1.
pub(super) fn worth(weights: GoldenWeights, cell: Cell) -> i64 {
    (weights.weight(cell) * UNIT as f64) as i64 + 2
}

/// A jump within the arena.
pub(super) struct Line {
    pub(super) cells: [usize; 3],
    /// Those three and their neighbours.
    pub(super) around: Vec<usize>,
}

pub(super) struct Arena {
    pub(super) cells: Vec<Cell>,
    pub(super) lines: Vec<Line>,
    /// For each cell, the lines that start there.
    pub(super) leaving: Vec<Vec<usize>>,
    /// For each cell, the lines that end there.
    pub(super) landing: Vec<Vec<usize>>,
    pub(super) neighbours: Vec<Vec<usize>>,
}

impl Arena {
    /// The arena of these pegs, which are its first cells. It includes the goal's cells.
    pub(super) async fn new(
        position: &Pegs,
        pegs: &[Cell],
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let mut cells = pegs.to_vec();
        let mut index: HashMap<Cell, usize> = cells.iter().copied().zip(0..).collect();
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            for [_, near, far] in position.lines_from(cell) {
                meter.spend(20).await?;
                if !index.contains_key(&near) {
                    continue;
                }
                // Of two cells side by side, either may jump over the other.
                for to in [far, cell.shifted(cell.x - near.x, cell.y - near.y)] {
                    if index.contains_key(&to) || !position.board().contains(to) {
                        continue;
                    }
                    meter.spend(8 * pegs.len()).await?;
                    let weights = GoldenWeights::towards(to, position);
                    if pegs.iter().map(|&peg| worth(weights, peg)).sum::<i64>() >= UNIT {
                        index.insert(to, cells.len());
                        cells.push(to);
                    }
                }
            }
        }
        for &cell in position.goal().cells() {
            if *index.entry(cell).or_insert(cells.len()) == cells.len() {
                cells.push(cell);
            }
        }
        meter.spend(1_000 * cells.len()).await?;
        Ok(Self::join(position, cells, &index))
    }

    fn join(position: &Pegs, cells: Vec<Cell>, index: &HashMap<Cell, usize>) -> Self {
        let number = |cell| index.get(&cell).copied();
        let beside = |&cell| position.board().neighbours(cell).filter_map(number).collect();
        let neighbours: Vec<Vec<usize>> = cells.iter().map(beside).collect();
        let (mut leaving, mut landing) = (vec![vec![]; cells.len()], vec![vec![]; cells.len()]);
        let mut lines = vec![];
        for jump in cells.iter().flat_map(|&cell| position.lines_from(cell)) {
            let [Some(from), Some(over), Some(to)] = jump.map(number) else { continue };
            let mut around = [from, over, to].map(|cell| &neighbours[cell][..]).concat();
            around.sort_unstable();
            around.dedup();
            leaving[from].push(lines.len());
            landing[to].push(lines.len());
            lines.push(Line { cells: [from, over, to], around });
        }
        Self { cells, lines, leaving, landing, neighbours }
    }

    pub(super) fn jump(&self, line: usize) -> Jump {
        self.lines[line].cells.map(|cell| self.cells[cell])
    }
}
