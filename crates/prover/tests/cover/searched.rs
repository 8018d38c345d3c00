//! Boards that only a search decides, and what the reader is shown of it.

use crate::support::{block, meter, piece, placements, proofread, puzzle};
use std::cell::Cell as Flag;
use std::task::{Context, Waker};
use tileproof_core::cover::argument::Idea;
use tileproof_core::cover::{Cover, Motions, Piece, Shape};
use tileproof_core::proof::{Light, Puzzle, Rung};
use tileproof_core::{Board, Cell, Game, Tiling, finish};
use tileproof_prover::Solvers;
use tileproof_prover::games::cover::{solve, solve_with};

fn on_hexagons(cells: impl IntoIterator<Item = [i32; 2]>, length: u32) -> Cover {
    let cells = cells.into_iter().map(|[x, y]| Cell::new(x, y, 0));
    let board = Board::plane(Tiling::HEX).with_cells(cells).unwrap();
    let bar = Piece { shape: Shape::bar(Tiling::HEX, length).unwrap(), count: None };
    Cover::new(board, vec![bar], Motions::ALL).unwrap()
}

fn tribones(side: i32) -> Cover {
    on_hexagons((0..side).flat_map(|y| (0..side - y).map(move |x| [x, y])), 3)
}

#[test]
fn a_long_refutation_is_told_by_a_true_dead_end() {
    for cover in [tribones(17), puzzle([30, 32], &[], &[piece("T-tetromino")])] {
        let outcome = finish(solve(&cover, &meter()));
        assert!(outcome.searched().unwrap().no_colouring);
        let telling = cover.tell_proof(&outcome.proofs()[0]);
        let stuck = telling.steps.iter().find(|step| step.rung == Rung::Move).unwrap();
        let mut after = cover.clone();
        stuck.supposed.iter().for_each(|piece| after.play(piece).unwrap());
        let Light::Cells(lit) = &stuck.light else { panic!("{stuck:?}") };
        assert!((1..=10).contains(&stuck.supposed.len()) && after.uncovered().contains(&lit[0]));
        assert!(placements(&after).iter().all(|(_, cells)| !cells.contains(&lit[0])));
        let sentences = cover.explain_outcome(&outcome);
        proofread(&sentences);
        assert!(sentences.concat().contains("only one example"));
    }
}

#[test]
fn a_covering_that_a_half_turn_keeps_is_found() {
    let cells = [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [1, 1]].map(|[x, y]| Cell::new(x, y, 0));
    let hexomino = Piece { shape: Shape::new(Tiling::SQUARE, cells).unwrap(), count: None };
    let cover = puzzle([23, 24], &[], &[hexomino]);
    assert!(cover.is_solved_by(&finish(solve(&cover, &meter())).solution().unwrap().moves));
}

#[test]
fn without_the_heavy_solvers_only_a_hard_board_is_passed_on() {
    for (cover, is_hard) in [
        (puzzle([40, 40], &[], &[block(5, 1)]), false),
        (puzzle([10, 10], &[], &[block(4, 1)]), false),
        (tribones(9), true),
        (tribones(17), true),
    ] {
        let (is_needed, meter) = (Flag::new(false), meter());
        let mut search = solve_with(&cover, Solvers::elsewhere(&is_needed), &meter);
        let context = &mut Context::from_waker(Waker::noop());
        while search.as_mut().poll(context).is_pending() && !is_needed.get() {}
        assert_eq!(is_needed.get(), is_hard);
    }
}

/// Three large triangles of 15, 21 and 45 hexagons, which meet only at the origin.
#[test]
fn odd_groups_of_hexagons_are_counted() {
    let triangle = |side| (0..side).flat_map(move |y| (0..side - y).map(move |x| [x, y]));
    let arms = [5, 6, 9].into_iter().zip(0..).flat_map(|(side, turns)| {
        triangle(side).map(move |[x, y]| (0..turns).fold([x + 1, y], |[x, y], _| [-x - y, x]))
    });
    let cover = on_hexagons(arms.chain([[0, 0]]), 2);
    let outcome = finish(solve(&cover, &meter()));
    assert_eq!(outcome.proofs()[0].argument.idea, Idea::OddGroups);
    let sentences = cover.explain_outcome(&outcome);
    proofread(&sentences);
    assert!(sentences[1].ends_with("15 and 21."), "{sentences:?}");
    assert!(sentences[3].ends_with("need 2 marked cells, but there is only 1."));
}
