//! Proofs by cases: that they are found, that they read well, and that the checker is exact.

use crate::support::{block, counted, meter, piece, proofread, puzzle, squares};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tileproof_core::certificate::{Matrix, Period};
use tileproof_core::cover::argument::{Idea, Reason};
use tileproof_core::cover::cases::{Case, Question, Situation, Tree};
use tileproof_core::cover::{Cover, Motions, Number, Piece, Shape, Verdict};
use tileproof_core::proof::{Light, Proof, Puzzle, Rung};
use tileproof_core::{Board, Cell, Game, Tiling, finish};
use tileproof_prover::games::cover::solve;

fn drawn(rows: &str) -> Piece {
    let cells = rows.split('/').zip(0..).flat_map(|(row, y)| {
        row.chars().zip(0..).filter(|cell| cell.0 == '#').map(move |(_, x)| Cell::new(x, y, 0))
    });
    Piece { shape: Shape::new(Tiling::SQUARE, cells).unwrap(), count: None }
}

fn hook() -> Piece {
    drawn("###/#.#/#..")
}

fn bars_and_an_elbow() -> Cover {
    puzzle([6, 6], &[], &[counted(11, "1 × 3 bar"), counted(1, "L-tromino")])
}

fn best(cover: &Cover) -> Proof<Cover> {
    finish(solve(cover, &meter())).proofs()[0].clone()
}

/// The best proof, which must go by cases and say these things.
#[track_caller]
fn tree(cover: &Cover, phrases: &[&str]) -> Tree {
    let proof = best(cover);
    let text = cover.explain_proof(&proof).join(" ");
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
    read(cover, &proof);
    let Reason::Cases(tree) = proof.argument.reason else { panic!("{text}") };
    assert!(holds(&tree, cover));
    *tree
}

fn read(cover: &Cover, proof: &Proof<Cover>) {
    proofread(&cover.explain_proof(proof));
    let steps = cover.tell_proof(proof).steps;
    assert!(steps.is_sorted_by_key(|step| step.rung) && steps.len() <= 48);
    assert!(steps[0].rung < Rung::Conclusion);
    assert_eq!(steps.last().map(|step| (step.rung, step.depth)), Some((Rung::Conclusion, 0)));
}

fn holds(tree: &Tree, cover: &Cover) -> bool {
    finish(tree.refutes(cover, &meter())).unwrap()
}

fn cases(tree: &mut Tree) -> &mut Vec<Case> {
    let Tree::Split { cases, .. } = tree else { panic!("{tree:?}") };
    cases
}

#[test]
fn one_elbow_among_bars_takes_one_split_on_how_it_is_turned() {
    let cover = bars_and_an_elbow();
    let said = ["turned in 4 ways", "try one of them", "at least 2 cells of one colour"];
    let mut tree = tree(&cover, &said);
    assert!(matches!(tree, Tree::Split { question: Question::Class(1, 1), .. }));
    assert_eq!(cases(&mut tree).len(), 1);

    let released = crate::support::solve(&cover);
    let by_search = Verdict::ImpossibleBySearch { no_colouring: true, no_inequality: true };
    assert_eq!(released.verdict, by_search);
    assert_eq!(released.explanation, cover.explain_proof(&best(&cover)));
}

#[test]
fn forced_moves_are_walked_through() {
    let cover = puzzle([8, 6], &[], &[piece("T-tetromino")]);
    tree(&cover, &["2 ways to cover a6", "Case 2:", "Only one T-tetromino can cover a5: lay it"]);
    let cells = (0..8).flat_map(|y| (0..8 - y).map(move |x| Cell::new(x, y, 0)));
    let board = Board::plane(Tiling::HEX).with_cells(cells).unwrap();
    tree(&Cover::new(board, vec![piece("tribone")], Motions::ALL).unwrap(), &["the marked cell"]);
}

