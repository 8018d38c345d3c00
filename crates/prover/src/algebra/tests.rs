//! The stages that know no game, on matrices that are not coverings.

use super::repeat::repeats;
use crate::algebra::periodic::Folder;
use crate::algebra::problem::{Finding, Problem, unfold};
use crate::algebra::{lattice, linear, two_tones};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tileproof_core::certificate::{Certificate, Entry, Matrix};
use tileproof_core::{Board, Cell, Meter, Tiling, finish};

fn meter() -> Meter {
    Meter::new(crate::DEFAULT_BUDGET)
}

fn refutes(certificate: &Certificate, matrix: &Matrix) -> bool {
    finish(certificate.refutes(matrix, &meter())).unwrap()
}

fn dense(rows: &[Vec<i32>], target: &[i32]) -> Matrix {
    let mut matrix = Matrix::new(target.to_vec());
    for row in rows {
        let entries = (0..).zip(row).map(|(column, &value)| Entry { column, value });
        matrix.push(&entries.filter(|entry| entry.value != 0).collect::<Vec<_>>()).unwrap();
    }
    matrix
}

/// Peg solitaire on a square: a jump is from + over - to, and the target is start - goal.
fn pegs(side: i32, start: impl Fn(Cell) -> bool, goal: Cell) -> (Matrix, Vec<Cell>) {
    let cells = Board::rectangle(Tiling::SQUARE, side, side).unwrap().cells(1000).unwrap();
    let mut rows = vec![];
    for (from, [dx, dy]) in
        cells.iter().flat_map(|c| [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|d| (c, d)))
    {
        let line = [0, 1, 2].map(|step| cells.binary_search(&from.shifted(step * dx, step * dy)));
        if let [Ok(from), Ok(over), Ok(to)] = line {
            let mut row = vec![0; cells.len()];
            (row[from], row[over], row[to]) = (1, 1, -1);
            rows.push(row);
        }
    }
    let target: Vec<_> =
        cells.iter().map(|&c| i32::from(start(c)) - i32::from(c == goal)).collect();
    (dense(&rows, &target), cells)
}

#[test]
fn a_colouring_shows_that_a_block_of_nine_pegs_never_becomes_one() {
    let block = |cell: Cell| (2..5).contains(&cell.x) && (2..5).contains(&cell.y);
    let (matrix, cells) = pegs(7, block, Cell::new(3, 3, 0));
    assert!(refutes(finish(lattice::colouring(&matrix, &meter())).certificate().unwrap(), &matrix));

    let problem = Problem { matrix: &matrix, cells: &cells };
    let folder = finish(Folder::new(problem, Tiling::SQUARE, &meter())).unwrap();
    let diagonals = finish(folder.fold(repeats(3, Tiling::SQUARE)[0], &meter())).unwrap();
    let pattern = two_tones::markings(3, 1).find_map(|marking| {
        let found =
            finish(two_tones::certificate(&diagonals.matrix, &marking, &meter())).unwrap()?;
        let tones: Vec<_> = diagonals.class_of.iter().map(|&c| marking[c as usize]).collect();
        Some(unfold(&found, &tones, 2))
    });
    assert!(refutes(&pattern.unwrap(), &matrix));
}

#[test]
fn only_an_inequality_shows_that_two_pegs_cannot_travel_far() {
    let pair = |cell: Cell| cell.y == 3 && cell.x < 2;
    let (far, _) = pegs(7, pair, Cell::new(5, 3, 0));
    assert_eq!(finish(lattice::colouring(&far, &meter())), Finding::Absent);
    assert!(refutes(&finish(linear::Linear::linked().inequality(&far, &meter())).unwrap(), &far));

    let (near, _) = pegs(7, pair, Cell::new(2, 3, 0));
    assert_eq!(finish(linear::Linear::linked().inequality(&near, &meter())), None);
    assert_eq!(
        finish(linear::Linear::linked().rule_out_inequalities(&near, &meter())),
        Finding::Absent
    );
}

#[test]
fn a_modulus_may_outgrow_the_machine() {
    // Each column is worth 1009 of the one before, and 1009 of the last are worth nothing.
    let row =
        |at: usize| (0..12).map(|c| 1009 * i32::from(c == at) - i32::from(c == at + 1)).collect();
    let mut rows: Vec<Vec<i32>> = (0..12).map(row).collect();
    rows.extend(rows.clone());
    let matrix = dense(&rows, &[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
    let found = finish(lattice::colouring(&matrix, &meter()));
    let certificate = found.certificate().unwrap();
    assert!(refutes(certificate, &matrix));
    assert!(certificate.weights.iter().any(|weight| weight.bits() > 64));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(4),
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_cokernel_misses_no_small_colouring(
        rows in vec(vec(-3..4, 3), 0..6),
        target in vec(-4..5, 3),
    ) {
        let matrix = dense(&rows, &target);
        match finish(lattice::colouring(&matrix, &meter())) {
            Finding::Found(certificate) => prop_assert!(refutes(&certificate, &matrix)),
            finding => {
                prop_assert_eq!(finding, Finding::Absent);
                for (m, code) in (2..9).flat_map(|m| (0..m * m * m).map(move |code| (m, code))) {
                    let weigh = |v: &Vec<i32>| (v[0] * code + v[1] * (code / m) + v[2] * (code / m / m)) % m;
                    prop_assert!(weigh(&target) == 0 || rows.iter().any(|row| weigh(row) != 0));
                }
            }
        }
    }

    #[test]
    fn two_tones_agree_with_the_general_stages(
        rows in vec(vec(-3..6, 2), 0..4),
        target in vec(-9..20, 2),
    ) {
        let (matrix, meter) = (dense(&rows, &target), meter());
        let has_none = finish(lattice::colouring(&matrix, &meter)) == Finding::Absent
            && finish(linear::Linear::linked().inequality(&matrix, &meter)).is_none();
        match finish(two_tones::certificate(&matrix, &[0, 1], &meter)).unwrap() {
            Some(certificate) => prop_assert!(refutes(&certificate, &matrix)),
            None => prop_assert!(has_none),
        }
    }
}
