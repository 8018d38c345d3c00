//! Fresh starts for Flip.

use crate::generate::{Dice, Family, small_board};
use tileproof_core::Game;
use tileproof_core::flip::{Flip, Goal, Rules};

pub(super) const FAMILIES: &[Family<Flip>] = &[same_board, other_board];

/// A larger board is too much to do by hand.
const MOST_CELLS: usize = 100;

fn same_board(like: &Flip, dice: &mut Dice) -> Option<Flip> {
    scrambled(Some(like).filter(|like| like.cells().len() <= MOST_CELLS)?, dice)
}

/// For boards on which every start can be solved, as well as those that are too large.
fn other_board(like: &Flip, dice: &mut Dice) -> Option<Flip> {
    let board = small_board(like.board(), 3..=5, dice)?;
    let game = Flip::new(board, Rules { switches: Vec::new(), ..like.rules().clone() }).ok()?;
    let goal = match like.goal() {
        Goal::Exactly(_) => Goal::Exactly(game.filled(&|_| like.level().unwrap_or(0)).into()),
        goal => goal.clone(),
    };
    scrambled(&game.with_goal(goal), dice)
}

/// Plays backwards from the goal, and then perhaps adds one unit, or moves one to another cell.
fn scrambled(like: &Flip, dice: &mut Dice) -> Option<Flip> {
    let (rules, columns) = (like.rules(), 0..=like.cells().len() as i32 - 1);
    let mut numbers = match like.goal() {
        Goal::Exactly(wanted) => wanted.to_vec(),
        Goal::Equal | Goal::One => vec![0; like.cells().len()],
    };
    if *like.goal() == Goal::One {
        numbers[dice.among(columns.clone()) as usize] = 1;
    }
    for _ in 0..dice.among(3..=6) {
        let change = if rules.modulus == 0 && rules.may_subtract { 1 } else { -1 };
        dice.pick(like.patterns())?.iter().for_each(|&column| numbers[column as usize] += change);
    }
    if dice.flip() {
        numbers[dice.among(columns.clone()) as usize] -= dice.among(0..=1);
        numbers[dice.among(columns) as usize] += 1;
    }
    let lowest = numbers.iter().copied().min().filter(|_| *like.goal() == Goal::Equal).unwrap_or(0);
    Some(like.clone().with_numbers(numbers.into_iter().map(|n| rules.reduce(n - lowest)).collect()))
}
