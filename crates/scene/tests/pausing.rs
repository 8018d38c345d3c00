//! A long game is read in slices, so that a page can go on drawing.

use serde_json::{Value, json};
use tileproof_core::angel::Angel;
use tileproof_core::{Meter, Task, finish};
use tileproof_scene::{AnyScene, Scene};

/// An angel who flies north, while the devil eats squares far ahead of her.
fn flight(played: usize, undone: usize) -> String {
    let turn = |i: i32| [json!([999 - i % 7, -2 * i - 999]), json!([0, -2 * i - 2])];
    let moves: Vec<Value> = (0..).flat_map(turn).take(played + undone).collect();
    json!({"game": "angel", "moves": moves[..played], "undone": moves[played..]}).to_string()
}

fn result_and_pauses<T>(mut task: Task<T>) -> (T, usize) {
    let mut pauses = 0;
    loop {
        match task.advance() {
            Some(result) => return (result, pauses),
            None => pauses += 1,
        }
    }
}

#[test]
fn reading_pauses_every_sixteen_moves_and_ends_on_the_last_one_played() {
    for (played, undone) in [(320, 0), (0, 320), (101, 219)] {
        let json = flight(played, undone);
        let link = AnyScene::read(json.as_bytes()).unwrap().to_fragment();
        let one =
            Task::new(u64::MAX, async move |meter| Scene::<Angel>::open_json(&json, meter).await);
        let any = Task::new(u64::MAX, async move |meter| AnyScene::open(&link, meter).await);
        let ((one, pauses), (any, link_pauses)) = (result_and_pauses(one), result_and_pauses(any));
        assert!(pauses >= 20 && link_pauses >= 20, "{pauses}, {link_pauses}");

        let one = one.unwrap();
        assert_eq!(any.unwrap().scene_of(), Some(&one));
        assert_eq!((one.history.played(), one.history.moves().len()), (played, 320));
        let direct = Scene::<Angel>::from_json(&flight(played, 0)).unwrap();
        assert_eq!(one.history.position(), direct.history.position());
    }
}

#[test]
fn a_spent_budget_is_a_fault_and_not_a_shorter_game() {
    let fault = finish(AnyScene::open(&flight(100, 0), &Meter::new(20_000))).unwrap_err();
    assert_eq!(fault.to_string(), "moves: there are too many to replay within the budget");
}
