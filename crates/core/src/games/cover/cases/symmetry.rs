//! Turns and reflections that carry every covering to a covering.

use super::Situation;
use crate::certificate::Entry;
use crate::games::cover::shape::{reflect, rotate_by, rotations};
use crate::{Cell, Exhausted, Meter};
use alloc::{vec, vec::Vec};

impl Situation {
    /// Where each symmetry sends each row. A symmetry keeps the cells, the placements and the counts.
    pub async fn symmetries(&self, meter: &Meter) -> Result<Vec<Vec<usize>>, Exhausted> {
        let (all, mut found) = (&self.placements.cells, Vec::new());
        let Some(&origin) = all.first() else { return Ok(found) };
        // A board may be too wide to turn without overflow, and is then taken to have no symmetry.
        if all.iter().any(|cell| cell.x.abs_diff(origin.x).max(cell.y.abs_diff(origin.y)) >> 24 > 0)
        {
            return Ok(found);
        }
        let (tiling, turns) = (self.tiling, rotations(self.tiling));
        for motion in 1..2 * turns {
            let image = |&cell: &Cell| {
                let cell =
                    rotate_by(tiling, motion % turns, tiling.slid(cell, origin, Cell::default()));
                if motion < turns { cell } else { reflect(tiling, cell) }
            };
            let moved: Vec<Cell> = all.iter().map(image).collect();
            meter.spend(4 * all.len()).await?;
            let least = moved.iter().copied().min().unwrap_or(origin);
            let column = |cell: &Cell| self.column(tiling.slid(*cell, least, origin));
            let columns: Vec<usize> = moved.iter().map_while(column).collect();
            if columns.len() < all.len() {
                continue;
            }
            let mut images = Vec::new();
            for row in self.placements.matrix.rows() {
                let image = |entry: &Entry| {
                    columns.get(entry.column as usize).map_or(entry.column, |&to| to as u32)
                };
                let is_image = |&other: &usize| {
                    let other = self.row(other);
                    other.len() == row.len()
                        && row.iter().all(|e| other.contains(&Entry { column: image(e), ..*e }))
                };
                let candidates = self.rows_on(image(&row[0]) as usize);
                meter.spend(candidates.len() * row.len()).await?;
                let Some(other) = candidates.iter().copied().find(is_image) else { break };
                images.push(other);
            }
            if images.len() == self.placements.matrix.row_count() {
                found.push(images);
            }
        }
        Ok(found)
    }

    /// The answers that no symmetry carries into an earlier one that is kept.
    pub fn distinct(answers: Vec<Vec<usize>>, symmetries: &[Vec<usize>]) -> Vec<Vec<usize>> {
        // One that moves the cell in question would be sound, but would puzzle a reader.
        let is_answer = |row: usize| answers.iter().any(|rows| rows.binary_search(&row).is_ok());
        let keeps = |images: &&Vec<usize>| answers.iter().all(|rows| is_answer(images[rows[0]]));
        let symmetries: Vec<_> = symmetries.iter().filter(keeps).collect();
        let mut kept: Vec<Vec<usize>> = vec![];
        for answer in answers {
            let is_copy_of = |other: &Vec<usize>| {
                let is_within = |row: &usize| other.binary_search(row).is_ok();
                symmetries.iter().any(|images| answer.iter().all(|&row| is_within(&images[row])))
            };
            if !kept.iter().any(is_copy_of) {
                kept.push(answer);
            }
        }
        kept
    }
}
