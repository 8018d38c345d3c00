//! How sentences refer to the cells and the pieces of one setting.

use crate::games::cover::argument::{Case, Claim, Counts, Kind, MOST_LISTED, Scope, Setting};
use crate::games::cover::naming::MOST_NAMED;
use crate::games::cover::{Cover, Name};
use crate::words::{alternatives, capitalised, list};
use alloc::{format, string::String, vec, vec::Vec};

#[derive(Clone, Copy)]
pub(super) struct Writer<'a> {
    pub(super) cover: &'a Cover,
    pub(super) setting: &'a Setting,
    pub(super) counts: &'a Counts,
}

impl Writer<'_> {
    /// The cells to be covered, as the subject of a sentence.
    pub(super) fn place(&self) -> &'static str {
        match self.setting.scope {
            Scope::Board => "the board",
            Scope::Rest => "the uncovered part",
            Scope::Region => "this region",
        }
    }

    /// "on the board", or the like.
    pub(super) fn in_place(&self) -> String {
        format!("{} {}", if self.is_bare() { "on" } else { "in" }, self.place())
    }

    pub(super) fn is_bare(&self) -> bool {
        self.setting.scope == Scope::Board
    }

    /// Comes before a list of counted pieces.
    pub(super) fn must_use(&self) -> &'static str {
        if self.is_bare() { "A covering must use" } else { "The covering still needs" }
    }

    /// A kind's own name, which no other kind has.
    fn proper_name(&self, kind: &Kind) -> Option<Name> {
        if kind.is_pair {
            return Some(Name { singular: "pair".into(), plural: "pairs".into() });
        }
        let shape = &self.cover.pieces().get(*kind.pieces.first()?)?.shape;
        let Name { singular, plural } = self.cover.name_apart(shape)?;
        // One shape may be listed both with a count and without.
        let is_alike = |other: &Kind| {
            let shapes = other.pieces.first().map(|&piece| self.cover.orientations(piece));
            other.pieces != kind.pieces && shapes.is_some_and(|shapes| shapes.contains(shape))
        };
        let which = match self.setting.kinds.iter().chain(&self.setting.misfits).any(is_alike) {
            false => "",
            true if self.cover.pieces()[kind.pieces[0]].count.is_some() => "required ",
            true => "extra ",
        };
        Some(Name { singular: format!("{which}{singular}"), plural: format!("{which}{plural}") })
    }

    pub(super) fn name(&self, kind: &Kind) -> Name {
        self.proper_name(kind).unwrap_or_else(|| {
            let numbers = alternatives(kind.pieces.iter().map(|piece| piece + 1));
            let [singular, plural] = match self.cover.pieces().len() {
                1 => ["piece", "pieces"].map(String::from),
                _ => ["copy", "copies"].map(|noun| format!("{noun} of piece {numbers}")),
            };
            Name { singular, plural }
        })
    }

    /// Whether some listed piece is used up.
    pub(super) fn has_spent(&self) -> bool {
        self.cover.left().contains(&Some(0))
    }

    /// What to call any piece that can be laid.
    pub(super) fn any_piece(&self) -> String {
        match &self.setting.kinds[..] {
            [only] => self.name(only).singular,
            _ if self.has_spent() || !self.setting.misfits.is_empty() => "remaining piece".into(),
            _ => "piece".into(),
        }
    }

    /// Why an argument leaves some pieces out, if it does.
    pub(super) fn misfits(&self) -> Option<String> {
        let names = self.setting.misfits.iter().map(|kind| self.name(kind).singular);
        match names.len() {
            0 => None,
            1..=MOST_LISTED => {
                Some(format!("No {} fits {}.", alternatives(names), self.in_place()))
            }
            many => Some(format!("{many} kinds of piece fit nowhere {}.", self.in_place())),
        }
    }

    /// Opens a claim about every placement.
    pub(super) fn wherever(&self) -> &'static str {
        match self.setting.scope {
            _ if self.setting.is_narrowed => "Wherever it may now lie",
            Scope::Board => "Wherever it lies",
            Scope::Rest => "Wherever it still fits",
            Scope::Region => "Wherever it lies there",
        }
    }

    pub(super) fn kinds_of<'a>(&'a self, case: &'a Case) -> impl Iterator<Item = &'a Kind> + Clone {
        case.kinds.iter().filter_map(|&kind| self.setting.kinds.get(kind))
    }

    /// "the T-tetromino", "each domino or L-tromino", "each of pieces 2, 5 and 7".
    pub(super) fn subject(&self, case: &Case) -> String {
        let kinds: Vec<&Kind> = self.kinds_of(case).collect();
        let is_named = |kind: &&Kind| self.proper_name(kind).is_some();
        match kinds[..] {
            [only @ Kind { left: Some(1), pieces, .. }] => match &pieces[..] {
                [piece] if !is_named(&only) && self.cover.pieces().len() > 1 => {
                    format!("piece {}", piece + 1)
                }
                _ => format!("the {}", self.name(only).singular),
            },
            _ if kinds.len() == 1 || kinds.len() <= MOST_NAMED && kinds.iter().all(is_named) => {
                format!("each {}", alternatives(kinds.iter().map(|kind| self.name(kind).singular)))
            }
            _ => {
                let numbers = kinds.iter().flat_map(|kind| &kind.pieces).map(|piece| piece + 1);
                format!("each of pieces {}", list(numbers))
            }
        }
    }

    /// "Wherever it lies, each T covers 1 or 3 blue cells, and each square covers 2".
    pub(super) fn cases(&self) -> String {
        let Counts { classes, cases, .. } = self.counts;
        let told: Vec<&Case> = cases.iter().filter(|case| case.is_told()).collect();
        let clause = |(at, case): (usize, &&Case)| {
            let subject = match at + 1 == cases.len() && case.kinds.len() > 1 {
                true if at == 0 => format!("each {}", self.any_piece()),
                true if case.kinds.len() >= MOST_LISTED => {
                    format!("every other {}", self.any_piece())
                }
                _ => self.subject(case),
            };
            let conjunction = if at + 1 == told.len() && at > 0 { "and " } else { "" };
            let verb = if matches!(case.claim, Claim::Scores(_)) { "scores" } else { "covers" };
            format!("{conjunction}{subject} {verb} {}", case.claim.worded(classes, at > 0))
        };
        let clauses: Vec<String> = told.iter().enumerate().map(clause).collect();
        format!("{}, {}", self.wherever(), clauses.join(", "))
    }

    /// How many pieces of a case a covering takes, if it takes so many `others` that have no count.
    pub(super) fn copies_in(&self, case: &Case, others: Option<i64>) -> i64 {
        let has_others = self.kinds_of(case).any(|kind| kind.left.is_none());
        let counted = self.kinds_of(case).filter_map(|kind| kind.left);
        counted.chain(others.filter(|_| has_others)).sum()
    }

    /// "The board has 30 sand cells and 32 blue."
    pub(super) fn has(&self, what: &str) -> String {
        format!("{} has {what}.", capitalised(self.place()))
    }

    pub(super) fn counted(&self) -> impl Iterator<Item = (&Kind, i64)> {
        self.setting.kinds.iter().filter_map(|kind| Some((kind, kind.left?)))
    }

    /// How many counted pieces are still to be laid.
    pub(super) fn copies_owed(&self) -> i64 {
        self.counted().map(|(_, left)| left).sum()
    }

    /// The counted pieces, as "15 T-tetrominoes" and "one 2 × 2 square".
    pub(super) fn counted_pieces(&self) -> Vec<String> {
        let kinds = self.counted().count();
        if kinds <= MOST_LISTED {
            return self.counted().map(|(kind, left)| self.name(kind).copies(left)).collect();
        }
        let which = if kinds < self.setting.kinds.len() { "counted " } else { "" };
        vec![format!("{} {which}pieces", self.copies_owed())]
    }

    /// The kind that has no count, if there is just one.
    pub(super) fn only_uncounted(&self) -> Option<Name> {
        let mut uncounted = self.setting.kinds.iter().filter(|kind| kind.left.is_none());
        uncounted.next().filter(|_| uncounted.next().is_none()).map(|kind| self.name(kind))
    }
}