#[test]
fn every_way_is_in_a_strip_and_has_its_label_in_the_words() {
    let cells = (0..8).flat_map(|y| (0..8 - y).map(move |x| Cell::new(x, y, 0)));
    let triangle = Board::plane(Tiling::HEX).with_cells(cells).unwrap();
    for cover in [
        Cover::new(triangle, vec![piece("tribone")], Motions::ALL).unwrap(),
        puzzle([8, 6], &[], &[piece("T-tetromino")]),
        bars_and_an_elbow(),
    ] {
        let steps = cover.tell_proof(&best(&cover)).steps;
        let texts = Vec::from_iter(steps.iter().map(|step| step.text.to_string().to_lowercase()));
        for (at, step) in steps.iter().enumerate() {
            let Some((count, _)) = texts[at].split_once(" ways") else { continue };
            assert!(count.ends_with(&format!(" {}", step.ways.len())), "{}", step.text);
            for label in step.ways.iter().map(|way| way.label.to_string()) {
                let is_told = texts[at..].iter().any(|text| text.contains(&format!("{label}:")));
                assert!(is_told || texts[at].contains("symmetry"), "{label}");
            }
        }
    }
}

#[test]
fn the_bars_beside_an_elbow_and_the_hooks_of_a_pair_are_shown() {
    let cover = bars_and_an_elbow();
    let level = &cover.tell_proof(&best(&cover)).steps[3];
    assert_eq!(Vec::from_iter(level.ways.iter().map(|way| way.places)), [Some(48)]);

    let cover = puzzle([10, 6], &[], &[hook()]);
    let paired = &cover.tell_proof(&best(&cover)).steps[4];
    assert_eq!((&paired.light, paired.ways.len(), paired.supposed.len()), (&Light::Ways, 2, 1));
    assert!(paired.ways.iter().all(|way| way.cells.starts_with(&paired.supposed[0])));
}

#[test]
fn hooks_are_joined_and_counted_on_rows_and_columns() {
    for (size, pairs) in [([10, 6], "5"), ([10, 18], "15"), ([18, 18], "27")] {
        let tree = tree(&puzzle(size, &[], &[hook()]), &["in 3 ways", "12 cells each", pairs]);
        let Tree::Pairs(pairing, then) = tree else { panic!("{tree:?}") };
        assert_eq!(pairing.fillers.iter().filter(|filler| filler.1.is_none()).count(), 2);
        assert!(
            matches!(*then, Tree::Leaf(leaf) if matches!(leaf.argument.idea, Idea::Grid(4, _)))
        );
    }
}

#[test]
fn a_certificate_stays_behind_a_quicker_proof_by_cases() {
    let cover = puzzle([6, 4], &[], &[piece("T-tetromino")]);
    tree(&cover, &["Case 1:"]);
    let released = crate::support::solve(&cover);
    assert_eq!(released.explanation, released.proofs[0].sentences);
}

#[test]
fn bars_on_ten_by_ten_are_counted_and_not_scored() {
    let mut laid = puzzle([10, 10], &[], &[counted(25, "1 × 4 bar")]);
    laid.play(&squares(&[[2, 3], [3, 3], [4, 3], [5, 3]])).unwrap();
    for cover in [
        laid,
        puzzle([10, 10], &[], &[block(4, 1)]),
        puzzle([10, 10], &[], &[counted(25, "1 × 4 bar")]),
        puzzle([10, 10], &[[1, 1]], &[block(3, 1)]),
        puzzle([10, 10], &[], &[block(4, 1), counted(1, "S-tetromino")]),
        puzzle([10, 10], &[], &[block(6, 1), counted(1, "S-tetromino")]),
        puzzle([10, 10], &[[7, 8]], &[block(5, 1), counted(1, "T-tetromino")]),
        puzzle([10, 10], &[[0, 5]], &[block(5, 1), counted(1, "L-tetromino")]),
        puzzle([10, 10], &[[1, 3]], &[block(5, 1), counted(1, "2 × 2 square")]),
        puzzle([10, 10], &[[8, 4], [3, 7]], &[block(5, 1), counted(2, "L-tetromino")]),
    ] {
        let text = cover.explain_proof(&best(&cover)).join(" ");
        assert!(!text.contains("score"), "{text}");
    }
}

