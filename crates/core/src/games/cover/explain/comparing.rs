//! The arguments that set two colours against each other, without knowing how many pieces there are.

use super::words::{bare, cells_of, named, remainder, totals};
use super::writer::Writer;
use alloc::{format, string::String, vec, vec::Vec};

impl Writer<'_> {
    fn pair(&self) -> [(String, i64); 2] {
        [named(self.counts.classes.first()), self.marked()]
    }

    pub(super) fn partners(&self) -> Vec<String> {
        let (piece, [(needy, many), (scarce, few)]) = (self.any_piece(), self.pair());
        vec![
            format!("Any {piece} on a cell of {needy} must also cover a cell of {scarce}."),
            format!(
                "No {piece} can cover two cells of {needy}, so each needs its own cell of {scarce}."
            ),
            format!("But there are {} and only {few} of {scarce}.", cells_of(many, &needy)),
        ]
    }

    pub(super) fn ratio(&self, needs: i64, per: i64, is_exact: bool) -> Vec<String> {
        let [(needy, many), (scarce, few)] = self.pair();
        let word = if is_exact { "exactly" } else { "at least" };
        let rate = match (needs, per) {
            (1, 1) => format!("as many cells of {scarce} as of {needy}"),
            (_, 1) => format!("{} for each cell of {needy}", cells_of(needs, &scarce)),
            _ => format!("{} for every {per} of {needy}", cells_of(needs, &scarce)),
        };
        let clash = match many.checked_mul(needs).filter(|_| per == 1 && needs > 1) {
            Some(due) => {
                format!(", which calls for {word} {due} of {scarce}, and it has {}", bare(few))
            }
            None if needs == per && (1..many).contains(&few) => {
                format!(" and only {few} of {scarce}")
            }
            None => format!(" and {} of {scarce}", bare(few)),
        };
        vec![
            format!("{}, each {} covers {word} {rate}.", self.wherever(), self.any_piece()),
            "So the same is true of all the pieces together.".into(),
            format!("But {} has {}{clash}.", self.place(), cells_of(many, &needy)),
        ]
    }

    pub(super) fn difference(&self, modulus: i64) -> Vec<String> {
        let ([(_, first), (_, second)], multiple) = (self.pair(), remainder(0, modulus));
        let (has, gap) = (totals(&self.counts.classes), (first - second).abs());
        vec![
            format!("{}.", self.cases()),
            format!("So for all the pieces together, the two counts differ by {multiple}."),
            format!("But {} has {has}: a difference of {gap}.", self.place()),
        ]
    }
}
