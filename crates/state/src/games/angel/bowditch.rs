//! What Bowditch's games can show: the phantom in a trap, her loops erased, and each game as the other.

use crate::duel::{Demo, reply};
use crate::state::State;
use crate::view::{Block, Button, blocks, row};
use crate::work::Extent;
use tileproof_core::angel::{Angel, Overlay, Rules, Standing, Variant, squares_of_plus};
use tileproof_core::{Cell, Duel, Side};
use tileproof_scene::History;

const SECONDS: u32 = 14;

/// A dead end whose mouth dies just after the phantom has gone in, and time for both to go on.
const TRAP: [(Option<Cell>, usize); 5] = [
    (Some(Cell::new(1, -16, 0)), 5),
    (Some(Cell::new(0, -17, 0)), 5),
    (None, 1),
    (Some(Cell::new(0, -15, 0)), 5),
    (None, 3),
];

pub(super) fn buttons(state: &State<Angel>) -> Option<Block> {
    let (game, variant) = (state.position(), state.position().rules().variant);
    let trap = (variant == Variant::FiveHits).then(|| state.button("Show a trap", show_trap));
    let name = if variant == Variant::FiveHits {
        "See it on the real board"
    } else {
        "See it as five hits"
    };
    let other = (game.turns() > 0 && game.standing() == Standing::Guaranteed)
        .then(|| state.button(name, switch_board));
    (variant.has_hits() && !state.is_pupil).then(|| row(blocks![trap, erase_button(state), other]))
}

fn erase_button(state: &State<Angel>) -> Option<Button> {
    let phantom = state.position().phantom().filter(|_| state.overlay() == Overlay::Phantom)?;
    let steps = state.scene().history.played_moves().iter().skip(1).step_by(2);
    let is_erased = || phantom.spine().zip(steps).all(|(cell, &step)| step == Some(cell));
    (phantom.looped() > 0 && !state.replay.is_running() && !is_erased())
        .then(|| state.button("Erase the loops", erase_loops))
}

fn show_trap(state: &mut State<Angel>) {
    let mut line = History::new(state.start().clone());
    for hit in TRAP.into_iter().flat_map(|(hit, times)| vec![hit; times]) {
        _ = line.play(hit);
        reply(&mut line);
    }
    let words = "The devil builds a dead end, and kills its mouth on turn 16, when the phantom P is inside. She comes out through the dead cell, which no angel may do. The angel goes round, and “The strategy” shows why.";
    let demo = Demo { line, overlay: Overlay::Phantom, seconds: SECONDS, words: words.into() };
    state.hand.demo = Some(demo.show(state));
}

/// The same hits again, against an angel who walks the phantom's spine.
fn erase_loops(state: &mut State<Angel>) {
    let Some(phantom) = state.position().phantom() else { return };
    let mut line = History::new(state.start().clone());
    let hits = state.scene().history.played_moves().iter().step_by(2).copied();
    for (hit, cell) in hits.zip(phantom.spine()).collect::<Vec<_>>() {
        // A hit that is now out of range is left out, which can only help her.
        _ = line.play(hit.filter(|&hit| line.position().can_block(hit)));
        if let Err(error) = line.play(Some(cell)) {
            return state.refuse(error.reason());
        }
    }
    let words = format!(
        "The same hits again, against an angel who walks the phantom's spine and skips the {} steps of her loops, so the game is that much shorter. She is never later than the phantom was, so each cell is still alive. This beats only the recorded hits. Undo brings the first game back.",
        phantom.looped()
    );
    let demo = Demo { line, overlay: Overlay::Phantom, seconds: SECONDS / 2, words };
    state.hand.demo = Some(demo.show(state));
}

/// Carries the game over: a block is a hit on its plus, and a flight is a step to the next one.
fn switch_board(state: &mut State<Angel>) {
    let is_real = state.position().rules().variant == Variant::FiveHits;
    let rules =
        if is_real { Rules::new(4, Variant::Bowditch) } else { Rules::new(1, Variant::FiveHits) };
    let Ok(mut history) = Angel::new(rules).map(History::new) else { return };
    for &square in state.scene().history.played_moves() {
        let game = history.position();
        let is_usable = |&at: &Cell| {
            !game.is_blocked(at) && (game.to_move() == Side::Second || at != game.square())
        };
        let action = square.and_then(|square| match is_real {
            true => squares_of_plus(square).into_iter().find(is_usable),
            false => Some(state.position().cell_of(square)),
        });
        if let Err(error) = history.play(action) {
            return state.refuse(format!("this game cannot be carried over: {}", error.reason()));
        }
    }
    state.replay.pause();
    state.work.change(Extent::Reshaped, |scene| {
        (scene.history, scene.title, scene.overlay) = (history, None, Overlay::Strategy);
    });
}
