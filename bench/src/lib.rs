//! What the two measuring programs share. Each answers one JSON request a line, so that the driver
//! can alternate it with a peer and neither pays for starting.

mod angel;
mod models;

pub use angel::long_game;
pub use models::model;

use serde_json::Value;
use std::io::stdin;
use tileproof_core::certificate::{Entry, Matrix};
use tileproof_core::pegs::Pegs;
use tileproof_core::{Game, Meter, finish};
use tileproof_prover::{CokernelShape, DEFAULT_BUDGET, cokernel_shape};
use tileproof_scene::AnyScene;

/// Any failure ends the benchmark, so its kind does not matter.
pub type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// Replies to each `{"task": ..., "scene": ...}` on standard input.
pub fn serve(reply: impl Fn(&str, &AnyScene) -> Fallible<Value>) -> Fallible<()> {
    for line in stdin().lines() {
        let request: Value = serde_json::from_str(&line?)?;
        let scene = AnyScene::read(request["scene"].to_string().as_bytes())?;
        println!("{}", reply(request["task"].as_str().unwrap_or_default(), &scene)?);
    }
    Ok(())
}

/// A row for each move and a column for each cell.
pub fn move_matrix(scene: &AnyScene) -> Fallible<Matrix> {
    let matrix = match scene {
        AnyScene::Cover(scene) => {
            let placements = finish(scene.history.position().placements(&Meter::new(u64::MAX)));
            placements.ok().map(|placements| placements.matrix)
        }
        AnyScene::Pegs(scene) => jumps(scene.history.position()),
        _ => None,
    };
    Ok(matrix.ok_or("this scene has no move matrix")?)
}

fn jumps(game: &Pegs) -> Option<Matrix> {
    let cells = game.board().cells(Matrix::MOST_ENTRIES)?;
    let surplus = |cell| {
        i32::from(game.pegs().contains(cell)) - i32::from(game.goal().cells().contains(&cell))
    };
    let mut matrix = Matrix::new(cells.iter().copied().map(surplus).collect());
    for jump in cells.iter().flat_map(|&cell| game.lines_from(cell)) {
        let entry = |(cell, value)| {
            Some(Entry { column: cells.binary_search(cell).ok()?.try_into().ok()?, value })
        };
        if let Some(mut row) = jump.iter().zip([1, 1, -1]).map(entry).collect::<Option<Vec<_>>>() {
            row.sort_unstable();
            matrix.push(&row).ok()?;
        }
    }
    Some(matrix)
}

/// The exact cokernel, within the usual budget.
pub fn cokernel(matrix: &Matrix) -> Fallible<CokernelShape> {
    Ok(finish(cokernel_shape(matrix, &Meter::new(DEFAULT_BUDGET))).ok().ok_or("out of budget")?)
}
