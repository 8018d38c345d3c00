//! Short checks on an exact cover: of a dead end, of odd groups, and of cells that cannot go.

use super::{Certificate, Matrix};
use crate::{Exhausted, Meter};
use alloc::{vec, vec::Vec};

/// Some rows that can be laid together, and a column that they leave no way to fill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// The rows that are laid.
    pub rows: Vec<usize>,
    /// The column that is left wanting.
    pub column: usize,
}

impl DeadEnd {
    /// Whether it is what it claims to be, in a matrix whose entries are all 1.
    pub fn holds(&self, matrix: &Matrix) -> bool {
        let mut needs = matrix.target().to_vec();
        for entry in self.rows.iter().flat_map(|&row| matrix.row(row)) {
            needs[entry.column as usize] -= 1;
        }
        self.rows.iter().all(|&row| row < matrix.row_count())
            && needs.iter().all(|&need| need >= 0)
            && needs.get(self.column).is_some_and(|&need| need > 0)
            && matrix.rows().all(|row| {
                row.iter().all(|entry| entry.column as usize != self.column)
                    || row.iter().any(|entry| needs[entry.column as usize] == 0)
            })
    }
}

/// Tutte's obstacle to covering the first `cells` columns in pairs. Without the `barrier`, the wanted
/// cells fall into groups that no row joins, and each odd group needs a partner in the barrier.
///
/// Gives the odd groups if they outnumber the barrier, so that there is no solution.
pub async fn odd_groups(
    matrix: &Matrix,
    cells: usize,
    barrier: &[usize],
    meter: &Meter,
) -> Result<Option<Vec<Vec<usize>>>, Exhausted> {
    let wanted = matrix.target().get(..cells);
    let Some(wanted) = wanted.filter(|wanted| wanted.iter().all(|need| (0..=1).contains(need)))
    else {
        return Ok(None);
    };
    let mut is_left: Vec<bool> = wanted.iter().map(|&need| need == 1).collect();
    barrier.iter().filter(|&&cell| cell < cells).for_each(|&cell| is_left[cell] = false);
    let mut leaders: Vec<usize> = (0..cells).collect();
    let mut leader = |mut cell: usize, follows: Option<usize>| {
        while leaders[cell] != cell {
            leaders[cell] = leaders[leaders[cell]];
            cell = leaders[cell];
        }
        leaders[cell] = follows.unwrap_or(cell);
        cell
    };
    for row in matrix.rows() {
        meter.spend(12).await?;
        let [a, b] = &row[..row.partition_point(|entry| (entry.column as usize) < cells)] else {
            return Ok(None);
        };
        if a.value != 1 || b.value != 1 {
            return Ok(None);
        }
        if is_left[a.column as usize] && is_left[b.column as usize] {
            let first = leader(a.column as usize, None);
            leader(b.column as usize, Some(first));
        }
    }
    meter.spend(8 * cells).await?;
    let mut groups = vec![Vec::new(); cells];
    (0..cells).filter(|&cell| is_left[cell]).for_each(|cell| groups[leader(cell, None)].push(cell));
    groups.retain(|group| group.len() % 2 == 1);
    Ok((groups.len() > barrier.len()).then_some(groups))
}

impl Certificate {
    /// The columns such that it refutes the matrix once their target is 1 less.
    #[doc(hidden)]
    pub async fn refuted_removals(
        &self,
        matrix: &Matrix,
        meter: &Meter,
    ) -> Result<Vec<usize>, Exhausted> {
        let mut columns = Vec::new();
        if self.weights.len() == matrix.target().len() && self.suits_moves(matrix, meter).await? {
            let whole = self.weigh(matrix.target());
            for (column, weight) in self.weights.iter().enumerate() {
                meter.spend(16).await?;
                columns.extend((!self.rule.allows(&(&whole - weight))).then_some(column));
            }
        }
        Ok(columns)
    }
}
