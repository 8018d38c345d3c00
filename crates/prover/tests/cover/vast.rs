//! Boards too large to list.

use crate::support::{block, piece, puzzle};
use tileproof_core::cover::Cover;
use tileproof_core::proof::{Outcome, Puzzle};
use tileproof_core::{Cell, Game, Meter, finish};
use tileproof_prover::DEFAULT_BUDGET;
use tileproof_prover::games::cover::solve;

fn solved(cover: &Cover) -> (Outcome<Cover>, u64) {
    let meter = Meter::new(DEFAULT_BUDGET);
    (finish(solve(cover, &meter)), meter.spent())
}

#[test]
fn a_repeating_proof_takes_the_same_work_at_any_size() {
    for (pieces, sides, title) in [
        (vec![block(2, 2), block(3, 3)], [605, 2003], "Columns"),
        (vec![piece("domino")], [601, 1447], "Area"),
        (vec![piece("T-tetromino")], [602, 2002], "Checkerboard"),
    ] {
        let [small, large] = sides.map(|side| {
            let cover = puzzle([side, side], &[], &pieces);
            let (outcome, work) = solved(&cover);
            assert_eq!(cover.name_proof(&outcome.proofs()[0]), title);
            work
        });
        assert!(small == large && large < 100_000, "{title}: {small} and {large}");
    }
}

#[test]
fn its_counts_allow_for_holes_and_for_pieces_that_are_down() {
    let mut cover = puzzle([2000, 2000], &[[0, 0], [1999, 1999]], &[piece("domino")]);
    cover.play(&vec![Cell::new(5, 5, 0), Cell::new(6, 5, 0)]).unwrap();
    let (outcome, _) = solved(&cover);
    let mut counts = Vec::from_iter(outcome.proofs()[0].tally.iter().map(|entry| entry.1));
    counts.sort_unstable();
    assert_eq!(counts, [1_999_997, 1_999_999]);
    assert!(cover.explain_outcome(&outcome).last().unwrap().ends_with("cannot be finished."));
}

#[test]
fn a_covering_is_built_from_blocks_and_listed_whole_if_it_can_be() {
    let cover = puzzle([515, 520], &[], &[piece("L-tetromino")]);
    assert!(cover.is_solved_by(&solved(&cover).0.solution().unwrap().moves));
    let (outcome, _) = solved(&puzzle([2001, 2003], &[], &[block(3, 1)]));
    let solution = outcome.solution().unwrap();
    assert_eq!((solution.length, solution.is_listed()), (667 * 2003, false));
}
