//! The two laws, over seeded random actions in every game. `TILEPROOF_SEEDS=500` tries more.

mod monkey;
mod nothing_is_lost;
mod said_is_shown;
mod steps_are_lit;

use crate::support::Dice;
use monkey::Monkey;
use tileproof_scene::LISTINGS;

const STEPS: usize = 60;

/// Runs a check on each game and seed, which takes one step and holds the law to it.
fn for_each_step(first_seed: u64, check: fn(&mut Monkey)) {
    let seeds: u64 = std::env::var("TILEPROOF_SEEDS").map_or(6, |seeds| seeds.parse().unwrap());
    for game in LISTINGS {
        for seed in first_seed..first_seed + seeds {
            let mut monkey = Monkey::new(game.id, Dice::new(seed), seed);
            (0..STEPS).for_each(|_| check(&mut monkey));
        }
    }
}

#[test]
fn every_change_can_be_undone_and_redone() {
    for_each_step(0, nothing_is_lost::check_undo);
}

#[test]
fn each_games_work_survives_leaving_it() {
    for_each_step(10_000, nothing_is_lost::check_leaving);
}

#[test]
fn what_is_said_is_what_is_shown() {
    for_each_step(20_000, said_is_shown::check);
}
