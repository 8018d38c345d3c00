//! Flip, Walk and Place as a general solver is given them. `peers/puzzles.py` reads these.

use crate::Fallible;
use serde_json::{Value, json};
use tileproof_core::flip::{self, Flip};
use tileproof_core::place::program::Program;
use tileproof_core::place::{self, Place};
use tileproof_core::walk::Walk;
use tileproof_core::walk::trip::{Aim, Trip};
use tileproof_core::{Meter, finish};
use tileproof_scene::{AnyScene, SceneRef};

/// How often a move on whole numbers may be made. This only helps the solver.
const OFTEN: i32 = 1000;

type Row = Vec<(usize, i32)>;

/// A whole number in a range for each row, with limits on what they add to each column.
#[derive(Default)]
struct Linear {
    rows: Vec<Row>,
    ranges: Vec<[i32; 2]>,
    costs: Vec<i32>,
    limits: Vec<[i32; 2]>,
}

impl Linear {
    fn add(
        &mut self,
        row: impl IntoIterator<Item = (usize, i32)>,
        range: [i32; 2],
        cost: Option<i32>,
    ) {
        self.rows.push(Vec::from_iter(row));
        self.ranges.push(range);
        self.costs.extend(cost);
    }

    fn json(self) -> Value {
        json!({"model": "linear", "rows": self.rows, "ranges": self.ranges, "costs": self.costs, "limits": self.limits})
    }
}

/// The model of a scene's position. Its least cost is the best number, or minus that, or for a walk the cells left out.
pub fn model(scene: &AnyScene) -> Fallible<Value> {
    let model = match scene.view() {
        SceneRef::Flip(scene) => of_flip(scene.history.position()),
        SceneRef::Walk(scene) => of_walk(scene.history.position()),
        SceneRef::Place(scene) => of_place(scene.history.position()),
        _ => None,
    };
    Ok(model.ok_or("this scene has no model")?)
}

fn of_flip(game: &Flip) -> Option<Value> {
    let (matrix, modulus, mut model) =
        (game.matrix().ok()?, game.rules().modulus, Linear::default());
    let range = match modulus {
        0 => [if game.rules().may_subtract { -OFTEN } else { 0 }, OFTEN],
        _ => [0, modulus - 1],
    };
    matrix.rows().for_each(|row| {
        model.add(row.iter().map(|entry| (entry.column as usize, entry.value)), range, None)
    });
    let (cells, is_one) = (matrix.target().len(), *game.goal() == flip::Goal::One);
    if modulus == 2 && !is_one {
        return Some(
            json!({"model": "lamps", "rows": model.rows, "changes": Vec::from_iter(matrix.target().iter().map(|gap| gap & 1))}),
        );
    }
    model
        .limits
        .extend(matrix.target().iter().map(|&gap| [gap; 2]).chain(is_one.then_some([1; 2])));
    for cell in 0..cells {
        is_one.then(|| model.add([(cell, -1), (cells, 1)], [0, 1], None));
        (modulus > 0).then(|| model.add([(cell, -modulus)], [-2, OFTEN], None));
    }
    Some(model.json())
}

fn of_walk(game: &Walk) -> Option<Value> {
    let trip = finish(Trip::of(game, &Meter::new(u64::MAX))).ok()?;
    let cells = 0..trip.cells.len() as u32;
    let steps =
        cells.clone().flat_map(|from| trip.next[from as usize].iter().map(move |&to| [from, to]));
    if trip.aim == Aim::Reach {
        // One unit flows from the start to the goal, through a copy of the board for each step if those are counted.
        let (size, layers, mut model) =
            (trip.cells.len(), trip.length.map(|length| length as usize), Linear::default());
        let node = |layer: usize, cell: u32| layers.map_or(0, |_| layer * size) + cell as usize;
        model.limits = vec![[0; 2]; size * (layers.unwrap_or(0) + 1)];
        for (at, flow) in [(node(0, trip.first?), -1), (node(layers.unwrap_or(0), trip.last?), 1)] {
            model.limits[at] = [model.limits[at][0] + flow; 2];
        }
        for layer in 0..layers.unwrap_or(1) {
            steps.clone().for_each(|[from, to]| {
                model.add([(node(layer, from), -1), (node(layer + 1, to), 1)], [0, 1], Some(1))
            });
        }
        return Some(model.json());
    }
    let (mut arcs, outside) = (Vec::from_iter(steps.map(|[from, to]| [from, to, 0])), cells.end);
    if trip.aim != Aim::Tour {
        arcs.extend(
            cells
                .clone()
                .filter(|&cell| trip.first.is_none_or(|first| first == cell))
                .map(|cell| [outside, cell, 0]),
        );
        arcs.extend(
            cells
                .clone()
                .filter(|&cell| trip.last.is_none_or(|last| last == cell))
                .map(|cell| [cell, outside, 0]),
        );
    }
    for from in cells.clone() {
        let lifts = cells
            .clone()
            .filter(|to| trip.lifts > 0 && *to != from && !trip.next[from as usize].contains(to));
        arcs.extend(
            lifts.chain((trip.aim == Aim::Longest).then_some(from)).map(|to| [from, to, 1]),
        );
    }
    // The solver knows only the cells that some arc names, so each cell without one gets an arc that it cannot afford.
    arcs.extend(
        cells
            .filter(|&cell| trip.links()[cell as usize].is_empty() && trip.aim == Aim::Tour)
            .map(|cell| [cell, cell, 1]),
    );
    Some(
        json!({"model": "circuit", "arcs": arcs, "allowed": (trip.aim != Aim::Longest).then_some(trip.lifts)}),
    )
}

fn of_place(game: &Place) -> Option<Value> {
    let (program, mut model) = (Program::of(game).ok()?, Linear::default());
    let (choices, columns) = (0..program.choices.len() as u32, program.most.len());
    match game.goal() {
        place::Goal::Peace => {
            let mut rows = vec![Row::new(); choices.len()];
            for (one, other) in choices
                .flat_map(|one| program.columns(one).map(move |other| (one as usize, other)))
                .filter(|(one, other)| one < other)
            {
                [one, other].into_iter().for_each(|end| rows[end].push((model.limits.len(), 1)));
                model.limits.push([0, 1]);
            }
            rows.into_iter().for_each(|row| model.add(row, [0, 1], Some(-1)));
        }
        // Each cell is landed on or counted as empty, and each beetle steps once.
        place::Goal::Beetles => {
            model.limits = [vec![[1, OFTEN]; columns], vec![[1, 1]; columns]].concat();
            for beetle in choices {
                model.add([(beetle as usize, 1)], [0, 1], Some(1));
                program.columns(beetle).for_each(|to| {
                    model.add([(to, 1), (columns + beetle as usize, 1)], [0, 1], Some(0))
                });
            }
        }
        goal => {
            model.limits.extend(
                program
                    .matrix
                    .target()
                    .iter()
                    .zip(&program.most)
                    .map(|(&least, &most)| [least, most]),
            );
            let (range, cost) =
                ([0, game.rules().depth as i32], Some(if goal.is_most() { -1 } else { 1 }));
            choices.for_each(|choice| {
                model.add(program.columns(choice).map(|column| (column, 1)), range, cost)
            });
        }
    }
    Some(model.json())
}
