//! The picture of a position of Meet.

use super::proof_picture;
use crate::{Mark, Picture, Structure, Token, Tone};
use std::rc::Rc;
use tileproof_core::meet::{Meet, Overlay, Shading, Sketch};
use tileproof_core::{Board, Game, proof};

/// The bare board with its overlay.
pub(super) fn shaded_picture(board: &Rc<Board>, overlay: Overlay, shading: &Shading) -> Picture {
    let mut picture = Picture::new(board.clone());
    picture.colouring = shading.colouring.clone();
    picture.structure = match overlay {
        Overlay::Dual => Some(Structure::Dual),
        Overlay::Corners => Some(Structure::Corners),
        _ => None,
    };
    let marks = &mut picture.marks;
    if !shading.cycle.is_empty() {
        marks.push(Mark::Loop(shading.cycle.as_slice().into()));
    }
    marks.extend(shading.clique.iter().map(|&cell| Mark::Region([cell].into(), Tone::Warning)));
    if let Some([stray, usual]) = shading.offence {
        marks.extend([Mark::Arrow(usual, Tone::Plain), Mark::Arrow(stray, Tone::Warning)]);
    }
    marks.extend(shading.detour.iter().map(|&step| Mark::Arrow(step, Tone::Warning)));
    marks.extend(shading.path.iter().map(|&step| Mark::Arrow(step, Tone::Accent)));
    picture
}

/// The board with its overlay, and then one [`Mark::Token`] for each piece, in order.
pub fn meet_picture(game: &Meet, overlay: Overlay, shading: &Shading) -> Picture {
    let mut picture = shaded_picture(game.board(), overlay, shading);
    let (marks, pieces) = (&mut picture.marks, game.pieces());
    if game.is_won() {
        marks.push(Mark::Region(pieces[..1].into(), Tone::Success));
    }
    marks.extend(pieces.iter().enumerate().map(|(piece, &at)| {
        let sharing = |others: &[_]| others.iter().filter(|&&other| other == at).count();
        let seat = (sharing(&pieces[..piece]), sharing(pieces));
        let (label, is_dark) = (game.letter(piece), piece % 2 == 0);
        Mark::Token(Token { at, label, is_dark, is_selected: false, arrival: None, seat })
    }));
    picture
}

/// The board with all that a proof draws. `two` is the shading of [`Overlay::Two`], which has the
/// colours of a proof whose own picture cannot hold them.
#[doc(hidden)]
pub fn meet_proof_picture(
    game: &Meet,
    sketch: &Sketch,
    drawn: &proof::Picture,
    two: &Shading,
) -> Picture {
    let mut picture = proof_picture(game.board(), drawn);
    match sketch {
        Sketch::Colours if picture.colouring.is_none() => picture.colouring = two.colouring.clone(),
        Sketch::Path(path) => picture.marks.push(Mark::Trail(path[..].into())),
        _ => {}
    }
    picture.marks.extend(meet_picture(game, Overlay::None, &Shading::default()).marks);
    picture
}
