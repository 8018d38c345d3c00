//! Handouts and keys. A printed solution is read back from its words and replayed.

use tileproof_core::{Game, finish};
use tileproof_engine::{Handout, Key};
use tileproof_scene::AnyScene;

#[test]
fn a_board_and_its_pieces_are_measured_in_tiles() {
    let attributes = [("game", "cover"), ("board", "30x4"), ("pieces", "1x3, 2 square")];
    let handout = Handout::of(&AnyScene::from_attributes(&attributes).unwrap()).unwrap();
    let [(bar, 40), (square, 2)] = &handout.cut_outs[..] else {
        panic!("wrong numbers of cut-outs")
    };
    assert_eq!(handout.start.tiles.map(f64::round), [30.0, 4.0]);
    assert_eq!(bar.tiles.map(f64::round).iter().product::<f64>(), 3.0);
    assert_eq!(square.tiles.map(f64::round), [2.0, 2.0]);
    let root = handout.start.svg.lines().next().unwrap();
    assert!(root.contains("viewBox") && !root.contains(" width="), "{root}");
}

#[test]
fn a_handout_ignores_moves_and_overlays() {
    let start = r#"{"game":"meet","size":[4,4],"start":[[0,0],[3,0]]"#;
    let [plain, spoilt] = ["}", r#","overlay":"two","moves":[[[1,0],[3,1]]]}"#].map(|rest| {
        Handout::of(&AnyScene::read(format!("{start}{rest}").as_bytes()).unwrap()).unwrap()
    });
    assert_eq!(plain.start.svg, spoilt.start.svg);
}

#[test]
fn what_cannot_be_printed_is_refused() {
    for (board, pieces, cause) in [("1000x1000", "domino", "board"), ("8x8", "1x90", "piece")] {
        let attributes = [("game", "cover"), ("board", board), ("pieces", pieces)];
        let error = Handout::of(&AnyScene::from_attributes(&attributes).unwrap()).unwrap_err();
        assert!(error.contains(&format!("{cause} is too large")), "{error}");
    }
}

#[test]
fn the_rules_spell_out_steps_and_glued_edges() {
    let said = [
        (("steps", "knight"), "like a knight"),
        (("steps", "leaper 1,3"), "leaps 3 one way and 1 at right angles"),
        (("steps", "1,2 2,1"), "2 right and 1 down"),
        (("steps", "king"), "like a chess king"),
        (("wrap", "klein"), "glued to the right upside down, and the top to the bottom"),
    ];
    for (attribute, words) in said {
        let attributes = [("game", "meet"), ("board", "6x6"), ("start", "a1 b1"), attribute];
        let rules = Handout::of(&AnyScene::from_attributes(&attributes).unwrap()).unwrap().rules;
        assert!(rules.join(" ").contains(words), "{rules:?}");
    }
}

#[test]
fn the_printed_jumps_solve_the_english_board() {
    let attributes = [("game", "pegs"), ("board", "english"), ("goal", "centre")];
    let scene = AnyScene::from_attributes(&attributes).unwrap();
    let AnyScene::Pegs(pegs) = &scene else { panic!("not Pegs") };
    let (mut game, key) = (pegs.history.start().clone(), finish(Key::of(&scene)));
    let mut cells = scene.board().cells(33).unwrap();
    cells.sort_unstable();
    let cell = |number: &str| cells[number.parse::<usize>().unwrap() - 1];
    for (from, to) in
        key.sentences.last().unwrap().split([' ', ',', '.']).filter_map(|word| word.split_once('→'))
    {
        game.play(&game.jump_between(cell(from), cell(to)).unwrap()).unwrap();
    }
    assert!(game.is_won());
}

#[test]
fn an_undecided_key_says_unknown_and_draws_nothing() {
    let scene = AnyScene::read(br#"{"game":"angel","variant":"fool","power":2}"#).unwrap();
    let key = finish(Key::of(&scene));
    assert!(key.verdict == "unknown" && key.diagram.is_none());
}

#[test]
fn a_crop_never_makes_a_handout_or_a_key_another_puzzle() {
    for board in ["board=8x8 holes='a1 h8'", "board=8x8"] {
        let [whole, cropped] = ["", "view='b7 e4'"].map(|view| {
            let scene =
                AnyScene::read(format!("game=cover pieces=domino {board} {view}").as_bytes());
            let scene = scene.unwrap();
            [Handout::of(&scene).unwrap().start.svg, finish(Key::of(&scene)).diagram.unwrap().svg]
        });
        assert_eq!(whole, cropped);
    }
}

#[test]
fn the_angels_key_shows_her_strategy_with_its_authors_marks() {
    for power in [1, 2] {
        let scene = format!("game=angel power={power} marks='text Here at 1,1'");
        let key = finish(Key::of(&AnyScene::read(scene.as_bytes()).unwrap()));
        assert!(key.diagram.unwrap().svg.contains(">Here<"));
    }
}

#[test]
fn the_key_to_a_record_gives_its_number() {
    let attributes = [("game", "place"), ("board", "8x8"), ("goal", "peace"), ("steps", "bishop")];
    let key =
        finish(tileproof_engine::FullKey::of(&AnyScene::from_attributes(&attributes).unwrap()));
    assert_eq!(key.number.as_deref(), Some("14"));
}
