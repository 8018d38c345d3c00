//! The variants of Angel as scenes.
#![cfg(test)]

use tileproof_core::angel::Angel;
use tileproof_core::guardians::Guardians;
use tileproof_scene::{AnyScene, Scene, game_of};

fn scene(keys: &str) -> String {
    format!(r#"{{"game": "angel", {keys}}}"#)
}

#[test]
fn each_variant_comes_back_from_its_file_its_link_and_its_attributes() {
    for (variant, more) in [
        (
            "five-hits",
            r#""overlay": "phantom", "moves": [[0, 0], [0, -1], null], "undone": [[1, -1]]"#,
        ),
        ("bowditch", r#""power": 4, "moves": [[1, -2], [-1, -2]]"#),
        (
            "guardians",
            r#""burst": 2, "overlay": "level-3", "moves": [[0, 0, -2940], null, [-11, 3, 2.0]]"#,
        ),
    ] {
        let text = scene(&format!(r#""variant": "{variant}", {more}"#));
        let read = AnyScene::read(text.as_bytes()).unwrap();
        assert_eq!((read.game(), game_of(text.as_bytes())), ("angel", Ok("angel")));
        for written in [read.to_json(), read.to_fragment()] {
            assert_eq!(AnyScene::read(written.as_bytes()).unwrap(), read);
        }
        let typed = format!(" {} ", variant.to_uppercase().replace('-', " "));
        let short = AnyScene::from_attributes(&[("variant", &typed), ("game", "Angel")]).unwrap();
        assert!(short.to_json().contains(&format!(r#""variant": "{variant}""#)));
    }
}

#[test]
fn a_fault_is_named() {
    for (keys, cause) in [
        (r#""variant": "guardian""#, r#"did you mean "guardians""#),
        (r#""variant": "guardians", "power": 2"#, "power: in this variant the power is always 11"),
        (r#""variant": "five-hits", "power": 2"#, "power: in this variant the power is always 1"),
        (r#""variant": "bowditch", "power": 5"#, "power: in this variant the power is always 4"),
        (r#""variant": "bowditch", "spare": 1"#, "spare: spare blocks are for the plain game"),
        (r#""variant": "guardians", "size": [3, 3]"#, "in the whole of space"),
        (r#""variant": "guardians", "burst": 217"#, "burst: expected a whole number from 1 to 216"),
        (r#""variant": "guardians", "moves": [[1, 2]]"#, "expected a cell [x, y, z]"),
        (r#""variant": "guardians", "moves": [[0, 0, 10001]]"#, "at most 10,000 cells"),
        (r#""variant": "five-hits", "moves": [[1, 2, 3]]"#, "expected a cell [x, y]"),
        (r#""variant": "five-hits", "moves": [null, [1, 1]]"#, "north, south, east or west"),
        (r#""burst": 2"#, "burst"),
    ] {
        let error = AnyScene::read(scene(keys).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{keys}: {error}");
    }
}

#[test]
fn neither_type_takes_the_others_scene() {
    assert!(Scene::<Angel>::read(scene(r#""variant": "guardians""#).as_bytes()).is_err());
    assert!(Scene::<Guardians>::read(br#"{"game": "angel"}"#).is_err());
}
