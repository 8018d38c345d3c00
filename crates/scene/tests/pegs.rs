//! Scenes of Pegs as files, links and short attributes.
#![cfg(test)]

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tileproof_core::pegs::{Construction, Goal, Jump, Pegs, Preset};
use tileproof_core::{Board, Cell, Tiling};
use tileproof_scene::{AnyScene, Scene};

fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y, 0)
}

fn read(keys: &str) -> Result<Scene<Pegs>, String> {
    Scene::read(format!(r#"{{"game": "pegs", {keys}}}"#).as_bytes()).map_err(|e| e.to_string())
}

fn short(attributes: &[(&str, &str)]) -> Result<Pegs, String> {
    let scene = Scene::<Pegs>::from_attributes(attributes).map_err(|error| error.to_string())?;
    Ok(scene.history.start().clone())
}

fn construction(position: &Pegs) -> Vec<Jump> {
    let steps = Construction::find(position).into_iter().flat_map(Construction::remaining);
    steps.map(|step| step.jump).collect()
}

#[test]
fn a_large_block_has_a_short_link_at_any_move() {
    let mut scene = Scene::new(Preset::Block(200).position().unwrap());
    scene.history.queue(construction(scene.history.start())).unwrap();
    for played in [0, 1, 1_583, 20_000, 39_998, 39_999] {
        scene.history.seek(played);
        let link = scene.to_fragment();
        assert!(link.len() < 220, "{played}: {link}");
        assert!(AnyScene::read(link.as_bytes()).unwrap() == AnyScene::Pegs(scene.clone()));
    }
}

#[test]
fn a_file_has_only_plain_lists() {
    let scene = read(r#""start": [{"size": [4, 4]}], "moves": [{"construction": 6}]"#).unwrap();
    let file: serde_json::Value = serde_json::from_str(&scene.to_json()).unwrap();
    let start: Vec<[i32; 2]> = serde_json::from_value(file["start"].clone()).unwrap();
    let moves: Vec<[[i32; 2]; 3]> = serde_json::from_value(file["moves"].clone()).unwrap();
    assert_eq!((start.len(), moves.len(), file["goal"].as_str()), (16, 6, Some("one")));
}

/// Links count these jumps, so another order would change what old links show.
#[test]
fn the_construction_keeps_its_order() {
    let purges = |side| {
        let jumps = construction(&Preset::Block(side).position().unwrap());
        jumps.iter().step_by(3).map(|&[_, over, _]| (over.x, over.y)).collect::<Vec<_>>()
    };
    assert_eq!(purges(4), [(0, 2), (1, 0), (3, 1), (2, 3), (2, 1)]);
    assert_eq!(purges(8)[..6], [(0, 2), (0, 5), (1, 2), (1, 5), (5, 0), (2, 0)]);
}

#[test]
fn attributes_give_the_classic_puzzles() {
    for (attributes, preset) in [
        (&[("board", "English"), ("goal", "centre")][..], Preset::English),
        (&[("board", "english"), ("empty", "d4"), ("goal", "3,3")], Preset::English),
        (&[("board", "french")], Preset::French),
        (&[("board", "french"), ("empty", "c7"), ("goal", "one")], Preset::FrenchCorner),
        (&[("board", "wiegleb"), ("goal", "e5")], Preset::Wiegleb),
        (&[("board", "triangle")], Preset::Triangle),
        (&[("tiling", "hex"), ("board", "triangle 5")], Preset::Triangle),
        (&[("start", "7 × 7")], Preset::Block(7)),
        (&[("board", "plane"), ("start", "## ##")], Preset::Block(2)),
        (&[("start", "army 4")], Preset::Army(4)),
        (&[("start", "0,1 0,2"), ("goal", "reach 0,0")], Preset::Army(1)),
    ] {
        assert_eq!(short(attributes), Ok(preset.position().unwrap()), "{attributes:?}");
    }
    let centred = short(&[("board", "6x6"), ("start", "2x2"), ("empty", "2,2")]).unwrap();
    assert_eq!(centred.pegs().sorted(), [at(3, 2), at(2, 3), at(3, 3)]);
}

#[test]
fn bad_attributes_name_their_cause() {
    for (attributes, message) in [
        (&[("board", "englsh")][..], r#"board: unknown board "englsh"; did you mean "english"?"#),
        (&[("board", "english"), ("tiling", "hex")], "is on the square tiling"),
        (&[("tiling", "triangle"), ("start", "4x4")], "square and hex"),
        (&[("start", "army 6")], "start: expected \"army 1\" to \"army 5\""),
        (&[("start", "0x4")], "start: expected a block such as 4x4"),
        (&[("start", "999999999x999999999")], "start: there are more than 1000000 pegs"),
        (&[("board", "3x3"), ("start", "5x5")], "which is not on the board"),
        (&[("start", "2x2"), ("goal", "reach")], "goal: expected one cell to reach"),
        (&[], "the key \"start\" is missing"),
    ] {
        let error = short(attributes).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn bad_scenes_name_the_place_and_the_cause() {
    for (keys, message) in [
        (r#""goal": "one""#, "the key \"start\" is missing"),
        (r#""start": [[0, 0], [0, 0]]"#, "start: the start lists the cell [0, 0] twice"),
        (r#""start": [[2000000000, 0]]"#, "start: [2000000000, 0] is more than"),
        (r#""start": [], "goal": {"reach": [2000000000, 0]}"#, "goal: [2000000000, 0] is more"),
        (r#""size": [2, 2], "start": [], "goal": [[2, 0]]"#, "goal: the goal has a peg on [2, 0]"),
        (r#""start": [], "goal": "two""#, "goal: expected \"one\", a list of cells"),
        (r#""start": [{"size": [1001, 1000]}]"#, "start[0]: there are more than 1000000 pegs"),
        (r#""empty": [[0, 0]]"#, "empty: this board is too large to fill"),
        (r#""size": [2, 2], "empty": [[2, 2]]"#, "empty: there is no peg on [2, 2]"),
        (r#""size": [4, 4], "wrap": "torus", "start": []"#, "Pegs needs a flat board"),
        (r#""start": [], "moves": [[[0, 0], [2, 0]]]"#, "moves[0]: expected a jump"),
        (
            r#""start": [[0, 0]], "moves": [[[0, 0], [1, 0], [2, 0]]]"#,
            "moves: move 1 is illegal: There is no peg to jump over.",
        ),
        (
            r#""start": [{"size": [6, 6]}], "moves": [{"construction": 3}]"#,
            "moves[0].construction: it needs a square block",
        ),
        (
            r#""start": [{"size": [4, 4]}], "moves": [{"construction": 16}]"#,
            "moves[0].construction: expected a whole number from 1 to 15",
        ),
    ] {
        let error = read(keys).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

prop_compose! {
    /// A block with a few pegs out, some of its construction, and then jumps at random.
    fn scene()(
        tiling in select(vec![Tiling::SQUARE, Tiling::HEX]),
        side in 1..11,
        gaps in prop::collection::vec(0..200, 0..3),
        goal in 0..3_usize,
        peeled in 0..100_usize,
        choices in prop::collection::vec(any::<Index>(), 0..6),
        played in any::<Index>(),
    ) -> Scene<Pegs> {
        let kept = (0..side * side).filter(|index| !gaps.contains(index));
        let pegs: Vec<Cell> = kept.map(|index| at(index % side - 4, index / side + 7)).collect();
        let goals = [Goal::One, Goal::Reach(at(-1, 3)), Goal::Exactly(pegs[pegs.len() / 3..].into())];
        let mut scene = Scene::new(Pegs::new(Board::plane(tiling), pegs, goals[goal].clone()).unwrap());
        let history = &mut scene.history;
        for jump in construction(history.start()).into_iter().take(peeled) {
            history.play(jump).unwrap();
        }
        for choice in choices {
            let now = history.position();
            let legal: Vec<Jump> = now.pegs().sorted().iter().flat_map(|&peg| now.jumps_from(peg)).collect();
            if !legal.is_empty() {
                history.play(*choice.get(&legal)).unwrap();
            }
        }
        history.seek(played.index(history.played() + 1));
        scene
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn scenes_survive_links_and_files(scene in scene()) {
        for text in [scene.to_fragment(), scene.to_json()] {
            prop_assert_eq!(&Scene::read(text.as_bytes()).unwrap(), &scene);
        }
    }
}

#[test]
fn the_line_is_saved_only_when_the_army_does_not_show_it() {
    let army = |start: &str, line: i32| {
        read(&format!(r#""start": {start}, "goal": {{"reach": [0, 0]}}, "line": {line}"#)).unwrap()
    };
    for (start, line, front, is_saved) in [
        ("[]", 3, 3, true),
        ("[[0, 5]]", 3, 3, true),
        ("[[0, 3]]", 3, 3, false),
        ("[[0, 2]]", 3, 2, false),
    ] {
        let scene = army(start, line);
        assert_eq!(scene.history.start().front_row(), Some(front));
        assert_eq!(scene.to_json().contains("\"line\""), is_saved);
        for saved in [scene.to_json(), format!("#{}", scene.to_fragment())] {
            assert_eq!(Scene::read(saved.as_bytes()).as_ref(), Ok(&scene));
        }
    }
    assert_eq!(short(&[("start", "army 4"), ("line", "2")]).unwrap().front_row(), Some(2));
    assert!(short(&[("start", "army 4"), ("line", "2,3")]).unwrap_err().starts_with("line: "));
    assert!(read(r#""start": [], "line": "top""#).unwrap_err().starts_with("line: "));
}
