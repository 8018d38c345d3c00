//! `tileproof play`, against itself and against bad moves.

use crate::support::{printed, run};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// Passes each line between two engines until one names the winner, or `most` moves are made.
fn engine_against_engine(scene: &Value, sides: [&str; 2], most: usize) -> Vec<Value> {
    let mut engines = sides.map(|side| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tileproof"));
        command
            .args(["play", &scene.to_string(), "--as", side])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        (BufReader::new(child.stdout.take().unwrap()).lines(), child)
    });
    let mut lines = Vec::new();
    while lines.len() < most && lines.last().is_none_or(|last: &Value| last.get("winner").is_none())
    {
        let turn = lines.len() % 2;
        let line = engines[turn].0.next().unwrap().unwrap();
        lines.push(serde_json::from_str(&line).unwrap());
        if !line.contains("winner") {
            writeln!(engines[1 - turn].1.stdin.as_ref().unwrap(), "{line}").unwrap();
        }
    }
    for (_output, mut child) in engines {
        assert!(child.wait().unwrap().success());
    }
    lines
}

#[test]
fn the_chase_on_2001_ends_on_move_10000() {
    let lines = engine_against_engine(
        &json!({"game": "chase", "size": [2001, 2001]}),
        ["policeman", "robber"],
        usize::MAX,
    );
    assert_eq!(lines[2 * 10_000 - 2..], [json!([1999, 1999]), json!({"winner": "policeman"})]);
}

#[test]
fn cross_out_goes_to_the_side_that_the_theorem_names() {
    for (size, misere, winner) in
        [([4, 2], false, "second"), ([5, 4], false, "first"), ([3, 1], true, "second")]
    {
        let scene = json!({"game": "crossout", "size": size, "misere": misere});
        let lines = engine_against_engine(&scene, ["first", "second"], usize::MAX);
        assert_eq!(lines.last(), Some(&json!({"winner": winner})));
    }
}

#[test]
fn the_king_is_trapped_and_the_angel_is_not() {
    let game = |power| {
        engine_against_engine(
            &json!({"game": "angel", "power": power}),
            ["devil", "angel"],
            2 * 252,
        )
    };
    assert_eq!(game(1).last(), Some(&json!({"winner": "devil"})));
    assert!(game(2).iter().all(|line| line.get("winner").is_none()));
}

#[test]
fn each_variant_of_the_angel_outlasts_the_engines_devil() {
    for (variant, coordinates) in [("five-hits", 2), ("bowditch", 2), ("guardians", 3)] {
        let scene = json!({"game": "angel", "variant": variant});
        let lines = engine_against_engine(&scene, ["devil", "angel"], 400);
        let is_cell = |line: &serde_json::Value| {
            line.as_array().is_some_and(|cell| cell.len() == coordinates)
        };
        assert!(lines.len() == 400 && lines.iter().all(is_cell), "{variant}");
    }
}

#[test]
fn the_scene_may_be_the_first_line_and_the_end_of_input_is_no_fault() {
    let input = "{\"game\": \"angel\", \"power\": 2}\r\nnull\r\n\r\n[5, 5]\r\n";
    assert_eq!(printed(&["play", "-", "--as", "angel"], input), "[0,-2]\n[0,-4]\n");
}

#[test]
fn a_bad_move_or_side_exits_2_and_names_the_place() {
    let crossout = r#"{"game": "crossout", "size": [3, 3]}"#;
    for (scene, side, input, cause) in [
        (
            crossout,
            "second",
            "{\"row\": 0}\n{\"row\": 0}\n",
            "line 2: the move is illegal: row 0 is already crossed out",
        ),
        (crossout, "second", "{\"rwo\": 0}\n", "did you mean \"row\"?"),
        (crossout, "second", "[1, 1\n", "line 1: the JSON is cut short"),
        (crossout, "robber", "", "the sides are first and second"),
        (r#"{"game": "pegs", "start": []}"#, "first", "", "a game for one"),
    ] {
        let output = run(&["play", scene, "--as", side], input);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(cause), "{message}");
    }
}
