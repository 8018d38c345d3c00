//! Files and links of format 1, which every later release must open whole. Never edit the fixtures.
#![cfg(test)]

use serde_json::Value;
use tileproof_scene::{AnyScene, GAMES};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/format-1");

#[test]
fn each_file_and_its_link_open_with_nothing_lost() {
    let links = std::fs::read_to_string(format!("{FOLDER}/links.txt")).unwrap();
    assert_eq!(links.lines().count(), std::fs::read_dir(FOLDER).unwrap().count() - 1);
    for (name, link) in links.lines().map(|line| line.split_once(' ').unwrap()) {
        let file = std::fs::read(format!("{FOLDER}/{name}")).unwrap();
        let scene = AnyScene::read(&file).unwrap();
        let saved: Value = serde_json::from_str(&scene.to_json()).unwrap();
        assert_eq!(saved, serde_json::from_slice::<Value>(&file).unwrap(), "{name}");
        for link in [link, &scene.to_fragment()] {
            assert_eq!(AnyScene::read(link.as_bytes()).as_ref(), Ok(&scene), "{name}");
        }
    }
}

#[test]
fn every_game_with_rules_has_a_file_under_its_own_name() {
    for game in GAMES.iter().filter(|game| game.has_rules) {
        let file = std::fs::read(format!("{FOLDER}/{}.json", game.name)).unwrap();
        assert_eq!(tileproof_scene::game_of(&file), Ok(game.name));
        assert_eq!(AnyScene::read(&file).unwrap().listing(), *game);
    }
}
