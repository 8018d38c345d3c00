//! Clause learning by itself, which the other searches would forestall on problems this small.

use super::learning::Learnt;
use super::{Ending, Learning, Search};
use crate::algebra::incidence::Incidence;
use crate::algebra::problem::Problem;
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tileproof_core::certificate::{Entry, Matrix};
use tileproof_core::{Cell, Meter, finish};

const CELLS: u32 = 24;

/// With no counts, it is the same after a half turn.
fn exact_covers() -> impl Strategy<Value = Matrix> {
    let rows = vec((btree_set(0..CELLS, 2..5), 0..4_usize), 20..90);
    (rows, vec(0..5_i32, 0..3), 0..2 * CELLS).prop_map(|(rows, counts, hole)| {
        let wanted = (0..CELLS).map(|cell| i32::from(cell != hole));
        let mut matrix = Matrix::new(wanted.chain(counts.iter().copied()).collect());
        let mut push = |columns: &mut dyn Iterator<Item = u32>| {
            let row: Vec<_> = columns.map(|column| Entry { column, value: 1 }).collect();
            matrix.push(&row).unwrap();
        };
        for (cells, counter) in rows {
            let counter = (counter < counts.len()).then_some(CELLS + counter as u32);
            push(&mut cells.iter().copied().chain(counter));
            if counts.is_empty() {
                push(&mut cells.iter().rev().map(|cell| CELLS - 1 - cell));
            }
        }
        matrix
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn learning_agrees_with_backtracking_and_the_checker_with_both(matrix in exact_covers()) {
        let cells: Vec<_> = (0..CELLS).map(|x| Cell::new(x as i32, 0, 0)).collect();
        let (problem, meter) = (Problem { matrix: &matrix, cells: &cells }, &Meter::new(u64::MAX));
        let incidence = finish(Incidence::new(&matrix, meter)).unwrap();
        let mut search = Search::new(problem, &incidence);
        let ending = finish(search.advance(u64::MAX, meter));
        let is_refuted = finish(search.confirm(meter)).unwrap().is_some();
        prop_assert_eq!(is_refuted, ending == Ending::Impossible);
        let mut learner = finish(Learning::linked().start(problem)).unwrap();
        match finish(learner.advance(u64::MAX, meter)).unwrap().unwrap() {
            Learnt::Solved(rows) => {
                prop_assert!(!is_refuted && matrix.is_solved_by(rows.iter().map(|&row| (row, 1)), 1));
            }
            Learnt::Refuted(mut record) => {
                prop_assert!(is_refuted && finish(record.confirm(meter)).unwrap().is_some());
            }
        }
    }
}
