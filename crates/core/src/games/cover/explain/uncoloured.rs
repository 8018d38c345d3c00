//! The arguments that need no colours.

use super::words::{cells, clash, remainder};
use super::writer::Writer;
use crate::words::{alternatives, capitalised, list};
use alloc::{format, string::String, vec, vec::Vec};

impl Writer<'_> {
    pub(super) fn no_room(&self) -> Vec<String> {
        let mut misfits = self.setting.misfits.iter();
        let owed = misfits.find_map(|kind| kind.left.map(|left| self.name(kind).copies(left)));
        let lack = match self.setting.area {
            0 => "But there is no cell to cover.".into(),
            _ => format!("But there is no room for one {}.", self.in_place()),
        };
        vec![format!("{} {}.", self.must_use(), owed.unwrap_or_default()), lack]
    }

    pub(super) fn dead_cell(&self) -> Vec<String> {
        let piece = match (&self.setting.kinds[..], &self.setting.misfits[..]) {
            ([], []) => {
                let still =
                    format!("But the board still has {} to cover.", cells(self.setting.area));
                return vec!["There are no pieces left to lay.".into(), still];
            }
            ([only], []) | ([], [only]) => self.name(only).singular,
            _ if self.has_spent() => "remaining piece".into(),
            _ => "piece".into(),
        };
        let overlap = if self.is_bare() { "" } else { " or overlaps another piece" };
        vec![
            format!("No {piece} can cover the highlighted cell."),
            format!("Every way of laying one there sticks out of the board{overlap}."),
        ]
    }

    pub(super) fn area(&self, sizes: &[i64], step: i64) -> Vec<String> {
        let owed: i64 = self.counted().map(|(kind, left)| kind.size * left).sum();
        let (area, place, multiple) = (self.setting.area, self.place(), remainder(0, step));
        let spare = area - owed;
        let noun = match self.only_uncounted() {
            Some(name) => name.singular,
            None if owed > 0 => "further piece".into(),
            None => self.any_piece(),
        };
        let each = match sizes.len() {
            1 => format!("each {noun} covers {}", cells(step)),
            ..=4 => format!("each {noun} covers {} cells", alternatives(sizes)),
            _ => format!("the size of each {noun} is {multiple}"),
        };
        let must = format!(
            "{} {}, which {} {}{}.",
            self.must_use(),
            list(self.counted_pieces()),
            if self.copies_owed() == 1 { "covers" } else { "cover" },
            cells(owed),
            if self.counted().count() > 1 { " in all" } else { "" },
        );
        if spare < 0 {
            vec![must, format!("But {place} has only {}.", cells(area))]
        } else if step == 0 {
            vec![must, format!("But {place} has {}, and no other piece can be laid.", cells(area))]
        } else if owed == 0 {
            vec![
                format!(
                    "{}, so the area that they cover is always {multiple}.",
                    capitalised(&each)
                ),
                format!("But {place} has {}, {}.", cells(area), clash(area, 0, step)),
            ]
        } else {
            let leaves = format!("That leaves {spare} of the {area} cells {}.", self.in_place());
            vec![must, leaves, format!("But {each}, and {spare} is not {multiple}.")]
        }
    }
}
