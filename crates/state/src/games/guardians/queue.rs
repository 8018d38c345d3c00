//! Many blocks at once. Queued ones are turns that wait on the timeline, each with the engine's
//! reply, so they are saved and undone like any move, and she still flies after every block.

use crate::duel::reply;
use crate::replay::USUAL_SECONDS;
use crate::state::State;
use crate::work::Extent;
use tileproof_core::Game;
use tileproof_core::guardians::{Guardians, Point, enclosing};
use tileproof_scene::History;

/// Only the engine's replies can be known beforehand.
pub(super) fn is_offered(state: &State<Guardians>) -> bool {
    state.scene().engine.sides == [false, true]
}

pub(super) fn is_on(state: &State<Guardians>) -> bool {
    state.hand.is_queueing && is_offered(state)
}

/// The devil's blocks that wait on the timeline.
pub(super) fn waiting(state: &State<Guardians>) -> Vec<Point> {
    let (game, mut blocks) = (state.position(), Vec::new());
    let mut left = game.devil_moves();
    for action in &state.scene().history.moves()[state.played()..] {
        blocks.extend(action.filter(|_| left > 0));
        left = match left.checked_sub(1) {
            None => game.burst(),
            Some(left) => action.map_or(0, |_| left),
        };
    }
    blocks
}

/// Blocks the free cell nearest the middle of a part, or says why not.
fn block(history: &mut History<Guardians>, scale: usize, part: Point) -> Result<(), String> {
    let cell =
        history.position().free_cell_in(scale, part).ok_or("there is no free cell left there")?;
    history.play(Some(cell)).map_err(|error| error.reason().into())
}

/// Puts all the blocks of this turn into a part, or as many as it has room for.
pub(super) fn block_now(state: &mut State<Guardians>, part: Point) {
    let (scale, game) = (state.overlay() as usize, state.position());
    match (game.devil_moves(), game.free_cell_in(scale, part)) {
        (_, None) => state.refuse("there is no free cell left there"),
        (1, cell) => state.play_for_reader(cell),
        (left, _) => {
            let mut history = state.scene().history.clone();
            _ = (0..left).try_for_each(|_| block(&mut history, scale, part));
            state.work.change(Extent::Small, |scene| scene.history = history);
        }
    }
}

/// Queues a brushful of blocks for a part, after any that wait already.
pub(super) fn add(state: &mut State<Guardians>, part: Point, is_tap: bool) {
    let (scale, mut history) = (state.overlay() as usize, state.scene().history.clone());
    history.seek(usize::MAX);
    reply(&mut history);
    let outcome = (0..if scale == 0 { 1 } else { state.hand.brush })
        .try_for_each(|_| block(&mut history, scale, part).map(|()| reply(&mut history)));
    history.seek(state.played());
    state.work.change(Extent::Small, |scene| scene.history = history);
    match outcome {
        Err(cause) if is_tap => state.refuse(cause),
        _ => state.announcement = format!("Queued: {}.", waiting(state).len()),
    }
}

fn has_waiting(state: &State<Guardians>) -> bool {
    state.played() < state.scene().history.moves().len()
}

pub(super) fn can_hurry(state: &State<Guardians>) -> bool {
    is_offered(state) && (has_waiting(state) || state.position().guardian(1).is_some())
}

/// Plays what waits on the timeline. With nothing there, the devil passes until the guardian on
/// show plans again.
pub(super) fn fast_forward(state: &mut State<Guardians>) {
    if has_waiting(state) {
        return state.play_timeline();
    }
    let scale = (state.overlay() as usize).max(1) + 1;
    let mut history = History::new(state.position().clone());
    let cube = enclosing(scale, history.position().cell());
    let goes_on =
        |game: &Guardians| game.guardian(1).is_some() && enclosing(scale, game.cell()) == cube;
    while goes_on(history.position()) && !history.position().is_won() {
        reply(&mut history);
        if goes_on(history.position()) && history.play(None).is_err() {
            break;
        }
    }
    state.show_moves(state.played(), history.moves(), USUAL_SECONDS / 2);
}
