//! The five-hit game and the 4-angel: the rules, fixed games, and long ones under a referee.

use crate::play::*;
use std::collections::{HashMap, HashSet, VecDeque};
use tileproof_core::angel::{
    Angel, Refusal, Rules, SetupError, Standing, Variant, Window, plus_of, squares_of_plus,
};
use tileproof_core::{Cell, Duel, Game};

fn five_hits() -> Angel {
    new(1, Variant::FiveHits)
}

fn turn(game: &mut Angel, hit: Option<Cell>) -> Cell {
    game.play(&hit).unwrap();
    assert!(engine(game));
    game.square()
}

#[derive(Clone, Copy, Debug)]
enum Style {
    Scatter,
    /// Hits a cell on her path, up to five times.
    Ambush,
    /// Builds a dead end on the west wall, and then shuts it.
    Pocket,
    /// Builds one a cell wide, which the phantom walks into.
    Corridor,
    /// Spreads hits thinly over a patch ahead, so that units must be handed back.
    Cloud,
    Far,
}

const STYLES: [Style; 6] =
    [Style::Scatter, Style::Ambush, Style::Pocket, Style::Corridor, Style::Cloud, Style::Far];

/// The cells that a devil hits, one a turn.
fn devil(style: Style, seed: u64) -> impl FnMut(&Angel) -> Cell {
    let (mut dice, mut orders) = (Dice(seed), VecDeque::new());
    move |game| {
        let angel = game.cell_of(game.square());
        if orders.is_empty() {
            let (width, depth) = (dice.between(1, 3), dice.between(1, 6));
            let cells: Vec<Cell> = match style {
                Style::Scatter => vec![angel.shifted(dice.between(-2, 4), dice.between(-8, 2))],
                Style::Ambush => {
                    let path = game.sketch(window(angel, 14)).path;
                    let [_, [x, y]] = path[dice.between(0, 11) as usize].ends();
                    vec![at(x, y); dice.between(1, 5) as usize]
                }
                Style::Pocket => {
                    let y = angel.y - 5 * (width + depth) - dice.between(0, 9);
                    let back = (0..width).map(|x| at(x, y - depth));
                    let side = (0..depth).map(|up| at(width, y - up));
                    let mouth = (0..width).map(|x| at(x, y + 1));
                    back.chain(side).chain(mouth).flat_map(|cell| [cell; 5]).collect()
                }
                Style::Corridor => {
                    let walker = game.phantom().map_or(angel, |phantom| phantom.cell());
                    let y = walker.y - 5 * (depth + 1) - dice.between(0, 9);
                    let side = (0..depth).map(|up| at(1, y - up));
                    side.chain([at(0, y - depth)]).flat_map(|cell| [cell; 5]).collect()
                }
                Style::Cloud => {
                    let count = width * (depth + 1).pow(2);
                    let corner = angel.shifted(dice.between(-2, 3), -count - 2);
                    let mut near =
                        || corner.shifted(dice.between(0, depth), -dice.between(0, depth));
                    (0..count).map(|_| near()).collect()
                }
                Style::Far => vec![angel.shifted(dice.between(0, 300), dice.between(-300, 300))],
            };
            orders.extend(cells);
        }
        orders.pop_front().unwrap()
    }
}

/// Counts a growth's walls and hits from their definitions.
fn check_account(game: &Angel, hits: &HashMap<Cell, u64>, visited: &HashSet<Cell>) {
    let Some(growth) = game.latest_growth() else { return };
    let [low, high] = growth.bounds;
    let sketch = game.sketch(Window::new(low.shifted(-2, -2), high.shifted(2, 2)).unwrap());
    let (gained, region) = (cells(&sketch.swallowed), cells(&sketch.forbidden));
    let is_walked =
        |left, right| sketch.walked.iter().any(|side| (side.left, side.right) == (left, right));
    let rim = gained.iter().flat_map(|&plot| sides(plot).map(|beyond| (plot, beyond)));
    let walls: i64 = rim
        .filter(|(_, beyond)| !gained.contains(beyond))
        .map(
            |(plot, beyond)| {
                if !region.contains(&beyond) || is_walked(beyond, plot) { 1 } else { -1 }
            },
        )
        .sum();
    let corners =
        |at: Cell, by| [(0, 0), (by, 0), (0, by), (by, by)].map(|(x, y)| at.shifted(x, y));
    let mut near: HashSet<Cell> = gained.iter().flat_map(|&plot| corners(plot, 1)).collect();
    near.retain(|cell| {
        !visited.contains(cell) && corners(*cell, -1).iter().all(|plot| region.contains(plot))
    });
    let swallowed: u64 = near.iter().filter_map(|cell| hits.get(cell)).sum();
    assert_eq!((growth.length as i64, growth.blocks), (walls, swallowed));
    assert!(growth.length < growth.blocks);
}

