//! The first law. It is judged from the scene as Save writes it, and from nothing inside the state.

use super::monkey::Monkey;
use crate::support::{Tab, blocks};
use serde_json::Value;
use tileproof_state::{AppAction, Arrival};

/// A scene without its settings: the overlay, whom the engine plays, and where the timeline stands.
#[derive(Clone, Debug, PartialEq)]
struct Work {
    setup: Value,
    moves: Vec<Value>,
}

impl Work {
    fn of(tab: &Tab) -> Self {
        let mut setup = tab.scene();
        let [played, undone, ..] = ["moves", "undone", "overlay", "engine", "level"]
            .map(|key| setup.as_object_mut().unwrap().remove(key));
        let moves = [played, undone]
            .into_iter()
            .flatten()
            .flat_map(|moves| moves.as_array().unwrap().clone())
            .collect();
        Self { setup, moves }
    }

    /// Whether all of that work is in this, which may go on for more moves.
    fn holds(&self, other: &Self) -> bool {
        self.setup == other.setup && self.moves.starts_with(&other.moves)
    }
}

fn played(tab: &Tab) -> usize {
    tab.scene()["moves"].as_array().map_or(0, Vec::len)
}

/// Presses the keys for undo or redo until something holds, and gives the number of presses.
fn step_until(tab: &mut Tab, way: usize, is_there: impl Fn(&Tab) -> bool) -> Option<usize> {
    let most = 8 + Work::of(tab).moves.len();
    (0..=most).find(|_| {
        is_there(tab) || {
            tab.send(tab.view().undo_and_redo[way].clone());
            false
        }
    })
}

pub(super) fn check_undo(monkey: &mut Monkey) {
    let (before, was_played) = (Work::of(&monkey.tab), played(&monkey.tab));
    let is_undo_or_redo = monkey.step();
    let (after, tab) = (Work::of(&monkey.tab), &mut monkey.tab);
    if after == before || after.moves.len() > 300 {
        return;
    }
    if is_undo_or_redo {
        // The other of the two comes back.
        let way = usize::from(monkey.log.last().unwrap() == "Undo");
        monkey.log.push("(the other way)".into());
        assert!(
            step_until(tab, way, |tab| Work::of(tab).holds(&before)).is_some(),
            "there is no way back to {before:?}"
        );
        return;
    }
    monkey.log.push("(undo and redo)".into());
    // A move that the engine was about to make anyway is not the reader's to take back.
    // With a spare block, the devil's turn is two moves, and with a burst it is more.
    let burst = tab.scene()["burst"].as_u64().unwrap_or(1) as usize;
    let turn = burst + usize::from(tab.scene()["spare"].is_number());
    let engines_own = if tab.any_scene().listing().sides.is_some() { turn } else { 0 };
    let is_back = |tab: &Tab| {
        let now = Work::of(tab);
        now == before || (now.holds(&before) && played(tab) <= before.moves.len() + engines_own)
    };
    let presses = step_until(tab, 0, is_back)
        .unwrap_or_else(|| panic!("Undo does not bring back {before:?}"));
    for _ in 0..presses + after.moves.len() {
        if !Work::of(tab).holds(&after) || played(tab) < was_played {
            tab.send(tab.view().undo_and_redo[1].clone());
        }
    }
    assert!(Work::of(tab).holds(&after), "Redo does not bring back {after:?}");
}

pub(super) fn check_leaving(monkey: &mut Monkey) {
    let before = Work::of(&monkey.tab);
    monkey.step();
    if monkey.dice.below(4) > 0 {
        return;
    }
    let (other, game, way) = (monkey.other_game(), monkey.game, monkey.dice.below(6));
    monkey.log.push(format!("(leave in way {way}, by {other})"));
    let tab = &mut monkey.tab;
    tab.settle();
    let (work, is_revealed, is_pupil, entry) =
        (Work::of(tab), tab.view().is_revealed, tab.app.is_pupil(), tab.entry.clone());
    let rungs = |tab: &Tab| {
        let hints =
            blocks::hints(&tab.view()).filter(|_| tab.any_scene().listing().sides.is_none());
        (hints.map(|card| blocks::words(&card[..1])), tab.pupil_rungs())
    };
    let climbed = rungs(tab);
    match way {
        0 => tab.reload(),
        1 => tab.visit_lessons(),
        // A link to another game, and then Back.
        2 => {
            let link = crate::support::link(&Tab::opening_of(other));
            tab.act(AppAction::Arrive(Arrival {
                hash: link + if is_pupil { "&pupil" } else { "" },
                ..Arrival::default()
            }));
            tab.act(AppAction::Arrive(entry));
        }
        _ => {
            tab.switch(other);
            match way {
                3 => tab.reload(),
                4 => tab.reopen(&tab.entry.hash.clone()),
                _ => {}
            }
            tab.switch(game);
        }
    }
    assert_eq!((tab.app.game(), tab.app.is_pupil()), (Some(game), is_pupil));
    assert!(Work::of(tab).holds(&work), "{work:?} is lost");
    assert_eq!(tab.view().is_revealed, is_revealed);
    assert_eq!(rungs(tab), climbed);
    let is_undo_or_redo =
        monkey.log.iter().rev().nth(1).is_some_and(|step| step == "Undo" || step == "Redo");
    if !is_undo_or_redo && work.moves.len() <= 300 {
        assert!(
            step_until(tab, 0, |tab| Work::of(tab).holds(&before)).is_some(),
            "Undo has forgotten {before:?}"
        );
    }
}
