//! `tileproof sizes`.

use crate::support::{printed, run};
use serde_json::{Value, json};

fn sizes(words: &str) -> Value {
    let arguments = Vec::from_iter(["sizes", "--json"].into_iter().chain(words.split('|')));
    serde_json::from_str(&printed(&arguments, "")).unwrap()
}

fn entry(answer: &Value, size: [i32; 2]) -> &Value {
    let table = answer["table"].as_array().unwrap();
    table.iter().find(|entry| entry["size"] == json!(size)).unwrap_or(&Value::Null)
}

#[test]
fn every_rectangle_lies_in_one_class_whatever_the_scenes_board() {
    let pieces = r#""game": "cover", "pieces": [[[0, 0], [1, 0], [2, 0]]], "rotate": false"#;
    let answer = sizes(&format!("{{{pieces}}}"));
    assert_eq!(answer, sizes(&format!(r#"{{{pieces}, "size": [5, 5], "holes": [[0, 0]]}}"#)));
    assert_eq!(answer, sizes("game=cover|pieces=3x1|rotate=false"));
    assert_eq!(answer, sizes("game=cover pieces=3x1 rotate=false"));
    assert_eq!(
        answer["explanation"],
        "Horizontal 1 × 3 bars cover a rectangle exactly when its width is a multiple of 3."
    );
    let holds = |line: &Value, side: i64| {
        let [first, step] = [0, 1].map(|at| line[at].as_i64().unwrap());
        side == first || step > 0 && side > first && (side - first) % step == 0
    };
    for (w, h) in (1..30).flat_map(|w| (1..30).map(move |h| (w, h))) {
        let classes = answer["classes"].as_array().unwrap().iter();
        let own = classes.filter(|class| holds(&class["width"], w) && holds(&class["height"], h));
        let verdicts = Vec::from_iter(own.map(|class| class["verdict"].as_str().unwrap()));
        assert_eq!(verdicts, [if w % 3 == 0 { "possible" } else { "impossible" }]);
    }
}

#[test]
fn a_size_that_search_decides_is_kept_apart_from_its_open_class() {
    let answer = sizes("game=cover|pieces=T-tetromino|--up-to|12");
    assert_eq!(answer["whole"], false);
    assert_eq!(entry(&answer, [10, 12])["reason"], "Ruled out, for this size alone");
    let open = answer["proof"].as_array().unwrap().last().unwrap();
    assert_eq!(open["steps"][1], "Tried on their own, these cannot be covered: 12 × 10, 10 × 12.");
}

#[test]
fn the_other_games_have_a_table_and_claim_nothing_beyond_it() {
    for (words, size, verdict) in [
        ("game=walk|board=8x8|steps=knight|goal=tour", [5, 6], "possible"),
        ("game=walk|board=8x8|steps=knight|goal=tour", [4, 6], "impossible"),
        // The two ends stay in opposite corners.
        ("game=walk|board=8x8|start=a8|goal=path|end=h1", [3, 4], "possible"),
        ("game=walk|board=8x8|start=a8|goal=path|end=h1", [4, 6], "impossible"),
        // One lit corner, and then a lit chessboard.
        ("game=flip|board=8x8|flips=rows columns|start=h1", [1, 5], "possible"),
        ("game=flip|board=8x8|flips=rows columns|start=h1", [2, 2], "impossible"),
        ("game=flip|board=4x4|flips=rows columns|start=checkerboard", [6, 5], "possible"),
        ("game=pegs|start=4x4", [4, 5], "possible"),
        ("game=pegs|start=4x4", [3, 5], "impossible"),
        ("game=chase|board=9x9", [5, 5], "robber"),
        ("game=crossout", [4, 6], "second"),
        ("game=cover|board=8x8|pieces=1 monomino, 1x3", [5, 5], "possible"),
        ("game=cover|board=8x8|pieces=1 monomino, 1x3", [3, 3], "impossible"),
    ] {
        let answer = sizes(&format!("{words}|--up-to|6"));
        assert_eq!(entry(&answer, size)["verdict"], verdict, "{words}");
        assert_eq!(answer["classes"][0]["verdict"], "unknown");
        assert!(
            answer["explanation"]
                .as_str()
                .unwrap()
                .ends_with("Nothing is claimed about larger ones.")
        );
    }
    let kings = sizes("game=place|goal=peace|steps=king|--up-to|5");
    assert_eq!(entry(&kings, [5, 4])["range"], json!([6, 6]));
}

#[test]
fn holes_are_kept_by_their_corners_only_when_squares_are_asked_for() {
    let answer = sizes("game=cover|board=8x8|holes=a1 h8|pieces=domino|--squares");
    assert_eq!(answer["holes"], json!([[-1, 0], [0, -1]]));
    assert_eq!(
        answer["explanation"],
        "Dominoes never cover an n × n board without two opposite corners."
    );
}

#[test]
fn each_export_has_the_table_and_a_document_has_the_proof() {
    let export =
        |format| printed(&["sizes", "game=cover", "pieces=L-tromino", "--format", format], "");
    assert!(
        export("svg").starts_with("<svg") && export("svg").contains("Built from 2 × 3 and 5 × 9")
    );
    assert!(export("tikz").contains("\\begin{tikzpicture}"));
    assert!(export("tex").matches("\\begin{tikzpicture}").count() > 3);
    assert!(export("markdown").contains("## Dots rule it out"));
}

#[test]
fn a_bad_request_names_its_cause() {
    for (words, cause) in [
        ("game=cover|pieces=domino|--up-to|41", "must be from 1 to 40, not 41"),
        ("game=cover|pieces=domino|--up-to|-3", "not -3"),
        ("game=angel", "Angel has no table of sizes"),
        ("game=cover|board=99x99|holes=49,49|pieces=domino|--squares", "so far from the corners"),
    ] {
        let output = run(&Vec::from_iter(["sizes"].into_iter().chain(words.split('|'))), "");
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(cause), "{words}: {said}");
    }
}

#[test]
fn the_manual_quotes_the_command_exactly() {
    let page = include_str!("../../../../docs/guide/sizes.md").replace('\r', "");
    let (words, rest) = page.split_once("$ tileproof ").unwrap().1.split_once('\n').unwrap();
    assert_eq!(printed(&Vec::from_iter(words.split(' ')), ""), rest.split_once("```").unwrap().0);
}
