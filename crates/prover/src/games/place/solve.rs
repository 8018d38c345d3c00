//! Closes in on the answer from both sides. Of two equal bounds, the simpler is found first.

use super::branch::Branch;
use super::proof::checked;
use super::swaps::Swaps;
use super::weights::{self, Found, is_tighter, keep};
use super::{beetles, blocks, cliques, narrow, patterns};
use crate::Boxed;
use crate::algebra::problem::share;
use std::ops::RangeInclusive;
use std::rc::Rc;
use tileproof_core::place::argument::Bound;
use tileproof_core::place::program::Program;
use tileproof_core::place::{Goal, Move, Place};
use tileproof_core::proof::{Outcome, Record, Solution};
use tileproof_core::{Exhausted, Game, Meter, Tiling};

/// The work of the first try at anything, beside some for each entry of the program.
const FIRST_WORK: u64 = 60_000;
/// The sizes of block that are tried in turn.
const AREAS: [usize; 4] = [4, 9, 16, Program::LARGEST_REGION];

/// Finds the best arrangement that it can, and the best bound.
///
/// Every arrangement has been replayed, and every certificate has passed the check in `core`. The
/// same position and budget give the same answer.
pub fn solve<'a>(game: &'a Place, meter: &'a Meter) -> Boxed<'a, Outcome<Place>> {
    Box::pin(async {
        let Ok(program) = Program::of(game).map(Rc::new) else {
            return Outcome::Unknown { is_too_large: true };
        };
        let found = match game.goal() {
            Goal::Beetles => beetles::solve(game, &program, meter)
                .await
                .map(|(steps, bound)| (Some(steps), bound, false)),
            // Seldom is more gained after this, and the answer is honest without it.
            _ => close_in(game, &program, &share(meter, 2)).await,
        };
        found
            .ok()
            .and_then(|found| outcome(game, &program, found))
            .unwrap_or(Outcome::Unknown { is_too_large: false })
    })
}

/// The best arrangement, the best bound, and whether a search has shown that nothing beats the arrangement.
type Findings = (Option<Vec<Move>>, Option<Found>, bool);

fn outcome(
    game: &Place,
    program: &Rc<Program>,
    (moves, bound, is_searched): Findings,
) -> Option<Outcome<Place>> {
    let Some(moves) = moves else {
        return match bound.filter(|found| found.bound == Bound::Impossible) {
            Some(found) => {
                Some(Outcome::Impossible(vec![checked(game, program, found, None, None)?]))
            }
            None => is_searched.then_some(Outcome::ImpossibleBySearch {
                no_colouring: false,
                no_inequality: false,
            }),
        };
    };
    let mut end = game.clone();
    (moves.iter().all(|action| end.play(action).is_ok()) && end.is_complete()).then_some(())?;
    let number = if game.goal() == Goal::Beetles { end.number() } else { moves.len() as u32 };
    let (record, proofs) =
        match bound.filter(|found| !is_searched || found.bound == Bound::At(number)) {
            Some(found) => {
                let proof = checked(game, program, found, Some(number), None)?;
                (proof.argument.record?, vec![proof])
            }
            None => (Record { number, bound: is_searched.then_some(number)? }, Vec::new()),
        };
    Some(Outcome::Best { solution: Solution::new(moves), record, proofs })
}

struct Closing<'a> {
    program: &'a Program,
    swaps: Swaps<'a>,
    bound: Option<Found>,
    /// Whether a search has shown that nothing beats the best arrangement.
    is_searched: bool,
}

impl Closing<'_> {
    /// The bound that would settle it.
    fn wanted(&self) -> Bound {
        self.swaps.best.as_ref().map_or(Bound::Impossible, |best| Bound::At(best.len() as u32))
    }

    fn is_open(&self) -> bool {
        self.bound
            .as_ref()
            .is_none_or(|found| is_tighter(self.program.goal, self.wanted(), found.bound))
    }

    fn keep(&mut self, found: Option<Found>) {
        keep(self.program.goal, &mut self.bound, found);
    }

    async fn arrange(&mut self, meter: &Meter) {
        match self.bound.as_ref().map(|found| found.bound) {
            _ if self.is_searched => {}
            Some(Bound::Impossible) => {}
            Some(Bound::At(bound)) => _ = self.swaps.improve(bound as usize, meter).await,
            None => _ = self.swaps.improve(self.program.choices.len(), meter).await,
        }
    }

    async fn by_patterns(&mut self, among: (Tiling, RangeInclusive<u16>), meter: &Meter) {
        if self.is_open() && !self.program.sites.is_empty() {
            _ = patterns::repeating(
                self.program,
                among,
                self.wanted(),
                &mut self.bound,
                &share(meter, 4),
            )
            .await;
        }
    }

    async fn by_dual(&self, dual: &mut Swaps<'_>, meter: &Meter) -> Option<Found> {
        let size = self.swaps.best.as_ref().filter(|_| self.program.counted.is_empty())?.len();
        weights::by_dual(self.program, dual, size, meter).await
    }
}

