//! What the engine owes each game in the list, tried on that game's file in `tests/format-1`.
#![cfg(test)]

use tileproof_core::finish;
use tileproof_core::proof::Names;
use tileproof_engine::{Handout, Key, Thumbnail, another, picture, solve};
use tileproof_figure::{Palette, to_tikz};
use tileproof_scene::{AnyScene, GAMES};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/format-1");

fn samples() -> impl Iterator<Item = AnyScene> {
    let file = |name| std::fs::read(format!("{FOLDER}/{name}.json")).unwrap();
    GAMES
        .iter()
        .filter(|game| game.has_rules)
        .map(move |game| AnyScene::read(&file(game.name)).unwrap())
}

/// A key calls the colours by their greys.
fn on_paper(sentences: &[String]) -> Vec<String> {
    let rename =
        |text: String, colour| text.replace(&Names::Screen.of(colour), &Names::Paper.of(colour));
    sentences.iter().map(|sentence| (0..4).fold(sentence.clone(), rename)).collect()
}

#[test]
fn the_key_agrees_with_the_answer_for_the_start() {
    for scene in samples() {
        let (key, solved) = (finish(Key::of(&scene)), finish(solve(&scene.unspoilt())));
        assert_eq!(key.verdict, solved.verdict, "{}", scene.game());
        assert!(!solved.explanation.is_empty(), "{}", scene.game());
        assert!(key.sentences.starts_with(&on_paper(&solved.explanation)), "{}", scene.game());
    }
}

#[test]
fn a_handout_has_rules_and_shows_only_the_start() {
    for scene in samples() {
        let printed = |scene| format!("{:?}", (Handout::of(scene), Thumbnail::of(scene)));
        assert!(!Handout::of(&scene).unwrap().rules.is_empty(), "{}", scene.game());
        assert_eq!(printed(&scene), printed(&scene.unspoilt()));
    }
}

#[test]
fn tikz_is_plain_ascii() {
    for scene in samples() {
        let tikz = to_tikz(&finish(picture(&scene)), &Palette::LIGHT, "A figure");
        assert!(tikz.is_ascii() && tikz.contains("\\end{tikzpicture}"), "{}", scene.game());
    }
}

#[test]
fn another_is_a_decided_problem_of_the_same_game() {
    for scene in samples() {
        let fresh = finish(another(&scene, 7)).unwrap();
        assert_eq!(fresh.game(), scene.game());
        assert_ne!(finish(solve(&fresh)).verdict, "unknown", "{}", scene.game());
    }
}
