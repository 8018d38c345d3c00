//! Random puzzles against brute force.

use crate::support::{audit, meter, placements, proofread, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use std::collections::HashSet;
use tileproof_core::cover::{Cover, Judgement, Motions, Piece, Removal, Shape, Verdict};
use tileproof_core::{Board, Cell, Game, Tiling, finish};
use tileproof_prover::games::cover::survey;
use tileproof_prover::{Solvers, judge_colouring, removable_cells};

/// Tries everything on the first open cell. Each listed piece keeps its own count.
struct BruteForce {
    /// Each placement's piece, and its cells as bits.
    moves: Vec<(usize, u64)>,
    lost: HashSet<(u64, Vec<Option<u32>>)>,
}

impl BruteForce {
    fn can_cover(cover: &Cover, without: Option<Cell>) -> bool {
        let open = cover.uncovered();
        let bits = |cells: &[Cell]| cells.iter().map(|c| 1 << open.binary_search(c).unwrap()).sum();
        let moves = placements(cover).iter().map(|(piece, cells)| (*piece, bits(cells))).collect();
        let wanted: u64 = bits(&open) - bits(without.as_slice());
        Self { moves, lost: HashSet::new() }.finish(wanted, cover.left().to_vec())
    }

    fn finish(&mut self, open: u64, left: Vec<Option<u32>>) -> bool {
        if open == 0 {
            return left.iter().flatten().all(|&count| count == 0);
        }
        self.lost.insert((open, left.clone()))
            && (0..self.moves.len()).any(|at| {
                let (piece, cells) = self.moves[at];
                let fits = cells & !open == 0 && cells.trailing_zeros() == open.trailing_zeros();
                fits && left[piece] != Some(0) && {
                    let mut left = left.clone();
                    left[piece] = left[piece].map(|count| count - 1);
                    self.finish(open & !cells, left)
                }
            })
    }
}

/// Grows a shape by one neighbour for each choice. Now and then a cell is dropped, to disconnect
/// it.
fn shape(tiling: Tiling, choices: &[Index], is_broken: bool) -> Shape {
    let mut cells = vec![Cell::default()];
    for choice in choices {
        let around = cells.iter().flat_map(|&cell| tiling.neighbours(cell));
        let free: Vec<Cell> = around.filter(|cell| !cells.contains(cell)).collect();
        cells.push(*choice.get(&free));
    }
    Shape::new(tiling, cells.split_off(usize::from(is_broken && cells.len() > 1))).unwrap()
}

prop_compose! {
    /// Most random puzzles fail on area, so the board is made by laying pieces, and then disturbed
    /// by moving a few cells.
    pub(crate) fn puzzles()(
        tiling in prop::sample::select(vec![Tiling::SQUARE, Tiling::HEX, Tiling::TRIANGLE]),
        shapes in vec((vec(any::<Index>(), 1..5), prop::bool::weighted(0.1), 0..8), 1..4),
        (rotate, reflect) in (prop::bool::weighted(0.8), prop::bool::weighted(0.7)),
        (width, height, corner) in (3..7, 3..7, -9..3),
        laid in vec(any::<Index>(), 16),
        moved in vec(any::<[Index; 2]>(), 0..3),
        played in prop::option::of(vec(any::<Index>(), 1..4)),
    ) -> Cover {
        let motions = Motions { rotate, reflect };
        let frame = Board::rectangle(tiling, width, height / i32::from(tiling.prototiles())).unwrap();
        let piece = |(choices, is_broken, _): &(Vec<_>, _, _)| {
            Piece { shape: shape(tiling, choices, *is_broken), count: None }
        };
        let mut pieces: Vec<Piece> = shapes.iter().map(piece).collect();
        let model = play(Cover::new(frame, pieces.clone(), motions).unwrap(), &laid);
        for (at, piece) in pieces.iter_mut().enumerate() {
            let used = model.placed().iter().filter(|placed| placed.piece == at).count() as u32;
            piece.count = [used, used, used, 1].get(shapes[at].2 as usize).copied();
        }
        let (mut cells, mut spare) = (model.covered().sorted(), model.uncovered());
        for [from, to] in moved {
            if !cells.is_empty() && !spare.is_empty() {
                let (from, to) = (from.index(cells.len()), to.index(spare.len()));
                std::mem::swap(&mut cells[from], &mut spare[to]);
            }
        }
        let cells = cells.into_iter().map(|cell| cell.shifted(corner, corner));
        let board = Board::plane(tiling).with_cells(cells).unwrap();
        play(Cover::new(board, pieces, motions).unwrap(), &played.unwrap_or_default())
    }
}

pub(crate) fn play(mut cover: Cover, choices: &[Index]) -> Cover {
    for choice in choices {
        let legal = placements(&cover);
        if !legal.is_empty() {
            cover.play(&choice.get(&legal).1).unwrap();
        }
    }
    cover
}

pub(crate) fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(4);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn verdicts_agree_with_brute_force(cover in puzzles()) {
        let answer = solve(&cover);
        prop_assert_eq!(answer.verdict == Verdict::Possible, BruteForce::can_cover(&cover, None));
        let by_search = Verdict::ImpossibleBySearch { no_colouring: true, no_inequality: true };
        prop_assert!([Verdict::Possible, Verdict::Impossible, by_search].contains(&answer.verdict));
    }

    #[test]
    fn a_colouring_proves_only_what_is_true(cover in puzzles(), [a, b, m] in [0..3_i32, 0..3, 1..7]) {
        let colour = |cell: Cell| (a * cell.x + b * cell.y + i32::from(cell.t)).rem_euclid(m) as u8;
        match finish(judge_colouring(&cover, colour, &meter())) {
            Judgement::Proves(proof) => {
                audit(&cover, &proof);
                prop_assert!(!BruteForce::can_cover(&cover, None));
            }
            Judgement::Undecided { sentences, .. } => {
                proofread(&sentences);
                prop_assert!(!sentences[0].contains("too large"));
            }
        }
    }

    #[test]
    fn removals_agree_with_brute_force(cover in puzzles(), extra in any::<Index>()) {
        let mut board = Board::clone(cover.board());
        let around = cover.uncovered().into_iter().flat_map(|cell| cover.board().tiling().neighbours(cell));
        let outside: Vec<Cell> = around.filter(|&cell| !board.contains(cell)).collect();
        if !outside.is_empty() {
            board.add(*extra.get(&outside), 0).unwrap();
        }
        let mut larger = Cover::new(board, cover.pieces().to_vec(), cover.motions()).unwrap();
        cover.placed().iter().for_each(|placed| larger.play(&placed.cells.to_vec()).unwrap());
        for (cell, removal) in finish(removable_cells(&larger, &meter())) {
            let is_possible = BruteForce::can_cover(&larger, Some(cell));
            prop_assert_eq!(removal, if is_possible { Removal::Possible } else { Removal::Impossible });
        }
    }

    #[test]
    fn the_places_of_a_lone_piece_agree_with_brute_force(cover in puzzles()) {
        for found in finish(survey(&cover, Solvers::linked(), &meter())) {
            let Some(piece) = found.piece else { continue };
            let is_good = |(own, cells): &(usize, Vec<Cell>)| {
                let mut rest = cover.clone();
                *own == piece && rest.play(cells).is_ok() && BruteForce::can_cover(&rest, None)
            };
            let good: HashSet<_> = placements(&cover).into_iter().filter(is_good).map(|p| p.1).collect();
            prop_assert_eq!((&HashSet::from_iter(found.places), found.undecided), (&good, 0));
            for (cell, verdict) in found.cells {
                let is_reached = good.iter().any(|cells| cells.contains(&cell));
                prop_assert_eq!(verdict, if is_reached { Removal::Possible } else { Removal::Impossible });
            }
        }
    }

    /// Dense boards of hexagons are full of odd cycles, which is where matching is delicate.
    #[test]
    fn pairs_of_hexagons_agree_with_brute_force(is_kept in vec(prop::bool::weighted(0.7), 48)) {
        let all = Board::rectangle(Tiling::HEX, 6, 8).unwrap().cells(48).unwrap();
        let mut cells: Vec<Cell> = all.into_iter().zip(is_kept).filter(|c| c.1).map(|c| c.0).collect();
        cells.truncate(cells.len() & !1);
        let board = Board::plane(Tiling::HEX).with_cells(cells).unwrap();
        let pair = Piece { shape: Shape::bar(Tiling::HEX, 2).unwrap(), count: None };
        let cover = Cover::new(board, vec![pair], Motions::ALL).unwrap();
        prop_assert_eq!(solve(&cover).verdict == Verdict::Possible, BruteForce::can_cover(&cover, None));
    }
}
