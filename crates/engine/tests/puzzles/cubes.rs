//! The five games on cubes, against brute force that has a geometry of its own.

use crate::support::{answer, meter, played, position, read, seeded};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::cover::{Motions, Shape};
use tileproof_core::{Cell, Game, Tiling, finish};
use tileproof_scene::with_scene;

type Point = [i32; 3];

const PIECES: [&[Point]; 5] = [
    &[[0, 0, 0], [0, 0, 1]],
    &[[0, 0, 0], [1, 0, 0], [0, 0, -1]],
    &[[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1]],
    &[[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]],
    &[[0, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 1]],
];

/// Up to twelve cubes of a small box, which may lie across the origin.
fn boards() -> impl Strategy<Value = Vec<Point>> {
    let sizes = prop::sample::select(vec![[2, 2, 3], [3, 2, 2], [2, 3, 2], [1, 3, 4], [2, 2, 2]]);
    (sizes, [-2..=0, -2..=0, -3..=0], [prop::bool::weighted(0.88); 12]).prop_map(
        |([w, h, d], low, is_there)| {
            let all = (0..w * h * d).filter(|&n| n == 0 || is_there[n as usize]);
            all.map(|n| [low[0] + n % w, low[1] + n / w % h, low[2] + n / w / h]).collect()
        },
    )
}

fn steps() -> impl Strategy<Value = Vec<Point>> {
    let all = |length: i32| {
        let points = (0..125).map(|n| [n % 5 - 2, n / 5 % 5 - 2, n / 25 - 2]);
        points.filter(|[x, y, z]| x * x + y * y + z * z == length).collect()
    };
    prop::sample::select(vec![
        all(1),
        all(2),
        all(5),
        vec![[1, 0, 0], [0, 1, 0], [0, 0, 1], [-1, -1, -1]],
    ])
}

fn sum(a: Point, b: Point) -> Point {
    [0, 1, 2].map(|axis| a[axis] + b[axis])
}

/// For each cube, those a step away as bits.
fn landings(cells: &[Point], steps: &[Point]) -> Vec<u32> {
    let bit = |to| cells.iter().position(|&cell| cell == to).map_or(0, |at| 1 << at);
    cells.iter().map(|&from| steps.iter().map(|&step| bit(sum(from, step))).sum()).collect()
}

/// Every place for a piece as bits, by the signed permutations with the allowed determinants.
fn places(cells: &[Point], piece: &[Point], may_mirror: bool) -> BTreeSet<u32> {
    let orders = [[0, 1, 2], [1, 2, 0], [2, 0, 1], [1, 0, 2], [0, 2, 1], [2, 1, 0]];
    let mut found = BTreeSet::new();
    for (order, signs) in (0..6).flat_map(|order| (0..8_u32).map(move |signs| (order, signs))) {
        if may_mirror || (order / 3 + signs.count_ones() as usize).is_multiple_of(2) {
            let turn = |point: &Point| {
                [0, 1, 2].map(|axis| {
                    point[orders[order][axis]] * if signs >> axis & 1 == 1 { -1 } else { 1 }
                })
            };
            for &origin in cells {
                let bit = |point| {
                    Some(1 << cells.iter().position(|&cell| cell == sum(origin, turn(point)))?)
                };
                found.extend(piece.iter().map(bit).sum::<Option<u32>>());
            }
        }
    }
    found
}

/// The most of these sets that fit in the free cubes.
fn most(sets: &BTreeSet<u32>, free: u32) -> u32 {
    let first = free & free.wrapping_neg();
    let fitting = sets.iter().filter(|&&set| set & first != 0 && set & !free == 0);
    let skipping = if free == 0 { 0 } else { most(sets, free ^ first) };
    fitting.map(|set| 1 + most(sets, free ^ set)).fold(skipping, u32::max)
}

fn has_path(next: &[u32], at: usize, left: u32) -> bool {
    left == 0
        || (0..next.len())
            .any(|to| (next[at] & left) >> to & 1 == 1 && has_path(next, to, left ^ 1 << to))
}

