//! What core checks and words for itself, given proofs that no prover made.
#![cfg(test)]

use tileproof_core::angel::{Angel, Rules, Variant};
use tileproof_core::crossout::{Convention, CrossOut};
use tileproof_core::pegs::argument::{Argument, Parities};
use tileproof_core::pegs::{Diagonal, Goal, Pegs, Preset};
use tileproof_core::proof::{Number, Picture, Proof, Weights};
use tileproof_core::{Board, Cell, Duel, Game, Meter, Tiling, finish};

const ORIGIN: Cell = Cell::new(0, 0, 0);

fn refutes(position: &Pegs, argument: Argument, certificates: &[Weights]) -> bool {
    let mut proof = Proof::new(argument, Picture::Plain);
    proof.certificates = certificates.into();
    finish(position.is_refuted_by(&proof, &Meter::new(u64::MAX))).unwrap()
}

fn row(columns: &[i32]) -> Vec<Cell> {
    columns.iter().map(|&x| Cell::new(x, 0, 0)).collect()
}

#[test]
fn counting_pegs_needs_the_true_numbers_and_an_unmet_goal() {
    let counts = |pegs: &[i32], goal: &[i32], has, needs| {
        let position = Pegs::new(Board::plane(Tiling::SQUARE), row(pegs), Goal::Exactly(row(goal)));
        refutes(&position.unwrap(), Argument::Count { has, needs }, &[])
    };
    assert!(counts(&[0], &[2], 1, 1));
    assert!(!counts(&[0], &[0], 1, 1));
    for (has, needs) in [(1, 1), (2, 1), (2, 2)] {
        assert!(!counts(&[0, 1], &[2], has, needs));
    }
}

#[test]
fn golden_weights_stop_only_an_army_that_is_too_light() {
    let stops = |row, target| {
        let argument = Argument::Golden { target };
        refutes(&Preset::Army(row).position().unwrap(), argument, &[])
    };
    assert!(stops(5, ORIGIN));
    assert!(!stops(4, ORIGIN));
    assert!(!stops(4, Cell::new(0, -9, 0)), "the goal does not need that cell");
}

#[test]
fn parities_need_the_true_counts_and_a_colouring_that_every_jump_flips() {
    let flips = |tiling, side, diagonal, counts| {
        let pegs = Board::rectangle(tiling, side, side).unwrap().cells(99).unwrap();
        let position = Pegs::new(Board::plane(tiling), pegs, Goal::One).unwrap();
        let parities = Parities { colours: [0, 1, 2], counts, clash: None };
        refutes(&position, Argument::Parity { diagonal, parities }, &[])
    };
    assert!(flips(Tiling::SQUARE, 3, Diagonal::Rising, [3; 3]));
    assert!(flips(Tiling::HEX, 3, Diagonal::Falling, [3; 3]));
    assert!(!flips(Tiling::HEX, 3, Diagonal::Rising, [3; 3]));
    assert!(!flips(Tiling::SQUARE, 4, Diagonal::Rising, [3; 3]));
    assert!(!flips(Tiling::SQUARE, 4, Diagonal::Rising, [6, 5, 5]));
}

#[test]
fn certificates_must_hold_for_every_jump_and_rule_out_every_finish() {
    let holds = |pegs: &[i32], goal, weights: [i64; 4]| {
        let board = Board::rectangle(Tiling::SQUARE, 4, 1).unwrap();
        let weights = row(&[0, 1, 2, 3]).into_iter().zip(weights.map(Number::Small)).collect();
        let certificate = Weights { modulus: None, weights, piece_weights: vec![] };
        refutes(&Pegs::new(board, row(pegs), goal).unwrap(), Argument::Finishes, &[certificate])
    };
    let last = Cell::new(3, 0, 0);
    assert!(holds(&[0, 1], Goal::Reach(last), [1, 1, 2, 3]));
    assert!(!holds(&[0, 1], Goal::Reach(last), [0, 0, 0, 1]), "a jump gains weight");
    assert!(!holds(&[1, 2], Goal::Reach(last), [1, 1, 2, 3]), "the pegs weigh enough");
    assert!(!holds(&[0, 1], Goal::One, [1, 1, 2, 3]), "three finishes are left");
    assert!(holds(&[0, 1, 2], Goal::Exactly(vec![last]), [-1, 1, 0, 1]));
    assert!(!holds(&[0, 1, 2], Goal::Reach(last), [-1, 1, 0, 1]), "a peg may be left over");
    assert!(!refutes(&Preset::English.position().unwrap(), Argument::Finishes, &[]));
    assert!(!refutes(&Preset::Block(4).position().unwrap(), Argument::Finishes, &[]));
}

#[test]
fn reasons_leave_out_only_who_wins() {
    let meter = Meter::new(CrossOut::BUDGET);
    let on = |board, convention| finish(CrossOut::new(board, convention).unwrap().outlook(&meter));
    let rectangle = |w, h| Board::rectangle(Tiling::SQUARE, w, h).unwrap();

    let joined = on(rectangle(3, 3), Convention::Normal);
    assert!(
        joined.explanation[0].starts_with("The second player wins: the live cells make 3 rows")
    );
    assert!(joined.reasons()[0].starts_with("The live cells make 3 rows"));
    assert_eq!(joined.reasons()[1..], joined.explanation[1..]);

    let mut holed = rectangle(3, 3);
    holed.remove(ORIGIN);
    let apart = on(holed, Convention::Normal);
    assert!(apart.explanation[0].ends_with(" player wins."));
    assert_eq!(apart.reasons(), &apart.explanation[1..]);

    let says_more = finish(Angel::new(Rules::new(1, Variant::Plain)).unwrap().outlook(&meter));
    assert_eq!(says_more.reasons(), says_more.explanation);
}

#[test]
fn a_line_holds_only_between_the_star_and_the_army() {
    let army = Preset::Army(3).position().unwrap();
    for row in [-1, 0, 3, 4, i32::MAX] {
        assert_eq!(army.clone().with_line(row), army, "{row}");
    }
    let mut set_back = army.clone().with_line(2);
    assert_eq!(set_back.question(), "Can a soldier reach the star, 2 rows past the line?");
    set_back.play(&[4, 3, 2].map(|y| Cell::new(0, y, 0))).unwrap();
    set_back.play(&[2, 1, 0].map(|x| Cell::new(x, 3, 0))).unwrap();
    set_back.play(&[3, 2, 1].map(|y| Cell::new(0, y, 0))).unwrap();
    assert_eq!((set_back.front_row(), set_back.line()), (Some(2), None));

    let cleared =
        |goal| Pegs::new(army.board().clone(), [], goal).unwrap().with_line(3).front_row();
    assert_eq!([cleared(Goal::Reach(ORIGIN)), cleared(Goal::One)], [Some(3), None]);
}
