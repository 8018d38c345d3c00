//! A covering of a square with holes that grows into a covering of larger ones.
//!
//! A piece *starts* in its first column and its first row. To grow by a step, the pieces that start in
//! a band of that many columns are laid twice, and those beyond move along. Then the same is done
//! with rows. How often a cell is covered depends only on which columns and rows lie within a piece's
//! length of it. Once the band has been repeated for longer than a piece, more repeats bring no new
//! neighbourhood. So replaying the first few members proves all of them.

use super::{Form, Kit, Progression, point};
use crate::Cell;
use alloc::vec::Vec;

/// A covering of a class's first member.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// The cells of each piece.
    pub pieces: Vec<Vec<Cell>>,
    /// The first column of the band that repeats, and its first row.
    pub from: i32,
}

impl Stretch {
    /// The index of the last member that must be replayed.
    pub fn last_checked(kit: &Kit, step: i32) -> i32 {
        kit.longest().checked_div(step).map_or(0, |repeats| repeats + 2)
    }

    /// What one piece becomes in the member with this index.
    pub fn copies(cells: &[Cell], from: i32, step: i32, index: i32) -> Vec<Vec<Cell>> {
        let [across, down] = [0, 1].map(|axis| {
            match cells.iter().map(|&cell| point(cell)[axis]).min().unwrap_or(0) {
                start if start < from => 0..=0,
                start if start < from + step => 0..=index,
                _ => index..=index,
            }
        });
        let copy = |i, j| cells.iter().map(|cell| cell.shifted(i * step, j * step)).collect();
        down.flat_map(|j| across.clone().map(move |i| copy(i, j))).collect()
    }

    /// The covering of the member with this index.
    pub fn grown(&self, step: i32, index: i32) -> Vec<Vec<Cell>> {
        self.pieces.iter().flat_map(|cells| Self::copies(cells, self.from, step, index)).collect()
    }

    pub(super) fn covers(&self, kit: &Kit, form: &Form, sides: Progression) -> bool {
        let [near, far] = form.margins();
        let is_clear = (near..=sides.first - far - sides.step).contains(&self.from);
        let is_covered =
            |index| kit.is_covering(form, [sides.nth(index); 2], &self.grown(sides.step, index));
        form.is_square
            && (sides.step == 0 || is_clear)
            && (0..=Self::last_checked(kit, sides.step)).all(is_covered)
    }
}
