//! What the page says must be true of the position.

use crate::{every_position, outlook};
use tileproof_core::chase::{Chase, Overlay};
use tileproof_core::{Duel, Game, Meter, finish};

fn standard_text(side: i32) -> String {
    outlook(&Chase::standard(side).unwrap()).explanation.join(" ")
}

#[test]
fn the_explanation_follows_the_side() {
    let expected = [
        (2001, "the robber cannot be caught before the policeman's 10,000th move."),
        (2001, "is a multiple of 3, each jump turns the phase back by one"),
        (2001, "two jumps: from 0 to 2, then to 1."),
        (7, "before the policeman's 17th move."),
        (7, "1 more than a multiple of 3, each jump turns the phase forward by one"),
        (7, "one jump: from 0 to 1."),
        (5, "never caught"),
        (5, "the phase stays 0 for ever"),
    ];
    for (side, words) in expected {
        assert!(standard_text(side).contains(words), "{}", standard_text(side));
    }
}

#[test]
fn the_move_of_the_capture_is_counted_from_the_start() {
    let mut position = Chase::standard(9).unwrap();
    position.best_play().take(6).for_each(|to| position.play(&to).unwrap());
    assert!(outlook(&position).explanation[0].ends_with("40th move, 37 moves from now."));
    position.best_play().for_each(|to| position.play(&to).unwrap());
    assert_eq!(outlook(&position).explanation[1], "It took him 40 moves.");
}

#[test]
fn every_position_has_sentences_and_a_reason_that_fit_it() {
    for position in (3..=8).flat_map(every_position) {
        let explanation = outlook(&position).explanation;
        assert!((2..=12).contains(&explanation.len()));
        let advice = finish(position.advise(&Meter::new(Chase::BUDGET))).unwrap();
        assert_eq!((Some(advice.action), advice.is_proved), (position.best_move(), true));
        let caption = [Overlay::Colours, Overlay::Survival].map(|o| position.caption(o)).concat();
        let mut sentences = explanation.iter().chain(&caption).chain([&advice.reason]);
        assert!(sentences.all(|sentence| sentence.ends_with('.')), "{position:?}");

        let capture_after = |to| {
            let mut next = position.clone();
            next.play(&to).unwrap();
            next.capture_move()
        };
        let worse =
            position.moves().filter(|&(_, to)| capture_after(to) != position.capture_move());
        let worse: Vec<_> = worse.map(|(_, to)| [to.x, to.y]).collect();
        let reason = &advice.reason;
        if ["any step", "Every step is safe", "No move"].iter().any(|words| reason.contains(words))
        {
            assert!(worse.is_empty(), "{reason} {position:?}");
        } else if reason.starts_with("Keep off the top left") {
            assert_eq!(worse, [[0, 0]], "{position:?}");
        } else if reason.contains("its only exit") {
            let steps = format!(" {} steps ", position.capture().moves().unwrap());
            assert!(reason.contains(&steps), "{reason} {position:?}");
        }
    }
}
