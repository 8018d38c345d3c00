//! The pieces to choose from, and the buttons that turn the one in hand.

use super::with_held;
use crate::state::{Mode, State};
use crate::view::{Block, Button, Face, Group, Icon, Style, blocks};
use tileproof_core::cover::{Cover, Motions, Piece, Shape};
use tileproof_figure::{piece_fill, shape_faces};

/// Every piece of a longer list can still be laid by dragging out its shape.
const MOST_SHOWN: usize = 60;

pub(super) fn thumbnail(shape: &Shape, piece: usize, note: String) -> Face {
    Face::Piece { paths: shape_faces(shape, 40.0), fill: piece_fill(piece), note }
}

/// As a proof calls it.
pub(super) fn name(game: &Cover, piece: usize) -> String {
    game.name_apart(&game.pieces()[piece].shape)
        .map_or_else(|| format!("piece {}", piece + 1), |name| name.singular)
}

/// "the domino", or "piece 3".
pub(super) fn the(game: &Cover, piece: usize) -> String {
    let is_named = game.name_apart(&game.pieces()[piece].shape).is_some();
    format!("{}{}", if is_named { "the " } else { "" }, name(game, piece))
}

/// `place` says which of the pieces it is, where the others are out of sight.
fn face(state: &State<Cover>, piece: usize, place: Option<String>, is_numbered: bool) -> Face {
    let (game, held) = (state.position(), &state.hand.held);
    let shape =
        held.shape(game).filter(|_| held.piece == piece).unwrap_or(&game.pieces()[piece].shape);
    let number = (place.is_none() && is_numbered).then(|| format!("No. {} ", piece + 1));
    let left = game.left()[piece].map(|left| format!("× {left}"));
    thumbnail(shape, piece, [number, left, place].into_iter().flatten().collect())
}

/// The buttons that turn and that flip the piece in hand.
fn turners(state: &State<Cover>) -> [Button; 2] {
    [("Turn the piece", Icon::ROTATE, false), ("Flip the piece", Icon::FLIP, true)].map(
        |(name, icon, is_flip)| {
            state
                .button(name, move |state| {
                    with_held(state, |held, state| held.turn(state, is_flip))
                })
                .icon(icon)
        },
    )
}

/// A piece of cubes that can be turned can also be tipped over.
fn tipper(state: &State<Cover>) -> Option<Button> {
    let tip = |state: &mut State<Cover>| with_held(state, |held, state| held.tip(state));
    state
        .board()
        .tiling()
        .is_cube()
        .then(|| state.button("Tip the piece over", tip).icon(Icon::TIP))
}

/// Whether a piece needs each of those.
fn needs(game: &Cover, piece: usize) -> [bool; 2] {
    let Some(Piece { shape, .. }) = game.pieces().get(piece) else { return [false; 2] };
    // Where turning reaches every way that it can lie, one button is enough.
    let turns = shape.orientations(Motions { reflect: false, ..game.motions() });
    [turns.len() > 1, turns.len() < game.orientations(piece).len()]
}

pub(super) fn tray(state: &State<Cover>) -> Block {
    let game = state.position();
    let is_numbered = game.numbers_pieces();
    let choice = |piece: usize| {
        let left = game.left()[piece].map(|left| format!(", {left} left")).unwrap_or_default();
        let take = state.button(name(game, piece) + &left, move |state| {
            state.hand.held.take(piece.min(state.position().pieces().len().saturating_sub(1)));
            state.set_mode(Mode::Play);
        });
        take.faced(face(state, piece, None, is_numbered)).chosen(state.hand.held.piece == piece)
    };
    let choices = Group::Loose.of((0..game.pieces().len().min(MOST_SHOWN)).map(choice));
    let ([turn, flip], [turns, flips]) = (turners(state), needs(game, state.hand.held.piece));
    Block::Group(
        Group::Pieces,
        blocks![
            choices,
            turns.then_some(turn),
            tipper(state).filter(|_| turns),
            flips.then_some(flip)
        ],
    )
}

/// For a figure: the piece in hand, as a button that goes through the pieces if there are several.
pub(super) fn tools(state: &State<Cover>) -> Block {
    let (game, piece) = (state.position(), state.hand.held.piece);
    let held = match game.pieces().len() {
        0 => return Block::None,
        1 => {
            Block::Held(format!("In hand: {}", name(game, piece)), face(state, piece, None, false))
        }
        count => state
            .button(format!("Next piece, after {}", name(game, piece)), move |state| {
                state.hand.held.take((state.hand.held.piece + 1) % count)
            })
            .faced(face(state, piece, Some(format!("\n{} of {count}", piece + 1)), false))
            .styled(Style::Held)
            .into(),
    };
    let ([turn, flip], [turns, flips]) = (turners(state), needs(game, piece));
    let others = 0..game.pieces().len().min(MOST_SHOWN);
    let any_needs = |which: usize| others.clone().any(|other| needs(game, other)[which]);
    blocks![
        held,
        (turns || any_needs(0)).then(|| turn.or_room(turns)),
        tipper(state).filter(|_| turns || any_needs(0)).map(|tip| tip.or_room(turns)),
        (flips || any_needs(1)).then(|| flip.or_room(flips))
    ]
    .into()
}
