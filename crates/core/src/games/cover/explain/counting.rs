//! The arguments that count the cells of a colour.

use super::steps::Parts;
use super::words::{cells, clash, colour, remainder, totals, working};
use super::writer::Writer;
use crate::games::cover::argument::{Case, Claim, Class, MOST_LISTED};
use crate::proof::Number;
use crate::words::{capitalised, list};
use alloc::{format, string::String, vec::Vec};

impl Writer<'_> {
    pub(super) fn balanced(&self, commonest: usize, rarest: usize) -> Parts {
        let [common, rare] = [commonest, rarest].map(|at| self.class(at));
        Parts {
            piece: format!("{}.", self.cases()),
            tally: self.has(&totals(&self.counts.classes)),
            clash: format!(
                "However many are laid, the pieces cover as many {} as {}. But {} is not {}.",
                common.noun(false),
                colour(&rare),
                common.cells,
                rare.cells
            ),
            ..Parts::default()
        }
    }

    pub(super) fn out_of_range(&self, others: Option<i64>, low: i64, high: i64) -> Parts {
        let marked = self.marked();
        let (word, bound) = match marked.cells > high {
            _ if low == high => ("exactly", low),
            true => ("at most", high),
            false => ("at least", low),
        };
        let sum = working(&self.terms(others), &Number::Small(bound));
        let clash = format!(
            "{} {word} {sum} {}, not {}.",
            if self.all(others) == 1 { "That piece covers" } else { "Together the pieces cover" },
            marked.noun(bound == 1),
            marked.cells
        );
        self.counting(format!("{}.", self.cases()), others, clash)
    }

    pub(super) fn out_of_step(&self, others: Option<i64>, low: i64, step: i64) -> Parts {
        let (marked, total, all) = (self.marked(), remainder(low, step), self.all(others));
        let mut piece = self.cases();
        let is_odd = |case: &&Case| least(&case.claim) % 2 == 1;
        let odd: Vec<&Case> = self.counts.cases.iter().filter(is_odd).collect();
        let odd_pieces: i64 = odd.iter().map(|case| self.copies_in(case, others)).sum();
        let sum = match &self.counts.cases[..] {
            [Case { claim, .. }] => {
                if !matches!(claim, Claim::Leaves(..)) {
                    piece += &format!(": always {}", remainder(least(claim), step));
                }
                match (all, step, odd_pieces) {
                    (1, ..) => format!("That piece must cover all the {}", marked.noun(false)),
                    (_, 2, 0) => format!("Even numbers add up to {total}"),
                    (_, 2, _) => format!("Any {all} odd numbers add up to {total}"),
                    _ => format!("Any {all} such numbers add up to {total}"),
                }
            }
            _ if step == 2 => {
                let who = match odd[..] {
                    [] => "No piece covers".into(),
                    [only] if odd_pieces == 1 => format!("Only {} covers", self.the_one(only)),
                    _ => format!("Exactly {odd_pieces} of the pieces cover"),
                };
                format!(
                    "{who} an odd number of {}. That makes the total {total}",
                    marked.noun(false)
                )
            }
            _ => {
                let terms = self.terms(others);
                let value = |term: &(i64, Number)| {
                    if let Number::Small(n) = term.1 { term.0 * n } else { 0 }
                };
                let sum = working(&terms, &Number::Small(terms.iter().map(value).sum()));
                format!(
                    "Each piece's count can only change by a multiple of {step}. That makes the \
                     total {sum}, give or take a multiple of {step}, which is {total}"
                )
            }
        };
        let clash = format!("{sum}, but {} is {}.", marked.cells, clash(marked.cells, low, step));
        self.counting(piece + ".", others, clash)
    }

    pub(super) fn unpaired(&self, others: Option<i64>) -> Parts {
        let mut uneven = self.counts.cases.iter().filter(|case| least(&case.claim) > 0);
        let clash = uneven.next().map(|case| match self.copies_in(case, others) {
            1 => format!(
                "Only {} is unbalanced, and no other piece can make up for it.",
                self.the_one(case)
            ),
            count => format!(
                "The {count} unbalanced pieces must cancel out in pairs, one with more {} cells \
                 and one with fewer. But {count} is odd.",
                colour(&self.marked())
            ),
        });
        Parts {
            piece: format!("{}.", self.cases()),
            supply: self.takes(others),
            tally: self.has(&totals(&self.counts.classes)),
            clash: clash.unwrap_or_default(),
        }
    }

    pub(super) fn untouched(&self) -> Parts {
        let (marked, piece) = (self.marked(), self.any_piece());
        Parts {
            piece: format!("{}, each {piece} covers {}.", self.wherever(), marked.some(0)),
            tally: self.has(&marked.some(marked.cells)),
            clash: format!("Nothing can cover {}.", if marked.cells == 1 { "it" } else { "them" }),
            ..Parts::default()
        }
    }

    pub(super) fn multiple(&self, modulus: i64) -> Parts {
        let (marked, multiple) = (self.marked(), remainder(0, modulus));
        Parts {
            piece: format!("{}: always {multiple}.", self.cases()),
            tally: self.has(&marked.some(marked.cells)),
            clash: format!(
                "Such numbers add up to {multiple}, but {} is {}.",
                marked.cells,
                clash(marked.cells, 0, modulus)
            ),
            ..Parts::default()
        }
    }

    pub(super) fn class(&self, at: usize) -> Class {
        self.counts.classes.get(at).cloned().unwrap_or(Class { colours: Vec::new(), cells: 0 })
    }

    pub(super) fn marked(&self) -> Class {
        self.class(self.counts.classes.len().saturating_sub(1))
    }

    fn counting(&self, piece: String, others: Option<i64>, clash: String) -> Parts {
        let marked = self.marked();
        let has = marked.some(marked.cells);
        let tally = if self.copies_owed() == 0 { format!("It has {has}.") } else { self.has(&has) };
        Parts { piece, supply: self.takes(others), tally, clash }
    }

    /// How many pieces a covering takes.
    fn all(&self, others: Option<i64>) -> i64 {
        self.copies_owed() + others.unwrap_or(0)
    }

    /// For each case, how many pieces it has and the first number in its claim.
    fn terms(&self, others: Option<i64>) -> Vec<(i64, Number)> {
        let term = |case: &Case| (self.copies_in(case, others), Number::Small(least(&case.claim)));
        self.counts.cases.iter().map(term).collect()
    }

    /// The piece of a case that has just one in a covering.
    fn the_one(&self, case: &Case) -> String {
        match self.kinds_of(case).collect::<Vec<_>>()[..] {
            [only] => format!("the one {}", self.name(only).singular),
            _ => "one piece".into(),
        }
    }

    /// Which pieces a covering takes, and why.
    pub(super) fn takes(&self, others: Option<i64>) -> String {
        let mut uncounted = self.setting.kinds.iter().filter(|kind| kind.left.is_none());
        let must = || {
            let (cases, kinds) = (&self.counts.cases, self.counted().count());
            let pieces = match cases[..] {
                // The count that matters is that of each case.
                [ref few, ref rest]
                    if kinds > MOST_LISTED
                        && kinds == self.setting.kinds.len()
                        && few.is_told()
                        && rest.is_told() =>
                {
                    let [count, more] = [few, rest].map(|case| self.copies_in(case, None));
                    let first = match self.kinds_of(few).collect::<Vec<_>>()[..] {
                        [only] => self.name(only).copies(count),
                        _ => format!("{count} pieces of the first sort"),
                    };
                    format!("{first} and {more} others")
                }
                _ => list(self.counted_pieces()),
            };
            format!("{} {pieces}", self.must_use())
        };
        let (Some(count), Some(kind)) = (others, uncounted.next()) else { return must() + "." };
        let more = if self.copies_owed() > 0 { "more " } else { "" };
        let pieces = match self.only_uncounted() {
            Some(name) => name.copies(count),
            None if count == 1 => format!("one {more}piece of {}", cells(kind.size)),
            None => format!("{count} {more}pieces of {}", cells(kind.size)),
        };
        let area = cells(count * kind.size);
        match self.copies_owed() {
            0 => format!("{} has {area}, so it takes {pieces}.", capitalised(self.place())),
            _ => format!("{}. That leaves {area}, for {pieces}.", must()),
        }
    }
}

/// The first number in a claim about marked cells.
fn least(claim: &Claim) -> i64 {
    match *claim {
        Claim::Exactly(count) | Claim::AtMost(count) | Claim::AtLeast(count) => count,
        Claim::Between(count, _) | Claim::Leaves(count, _) => count,
        Claim::OneOf(ref counts) | Claim::DiffersBy(ref counts) => {
            counts.first().copied().unwrap_or(0)
        }
        _ => 0,
    }
}
