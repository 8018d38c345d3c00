//! A game in a figure.

use crate::support::{World, assert_says, blocks, cell};
use tileproof_figure::{Item, Palette};
use tileproof_state::{Action, AnyState, Event, FigureGame, Input, Settings};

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
    let mut state = open(FigureGame::cover::<true>(), scene, "tally").unwrap();
    let mut play = |cells: &str| state.update(Action::Command(state.script(cells.into()))).events;
    assert_eq!(play("[[0, 0], [1, 0]]"), [Event::Changed { is_won: false }, Event::Done(None)]);
    assert!(matches!(play("[[1, 0], [2, 0]]")[..], [Event::Done(Some(_))]));
    let words = blocks::words(&blocks::reachable(&state.view()));
    assert_eq!(
        words.split_whitespace().collect::<Vec<_>>().join(" "),
        "Still bare: 1 sand (0) 0 blue (1)"
    );
}

#[test]
fn a_blank_painting_is_reported_as_no_proof() {
    let settings = Settings {
        scene: Some(r#"{"game": "cover", "size": [3, 1], "pieces": [[[0, 0], [1, 0]]]}"#.into()),
        controls: Some("paint".into()),
        ..Settings::default()
    };
    let mut state = FigureGame::cover::<true>()
        .open(settings, World::new())
        .advance(f64::INFINITY)
        .unwrap()
        .unwrap();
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
            open(FigureGame::angel::<true>(), r#"{"game": "angel"}"#, controls).err().unwrap(),
            cause
        );
    }
}

fn with_attributes(attributes: &str) -> Box<dyn AnyState> {
    let pair = |pair: &str| pair.split_once('=').map(|(name, value)| (name.into(), value.into()));
    let attributes: Vec<(String, String)> = attributes.split(';').filter_map(pair).collect();
    macro_rules! named {
        ($($game:ident, $name:ident, $title:literal, $kind:ident;)*) => {
            [$((stringify!($name), FigureGame::$name::<true>())),*]
        };
    }
    let games = tileproof_core::with_games!(named);
    let (_, game) = games.into_iter().find(|(name, _)| *name == attributes[0].1).unwrap();
    let settings = Settings { attributes, ..Settings::default() };
    let mut state = game.open(settings, World::new()).advance(f64::INFINITY).unwrap().unwrap();
    settle(&mut *state);
    state
}

fn settle(state: &mut dyn AnyState) {
    (0..200).for_each(|_| _ = state.update(Action::Tick));
}

fn drawing(state: &dyn AnyState) -> Vec<Item> {
    let picture = &state.view().picture;
    picture.draw(&picture.opening_view(picture.still_size()), &Palette::LIGHT, 1.0)
}

#[test]
fn colours_changes_the_picture_or_is_not_offered() {
    let idle: Vec<&str> = [
        "game=cover;board=8x8;pieces=domino",
        "game=cover;board=8x8;holes=a1 h8;pieces=domino",
        "game=cover;board=3x3;pieces=domino",
        "game=cover;tiling=hex;board=triangle 4;pieces=hexagon pair",
        "game=cover;tiling=triangle;board=hexagon 2;pieces=lozenge",
        "game=meet;board=5x5;start=0,0 2,0",
        "game=meet;tiling=hex;start=0,0 2,0",
        "game=meet;board=5x5;wrap=torus;start=0,0 2,0",
        "game=meet;board=5x5;steps=king;start=0,0 2,0",
        "game=meet;steps=king;start=0,0 2,0",
        "game=meet;steps=0,1 1,0 -1,-1;start=0,0 2,0",
        "game=pegs;board=english;goal=centre",
        "game=pegs;start=army 4",
        "game=pegs;tiling=hex;board=triangle 5;empty=0,0",
        "game=chase;board=9x9",
        "game=crossout;board=4x3",
        "game=crossout;board=4x4;misere=",
        "game=crossout;board=5x5;holes=a1 c3",
        "game=angel;power=1",
        "game=angel;power=2",
        "game=angel;power=5",
        "game=angel;power=2;spare=1",
        "game=angel;power=3;variant=fool",
    ]
    .into_iter()
    .filter(|attributes| {
        let mut state = with_attributes(attributes);
        let (before, buttons) =
            (drawing(&*state), blocks::buttons(&blocks::reachable(&state.view())));
        buttons
            .into_iter()
            .find(|button| ["Colours", "Strategy"].contains(&&*button.name))
            .is_some_and(|button| {
                state.update(Action::Command(button.command));
                settle(&mut *state);
                drawing(&*state) == before
            })
    })
    .collect();
    assert_eq!(idle, [""; 0]);
}

