//! The shape of a board in words, for a reader who has only the page.

use tileproof_core::{Board, Wrap};

pub(super) fn edges(board: &Board) -> impl Iterator<Item = String> {
    let endless = board
        .tile_count()
        .is_none()
        .then(|| "The board goes on for ever in every direction.".into());
    let holes = (!board.holes().is_empty()).then(|| "A cross marks a hole in the board.".into());
    [endless, board.wrap().map(gluing), holes].into_iter().flatten()
}

pub(crate) fn gluing(wrap: Wrap) -> String {
    let twist = if wrap.flips() { " upside down" } else { "" };
    let more = if wrap.joins_top_and_bottom() { ", and the top to the bottom" } else { "" };
    format!("The left edge is glued to the right{twist}{more}.")
}
