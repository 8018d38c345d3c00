//! Judging a colouring that the reader chose.

use crate::support::{audit, block, meter, piece, proofread, puzzle};
use tileproof_core::cover::{Cover, Judgement};
use tileproof_core::{Board, Cell, Meter, Tiling, finish};
use tileproof_prover::{judge_checkerboard, judge_colouring};

/// Whether it proves anything, and what it says.
fn read(cover: &Cover, judgement: Judgement) -> (bool, String) {
    match judgement {
        Judgement::Proves(proof) => {
            audit(cover, &proof);
            (true, proof.sentences.join(" "))
        }
        Judgement::Undecided { sentences, examples, .. } => {
            proofread(&sentences);
            assert!(
                !examples.is_empty() && examples.iter().all(|cells| cover.check(cells).is_ok())
            );
            (false, sentences.join(" "))
        }
    }
}

fn judge(cover: &Cover, colour: impl Fn(Cell) -> i32) -> (bool, String) {
    read(cover, finish(judge_colouring(cover, |cell| colour(cell) as u8, &meter())))
}

#[test]
fn the_checkerboard_fails_for_ells_where_columns_succeed() {
    let cover = puzzle([10, 10], &[], &[piece("L-tetromino")]);
    let (proves, text) = read(&cover, finish(judge_checkerboard(&cover, &meter())));
    assert!(!proves && text.contains("2 cells of each colour"), "{text}");
    assert!(text.contains("25 L-tetrominoes"), "{text}");
    assert!(judge(&cover, |cell| cell.x % 2).0);
    assert!(!judge(&cover, |_| 3).0);
}

#[test]
fn a_failed_colouring_is_matched_by_a_mixture_of_pieces() {
    let cover = puzzle([8, 8], &[], &[piece("T-tetromino")]);
    let (proves, text) = judge(&cover, |cell| (cell.x + cell.y) % 2);
    assert!(!proves && text.matches("8 T-tetrominoes").count() == 2, "{text}");
}

#[test]
fn the_readers_own_colour_numbers_are_kept() {
    let cover = puzzle([10, 10], &[], &[piece("L-tetromino")]);
    let (proves, text) = judge(&cover, |cell| [5, 1, 2, 4][cell.x as usize % 4]);
    assert!(proves && text.contains("orange (2) or slate (5)"), "{text}");
    let bars = puzzle([10, 10], &[], &[block(4, 1)]);
    assert!(judge(&bars, |cell| (cell.x + cell.y) % 4).1.contains("one cell of each colour"));
}

#[test]
fn some_colourings_need_a_score_for_each_colour() {
    let cells = (0..6).flat_map(|x| (0..6 - x).map(move |y| Cell::new(x, y, 0)));
    let board = Board::plane(Tiling::HEX).with_cells(cells).unwrap();
    let cover = Cover::new(board, vec![piece("tribone")], Default::default()).unwrap();
    assert!(judge(&cover, |cell| cell.y % 3).0);
    assert!(!read(&cover, finish(judge_checkerboard(&cover, &meter()))).0);
}

#[test]
fn an_exhausted_budget_claims_nothing() {
    let cover = puzzle([8, 8], &[[0, 0], [7, 7]], &[piece("domino")]);
    let judgement = finish(judge_checkerboard(&cover, &Meter::new(100)));
    let Judgement::Undecided { sentences, tally, .. } = judgement else { panic!() };
    assert!(sentences[0].contains("too large"));
    assert_eq!(tally, [(0, 30), (1, 32)]);
}
