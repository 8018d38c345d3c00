//! The page's questions, read back from their bytes .
#![cfg(test)]

use serde::de::DeserializeOwned;
use tileproof_core::cover::{Cover, Survey};
use tileproof_core::pegs::Pegs;
use tileproof_core::proof::{Loss, Removal};
use tileproof_core::{Meter, finish};
use tileproof_engine::{Question, Replies, ToldJudgement, ToldOutcome, solve};
use tileproof_prover::DEFAULT_BUDGET;
use tileproof_scene::{AnyScene, SavedPuzzle};

fn bytes(question: Question, json: &str) -> Result<Vec<u8>, String> {
    let scene = AnyScene::read(json.as_bytes()).unwrap();
    tileproof_scene::with_scene!(scene, scene => finish(Replies::reply_to(question, scene, &Meter::new(DEFAULT_BUDGET))))
}

fn ask<T: DeserializeOwned>(question: Question, json: &str) -> T {
    postcard::from_bytes(&bytes(question, json).unwrap()).unwrap()
}

fn dominoes(keys: &str) -> String {
    format!(r#"{{"game": "cover", "pieces": [[[0, 0], [1, 0]]], {keys}}}"#)
}

fn crosses_whole<G: SavedPuzzle>(json: &str, is_possible: bool)
where
    ToldOutcome<G>: DeserializeOwned,
{
    let outcome: ToldOutcome<G> = ask(Question::Solve, json);
    assert_eq!(outcome.is_possible, Some(is_possible));

    let solved = finish(solve(&AnyScene::read(json.as_bytes()).unwrap()));
    assert_eq!((outcome.json, outcome.sentences), (solved.json, solved.explanation));
}

#[test]
fn an_outcome_says_the_same_after_crossing_as_bytes() {
    crosses_whole::<Cover>(&dominoes(r#""size": [4, 4]"#), true);
    crosses_whole::<Cover>(&dominoes(r#""size": [4, 4], "holes": [[0, 0], [3, 3]]"#), false);
    crosses_whole::<Pegs>(r#"{"game": "pegs", "start": [{"size": [4, 4]}]}"#, true);
    crosses_whole::<Pegs>(r#"{"game": "pegs", "start": [{"size": [6, 6]}]}"#, false);
}

#[test]
fn the_colouring_on_show_is_judged() {
    let judge = |keys: &str| ask::<ToldJudgement>(Question::Judge, &dominoes(keys));
    let uses_colours =
        |keys: &str| Some(judge(keys)).filter(|told| told.is_proof).map(|told| told.uses_colours);
    let cut = r#""size": [4, 4], "holes": [[0, 0], [3, 3]]"#;
    assert_eq!(uses_colours(&format!(r#"{cut}, "overlay": "checkerboard""#)), Some(true));
    assert_eq!(uses_colours(&format!(r#"{cut}, "overlay": "mine""#)), None);
    assert_eq!(uses_colours(r#""size": [3, 3], "overlay": "mine""#), Some(false));

    let lone = r#"{"game": "pegs", "size": [3, 1], "start": [[0, 0]], "goal": [[1, 0], [2, 0]]}"#;
    let told: ToldJudgement = ask(Question::Judge, lone);
    assert!(told.is_proof && !told.uses_colours);
}

#[test]
fn cover_is_surveyed_and_its_losing_move_is_found() {
    let surveys: Vec<Survey> = ask(Question::Survey, &dominoes(r#""size": [3, 1]"#));
    let verdicts: Vec<Removal> =
        surveys.iter().flat_map(|survey| &survey.cells).map(|&(_, verdict)| verdict).collect();
    assert_eq!(verdicts, [Removal::Possible, Removal::Impossible, Removal::Possible]);

    let moves = r#""moves": [[[0, 0], [1, 0]], [[3, 0], [4, 0]], [[6, 0], [7, 0]]]"#;
    let loss = |width| {
        ask::<Loss>(Question::Loss, &dominoes(&format!(r#""size": [{width}, 1], {moves}"#)))
    };
    assert_eq!([loss(8), loss(9)], [Loss::AtMove(2), Loss::FromTheStart]);
}

#[test]
fn questions_go_by_name_and_a_game_may_have_no_answer() {
    for question in [Question::Solve, Question::Judge, Question::Survey, Question::Loss] {
        assert_eq!(Question::from_name(question.name()), Some(question));
        assert!(bytes(question, r#"{"game": "angel"}"#).unwrap_err().ends_with("for angel"));
    }
    for taken in ["solve", "svg", "key", "handout", "another", "unpack"] {
        assert_eq!(Question::from_name(taken), None);
    }
}
