//! Turns weightings into the numbers that their argument needs.

use super::ledger::{Finish, Ledger};
use super::listed::ListedBoard;
use crate::algebra::numbers::{modulus, number, weighted_cells};
use num_integer::Integer;
use tileproof_core::certificate::Certificate;
use tileproof_core::pegs::argument::{Argument, Places, Totals};
use tileproof_core::pegs::{Goal, Pegs};
use tileproof_core::proof::{Picture, Proof};

/// The most cells that a sentence names one by one.
const MOST_NAMED: usize = 4;

/// How the pegs' total misses that of the finishes that one certificate struck, with `more` to come.
pub(super) fn totals(
    ledger: &Ledger,
    (certificate, struck): &(Certificate, Vec<Finish>),
    more: usize,
) -> Totals {
    let weight = |finish: &Finish| finish.map(|column| &certificate.weights[column]);
    let lightest = struck.iter().copied().min_by_key(weight);
    let [now, end] = ledger.totals(certificate, lightest.flatten());
    Totals {
        modulus: modulus(&certificate.rule),
        now: number(&now),
        end: number(&end),
        is_end_even: end.is_even(),
        is_uniform: struck.windows(2).all(|pair| weight(&pair[0]) == weight(&pair[1])),
        more,
    }
}

fn places(listed: &ListedBoard, finishes: &[Finish]) -> Places {
    match finishes.len() {
        ..=MOST_NAMED => {
            Places::Few(finishes.iter().flatten().map(|&at| listed.cells[at]).collect())
        }
        count => Places::Many(count),
    }
}

/// The proof by these weightings, of the finishes that the diagonal colourings left open.
pub(super) fn weightings(
    goal: &Goal,
    listed: &ListedBoard,
    open: &[Finish],
    found: &[(Certificate, Vec<Finish>)],
) -> Proof<Pegs> {
    let Some(shown) = found.iter().min_by_key(|found| usize::MAX - found.1.len()) else {
        return Proof::new(Argument::NoFinish, Picture::Plain);
    };
    let totals = totals(&listed.ledger, shown, found.len() - 1);
    let argument = match goal {
        Goal::One => Argument::Finishes {
            open: places(listed, open),
            struck: places(listed, &shown.1),
            totals,
        },
        Goal::Exactly(_) | Goal::Reach(_) => Argument::Weighting(totals),
    };
    Proof::new(argument, Picture::Numbers(weighted_cells(&listed.cells, &shown.0.weights)))
}
