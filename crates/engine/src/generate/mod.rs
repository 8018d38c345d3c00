//! "Another like this": draws problems of one kind until the prover has decided one each way.
//!
//! A coin then chooses between the two. Both come from the same family, so that the way in which a
//! problem was made does not give its answer away.

mod dice;

pub(crate) use dice::Dice;

use crate::game::EngineGame;
use std::ops::RangeInclusive;
use tileproof_core::{Board, Meter};
use tileproof_scene::{AnyScene, Scene, with_scene};

/// The work allowed for one candidate. What needs more is too hard for a pupil anyway.
const CANDIDATE_WORK: u64 = 20_000_000;
const FAMILY_WORK: u64 = 10 * CANDIDATE_WORK;
const DRAWS: usize = 120;

/// Draws a start that resembles the given one. A draw may fail.
pub(crate) type Family<G> = fn(&G, &mut Dice) -> Option<G>;

/// A rectangle like a board, with its sides among these. Other tiles than squares get fewer rows,
/// and a box has shorter sides.
pub(crate) fn small_board(
    like: &Board,
    sides: RangeInclusive<i32>,
    dice: &mut Dice,
) -> Option<Board> {
    if like.tiling().is_cube() {
        return Board::cuboid([(); 3].map(|()| dice.among(2..=(*sides.end() / 2 + 1).min(5)))).ok();
    }
    let shrink = |side: i32| (side / i32::from(like.tiling().prototiles()).isqrt()).max(2);
    let [w, h] = [(); 2].map(|()| shrink(dice.among(sides.clone())));
    Board::rectangle(like.tiling(), w.max(h), w.min(h)).ok()?.wrapped(like.wrap()).ok()
}

/// The same board, if it has at most so many cells, with one or two holes in place of its own.
pub(crate) fn with_other_holes(like: &Board, most: usize, dice: &mut Dice) -> Option<Board> {
    let mut board = like.clone();
    board.holes().sorted().into_iter().try_for_each(|hole| board.add(hole, most)).ok()?;
    let (cells, count) = (board.cells(most)?, dice.among(1..=2));
    dice.deal(cells, count as usize).into_iter().for_each(|hole| _ = board.remove(hole));
    Some(board)
}

/// A different problem of the same kind, which the prover has decided. The same seed gives the same
/// problem. `None` if no candidate could be decided, as with pieces too large for a small board.
pub async fn another(like: &AnyScene, seed: u64) -> Option<AnyScene> {
    let dice = &mut Dice(seed);
    let model = with_scene!(like, like => like.history.start().model());
    with_scene!(model.as_ref().unwrap_or(like), like => draw(like, dice).await.map(AnyScene::from))
}

/// Takes the first of the families that yields both answers, or else any problem that was decided.
async fn draw<G: EngineGame>(like: &Scene<G>, dice: &mut Dice) -> Option<Scene<G>> {
    let (like, wanted, mut spare) = (like.history.start(), usize::from(dice.flip()), None);
    for family in G::FAMILIES {
        let (meter, mut found) = (Meter::new(FAMILY_WORK), [None, None]);
        for _ in 0..DRAWS {
            if meter.remaining() == 0 {
                break;
            }
            let is_new = |game: &G| game != like && !game.is_won();
            let Some(game) = family(like, dice).filter(is_new) else { continue };
            if let Some(answer) = game.decide(&meter.portion(CANDIDATE_WORK)).await {
                if answer && !like.has_two_answers() {
                    return Some(Scene::new(game));
                }
                found[usize::from(answer)].get_or_insert(game);
            }
            if found.iter().all(Option::is_some) {
                return found[wanted].take().map(Scene::new);
            }
        }
        spare = spare.or(found.into_iter().flatten().next());
    }
    spare.map(Scene::new)
}
