//! Why a colouring proves nothing.

use super::words::{cells, mix, totals};
use super::writer::Writer;
use crate::games::cover::argument::{Ingredient, Recipe};
use crate::words::list;
use alloc::{format, string::String, vec::Vec};

impl Writer<'_> {
    pub(super) fn agreement(&self, recipe: &Recipe) -> Vec<String> {
        let (mut sentences, place) = (Vec::from_iter(self.misfits()), self.place());
        match &self.counts.classes[..] {
            [only] => sentences.push(format!(
                "With one colour there is only the area to count, and {place} has {}.",
                cells(only.cells)
            )),
            classes => {
                sentences.push(format!("{}.", self.cases()));
                sentences.push(self.has(&totals(classes)));
            }
        }
        sentences.push(match recipe {
            Recipe::Listed(parts) => format!(
                "That is just right for {}, so this colouring proves nothing.",
                list(parts.iter().filter_map(|part| self.ingredient(part)))
            ),
            Recipe::Mixture => {
                "A mixture of the pieces matches those numbers, so this colouring proves nothing."
                    .into()
            }
            Recipe::Unfound => {
                "Neither a remainder nor an inequality turns those numbers into a contradiction."
                    .into()
            }
        });
        sentences
    }

    /// Such as "8 T-tetrominoes (each covering 3 blue cells)".
    fn ingredient(&self, part: &Ingredient) -> Option<String> {
        let pieces = self.name(self.setting.kinds.get(part.kind)?).copies(part.count);
        let covered = match part.mix.as_deref() {
            None => return Some(pieces),
            Some(&[_, marks]) => self.marked().some(marks),
            Some(counts) => mix(counts, &self.counts.classes),
        };
        Some(format!("{pieces} ({}covering {covered})", if part.count > 1 { "each " } else { "" }))
    }
}
