//! Judges the reader's colouring, by solving the small problem whose columns are its colours.

use super::invariant::Invariant;
use super::proof::checked;
use super::task::Task;
use crate::algebra::linear::Linear;
use crate::algebra::problem::Problem;
use crate::algebra::sums::{Integers, Modular, Ring, Sums};
use crate::{Boxed, Solvers};
use tileproof_core::certificate::Matrix;
use tileproof_core::flip::Flip;
use tileproof_core::flip::argument::{Argument, Doubt, Score};
use tileproof_core::proof::{Judgement, Picture};
use tileproof_core::{Exhausted, Game, Meter, Painting};

/// Whether counting on these colours rules out the goal. An unpainted cell has colour 0.
pub fn judge_colouring<'a>(
    game: &'a Flip,
    painting: &'a Painting,
    meter: &'a Meter,
) -> Boxed<'a, Judgement<Flip>> {
    judge_colouring_with(game, painting, Solvers::linked(), meter)
}

/// [`judge_colouring`], for a program that may lack the heavy libraries.
pub fn judge_colouring_with<'a>(
    game: &'a Flip,
    painting: &'a Painting,
    solvers: Solvers<'a>,
    meter: &'a Meter,
) -> Boxed<'a, Judgement<Flip>> {
    Box::pin(async move {
        let painted = Painted::new(game, painting, solvers.linear);
        let judged = match game.rules().modulus {
            _ if game.is_won() => Ok(Err(Doubt::Won)),
            0 => painted.judge(Integers, meter).await,
            modulus => painted.judge(Modular(modulus as u16), meter).await,
        };
        let doubt = match judged {
            Ok(Ok(invariants)) => {
                let scores = invariants.iter().map(|invariant| painted.score(invariant)).collect();
                let on_cells = Vec::from_iter(invariants.iter().map(|each| painted.on_cells(each)));
                match checked(game, on_cells.iter(), Argument { scores, is_painted: true }).await {
                    Some(proof) => return Judgement::Proves(proof),
                    None => Doubt::TooIntricate,
                }
            }
            Ok(Err(doubt)) => doubt,
            Err(Exhausted) => Doubt::TooIntricate,
        };
        Judgement::Undecided { doubt, picture: painted.picture(), tally: Vec::new() }
    })
}

struct Painted<'a> {
    linear: Linear<'a>,
    game: &'a Flip,
    /// The colours in use, which are the classes.
    colours: Vec<u8>,
    class_of: Vec<u32>,
}

impl<'a> Painted<'a> {
    fn new(game: &'a Flip, painting: &Painting, linear: Linear<'a>) -> Self {
        let all =
            Vec::from_iter(game.cells().iter().map(|&cell| painting.colour(cell).unwrap_or(0)));
        let colours: Vec<u8> =
            (0..Painting::COLOURS).filter(|colour| all.contains(colour)).collect();
        let class =
            |colour: &u8| colours.iter().position(|used| used == colour).unwrap_or(0) as u32;
        Self { game, linear, class_of: all.iter().map(class).collect(), colours }
    }

    fn picture(&self) -> Picture {
        let colours = self.class_of.iter().map(|&class| self.colours[class as usize]);
        Picture::Colours(self.game.cells().iter().copied().zip(colours).collect())
    }

    fn on_cells(&self, invariant: &Invariant) -> Invariant {
        let weights = self.class_of.iter().map(|&class| invariant.weights[class as usize]);
        Invariant { weights: weights.collect(), modulus: invariant.modulus }
    }

    fn score(&self, invariant: &Invariant) -> (Score, Picture) {
        let modulus = invariant.modulus;
        if let by_colour @ [_] = &invariant.tones()[..] {
            return (Score { by_colour: by_colour.into(), modulus }, Picture::Plain);
        }
        let mut by_colour = vec![0; Painting::COLOURS.into()];
        for (&colour, &weight) in self.colours.iter().zip(&invariant.weights) {
            by_colour[usize::from(colour)] = weight;
        }
        (Score { by_colour, modulus }, self.picture())
    }

    /// Every invariant that gives each colour 0, 1 or −1.
    fn simple(&self, task: Task) -> Vec<Invariant> {
        let count = self.colours.len() as u32;
        let weights =
            |code: usize| (0..count).map(move |at| [0, 1, -1][code / 3_usize.pow(at) % 3]);
        // Colour 0 is what the reader left alone, so counts that leave it out come first.
        let mut codes: Vec<usize> = (1..3_usize.pow(count)).collect();
        codes.sort_by_key(|code| self.colours[0] == 0 && code % 3 != 0);
        codes.into_iter().flat_map(|code| task.laws(&Vec::from_iter(weights(code)))).collect()
    }

    async fn judge<R: Ring>(
        &self,
        ring: R,
        meter: &Meter,
    ) -> Result<Result<Vec<Invariant>, Doubt>, Exhausted> {
        let (game, whole) = (self.game, self.game.matrix()?);
        let problem = Problem { matrix: &whole, cells: game.cells() };
        let matrix = problem.fold_all(&self.class_of, self.colours.len(), meter).await?;
        let (task, sums) = (
            Task { game, matrix: &matrix, linear: self.linear },
            Sums::new(ring, &matrix, meter).await?,
        );
        meter.spend(100 * matrix.entry_count()).await?;
        let (simple, mut open, mut found) = (self.simple(task), task.targets(), Vec::new());
        while let Some(&target) = open.first() {
            // The reader meant the colours to be used, so the plain total comes last.
            let (plain, coloured): (Vec<_>, Vec<_>) =
                simple.iter().cloned().partition(|each| each.tones().len() == 1);
            let mut best = task.best(coloured, &open).or_else(|| task.best(plain, &open));
            if best.is_none() {
                let exact = task.attempt(&sums, target, usize::MAX, meter).await?;
                best = task.best(exact.err().unwrap_or_default(), &open);
            }
            if best.is_none() && game.rules().only_rises() {
                best = task.best(task.inequality(target, meter).await, &open);
            }
            let Some(best) = best else {
                let moves = problem.fold(
                    0..game.patterns().len(),
                    &self.class_of,
                    self.colours.len(),
                    meter,
                );
                return Ok(Err(self.doubt(&moves.await?)));
            };
            open = task.survivors(&best, &open);
            found.push(best);
        }
        Ok(Ok(found))
    }

    fn doubt(&self, moves: &Matrix) -> Doubt {
        let (game, modulus) = (self.game, self.game.rules().modulus as usize);
        let kept = self
            .simple(Task { game, matrix: moves, linear: self.linear })
            .into_iter()
            .filter(|each| each.modulus.is_some());
        let scores = Vec::from_iter(kept.map(|each| self.score(&each)));
        let disturbed = self.colours.iter().enumerate().rev().find_map(|(class, &colour)| {
            let count = |pattern: &[u32]| {
                pattern
                    .iter()
                    .filter(|&&column| self.class_of[column as usize] == class as u32)
                    .count()
            };
            let upsets = |count: usize| count.checked_rem(modulus).unwrap_or(count) != 0;
            let pattern = game.patterns().iter().find(|pattern| upsets(count(pattern)))?;
            let is_certain = !game.rules().only_rises();
            Some(Doubt::Disturbed { cells: game.cells_of(pattern), colour, is_certain })
        });
        let agrees = scores
            .iter()
            .find(|(_, picture)| *picture != Picture::Plain || self.colours.len() == 1);
        let agrees = agrees.map(|(score, picture)| Doubt::Agrees(score.clone(), picture.clone()));
        agrees.or(disturbed).unwrap_or(Doubt::TooIntricate)
    }
}
