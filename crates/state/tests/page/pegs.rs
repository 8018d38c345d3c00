//! What Pegs shows while a peg is in hand.

use crate::support::Tab;
use serde_json::{Value, json};
use tileproof_figure::Mark;

/// The words at the landings of a peg, over the proof.
fn pills(scene: Value, peg: [i32; 2]) -> Vec<String> {
    let mut tab = Tab::with(scene);
    tab.press(&["Impossible"]);
    tab.tap(&[peg]);
    let words =
        |mark: &Mark| if let Mark::Pill(_, words) = mark { Some(words.to_string()) } else { None };
    let mut pills: Vec<_> = tab.view().showing.picture.marks.iter().filter_map(words).collect();
    pills.sort();
    pills
}

#[test]
fn each_landing_shows_what_its_jump_does() {
    let block = json!({"game": "pegs", "start": [{"size": [6, 6]}]});
    assert_eq!(pills(block, [1, 1]), ["13, 11, 11"; 2]);
    // Going away loses s⁶ + s⁷ − s⁸, and crossing the middle loses the peg there, s⁵.
    let army =
        json!({"game": "pegs", "start": [[-1, 5], [0, 5], [-1, 6]], "goal": {"reach": [0, 0]}});
    assert_eq!(pills(army.clone(), [-1, 5]), ["−0.0689", "−0.0902"]);
    assert_eq!(pills(army, [-1, 6]), ["no loss"]);
    let corners = json!({"game": "pegs", "size": [3, 3], "empty": [[1, 0]], "goal": [[1, 0]]});
    assert_eq!(pills(corners, [1, 2]), ["no change"]);
}
