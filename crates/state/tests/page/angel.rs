//! Angel's variants on the page.

use crate::support::{Tab, assert_says, blocks, cell};
use serde_json::{Value, json};
use tileproof_figure::kurbo::Size;
use tileproof_figure::{Item, Palette};
use tileproof_state::view::Group;
use tileproof_state::{AppAction, Input};

const PHONE: Size = Size::new(390.0, 300.0);
/// On the sheets: her tile at the start of a guardian's route, and the tile ten above it.
const START: [i32; 2] = [27, 13];
const TEN_UP: [i32; 2] = [27, 3];

fn variant(name: &str, more: Value) -> Tab {
    let mut scene = json!({"game": "angel", "variant": name});
    more.as_object().unwrap().iter().for_each(|(key, value)| scene[key] = value.clone());
    Tab::with(scene)
}

/// The words on a phone's board, each with its size.
fn writing(tab: &Tab) -> Vec<(String, f64)> {
    let picture = &tab.view().picture;
    let items = picture.draw(&picture.opening_view(PHONE), &Palette::LIGHT, 1.0);
    let text =
        |item| if let Item::Text { text, size, .. } = item { Some((text, size)) } else { None };
    items.into_iter().filter_map(text).collect()
}

fn words(tab: &Tab) -> String {
    writing(tab).into_iter().map(|(text, _)| text).collect::<Vec<_>>().join("|")
}

fn moves(tab: &Tab) -> Vec<Value> {
    tab.scene()["moves"].as_array().cloned().unwrap_or_default()
}

fn watch(tab: &mut Tab, name: &str) {
    tab.press(&[name]);
    while tab.tick() {}
    tab.settle();
}

#[test]
fn the_fools_game_never_speaks_of_an_angel() {
    for (power, engine) in [(1, "devil"), (1, "none"), (3, "devil"), (3, "none")] {
        let mut tab = variant("fool", json!({"power": power, "engine": engine}));
        assert!(tab.button("Fool").is_some());
        tab.press(&["Fool wins"]);
        for step in 0..8 {
            tab.tap(&[[[0, 0], [0, 30], [2000, 0]][step % 3]]);
            let refusal = tab.view().notice.clone();
            tab.press(&["Hint"]);
            let view = tab.view();
            let said = [tab.panel(), refusal, view.announcement.clone(), view.prompt.clone()];
            let said = said.concat().replace("4-angel", "").to_lowercase();
            assert!(!said.contains("angel"), "{said}");
            tab.button("Play hint").into_iter().for_each(|hint| tab.send(hint.command));
            tab.settle();
        }
    }
}

#[test]
fn blocks_out_of_view_are_pointed_to() {
    let mut tab = variant("plain", json!({"power": 1, "engine": "devil"}));
    assert_says!(words(&tab), "block, 18 away");
    tab.press(&["The strategy"]);
    assert_says!(tab.caption(), "Zoom out to see the whole fence");
    tab.press(&["Nothing"]);
    (1..=11).for_each(|turn| tab.tap(&[[turn % 2, 0]]));
    assert_eq!(words(&tab).matches("3 blocks").count(), 4, "{}", words(&tab));
    assert_says!(
        words(&variant("five-hits", json!({"moves": [[40, 0], [0, -1]]}))),
        "hit, 40 away"
    );
    assert!(!words(&variant("plain", json!({"moves": [[1, -3], [0, -2]]}))).contains("away"));
}

#[test]
fn accounts_can_be_read_on_a_phone() {
    for (name, power, block, label) in [
        ("plain", 2, [0, -3], "2 ≤ 2"),
        ("plain", 10, [0, -3], "2 ≤ 2"),
        ("five-hits", 1, [0, -4], "2 < 3"),
    ] {
        let mut tab = variant(name, json!({"power": power, "overlay": "strategy"}));
        tab.tap(&vec![block; if power == 1 { 3 } else { 1 }]);
        assert!(writing(&tab).contains(&(label.into(), 12.0)), "{}", words(&tab));
    }
}

#[test]
fn a_phone_shows_no_half_captions_of_the_next_sheets() {
    let names = words(&variant("guardians", json!({})));
    assert_eq!(names.matches("y = ").count(), 1, "{names}");
}