#[test]
fn a_corrupted_split_is_refused() {
    let cover = puzzle([8, 6], &[], &[piece("T-tetromino")]);
    let sound = tree(&cover, &[]);
    let corruptions: [fn(&mut Tree); 6] = [
        |tree| _ = cases(tree).pop(),
        |tree| cases(tree)[1] = cases(tree)[0].clone(),
        |tree| cases(tree)[0].cells[0].x += 1,
        |tree| cases(tree)[0].then = cases(tree)[1].then.clone(),
        |tree| cases(tree)[0].then = Tree::Dead(Cell::new(5, 3, 0)),
        |tree| {
            // The first case is passed off as forced.
            let (question, cases) = (Question::Cover(Cell::default()), cases(tree)[..1].to_vec());
            *tree = Tree::Split { question, ways: 1, cases };
        },
    ];
    for (number, corrupt) in corruptions.iter().enumerate() {
        let mut tree = sound.clone();
        corrupt(&mut tree);
        assert!(!holds(&tree, &cover), "{number}");
    }
    assert!(!holds(&Tree::Dead(Cell::new(-1, 0, 0)), &cover));
    assert!(!holds(&sound, &puzzle([8, 8], &[], &[piece("T-tetromino")])));
}

#[test]
fn a_symmetry_must_keep_the_placements() {
    let elbows = |motions| {
        let pieces = vec![block(3, 1), counted(1, "L-tromino")];
        let cover = Cover::new(Board::rectangle(Tiling::SQUARE, 6, 6).unwrap(), pieces, motions);
        finish(start(&cover.unwrap()).symmetries(&meter())).unwrap().len()
    };
    let motions = [[true, true], [false, true], [false, false]];
    assert_eq!(motions.map(|[rotate, reflect]| elbows(Motions { rotate, reflect })), [7, 1, 0]);
}

#[test]
fn corrupted_colours_and_pairs_are_refused() {
    let cover = bars_and_an_elbow();
    let mut turned = tree(&cover, &[]);
    assert!(!holds(&cases(&mut turned)[0].then, &cover));
    let Tree::Leftover(leftover, _) = &mut cases(&mut turned)[0].then else { panic!() };
    leftover.needs[0] += 1;
    assert!(!holds(&turned, &cover));

    let cover = puzzle([10, 6], &[], &[hook()]);
    let Tree::Pairs(pairing, mut then) = tree(&cover, &[]) else { panic!() };
    assert!(!holds(&then, &cover));
    let Tree::Leaf(leaf) = &mut *then else { panic!() };
    leaf.certificate.weights[0].1 = Number::Small(1000);
    assert!(!holds(&Tree::Pairs(pairing, then), &cover));

    // A notch over a hole needs no partner, and an L-tromino's is not filled in return.
    for cover in [puzzle([10, 6], &[[4, 2]], &[hook()]), puzzle([6, 6], &[], &[drawn("#/##")])] {
        assert!(finish(start(&cover).paired(&meter())).unwrap().is_none());
    }
}

#[test]
fn the_pairs_cover_what_the_hooks_do() {
    for size in [[3, 4], [6, 4], [6, 6], [8, 3], [5, 6], [9, 4], [8, 6]] {
        let here = start(&puzzle(size, &[], &[hook()]));
        let (_, pairs) = finish(here.paired(&meter())).unwrap().unwrap();
        assert_eq!(can_cover(&pairs), can_cover(&here), "{size:?}");
    }
}

fn start(cover: &Cover) -> Situation {
    Situation::new(cover.board().tiling(), finish(cover.placements(&meter())).unwrap())
}

