//! Small boards of squares, whose cells go by their indexes.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use tileproof_core::{Cell, Meter, Painting, finish};
use tileproof_prover::DEFAULT_BUDGET;
use tileproof_scene::AnyScene;

pub(crate) type Pair = [i32; 2];

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(18),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn meter() -> Meter {
    Meter::new(DEFAULT_BUDGET)
}

pub(crate) fn read(scene: &Value) -> AnyScene {
    AnyScene::read(scene.to_string().as_bytes()).unwrap_or_else(|error| panic!("{scene}: {error}"))
}

pub(crate) fn answer(scene: &Value) -> Value {
    serde_json::from_str(&finish(tileproof_engine::solve(&read(scene))).json).unwrap()
}

/// From one cell up to `most`, with a few holes.
pub(crate) fn boards(most: usize) -> impl Strategy<Value = Vec<Pair>> {
    (2..=4, prop::collection::vec(prop::bool::weighted(0.85), 2..most)).prop_map(
        |(width, is_there)| {
            let others = (1..).zip(is_there).filter(|entry| entry.1).map(|entry| entry.0);
            [0].into_iter().chain(others).map(|index| [index % width, index / width]).collect()
        },
    )
}

/// Sides, a king's, diagonals, a knight's, and two kinds that cannot be taken back.
pub(crate) fn steps() -> impl Strategy<Value = Vec<Pair>> {
    let all = |lengths: &[i32]| {
        let pairs = (-2..=2).flat_map(|x| (-2..=2).map(move |y| [x, y]));
        pairs.filter(|[x, y]| lengths.contains(&(x * x + y * y))).collect()
    };
    prop::sample::select(vec![
        all(&[1]),
        all(&[1, 2]),
        all(&[2]),
        all(&[5]),
        vec![[1, 0], [0, 1], [-1, -1]],
        vec![[1, 0], [-1, 0], [0, 1]],
    ])
}

/// For each cell, those that are a step from it.
pub(crate) fn landings(cells: &[Pair], steps: &[Pair]) -> Vec<Vec<usize>> {
    let from = |[x, y]: Pair| {
        (0..cells.len())
            .filter(|&to| steps.contains(&[cells[to][0] - x, cells[to][1] - y]))
            .collect()
    };
    cells.iter().copied().map(from).collect()
}

pub(crate) fn paintings() -> impl Strategy<Value = Painting> {
    (prop::option::of([1..=3_u8, 1..=3_u8]), prop::collection::vec(0..3_u8, 0..24)).prop_map(
        |(repeat, colours)| {
            let mut painting = Painting::default().repeating(repeat);
            (0..).zip(colours).for_each(|(index, colour)| {
                painting.paint(Cell::new(index % 4, index / 4, 0), Some(colour))
            });
            painting
        },
    )
}

/// The same scene once an answer's solution has been played.
pub(crate) fn played(scene: &Value, answer: &Value) -> AnyScene {
    let mut scene = scene.clone();
    scene["moves"] = json!(answer["solution"].as_array().unwrap());
    read(&scene)
}

/// The position of a scene of one game.
macro_rules! position {
    ($Game:ident, $scene:expr) => {
        match $scene.view() {
            tileproof_scene::SceneRef::$Game(scene) => scene.history.position().clone(),
            _ => panic!("another game"),
        }
    };
}

pub(crate) use position;
