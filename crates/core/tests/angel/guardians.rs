//! The guardians: fixed games, and their induction asserted on every turn of long ones.

use crate::play::{ANGEL, DEVIL, Dice};
use std::collections::HashSet;
use tileproof_core::angel::Standing;
use tileproof_core::guardians::{Guardians, Plan, Point, Refusal, corner, enclosing, parts_of};
use tileproof_core::{Advice, Cuboid, Duel, Game, Meter, Side, finish};

fn advice(game: &Guardians) -> Advice<Option<Point>> {
    finish(game.advise(&Meter::new(Guardians::BUDGET))).unwrap()
}

fn engine(game: &mut Guardians) -> bool {
    let advice = advice(game);
    game.play(&advice.action).unwrap();
    advice.is_proved
}

fn winner(game: &Guardians) -> Option<Side> {
    finish(game.outlook(&Meter::new(Guardians::BUDGET))).winner
}

fn route(game: &Guardians, level: usize) -> &[Point] {
    game.guardian(level).unwrap().1
}

fn distance(a: Point, b: Point) -> i32 {
    (0..3).map(|axis| (a[axis] - b[axis]).abs()).max().unwrap()
}

#[test]
fn one_block_makes_each_guardian_swerve() {
    for (level, height, turn) in [(1, 60, 7), (2, 420, 49), (3, 2940, 343)] {
        let mut game = Guardians::new();
        let mut block = Some([0, 0, height]);
        while route(&game, level).last().unwrap()[..2] == [0, 0] {
            game.play(&block.take()).unwrap();
            assert!(engine(&mut game));
        }
        let planned: Vec<Point> =
            [[0, 0, 7]].into_iter().chain((7..=14).map(|z| [-1, 0, z])).collect();
        assert_eq!((game.turns(), route(&game, level)), (turn, &planned[..]));
        assert_eq!(
            game.guardian(level).unwrap().0.weights,
            [Some([0, 0, 0, 1, 0, 0, 0]), None, None]
        );
    }
}

/// A tile somewhere in a part of a guardian's route.
fn some_tile(level: usize, part: Point, dice: &mut Dice) -> Point {
    (2..=level)
        .rev()
        .fold(part, |cube, scale| corner(scale, cube).map(|low| low + dice.between(0, 6)))
}

#[test]
fn she_survives_five_devils_who_read_her_plans_for_ten_thousand_turns() {
    for style in 0..5 {
        let (mut game, mut dice, mut blocked) = (Guardians::new(), Dice(style), HashSet::new());
        for turn in 0..10_000 {
            let end_of = |level| *route(&game, level).last().unwrap();
            let tile = match style as usize {
                level @ 0..3 => some_tile(level + 1, end_of(level + 1), &mut dice),
                3 => corner(2, end_of(2)).map(|low| low + turn % 7),
                _ => {
                    let level = dice.between(1, 4) as usize;
                    some_tile(level, dice.pick(&route(&game, level)[1..]), &mut dice)
                }
            };
            let from = game.cell();
            let block = game.free_cell_in(1, tile).filter(|&cell| distance(cell, from) <= 10_000);
            game.play(&block).unwrap();
            assert!(block.is_none_or(|cell| blocked.insert(cell) && enclosing(1, cell) == tile));
            assert!(engine(&mut game));
            assert!(
                (1..=11).contains(&distance(from, game.cell())) && !blocked.contains(&game.cell())
            );
            for level in 1..=4 {
                let (plan, route) = game.guardian(level).unwrap();
                let blocks: u32 = route[..2].iter().map(|&part| game.blocks_in(level, part)).sum();
                assert!(plan.route.len() <= 23 && route[0] == enclosing(level, game.cell()));
                assert!(u64::from(blocks) <= Plan::limit(level - 1));
            }
        }
        assert!(winner(&game) == ANGEL && blocked.len() > 7000, "{style}");
    }
}

