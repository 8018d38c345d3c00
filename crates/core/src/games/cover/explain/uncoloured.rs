//! The arguments that need no colours.

use super::steps::Parts;
use super::words::{cells, clash, remainder};
use super::writer::Writer;
use crate::proof::Picture;
use crate::words::{alternatives, capitalised, list};
use alloc::{format, string::String};

impl Writer<'_> {
    pub(super) fn no_room(&self) -> Parts {
        let mut misfits = self.setting.misfits.iter();
        let owed = misfits.find_map(|kind| kind.left.map(|left| self.name(kind).copies(left)));
        let clash = match self.setting.area {
            0 => "But there is no cell to cover.".into(),
            _ => format!("But there is no room for one {}.", self.in_place()),
        };
        let piece = format!("{} {}.", self.must_use(), owed.unwrap_or_default());
        Parts { piece, clash, ..Parts::default() }
    }

    pub(super) fn dead_cell(&self, picture: &Picture) -> Parts {
        let piece = match (&self.setting.kinds[..], &self.setting.misfits[..]) {
            ([], []) => {
                return Parts {
                    piece: "There are no pieces left to lay.".into(),
                    tally: self.has(&cells(self.setting.area)),
                    ..Parts::default()
                };
            }
            ([only], []) | ([], [only]) => self.name(only).singular,
            _ if self.has_spent() => "remaining piece".into(),
            _ => "piece".into(),
        };
        let overlap = if self.is_bare() { "" } else { " or overlap another piece" };
        Parts {
            piece: format!("Any {piece} on that cell would stick out of the board{overlap}."),
            clash: format!("Nothing can cover {}.", self.highlighted(picture)),
            ..Parts::default()
        }
    }

    pub(super) fn area(&self, sizes: &[i64], step: i64) -> Parts {
        let owed: i64 = self.counted().map(|(kind, left)| kind.size * left).sum();
        let (area, multiple) = (self.setting.area, remainder(0, step));
        let spare = area - owed;
        let noun = match self.only_uncounted() {
            Some(name) => name.singular,
            None if owed > 0 => "further piece".into(),
            None => self.any_piece(),
        };
        let each = capitalised(&match sizes.len() {
            1 => format!("each {noun} covers {}", cells(step)),
            ..=4 => format!("each {noun} covers {} cells", alternatives(sizes)),
            _ => format!("the size of each {noun} is {multiple}"),
        });
        let must = format!(
            "{} {}, which {} {}{}.",
            self.must_use(),
            list(self.counted_pieces()),
            if self.copies_owed() == 1 { "covers" } else { "cover" },
            cells(owed),
            if self.counted().count() > 1 { " in all" } else { "" },
        );
        let is = clash(spare, 0, step);
        let (piece, clash) = if spare < 0 {
            (must, format!("The pieces have {} too many.", cells(-spare)))
        } else if step == 0 {
            (must, format!("That leaves {}, and no other piece can be laid.", cells(spare)))
        } else if owed == 0 {
            (
                each + ".",
                format!("The area that pieces cover is always {multiple}, but {area} is {is}."),
            )
        } else {
            let left = format!("That leaves {area} − {owed} = {spare} for the other pieces");
            (
                format!("{must} {each}."),
                format!("{left}. Their area is always {multiple}, but {spare} is {is}."),
            )
        };
        Parts { piece, supply: String::new(), tally: self.has(&cells(area)), clash }
    }
}
