//! Scenes of Pegs.

use crate::support::{printed, solve};
use serde_json::{Value, from_value, json};
use std::collections::HashSet;

#[test]
fn the_cases_pass() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/cases/pegs.json")).unwrap();
    for case in cases {
        let (name, expect, mut scene) = (&case["name"], &case["expect"], case["scene"].clone());
        let answer = solve(&scene);
        assert_eq!(answer["verdict"], expect["verdict"], "{name}");
        if answer["verdict"] == "possible" {
            scene["moves"] = answer["solution"].clone();
            assert_eq!(solve(&scene)["solution"], json!([]), "{name}");
        } else if expect["colouring"] == true || expect["inequality"] == true {
            let count = |kind| answer["proof"][kind].as_array().unwrap().len();
            assert!(count("colourings") + count("inequalities") > 0, "{name}");
        } else {
            assert_eq!(answer["proof"], json!({"search": true}), "{name}");
        }
    }
}

#[test]
fn every_block_up_to_100_is_answered_and_replays() {
    for n in 1..=100 {
        let mut pegs: HashSet<[i32; 2]> = (0..n * n).map(|i| [i % n - 7 * n, i / n + n]).collect();
        let answer = solve(&json!({"game": "pegs", "start": pegs, "goal": "one"}));
        if n % 3 == 0 {
            assert_eq!(answer["verdict"], "impossible");
            assert_eq!(answer["proof"]["counts"], json!(vec![n * n / 3; 3]));
            continue;
        }
        let jumps: Vec<[[i32; 2]; 3]> = from_value(answer["solution"].clone()).unwrap();
        for [from, over, to] in jumps {
            let [dx, dy] = [over[0] - from[0], over[1] - from[1]];
            assert!(dx.abs() + dy.abs() == 1 && to == [over[0] + dx, over[1] + dy]);
            assert!(pegs.remove(&from) && pegs.remove(&over) && pegs.insert(to));
        }
        assert_eq!(pegs.len(), 1);
    }
}

#[test]
fn soldiers_reach_row_four_and_not_row_five() {
    let army = |row| {
        let start = json!([{"corner": [-20, row], "size": [41, 20]}]);
        solve(&json!({"game": "pegs", "start": start, "goal": {"reach": [0, 0]}}))
    };
    assert_eq!(army(4)["solution"].as_array().unwrap().last().unwrap()[2], json!([0, 0]));
    assert_eq!(army(5)["proof"], json!({"golden": [0, 0]}));
}

#[test]
fn each_overlay_gives_its_own_well_formed_figure() {
    let overlays = ["none", "rising", "falling", "finishes", "golden", "purges", "mine"];
    let render = |overlay, format| {
        let start = json!([{"size": [4, 4]}]);
        let scene = json!({"game": "pegs", "start": start, "goal": [[1, 0]], "overlay": overlay});
        printed(&["render", "--format", format, "-"], scene.to_string())
    };
    let figures: HashSet<String> = overlays.iter().map(|&name| render(name, "svg")).collect();
    assert_eq!(figures.len(), overlays.len());
    assert!(figures.iter().all(|svg| roxmltree::Document::parse(svg).is_ok()));
    assert_eq!(render("proof", "svg"), render("rising", "svg"));
    // Below the title's comment, plain TeX fonts must do.
    assert!(render("golden", "tikz").lines().skip(1).all(str::is_ascii));
}
