//! Pagoda weights that prune a search. They are learnt from careless games: the weights that show
//! one position to be lost show the same of very many others.

use super::arena::Arena;
use super::ledger::{Finish, Ledger};
use num_bigint::BigInt;
use tileproof_core::pegs::{Goal, Pegs};
use tileproof_core::{Exhausted, Game, Meter};

/// How many sets of weights are kept. They are added up side by side, which is quick.
const LANES: usize = 64;
/// The most cells for which the linear programs are worth their cost.
const MOST_CELLS: usize = 64;
/// Keeps every sum within an `i16`.
const HEAVIEST: u16 = 200;
const GAMES: usize = 2 * LANES;

/// For each set of weights, how much more a position weighs than the lightest finish.
#[derive(Clone, Copy)]
pub(super) struct Margins([i16; LANES]);

impl Margins {
    #[inline]
    fn plus(self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] + other.0[lane]))
    }
}

pub(super) struct Pagodas {
    count: usize,
    no_pegs: Margins,
    /// What a peg on each cell of the arena adds, and what a jump along each line adds.
    cells: Vec<Margins>,
    lines: Vec<Margins>,
}

impl Pagodas {
    /// As many as the budget allows, or `None` where they do not apply.
    pub(super) async fn learn(position: &Pegs, arena: &Arena, meter: &Meter) -> Option<Self> {
        if arena.cells.len() > MOST_CELLS || matches!(position.goal(), Goal::Reach(_)) {
            return None;
        }
        let zero = Margins([0; LANES]);
        let (cells, lines) = (vec![zero; arena.cells.len()], vec![zero; arena.lines.len()]);
        let (mut pagodas, mut dice) = (Self { count: 0, no_pegs: zero, cells, lines }, 0);
        for _ in 0..GAMES {
            let game = pagodas.careless_game(position, arena, &mut dice);
            if pagodas.count == LANES || pagodas.learn_from(&game, arena, meter).await.is_err() {
                break;
            }
        }
        (pagodas.count > 0).then_some(pagodas)
    }

    /// The margins of the position that has a peg on these cells of the arena.
    pub(super) fn margins(&self, has_peg: impl Fn(usize) -> bool) -> Margins {
        let pegs = self.cells.iter().enumerate().filter(|&(cell, _)| has_peg(cell));
        pegs.fold(self.no_pegs, |sum, (_, weights)| sum.plus(weights))
    }

    /// Whether a jump leaves the pegs too light for every finish.
    #[inline]
    pub(super) fn forbid(&self, before: Margins, line: usize) -> bool {
        before.plus(&self.lines[line]).0.iter().fold(0, |signs, margin| signs | margin) < 0
    }

    /// The positions of a game of random jumps, none of which is yet known to lose.
    fn careless_game(&self, start: &Pegs, arena: &Arena, dice: &mut u64) -> Vec<Pegs> {
        let (mut game, mut now) = (vec![], start.clone());
        loop {
            let margins = self.margins(|cell| now.pegs().contains(arena.cells[cell]));
            let is_open =
                |&line: &usize| !self.forbid(margins, line) && now.check(&arena.jump(line)).is_ok();
            let open: Vec<usize> = (0..arena.lines.len()).filter(is_open).collect();
            *dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            match open.get((*dice >> 33) as usize % open.len().max(1)) {
                Some(&line) if now.play(&arena.jump(line)).is_ok() => game.push(now.clone()),
                _ => return game,
            }
        }
    }

