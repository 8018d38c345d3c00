//! Walk.

use crate::support::{
    answer, boards, landings, meter, paintings, played, position, read, seeded, steps,
};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use tileproof_core::proof::Judgement;
use tileproof_core::walk::argument::Argument;
use tileproof_core::walk::trip::Certificate;
use tileproof_core::{Game, finish};
use tileproof_prover::games::walk::{judge_colouring, solve};

/// Every walk that repeats no cell: its first cell, its last, the set that it visits, and its lifts.
fn walks(
    next: &[Vec<usize>],
    firsts: impl Iterator<Item = usize>,
    most_lifts: usize,
) -> BTreeSet<[usize; 4]> {
    let (mut seen, mut waiting) =
        (BTreeSet::new(), Vec::from_iter(firsts.map(|first| [first, first, 1 << first, 0])));
    while let Some(walk @ [first, last, visited, lifts]) = waiting.pop() {
        if lifts <= most_lifts && seen.insert(walk) {
            let unvisited = (0..next.len()).filter(|to| visited >> to & 1 == 0);
            waiting.extend(unvisited.map(|to| {
                [first, to, visited | 1 << to, lifts + usize::from(!next[last].contains(&to))]
            }));
        }
    }
    seen
}

prop_compose! {
    /// A scene, and if it can be done, the fewest steps to reach a cell or the most cells to visit.
    fn puzzles()(cells in boards(10), steps in steps(), kind in 0..6, start in prop::option::of(0..99_usize), end in 0..99_usize, count in 0..7_usize) -> (Value, Option<usize>) {
        let (next, size) = (landings(&cells, &steps), cells.len());
        let (start, end) = (start.or((kind < 2).then_some(0)).map(|start| start % size), end % size);
        let mut scene = json!({"game": "walk", "cells": cells, "steps": steps, "start": Vec::from_iter(start.map(|start| cells[start]))});
        let all = |lifts| walks(&next, (0..size).filter(|&first| start.is_none_or(|start| start == first)), lifts).into_iter();
        let whole = |lifts| all(lifts).filter(|walk| walk[2].count_ones() as usize == size);
        let onwards = |layer: &BTreeSet<usize>| Some(layer.iter().flat_map(|&from| next[from].clone()).collect());
        let mut layers = std::iter::successors(Some(BTreeSet::from_iter(start)), onwards).take(20);
        let (goal, more, best) = match kind {
            0 => (json!({"reach": cells[end]}), None, layers.position(|layer| layer.contains(&end))),
            1 => (json!({"reach": cells[end]}), Some(("length", json!(count))), layers.nth(count).unwrap().contains(&end).then_some(count)),
            2 => (json!("path"), Some(("lifts", json!(count % 3))), whole(count % 3).next().map(|_| size)),
            3 if start != Some(end) => (json!("path"), Some(("end", json!(cells[end]))), whole(0).any(|walk| walk[1] == end).then_some(size)),
            4 if size > 2 => (json!("tour"), None, whole(0).any(|walk| next[walk[1]].contains(&walk[0])).then_some(size)),
            _ => (json!("longest"), None, all(0).map(|walk| walk[2].count_ones() as usize).max()),
        };
        scene["goal"] = goal;
        more.into_iter().for_each(|(key, value)| scene[key] = value);
        (scene, best)
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn answers_agree_with_brute_force((scene, best) in puzzles()) {
        let answer = answer(&scene);
        prop_assert_eq!(&answer["verdict"], if best.is_some() { "possible" } else { "impossible" });
        match best {
            None => prop_assert!(answer["proof"].is_object()),
            Some(most) if scene["goal"] == "longest" => {
                prop_assert_eq!([&answer["number"], &answer["bound"]], [most; 2]);
                prop_assert_eq!(position!(Walk, played(&scene, &answer)).route().len(), most);
            }
            Some(fewest) => {
                prop_assert!(scene["goal"].is_string() || answer["turns"] == fewest);
                prop_assert!(position!(Walk, played(&scene, &answer)).is_won());
            }
        }
    }

    #[test]
    fn no_painting_proves_a_falsehood((scene, best) in puzzles(), painting in paintings()) {
        if let Judgement::Proves(proof) = finish(judge_colouring(&position!(Walk, read(&scene)), &painting, &meter())) {
            prop_assert_eq!(proof.argument.record.map(|record| record.bound as usize), best);
        }
    }
}

fn argument(scene: &Value) -> Argument {
    let argument =
        finish(solve(&position!(Walk, read(scene)), &meter())).proofs()[0].argument.clone();
    assert!(argument.trip.is_refuted_by(&argument.certificate));
    argument
}

#[test]
fn a_tampered_colouring_is_rejected() {
    let Argument { trip, certificate: Certificate::Colouring(cycle), .. } =
        argument(&json!({"game": "walk", "size": [5, 5], "steps": "knight", "goal": "tour"}))
    else {
        panic!("not a colouring")
    };
    let mut forged = vec![cycle; 5];
    forged[0].colours[7] ^= 1;
    forged[1].step = 0;
    forged[2].modulus = 3;
    forged[3].modulus = 0;
    forged[4].colours.pop();
    for cycle in forged {
        assert!(!trip.is_refuted_by(&Certificate::Colouring(cycle.clone())), "{cycle:?}");
    }
}

#[test]
fn a_tampered_cut_or_island_is_rejected() {
    let Argument { trip, certificate: Certificate::Cut(cut), .. } =
        argument(&json!({"game": "walk", "size": [8, 4], "steps": "knight", "goal": "tour"}))
    else {
        panic!("not a cut")
    };
    for forged in [cut[1..].to_vec(), Vec::new(), [&cut[..], &[999]].concat()] {
        assert!(!trip.is_refuted_by(&Certificate::Cut(forged)));
    }
    let trip = argument(&json!({"game": "walk", "size": [5, 1], "holes": [[2, 0]], "start": "a1", "goal": "reach e1"})).trip;
    assert!(trip.is_refuted_by(&Certificate::Island(vec![0, 1])));
    for forged in [vec![0], vec![2, 3], vec![0, 1, 2, 3], Vec::new()] {
        assert!(!trip.is_refuted_by(&Certificate::Island(forged)));
    }
}

#[test]
fn a_tampered_inequality_is_rejected() {
    // Every step joins a weight of 1 to one of −1, and a round trip would have to weigh twice −1.
    let trip = argument(&json!({"game": "walk", "size": [3, 3], "goal": "tour"})).trip;
    let holds = |weights: &[i32]| trip.is_refuted_by(&Certificate::Inequality(weights.into()));
    assert!(holds(&[-1, 1, -1, 1, -1, 1, -1, 1, -1]));
    for forged in [
        &[1, -1, 1, -1, 1, -1, 1, -1, 1][..],
        &[-1, 1, -1, 1, 0, 1, -1, 1, -1],
        &[-1; 9],
        &[0; 9],
        &[-1],
    ] {
        assert!(!holds(forged), "{forged:?}");
    }
}
