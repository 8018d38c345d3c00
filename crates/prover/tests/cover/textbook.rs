//! The proofs that a textbook would print, found unaided.

use crate::support::{block, counted, meter, piece, puzzle, solve, squares};
use tileproof_core::cover::{Cover, Motions, Picture, Proof, ProofKind, Removal, Verdict};
use tileproof_core::{Board, Cell, Game, Tiling, finish};
use tileproof_prover::removable_cells;

/// The first proof, which must have this title and say these things.
#[track_caller]
fn proof(cover: &Cover, title: &str, phrases: &[&str]) -> Proof {
    let answer = solve(cover);
    let (proof, text) = (answer.proofs[0].clone(), answer.explanation.join(" "));
    assert_eq!(proof.title, title);
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
    proof
}

#[test]
fn the_mutilated_chessboard() {
    let mut cover = puzzle([8, 8], &[[0, 0], [7, 7]], &[piece("domino")]);
    let said =
        ["each domino covers 1 sand cell and 1 blue cell", "30 sand cells and 32 blue cells"];
    assert_eq!(proof(&cover, "Checkerboard", &said).placements, 108);

    cover.play(&squares(&[[3, 3], [3, 4]])).unwrap();
    let later = proof(&cover, "Checkerboard", &["The uncovered part has 29 sand cells"]);
    assert_eq!(later.tally, [(0, 29), (1, 31)]);
    assert_eq!(later.picture.colour(Cell::new(3, 4, 0)), Some(1));
}

#[test]
fn bars_get_a_colour_for_each_cell() {
    let trominoes = proof(&puzzle([8, 8], &[[0, 0]], &[block(3, 1)]), "Three colours", &[]);
    assert_eq!((trominoes.kind, trominoes.placements), (ProofKind::Colours, 94));
    assert_eq!(trominoes.tally, [(0, 20), (1, 22), (2, 21)]);

    let answer = solve(&puzzle([10, 10], &[], &[block(4, 1)]));
    assert_eq!(answer.proofs[0].tally, [(0, 25), (1, 26), (2, 25), (3, 24)]);
    assert_eq!(answer.proofs[1].title, "Every fourth diagonal");
}

#[test]
fn tetrominoes_on_ten_by_ten() {
    let said = ["1 or 3 blue cells", "25 odd numbers add up to an odd number", "50 blue cells"];
    proof(&puzzle([10, 10], &[], &[piece("T-tetromino")]), "Checkerboard", &said);
    proof(&puzzle([10, 10], &[], &[piece("L-tetromino")]), "Columns", &said);
}

#[test]
fn two_sizes_of_square_on_thirteen_by_thirteen() {
    let cover = puzzle([13, 13], &[], &[block(2, 2), block(3, 3)]);
    let proof = proof(&cover, "Columns", &["a multiple of 3", "91 − 78 = 13"]);
    assert_eq!(proof.tally, [(0, 91), (1, 78)]);
}

#[test]
fn fifteen_tees_and_a_square() {
    let cover = puzzle([8, 8], &[], &[counted(15, "T-tetromino"), counted(1, "2 × 2 square")]);
    let said = ["15 T-tetrominoes and one 2 × 2 square", "15 is odd", "32 blue cells"];
    assert_eq!(proof(&cover, "Checkerboard", &said).certificate.piece_weights.len(), 2);
    let unlimited = puzzle([8, 8], &[], &[piece("T-tetromino"), piece("2 × 2 square")]);
    assert_eq!(solve(&unlimited).verdict, Verdict::Possible);
}

#[test]
fn obstructions_are_shown_where_they_are() {
    let mut cover = puzzle([6, 6], &[], &[piece("domino")]);
    cover.play(&squares(&[[1, 0], [2, 0]])).unwrap();
    cover.play(&squares(&[[0, 1], [0, 2]])).unwrap();
    let corner = proof(&cover, "A cut-off cell", &["Nothing can cover a6"]);
    assert_eq!(corner.picture, Picture::Highlight(squares(&[[0, 0]])));

    let split =
        puzzle([8, 3], &[[3, 0], [3, 1], [3, 2], [4, 0], [4, 1], [4, 2]], &[piece("domino")]);
    proof(&split, "A cut-off region", &["This region has 9 cells", "9 is odd"]);
    let edge = proof(&puzzle([8, 8], &[], &[piece("S-tetromino")]), "A bottleneck", &[]);
    assert_eq!(edge.tally, [(1, 5), (2, 4)]);
}

#[test]
fn the_area_comes_before_any_colouring() {
    proof(&puzzle([5, 5], &[], &[piece("domino")]), "Area", &["has 25 cells", "25 is odd"]);
    proof(&puzzle([2, 2], &[], &[counted(3, "domino")]), "Area", &["6 cells", "has 4 cells"]);
    proof(&puzzle([2, 2], &[], &[counted(1, "tribone")]), "No room", &["one tribone"]);
}

#[test]
fn nothing_to_cover_and_nothing_to_cover_it_with() {
    let verdict = |board, pieces| solve(&Cover::new(board, pieces, Motions::ALL).unwrap()).verdict;
    let empty = || Board::plane(Tiling::SQUARE).with_cells([]).unwrap();
    assert_eq!(verdict(empty(), vec![]), Verdict::Possible);
    assert_eq!(verdict(empty(), vec![counted(1, "domino")]), Verdict::Impossible);
    let small = || Board::rectangle(Tiling::SQUARE, 2, 1).unwrap();
    assert_eq!(verdict(small(), vec![]), Verdict::Impossible);
    assert_eq!(verdict(small(), vec![counted(0, "domino")]), Verdict::Impossible);
    assert_eq!(verdict(small(), vec![block(300, 300)]), Verdict::Impossible);
}

#[test]
fn four_cells_can_be_left_out_for_straight_trominoes() {
    let verdicts = finish(removable_cells(&puzzle([8, 8], &[], &[block(3, 1)]), &meter()));
    let with = |wanted| verdicts.iter().filter(move |entry| entry.1 == wanted).map(|entry| entry.0);
    assert!(with(Removal::Possible).eq(squares(&[[2, 2], [5, 2], [2, 5], [5, 5]])));
    assert_eq!(with(Removal::Impossible).count(), 60);
}
