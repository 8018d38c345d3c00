//! Glued rectangles of squares: the formula against a search, and on boards too large for one.

use crate::brute_force::first_overlap;
use crate::random::{KNIGHT, at, game, seeded, shade, solve, turns, wrapped};
use proptest::prelude::*;
use proptest::sample::select;
use tileproof_core::meet::{Answer, Meet, Overlay};
use tileproof_core::{Board, Cell, Game, Meter, Tiling, Wrap, finish};

const ODD: i32 = 999_999_999;

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn the_formula_agrees_with_the_exact_reach(
        wrap in select(Wrap::ALL), w in 1..10, h in 1..10,
        pieces in prop::collection::vec((0..90, 0..90), 2..7),
        holes in prop::collection::vec((0..90, 0..90), 0..2),
    ) {
        let place = |&(x, y): &(i32, i32)| at(x % w, y % h);
        let (pieces, mut board): (Vec<Cell>, _) = (pieces.iter().map(place).collect(), wrapped(wrap, w, h));
        holes.iter().map(place).filter(|hole| !pieces.contains(hole)).for_each(|hole| _ = board.remove(hole));
        let game = Meet::new(board, None, pieces).unwrap();
        let found = turns(&game);
        prop_assert_eq!(found, first_overlap(&game, found.unwrap_or(24)));
    }
}

/// The answer, which must come without a search.
fn at_once(game: &Meet) -> Answer {
    let meter = Meter::new(Meet::BUDGET);
    let answer = finish(game.solve(&meter));
    assert!(meter.spent() < Meet::BUDGET / 50, "{game:?} took {}", meter.spent());
    answer
}

#[test]
fn neighbours_on_a_huge_board_go_round_its_odd_side() {
    for (wrap, [w, h], expected) in [
        (Wrap::Torus, [ODD, ODD], Some(499_999_999)),
        (Wrap::Torus, [ODD + 1, ODD], Some(500_000_000)),
        (Wrap::Torus, [ODD, 1001], Some(501)),
        (Wrap::Cylinder, [ODD, 1], Some(499_999_999)),
        (Wrap::Mobius, [ODD, 3], Some(500_000_000)),
        (Wrap::Klein, [ODD, ODD], Some(499_999_999 + 1)),
        (Wrap::Torus, [ODD + 1, ODD + 1], None),
        (Wrap::Torus, [ODD + 1, 1], None),
        (Wrap::Mobius, [ODD, 4], None),
        (Wrap::Klein, [ODD, ODD + 1], None),
    ] {
        let mut game = game(wrapped(wrap, w, h), None, &[[0, 0], [1, 0]]);
        match at_once(&game) {
            Answer::Possible(plan) => {
                assert_eq!(Some(plan.turns()), expected, "{game:?}");
                game.play(plan.hint().unwrap()).unwrap();
                assert_eq!(turns(&game), Some(plan.turns() - 1));
            }
            answer => assert!(matches!(answer, Answer::Impossible(_)) && expected.is_none()),
        }
    }
}

#[test]
fn twelve_pieces_and_a_few_holes_need_no_search() {
    let mut board = wrapped(Wrap::Klein, ODD, ODD);
    board.remove(at(7, 7));
    let scattered =
        (1..13i64).map(|i| [i * i * 76_543_217, i * 345_678_913].map(|v| (v % 999_999_999) as i32));
    let game = game(board, None, &scattered.collect::<Vec<_>>());
    assert!(matches!(at_once(&game), Answer::Possible(_)));
}

#[test]
fn a_hole_on_the_only_way_round_is_not_walked_through() {
    let mut board = wrapped(Wrap::Cylinder, ODD, 1);
    board.remove(at(500_000, 0));
    assert!(!matches!(at_once(&game(board, None, &[[0, 0], [1, 0]])), Answer::Possible(_)));
}

#[test]
fn a_search_that_cannot_arrive_gives_up_early() {
    let cairo = Board::plane(Tiling::named("cairo").unwrap());
    for game in [
        game(wrapped(Wrap::Torus, ODD, ODD), Some(KNIGHT), &[[0, 0], [1, 0]]),
        game(Board::plane(Tiling::SQUARE), Some(KNIGHT), &[[0, 0], [100_000, 0]]),
        game(cairo, None, &[[0, 0], [900_000, 0]]),
    ] {
        assert!(matches!(at_once(&game), Answer::Unknown));
    }
    let near = game(wrapped(Wrap::Torus, ODD, ODD), Some(KNIGHT), &[[0, 0], [ODD - 2, 0]]);
    assert!(matches!(solve(&near), Answer::Possible(plan) if plan.turns() == 1));
}

#[test]
fn two_colours_fit_a_huge_torus_or_are_said_to_fail() {
    let two = |side| {
        shade(&game(wrapped(Wrap::Torus, side, side), None, &[[0, 0], [1, 0]]), Overlay::Two)
    };
    assert!(two(ODD + 1).colouring.is_some());
    assert!(two(ODD).caption[0].starts_with("Two colours fail"));
}
