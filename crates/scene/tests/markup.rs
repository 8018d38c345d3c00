//! An author's keys, in their long and short forms, and whole scenes as tags or words.
#![cfg(test)]

use serde_json::{Value, json};
use tileproof_core::Tiling;
use tileproof_scene::AnyScene;

fn read(text: impl ToString) -> Result<Value, String> {
    let scene = AnyScene::read(text.to_string().as_bytes()).map_err(|error| error.to_string())?;
    assert_eq!(AnyScene::read(scene.to_fragment().as_bytes()).as_ref(), Ok(&scene));
    let mut saved: Value = serde_json::from_str(&scene.to_json()).unwrap();
    saved.as_object_mut().unwrap().remove("version");
    Ok(saved)
}

#[track_caller]
fn assert_refused(text: impl ToString, cause: &str) {
    let error = read(text).unwrap_err();
    assert!(error.contains(cause), "{cause:?} is missing from {error:?}");
}

#[test]
fn every_kind_of_mark_is_kept_on_every_tiling() {
    for tiling in Tiling::all() {
        let cell = |x, y| if tiling.prototiles() == 1 { json!([x, y]) } else { json!([x, y, 1]) };
        let cells = json!([cell(0, 0), cell(1, 0)]);
        let scene = json!({
            "game": "board", "tiling": tiling.name(), "statement": "Two\nlines <b>", "digits": false,
            "coordinates": true, "view": cells,
            "marks": [
                {"text": "\"P\" & Q", "at": cell(-3, 2)}, {"path": cells, "arrow": true, "colour": "red"},
                {"path": cells, "dashed": true}, {"outline": cells, "text": "1"}, {"fill": cells}, {"ghost": cells},
            ],
        });
        let mut saved = read(&scene).unwrap();
        saved["tiling"] = tiling.name().into();
        assert_eq!(saved, scene);
    }
}

#[test]
fn short_attributes_say_the_same() {
    let long = json!({
        "game": "meet", "title": "A < B", "names": ["Ann", "Bob"], "size": [4, 3], "start": [[0, 2], [3, 0]],
        "trail": true, "digits": false, "view": [[0, 2], [2, 0]], "moves": [[[1, 2], [3, 1]]],
        "overlay": "mine", "mine": {"repeat": [2, 1], "colours": [[[0, 0], 0], [[1, 0], 1]]},
        "marks": [
            {"text": "meet at noon", "at": [1, 1]},
            {"path": [[2, 0], [2, 1], [2, 2]], "arrow": true, "dashed": true, "colour": "red"},
            {"text": "1", "fill": [[0, 2], [1, 2], [0, 1], [1, 1]]},
        ],
    });
    let words = "game=meet board=4x3 start='a1 d3' names='Ann, Bob' title='A &lt; B' trail digits=FALSE view='a1 c3'
        moves='b1 d2' colours=01 marks='text \"meet at noon\" at b2;\r\n Red dashed ARROW c3:c1 \n fill 1 at a1:b2;'";
    assert_eq!(read(words).unwrap(), long);
    let post = format!(
        "<script src=a.js></script>\n<!-- <tile-proof> --><div><TILE-PROOF id=x data-a=b mode=still {words}><img alt=R&J></tile-proof></div>"
    );
    assert_eq!(read(post).unwrap(), long);
}

#[test]
fn json_may_mix_the_two_forms() {
    let board = json!({"game": "cover", "size": [8, 8], "holes": [[7, 0], [0, 7]], "pieces": [[[0, 0], [1, 0]]], "reflect": false});
    for change in [
        json!({"size": null, "board": "8x8"}),
        json!({"holes": "a1 h8"}),
        json!({"size": null, "board": "8x8", "holes": "a1, h8", "pieces": "domino"}),
    ] {
        let mut mixed = board.clone();
        mixed.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        assert_eq!(read(mixed).unwrap(), board);
    }
    let pegs =
        read(json!({"game": "pegs", "board": "3x3", "start": [[0, 0], [1, 0]], "moves": "a3 c3"}))
            .unwrap();
    assert_eq!(
        [&pegs["start"], &pegs["moves"]],
        [&json!([[0, 0], [1, 0]]), &json!([[[0, 0], [1, 0], [2, 0]]])]
    );
    assert_refused(
        json!({"game": "cover", "board": "8x8", "size": [2, 2], "pieces": "domino"}),
        "either",
    );
}

#[test]
fn a_tag_adds_its_markup_to_a_whole_scene() {
    let link = AnyScene::read(b"game=chase board=9x9 moves='e4; f5'").unwrap().to_fragment();
    let scene =
        read(format!("<tile-proof scene='#{link}&pupil' move=1 overlay=colours names=Holmes>"))
            .unwrap();
    assert_eq!([&scene["moves"], &scene["names"]], [&json!([[4, 5]]), &json!(["Holmes"])]);
    assert_eq!(scene["overlay"], "colours");
}

