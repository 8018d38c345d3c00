//! The picture of a plain board.

use super::meet::shaded_picture;
use crate::Picture;
use tileproof_core::board::PlainBoard;
use tileproof_core::meet::{Overlay, Shading};
use tileproof_core::{Game, Painting};

/// The board with its overlay.
#[doc(hidden)]
pub fn board_picture(
    game: &PlainBoard,
    overlay: Overlay,
    shading: &Shading,
    painting: &Painting,
) -> Picture {
    let mut picture = shaded_picture(game.board(), overlay, shading);
    if overlay == Overlay::Mine {
        picture.colouring = Some(painting.colouring());
    }
    picture
}
