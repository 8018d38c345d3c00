//! Proofs whose real reason is easily lost in the telling.

use super::reader::read;
use crate::support::{block, counted, meter, piece, puzzle};
use std::collections::BTreeSet;
use tileproof_core::cover::{Cover, Motions, Piece, Shape};
use tileproof_core::proof::{Puzzle, Telling};
use tileproof_core::{Board, Cell, Game, Tiling, finish};
use tileproof_prover::games::cover::solve;

/// The best proof, which must be true and say these things.
#[track_caller]
fn told(cover: &Cover, phrases: &[&str]) -> Telling {
    let outcome = finish(solve(cover, &meter()));
    read(cover, &outcome.proofs()[0]);
    let telling = cover.tell_proof(&outcome.proofs()[0]);
    let text: String = telling.steps.iter().map(|step| format!("{} ", step.text)).collect();
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
    telling
}

fn strip(telling: &Telling) -> Vec<String> {
    let ways = telling.steps.iter().flat_map(|step| &step.ways);
    ways.map(|way| format!("{} × {}", way.label, way.places.unwrap())).collect()
}

fn fixed([w, h]: [i32; 2], pieces: Vec<Piece>, rotate: bool) -> Cover {
    let board = Board::rectangle(Tiling::SQUARE, w, h).unwrap();
    Cover::new(board, pieces, Motions { rotate, reflect: false }).unwrap()
}

fn once(shape: Shape) -> Piece {
    Piece { shape, count: Some(1) }
}

#[test]
fn a_tee_lies_on_a_chessboard_in_two_ways() {
    let cover = puzzle([10, 10], &[], &[piece("T-tetromino")]);
    let telling = told(&cover, &["like a chessboard, with a1 blue"]);
    assert_eq!(strip(&telling), ["1 blue × 144", "3 blue × 144"]);
}

#[test]
fn the_one_tee_is_the_reason() {
    let names = ["1 × 4 bar", "2 × 2 square", "T-tetromino", "L-tetromino", "S-tetromino"];
    let mut pieces = names.map(|name| counted(1, name)).to_vec();
    told(&puzzle([4, 4], &[], &pieces[..4]), &["Only the one T-tetromino is unbalanced"]);
    pieces.extend([3, 4].map(|at| once(pieces[at].shape.reflected())));
    let tetris = told(&fixed([7, 4], pieces, true), &["Only the one T-tetromino is unbalanced"]);
    assert!(strip(&tetris).contains(&"J-tetromino: 2 sand, 2 blue × 54".into()));
}

#[test]
fn eleven_hexominoes_are_unbalanced() {
    let mut shapes = BTreeSet::from([vec![Cell::default()]]);
    for _ in 1..6 {
        let grown = shapes.iter().flat_map(|cells| {
            let around = cells.iter().flat_map(|&cell| Tiling::SQUARE.neighbours(cell));
            around
                .filter_map(|next| Shape::new(Tiling::SQUARE, [&cells[..], &[next]].concat()).ok())
        });
        let least = |shape: Shape| {
            shape.orientations(Motions::ALL).iter().map(|s| s.cells().to_vec()).min()
        };
        shapes = grown.filter_map(least).collect();
    }
    let pieces: Vec<_> =
        shapes.into_iter().map(|c| once(Shape::new(Tiling::SQUARE, c).unwrap())).collect();
    let telling = told(&puzzle([15, 14], &[], &pieces), &["The 11 unbalanced pieces", "11 is odd"]);
    assert_eq!(strip(&telling).len(), 3);
}

#[test]
fn twins_are_named_by_how_they_lie() {
    let nine = |piece| Piece { count: Some(9), ..piece };
    let dominoes = fixed([6, 6], vec![nine(block(2, 1)), nine(block(1, 2))], false);
    told(&dominoes, &["9 horizontal dominoes and 9 vertical dominoes"]);

    let (tee, eff) = (piece("T-tetromino").shape, piece("F-pentomino").shape);
    let question =
        |shapes: [Shape; 2], rotate| fixed([4, 4], shapes.map(once).into(), rotate).question();
    assert!(
        question([tee.rotated().rotated(), tee], false)
            .contains("one upside-down T-tetromino and one upright T-tetromino")
    );
    assert!(
        question([eff.reflected(), eff], true)
            .contains("one mirrored F-pentomino and one F-pentomino")
    );
}

#[test]
fn a_piece_that_adds_nothing_is_passed_over() {
    let cover = puzzle([8, 8], &[[2, 2], [5, 2], [2, 5]], &[block(3, 1), counted(1, "monomino")]);
    told(&cover, &["each 1 × 3 bar covers exactly 1 blue cell. "]);
}