#[test]
fn she_survives_ten_thousand_turns_and_never_returns_to_a_cell() {
    for style in STYLES {
        let (mut game, mut devil) = (five_hits(), devil(style, 1));
        let (mut hits, mut visited) = (HashMap::new(), HashSet::from([at(0, 0)]));
        for _ in 0..10_000 {
            let (from, hit) = (game.square(), devil(&game));
            if let Some(hit) = try_block(&mut game, Some(hit)) {
                hits.entry(hit).and_modify(|count| *count = 5.min(*count + 1)).or_insert(1);
            }
            check_account(&game, &hits, &visited);
            assert!(engine(&mut game));
            let to = game.square();
            assert!(sides(from).contains(&to) && visited.insert(to), "{style:?}");
            assert!(hits.get(&to).is_none_or(|&count| count < 5), "{style:?}");
        }
        assert_eq!(game.standing(), Standing::Guaranteed);
    }
}

#[test]
fn the_4_angel_survives_ten_thousand_turns_on_any_free_square_of_each_plus() {
    for style in STYLES {
        let (mut game, mut devil) = (new(4, Variant::Bowditch), devil(style, 2));
        let (mut blocked, mut dice) = (HashSet::new(), Dice(3));
        for _ in 0..10_000 {
            let (from, plus) = (game.square(), squares_of_plus(devil(&game)));
            let wish = plus.into_iter().find(|&square| game.can_block(square));
            blocked.extend(try_block(&mut game, wish));
            let planned = advice(&game);
            let mut free = squares_of_plus(plus_of(planned.action.unwrap())).to_vec();
            free.retain(|square| !blocked.contains(square));
            assert!(planned.is_proved && free.contains(&planned.action.unwrap()));
            let to = dice.pick(&free);
            assert!((1..=4).contains(&distance(from, to)));
            go(&mut game, to);
        }
        assert!(game.standing() == Standing::Guaranteed && blocked.len() > 3000, "{style:?}");
    }
}

#[test]
fn pluses_tile_the_board_and_neighbours_are_within_a_flight() {
    for cell in around(at(0, 0), 9) {
        assert!(squares_of_plus(plus_of(cell)).contains(&cell));
        for square in squares_of_plus(cell) {
            assert_eq!(plus_of(square), cell);
            let mut next = sides(cell).into_iter().flat_map(squares_of_plus);
            assert!(next.all(|landing| distance(square, landing) <= 4));
        }
    }
    assert_eq!(squares_of_plus(at(1, 0))[0], at(2, -1));
}

#[test]
fn the_phantom_walks_into_the_trap_and_the_angel_goes_round_it() {
    let hits = [[Some(at(1, -16)); 5], [Some(at(0, -17)); 5]].concat();
    let hits = [&hits[..], &[None], &[Some(at(0, -15)); 5], &[None]].concat();
    let mut game = five_hits();
    let mut both = |hit| (turn(&mut game, hit), game.phantom().unwrap().cell());
    let (angel, phantom): (Vec<_>, Vec<_>) = hits.into_iter().map(&mut both).skip(14).unzip();
    assert_eq!(phantom, [at(0, -15), at(0, -16), at(0, -15)]);
    assert_eq!(angel, [at(1, -14), at(1, -15), at(2, -15)]);
    assert!(game.is_blocked(at(0, -15)));
    let phantom = game.phantom().unwrap();
    assert_eq!((phantom.looped(), phantom.spine().count()), (2, 15));
    let [_, loops] = phantom.steps_in(window(at(0, -15), 3));
    assert_eq!(loops, [[at(0, -15), at(0, -16)], [at(0, -16), at(0, -15)]]);
}

#[test]
fn the_phantom_keeps_her_pace_and_her_spine_beats_the_same_hits() {
    let mut looped = 0;
    for style in [Style::Scatter, Style::Ambush, Style::Pocket, Style::Corridor] {
        let (mut game, mut devil, mut hits) = (five_hits(), devil(style, 4), Vec::new());
        for steps in 1..=10_000 {
            hits.push(Some(devil(&game)).filter(|&cell| game.can_block(cell)));
            turn(&mut game, hits[hits.len() - 1]);
            let phantom = game.phantom().unwrap().cell();
            assert!(5 * (-phantom.y - phantom.x) >= steps, "{style:?}");
        }
        let (phantom, mut replay) = (game.phantom().unwrap(), five_hits());
        for (&hit, cell) in hits.iter().zip(phantom.spine()) {
            try_block(&mut replay, hit);
            go(&mut replay, cell);
        }
        assert_eq!((replay.turns() + phantom.looped(), replay.square()), (10_000, phantom.cell()));
        looped += phantom.looped();
    }
    assert!(looped > 100, "{looped}");
}

