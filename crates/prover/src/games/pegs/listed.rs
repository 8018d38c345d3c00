//! A board small enough to list, and the certificates for a proof on it.

use super::ledger::Ledger;
use crate::algebra::numbers::{modulus, weighted_cells};
use num_bigint::BigInt;
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::pegs::Pegs;
use tileproof_core::proof::{Proof, Weights};
use tileproof_core::{Cell, Exhausted, Game, Meter};

/// The work of finding and storing the jumps from one cell.
const CELL_WORK: usize = 400;

/// A ledger with a column for each cell.
pub(super) struct ListedBoard {
    /// In reading order.
    pub(super) cells: Vec<Cell>,
    pub(super) ledger: Ledger,
}

impl ListedBoard {
    /// `None` on the plane, and on a board that is too large.
    pub(super) async fn new(position: &Pegs, meter: &Meter) -> Result<Option<Self>, Exhausted> {
        let Some(cells) = position.board().cells(Pegs::MOST_LISTED) else { return Ok(None) };
        let column = |cell| cells.binary_search(&cell).ok();
        let mut ledger = Ledger::new(position, cells.len(), |cell| column(cell).unwrap_or(0))?;
        for (from, &cell) in cells.iter().enumerate() {
            meter.spend(CELL_WORK).await?;
            for [_, over, to] in position.lines_from(cell) {
                if let (Some(over), Some(to)) = (column(over), column(to)) {
                    ledger.allow([from, over, to])?;
                }
            }
        }
        Ok(Some(Self { cells, ledger }))
    }

    pub(super) fn weigh(&self, rule: Rule, weight: impl Fn(Cell) -> BigInt) -> Certificate {
        Certificate { weights: self.cells.iter().map(|&cell| weight(cell)).collect(), rule }
    }

    /// Gives a proof the certificates that it needs, if they hold and rule out every finish.
    pub(super) async fn certify(
        &mut self,
        mut proof: Proof<Pegs>,
        certificates: &[Certificate],
        meter: &Meter,
    ) -> Result<Option<Proof<Pegs>>, Exhausted> {
        let mut open = self.ledger.finishes.clone();
        for certificate in certificates {
            if !self.ledger.strike(certificate, &mut open, meter).await?.is_empty() {
                proof.certificates.push(Weights {
                    modulus: modulus(&certificate.rule),
                    weights: weighted_cells(&self.cells, &certificate.weights),
                    piece_weights: vec![],
                });
            }
        }
        Ok(open.is_empty().then_some(proof))
    }
}
