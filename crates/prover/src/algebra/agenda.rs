//! The order in which to take the rows of a sparse matrix, so that few columns have to be guessed.

use std::collections::VecDeque;
use tileproof_core::certificate::{Entry, Matrix};

/// The rows, by fewest unresolved columns and then by longest wait.
pub(super) struct Agenda {
    /// `None` for a peeled row.
    unresolved: Vec<Option<u32>>,
    /// A row joins a new queue whenever its number drops. What it leaves behind is skipped.
    queues: Vec<VecDeque<u32>>,
    lowest: usize,
}

impl Agenda {
    pub(super) fn new(matrix: &Matrix, peeled: &[(usize, Entry)]) -> Self {
        let mut unresolved: Vec<_> = matrix.rows().map(|row| Some(row.len() as u32)).collect();
        let longest = matrix.rows().map(<[Entry]>::len).max().unwrap_or(0);
        let mut queues = vec![VecDeque::new(); longest + 1];
        matrix.rows().zip(0..).for_each(|(row, number)| queues[row.len()].push_back(number));
        peeled.iter().for_each(|&(row, _)| unresolved[row] = None);
        Self { unresolved, queues, lowest: 0 }
    }

    pub(super) fn pop(&mut self) -> Option<(usize, usize)> {
        loop {
            match self.queues.get_mut(self.lowest)?.pop_front() {
                Some(row) if self.unresolved[row as usize] == Some(self.lowest as u32) => {
                    return Some((row as usize, self.lowest));
                }
                Some(_) => {}
                None => self.lowest += 1,
            }
        }
    }

    /// Notes that one of a row's columns has been resolved.
    pub(super) fn advance(&mut self, row: u32) {
        if let Some(unresolved) = &mut self.unresolved[row as usize] {
            *unresolved -= 1;
            self.queues[*unresolved as usize].push_back(row);
            self.lowest = self.lowest.min(*unresolved as usize);
        }
    }
}
