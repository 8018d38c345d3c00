//! Puzzles in few words, brute force, and an audit that does not use the move matrix.

use num_bigint::BigInt;
use std::collections::{BTreeSet, HashMap};
use tileproof_core::pegs::{Answer, Goal, Jump, Number, Pegs, Preset, Proof, Verdict, Weights};
use tileproof_core::{Board, Cell, Game, Meter, Tiling, finish};
use tileproof_prover::{DEFAULT_BUDGET, solve_pegs};

pub(crate) fn meter() -> Meter {
    Meter::new(DEFAULT_BUDGET)
}

pub(crate) fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y, 0)
}

pub(crate) fn on_plane(pegs: impl IntoIterator<Item = Cell>, goal: Goal) -> Pegs {
    Pegs::new(Board::plane(Tiling::SQUARE), pegs, goal).unwrap()
}

/// A preset's board, full but for one cell, with one peg to be left on another.
pub(crate) fn vacancy(preset: Preset, empty: Cell, last: Cell) -> Pegs {
    let board = preset.position().unwrap().board().clone();
    let pegs = board.cells(100).unwrap().into_iter().filter(|&cell| cell != empty);
    Pegs::new(board, pegs, Goal::Exactly(vec![last])).unwrap()
}

/// The answer at the default budget, audited.
pub(crate) fn solve(position: &Pegs) -> Answer {
    let answer = finish(solve_pegs(position, &meter()));
    assert_ne!(answer.explanation, [""; 0]);
    assert_eq!(answer.proofs.is_empty(), answer.verdict != Verdict::Impossible);
    assert_eq!(position.is_solved_by(&answer.solution), answer.verdict == Verdict::Possible);
    answer.proofs.iter().for_each(|proof| audit(position, proof));
    answer
}

pub(crate) fn lines(tiling: Tiling, from: Cell) -> impl Iterator<Item = Jump> {
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)].into_iter();
    let line = move |(x, y)| [0, 1, 2].map(|k| at(from.x + k * x, from.y + k * y));
    steps.take(if tiling == Tiling::HEX { 6 } else { 4 }).map(line)
}

/// On a listed board, each certificate holds for every jump, and each finish breaks one.
pub(crate) fn audit(position: &Pegs, proof: &Proof) {
    let board = position.board();
    let Some(cells) = board.cells(250_000) else { return };
    let mut finishes: Vec<Vec<Cell>> = match position.goal() {
        Goal::One => cells.iter().map(|&cell| vec![cell]).collect(),
        goal => vec![goal.cells().to_vec()],
    };
    let big = |number: &Number| number.to_string().parse::<BigInt>().unwrap();
    for Weights { modulus, weights, .. } in &proof.certificates {
        let weights: HashMap<_, _> = weights.iter().map(|(cell, w)| (*cell, big(w))).collect();
        let weigh = |cells: &[Cell]| cells.iter().filter_map(|c| weights.get(c)).sum::<BigInt>();
        let allows = |loss: BigInt| match modulus.as_ref().map(big) {
            None => loss >= BigInt::ZERO,
            Some(zero) if zero == BigInt::ZERO => loss == zero,
            Some(modulus) => loss % modulus == BigInt::ZERO,
        };
        if let Goal::Reach(_) = position.goal() {
            assert!(modulus.is_none() && weights.values().all(|weight| *weight > BigInt::ZERO));
        }
        for jump in cells.iter().flat_map(|&cell| lines(board.tiling(), cell)) {
            let fits = jump.iter().all(|&cell| board.contains(cell));
            assert!(!fits || allows(weigh(&jump[..2]) - weigh(&jump[2..])));
        }
        let start = weigh(&position.pegs().sorted());
        finishes.retain(|finish| allows(&start - weigh(finish)));
    }
    assert!(finishes.is_empty(), "{proof:?}");
}

/// How many sequences of jumps meet the goal, where each stops as soon as it does.
pub(crate) fn count_solutions(position: &Pegs) -> u64 {
    count_from(position, position.pegs().sorted().into_iter().collect(), &mut HashMap::new())
}

fn count_from(
    puzzle: &Pegs,
    pegs: BTreeSet<Cell>,
    known: &mut HashMap<BTreeSet<Cell>, u64>,
) -> u64 {
    let is_won = match puzzle.goal() {
        Goal::One => pegs.len() == 1,
        Goal::Exactly(cells) => pegs.iter().eq(cells),
        Goal::Reach(cell) => pegs.contains(cell),
    };
    if let Some(count) = is_won.then_some(1).or(known.get(&pegs).copied()) {
        return count;
    }
    let mut count = 0;
    for jump @ [_, over, to] in pegs.iter().flat_map(|&peg| lines(puzzle.board().tiling(), peg)) {
        if pegs.contains(&over) && !pegs.contains(&to) && puzzle.board().contains(to) {
            count += count_from(puzzle, &pegs ^ &jump.into(), known);
        }
    }
    known.insert(pegs, count);
    count
}
