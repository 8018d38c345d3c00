//! Puzzles that ask for the most or the fewest.

use crate::support::Tab;
use serde_json::json;

fn kings() -> Tab {
    Tab::with(json!({"game": "place", "size": [3, 3], "goal": "peace", "steps": "king"}))
}

#[test]
fn a_finished_try_is_judged_without_giving_the_number_away() {
    let mut tab = kings();
    tab.tap(&[[1, 0], [1, 2]]);
    assert_eq!(tab.view().prompt, "2 kings. That can be beaten");
    assert_eq!(tab.verdict(), "");
    tab.tap(&[[1, 0], [1, 2], [0, 0], [2, 0], [0, 2], [2, 2]]);
    assert_eq!(tab.view().prompt, "4 kings. Nobody can do better!");
}

#[test]
fn a_guess_is_a_number() {
    let mut tab = kings();
    tab.enter("The most", 5);
    tab.press(&["Check"]);
    assert!(
        tab.verdict().contains("you guessed 5") && tab.verdict().contains("The most is 4"),
        "{}",
        tab.verdict()
    );
}

#[test]
fn a_walk_that_enters_the_ring_too_soon_is_told_so() {
    let mut tab = Tab::with(
        json!({"game": "walk", "size": [3, 3], "start": [[0, 0]], "goal": "path", "end": [2, 0]}),
    );
    tab.tap(&[[1, 0], [2, 0]]);
    assert!(tab.view().prompt.contains("must go there last"));
}