async fn close_in(game: &Place, remaining: &Program, meter: &Meter) -> Result<Findings, Exhausted> {
    let packing = if game.goal() == Goal::Peace {
        Some(cliques::as_packing(remaining, meter).await?)
    } else {
        None
    };
    let program = packing.as_ref().unwrap_or(remaining);
    let mut effort = FIRST_WORK + 10 * program.matrix.entry_count() as u64;
    meter.spend(40 * program.matrix.entry_count()).await?;
    let (mut all, tiling) = (
        Closing {
            program,
            swaps: Swaps::new(program),
            bound: weights::plain(program),
            is_searched: false,
        },
        game.board().tiling(),
    );
    all.arrange(&meter.portion(effort)).await;
    if let (true, Some(best)) = (all.is_open(), &mut all.swaps.best) {
        all.is_searched = narrow::settle(program, best, meter).await?;
    }
    all.by_patterns((tiling, patterns::SHORT), meter).await;
    // No weights beat the linear program's. Where the answer is known, it tells whether any are worth seeking.
    let mut by_program = None;
    if all.is_open() && all.is_searched {
        by_program = Some(weights::by_linear_program(program, &share(meter, 2)).await);
    }
    let is_short = |found: &Found| is_tighter(program.goal, all.wanted(), found.bound);
    let may_weigh = !by_program.as_ref().and_then(Option::as_ref).is_some_and(is_short);
    if may_weigh {
        all.by_patterns((tiling, patterns::LONG), meter).await;
    }
    if !program.sites.is_empty() {
        all.arrange(&meter.portion(4 * effort)).await;
    }
    let (mut branch, mut has_fractions) = (Branch::new(program), false);
    let dual = if all.is_open() { Some(weights::dual(program)?) } else { None };
    let mut dual = dual.as_ref().map(Swaps::new);
    for round in 0.. {
        let Some(dual) = dual
            .as_mut()
            .filter(|_| all.is_open() && meter.remaining() > 0 && (round == 0 || !all.is_searched))
        else {
            break;
        };
        effort *= 3;
        // After the first round the dual seldom gains anything.
        if may_weigh {
            all.keep(
                all.by_dual(dual, &meter.portion(if round == 0 { effort } else { effort / 4 }))
                    .await,
            );
        }
        if round == 0 {
            for area in
                AREAS.into_iter().filter(|_| !game.goal().lays_pieces() && tiling == Tiling::SQUARE)
            {
                if all.is_open() {
                    all.keep(blocks::cut(remaining, area, &share(meter, 8)).await.ok().flatten());
                }
            }
            if all.is_open() {
                let before = all.bound.as_ref().map(|found| found.bound);
                let found = match by_program.take() {
                    Some(found) => found,
                    None => weights::by_linear_program(program, &share(meter, 2)).await,
                };
                all.keep(found);
                has_fractions = all.bound.as_ref().map(|found| found.bound) != before;
            }
        }
        if let (None, Some(Found { bound: Bound::At(bound), .. })) = (&all.swaps.best, &all.bound) {
            let must: i32 = program.most[program.uncounted()..].iter().sum();
            all.swaps.resize(if game.goal().is_most() {
                must as usize
            } else {
                *bound as usize + round % 4 * (1 + *bound as usize / 20)
            });
        }
        all.arrange(&meter.portion(effort)).await;
        let portion = meter.portion(if program.most.len().min(program.choices.len()) <= 100 {
            2 * effort
        } else {
            effort / 4
        });
        while all.is_open() && !all.is_searched {
            match branch.beat(all.swaps.best.as_ref().map(Vec::len), &portion).await {
                Ok(Some(better)) => all.swaps.best = Some(better),
                Ok(None) => all.is_searched = true,
                Err(Exhausted) => break,
            }
        }
    }
    if let Some(dual) = dual.as_mut().filter(|_| has_fractions && !all.is_open()) {
        let size = (program.choices.len() * program.matrix.entry_count()) as u64;
        let plainer = all.by_dual(dual, &Meter::new((40 * size).min(100 * FIRST_WORK))).await;
        all.bound = plainer.filter(|found| found.bound == all.wanted()).or(all.bound);
    }
    let moves = all.swaps.best.map(|mut best| {
        best.sort_unstable();
        if !game.goal().lays_pieces() {
            best.dedup();
        }
        best.into_iter().map(|choice| program.action(choice)).collect()
    });
    Ok((moves, all.bound, all.is_searched))
}
