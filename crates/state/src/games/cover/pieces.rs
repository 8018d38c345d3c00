//! The pieces to choose from, and the buttons that turn the one in hand.

use super::with_held;
use crate::state::{Mode, State};
use crate::view::{Block, Face, Group, Icon, Style, blocks};
use tileproof_core::cover::{Cover, Motions, Shape};
use tileproof_figure::{piece_fill, shape_outline};

/// Every piece of a longer list can still be laid by dragging out its shape.
const MOST_SHOWN: usize = 60;

pub(super) fn thumbnail(shape: &Shape, piece: usize, note: String) -> Face {
    Face::Piece { paths: shape_outline(shape, 40.0), fill: piece_fill(piece), note }
}

/// As a proof calls it.
pub(super) fn name(game: &Cover, piece: usize) -> String {
    game.pieces()[piece]
        .shape
        .name()
        .map_or_else(|| format!("piece {}", piece + 1), |name| name.singular)
}

fn face(state: &State<Cover>, piece: usize) -> Face {
    let (game, held) = (state.position(), &state.hand.held);
    let shape =
        held.shape(game).filter(|_| held.piece == piece).unwrap_or(&game.pieces()[piece].shape);
    let number = shape.name().is_none().then(|| format!("No. {} ", piece + 1));
    let left = game.left()[piece].map(|left| format!("× {left}"));
    thumbnail(shape, piece, number.unwrap_or_default() + &left.unwrap_or_default())
}

fn turners(state: &State<Cover>) -> Option<Vec<Block>> {
    let (game, held) = (state.position(), &state.hand.held);
    let shape = held.shape(game)?;
    let can_turn = game.motions().rotate && shape.rotated() != *shape;
    // Where turning reaches every way that it can lie, one button is enough.
    let turns = shape.orientations(Motions { reflect: false, ..game.motions() });
    let button = |name, icon, is_flip| {
        state
            .button(name, move |state| with_held(state, |held, state| held.turn(state, is_flip)))
            .icon(icon)
    };
    Some(blocks![
        can_turn.then(|| button("Turn the piece", Icon::Rotate, false)),
        (turns.len() < game.orientations(held.piece).len()).then(|| button(
            "Flip the piece",
            Icon::Flip,
            true
        )),
    ])
}

pub(super) fn tray(state: &State<Cover>) -> Block {
    let game = state.position();
    let choice = |piece: usize| {
        let left = game.left()[piece].map(|left| format!(", {left} left")).unwrap_or_default();
        let take = state.button(name(game, piece) + &left, move |state| {
            state.hand.held.take(piece.min(state.position().pieces().len().saturating_sub(1)));
            state.set_mode(Mode::Play);
        });
        take.faced(face(state, piece)).chosen(state.hand.held.piece == piece)
    };
    let choices = Group::Loose.of((0..game.pieces().len().min(MOST_SHOWN)).map(choice));
    Block::Group(Group::Pieces, blocks![choices, turners(state)])
}

/// For a figure: one button that goes through the pieces, if there are several.
pub(super) fn tools(state: &State<Cover>) -> Block {
    let (game, piece) = (state.position(), state.hand.held.piece);
    let next = (game.pieces().len() > 1).then(|| {
        let take = state.button(format!("Next piece, after {}", name(game, piece)), |state| {
            state
                .hand
                .held
                .take((state.hand.held.piece + 1) % state.position().pieces().len().max(1))
        });
        take.faced(face(state, piece)).styled(Style::Held)
    });
    blocks![next, turners(state)].into()
}
