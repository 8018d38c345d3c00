//! The cases with independently computed answers.

use crate::support::solve;
use serde_json::{Value, json};

fn check_meet_cases(cases: &str) {
    for case in serde_json::from_str::<Vec<Value>>(cases).unwrap() {
        let (name, mut scene) = (&case["name"], case["scene"].clone());
        let answer = solve(&scene);
        for key in ["verdict", "turns"] {
            assert_eq!(answer[key], case["expect"][key], "{name}");
        }
        assert_ne!(answer["explanation"].as_str().unwrap(), "", "{name}");
        if let Some(turns) = answer["turns"].as_u64() {
            assert_eq!(answer["solution"].as_array().unwrap().len() as u64, turns, "{name}");
            scene["moves"] = answer["solution"].clone();
            assert_eq!(solve(&scene)["turns"], 0, "{name}");
        } else {
            assert!(answer["proof"].is_object(), "{name}");
        }
    }
}

#[test]
fn the_meet_cases_pass() {
    check_meet_cases(include_str!("../../../../tests/cases/meet.json"));
}

#[test]
fn the_tilings_cases_pass() {
    check_meet_cases(include_str!("../../../../tests/cases/tilings.json"));
}

#[test]
fn the_cover_cases_pass() {
    for case in
        serde_json::from_str::<Vec<Value>>(include_str!("../../../../tests/cases/cover.json"))
            .unwrap()
    {
        let (name, mut scene) = (&case["name"], case["scene"].clone());
        let answer = solve(&scene);
        assert_eq!(answer["verdict"], case["expect"]["verdict"], "{name}");
        if answer["verdict"] == "possible" {
            scene["moves"] = answer["solution"].clone();
            assert_eq!(solve(&scene)["solution"], json!([]), "{name}");
        } else {
            assert!(answer["proof"].is_object(), "{name}");
        }
    }
}

#[test]
fn a_proof_by_cases_is_a_search_with_its_cases_beside_it() {
    let pieces = json!([[[0, 0], [1, 0], [2, 0]], [[0, 0], [0, 1], [1, 1]]]);
    let answer =
        solve(&json!({"game": "cover", "size": [6, 6], "pieces": pieces, "counts": [11, 1]}));
    assert_eq!(answer["proof"], json!({"search": true}));
    assert_eq!([&answer["no_colouring"], &answer["no_inequality"]], [true, true]);
    let then = json!({"piece": 1, "colours": [3, 1, 1], "needs": [1, 1, 1]});
    let cases = json!([{"piece": 1, "cells": pieces[1], "then": then}]);
    assert_eq!(answer["cases"], json!({"piece": 1, "period": 1, "ways": 4, "cases": cases}));
}

#[test]
fn the_cases_of_chase_and_cross_out_pass() {
    for cases in [
        include_str!("../../../../tests/cases/chase.json"),
        include_str!("../../../../tests/cases/crossout.json"),
    ] {
        for case in serde_json::from_str::<Vec<Value>>(cases).unwrap() {
            let answer = solve(&case["scene"]);
            for key in ["winner", "turns", "grundy"] {
                assert_eq!(answer[key], case["expect"][key], "{}", case["name"]);
            }
        }
    }
}

#[test]
fn the_cases_of_flip_walk_place_and_cubes_pass() {
    for cases in [
        include_str!("../../../../tests/cases/flip.json"),
        include_str!("../../../../tests/cases/walk.json"),
        include_str!("../../../../tests/cases/place.json"),
        include_str!("../../../../tests/cases/cubes.json"),
    ] {
        for case in serde_json::from_str::<Vec<Value>>(cases).unwrap() {
            let (name, expected, answer) = (&case["name"], &case["expect"], solve(&case["scene"]));
            for key in ["verdict", "turns", "number"]
                .into_iter()
                .filter(|&key| expected.get(key).is_some())
            {
                assert_eq!(answer[key], expected[key], "{name}");
            }
            if expected["certificate"] == true {
                assert!(
                    answer["proof"].is_object() && answer["proof"]["search"].is_null(),
                    "{name}"
                );
                assert_eq!(answer["bound"], answer["number"], "{name}");
            }
        }
    }
}
