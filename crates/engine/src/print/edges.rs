//! The shape of a board in words, for a reader who has only the page.

use tileproof_core::Board;

pub(super) fn edges(board: &Board) -> impl Iterator<Item = String> {
    let endless = board
        .tile_count()
        .is_none()
        .then(|| "The board goes on for ever in every direction.".into());
    let holes = (!board.holes().is_empty()).then(|| "A cross marks a hole in the board.".into());
    [endless, board.joins_in_words(), holes].into_iter().flatten()
}
