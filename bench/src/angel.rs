//! Long games of Angel against devils who aim at the cost of her strategy.

use crate::Fallible;
use cpu_time::ThreadTime;
use serde_json::{Value, json};
use tileproof_core::angel::{Angel, Variant, squares_of_plus};
use tileproof_core::guardians::Guardians;
use tileproof_core::{Cell, Duel, Meter, finish};
use tileproof_scene::{AnyScene, Saved, Scene};

const TURNS: u64 = 10_000;
/// The turns at each end of a game whose mean is given.
const SAMPLE: usize = 1000;

/// Plays a whole game against the devil `near`, `far` or `wide`, and times each turn.
pub fn long_game(scene: &AnyScene, devil: &str) -> Fallible<Value> {
    let mut seed = 1u64;
    let mut within = move |reach: i32| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as i32 % (2 * reach + 1) - reach
    };
    match scene {
        AnyScene::Angel(scene) => {
            let mut wall = Vec::new();
            timed(scene, &mut |game: &Angel| {
                let at = game.square();
                let square = match devil {
                    "near" => at.shifted(within(4), within(6) - 4),
                    "far" => at.shifted(within(499) + 500, within(1000)),
                    _ => next_brick(game, &mut wall),
                };
                Some(square).filter(|&square| game.can_block(square))
            })
        }
        AnyScene::Guardians(scene) => timed(scene, &mut |game: &Guardians| {
            let reach = match devil {
                "near" => 20,
                "far" => 10_000,
                _ => 300,
            };
            let cell = game.cell().map(|at| at + within(reach));
            Some(cell).filter(|&cell| cell != game.cell() && !game.is_blocked(cell))
        }),
        _ => Err("a long game is one of Angel".into()),
    }
}

/// The next square of a wall that he builds across her way, 150 turns ahead.
fn next_brick(game: &Angel, wall: &mut Vec<Cell>) -> Cell {
    if wall.is_empty() {
        let (row, variant) = (game.cell_of(game.square()).y, game.rules().variant);
        let cells = |count: i32, ahead| (0..count).rev().map(move |x| Cell::new(x, row - ahead, 0));
        *wall = match variant {
            Variant::FiveHits => cells(30, 150).flat_map(|cell| [cell; 5]).collect(),
            Variant::Bowditch => cells(30, 150).flat_map(squares_of_plus).collect(),
            _ => cells(150, 300).collect(),
        };
    }
    wall.pop().unwrap_or_default()
}

/// A turn is the devil's move and her reply, each played as the page plays it: with the last
/// position kept, so that whatever the move changes must be copied.
fn timed<G: Saved + Duel>(
    scene: &Scene<G>,
    devil: &mut dyn FnMut(&G) -> G::Move,
) -> Fallible<Value> {
    let (mut scene, mut seconds) = (scene.clone(), Vec::new());
    for _ in 0..TURNS {
        let (block, history) = (devil(scene.history.position()), &mut scene.history);
        let (began, _before) = (ThreadTime::now(), history.position().clone());
        history.play(block)?;
        let between = history.position().clone();
        let reply = finish(between.advise(&Meter::new(G::BUDGET))).filter(|reply| reply.is_proved);
        history.play(reply.ok_or("the angel has lost her guarantee")?.action)?;
        seconds.push(began.elapsed().as_secs_f64());
    }
    let mean = |turns: &[f64]| turns.iter().sum::<f64>() / turns.len() as f64;
    Ok(json!({
        "early": mean(&seconds[..SAMPLE]),
        "late": mean(&seconds[seconds.len() - SAMPLE..]),
        "slowest": seconds.iter().copied().fold(0.0, f64::max),
        "scene": scene.to_json(),
    }))
}
