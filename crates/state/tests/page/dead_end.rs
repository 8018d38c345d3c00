//! A verdict that rests on a search comes with a typical dead end.

use crate::support::Tab;
use serde_json::json;
use tileproof_figure::Mark;

#[test]
fn its_pieces_are_on_the_board_from_the_verdict_until_the_reader_lays_one() {
    let cells: Vec<_> = (0..9).flat_map(|y| (0..9 - y).map(move |x| [x, y])).collect();
    let pieces = [[[0, 0], [1, 0], [2, 0]]];
    let mut tab =
        Tab::with(json!({"game": "cover", "tiling": "hex", "cells": cells, "pieces": pieces}));
    let drawn = |tab: &Tab| {
        tab.view()
            .showing
            .picture
            .marks
            .iter()
            .filter(|mark| matches!(mark, Mark::Piece(..)))
            .count()
    };
    assert_eq!(drawn(&tab), 0);
    tab.press(&["Impossible"]);
    assert!(tab.verdict().contains("a typical attempt"), "{}", tab.verdict());
    assert!(drawn(&tab) > 0);
    let mut scene = tab.scene();
    scene["moves"] = json!(pieces);
    tab.open_file(&scene);
    assert_eq!(drawn(&tab), 1);
}
