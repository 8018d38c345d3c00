//! Scenes as people really save them, and the messages for those that are wrong.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use tileproof_scene::AnyScene;

const CLEAN: &str =
    r#"{"game":"meet","tiling":"snub-square","title":"Zoë","start":[[0,0,0],[3,1,2]]}"#;

fn fault(input: impl AsRef<[u8]>) -> String {
    AnyScene::read(input.as_ref()).unwrap_err().to_string()
}

#[test]
fn encodings_and_spellings_give_the_same_scene() {
    let clean = AnyScene::read(CLEAN.as_bytes()).unwrap();
    let marked = format!("\u{FEFF}{CLEAN}");
    let link = format!("https://example.org/a/#{}", clean.to_fragment());
    let forms: [Vec<u8>; 8] = [
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CLEAN.replace(',', ",\r\n").into(),
        CLEAN.replace("snub-square", "Snub Square").replace("[3,", "[3.0,").into(),
        CLEAN.replace('{', r#"{"version":1,"holes":null,"#).into(),
        format!("<{}\r\n> {}>.", &link[..50], &link[50..]).into(),
        link.replace('#', "%23").replace('=', "%3D").into(),
    ];
    for form in forms {
        assert_eq!(AnyScene::read(&form).unwrap(), clean);
    }
}

#[test]
fn what_is_not_text_is_refused_and_never_patched() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let (before, after) = CLEAN.split_once('ë').unwrap();
    let marked = utf16(&format!("\u{FEFF}{before}"));
    for bytes in [
        utf16(CLEAN),
        utf16(&CLEAN.replace('ë', "e")),
        CLEAN.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [&marked[..], &[0x00, 0xD8], &utf16(after)].concat(),
        [&marked[..], &utf16(after), b" "].concat(),
        [before.as_bytes(), b"\xEB", after.as_bytes()].concat(),
    ] {
        assert_eq!(
            fault(bytes),
            "this is not UTF-8 text, nor UTF-16 with a byte order mark; save it as UTF-8"
        );
    }
    assert!(fault(b"{\n\"title\":\n\"Zo\xEB\"}").contains("(see line 3)"));
    assert!(AnyScene::read(CLEAN.replace('ë', "\u{FFFD}").as_bytes()).is_ok());
}

#[test]
fn a_fault_names_its_place_and_cause() {
    let with = |keys: &str| fault(format!(r#"{{"game":"meet","start":[[0,0],[1,1]],{keys}}}"#));
    for (keys, message) in [
        (r#""hole":[]"#, r#"unknown key "hole"; did you mean "holes"?"#),
        (r#""tiling":"hexagon""#, r#"tiling: unknown tiling "hexagon"; did you mean "hex"?"#),
        (
            r#""tiling":"triangle""#,
            "start[0]: expected a cell [x, y, t] of this tiling, but found [0,0]",
        ),
        (r#""version":2,"new":1"#, "version: this scene is in format 2, from a later Tileproof"),
        (r#""game":"meet""#, r#"the key "game" is given twice"#),
        (r#""size":[0,3]"#, "size: expected a whole number from 1 to 1000000000, but found 0"),
        (r#""size":[1,1]"#, "start: piece J stands on [1, 1], which is not on the board"),
        (r#""size":[3,3],"holes":[[3,3]]"#, "holes[0]: [3, 3] is not on the board"),
        (r#""size":[3,3],"cells":[[3,0]]"#, "cells: [3, 0] lies outside the board's size"),
        (r#""cells":[[0,0],[1,1.5]]"#, "cells[1]: expected a whole number"),
        (
            r#""cells":[[0,2000000000]]"#,
            "cells: [0, 2000000000] is more than 1000000000 cells from",
        ),
        (r#""wrap":"torus""#, "wrap: only a rectangle of squares can be wrapped"),
        (r#""steps":[[0,0]]"#, "steps: the step [0, 0] is not allowed"),
        (
            r#""mine":{"colours":[[[0,0],6]]}"#,
            "mine.colours[0]: expected a whole number from 0 to 5",
        ),
        (
            r#""moves":[[[0,1],[2,1]],[[0,1],[1,1]]]"#,
            "moves: move 2 is illegal: R may not stand still",
        ),
        (r#""moves":[],"#, "this is not valid JSON"),
    ] {
        assert!(with(keys).starts_with(message), "{}", with(keys));
    }
    assert_eq!(fault(r#"{"game":"meet"}"#), r#"the key "start" is missing"#);
    assert_eq!(fault(r#"{"Game":"meet"}"#), r#"unknown key "Game"; did you mean "game"?"#);
    assert_eq!(
        fault(r#"{"game":"meet","start":[[0,0]]}"#),
        "start: Meet takes 2 to 12 pieces, not 1"
    );
    assert!(fault(&CLEAN[..30]).contains("cut short"));
    assert!(fault(" \n").contains("empty"));
    assert!(fault(b"\x89PNG").contains("not UTF-8"));
}

#[test]
fn a_damaged_link_is_never_another_scene() {
    let clean = AnyScene::read(CLEAN.as_bytes()).unwrap();
    let link = clean.to_fragment();
    assert!(fault(&link[..40]).contains("cut short"));
    for at in 2..link.len() {
        let mut changed = link.clone().into_bytes();
        changed[at] = if changed[at] == b'A' { b'B' } else { b'A' };
        for damaged in [&changed[..], &link.as_bytes()[..at]] {
            match AnyScene::read(damaged) {
                Ok(scene) => assert_eq!(scene, clean),
                Err(error) => assert!(error.to_string().starts_with("the link is"), "{error}"),
            }
        }
    }
}

#[test]
fn oversized_input_is_refused() {
    let deep =
        format!(r#"{{"game":"meet","start":{}{}}}"#, "[".repeat(200_000), "]".repeat(200_000));
    assert!(fault(deep).starts_with("start[0]: expected a cell"));
    assert_eq!(fault(vec![b' '; tileproof_scene::MOST_BYTES + 1]), "a scene may be at most 64 MB");
    let text = CLEAN.to_owned() + &" ".repeat(tileproof_scene::MOST_BYTES);
    assert!(tileproof_scene::listing_of_json(&text).unwrap_err().to_string().contains("64 MB"));
}
