//! Flip.

use crate::support::{answer, boards, meter, paintings, played, position, read, seeded};
use proptest::prelude::*;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use tileproof_core::proof::{Judgement, Number, Weights};
use tileproof_core::{Cell, Game, finish};
use tileproof_prover::games::flip::{judge_colouring, solve};

/// Breadth first, through every position.
fn fewest_moves(
    start: Vec<i32>,
    patterns: &[Vec<usize>],
    changes: &[i32],
    modulus: i32,
    is_goal: impl Fn(&[i32]) -> bool,
) -> Option<u64> {
    let (mut seen, mut layer) = (BTreeSet::from([start.clone()]), vec![start]);
    for moves in 0.. {
        if layer.is_empty() || layer.iter().any(|numbers| is_goal(numbers)) {
            return (!layer.is_empty()).then_some(moves);
        }
        for numbers in std::mem::take(&mut layer) {
            for (pattern, change) in patterns
                .iter()
                .flat_map(|pattern| changes.iter().map(move |change| (pattern, change)))
            {
                let mut next = numbers.clone();
                pattern
                    .iter()
                    .for_each(|&cell| next[cell] = (next[cell] + change).rem_euclid(modulus));
                layer.extend(seen.insert(next.clone()).then_some(next));
            }
        }
    }
    None
}

prop_compose! {
    /// A scene, and the fewest moves that solve it.
    fn puzzles()(
        cells in boards(7),
        modulus in prop::sample::select(vec![2, 2, 3, 4, 6]),
        masks in prop::collection::vec(0..128_usize, 1..6),
        rolls in prop::collection::vec(0..12, 7),
        goal in prop::sample::select(vec!["none", "all", "equal", "one"]),
        subtract in any::<bool>(),
    ) -> (Value, Option<u64>) {
        let pattern = |mask: &usize| Vec::from_iter((0..cells.len()).filter(|&cell| mask >> cell & 1 == 1 || cell == mask % cells.len()));
        let patterns = Vec::from_iter(masks.iter().map(pattern));
        let flips = Vec::from_iter(patterns.iter().map(|pattern| Vec::from_iter(pattern.iter().map(|&cell| cells[cell]))));
        let numbers = Vec::from_iter(rolls[..cells.len()].iter().map(|roll| roll % modulus));
        let start = Vec::from_iter(cells.iter().zip(&numbers));
        let scene = json!({"game": "flip", "cells": cells, "modulus": modulus, "flips": flips, "start": start, "goal": goal, "subtract": subtract});
        let is_goal = |numbers: &[i32]| match goal {
            "one" => numbers.iter().sum::<i32>() == 1,
            "equal" => numbers.iter().all(|&number| number == numbers[0]),
            _ => numbers.iter().all(|&number| number == i32::from(goal == "all")),
        };
        (scene, fewest_moves(numbers, &patterns, if subtract { &[1, -1] } else { &[1] }, modulus, is_goal))
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn answers_agree_with_brute_force((scene, fewest) in puzzles()) {
        let answer = answer(&scene);
        prop_assert_eq!(&answer["verdict"], if fewest.is_some() { "possible" } else { "impossible" });
        prop_assert!(answer["turns"].is_null() || answer["turns"].as_u64() == fewest);
        match fewest {
            Some(_) => prop_assert!(position!(Flip, played(&scene, &answer)).is_won()),
            None => prop_assert!(answer["proof"]["colourings"][0].is_object()),
        }
    }

    #[test]
    fn no_painting_proves_a_falsehood((scene, fewest) in puzzles(), painting in paintings()) {
        let judgement = finish(judge_colouring(&position!(Flip, read(&scene)), &painting, &meter()));
        prop_assert!(fewest.is_none() || !matches!(judgement, Judgement::Proves(_)));
    }
}

fn is_refuted(scene: &Value, certificates: &[Weights]) -> bool {
    finish(position!(Flip, read(scene)).is_refuted_by(certificates, &meter())).unwrap()
}

fn certificates(scene: &Value) -> Vec<Weights> {
    let found =
        finish(solve(&position!(Flip, read(scene)), &meter())).proofs()[0].certificates.clone();
    assert!(is_refuted(scene, &found));
    found
}

#[test]
fn a_tampered_colouring_is_rejected() {
    let scene = json!({"game": "flip", "size": [5, 5], "flips": "neighbours", "start": "a5"});
    let forgeries: [fn(&mut Weights); 5] = [
        |forged| _ = forged.weights.pop(),
        |forged| forged.weights.clear(),
        |forged| forged.weights.push((Cell::new(9, 9, 0), Number::Small(2))),
        |forged| forged.modulus = Some(Number::Small(1)),
        |forged| forged.modulus = None,
    ];
    for (index, forge) in forgeries.into_iter().enumerate() {
        let mut forged = certificates(&scene);
        forge(&mut forged[0]);
        assert!(!is_refuted(&scene, &forged), "forgery {index}");
    }
    assert!(!is_refuted(&scene, &[]));
}

#[test]
fn a_certificate_for_other_rules_is_rejected() {
    // Parity says nothing about dials with three positions, and an inequality nothing once moves may subtract.
    let mut pair = json!({"game": "flip", "size": [3, 1], "pieces": "domino", "start": "a1", "goal": "all", "modulus": 0});
    pair["start"] = "a1=2 b1=2 c1".into();
    let inequality = certificates(&pair);
    pair["subtract"] = true.into();
    assert!(inequality[0].modulus.is_none() && !is_refuted(&pair, &inequality));
    let mut ring = json!({"game": "flip", "size": [3, 1], "wrap": "cylinder", "pieces": "domino", "start": "a1"});
    let parity = certificates(&ring);
    ring["modulus"] = 3.into();
    assert!(!is_refuted(&ring, &parity));
}

#[test]
fn every_place_for_the_last_lamp_must_be_ruled_out() {
    let scene = json!({"game": "flip", "size": [3, 3], "flips": "rows columns", "goal": "one"});
    let all = certificates(&scene);
    assert!(all.len() > 1 && !is_refuted(&scene, &all[..all.len() - 1]));
}
