//! A proof says the same in every form that the command writes.

use crate::support::{printed, run, solve};
use serde_json::{Value, json};

fn tees() -> Value {
    json!({"game": "cover", "size": [10, 10], "pieces": [[[0, 0], [1, 0], [2, 0], [1, 1]]]})
}

/// A proof by colouring in each puzzle, one by cases, and one on a board whose cells have no names.
fn impossible() -> [Value; 6] {
    let tromino = [[[0, 0], [1, 0], [2, 0]], [[0, 0], [1, 0], [0, 1]]];
    [
        tees(),
        json!({"game": "cover", "size": [6, 6], "pieces": tromino, "counts": [11, 1]}),
        json!({"game": "cover", "tiling": "hex", "cells": [[0, 0], [1, 0], [2, 0], [5, 5]], "pieces": [[[0, 0], [1, 0]]]}),
        json!({"game": "pegs", "start": [{"size": [6, 6]}]}),
        json!({"game": "pegs", "start": [{"corner": [0, 5], "size": [1, 6]}], "goal": {"reach": [0, 0]}}),
        json!({"game": "meet", "start": [[0, 0], [3, 0]]}),
    ]
}

/// Meet's document goes on to a second proof.
fn first_proof(document: &str) -> &str {
    document
        .find("Another proof")
        .and_then(|at| document[..at].rsplit_once('\n'))
        .map_or(document, |(first, _)| first)
}

#[test]
fn every_form_has_every_step() {
    for scene in impossible() {
        let (answer, text) = (solve(&scene), scene.to_string());
        let steps = answer["steps"].as_array().unwrap();
        let ways = steps.iter().filter_map(|step| step["ways"].as_array()).flatten().count();
        let lines = printed(&["solve", "-"], &text);
        for (number, step) in (1..).zip(steps) {
            let line = format!("{number}. {}", step["text"].as_str().unwrap());
            assert!(lines.lines().any(|printed| printed.trim_start() == line), "{line}\n{lines}");
        }
        let html = printed(&["proof", "-"], &text);
        assert_eq!(
            ["<li ", "<figure>"].map(|start| first_proof(&html).matches(start).count()),
            [steps.len(), ways]
        );
        let latex = printed(&["proof", "--format", "latex", "-"], &text);
        assert_eq!(
            ["\\item", "\\begin{minipage}"].map(|start| first_proof(&latex).matches(start).count()),
            [steps.len(), ways]
        );
        let mut typeset = latex.lines().filter(|line| !line.starts_with('%'));
        assert!(typeset.all(str::is_ascii), "{latex}");
        let is_chip = |letter| ('\u{FDD0}'..='\u{FDEF}').contains(&letter);
        assert!([lines, html, answer.to_string()].iter().all(|form| !form.contains(is_chip)));
    }
}

#[test]
fn the_ways_that_a_piece_lies_add_up_to_its_placements() {
    let lines = printed(&["solve", "-"], tees().to_string());
    assert_eq!(lines.matches(": 144 places, as on ").count(), 2, "{lines}");
}

#[test]
fn a_title_stays_text() {
    let mut scene = tees();
    scene["title"] = "<script>\\input{x} & 100%".into();
    let html = printed(&["proof", "-"], scene.to_string());
    assert!(
        html.contains("<h1>&lt;script&gt;\\input{x} &amp; 100%</h1>") && !html.contains("<script")
    );
    let latex = printed(&["proof", "--format", "latex", "-"], scene.to_string());
    assert!(latex.contains(r"\textbf{$<$script$>$\textbackslash{}input\{x\} \& 100\%}"), "{latex}");
    scene["title"] = "棋盘 \\input{x}".into();
    let latex = printed(&["proof", "--format", "latex", "-"], scene.to_string());
    assert!(latex.starts_with("\\begingroup\\sloppy\n% 棋盘 \\input{x}\n"), "{latex}");
}

#[test]
fn a_board_that_can_be_covered_has_no_proof_to_write() {
    let output =
        run(&["proof", "-"], r#"{"game": "cover", "size": [2, 2], "pieces": [[[0, 0], [1, 0]]]}"#);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("the verdict is \"possible\""));
}

#[test]
fn a_board_names_its_columns_and_rows_when_it_shows_a_proof() {
    let mut scene = tees();
    let has_names = |scene: &Value| {
        let svg = printed(&["render", "-"], scene.to_string());
        [">a</text>", ">j</text>", ">10</text>"].map(|name| svg.contains(name))
    };
    assert_eq!(has_names(&scene), [false; 3]);
    scene["overlay"] = "proof".into();
    assert_eq!(has_names(&scene), [true; 3]);
}

#[test]
fn a_document_states_the_unusual_rules_that_its_proof_rests_on() {
    let camel = [[1, 3], [3, 1], [-1, 3], [-3, 1], [1, -3], [3, -1], [-1, -3], [-3, -1]];
    let camels = json!({"game": "meet", "size": [8, 8], "start": [[2, 5], [5, 2]], "steps": camel});
    let level =
        json!({"game": "cover", "size": [3, 2], "pieces": [[[0, 0], [1, 0]]], "rotate": false});
    for (scene, rule) in [(camels, "leaps 3 one way and 1 at right angles"), (level, "not turned")]
    {
        for format in ["html", "latex"] {
            let document = printed(&["proof", "--format", format, "-"], scene.to_string());
            assert!(document.contains(rule), "{document}");
        }
    }
}

#[test]
fn a_blank_title_gives_way_to_the_question_and_a_tab_still_parts_words() {
    for (title, heading) in [(" ", "Can T-tetrominoes cover this board?"), ("a\tb", "a\tb")] {
        let mut scene = tees();
        scene["title"] = title.into();
        let html = printed(&["proof", "-"], scene.to_string());
        assert!(html.contains(&format!("<h1>{heading}</h1>")), "{html}");
    }
}

#[test]
fn the_proof_of_a_bound_never_says_that_it_cannot_be_done() {
    for scene in [
        r#"{"game": "place", "size": [4, 4], "goal": "peace", "steps": "king"}"#,
        r#"{"game": "place", "size": [4, 4], "goal": "pack", "pieces": [[[0, 0], [1, 0]]], "counts": [3]}"#,
        r#"{"game": "walk", "size": [3, 3], "start": [[1, 0]], "goal": "longest"}"#,
    ] {
        let document = printed(&["proof", "-"], scene);
        assert!(
            document.contains("can be done") && !document.contains("cannot be done"),
            "{scene}"
        );
    }
}
