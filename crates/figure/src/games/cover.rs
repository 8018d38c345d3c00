//! The picture of a position of Cover.

use crate::geometry::bounding_box;
use crate::outline::outline;
use crate::sheet::Sheet;
use crate::writing::path_data;
use crate::{Badge, Mark, Palette, Picture, Tone, Viewport};
use kurbo::Size;
use std::rc::Rc;
use tileproof_core::cover::{self, Cover, Number, Removal, Shape, Survey};
use tileproof_core::{Board, Cell, Colouring, Game, Painting};

/// The board with the picture of a proof or a judgement, and one [`Mark::Piece`] for each piece laid.
pub fn cover_picture(game: &Cover, drawn: &cover::Picture) -> Picture {
    lay_pieces(game, proof_picture(game.board(), drawn))
}

/// The bare board with the picture of a proof.
pub(crate) fn proof_picture(board: &Rc<Board>, drawn: &cover::Picture) -> Picture {
    let mut picture = Picture::new(board.clone());
    let own = drawn.clone();
    let colours = |highest: Option<u8>| {
        Some(Colouring::from_fn(highest.map_or(0, u64::from) + 1, move |cell| {
            own.colour(cell).map(i64::from)
        }))
    };
    match drawn {
        cover::Picture::Plain => {}
        cover::Picture::Periodic(pattern) => {
            picture.colouring = colours(pattern.colours.iter().copied().max())
        }
        cover::Picture::Colours(cells) => {
            picture.colouring = colours(cells.iter().map(|entry| entry.1).max())
        }
        cover::Picture::Highlight(cells) => {
            picture.marks.push(Mark::Region(cells[..].into(), Tone::Warning))
        }
        cover::Picture::Numbers(weights) => show_weights(&mut picture, weights),
    }
    picture
}

/// The board in the reader's own colours, where an unpainted cell counts as colour 0.
pub fn painted_picture(game: &Cover, painting: &Painting) -> Picture {
    lay_pieces(game, painted_board(game.board(), painting))
}

/// The same with nothing on it.
pub(crate) fn painted_board(board: &Rc<Board>, painting: &Painting) -> Picture {
    let (mut picture, painting) = (Picture::new(board.clone()), painting.clone());
    let colour = move |cell| Some(painting.colour(cell).map_or(0, i64::from));
    picture.colouring = Some(Colouring::from_fn(Painting::COLOURS.into(), colour));
    picture
}

/// The class whose colour fills a kind of piece.
pub fn piece_fill(piece: usize) -> i64 {
    const FILLS: [i64; 8] = [1, 2, 7, 6, 10, 3, 9, 8];
    FILLS[piece % FILLS.len()]
}

/// The same for the piece that was laid in this turn. Only colour shows which parts in the layers of
/// a box belong together, so copies of one kind differ there.
pub(crate) fn laid_fill(board: &Board, kinds: usize, piece: usize, turn: usize) -> i64 {
    piece_fill(if board.tiling().is_cube() && kinds == 1 { turn } else { piece })
}

/// Over colours the pieces are see-through, so that what each covers can be counted.
fn lay_pieces(game: &Cover, mut picture: Picture) -> Picture {
    let fill = |piece, turn| {
        picture.colouring.is_none().then_some(laid_fill(
            game.board(),
            game.pieces().len(),
            piece,
            turn,
        ))
    };
    let pieces: Vec<Mark> = game
        .placed()
        .iter()
        .zip(0..)
        .map(|(placed, turn)| Mark::Piece(placed.cells.clone(), fill(placed.piece, turn)))
        .collect();
    picture.marks.splice(0..0, pieces);
    picture
}

fn show_weights(picture: &mut Picture, weights: &[(Cell, Number)]) {
    let value = |number: &Number| match number {
        Number::Small(small) => *small,
        Number::Big(digits) if digits.starts_with('-') => i64::MIN,
        Number::Big(_) => i64::MAX,
    };
    let weights: Vec<(Cell, i64)> =
        weights.iter().map(|(cell, number)| (*cell, value(number))).collect();
    picture.hottest = weights.iter().map(|(_, weight)| weight.unsigned_abs().max(1)).max();
    let weight =
        move |cell| Some(weights[weights.binary_search_by_key(&cell, |entry| entry.0).ok()?].1);
    picture.colouring = Some(Colouring::from_fn(u64::MAX, weight));
}

/// A sign on each cell for whether the board without it can be covered.
pub fn removal_marks(removals: &[(Cell, Removal)]) -> [Mark; 3] {
    [
        (Removal::Impossible, Badge::No),
        (Removal::Unknown, Badge::Unknown),
        (Removal::Possible, Badge::Yes),
    ]
    .map(|(kind, badge)| {
        Mark::Badges(
            removals.iter().filter(|entry| entry.1 == kind).map(|entry| entry.0).collect(),
            badge,
        )
    })
}

/// The signs of a survey, and the outline of each place that it found if they can be told apart.
#[doc(hidden)]
pub fn survey_marks(survey: &Survey) -> Vec<Mark> {
    let ticked = survey.cells.iter().filter(|entry| entry.1 == Removal::Possible).count();
    let are_apart = survey.places.iter().map(Vec::len).sum::<usize>() == ticked;
    let outlined = survey.places.iter().filter(|cells| are_apart && cells.len() > 1);
    let frames = outlined.map(|cells| Mark::Frame(cells[..].into(), Tone::Success));
    frames.chain(removal_marks(&survey.cells)).collect()
}

/// A shape as faces to paint in turn: the [`shape_outline`] of each, and how dark it is from 0 to 1.
#[doc(hidden)]
pub fn shape_faces(shape: &Shape, side: f64) -> Vec<([String; 2], f64)> {
    if !shape.tiling().is_cube() {
        return vec![(shape_outline(shape, side), 0.0)];
    }
    let faces = crate::solid::piece_faces(shape.cells(), side).into_iter();
    faces.map(|(path, shade)| ([path.clone(), path], shade)).collect()
}

/// A shape's edge and then the edges of its tiles, as SVG path data for a square of this side.
pub fn shape_outline(shape: &Shape, side: f64) -> [String; 2] {
    let (cells, plane) = (shape.cells(), Board::plane(shape.tiling()));
    let own = shape
        .tiling()
        .is_cube()
        .then(|| plane.clone().with_cells(cells.iter().copied()).ok())
        .flatten();
    let board = own.map_or(plane, |own| Board::plane(own.tiling().in_one_row()));
    let area = bounding_box(board.tiling(), cells.iter().copied()).unwrap_or_default();
    let largest = Picture::new(board.clone().into()).scale_for(side / 3.2);
    let view = &Viewport::fitting(area, Size::new(side, side), largest);
    let sheet = Sheet::new(&board, view, &Palette::LIGHT, 1.0);
    let shown = if cells.len() <= 100 { cells } else { &[] };
    let tiles = shown.iter().map(|&cell| path_data(&outline(&sheet, &[cell], 0.0)));
    [path_data(&outline(&sheet, cells, 0.0)), tiles.collect()]
}