#[test]
fn recorded_games_are_played_move_for_move() {
    let text = include_str!("../../../../tests/cases/angel-five-hits.json");
    let file: serde_json::Value = serde_json::from_str(text).unwrap();
    for record in file["games"].as_array().unwrap() {
        let number = |key: &str, index: usize| record[key][index].as_i64().unwrap() as i32;
        let step = |key: &str, index: usize, from| {
            sides(from)["NESW".find(&record[key].as_str().unwrap()[index..=index]).unwrap()]
        };
        let mut game = five_hits();
        for index in 0..record["angel"].as_str().unwrap().len() {
            let (angel, phantom) = (game.square(), game.phantom().unwrap().cell());
            go(&mut game, at(number("hits", 2 * index), number("hits", 2 * index + 1)));
            let gained = cells(&game.sketch(window(angel, 200)).swallowed);
            assert_eq!(gained.len() as i32, number("plots_gained", index));
            engine(&mut game);
            assert_eq!(game.square(), step("angel", index, angel));
            assert_eq!(game.phantom().unwrap().cell(), step("phantom", index, phantom));
        }
    }
}

#[test]
fn hits_on_a_cell_that_she_has_passed_pay_for_no_growth() {
    let (mut game, mut growths) = (five_hits(), Vec::new());
    for x in [vec![0; 3], vec![1; 3], vec![3; 6], vec![2; 5]].concat() {
        go(&mut game, at(x, -3));
        growths.extend(game.latest_growth().map(|growth| (growth.length, growth.blocks)));
        engine(&mut game);
    }
    assert_eq!(growths, [(2, 3)]);
}

#[test]
fn a_cell_dies_at_its_fifth_hit_and_any_cell_may_be_hit() {
    let (mut game, cell) = (five_hits(), at(1, 0));
    for hits in 1..=6 {
        assert_eq!(game.is_blocked(cell), hits > 5);
        build(&mut game, [cell]);
        assert_eq!(game.hits_on(cell), hits.min(5));
    }
    assert_eq!(game.play(&Some(at(1001, 0))), Err(Refusal::HitTooFar(1001)));
    go(&mut game, at(0, 0));
    for (to, refusal) in [
        (Some(cell), Refusal::Dead(cell)),
        (Some(at(1, 1)), Refusal::NotASideStep),
        (Some(at(0, 2)), Refusal::NotASideStep),
        (Some(at(0, 0)), Refusal::MustMove),
        (None, Refusal::MustMove),
    ] {
        assert_eq!(game.play(&to), Err(refusal));
    }
    assert_eq!((game.landings().len(), game.block_count()), (3, 1));
    for (variant, power) in [(Variant::FiveHits, 1), (Variant::Bowditch, 4)] {
        assert_eq!(Angel::new(Rules::new(2, variant)).err(), Some(SetupError::FixedPower(power)));
    }
}

#[test]
fn off_her_strategy_the_winner_is_unknown_until_a_ring_of_dead_cells_closes() {
    let mut game = five_hits();
    let ring = [at(1, 0), at(1, -1), at(0, -2), at(-1, -1), at(-1, 0), at(0, 1)];
    let hits: Vec<Cell> = ring.into_iter().flat_map(|cell| [cell; 5]).collect();
    build(&mut game, hits[..29].iter().copied());
    assert_eq!((game.standing(), winner(&game), game.is_decided()), (Standing::Left, None, false));
    assert!(!advice(&game).is_proved);
    build(&mut game, [hits[29]]);
    assert_eq!((winner(&game), game.is_decided()), (DEVIL, true));
    while game.winner().is_none() {
        engine(&mut game);
        assert!(game.turns() < 60);
    }
}

#[test]
fn the_devils_heuristic_catches_a_drunken_angel_and_hers_outruns_him() {
    let caught = (0..10).filter(|&seed| {
        let (mut game, mut dice) = (five_hits(), Dice(seed));
        while game.turns() < 3000 && !game.is_won() {
            engine(&mut game);
            game.casual_move(dice.roll()).into_iter().for_each(|step| game.play(&step).unwrap());
        }
        game.is_won()
    });
    assert!(caught.count() >= 5);
    let mut game = five_hits();
    game.play(&None).unwrap();
    go(&mut game, at(0, 1));
    (0..1000).for_each(|_| assert!(!engine(&mut game)));
    assert!(distance(game.square(), at(0, 0)) > 200);
}
