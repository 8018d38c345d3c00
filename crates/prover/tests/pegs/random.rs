//! Random small puzzles against brute force.

use crate::support::{at, audit, count_solutions, meter, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tileproof_core::pegs::{Goal, Judgement, Pegs, Verdict};
use tileproof_core::{Board, Cell, Game, Painting, Tiling, finish};
use tileproof_prover::judge_pegs_colouring;

prop_compose! {
    /// Up to 16 cells with holes, alone or as part of the plane. Half the exact goals come from play.
    pub(crate) fn puzzles()(
        tiling in prop::sample::select(vec![Tiling::SQUARE, Tiling::HEX]),
        width in 2..=8,
        rolls in prop::collection::vec(0..10, 16),
        is_plane in prop::bool::weighted(0.25),
        kind in 0..4,
        picks in prop::collection::vec(0..1000_usize, 1..8),
    ) -> Pegs {
        let rolled = |low: i32, high: i32| -> Vec<Cell> {
            let cells = (0..).zip(&rolls).filter(|(_, roll)| (low..high).contains(roll));
            cells.map(|(i, _)| at(i % width - 1, i / width - 2)).collect()
        };
        let mut board = Board::plane(tiling);
        let (mut cells, mut pegs) = (rolled(1, 10), rolled(4, 10));
        cells.push(at(0, 2));
        if is_plane {
            rolled(0, 1).into_iter().filter(|&hole| hole != at(0, 2)).for_each(|hole| _ = board.remove(hole));
            pegs.truncate(7);
        } else {
            board = board.with_cells(cells.clone()).unwrap();
        }
        let mut played = Pegs::new(board.clone(), pegs.clone(), Goal::One).unwrap();
        for pick in &picks {
            let legal: Vec<_> = played.pegs().sorted().iter().flat_map(|&peg| played.jumps_from(peg)).collect();
            legal.get(pick % legal.len().max(1)).into_iter().for_each(|jump| played.play(jump).unwrap());
        }
        let mut chosen: Vec<Cell> = picks[1..].iter().map(|pick| cells[pick % cells.len()]).collect();
        chosen.sort();
        chosen.dedup();
        let goal = match kind {
            0 => Goal::One,
            1 => Goal::Reach(cells[picks[0] % cells.len()]),
            2 => Goal::Exactly(chosen),
            _ => Goal::Exactly(played.pegs().sorted()),
        };
        Pegs::new(board, pegs, goal).unwrap()
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn verdicts_agree_with_brute_force(position in puzzles()) {
        let verdict = solve(&position).verdict;
        prop_assert_eq!(verdict == Verdict::Possible, count_solutions(&position) > 0);
        let is_listed = position.board().tile_count().is_some();
        match verdict {
            Verdict::Unknown { .. } => prop_assert!(false, "unknown"),
            Verdict::ImpossibleBySearch { no_colouring, no_inequality } if is_listed => {
                prop_assert!(no_colouring && no_inequality);
            }
            _ => {}
        }
    }

    #[test]
    fn no_painting_proves_a_falsehood(
        position in puzzles(),
        repeat in prop::option::of([1..=4_u8, 1..=4_u8]),
        colours in prop::collection::vec(0..6_u8, 0..30),
    ) {
        let mut painting = Painting::default().repeating(repeat);
        for (i, colour) in (0..).zip(colours) {
            painting.paint(at(i % 6 - 1, i / 6 - 2), Some(colour));
        }
        if let Judgement::Proves(proof) = finish(judge_pegs_colouring(&position, &painting, &meter())) {
            audit(&position, &proof);
            prop_assert_eq!(count_solutions(&position), 0);
        }
    }
}