fn can_cover(here: &Situation) -> bool {
    fn finishes(matrix: &Matrix, owed: &mut [i32]) -> bool {
        let Some(first) = owed.iter().position(|&amount| amount > 0) else { return true };
        matrix.rows().filter(|row| row[0].column as usize == first).any(|row| {
            row.iter().for_each(|entry| owed[entry.column as usize] -= 1);
            let is_done =
                row.iter().all(|e| owed[e.column as usize] >= 0) && finishes(matrix, owed);
            row.iter().for_each(|entry| owed[entry.column as usize] += 1);
            is_done
        })
    }
    let matrix = &here.placements().matrix;
    finishes(matrix, &mut matrix.target().to_vec())
}

prop_compose! {
    /// Boards that are often symmetric, with any number of one piece and a few of another.
    fn small_puzzles()(
        tiling in prop::sample::select(vec![Tiling::SQUARE, Tiling::SQUARE, Tiling::HEX, Tiling::TRIANGLE]),
        (width, height) in (3..7, 3..6),
        [main, other] in any::<[prop::sample::Index; 2]>(),
        count in 0..3_u32,
        (rotate, reflect) in (prop::bool::weighted(0.8), prop::bool::weighted(0.7)),
    ) -> Cover {
        let shapes = tileproof_core::cover::palette(tiling);
        let [main, other] = [main.get(&shapes[2..8]), other.get(&shapes[..8])].map(|named| named.1.clone());
        let board = Board::rectangle(tiling, width, height / i32::from(tiling.prototiles())).unwrap();
        // Cells are taken off until the area is right.
        let mut cells = board.cells(60).unwrap();
        let spare = cells.len().saturating_sub(count as usize * other.cells().len());
        cells.truncate(cells.len() - spare % main.cells().len());
        let mut pieces = vec![Piece { shape: main, count: None }];
        pieces.extend((count > 0).then_some(Piece { shape: other, count: Some(count) }));
        let board = Board::plane(tiling).with_cells(cells).unwrap();
        Cover::new(board, pieces, Motions { rotate, reflect }).unwrap()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// These are all the steps that the checker allows.
    #[test]
    fn no_step_loses_every_covering_or_makes_one(cover in small_puzzles()) {
        let (here, cells) = (start(&cover), cover.uncovered());
        let is_possible = can_cover(&here);
        let symmetries = finish(here.symmetries(&meter())).unwrap();
        let on_cells = cells.iter().step_by(7).map(|&cell| Question::Cover(cell));
        for question in on_cells.chain([Question::Place(1), Question::Class(1, 1), Question::Class(1, 3)]) {
            let Some(answers) = here.answers(question) else { continue };
            let is_open = |answer: &Vec<usize>| can_cover(&here.suppose(question, answer).unwrap());
            prop_assert_eq!(Situation::distinct(answers, &symmetries).iter().any(is_open), is_possible);
        }
        for [width, shift] in [[3, 1], [3, 2], [4, 1], [4, 3], [2, 1]] {
            let period = Period { width, shift, height: 1, prototiles: 1 };
            if let Some((_, rest)) = finish(here.leftover(1, period, &meter())).unwrap() {
                prop_assert_eq!(can_cover(&rest), is_possible);
            }
        }
        if let Some((_, pairs)) = finish(here.paired(&meter())).unwrap() {
            prop_assert!(can_cover(&pairs) || !is_possible);
        }
    }

    #[test]
    fn proofs_by_cases_agree_with_brute_force(cover in small_puzzles()) {
        let outcome = finish(solve(&cover, &meter()));
        prop_assert_eq!(outcome.is_possible(), Some(can_cover(&start(&cover))));
        for proof in outcome.proofs().iter().filter(|proof| matches!(proof.argument.reason, Reason::Cases(_))) {
            read(&cover, proof);
        }
    }
}
