//! The argument that needs no colours.

use crate::games::cover::view::{Draft, View};
use num_bigint::BigInt;
use num_integer::Integer;
use std::collections::BTreeSet;
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::cover::argument::{Counts, Idea, Reason};
use tileproof_core::proof::Picture;

/// The proof that no number of the pieces has the right area. Every counted piece must fit
/// somewhere.
pub(crate) fn area(view: &View) -> Option<Draft> {
    let (counted, uncounted): (Vec<_>, Vec<_>) = view.kinds.iter().partition(|k| k.left.is_some());
    let sizes: BTreeSet<i64> = uncounted.iter().map(|kind| kind.size).collect();
    let step = sizes.iter().fold(0, |step, size| size.gcd(&step));
    let spare = view.spare_area();
    if view.kinds.is_empty() || spare >= 0 && spare.checked_rem(step).unwrap_or(spare) == 0 {
        return None;
    }
    let of_counters = counted.iter().map(|kind| BigInt::from(-kind.size));
    let weights = view.problem.cells.iter().map(|_| 1.into()).chain(of_counters).collect();
    let rule = if spare < 0 { Rule::NotNegative } else { Rule::MultipleOf(step.into()) };
    Some(Draft {
        idea: Idea::Area,
        region: None,
        reasoning: (Counts::default(), Reason::Area { sizes: sizes.into_iter().collect(), step }),
        picture: Picture::Plain,
        certificate: Certificate { weights, rule },
    })
}
