//! The weights of listed pieces that have one shape.

use crate::support::{block, puzzle, solve};
use tileproof_core::cover::{Number, Piece};

#[test]
fn counted_pieces_of_one_shape_share_a_weight_and_an_uncounted_one_has_none() {
    let domino = |[width, height]: [u32; 2], count| Piece { count, ..block(width, height) };
    let pieces = [domino([2, 1], Some(3)), domino([1, 2], Some(4)), domino([2, 1], None)];
    let answer = solve(&puzzle([2, 5], &[[0, 1], [0, 3], [0, 4], [1, 0]], &pieces));
    assert_eq!(answer.proofs[0].certificate.piece_weights, [-2, -2, 0].map(Number::Small));
}
