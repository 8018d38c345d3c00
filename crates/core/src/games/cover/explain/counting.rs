//! The arguments that count the cells of a colour.

use super::words::{bare, cells_of, clash, named, remainder, totals};
use super::writer::Writer;
use crate::games::cover::argument::{Claim, MOST_LISTED};
use crate::words::list;
use alloc::{format, string::String, vec, vec::Vec};

impl Writer<'_> {
    pub(super) fn balanced(&self, commonest: usize, rarest: usize) -> Vec<String> {
        let classes = &self.counts.classes;
        let has = if classes.len() <= MOST_LISTED {
            totals(classes)
        } else {
            let [(common, most), (rare, fewest)] =
                [commonest, rarest].map(|at| named(classes.get(at)));
            let only = if fewest > 0 { "only " } else { "" };
            format!("{} and {only}{} of {rare}", cells_of(most, &common), bare(fewest))
        };
        vec![
            format!("{}.", self.cases()),
            "So together they cover equally many cells of each colour.".into(),
            format!("But {} has {has}.", self.place()),
        ]
    }

    pub(super) fn out_of_range(&self, others: Option<i64>, low: i64, high: i64) -> Vec<String> {
        let (colour, marked) = self.marked();
        let total = match marked > high {
            _ if low == high => Claim::Exactly(low),
            true => Claim::AtMost(high),
            false => Claim::AtLeast(low),
        };
        let so = format!(", so together they cover {}", total.worded(&self.counts.classes, false));
        let only = if 0 < marked && marked < low { "only " } else { "" };
        vec![
            format!("{}.", self.cases()),
            self.takes(others, &so),
            format!("But {} has {only}{}.", self.place(), cells_of(marked, &colour)),
        ]
    }

    pub(super) fn out_of_step(
        &self,
        others: Option<i64>,
        [low, step]: [i64; 2],
        each: Option<i64>,
    ) -> Vec<String> {
        let ((colour, marked), total) = (self.marked(), remainder(low, step));
        let (always, so) = match each {
            Some(each) => {
                let such = match (step, each % 2) {
                    (2, 0) => "even",
                    (2, _) => "odd",
                    _ => "such",
                };
                let so = format!(", and {} {such} numbers add up to {total}", self.all(others));
                (format!(": always {}", remainder(each, step)), so)
            }
            None => (String::new(), format!(", so their cells of {colour} add up to {total}")),
        };
        let (has, clash) = (cells_of(marked, &colour), clash(marked, low, step));
        vec![
            format!("{}{always}.", self.cases()),
            self.takes(others, &so),
            format!("But {} has {has}, {clash}.", self.place()),
        ]
    }

    pub(super) fn untouched(&self) -> Vec<String> {
        let (colour, marked) = self.marked();
        vec![
            format!("No {} can cover a cell of {colour}.", self.any_piece()),
            format!("But {} has {}.", self.place(), cells_of(marked, &colour)),
        ]
    }

    pub(super) fn multiple(&self, modulus: i64) -> Vec<String> {
        let ((colour, marked), multiple) = (self.marked(), remainder(0, modulus));
        let (has, clash) = (cells_of(marked, &colour), clash(marked, 0, modulus));
        vec![
            format!("{}: always {multiple}.", self.cases()),
            format!("So their cells of {colour} add up to {multiple}."),
            format!("But {} has {has}, {clash}.", self.place()),
        ]
    }

    /// The marked class's name, and how many cells it has.
    pub(super) fn marked(&self) -> (String, i64) {
        named(self.counts.classes.last())
    }

    /// How many pieces a covering takes.
    fn all(&self, others: Option<i64>) -> i64 {
        self.copies_owed() + others.unwrap_or(0)
    }

    /// Which pieces a covering takes, and what follows for their sum if there are several.
    fn takes(&self, others: Option<i64>, so: &str) -> String {
        let pieces =
            match (self.all(others), self.counted().count() + usize::from(others.is_some())) {
                (1, _) => return format!("Covering {} takes just one of them.", self.place()),
                (all, 1) => format!("{all} of them"),
                _ => {
                    let mut parts = self.counted_pieces();
                    parts.extend(others.map(|count| match self.only_uncounted() {
                        Some(name) => name.copies(count),
                        None => format!("{count} of the others"),
                    }));
                    list(parts)
                }
            };
        format!("Covering {} takes {pieces}{so}.", self.place())
    }
}
