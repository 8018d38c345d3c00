//! A game in a figure.

use crate::support::{World, assert_says, blocks};
use tileproof_state::{Action, AnyState, Event, FigureGame, Settings};

fn open(game: FigureGame, scene: &str, controls: &str) -> Result<Box<dyn AnyState>, String> {
    let settings = Settings {
        scene: Some(scene.into()),
        controls: Some(controls.into()),
        ..Settings::default()
    };
    let mut state = game.open(settings, World::new()).advance(f64::INFINITY).unwrap()?;
    state.update(Action::Tick);
    Ok(state)
}

#[test]
fn the_tally_follows_a_scripts_moves_and_an_illegal_one_is_refused() {
    let scene = r#"{"game": "cover", "size": [3, 1], "pieces": [[[0, 0], [1, 0]]], "mine": {"repeat": [2, 1], "colours": [[[1, 0], 1]]}}"#;
    let mut state = open(FigureGame::cover(), scene, "tally").unwrap();
    let mut play = |cells: &str| state.update(Action::Command(state.script(cells.into()))).events;
    assert_eq!(play("[[0, 0], [1, 0]]"), [Event::Changed { is_won: false }, Event::Done(None)]);
    assert!(matches!(play("[[1, 0], [2, 0]]")[..], [Event::Done(Some(_))]));
    let words = blocks::words(&blocks::reachable(&state.view()));
    assert_eq!(
        words.split_whitespace().collect::<Vec<_>>().join(" "),
        "Still bare: 1 of colour 0 0 of colour 1"
    );
}

#[test]
fn a_blank_painting_is_reported_as_no_proof() {
    let settings = Settings {
        scene: Some(r#"{"game": "cover", "size": [3, 1], "pieces": [[[0, 0], [1, 0]]]}"#.into()),
        controls: Some("paint".into()),
        ..Settings::default()
    };
    let mut state =
        FigureGame::cover().open(settings, World::new()).advance(f64::INFINITY).unwrap().unwrap();
    assert!(matches!(
        state.update(Action::Tick).events[..],
        [Event::Colouring { is_proof: false, .. }]
    ));
}

#[test]
fn a_control_that_the_game_lacks_is_named() {
    for (controls, cause) in [
        ("paint", "needs a puzzle"),
        ("tally", "needs a puzzle"),
        ("undoo", "\"undoo\" is not one of undo"),
    ] {
        assert_says!(
            open(FigureGame::angel(), r#"{"game": "angel"}"#, controls).err().unwrap(),
            cause
        );
    }
}
