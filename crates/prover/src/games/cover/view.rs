//! What a proof talks about, and the check that turns a draft into a proof.

use super::argue::{Reasoning, lies};
use crate::algebra::numbers::{modulus, number, weighted_cells};
use crate::algebra::problem::Problem;
use std::collections::BTreeMap;
use std::ops::Range;
use tileproof_core::certificate::Certificate;
use tileproof_core::cover::argument::{self, Argument, Idea, Scope, Setting};
use tileproof_core::cover::{Cover, Placements, Supply};
use tileproof_core::proof::{Number, Picture, Proof, Weights};
use tileproof_core::{Cell, Exhausted, Game, Meter, Tiling};

/// Interchangeable pieces that can still be laid.
#[derive(Clone)]
pub(super) struct Kind {
    /// Which of the listed pieces they are.
    pub(super) pieces: Vec<usize>,
    pub(super) is_pair: bool,
    pub(super) size: i64,
    /// The width and height of its shape, in translation cells.
    pub(super) extent: [i64; 2],
    pub(super) left: Option<i64>,
    pub(super) rows: Range<usize>,
}

pub(super) struct View<'a> {
    pub(super) problem: Problem<'a>,
    pub(super) tiling: Tiling,
    pub(super) scope: Scope,
    /// The cells to be covered that the problem leaves out, when it only stands for a vast board.
    pub(super) unlisted: i64,
    /// The kinds that fit somewhere.
    pub(super) kinds: Vec<Kind>,
    /// The kinds that fit nowhere.
    pub(super) misfits: Vec<Kind>,
}

/// A proof whose certificate has not been checked.
pub(super) struct Draft {
    pub(super) idea: Idea,
    /// The part of the board that the reasoning is about, unless that is all of it.
    pub(super) region: Option<Setting>,
    pub(super) reasoning: Reasoning,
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
            unlisted: 0,
            kinds,
            misfits,
        }
    }

    /// Inside a proof by cases, where some pieces may be supposed and the rows may be pairs.
    pub(super) fn within(
        cover: &Cover,
        placements: &'a Placements,
        has_laid: bool,
        is_paired: bool,
    ) -> Self {
        let mut view = Self::new(cover, placements);
        if has_laid {
            view.scope = Scope::Rest;
        }
        for kind in view.kinds.iter_mut().filter(|_| is_paired) {
            (kind.size, kind.is_pair) = (2 * kind.size, true);
        }
        view
    }

    pub(super) fn area(&self) -> i64 {
        self.problem.cells.len() as i64 + self.unlisted
    }

    /// The cells that the counted pieces leave for the others.
    pub(super) fn spare_area(&self) -> i64 {
        self.area() - self.kinds.iter().map(|kind| kind.size * kind.left.unwrap_or(0)).sum::<i64>()
    }

    /// What an argument needs to know of it.
    pub(super) fn setting(&self) -> Setting {
        let kind = |kind: &Kind| {
            let &Kind { size, left, is_pair, .. } = kind;
            argument::Kind { pieces: kind.pieces.clone(), size, left, is_pair }
        };
        let [kinds, misfits] =
            [&self.kinds, &self.misfits].map(|all| all.iter().map(kind).collect());
        Setting { scope: self.scope, area: self.area(), kinds, misfits, is_narrowed: false }
    }
}

fn kinds<'a>(cover: &'a Cover, supplies: &'a [Supply]) -> impl Iterator<Item = Kind> + 'a {
    let shape = |supply: &Supply| &cover.pieces()[supply.pieces[0]].shape;
    supplies.iter().map(move |supply| {
        let cells = shape(supply).cells();
        let reach = |axis: fn(&Cell) -> i32| cells.iter().map(axis).max().map_or(0, i64::from) + 1;
        Kind {
            pieces: supply.pieces.clone(),
            is_pair: false,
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
        view: &View<'_>,
        meter: &Meter,
    ) -> Result<Option<Proof<Cover>>, Exhausted> {
        let Self { idea, region, reasoning: (counts, reason), picture, certificate } = self;
        let is_sound = certificate.refutes(&placements.matrix, meter).await?;
        debug_assert!(is_sound, "{idea:?}: {reason:?}");
        let mut argument =
            Argument { idea, setting: view.setting(), region, counts, reason, repeating: None };
        argument.counts.lies = lies(view, &argument, &picture, meter).await.unwrap_or_default();
        Ok(is_sound.then(|| {
            let mut proof = Proof::new(argument, picture);
            proof.tally = tally(&proof.picture, &placements.cells);
            proof.certificates.push(weights(&certificate, cover, placements));
            proof.moves_checked = Some(placements.matrix.row_count() as u32);
            proof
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
