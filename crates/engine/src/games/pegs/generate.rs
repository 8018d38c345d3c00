//! Fresh starts for Pegs.

use crate::generate::{Dice, Family};
use tileproof_core::pegs::{Goal, Pegs};
use tileproof_core::{Board, Cell, CellSet, Game, Tiling};

pub(super) const FAMILIES: &[Family<Pegs>] = &[same_form, pattern];

/// The largest board that is filled with pegs.
const MOST_HOLES: usize = 40;

fn same_form(like: &Pegs, dice: &mut Dice) -> Option<Pegs> {
    match like.goal() {
        Goal::Reach(_) => army(like, dice),
        _ if like.board().is_whole_plane() => block(like.board().tiling(), dice),
        _ => one_hole(like, dice),
    }
}

/// Every draw aims as far, or else the distance would give the answer away.
fn army(like: &Pegs, dice: &mut Dice) -> Option<Pegs> {
    let (tiling, front) = (like.board().tiling(), if like.pegs().len() < 6 { 2 } else { 3 });
    let size = if front == 2 { dice.among(4..=5) } else { dice.among(9..=12) };
    let mut soldiers = vec![Cell::new(0, front, 0)];
    while soldiers.len() < size as usize {
        let beside = soldiers.iter().flat_map(|&soldier| tiling.neighbours(soldier));
        let free: Vec<Cell> =
            beside.filter(|cell| cell.y >= front && !soldiers.contains(cell)).collect();
        soldiers.push(*dice.pick(&free)?);
    }
    Pegs::new(Board::plane(tiling), soldiers, Goal::Reach(Cell::default())).ok()
}

fn block(tiling: Tiling, dice: &mut Dice) -> Option<Pegs> {
    let block = Board::rectangle(tiling, dice.among(2..=7), dice.among(2..=5)).ok()?;
    Pegs::new(Board::plane(tiling), block.cells(usize::MAX)?, Goal::One).ok()
}

fn one_hole(like: &Pegs, dice: &mut Dice) -> Option<Pegs> {
    let cells =
        like.board().cells(MOST_HOLES).filter(|cells| cells.len() == like.pegs().len() + 1)?;
    let empty = *dice.pick(&cells)?;
    let pegs = || cells.iter().copied().filter(|&cell| cell != empty);
    let anywhere = Pegs::new(like.board().clone(), pegs(), Goal::One).ok()?;
    // The colours rule out most finishes, so chance alone would seldom find one that works.
    let is_hopeful = dice.flip();
    let finishes = cells.iter().filter(|&&cell| anywhere.could_finish_on(cell) == is_hopeful);
    let finish = **dice.pick(&finishes.collect::<Vec<_>>())?;
    Pegs::new(like.board().clone(), pegs(), Goal::Exactly(vec![finish])).ok()
}

/// Plays backwards from one peg, and then perhaps moves a peg by one step.
fn pattern(like: &Pegs, dice: &mut Dice) -> Option<Pegs> {
    let board = like.board();
    let last = *dice.pick(&board.tiles_near(None, 5))?;
    let mut pegs: CellSet = [last].into_iter().collect();
    let is_free = |pegs: &CellSet, cell| board.contains(cell) && !pegs.contains(cell);
    for _ in 0..dice.among(5..=9) {
        let lines = pegs.sorted().into_iter().flat_map(|peg| like.lines_from(peg));
        let open = lines.filter(|&[_, near, far]| is_free(&pegs, near) && is_free(&pegs, far));
        let [peg, near, far] = *dice.pick(&open.collect::<Vec<_>>())?;
        pegs.remove(peg);
        pegs.insert(near);
        pegs.insert(far);
    }
    if dice.flip() {
        let peg = *dice.pick(&pegs.sorted())?;
        let beside: Vec<Cell> =
            board.neighbours(peg).filter(|&cell| is_free(&pegs, cell)).collect();
        pegs.insert(*dice.pick(&beside)?);
        pegs.remove(peg);
    }
    let goal = if *like.goal() == Goal::One { Goal::One } else { Goal::Exactly(vec![last]) };
    Pegs::new(board.clone(), pegs.sorted(), goal).ok()
}
