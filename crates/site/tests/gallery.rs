//! The gallery's problems, what is made from each of them, and the sources that are refused.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use tileproof_core::finish;
use tileproof_core::proof::Names;
use tileproof_engine::{Handout, Key, another, solve};
use tileproof_scene::AnyScene;
use tileproof_site::gallery::{self, Problem};

const DOMINOES: &str = r#"
[[problem]]
title = "Dominoes"
idea = "Two colours"
difficulty = 1
verdict = "possible"
scene = { game = "cover", board = "4x4", pieces = "domino" }
"#;

fn classics() -> Result<Vec<Problem>, String> {
    gallery::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../problems"))
}

fn folder_with(name: &str, source: &str) -> std::io::Result<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("gallery").join(name);
    std::fs::create_dir_all(&folder)?;
    std::fs::write(folder.join("mine.toml"), source).map(|()| folder)
}

/// The verdict, or the number where the most or the fewest is asked for.
fn answer(scene: &AnyScene) -> String {
    let solved = finish(solve(scene));
    let number =
        solved.json.split_once("\"number\":").filter(|_| solved.json.contains("\"bound\":"));
    number.and_then(|(_, rest)| rest.split(',').next()).unwrap_or(solved.verdict).into()
}

#[test]
fn no_game_idea_or_difficulty_gives_an_answer_away() {
    let problems = classics().unwrap();
    assert!(problems.len() >= 50);
    assert_eq!(problems.iter().map(|each| each.scene.game()).collect::<BTreeSet<_>>().len(), 9);
    let (mut by_idea, mut by_difficulty) = (BTreeMap::new(), BTreeMap::new());
    for Problem { scene, idea, difficulty, .. } in &problems {
        let verdict = answer(scene);
        by_idea.entry((scene.game(), idea)).or_insert_with(BTreeSet::new).insert(verdict.clone());
        let tally = by_difficulty.entry(difficulty).or_insert([0, 0]);
        tally[0] += usize::from(verdict == "possible");
        tally[1] += usize::from(verdict == "impossible");
    }
    by_idea.retain(|_, verdicts| verdicts.len() < 2);
    assert!(by_idea.is_empty(), "each of these needs a problem with the other answer: {by_idea:?}");
    assert!(by_difficulty.values().all(|[a, b]| a.max(b) <= &(2 * a.min(b))), "{by_difficulty:?}");
}

#[test]
fn every_classic_has_a_handout_and_a_key_that_agrees() {
    for Problem { title, scene, verdict, .. } in classics().unwrap() {
        let (handout, key) = (Handout::of(&scene).unwrap(), finish(Key::of(&scene)));
        assert!(handout.rules.len() >= 3, "{title}");
        assert!(handout.blank.is_none_or(|blank| blank.tiles == handout.start.tiles), "{title}");
        assert_eq!(key.verdict, verdict, "{title}");
        // A key calls the colours by their greys.
        let rename = |text: String, colour| {
            text.replace(&Names::Screen.of(colour), &Names::Paper.of(colour))
        };
        let said =
            finish(solve(&scene)).explanation.into_iter().map(|text| (0..4).fold(text, rename));
        assert!(key.sentences.starts_with(&said.collect::<Vec<_>>()), "{title}");
        assert!(verdict != "possible" || key.diagram.is_some(), "{title}");
    }
}

#[test]
fn every_classic_has_others_like_it_with_both_answers() {
    for Problem { title, scene, .. } in classics().unwrap() {
        let mut verdicts = BTreeSet::new();
        for seed in 0..12 {
            let fresh = finish(another(&scene, seed)).expect(&title);
            assert!(fresh != scene && fresh.game() == scene.game(), "{title}");
            assert!(Handout::of(&fresh).is_ok(), "{title}, seed {seed}");
            let verdict = answer(&fresh);
            assert_ne!(verdict, "unknown", "{title}, seed {seed}");
            verdicts.insert(verdict);
            if verdicts.len() == 2 {
                break;
            }
        }
        assert_eq!(verdicts.len(), 2, "{title}");
    }
}

#[test]
fn a_faulty_source_is_refused_by_name() {
    let undecided = r#"{ game = "angel", variant = "fool", power = 2 }"#;
    let board = r#"{ game = "cover", board = "4x4", pieces = "domino" }"#;
    let faults = [
        (
            DOMINOES.replace("4x4", "3x3"),
            r#""Dominoes": the verdict is "impossible", not "possible""#,
        ),
        (DOMINOES.replace(board, undecided).replace("possible", "unknown"), "cannot decide"),
        (DOMINOES.replace("= 1", "= 4"), "1, 2 or 3"),
        (DOMINOES.replace("\"domino\"", "\"domnio\""), "did you mean \"domino\""),
        (DOMINOES.replace("idea", "ideas"), "line 4"),
        (DOMINOES.replace(board, "7"), "short attributes"),
        (DOMINOES.repeat(2), "the title or the scene of"),
    ];
    for (source, cause) in faults {
        let error = gallery::read(&folder_with("faulty", &source).unwrap()).unwrap_err();
        assert!(error.contains("mine.toml") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_link_loses_its_moves_and_a_title_stays_text() {
    let played = br#"{"game":"cover","size":[2,2],"pieces":[[[0,0],[1,0]]],"moves":[[[0,0],[1,0]]],"overlay":"proof"}"#;
    let played = AnyScene::read(played).unwrap();
    let source = format!(
        "[[problem]]\ntitle = '<b>A & B</b>'\nidea = '\"><i>'\norigin = '<u>'\ndifficulty = 2\n\
         verdict = 'possible'\nscene = 'https://example.org/#{}'",
        played.to_fragment()
    );
    let pages = gallery::build(&folder_with("link", &source).unwrap()).unwrap();
    assert_eq!(pages.len(), 2);
    for page in pages.iter().map(|page| &page.contents) {
        assert!(
            page.contains("&lt;b&gt;A &amp; B") && page.contains(&played.unspoilt().to_fragment())
        );
        for absent in ["<b>", "<i>", "<u>", "possible", " style=", &played.to_fragment()] {
            assert!(!page.contains(absent), "{absent}");
        }
    }
}
