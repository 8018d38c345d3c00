//! The reader's guess of how many moves the policeman needs.

use crate::state::State;
use crate::view::{Block, Text};
use tileproof_core::chase::Chase;

/// Above any capture on any board, so that the field's range gives nothing away.
const MOST_MOVES: i32 = 1_000_000;

pub(super) fn field(state: &State<Chase>) -> Block {
    let set = |state: &mut State<Chase>, moves: Option<i32>| {
        state.hand.guessed_moves = moves.map(i32::unsigned_abs)
    };
    let guessed = state.hand.guessed_moves.map(u32::cast_signed);
    state.number_field("Moves to capture".into(), guessed, [1, MOST_MOVES], false, Box::new(set))
}

/// It goes with a guess that the policeman wins.
pub(super) fn mark(state: &State<Chase>) -> Option<Block> {
    let guessed = state.hand.guessed_moves.filter(|_| state.guess == Some(true))?;
    Some(match state.position().capture().moves()? {
        moves if moves == guessed => {
            Text::Right.of(format!("And the count is {moves}, as you said."))
        }
        moves => Text::Wrong.of(format!("But the count is {moves}, not {guessed}.")),
    })
}
