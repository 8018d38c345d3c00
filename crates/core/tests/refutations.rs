//! The checkers of searches accept what follows, and nothing else.
#![cfg(test)]

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tileproof_core::certificate::Inference::{Forget, Lemma, Retract, Suppose};
use tileproof_core::certificate::{
    Certificate, Checker, Claim, DeadEnd, Entry, Inference, Matrix, Rule, odd_groups,
};
use tileproof_core::{Exhausted, Meter, finish};

fn meter() -> Meter {
    Meter::new(u64::MAX)
}

fn matrix(target: &[i32], rows: &[impl AsRef<[u32]>]) -> Matrix {
    let mut matrix = Matrix::new(target.into());
    for row in rows {
        let row: Vec<_> = row.as_ref().iter().map(|&column| Entry { column, value: 1 }).collect();
        matrix.push(&row).unwrap();
    }
    matrix
}

/// Five cells, any two of which make a row. Rows 0 to 3 are on the first cell.
fn five_in_pairs() -> Matrix {
    let pairs: Vec<_> = (0..5).flat_map(|a| (a + 1..5).map(move |b| [a, b])).collect();
    matrix(&[1; 5], &pairs)
}

fn refutes(matrix: &Matrix, cells: usize, steps: &[Inference]) -> bool {
    let mut checker = finish(Checker::new(matrix, cells, &meter())).unwrap().unwrap();
    finish(checker.follow(steps, &meter())).unwrap() && checker.is_refuted()
}

fn lemma(laid: &[u32]) -> Inference {
    Lemma(laid.iter().map(|&row| !Claim::laid(row)).collect())
}

/// Each row on the first cell, and a row on one of the three cells that it leaves.
const ATTEMPTS: [[u32; 2]; 3] = [[0, 7], [1, 5], [2, 4]];

fn by_backtracking() -> Vec<Inference> {
    let attempt =
        |[a, b]: [u32; 2]| [Suppose(Claim::laid(a)), Suppose(Claim::laid(b)), Retract, Retract];
    let mut steps: Vec<_> = ATTEMPTS.into_iter().flat_map(attempt).collect();
    steps.extend([Suppose(Claim::laid(4)), Retract]);
    steps
}

#[test]
fn a_search_is_refused_once_any_step_is_left_out_or_it_stops_early() {
    let (matrix, steps) = (five_in_pairs(), by_backtracking());
    assert!(refutes(&matrix, 5, &steps));
    for at in 0..steps.len() {
        let mut corrupted = steps.clone();
        corrupted.remove(at);
        assert!(!refutes(&matrix, 5, &corrupted), "without step {at}");
        assert!(!refutes(&matrix, 5, &steps[..at]), "up to step {at}");
    }
}

#[test]
fn a_lemma_must_follow_and_counts_only_until_it_is_forgotten() {
    let matrix = five_in_pairs();
    let mut steps: Vec<_> =
        ATTEMPTS.iter().flat_map(|pair| [lemma(pair), lemma(&pair[..1])]).collect();
    steps.push(lemma(&[4]));
    assert!(refutes(&matrix, 5, &steps));
    assert!(!refutes(&matrix, 5, &steps[1..]));
    for intruder in
        [Forget(0), Forget(9), lemma(&[]), lemma(&[10]), Suppose(Claim::laid(0)), Retract]
    {
        let mut corrupted = steps.clone();
        corrupted.insert(1, intruder.clone());
        assert!(!refutes(&matrix, 5, &corrupted), "{intruder:?}");
    }
}

#[test]
fn counted_rows_need_cells_and_places() {
    assert!(refutes(&matrix(&[1, 1, 1, 2], &[&[0, 1, 3][..], &[1, 2, 3], &[0], &[2]]), 3, &[]));
    let singles = [&[0, 4][..], &[1, 4], &[0], &[1], &[2], &[3]];
    assert!(refutes(&matrix(&[1, 1, 1, 1, 3], &singles), 4, &[]));
    assert!(!refutes(&matrix(&[1, 1, 1, 1, 2], &singles), 4, &[]));
}

