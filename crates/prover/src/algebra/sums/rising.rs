//! A search for amounts that are not negative, where every entry of every row is 1.

use super::transposed;
use tileproof_core::certificate::Matrix;
use tileproof_core::{Exhausted, Meter};

/// How many times to take each of the first `rows` rows, or `None` if there is no way.
///
/// It takes the column with the fewest rows that can still add to it, and tries every amount of one
/// of those rows, the greatest first.
pub(crate) async fn search(
    matrix: &Matrix,
    rows: usize,
    mut need: Vec<i32>,
    meter: &Meter,
) -> Result<Option<Vec<i64>>, Exhausted> {
    let by_column = transposed(matrix, meter).await?;
    let (mut amounts, mut room) = (vec![None::<i32>; rows], vec![0; matrix.row_count()]);
    // Each row that has an amount, and the least that is still to be tried for it.
    let mut chosen: Vec<(usize, i32)> = Vec::new();
    let add = |need: &mut [i32], row: usize, times: i32| {
        matrix.row(row).iter().for_each(|entry| need[entry.column as usize] -= times);
    };
    loop {
        meter.spend(2 * matrix.entry_count() + need.len()).await?;
        for (row, amount) in amounts.iter().enumerate() {
            let needs = matrix.row(row).iter().map(|entry| need[entry.column as usize]);
            room[row] = if amount.is_some() { 0 } else { needs.min().unwrap_or(0).max(0) };
        }
        let usable = |column: usize| {
            by_column
                .row(column)
                .iter()
                .map(|entry| entry.column as usize)
                .filter(|&row| room[row] > 0)
        };
        let spare = |column: usize| {
            usable(column).map(|row| i64::from(room[row])).sum::<i64>() - i64::from(need[column])
        };
        let mut open = (0..need.len()).filter(|&column| need[column] != 0);
        let Some(column) = open.clone().min_by_key(|&column| usable(column).count()) else {
            return Ok(Some(
                amounts.into_iter().map(|amount| amount.unwrap_or(0).into()).collect(),
            ));
        };
        let is_hopeful = open.all(|column| need[column] > 0 && spare(column) >= 0);
        if let Some(row) = usable(column).next().filter(|_| is_hopeful) {
            chosen.push((row, (i64::from(room[row]) - spare(column)).max(0) as i32));
            amounts[row] = Some(room[row]);
            add(&mut need, row, room[row]);
            continue;
        }
        loop {
            let Some(&(row, least)) = chosen.last() else { return Ok(None) };
            let amount = amounts[row].take().unwrap_or(0);
            if amount > least {
                amounts[row] = Some(amount - 1);
                add(&mut need, row, -1);
                break;
            }
            add(&mut need, row, -amount);
            chosen.pop();
        }
    }
}
