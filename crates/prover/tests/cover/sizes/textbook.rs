//! Known theorems come out whole.

use super::{CORNERS, kit, prove, verdict, without};
use crate::support::{block, piece, puzzle};
use tileproof_core::cover::sizes::{Form, Ground, Kit};
use tileproof_core::cover::{Cover, Motions, Piece};
use tileproof_core::{Game, Meter, finish};
use tileproof_prover::games::cover::sizes::theorem;

/// Returns the statement.
fn holds(pieces: &[Piece], is_covered: impl Fn(i32, i32) -> bool) -> String {
    let proved = prove(&kit(pieces), &Form::default());
    let sides = || (1..=60).chain(999_990..=1_000_003);
    for [w, h] in sides().flat_map(|w| sides().map(move |h| [w, h])) {
        assert_eq!(
            verdict(&proved, [w, h]),
            Some(is_covered(w, h)),
            "{w} × {h}: {}",
            proved.statement()
        );
    }
    assert!(proved.is_whole() && proved.theorem().rule.is_some());
    proved.statement()
}

fn divides_area(by: i64, w: i32, h: i32) -> bool {
    i64::from(w) * i64::from(h) % by == 0
}

#[test]
fn every_bar_and_brick_up_to_an_area_of_24() {
    for (a, b) in (1..=4).flat_map(|a| (a..=24 / a).map(move |b| (a, b))) {
        let is_sum =
            |side: i32| (0..b).any(|copies| side >= copies * a && (side - copies * a) % b == 0);
        holds(&[block(a as u32, b as u32)], |w, h| {
            [a, b].iter().all(|by| w % by == 0 || h % by == 0) && is_sum(w) && is_sum(h)
        });
    }
}

#[test]
fn ells_and_squares_are_stated_as_a_book_would() {
    assert_eq!(
        holds(&[piece("L-tetromino")], |w, h| divides_area(8, w, h) && w.min(h) >= 2),
        "L-tetrominoes cover a rectangle exactly when its area is a multiple of 8 and both sides are at least 2."
    );
    let is_three_by_odd = |w, h| w == 3 && h % 2 == 1 || h == 3 && w % 2 == 1;
    assert_eq!(
        holds(&[piece("L-tromino")], |w, h| divides_area(3, w, h)
            && w.min(h) >= 2
            && !is_three_by_odd(w, h)),
        "L-trominoes cover a rectangle exactly when a side is a multiple of 3 and both sides are at least 2, \
         except for 3 × odd, either way round."
    );
    let statement = holds(&[block(2, 2), block(3, 3)], |w, h| {
        [2, 3].iter().any(|by| w % by == 0 && h % by == 0)
            || w.min(h) >= 2 && (w % 6 == 0 || h % 6 == 0)
    });
    assert!(statement.ends_with(
        "both sides are even, or both sides are multiples of 3, or one side is a multiple of 6 and the other is at least 2."
    ));
    assert_eq!(
        holds(&[piece("S-tetromino")], |_, _| false),
        "S-tetrominoes never cover a rectangle."
    );
}

#[test]
fn the_proof_names_its_few_rectangles_and_counts_in_terms_of_the_sides() {
    let sections = prove(&kit(&[piece("L-tetromino")]), &Form::default()).sections();
    let titles = Vec::from_iter(sections.iter().map(|section| &section.title[..]));
    assert_eq!(
        titles,
        [
            "Built from 2 × 4 and 3 × 8",
            "The area is wrong",
            "Striped columns rule it out",
            "No room for a piece"
        ]
    );
    let said = Vec::from_iter(sections[2].sentences.iter().map(ToString::to_string)).join(" ");
    // With columns of 5 and 1, a board of odd width has one column of 5 more.
    assert!(said.contains("Score 5 for each sand cell and 1 for each blue cell."), "{said}");
    assert!(
        said.contains("odd × (4, 12, 20, …), the board scores 3wh + 2h, which is 4 more"),
        "{said}"
    );
}

#[test]
fn a_theorem_states_any_limit_on_the_motions_that_it_rests_on() {
    let statement = |name, rotate, reflect| {
        let board = puzzle([1, 1], &[], &[piece(name)]).board().clone();
        let cover = Cover::new(board, vec![piece(name)], Motions { rotate, reflect }).unwrap();
        prove(&Kit::of(&cover).unwrap(), &Form::default()).statement()
    };
    assert_eq!(
        statement("L-tromino", false, false),
        "L-trominoes, which may be neither turned nor flipped, never cover a rectangle."
    );
    assert!(statement("L-tetromino", true, false).contains("which may not be flipped over"));
    assert!(statement("L-tromino", true, false).starts_with("L-trominoes cover"));
}

#[test]
fn tees_leave_some_classes_open_and_say_so() {
    let proved = prove(&kit(&[piece("T-tetromino")]), &Form::default());
    for [w, h] in (1..=40).flat_map(|w| (1..=40).map(move |h| [w, h])) {
        let is_covered = w % 4 == 0 && h % 4 == 0;
        assert!(
            verdict(&proved, [w, h]).map_or(!is_covered && w * h % 8 == 0, |is| is == is_covered)
        );
    }
    assert_eq!(verdict(&proved, [102, 100]), None);
    assert!(!proved.statement().contains("exactly") && proved.statement().contains("open"));
    assert_eq!(proved.sections().last().unwrap().ground, Ground::Open);
}

#[test]
fn squares_with_holes_at_their_corners() {
    type Claim = fn(i32) -> bool;
    let cases: [(Piece, &[[i32; 2]], Claim); 5] = [
        (piece("L-tetromino"), &CORNERS, |n| n % 4 == 2),
        (piece("L-tromino"), &[[0, 0]], |n| n % 3 != 0),
        (piece("domino"), &[[0, 0], [-1, -1]], |_| false),
        (piece("domino"), &[[0, 0], [-1, 0]], |n| n % 2 == 0),
        (block(3, 1), &[[2, 2]], |n| n % 3 == 2),
    ];
    for (piece, holes, is_covered) in cases {
        let form = without(holes);
        let proved = prove(&kit(&[piece]), &form);
        for n in form.least().max(5)..100 {
            assert_eq!(
                verdict(&proved, [n, n]),
                Some(is_covered(n)),
                "{n}: {}",
                proved.statement()
            );
        }
    }
}

#[test]
fn a_small_budget_leaves_classes_open_and_never_gives_a_wrong_one() {
    let ells = kit(&[piece("L-tetromino")]);
    for budget in (0..26).map(|bits| 1 << bits) {
        let Some(proved) =
            finish(theorem(&ells, &Form::default(), &|_, _| {}, &Meter::new(budget)))
        else {
            continue;
        };
        for [w, h] in (1..=20).flat_map(|w| (1..=20).map(move |h| [w, h])) {
            assert_ne!(verdict(&proved, [w, h]), Some(w * h % 8 != 0 || w.min(h) < 2), "{budget}");
        }
    }
}
