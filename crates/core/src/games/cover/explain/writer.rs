//! How sentences refer to the cells and the pieces of one setting.

use crate::games::cover::argument::{Case, Claim, Counts, Kind, MOST_LISTED, Scope, Setting};
use crate::games::cover::{Cover, Name};
use crate::words::alternatives;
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
        if self.is_bare() { "A covering must use" } else { "You have yet to lay" }
    }

    pub(super) fn name(&self, kind: &Kind) -> Name {
        let pieces = self.cover.pieces();
        let piece = kind.pieces.first().and_then(|&piece| pieces.get(piece));
        piece
            .filter(|_| !kind.has_twin)
            .and_then(|piece| self.cover.name_of(&piece.shape))
            .unwrap_or_else(|| {
                let numbers = alternatives(kind.pieces.iter().map(|piece| piece + 1));
                let [singular, plural] = match pieces.len() {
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
            Scope::Board => "Wherever it lies",
            Scope::Rest => "Wherever it still fits",
            Scope::Region => "Wherever it lies there",
        }
    }

    /// "Wherever it lies, each T covers 1 or 3 cells, and each square covers 2".
    pub(super) fn cases(&self) -> String {
        let Counts { classes, cases } = self.counts;
        let clause = |(at, Case { kinds, claim }): (usize, &Case)| {
            let is_last = at + 1 == cases.len();
            let kinds = kinds.iter().filter_map(|&kind| self.setting.kinds.get(kind));
            let subject = match is_last {
                true if at == 0 => format!("each {}", self.any_piece()),
                true if kinds.clone().count() >= MOST_LISTED => {
                    format!("any other {}", self.any_piece())
                }
                _ => format!("each {}", alternatives(kinds.map(|kind| self.name(kind).singular))),
            };
            let conjunction = if is_last && at > 0 { "and " } else { "" };
            let verb = if matches!(claim, Claim::Scores(_)) { "scores" } else { "covers" };
            format!("{conjunction}{subject} {verb} {}", claim.worded(classes, at > 0))
        };
        let clauses: Vec<String> = cases.iter().enumerate().map(clause).collect();
        format!("{}, {}", self.wherever(), clauses.join(", "))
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