#[test]
fn a_dragged_piece_is_held_where_it_was_picked_up() {
    let scene = r#"{"game": "cover", "size": [8, 4], "pieces": [[[0, 0], [1, 0], [2, 0], [3, 0]]], "moves": [[[2, 0], [3, 0], [4, 0], [5, 0]]]}"#;
    let dragged = |from, to| {
        let mut state = open(FigureGame::cover::<true>(), scene, "none").unwrap();
        for input in
            [Input::DragStart(cell(from)), Input::DragOver(cell(to)), Input::DragEnd(cell(to))]
        {
            state.update(Action::Input(input));
        }
        serde_json::from_str::<serde_json::Value>(&state.scene_json(false)).unwrap()["moves"]
            .to_string()
    };
    for x in 2..6 {
        assert_eq!(dragged([x, 0], [x, 2]), "[[[2,2],[3,2],[4,2],[5,2]]]");
    }
    // Its far end would hang over the edge, so it goes back.
    assert_eq!(dragged([2, 0], [6, 2]), "[[[2,0],[3,0],[4,0],[5,0]]]");
}

#[test]
fn escape_is_the_boards_only_while_there_is_something_to_let_go_of() {
    let mut state = with_attributes("game=pegs;start=3x3");
    assert_eq!(state.view().showing.keys, []);
    state.update(Action::Input(Input::Tap(cell([1, 0]))));
    assert_eq!(state.view().showing.keys, [Input::Escape]);
    state.update(Action::Input(Input::Escape));
    assert_eq!(state.view().showing.keys, []);
}

fn press(state: &mut dyn AnyState, name: &str) {
    let buttons = blocks::buttons(&blocks::reachable(&state.view()));
    let button = buttons.into_iter().find(|button| button.name == name).unwrap();
    state.update(Action::Command(button.command));
    settle(state);
}

#[test]
fn a_piece_dragged_off_the_board_goes_back() {
    let mut state = with_attributes("game=cover;board=4x4;pieces=domino");
    let (on, off) = (cell([0, 0]), cell([0, -2]));
    state.update(Action::Input(Input::Tap(on)));
    let before = state.scene_json(false);
    for input in [Input::DragStart(on), Input::DragOver(off), Input::DragEnd(off)] {
        state.update(Action::Input(input));
    }
    assert_eq!(state.scene_json(false), before);
    assert_says!(state.view().notice, "goes back");
}

#[test]
fn chase_does_not_answer_its_question_unasked() {
    let mut state = with_attributes("game=chase;board=5x5");
    assert_eq!(state.view().prompt, "Move the policeman");
    press(&mut *state, "Why?");
    assert_says!(state.view().prompt, "No capture, ever");
    let mut state = with_attributes("game=chase;board=7x7");
    assert_eq!(state.view().prompt, "Move the policeman");
    state.update(Action::Input(Input::Tap(cell([3, 4]))));
    assert_says!(state.view().prompt, "Capture in");
}

#[test]
fn colours_draws_no_marks_that_nothing_explains() {
    let mut state = with_attributes("game=cover;board=6x6;pieces=T, L-tromino");
    press(&mut *state, "Colours");
    let picture = &state.view().showing.picture;
    assert!(picture.colouring.is_some() && picture.marks.is_empty());
}
