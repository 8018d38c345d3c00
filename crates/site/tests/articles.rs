//! The articles hold to the engine, and the builder refuses one that does not.
#![cfg(test)]

use std::path::Path;
use tileproof_core::chase::Chase;
use tileproof_core::{Board, Game, Tiling};
use tileproof_site::articles::{build, check};

#[test]
fn every_article_builds_and_has_no_script_of_its_own() {
    let files = build(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../articles")).unwrap();
    assert_eq!(files.len(), 4);
    assert!(
        files.iter().all(|file| !file.contents.split_once("<main>").unwrap().1.contains("<script"))
    );
}

#[test]
fn a_false_claim_or_a_stray_phrase_stops_the_build() {
    let figure = "<tile-proof id=a game=meet board=5x1 start='0,0 4,0'";
    for (html, cause) in [
        (format!("{figure}>"), "needs a data-verdict"),
        (format!("{figure} data-verdict=impossible>"), "the engine finds possible"),
        (format!("{figure} data-verdict=possible data-turns=3>"), "the engine finds 2"),
        (
            format!("{figure} data-verdict=possible><tile-phrase for=b cells=a1>"),
            "must name a figure",
        ),
        (
            format!("{figure} data-verdict=possible><tile-phrase for=a cells=z1>"),
            "z1 is not on the board",
        ),
    ] {
        assert!(check(&html).unwrap_err().contains(cause), "{html}");
    }
}

/// The article on the chase says so.
#[test]
fn apart_from_the_policeman_the_robber_is_cornered_in_four_ways() {
    let board = Board::rectangle(Tiling::SQUARE, 9, 9).unwrap();
    let (cells, mut cornered) = (board.cells(81).unwrap(), std::collections::BTreeSet::new());
    let after = |game: &Chase| -> Vec<Chase> {
        let played = |(_, to)| {
            let mut next = game.clone();
            next.play(&to).map(|()| next).unwrap()
        };
        game.moves().map(played).collect()
    };
    for (&policeman, &robber) in cells.iter().flat_map(|p| cells.iter().map(move |r| (p, r))) {
        let start = Chase::new(board.clone(), Some(policeman), Some(robber)).unwrap();
        for game in after(&start).iter().filter(|game| !game.is_won()) {
            if after(game).iter().all(|fled| after(fled).iter().any(Game::is_won)) {
                cornered
                    .insert([game.policeman(), robber].map(|cell| board.spoken(cell)).join(" "));
            }
        }
    }
    assert_eq!(Vec::from_iter(cornered), ["b2 a1", "g2 i1", "h3 i1", "h8 i9"]);
}
