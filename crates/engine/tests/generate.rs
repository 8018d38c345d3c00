//! "Another like this", from fixed seeds.

use std::collections::{BTreeMap, BTreeSet};
use tileproof_core::finish;
use tileproof_engine::{another, solve};
use tileproof_scene::{AnyScene, Error};

const KINDS: [&[(&str, &str)]; 7] = [
    &[("game", "meet"), ("tiling", "hex"), ("start", "0,0 4,0")],
    &[("game", "cover"), ("board", "8x8"), ("holes", "a1 h8"), ("pieces", "domino")],
    &[("game", "cover"), ("board", "6x4"), ("pieces", "S")],
    &[("game", "pegs"), ("start", "4x4")],
    &[("game", "chase"), ("board", "9x9")],
    &[("game", "crossout"), ("board", "4x2")],
    &[("game", "angel")],
];

fn cover(board: &str, pieces: &str) -> Result<AnyScene, Error> {
    AnyScene::from_attributes(&[("game", "cover"), ("board", board), ("pieces", pieces)])
}

#[test]
fn both_answers_are_likely_and_none_is_unknown() {
    for kind in KINDS {
        let like = AnyScene::from_attributes(kind).unwrap();
        let (mut tally, mut links) = (BTreeMap::new(), BTreeSet::new());
        for seed in 0..40 {
            let link = finish(another(&like, seed)).unwrap().to_fragment();
            let fresh = AnyScene::read(link.as_bytes()).unwrap();
            assert!(fresh != like && fresh.game() == like.game(), "{kind:?}");
            *tally.entry(finish(solve(&fresh)).verdict).or_insert(0) += 1;
            links.insert(link);
        }
        assert!(tally.len() == 2 && !tally.contains_key("unknown"), "{kind:?}: {tally:?}");
        assert!(tally.values().all(|&count| count >= 12), "{kind:?}: {tally:?}");
        assert!(links.len() >= 7, "{kind:?}: {}", links.len());
    }
}

#[test]
fn a_seed_always_gives_the_same_problem() {
    for like in KINDS.map(|kind| AnyScene::from_attributes(kind).unwrap()) {
        assert_eq!(finish(another(&like, 7)).unwrap(), finish(another(&like, 7)).unwrap());
    }
}

#[test]
fn the_pieces_stay_and_the_area_never_decides() {
    let like = cover("10x10", "1x4").unwrap();
    for seed in 0..20 {
        let fresh = finish(another(&like, seed)).unwrap();
        assert_eq!(fresh.heading(), like.heading());
        assert_eq!(fresh.board().tile_count().unwrap() % 4, 0);
    }
}

#[test]
fn pieces_too_large_for_a_small_board_give_nothing() {
    assert_eq!(finish(another(&cover("40x40", "20x20").unwrap(), 0)), None);
}
