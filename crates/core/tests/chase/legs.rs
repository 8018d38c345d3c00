//! The legs of the chase add up to its length, and the plans that they describe do what they claim.

use crate::retrograde::Table;
use crate::{at, every_position, game, outlook};
use std::collections::HashMap;
use tileproof_core::chase::{Chase, Heading};
use tileproof_core::proof::{Light, Step};
use tileproof_core::{Cell, Duel, Game, Meter, Side, finish};

fn after(game: &Chase, to: Cell) -> Chase {
    let mut next = game.clone();
    next.play(&to).unwrap();
    next
}

fn numbers(sentence: &str) -> Vec<u32> {
    let sentence = sentence.replace(',', "");
    sentence.split([' ', '.']).filter_map(|word| word.parse().ok()).collect()
}

/// The steps from a cell to the top right, bottom left and bottom right corners.
fn distances(side: i32, Cell { x, y, .. }: Cell) -> [i32; 3] {
    [side - 1 - x + 2 * y, side - 1 - y + 2 * x, 2 * (side - 1) - x - y]
}

fn leads(game: &Chase) -> [i32; 3] {
    let [policeman, robber] =
        [game.policeman(), game.robber()].map(|it| distances(game.side(), it));
    [0, 1, 2].map(|corner| policeman[corner] - robber[corner])
}

/// How many moves a path has, all of which the policeman could make.
fn length(side: i32, light: &Light) -> u32 {
    let Light::Path(path) = light else { panic!("{light:?}") };
    assert!(path.windows(2).all(|hop| game(side, hop[0], hop[0]).heading(hop[1]).is_some()));
    path.len() as u32 - 1
}

/// The arrows obey the rule in the words, for the robber who is drawn.
fn check_closing_in(position: &Chase, step: &Step) {
    let (Light::Path(path), text) = (&step.light, step.text.to_string()) else { panic!() };
    let last = position.side() - 1;
    let aim = if text.contains("stands now") { position.robber() } else { at(last, last) };
    assert_eq!((path[0], path[path.len() - 1]), (at(0, 0), aim));
    assert_eq!(length(position.side(), &step.light), (aim.x + aim.y) as u32);
    let is_east = Vec::from_iter(path.windows(2).map(|hop| hop[1].x > hop[0].x));
    assert!(path.iter().zip(&is_east).all(|(p, &east)| east == (aim.x - p.x > aim.y - p.y)));
    assert_eq!(numbers(&text), [is_east.iter().take_while(|&&it| it == is_east[0]).count() as u32]);
    assert!(text.ends_with(if is_east[0] { "east." } else { "south." }), "{text}");
}

#[test]
fn a_hint_that_speaks_of_the_phase_first_says_what_it_is() {
    for position in (3..=5).flat_map(every_position) {
        let meter = Meter::new(Chase::BUDGET);
        let Some(advice) = finish(position.advise(&meter)) else { continue };
        let rest = advice.reason.split_once("phase").map(|parts| parts.1);
        assert!(rest.is_none_or(|rest| rest.starts_with(" is how many")), "{}", advice.reason);
    }
}

#[test]
fn the_legs_add_up_to_the_retrograde_value_and_are_lit() {
    for side in 3..=9 {
        let table = Table::new(side);
        for position in every_position(side) {
            let Some(value @ 2..) = table.value(&position).moves() else { continue };
            let outlook = outlook(&position);
            let (steps, jumps) =
                (&outlook.proof().unwrap().steps, usize::from(position.jumps_needed().unwrap()));
            let said = |step: usize| numbers(&steps[step].text.to_string());
            let lit = |step: usize| length(side, &steps[step].light);
            assert!(steps.is_sorted_by_key(|step| step.rung));
            if jumps == 0 {
                let reply = position.best_move().filter(|_| position.to_move() == Side::Second);
                let next = reply.map_or(position.clone(), |to| after(&position, to));
                let names = ["top right", "bottom left", "bottom right"];
                let text = steps[5].text.to_string();
                let corner = names.iter().position(|name| text.contains(name)).unwrap();
                let far = distances(side, next.policeman())[corner] as u32;
                assert_eq!(said(5), [leads(&next)[corner] as u32, far, value, 3]);
                assert_eq!((far - 2, lit(5), lit(6), said(6)), (value, value, 3, vec![value]));
                continue;
            }
            let mut legs = Vec::from_iter((4..4 + jumps).map(lit));
            legs.push(said(6 + jumps)[0]);
            check_closing_in(&position, &steps[4 + jumps]);
            for (step, &leg) in (4..).zip(&legs[..jumps]) {
                assert_eq!(said(step), [leg - 1, leg][usize::from(leg == 1)..]);
            }
            assert_eq!(said(6 + jumps), [legs[jumps], 2, 3, legs[jumps]]);
            assert_eq!(legs.iter().sum::<u32>(), value, "{position:?}");
            legs.push(value);
            assert_eq!(said(steps.len() - 1), legs);
        }
    }
}

