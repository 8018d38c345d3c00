//! What a proof talks about, and the check that turns a draft into a proof.

use super::tell::words::list;
use crate::algebra::numbers::{modulus, number, weighted_cells};
use crate::algebra::problem::Problem;
use std::collections::BTreeMap;
use std::ops::Range;
use tileproof_core::certificate::Certificate;
use tileproof_core::cover::{
    Cover, Name, Number, Picture, Placements, Proof, ProofKind, Supply, Weights,
};
use tileproof_core::{Cell, Exhausted, Game, Meter, Tiling};

/// Interchangeable pieces that can still be laid.
#[derive(Clone)]
pub(super) struct Kind {
    pub(super) name: Name,
    pub(super) size: i64,
    /// The width and height of its shape, in translation cells.
    pub(super) extent: [i64; 2],
    pub(super) left: Option<i64>,
    pub(super) rows: Range<usize>,
}

/// The cells to be covered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    Board,
    /// What is left once some pieces are down.
    Rest,
    /// A part that no piece can join to the others.
    Region,
}

pub(super) struct View<'a> {
    pub(super) problem: Problem<'a>,
    pub(super) tiling: Tiling,
    pub(super) scope: Scope,
    /// The kinds that fit somewhere.
    pub(super) kinds: Vec<Kind>,
    /// The kinds that fit nowhere.
    pub(super) misfits: Vec<Kind>,
    /// Whether some listed piece is used up.
    pub(super) has_spent: bool,
}

/// A proof whose certificate has not been checked.
pub(super) struct Draft {
    pub(super) kind: ProofKind,
    pub(super) title: String,
    pub(super) sentences: Vec<String>,
    pub(super) picture: Picture,
    pub(super) certificate: Certificate,
}

impl<'a> View<'a> {
    pub(super) fn new(cover: &Cover, placements: &'a Placements) -> Self {
        let (kinds, misfits) = kinds(cover, &placements.supplies).partition(|k| !k.rows.is_empty());
        Self {
            problem: Problem { matrix: &placements.matrix, cells: &placements.cells },
            tiling: cover.board().tiling(),
            scope: if cover.placed().is_empty() { Scope::Board } else { Scope::Rest },
            kinds,
            misfits,
            has_spent: cover.left().contains(&Some(0)),
        }
    }

    pub(super) fn area(&self) -> i64 {
        self.problem.cells.len() as i64
    }

    /// The cells to be covered, as the subject of a sentence.
    pub(super) fn place(&self) -> &'static str {
        match self.scope {
            Scope::Board => "the board",
            Scope::Rest => "the uncovered part",
            Scope::Region => "this region",
        }
    }

    /// "on the board", or the like.
    pub(super) fn in_place(&self) -> String {
        format!("{} {}", if self.scope == Scope::Board { "on" } else { "in" }, self.place())
    }

    /// Comes before a list of counted pieces.
    pub(super) fn must_use(&self) -> &'static str {
        if self.scope == Scope::Board { "A covering must use" } else { "You have yet to lay" }
    }

    /// Puts before an argument the reason why it leaves some pieces out.
    pub(super) fn introduce(&self, sentences: impl IntoIterator<Item = String>) -> Vec<String> {
        let names = self.misfits.iter().map(|kind| &kind.name.singular);
        let reason = match self.misfits.len() {
            0 => None,
            1..=3 => Some(format!("No {} fits {}.", list(names, "or"), self.in_place())),
            many => Some(format!("{many} kinds of piece fit nowhere {}.", self.in_place())),
        };
        reason.into_iter().chain(sentences).collect()
    }
}

fn kinds<'a>(cover: &'a Cover, supplies: &'a [Supply]) -> impl Iterator<Item = Kind> + 'a {
    let shape = |supply: &Supply| &cover.pieces()[supply.pieces[0]].shape;
    let names: Vec<Option<Name>> = supplies.iter().map(|supply| shape(supply).name()).collect();
    supplies.iter().enumerate().map(move |(at, supply)| {
        let is_unique = |name: &&Name| names.iter().flatten().filter(|n| n == name).count() == 1;
        let name = names[at].as_ref().filter(is_unique).cloned().unwrap_or_else(|| {
            let numbers = list(supply.pieces.iter().map(|piece| piece + 1), "or");
            let [singular, plural] = match cover.pieces().len() {
                1 => ["piece", "pieces"].map(String::from),
                _ => ["copy", "copies"].map(|noun| format!("{noun} of piece {numbers}")),
            };
            Name { singular, plural }
        });
        let cells = shape(supply).cells();
        let reach = |axis: fn(&Cell) -> i32| cells.iter().map(axis).max().map_or(0, i64::from) + 1;
        Kind {
            name,
            size: cells.len() as i64,
            extent: [reach(|cell| cell.x), reach(|cell| cell.y)],
            left: supply.left.map(i64::from),
            rows: supply.rows.clone(),
        }
    })
}

impl Draft {
    /// The only way to a [`Proof`]: `None` unless the certificate passes the checker.
    pub(super) async fn check(
        self,
        cover: &Cover,
        placements: &Placements,
        meter: &Meter,
    ) -> Result<Option<Proof>, Exhausted> {
        let Self { kind, title, sentences, picture, certificate } = self;
        let is_sound = certificate.refutes(&placements.matrix, meter).await?;
        debug_assert!(is_sound, "{title}: {sentences:?}");
        Ok(is_sound.then(|| Proof {
            kind,
            title,
            sentences,
            tally: tally(&picture, &placements.cells),
            picture,
            placements: placements.matrix.row_count() as u32,
            certificate: weights(&certificate, cover, placements),
        }))
    }
}

/// How many of these cells have each colour. A pattern's colours are listed even when absent.
pub(super) fn tally(picture: &Picture, cells: &[Cell]) -> Vec<(u8, u32)> {
    let mut tally = BTreeMap::new();
    if let Picture::Periodic(pattern) = picture {
        tally.extend(pattern.colours.iter().map(|&colour| (colour, 0)));
    }
    for colour in cells.iter().filter_map(|&cell| picture.colour(cell)) {
        *tally.entry(colour).or_insert(0) += 1;
    }
    tally.into_iter().collect()
}

fn weights(certificate: &Certificate, cover: &Cover, placements: &Placements) -> Weights {
    let has_counts = cover.pieces().iter().any(|piece| piece.count.is_some());
    let mut piece_weights =
        vec![Number::Small(0); if has_counts { cover.pieces().len() } else { 0 }];
    let counted = placements.supplies.iter().filter(|supply| supply.left.is_some());
    for (supply, weight) in counted.zip(&certificate.weights[placements.cells.len()..]) {
        supply.pieces.iter().for_each(|&piece| piece_weights[piece] = number(weight));
    }
    let modulus = modulus(&certificate.rule);
    Weights {
        modulus,
        weights: weighted_cells(&placements.cells, &certificate.weights),
        piece_weights,
    }
}