/// Holds the verdict against the truth, and replays a solution.
fn check(scene: &Value, is_possible: bool) -> Value {
    let found = answer(scene);
    assert_eq!(found["verdict"], if is_possible { "possible" } else { "impossible" }, "{scene}");
    if is_possible {
        let is_won = with_scene!(played(scene, &found), scene => scene.history.position().is_won());
        assert!(is_won || found["number"].is_number(), "{scene}");
    }
    found
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn pieces_cover_and_pack_as_brute_force_says(cells in boards(), piece in 0..PIECES.len(), may_mirror: bool) {
        let (piece, all) = (PIECES[piece], (1 << cells.len()) - 1);
        let fitting = most(&places(&cells, piece, may_mirror), all);
        let mut scene = json!({"game": "cover", "tiling": "cube", "cells": cells, "pieces": [piece], "reflect": may_mirror});
        check(&scene, fitting as usize * piece.len() == cells.len());
        (scene["game"], scene["goal"]) = ("place".into(), "pack".into());
        let found = check(&scene, true);
        prop_assert_eq!(json!([found["number"], found["bound"]]), json!([fitting, fitting]));
    }

    #[test]
    fn walks_and_guards_are_as_brute_force_says(cells in boards(), steps in steps()) {
        let (next, all) = (landings(&cells, &steps), (1_u32 << cells.len()) - 1);
        let mut scene = json!({"game": "walk", "tiling": "cube", "cells": cells, "steps": steps, "goal": "path"});
        check(&scene, (0..cells.len()).any(|from| has_path(&next, from, all ^ 1 << from)));
        (scene["game"], scene["goal"]) = ("place".into(), "guard".into());
        let seen = |guards: u32| (0..cells.len()).filter(|at| guards >> at & 1 == 1).fold(guards, |seen, at| seen | next[at]);
        let fewest = (0..=all).filter(|&guards| seen(guards) == all).map(u32::count_ones).min();
        let found = check(&scene, true);
        prop_assert_eq!(json!([found["number"], found["bound"]]), json!([fewest, fewest]));
    }

    #[test]
    fn two_pieces_meet_when_brute_force_says(cells in boards(), steps in steps(), other: prop::sample::Index) {
        let (next, other) = (landings(&cells, &steps), other.index(cells.len()));
        let spread = |set: u32| (0..cells.len()).filter(|at| set >> at & 1 == 1).fold(0, |all, at| all | next[at]);
        let turns = std::iter::successors(Some([1, 1 << other]), |sets| Some(sets.map(spread))).take(150).position(|[a, b]| a & b != 0);
        let scene = json!({"game": "meet", "tiling": "cube", "cells": cells, "steps": steps, "start": [cells[0], cells[other]]});
        prop_assert_eq!(&check(&scene, turns.is_some())["turns"], &json!(turns));
    }

    #[test]
    fn lamps_go_out_when_brute_force_says(cells in boards(), axes in 1..8_usize, lit in 1..4096_u32) {
        let (axes, lit) = (Vec::from_iter((0..3).filter(|axis| axes >> axis & 1 == 1)), lit % (1 << cells.len()));
        let mut reached = BTreeSet::from([0]);
        for (&axis, &through) in axes.iter().flat_map(|axis| cells.iter().map(move |cell| (axis, cell))) {
            let is_on = |at: &usize| (0..3).all(|other| other == axis || cells[*at][other] == through[other]);
            let line: u32 = (0..cells.len()).filter(is_on).map(|at| 1 << at).sum();
            reached = reached.iter().flat_map(|&lamps| [lamps, lamps ^ line]).collect();
        }
        let flips = Vec::from_iter(axes.iter().map(|&axis| ["rows", "columns", "pillars"][axis]));
        let start = Vec::from_iter((0..cells.len()).filter(|at| lit >> at & 1 == 1).map(|at| cells[at]));
        check(&json!({"game": "flip", "tiling": "cube", "cells": cells, "flips": flips, "start": start}), reached.contains(&lit));
    }
}