#[test]
fn a_tap_on_a_dead_cell_does_not_cost_the_devil_his_turn() {
    let mut tab = variant("five-hits", json!({}));
    tab.tap(&[[3, 0]; 6]);
    assert_says!(tab.view().notice, "[3, 0] has had five hits");
    assert_eq!(moves(&tab).len(), 10);
    tab.input(Input::Cursor(cell([3, 0])));
    assert_eq!(tab.view().announcement, "[3, 0], dead");
}

#[test]
fn the_trap_is_shown_and_its_loop_erased_and_undo_brings_each_game_back() {
    let mut tab = variant("five-hits", json!({}));
    tab.tap(&[[3, 3]]);
    let own = tab.scene();
    watch(&mut tab, "Show a trap");
    let trap = moves(&tab);
    assert_eq!(
        [&trap[29], &trap[31], &trap[33]],
        [&json!([1, -14]), &json!([1, -15]), &json!([2, -15])]
    );
    assert_says!(tab.panel(), "kills its mouth on turn 16");
    assert_says!(tab.caption(), "no person has refereed");
    watch(&mut tab, "Erase the loops");
    assert_eq!((moves(&tab).len(), &moves(&tab)[29]), (trap.len() - 4, &json!([0, -15])));
    assert_says!(tab.panel(), "beats only the recorded hits");
    assert!(tab.button("Erase the loops").is_none());
    tab.press(&["Angel wins"]);
    assert_says!(tab.verdict(), "Unknown");
    tab.press(&["Undo"]);
    assert_eq!(moves(&tab), trap);
    tab.press(&["Undo"]);
    assert_eq!(tab.scene(), own);
}

#[test]
fn a_demonstration_keeps_its_words_when_the_engine_moves_after_it() {
    let mut tab = variant("five-hits", json!({"engine": "devil"}));
    watch(&mut tab, "Show a trap");
    assert_eq!(moves(&tab).len(), 39);
    assert_says!(tab.panel(), "kills its mouth on turn 16");
}

#[test]
fn a_game_of_hits_becomes_one_of_blocks_and_back() {
    let mut tab = variant("five-hits", json!({}));
    watch(&mut tab, "Show a trap");
    let hits = moves(&tab);
    tab.press(&["See it on the real board", "Angel wins"]);
    assert_eq!((&tab.scene()["variant"], moves(&tab).len()), (&json!("bowditch"), hits.len()));
    assert_says!(tab.verdict(), "You guessed right");
    tab.press(&["See it as five hits"]);
    assert_eq!(moves(&tab), hits);
}

#[test]
fn the_plane_and_space_each_keep_their_work() {
    let mut tab = variant("fool", json!({}));
    tab.tap(&[[1, -4]]);
    let plane = tab.scene();
    tab.press(&["Guardians"]);
    tab.tap(&[TEN_UP]);
    let space = tab.scene();
    assert_eq!(space["moves"], json!([[0, 0, 8], [0, 0, 6]]));
    tab.switch("cover");
    tab.reopen("");
    tab.switch("angel");
    assert_eq!(tab.scene(), space);
    tab.press(&["The fool"]);
    assert_eq!(tab.scene(), plane);
    tab.press(&["Guardians"]);
    assert_eq!(tab.scene(), space);
    tab.press(&["Five hits"]);
    assert_eq!(tab.scene()["variant"], "five-hits");
    tab.press(&["Undo"]);
    tab.switch("cover");
    tab.switch("angel");
    assert_eq!(tab.scene(), plane);
}

#[test]
fn each_demonstration_ends_on_the_plan_that_it_tells_of() {
    for (turn, height, overlay) in
        [(7, 60, "strategy"), (49, 420, "level-2"), (343, 2940, "level-3")]
    {
        let mut tab = variant("guardians", json!({}));
        watch(&mut tab, &format!("Move {turn}"));
        assert_eq!((moves(&tab).len(), &moves(&tab)[0]), (2 * turn, &json!([0, 0, height])));
        assert_eq!(tab.scene()["overlay"], overlay);
        assert_says!(tab.caption(), "the blue one at x = -1");
        assert_says!(words(&tab), "x = 0|1 block|");
    }
    let mut tab = variant("guardians", json!({}));
    watch(&mut tab, "A cheat");
    assert_says!(words(&tab), "216 blocks");
    tab.press(&["Angel wins"]);
    assert_says!(tab.verdict(), "beaten the guardians");
}

