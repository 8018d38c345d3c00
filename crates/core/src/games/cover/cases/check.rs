//! The exact check of a proof by cases.

use super::{Situation, Tree};
use crate::certificate::{Certificate, Rule};
use crate::games::cover::Cover;
use crate::proof::{Number, Weights};
use crate::{Exhausted, Game, Meter};
use alloc::{vec, vec::Vec};
use num_bigint::BigInt;

impl Tree {
    /// Whether it shows that the rest of the board cannot be covered.
    ///
    /// The answers to each question, the symmetries and the pairs are worked out afresh.
    pub async fn refutes(&self, cover: &Cover, meter: &Meter) -> Result<bool, Exhausted> {
        let start = Situation::new(cover.board().tiling(), cover.placements(meter).await?);
        let mut open = vec![(self, start)];
        while let Some((tree, here)) = open.pop() {
            meter.spend(here.work()).await?;
            let holds = match tree {
                Self::Dead(cell) => here.column(*cell).is_some_and(|c| here.rows_on(c).is_empty()),
                Self::Leaf(leaf) => match here.certificate(&leaf.certificate) {
                    Some(found) => found.refutes(&here.placements.matrix, meter).await?,
                    None => false,
                },
                Self::Leftover(claimed, then) => {
                    let found = here.leftover(claimed.piece, claimed.period, meter).await?;
                    let Some((leftover, rest)) = found else { return Ok(false) };
                    open.extend(then.as_deref().map(|then| (then, rest)));
                    leftover == **claimed && leftover.places.is_empty() == then.is_none()
                }
                Self::Pairs(claimed, then) => match here.paired(meter).await? {
                    Some((pairing, pairs)) => {
                        open.push((then, pairs));
                        pairing == *claimed
                    }
                    None => false,
                },
                Self::Split { question, ways, cases } => {
                    let answers = here.answers(*question).filter(|all| all.len() == *ways);
                    let Some(answers) = answers else { return Ok(false) };
                    let answers = Situation::distinct(answers, &here.symmetries(meter).await?);
                    let mut unused: Vec<_> = cases.iter().collect();
                    for answer in answers {
                        let given =
                            (here.piece_of(answer[0]), &here.placements.cells_of(answer[0]));
                        let at = unused.iter().position(|case| (case.piece, &case.cells) == given);
                        let Some(at) = at else { return Ok(false) };
                        meter.spend(here.work()).await?;
                        open.push((
                            &unused.swap_remove(at).then,
                            here.suppose(*question, &answer)?,
                        ));
                    }
                    unused.is_empty()
                }
            };
            if !holds {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Situation {
    /// `None` if it weighs a cell that is not here, or has a number too long for a short proof.
    fn certificate(&self, given: &Weights) -> Option<Certificate> {
        let small = |number: &Number| match *number {
            Number::Small(small) => Some(BigInt::from(small)),
            Number::Big(_) => None,
        };
        let mut weights = vec![BigInt::ZERO; self.placements.cells.len()];
        for (cell, weight) in &given.weights {
            weights[self.column(*cell)?] = small(weight)?;
        }
        for supply in self.placements.supplies.iter().filter(|supply| supply.left.is_some()) {
            weights.push(small(given.piece_weights.get(supply.pieces[0])?)?);
        }
        let rule = match &given.modulus {
            Some(modulus) => Rule::MultipleOf(small(modulus)?),
            None => Rule::NotNegative,
        };
        Some(Certificate { weights, rule })
    }
}