#[test]
fn recorded_games_are_played_move_for_move() {
    let text = include_str!("../../../../tests/cases/angel-guardians.json");
    let file: serde_json::Value = serde_json::from_str(text).unwrap();
    for record in file["games"].as_array().unwrap() {
        let [blocks, flights] = ["blocks", "flights"]
            .map(|key| serde_json::from_value::<Vec<i32>>(record[key].clone()).unwrap());
        let mut game = Guardians::new();
        for (block, flight) in blocks.chunks(3).zip(flights.chunks(3)) {
            let from = game.cell();
            game.play(&block.try_into().ok()).unwrap();
            engine(&mut game);
            assert_eq!(game.cell(), [0, 1, 2].map(|axis| from[axis] + flight[axis]));
        }
    }
}

#[test]
fn thirty_one_blocks_a_turn_fill_a_tile_of_her_route_and_thirty_do_not() {
    for (burst, standing) in [(30, Standing::Unguaranteed), (31, Standing::Beaten)] {
        let mut game = Guardians::with_burst(burst);
        assert_eq!(winner(&game), None);
        while game.turns() < 7 {
            match game.to_move() {
                Side::First => game.play(&game.free_cell_in(1, [0, 0, 7])).unwrap(),
                Side::Second => assert!(!engine(&mut game)),
            }
        }
        assert_eq!((game.standing(), winner(&game)), (standing, None));
    }
    let mut game = Guardians::with_burst(31);
    (0..7 * 32).for_each(|_| assert!(!engine(&mut game)));
    assert_eq!(game.standing(), Standing::Beaten, "the engine's devil finds that tile");
}

#[test]
fn any_cell_of_the_next_tile_keeps_the_guarantee_and_no_other_does() {
    for landing in parts_of(1, [[0, 0, 1]; 2]).points().chain([[3, 0, 6], [0, 0, 2]]) {
        let mut game = Guardians::new();
        game.play(&None).unwrap();
        game.play(&Some(landing)).unwrap();
        let is_inside = landing[0] < 3 && landing[2] > 2;
        assert_eq!(winner(&game), ANGEL.filter(|_| is_inside));
        assert_eq!([engine(&mut game), engine(&mut game)], [false, is_inside]);
    }
}

#[test]
fn illegal_moves_are_refused_and_change_nothing() {
    let mut game = Guardians::new();
    let refuse = |game: &mut Guardians, action, refusal| {
        let before = game.clone();
        assert_eq!((game.play(&action), &*game), (Err(refusal), &before));
    };
    refuse(&mut game, Some([0; 3]), Refusal::UnderTheAngel);
    refuse(&mut game, Some([0, -10_001, 0]), Refusal::BlockTooFar(10_001));
    refuse(&mut game, Some([i32::MIN, 0, i32::MAX]), Refusal::BlockTooFar(1 << 31));
    game.play(&Some([-11, 11, -11])).unwrap();
    refuse(&mut game, Some([-11, 11, -11]), Refusal::Blocked([-11, 11, -11]));
    refuse(&mut game, Some([0, 0, 12]), Refusal::OutOfReach(12));
    refuse(&mut game, Some([0; 3]), Refusal::MustMove);
    refuse(&mut game, None, Refusal::MustMove);
    game.play(&Some([11, -11, -11])).unwrap();
    game.play(&Some([10_011, -11, -11])).unwrap();
}

#[test]
fn an_angel_who_stays_near_home_is_trapped() {
    let (mut game, homes) = (Guardians::with_burst(216), [[0, 0, 0], [0, 0, 1]]);
    let room = Cuboid { low: [-11; 3], size: [23, 23, 24] };
    for cell in room.points().filter(|cell| !homes.contains(cell)) {
        game.play(&Some(cell)).unwrap();
        if game.to_move() == Side::Second {
            game.play(&Some([0, 0, 1 - game.cell()[2]])).unwrap();
        }
    }
    assert_eq!(game.winner(), None);
    game.play(&Some([0, 0, 1 - game.cell()[2]])).unwrap();
    assert_eq!((game.winner(), winner(&game)), (DEVIL, DEVIL));
    assert_eq!(game.play(&None), Err(Refusal::GameOver));
}