#[test]
fn only_an_exact_cover_is_checked_and_only_within_the_budget() {
    let mut jump = Matrix::new(vec![1, 0]);
    jump.push(&[Entry { column: 0, value: 1 }, Entry { column: 1, value: -1 }]).unwrap();
    for (other, cells) in [(jump, 2), (matrix(&[2], &[[0]]), 1), (matrix(&[1, 2], &[[1]]), 1)] {
        assert!(finish(Checker::new(&other, cells, &meter())).unwrap().is_none());
    }
    let matrix = five_in_pairs();
    let mut checker = finish(Checker::new(&matrix, 5, &meter())).unwrap().unwrap();
    assert_eq!(finish(checker.follow(&by_backtracking(), &Meter::new(20))), Err(Exhausted));
    assert!(!checker.is_refuted());
}

#[test]
fn a_dead_end_is_legal_and_leaves_its_cell_no_row() {
    let holds =
        |rows: &[usize], column| DeadEnd { rows: rows.into(), column }.holds(&five_in_pairs());
    assert!(holds(&[0, 7], 4));
    assert!(!holds(&[0], 4) && !holds(&[0, 7], 3) && !holds(&[0, 7], 5));
    assert!(!holds(&[0, 1, 7], 4) && !holds(&[0, 7, 10], 4));
}

#[test]
fn odd_groups_must_outnumber_the_barrier() {
    let groups = |matrix: &Matrix, barrier: &[usize]| {
        finish(odd_groups(matrix, 4, barrier, &meter())).unwrap()
    };
    let star = matrix(&[1; 4], &[[0, 1], [0, 2], [0, 3]]);
    assert_eq!(groups(&star, &[0]), Some(vec![vec![1], vec![2], vec![3]]));
    assert!([&[][..], &[1], &[0, 1], &[9]].iter().all(|barrier| groups(&star, barrier).is_none()));
    assert_eq!(groups(&matrix(&[1; 4], &[[0, 1, 2, 3]]), &[0]), None);
}

#[test]
fn a_certificate_crosses_cells_only_if_every_row_obeys_it() {
    let path = matrix(&[1; 3], &[[0, 1], [1, 2]]);
    let crossed = |weights: &[i32]| {
        let weights = weights.iter().map(|&weight| weight.into()).collect();
        let certificate = Certificate { weights, rule: Rule::MultipleOf(0.into()) };
        finish(certificate.refuted_removals(&path, &meter())).unwrap()
    };
    assert_eq!(crossed(&[1, -1, 1]), [1]);
    assert!(crossed(&[1, -1, 2]).is_empty() && crossed(&[1, -1]).is_empty());
}

fn steps() -> impl Strategy<Value = Inference> {
    let claim = || {
        (0..14_u32, any::<bool>())
            .prop_map(|(row, is)| if is { Claim::laid(row) } else { !Claim::laid(row) })
    };
    prop_oneof![
        2 => claim().prop_map(Suppose),
        5 => Just(Retract),
        5 => vec(claim(), 0..4).prop_map(|claims| Lemma(claims.into())),
        1 => (0..4_u32).prop_map(Forget),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default()
    })]

    /// A solution is planted, among rows that are drawn by chance. Column 8 is a counter.
    #[test]
    fn no_steps_refute_what_has_a_solution(
        owners in vec(0..4_u32, 8),
        others in vec(btree_set(0..8_u32, 1..4), 10),
        is_counted in vec(any::<bool>(), 14),
        steps in vec(steps(), 200),
    ) {
        let owned = |owner| (0..8).filter(|&cell| owners[cell as usize] == owner).collect::<Vec<u32>>();
        let mut rows: Vec<_> = (0..4).map(owned).filter(|row| !row.is_empty()).collect();
        let count = is_counted[..rows.len()].iter().filter(|&&is| is).count() as i32;
        rows.extend(others.into_iter().map(Vec::from_iter));
        rows.iter_mut().zip(is_counted).for_each(|(row, is)| row.extend(is.then_some(8)));
        let matrix = matrix(&[1, 1, 1, 1, 1, 1, 1, 1, count], &rows);
        let mut checker = finish(Checker::new(&matrix, 8, &meter())).unwrap().unwrap();
        for step in steps {
            finish(checker.follow(&[step], &meter())).unwrap();
            prop_assert!(!checker.is_refuted());
        }
    }
}