#[test]
fn polycubes_are_as_many_as_they_are_known_to_be() {
    for (reflect, known) in [(false, [1, 2, 8, 29, 166]), (true, [1, 2, 7, 23, 112])] {
        let mut shapes = BTreeSet::from([vec![Cell::default()]]);
        for count in known {
            let grown = |cells: &Vec<Cell>| {
                let beside = cells.iter().flat_map(|&cell| Tiling::CUBE.neighbours(cell));
                let shapes = beside.filter_map(|next| {
                    Shape::new(Tiling::CUBE, cells.iter().copied().chain([next])).ok()
                });
                let least = |shape: Shape| {
                    shape
                        .orientations(Motions { rotate: true, reflect })
                        .iter()
                        .map(|way| way.cells().to_vec())
                        .min()
                };
                Vec::from_iter(shapes.filter_map(least))
            };
            shapes = shapes.iter().flat_map(grown).collect();
            assert_eq!(shapes.len(), count);
        }
    }
}

#[test]
fn the_blocks_rule_out_the_bricks_and_no_tampered_weights_do() {
    let cover =
        position!(Cover, read(&json!({"game": "cover", "board": "6x6x6", "pieces": "1x2x4"})));
    let placements = finish(cover.placements(&meter())).unwrap();
    let refutes = |weight: &dyn Fn(Point) -> i32| {
        let weights = placements.cells.iter().map(|cell| weight(cell.point()).into()).collect();
        finish(
            Certificate { weights, rule: Rule::MultipleOf(0.into()) }
                .refutes(&placements.matrix, &meter()),
        )
        .unwrap()
    };
    let blocks = |[x, y, z]: Point| 1 - 2 * ((x / 2 + y / 2 + z / 2) % 2);
    assert!(refutes(&blocks));
    assert!(!refutes(&|point| blocks(point) * if point == [2, 3, 5] { -1 } else { 1 }));
    // Only a brick that stands upright tells this from a proof.
    assert!(!refutes(&|[x, y, _]| blocks([x, y, 0])));
    assert!(!refutes(&|[x, y, z]| 1 - 2 * ((x + y + z) % 2)));
}

#[test]
fn a_painting_that_repeats_through_the_layers_is_judged() {
    let is_proof = |colours: &str| {
        let scene = json!({"game": "cover", "board": "3x3x3", "holes": "b2 in layer 2", "pieces": "domino", "colours": colours});
        answer(&scene)["painting"]["is_proof"].clone()
    };
    assert_eq!(is_proof("01/10|10/01"), true);
    assert_eq!(is_proof("01/10"), false);
}

#[test]
fn another_box_is_a_box() {
    for scene in [
        json!({"game": "cover", "board": "3x3x3", "holes": "1,1,1", "pieces": "domino"}),
        json!({"game": "cover", "board": "3x3x3", "pieces": "soma"}),
        json!({"game": "meet", "board": "3x3x3", "steps": "knight", "start": "0,0,0 2,2,2"}),
        json!({"game": "flip", "board": "2x2x2", "flips": "rows pillars", "start": "0,0,0"}),
        json!({"game": "walk", "board": "3x3x3", "goal": "tour"}),
        json!({"game": "place", "board": "3x3x3", "goal": "pack", "pieces": "1x2x2"}),
    ] {
        let other = finish(tileproof_engine::another(&read(&scene), 1))
            .unwrap_or_else(|| panic!("{scene}"));
        assert!(other.board().tiling().is_cube() && other != read(&scene), "{scene}");
        assert!(tileproof_engine::Handout::of(&other).is_ok(), "{scene}");
    }
}

#[test]
fn meets_three_colours_are_three_and_neighbours_differ() {
    let meet =
        position!(Meet, read(&json!({"game": "meet", "board": "3x3x3", "start": "0,0,0 2,2,2"})));
    let colouring =
        meet.shade_at_once(tileproof_core::meet::Overlay::Three).unwrap().colouring.unwrap();
    let (board, colour) = (meet.board(), |cell| colouring.colour(cell));
    let cells = board.cells(27).unwrap();
    assert_eq!(BTreeSet::from_iter(cells.iter().map(|&cell| colour(cell))).len(), 3);
    assert!(
        cells.iter().all(|&cell| board.neighbours(cell).all(|next| colour(next) != colour(cell)))
    );
}
