//! Times Tileproof in processor seconds. Reading the scene is not timed.

use cpu_time::ThreadTime;
use serde_json::{Value, json};
use std::hint::black_box;
use std::time::Duration;
use tileproof_bench::{Fallible, cokernel, long_game, model, move_matrix, serve};
use tileproof_core::certificate::{Entry, Matrix};
use tileproof_core::meet::Meet;
use tileproof_core::{Meter, finish};
use tileproof_engine::sizes::{Request, find};
use tileproof_prover::DEFAULT_BUDGET;
use tileproof_prover::games::{cover, pegs};
use tileproof_scene::{AnyScene, verdict_name};

/// Quick work is repeated for this long. The peers do the same.
const REPEAT_FOR: Duration = Duration::from_millis(30);

/// The result, and the seconds of the quickest run.
fn best_of<T>(work: impl Fn() -> T) -> (T, f64) {
    let (began, mut best) = (ThreadTime::now(), Duration::MAX);
    loop {
        let start = ThreadTime::now();
        let result = black_box(work());
        best = best.min(start.elapsed());
        if began.elapsed() >= REPEAT_FOR {
            return (result, best.as_secs_f64());
        }
    }
}

fn listed(matrix: &Matrix) -> Value {
    let pairs = |row: &[Entry]| row.iter().map(|e| json!([e.column, e.value])).collect::<Value>();
    json!({"columns": matrix.target().len(), "rows": matrix.rows().map(pairs).collect::<Value>()})
}

fn reply(task: &str, scene: &AnyScene) -> Fallible<Value> {
    let (answer, seconds) = match (task, scene) {
        ("matrix", _) => (listed(&move_matrix(scene)?), 0.0),
        ("model", _) => (model(scene)?, 0.0),
        ("cokernel", _) => {
            let matrix = move_matrix(scene)?;
            let (shape, seconds) = best_of(|| cokernel(&matrix));
            let shape = shape?;
            let relations: Vec<_> =
                shape.relations.iter().map(|row| listed_relation(row)).collect();
            (json!({"generators": shape.generators, "relations": relations}), seconds)
        }
        ("cover", AnyScene::Cover(scene)) => {
            let game = scene.history.position();
            let (answer, seconds) =
                best_of(|| finish(cover::solve(game, &Meter::new(DEFAULT_BUDGET))));
            (verdict_name(&answer).into(), seconds)
        }
        ("pegs", AnyScene::Pegs(scene)) => {
            let game = scene.history.position();
            let (_, seconds) = best_of(|| finish(pegs::solve(game, &Meter::new(DEFAULT_BUDGET))));
            (Value::Null, seconds)
        }
        ("meet", AnyScene::Meet(scene)) => {
            let game = scene.history.position();
            let (answer, seconds) = best_of(|| finish(game.outcome(&Meter::new(Meet::BUDGET))));
            let turns = match (answer.solution(), answer.is_possible()) {
                (Some(solution), _) => solution.length.into(),
                (None, Some(_)) => "never".into(),
                (None, None) => "unknown".into(),
            };
            (turns, seconds)
        }
        ("solve", _) => {
            let (solved, seconds) = best_of(|| finish(tileproof_engine::solve(scene)));
            (serde_json::from_str(&solved.json)?, seconds)
        }
        ("sizes", _) => {
            let request = Request { is_square: false, limit: Some(10), effort: 1 };
            let (found, seconds) =
                best_of(|| finish(find(scene, request, &|_| {}, &Meter::new(u64::MAX))));
            (serde_json::from_str(&found?.json())?, seconds)
        }
        ("long near" | "long far" | "long wide", _) => {
            (long_game(scene, &task["long ".len()..])?, 0.0)
        }
        _ => return Err(format!("no task {task:?} for {}", scene.game()).into()),
    };
    Ok(json!({"answer": answer, "seconds": seconds}))
}

/// Coefficients go as text, since they may be of any size.
fn listed_relation(terms: &[(u32, impl ToString)]) -> Value {
    terms.iter().map(|(generator, times)| json!([generator, times.to_string()])).collect()
}

fn main() -> Fallible<()> {
    serve(reply)
}
