//! Well-known problems to start from, possible and impossible ones mixed.

use tileproof_core::cover::Cover;
use tileproof_scene::Scene;

/// Each one's name, tiling, board, holes and pieces.
pub(super) const CLASSICS: [[&str; 5]; 15] = [
    ["The mutilated chessboard", "square", "8x8", "a8 h1", "domino"],
    ["A chessboard with two holes", "square", "8x8", "c6 f2", "domino"],
    ["Bars, and a missing corner", "square", "8x8", "a8", "3x1"],
    ["Bars on a whole chessboard", "square", "8x8", "", "3x1"],
    ["L-trominoes round a hole", "square", "8x8", "f6", "L-tromino"],
    ["Long bars on 10 × 10", "square", "10x10", "", "4x1"],
    ["T-tetrominoes on 10 × 10", "square", "10x10", "", "T"],
    ["L-tetrominoes on 10 × 10", "square", "10x10", "", "L"],
    ["Fifteen Ts and a square", "square", "8x8", "", "15 T, 1 square"],
    ["Two sizes of square", "square", "13x13", "", "2x2, 3x3"],
    ["Tribones on a triangle", "hex", "triangle 8", "", "tribone"],
    ["Lozenges in a hexagon", "triangle", "hexagon 3", "", "lozenge"],
    ["Bricks in a box", "cube", "6x6x6", "", "1x2x4"],
    ["A box with a hollow middle", "cube", "3x3x3", "1,1,1", "domino"],
    ["The Soma cube", "cube", "3x3x3", "", "soma"],
];

pub(super) fn scene(index: usize) -> Option<Scene<Cover>> {
    let [_, tiling, board, holes, pieces] = *CLASSICS.get(index)?;
    Scene::from_attributes(&[
        ("tiling", tiling),
        ("board", board),
        ("holes", holes),
        ("pieces", pieces),
    ])
    .ok()
}
