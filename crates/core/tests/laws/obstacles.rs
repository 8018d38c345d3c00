//! The checker accepts true reasons and rejects false ones.

use crate::random::{self, KNIGHT, at, game, seeded, solve, turns, wrapped};
use proptest::prelude::*;
use tileproof_core::meet::{Answer, Meet, Obstacle};
use tileproof_core::{Board, Cell, Colouring, Game, Meter, Tiling, Wrap, finish};

fn holds(obstacle: &Obstacle, game: &Meet) -> bool {
    finish(obstacle.holds(game, &Meter::new(Meet::BUDGET))).unwrap()
}

#[test]
fn a_colouring_that_some_move_breaks_is_rejected() {
    let claim = |tiling| Obstacle::Colours { colouring: Colouring::fewest(tiling), pieces: [0, 1] };
    let (pieces, plane) = ([[0, 0], [1, 0]], Board::plane);
    assert!(holds(&claim(Tiling::SQUARE), &game(plane(Tiling::SQUARE), None, &pieces)));
    assert!(holds(&claim(Tiling::SQUARE), &game(plane(Tiling::SQUARE), Some(KNIGHT), &pieces)));
    assert!(holds(&claim(Tiling::SQUARE), &game(wrapped(Wrap::Torus, 4, 4), None, &pieces)));
    assert!(!holds(&claim(Tiling::SQUARE), &game(wrapped(Wrap::Torus, 5, 4), None, &pieces)));
    assert!(!holds(&claim(Tiling::HEX), &game(plane(Tiling::HEX), None, &pieces)));
}

#[test]
fn each_kind_of_never_gets_its_own_reason() {
    let row = |xs: &[i32]| Board::plane(Tiling::SQUARE).with_cells(xs.iter().map(|&x| at(x, 0)));
    let reason = |xs: &[i32], other| {
        let game = game(row(xs).unwrap(), None, &[[0, 0], [other, 0]]);
        solve(&game).explain(&game).join(" ")
    };
    assert!(reason(&[0, 1, 4], 4).starts_with("J is stuck"));
    assert!(reason(&[0, 1, 3, 4], 4).contains("R and J are on separate islands"));
    assert!(reason(&[0, 1, 2], 1).contains("R is on sand at a1, and J is on blue at b1"));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_reported_obstacle_holds(game in random::small_game()) {
        if let Answer::Impossible(obstacle) = solve(&game) {
            prop_assert!(holds(&obstacle, &game));
        }
    }

    #[test]
    fn no_obstacle_holds_where_the_pieces_can_meet(game in random::small_game(), bits: u64) {
        let bit = move |cell: Cell| bits >> ((cell.x + 5 * cell.y + 25 * i32::from(cell.t)) % 64) & 1;
        let island = game.board().cells(1000).unwrap().into_iter().filter(|&c| bit(c) == 1).collect();
        let colouring = Colouring::from_fn(2, move |cell| Some(bit(cell) as i64));
        let claims = [
            Obstacle::Stuck { piece: 0 },
            Obstacle::Islands { island, inside: 0, outside: 1 },
            Obstacle::Colours { colouring, pieces: [0, 1] },
            Obstacle::Colours { colouring: Colouring::fewest(game.board().tiling()), pieces: [0, 1] },
            Obstacle::Repeats { turn: 1 },
        ];
        prop_assert!(turns(&game).is_none() || !claims.iter().any(|claim| holds(claim, &game)));
    }
}