#[test]
fn the_legs_of_the_olympiad_make_ten_thousand() {
    let explanation = outlook(&Chase::standard(2001).unwrap()).explanation;
    assert_eq!(explanation.last().unwrap(), "In all, that is 2001 + 4001 + 3998 = 10,000 moves.");
}

/// The most moves that the policeman can need, whichever of its `choices` a plan makes.
fn slowest(
    game: &Chase,
    choices: fn(&Chase) -> Vec<Cell>,
    known: &mut HashMap<[Cell; 2], u32>,
) -> u32 {
    let key = [game.policeman(), game.robber()];
    if let Some(&moves) = known.get(&key) {
        return moves;
    }
    let mut most = 0;
    for next in choices(game).into_iter().map(|to| after(game, to)) {
        assert_eq!(next.is_won(), leads(&next) == [0; 3]);
        assert!(leads(&next).iter().all(|lead| lead % 3 == 0));
        let replies = next.moves().map(|(_, to)| slowest(&after(&next, to), choices, known));
        most = most.max(1 + replies.max().unwrap_or(0));
    }
    assert_ne!(most, 0, "the plan has no step: {game:?}");
    known.insert(key, most);
    most
}

fn in_phase(side: i32) -> impl Iterator<Item = Chase> {
    every_position(side).filter(|it| it.to_move() == Side::First && it.phase() == 1)
}

#[test]
fn closing_in_from_the_top_left_takes_no_longer_than_its_leg() {
    let plan = |game: &Chase| {
        let (policeman, robber) = (game.policeman(), game.robber());
        let (east, south) = (robber.x - policeman.x, robber.y - policeman.y);
        assert!(east >= 0 && south >= 0, "the robber got behind: {game:?}");
        vec![game.landing(if east > south { Heading::East } else { Heading::South }).unwrap()]
    };
    for side in 3..=15 {
        let (starts, mut known) =
            (in_phase(side).filter(|it| it.policeman() == at(0, 0)), HashMap::new());
        let most = starts.map(|start| slowest(&start, plan, &mut known)).max();
        assert_eq!(most, Some(2 * side as u32 - 4));
    }
}

#[test]
fn herding_from_anywhere_is_best_play() {
    let plan = |game: &Chase| {
        let away = [Heading::South, Heading::East, Heading::NorthWest].into_iter().zip(leads(game));
        away.filter(|&(_, lead)| lead < 0).filter_map(|(way, _)| game.landing(way).ok()).collect()
    };
    for side in 3..=12 {
        let (table, mut known) = (Table::new(side), HashMap::new());
        for start in in_phase(side).filter(|it| it.heading(it.robber()) != Some(Heading::Jump)) {
            assert_eq!(Some(slowest(&start, plan, &mut known)), table.value(&start).moves());
        }
    }
}

#[test]
fn a_robber_who_runs_south_and_east_lasts_all_the_legs() {
    for side in 3..=7 {
        let starts = every_position(side).filter(|it| it.jumps_needed().is_some_and(|n| n > 0));
        for start in starts {
            let Some(value @ 2..) = start.capture().moves() else { continue };
            // Wherever the policeman may have gone. The robber's way does not depend on that.
            let mut games = vec![start];
            while games[0].policeman_moves() < u64::from(value) {
                assert!(!games.iter().any(Chase::is_won));
                let most = if games[0].to_move() == Side::First { 4 } else { 1 };
                let next = |game| Chase::moves(game).take(most).map(move |(_, to)| after(game, to));
                games = games.iter().flat_map(next).collect();
                games.sort_by_key(Chase::policeman);
                games.dedup();
            }
        }
    }
}
