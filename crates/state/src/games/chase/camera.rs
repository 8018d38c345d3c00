//! Whom the camera follows on a board too large to see whole.

use super::pieces;
use crate::state::{Mode, State};
use crate::view::{Block, Follow, field, segmented};
use tileproof_core::chase::Chase;
use tileproof_core::{Duel, Side};

/// On a larger board than this, the camera follows the pieces.
const LONGEST_STILL_SIDE: i32 = 25;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Subject {
    /// The reader's own piece, or both when the reader has none.
    #[default]
    Usual,
    Piece(Side),
    Both,
    Nobody,
}

fn subject(state: &State<Chase>) -> Subject {
    match (state.hand.subject, state.scene().engine.sides) {
        (Subject::Usual, _) if state.replay.is_running() => Subject::Both,
        (Subject::Usual, [false, true]) => Subject::Piece(Side::First),
        (Subject::Usual, [true, false]) => Subject::Piece(Side::Second),
        (Subject::Usual, [false, false]) => Subject::Piece(state.position().to_move()),
        (Subject::Usual, [true, true]) => Subject::Both,
        (chosen, _) => chosen,
    }
}

pub(super) fn follow(state: &State<Chase>) -> Option<Follow> {
    let pieces = pieces(state.position());
    let (choice, subjects) = match subject(state) {
        Subject::Piece(side) => (side as u8, vec![pieces[side as usize]]),
        Subject::Both => (2, pieces.into()),
        _ => (3, Vec::new()),
    };
    let is_wanted = state.position().side() > LONGEST_STILL_SIDE && state.mode() == Mode::Play;
    is_wanted.then_some(Follow { subjects, choice, is_insistent: true, is_tapped: false })
}

pub(super) fn choices(state: &State<Chase>) -> Option<Block> {
    let subjects = [
        ("Follow P", Subject::Piece(Side::First)),
        ("Follow R", Subject::Piece(Side::Second)),
        ("Both", Subject::Both),
        ("Still", Subject::Nobody),
    ];
    let choice = |(name, chosen)| {
        state
            .button(name, move |state| state.hand.subject = chosen)
            .chosen(subject(state) == chosen)
    };
    (state.position().side() > LONGEST_STILL_SIDE)
        .then(|| field("Camera", vec![segmented(subjects.map(choice))]))
}