#[test]
fn queued_blocks_are_saved_and_laid_one_a_turn_and_keep_the_guarantee() {
    let mut tab = variant("guardians", json!({"overlay": "strategy"}));
    tab.press(&["Queue blocks"]);
    tab.enter("Blocks a tap", 216);
    tab.tap(&[[27, 6], TEN_UP]);
    assert_says!(tab.panel(), "In the queue: 432");
    tab.press(&["Undo"]);
    assert_says!(tab.panel(), "In the queue: 216");
    tab.tap(&[[27, 6]]);
    assert_says!(tab.view().notice, "no free cell left");
    tab.reload();
    assert_says!(tab.panel(), "wait on the timeline: 216");
    assert_eq!((moves(&tab).len(), tab.scene()["undone"].as_array().unwrap().len()), (0, 432));
    watch(&mut tab, "Fast-forward");
    assert!(moves(&tab).len() == 432 && !moves(&tab).contains(&Value::Null));
    tab.press(&["Angel wins"]);
    assert_says!(tab.verdict(), "You guessed right");
}

#[test]
fn on_a_phone_the_angels_landings_stay_large_enough_to_tap() {
    let tab = variant("guardians", json!({"engine": "devil", "overlay": "strategy"}));
    assert!(tab.view().showing.picture.opening_view(PHONE).scale() >= 16.0);
}

#[test]
fn the_projector_view_keeps_the_demonstrations() {
    for (name, button) in [("guardians", "Move 7"), ("five-hits", "Show a trap")] {
        let mut tab = variant(name, json!({}));
        tab.act(AppAction::Project(true));
        let card = blocks::group(&tab.blocks(), |kind| kind == Group::Card).unwrap();
        assert!(blocks::buttons(&card).iter().any(|offered| offered.name == button));
    }
}

#[test]
fn with_no_queue_fast_forward_stops_at_the_next_plan() {
    let mut tab = variant("guardians", json!({"overlay": "level-2"}));
    tab.tap(&[TEN_UP]);
    watch(&mut tab, "Fast-forward");
    assert_eq!(moves(&tab).len(), 2 * 49);
    assert_says!(tab.caption(), "x = -1");
}

#[test]
fn a_cheat_lays_a_turns_blocks_with_one_tap_and_one_undo_takes_them_back() {
    let mut tab = variant("guardians", json!({"overlay": "strategy"}));
    tab.press(&["Let me cheat", "Level 1"]);
    tab.tap(&[[27, 6]; 7]);
    assert_says!(tab.panel(), "The guardians are beaten");
    tab.press(&["Undo"]);
    assert_eq!(moves(&tab).len(), 6 * 32);
}

#[test]
fn the_reader_flies_by_tile_by_cell_or_by_number() {
    let mut tab = variant("guardians", json!({"engine": "devil", "overlay": "strategy"}));
    tab.tap(&[START, TEN_UP]);
    assert_says!(tab.view().notice, "within her reach");
    tab.tap(&[[27, 12]]);
    tab.press(&["Level 2"]);
    tab.tap(&[[27, 12]]);
    assert_says!(tab.view().notice, "too large to fly between");
    tab.press(&["Cells", "Angel wins"]);
    assert_says!(tab.verdict(), "The angel wins");
    tab.press(&["Cells"]);
    tab.input(Input::Cursor(cell([36, 4])));
    assert_eq!(tab.view().announcement, "cell [1, 1, 13], free");
    tab.tap(&[[36, 4]]);
    assert_says!(tab.verdict(), "The angel wins");
    tab.enter("z", 2);
    tab.press(&["Fly"]);
    assert_eq!([&moves(&tab)[3], &moves(&tab)[5]], [&json!([1, 1, 13]), &json!([0, 0, 2])]);
    assert_says!(tab.verdict(), "has left her guardians");
}
