//! The manual's examples print what it says they do.

use crate::support::printed;
use tileproof_scene::GAMES;

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");

#[test]
fn the_guide_and_each_games_page_quote_the_command_exactly() {
    let games = GAMES.iter().map(|game| format!("games/{}.md", game.name));
    let others = ["guide/README.md", "games/angel-five-hits.md", "games/angel-guardians.md"];
    for page in games.chain(others.map(String::from)) {
        let text = std::fs::read_to_string(format!("{DOCS}/{page}")).unwrap().replace('\r', "");
        let examples: Vec<&str> = text.split("$ tileproof solve '").skip(1).collect();
        assert!(!examples.is_empty(), "{page} has no example");
        for example in examples {
            let (scene, rest) = example.split_once("'\n").unwrap();
            assert_eq!(printed(&["solve", scene], ""), rest.split_once("```").unwrap().0, "{page}");
        }
    }
}