    /// Bisects for the first position that weights refute, since those weights prune the most.
    async fn learn_from(
        &mut self,
        game: &[Pegs],
        arena: &Arena,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        meter.spend(50 * game.len() * arena.lines.len()).await?;
        let Some(first) = game.first() else { return Ok(()) };
        let finishes: Vec<Finish> = match first.goal() {
            Goal::One => {
                let allowed = |&cell: &usize| first.could_finish_on(arena.cells[cell]);
                (0..arena.cells.len()).filter(allowed).map(Some).collect()
            }
            _ => vec![None],
        };
        let column = |cell| arena.cells.iter().position(|&known| known == cell).unwrap_or(0);
        let (mut low, mut high, mut best) = (0, game.len(), None);
        while low < high {
            let middle = low.midpoint(high);
            let mut ledger = Ledger::new(&game[middle], arena.cells.len(), column)?;
            arena.lines.iter().try_for_each(|line| ledger.allow(line.cells))?;
            match ledger.pagoda(&finishes, meter).await {
                Some(weights) => (high, best) = (middle, Some(weights)),
                None => low = middle + 1,
            }
        }
        let small = |weight: &BigInt| {
            i16::try_from(weight).ok().filter(|weight| weight.unsigned_abs() <= HEAVIEST)
        };
        if let Some(weights) =
            best.and_then(|all| all.iter().map(small).collect::<Option<Vec<_>>>())
        {
            let last = finishes.iter().flatten().map(|&cell| weights[cell]).min().unwrap_or(0);
            let goal: i16 = first.goal().cells().iter().map(|&cell| weights[column(cell)]).sum();
            self.add(&weights, last + goal, arena);
        }
        Ok(())
    }

    /// Keeps the weights, unless some jump would raise their total.
    fn add(&mut self, weights: &[i16], lightest_finish: i16, arena: &Arena) {
        let change = |[from, over, to]: [usize; 3]| weights[to] - weights[from] - weights[over];
        if arena.lines.iter().any(|line| change(line.cells) > 0) {
            return;
        }
        let lane = self.count;
        self.count += 1;
        self.no_pegs.0[lane] = -lightest_finish;
        self.cells.iter_mut().zip(weights).for_each(|(cell, &weight)| cell.0[lane] = weight);
        let lines = self.lines.iter_mut().zip(&arena.lines);
        lines.for_each(|(margins, line)| margins.0[lane] = change(line.cells));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;
    use tileproof_core::pegs::Preset;
    use tileproof_core::{Cell, finish};

    /// Whether the position can be won, by trying every jump, and how many of them were forbidden.
    fn explore(
        position: &Pegs,
        (arena, pagodas): (&Arena, &Pagodas),
        known: &mut HashMap<Vec<Cell>, bool>,
        forbidden: &mut usize,
    ) -> bool {
        if let Some(&can_win) = known.get(&position.pegs().sorted()) {
            return can_win;
        }
        let margins = pagodas.margins(|cell| position.pegs().contains(arena.cells[cell]));
        let mut can_win = position.is_won();
        for line in 0..arena.lines.len() {
            let mut next = position.clone();
            if next.play(&arena.jump(line)).is_ok() {
                let wins = explore(&next, (arena, pagodas), known, forbidden);
                assert!(!(wins && pagodas.forbid(margins, line)));
                *forbidden += usize::from(pagodas.forbid(margins, line));
                can_win |= wins;
            }
        }
        known.insert(position.pegs().sorted(), can_win);
        can_win
    }

    #[test]
    fn they_forbid_some_jumps_and_none_that_wins() {
        for preset in [Preset::Triangle, Preset::Army(3)] {
            let start = preset.position().unwrap();
            let pegs = start.pegs().sorted();
            for goal in [Goal::One, Goal::Exactly(vec![Cell::default()])] {
                let position = Pegs::new(start.board().clone(), pegs.clone(), goal).unwrap();
                let meter = Meter::new(crate::DEFAULT_BUDGET);
                let arena = finish(Arena::new(&position, &pegs, &meter)).unwrap();
                let pagodas = finish(Pagodas::learn(&position, &arena, &meter)).unwrap();
                let mut forbidden = 0;
                assert!(explore(
                    &position,
                    (&arena, &pagodas),
                    &mut HashMap::new(),
                    &mut forbidden
                ));
                assert!(forbidden > 0, "{preset:?}");
            }
        }
    }
}