#[test]
fn a_mistake_is_named() {
    let marked = |mark: Value| json!({"game": "board", "size": [3, 3], "marks": [mark]});
    for (mark, cause) in [
        (
            json!({"txet": "P", "at": [0, 0]}),
            "marks[0]: unknown key \"txet\"; did you mean \"text\"?",
        ),
        (json!({"at": [0, 0]}), "\"text\" is missing"),
        (json!({"text": "P"}), "exactly one of"),
        (json!({"fill": [[0, 0]], "outline": [[0, 0]]}), "exactly one of"),
        (json!({"fill": [[0, 0]], "arrow": true}), "only a path"),
        (json!({"fill": []}), "at least one cell"),
        (json!({"fill": [[9, 0]]}), "marks[0].fill[0]: [9, 0] is not on the board"),
        (json!({"fill": [[0, 0]], "colour": "gren"}), "did you mean \"green\"?"),
        (json!({"text": "a\nb", "at": [0, 0]}), "one line"),
        (json!({"text": "x".repeat(61), "at": [0, 0]}), "at most 60"),
    ] {
        assert_refused(marked(mark), cause);
    }
    for (words, cause) in [
        ("game=board marks='arow a1 a2'", "did you mean \"arrow\"?"),
        ("game=board marks='text a1'", "such as \"text P at c3\""),
        ("game=board marks='fill 0,0:999,999'", "at most 10,000"),
        ("game=board marks='[], \"title\": \"x\"'", "marks: this is not valid JSON"),
        ("game=board colours=01/1", "whole rows"),
        ("game=board trail", "none to draw"),
        ("game=board names=A", "nothing here to name"),
        ("game=chase board=9x9 names=A,B,C", "at most 2"),
        ("game=cover board=8x8 holes=a1 h8 pieces=domino", "needs quotes"),
        ("game=cover board=8x8 hole=a1", "did you mean \"holes\"?"),
        ("game=cover board=8x8 board=9x9", "twice"),
        ("game=cover holes=\"a1 h8", "never closed"),
        ("<tile-proof game=“cover”>", "typographic"),
        ("<tile-proof game=board></tile-proof><tile-proof game=board>", "found 2"),
        ("<tile-proof src=a.json>", "give that file"),
    ] {
        assert_refused(words, cause);
    }
}

#[test]
fn a_trail_follows_each_piece_up_to_the_move_on_show() {
    let trails = |words: &str| {
        let marked = AnyScene::read(format!("{words} trail").as_bytes()).unwrap().marked();
        let cells = |mark: &tileproof_core::markup::Annotation| {
            mark.cells.iter().map(|c| [c.x, c.y]).collect()
        };
        marked.trail.iter().map(cells).collect::<Vec<Vec<_>>>()
    };
    assert_eq!(
        trails("game=meet start='0,0 3,0' moves='0,1 3,1; 0,2 3,2' move=1"),
        [[[0, 0], [0, 1]], [[3, 0], [3, 1]]]
    );
    assert_eq!(
        trails("game=chase board=9x9 moves='4,5; 5,4; 4,6'"),
        [vec![[4, 4], [4, 5], [4, 6]], vec![[5, 3], [5, 4]]]
    );
    assert_eq!(
        trails("game=angel moves='5,5; 0,-2; pass; 1,-4; 6,6'"),
        [[[0, 0], [0, -2], [1, -4]]]
    );
    assert_eq!(trails("game=pegs start=2x2 moves='0,0 2,0'"), [[[0, 0], [2, 0]]]);
}

#[test]
fn marks_that_run_together_are_refused_and_quoted_text_is_not() {
    let board = |marks| format!("game=board board=3x3 marks='{marks}'");
    for marks in ["text A at a1, text B at b2", "arrow a1 b1 red text P at c3", "fill a1, fill b2"]
    {
        assert_refused(board(marks), "a semicolon between two marks");
    }
    assert_refused(board("arrow a1:c3"), "one by one");
    for (marks, text) in
        [("text \"a1, red\" at b2", "a1, red"), ("text the red path at b2", "the red path")]
    {
        assert_eq!(read(board(marks)).unwrap()["marks"][0]["text"], text);
    }
}

#[test]
fn names_may_be_listed_as_in_a_sentence() {
    for names in ["Ann, Alf and Amy", "Ann, Alf, and Amy"] {
        let scene = read(format!("game=meet start='a1 b1 c1' names='{names}'")).unwrap();
        assert_eq!(scene["names"], json!(["Ann", "Alf", "Amy"]));
    }
}

#[test]
fn a_tag_holds_no_other_tag() {
    assert_refused("scene=".repeat(100_000) + "x", "expected JSON or a link");
}
