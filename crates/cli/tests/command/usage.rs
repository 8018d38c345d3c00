//! Links, figures and bad input.

use crate::support::{printed, run};
use serde_json::json;
use tileproof_scene::AnyScene;

#[test]
fn a_link_is_solved_from_the_position_after_its_moves() {
    let scene = json!({"game": "meet", "start": [[0, 0], [6, 0]], "moves": [[[1, 0], [5, 0]]]});
    let fragment = AnyScene::read(scene.to_string().as_bytes()).unwrap().to_fragment();
    let answer = printed(&["solve", &format!("https://example.org/#{fragment}")], "");
    assert!(answer.starts_with("possible\n") && answer.contains("in 2 turns"), "{answer}");
}

#[test]
fn a_figure_is_well_formed_and_its_title_stays_text() {
    let title = "<script>alert(1)</script> & \"more\"";
    let scene = json!({
        "game": "meet", "size": [3, 3], "start": [[0, 0], [1, 0]],
        "overlay": "two", "title": format!("{title}\u{1}"),
    });
    let svg = printed(&["render", "-", "--format", "svg"], scene.to_string());
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts =
        |tag| document.descendants().filter(move |n| n.has_tag_name(tag)).filter_map(|n| n.text());
    assert_eq!(texts("title").collect::<String>(), title);
    assert_eq!(texts("text").collect::<String>(), "000001111RJabc123");
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    for (argument, input, cause) in [
        ("no-such-file.json", "", "cannot read no-such-file.json"),
        ("https://example.org/#s=eNqr", "", "the link is cut short"),
        (
            "-",
            r#"{"game": "meat"}"#,
            r#"standard input: game: unknown game "meat"; did you mean "meet"?"#,
        ),
    ] {
        let output = run(&["solve", argument], input);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{argument}");
    }
}

#[test]
fn tikz_of_every_game_is_plain_ascii_and_a_title_cannot_leave_its_comment() {
    for mut scene in [
        json!({"game": "meet", "start": [[0, 0], [1, 0]], "overlay": "corners"}),
        json!({"game": "cover", "size": [6, 4], "pieces": [[[0, 0], [1, 0], [2, 0], [1, 1]]], "overlay": "proof"}),
        json!({"game": "pegs", "start": [[0, 9]], "goal": {"reach": [0, 0]}, "overlay": "golden"}),
        json!({"game": "chase", "size": [5, 5], "overlay": "survival"}),
        json!({"game": "crossout", "size": [3, 3], "overlay": "grundy"}),
        json!({"game": "angel", "overlay": "strategy", "moves": [[0, -3]]}),
    ] {
        scene["title"] = "é\n\\input{x}^^M\\input{y}".into();
        let tikz = printed(&["render", "-", "--format", "tikz"], scene.to_string());
        let (comment, rest) = tikz.split_once('\n').unwrap();
        assert_eq!(comment, "% é \\input{x}  M\\input{y}");
        assert!(rest.is_ascii() && !rest.contains("input"), "{scene}");
    }
}

#[test]
fn render_says_what_it_leaves_out_and_refuses_tikz_that_cannot_compile() {
    let chase = r#"{"game": "chase", "size": [2001, 2001], "overlay": "colours"}"#;
    let pegs = r#"{"game": "pegs", "start": [{"size": [100, 100]}], "overlay": "rising"}"#;
    for (arguments, code, said) in [
        (&["render", chase][..], 0, "only part of the board"),
        (&["render", chase, "--whole"], 0, "too small to show the overlay"),
        (&["render", pegs, "--format", "tikz"], 2, "memory that pdfLaTeX can spare"),
    ] {
        let output = run(arguments, "");
        assert_eq!((output.status.code(), output.stdout.is_empty()), (Some(code), code == 2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(said), "{arguments:?}");
    }
}
