//! Boards of cubes, as they are typed and as they are saved.
#![cfg(test)]

use serde_json::{Value, json};
use tileproof_scene::AnyScene;

fn saved(text: &str) -> Value {
    let scene = AnyScene::read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(AnyScene::read(scene.to_fragment().as_bytes()).as_ref(), Ok(&scene), "{text}");
    serde_json::from_str(&scene.to_json()).unwrap()
}

#[test]
fn each_way_to_type_a_box_gives_the_same_scene() {
    let plain = saved(
        r#"{"game": "cover", "tiling": "cube", "size": [2, 3, 2], "holes": [[1, 0, 1]], "pieces": [[[0, 0, 0], [0, 0, 1]]]}"#,
    );
    for words in [
        "board=2x3x2 holes=1,0,1 pieces=1x1x2",
        "board='2 × 3 × 2' holes='B3 in  Layer 2' pieces='1 x 1 x 2 bricks'",
        "tiling=cube board=2X3X2 holes='1, 0, 1' pieces='#|#'",
    ] {
        assert_eq!(saved(&format!("game=cover {words}")), plain, "{words}");
    }
}

#[test]
fn what_only_cubes_have_is_saved() {
    for (scene, key, value) in [
        ("game=cover board=2x2x2 pieces=tripod reflect=true", "reflect", json!(true)),
        ("game=cover board=2x2x2 pieces=tripod reflect=false", "reflect", json!(null)),
        ("game=cover board=3x3x3 pieces=soma", "counts", json!([1, 1, 1, 1, 1, 1, 1])),
        (
            "game=meet board=2x2x2 start='0,0,0 1,1,1' steps='0,0,1 1,1,-1'",
            "steps",
            json!([[0, 0, 1], [1, 1, -1]]),
        ),
        (
            "game=flip board=2x1x2 flips=pillars start='01|10'",
            "start",
            json!([[0, 0, 1], [1, 0, 0]]),
        ),
        (
            "game=walk board=1x1x2 goal=path colours='0|1'",
            "mine",
            json!({"repeat": [1, 1, 2], "colours": [[[0, 0, 0], 0], [[0, 0, 1], 1]]}),
        ),
        (
            r#"{"game": "walk", "tiling": "cube", "cells": [[0, 0, 0], [0, 0, -63]], "goal": "path"}"#,
            "cells",
            json!([[0, 0, -63], [0, 0, 0]]),
        ),
    ] {
        assert_eq!(saved(scene)[key], value, "{scene}");
    }
}

#[test]
fn each_fault_is_named() {
    for (scene, cause) in [
        (r#"{"game": "walk", "tiling": "cube", "goal": "path"}"#, "needs a size or cells"),
        (
            r#"{"game": "walk", "tiling": "cube", "size": [3, 3], "goal": "path"}"#,
            "[width, height, layers]",
        ),
        (
            r#"{"game": "walk", "tiling": "cube", "size": [3, 3, 65], "goal": "path"}"#,
            "from 1 to 64",
        ),
        (
            r#"{"game": "walk", "tiling": "cube", "cells": [[0, 0, -40], [0, 0, 40]], "goal": "path"}"#,
            "sides of 1 to 64",
        ),
        (
            r#"{"game": "walk", "tiling": "cube", "size": [3, 3, 3], "holes": [[0, 0, 3]], "goal": "path"}"#,
            "[0, 0, 3] is not on the board",
        ),
        (
            r#"{"game": "walk", "tiling": "cube", "size": [3, 3, 3], "steps": [[1, 0]], "goal": "path"}"#,
            "[dx, dy, dz]",
        ),
        ("game=walk board=3x3x3 wrap=torus goal=path", "only a rectangle of squares"),
        ("game=walk board=3x3x3 start=b2 goal=path", "b2 in layer 3"),
        (
            "game=walk board=3x3x3 start='b2 in layer 4' goal=path",
            "b2 in layer 4 is not on the board",
        ),
        ("game=walk board=3x3x3 steps=bishop goal=path", "knight, king"),
        ("game=flip board=3x3x3 flips=diagonals", "squares or hexagons"),
        ("game=flip board=3x3 flips=pillars", "a board with cubes"),
        ("game=flip board=2x2x2 flips=rows start=01/10", "2 layers"),
        ("game=pegs board=3x3x3", "no boards of cubes"),
        ("game=board board=3x3x3", "no boards of cubes"),
    ] {
        let error = AnyScene::read(scene.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{scene}: {error}");
    }
}

#[test]
fn boxes_that_differ_only_in_their_layers_are_different() {
    let [low, high] = [2, 3].map(|layers| {
        AnyScene::read(format!("game=cover board=2x2x{layers} pieces=domino").as_bytes()).unwrap()
    });
    assert_ne!(low, high);
}
