//! The check that a proof must pass before it is shown. It takes the jumps from the rules, and
//! nothing from the prover.

use super::argument::{Argument, Parities};
use super::{Diagonal, Goal, GoldenWeights, Pegs};
use crate::certificate::Rule;
use crate::proof::{Number, Proof, Weights};
use crate::{Cell, Exhausted, Game, Meter};
use alloc::{vec, vec::Vec};
use num_bigint::BigInt;

/// The work of weighing the jumps from one cell.
const CELL_WORK: usize = 100;

impl Pegs {
    /// The most cells on a board whose proofs have certificates.
    #[doc(hidden)]
    pub const MOST_LISTED: usize = 250_000;

    /// Whether a proof shows that the goal cannot be reached.
    ///
    /// The three classic arguments are checked as they stand, on any board. Any other rests on its
    /// certificates, and whatever certificates a proof has must rule out the goal.
    #[doc(hidden)]
    pub async fn is_refuted_by(
        &self,
        proof: &Proof<Self>,
        meter: &Meter,
    ) -> Result<bool, Exhausted> {
        match self.classic_holds(&proof.argument) {
            Some(holds) if !holds || proof.certificates.is_empty() => Ok(holds),
            _ => self.certificates_hold(&proof.certificates, meter).await,
        }
    }

    /// `None` for an argument that is not one of the classic three.
    fn classic_holds(&self, argument: &Argument) -> Option<bool> {
        let holds = match *argument {
            // A jump would leave too few.
            Argument::Count { has, needs } => {
                has == self.pegs().len() && needs == self.goal().fewest_pegs() && has <= needs
            }
            Argument::Parity { diagonal, parities } => {
                let (counts, colour) = (self.counts(diagonal), |cell| diagonal.colour(cell));
                self.always_flips(diagonal)
                    && Parities::against(self.goal(), [0, 1, 2], counts, colour) == Some(parities)
            }
            Argument::Golden { target } => {
                self.goal().cells().contains(&target)
                    && GoldenWeights::towards(target, self).total(self).cmp_one().is_lt()
            }
            _ => return None,
        };
        Some(holds && !self.is_won())
    }

    /// Whether every jump touches all three colours. The colouring repeats along a row and from row
    /// to row, so every kind of jump starts from one of three cells side by side.
    fn always_flips(&self, diagonal: Diagonal) -> bool {
        (0..3).flat_map(|x| self.lines_from(Cell::new(x, 0, 0))).all(|jump| {
            let [from, over, to] = jump.map(|cell| diagonal.colour(cell));
            from != over && over != to && to != from
        })
    }

    /// Whether every jump obeys each certificate's rule, and every finish breaks one.
    async fn certificates_hold(&self, all: &[Weights], meter: &Meter) -> Result<bool, Exhausted> {
        let Some(cells) = self.board().cells(Self::MOST_LISTED) else { return Ok(false) };
        // The cell of a last peg that may stand anywhere. Any other goal has the one finish.
        let mut finishes: Vec<Option<Cell>> = match self.goal() {
            Goal::One => cells.iter().copied().map(Some).collect(),
            Goal::Exactly(_) | Goal::Reach(_) => vec![None],
        };
        for certificate in all {
            let Some(weighting) = Weighting::of(certificate) else { return Ok(false) };
            let (rule, zero, weight) = (&weighting.rule, BigInt::ZERO, |at| weighting.weight(at));
            for &cell in &cells {
                meter.spend(CELL_WORK).await?;
                let mut jumps = self
                    .lines_from(cell)
                    .filter(|jump| jump.iter().all(|&at| self.board().contains(at)));
                let obeys = |[from, over, to]: [Cell; 3]| {
                    rule.allows(&(weight(from) + weight(over) - weight(to)))
                };
                // A peg that is left over might as well be thrown away, so that is a move too.
                let may_be_left = matches!(self.goal(), Goal::Reach(_));
                if !jumps.all(obeys) || may_be_left && !rule.allows(weight(cell)) {
                    return Ok(false);
                }
            }
            let pegs: BigInt = self.pegs().unordered().map(weight).sum();
            let surplus = pegs - self.goal().cells().iter().copied().map(weight).sum::<BigInt>();
            finishes.retain(|last| rule.allows(&(&surplus - last.map_or(&zero, weight))));
        }
        Ok(finishes.is_empty())
    }
}

/// A certificate in exact numbers. Its places are cells, or colours.
pub(super) struct Weighting<P> {
    pub(super) rule: Rule,
    /// By increasing place. The others weigh 0.
    pub(super) weights: Vec<(P, BigInt)>,
}

impl Weighting<Cell> {
    pub(super) fn of(certificate: &Weights) -> Option<Self> {
        Self::new(certificate.modulus.as_ref(), &certificate.weights)
    }
}

impl<P: Copy + Ord> Weighting<P> {
    /// `None` if one of its numbers is not a number.
    pub(super) fn new(modulus: Option<&Number>, weights: &[(P, Number)]) -> Option<Self> {
        let integer = |number: &Number| match number {
            Number::Small(small) => Some(BigInt::from(*small)),
            Number::Big(digits) => digits.parse().ok(),
        };
        let rule = match modulus {
            Some(modulus) => Rule::MultipleOf(integer(modulus)?),
            None => Rule::NotNegative,
        };
        let weights = weights.iter().map(|(place, weight)| Some((*place, integer(weight)?)));
        Some(Self { rule, weights: weights.collect::<Option<_>>()? })
    }

    pub(super) fn weight(&self, place: P) -> &BigInt {
        static ZERO: BigInt = BigInt::ZERO;
        let found = self.weights.binary_search_by_key(&place, |entry| entry.0);
        found.map_or(&ZERO, |at| &self.weights[at].1)
    }
}
