//! The argument that needs no colours.

use super::words::{capitalised, cells, clash, list, remainder};
use crate::games::cover::view::{Draft, View};
use num_bigint::BigInt;
use num_integer::Integer;
use std::collections::BTreeSet;
use tileproof_core::certificate::{Certificate, Rule};
use tileproof_core::cover::{Picture, ProofKind};

/// The proof that no number of the pieces has the right area. Every counted piece must fit
/// somewhere.
pub(crate) fn area(view: &View) -> Option<Draft> {
    let uncounted: Vec<_> = view.kinds.iter().filter(|kind| kind.left.is_none()).collect();
    let sizes: BTreeSet<i64> = uncounted.iter().map(|kind| kind.size).collect();
    let step = sizes.iter().fold(0, |step, size| size.gcd(&step));
    let (area, owed, place) = (view.area(), view.counted_area(), view.place());
    let spare = area - owed;
    if view.kinds.is_empty() || spare >= 0 && spare.checked_rem(step).unwrap_or(spare) == 0 {
        return None;
    }

    let noun = match uncounted[..] {
        [only] => &only.name.singular,
        _ if owed > 0 => "further piece",
        _ => view.any_piece(),
    };
    let each = match sizes.len() {
        1 => format!("each {noun} covers {}", cells(step)),
        ..=4 => format!("each {noun} covers {} cells", list(&sizes, "or")),
        _ => format!("the size of each {noun} is {}", remainder(0, step.max(2))),
    };
    let must = format!(
        "{} {}, which {} {}{}.",
        view.must_use(),
        list(view.counted_pieces(), "and"),
        if view.counted().map(|(_, left)| left).sum::<i64>() == 1 { "covers" } else { "cover" },
        cells(owed),
        if view.counted().count() > 1 { " in all" } else { "" },
    );
    let sentences = if spare < 0 {
        vec![must, format!("But {place} has only {}.", cells(area))]
    } else if step == 0 {
        vec![must, format!("But {place} has {}, and no other piece can be laid.", cells(area))]
    } else if owed == 0 {
        vec![
            format!(
                "{}, so the area that they cover is always {}.",
                capitalised(&each),
                remainder(0, step)
            ),
            format!("But {place} has {}, {}.", cells(area), clash(area, 0, step)),
        ]
    } else {
        let leaves = format!("That leaves {spare} of the {area} cells {}.", view.in_place());
        vec![must, leaves, format!("But {each}, and {spare} is not {}.", remainder(0, step))]
    };

    let of_counters = view.counted().map(|(kind, _)| BigInt::from(-kind.size));
    let weights = view.problem.cells.iter().map(|_| 1.into()).chain(of_counters).collect();
    let rule = if spare < 0 { Rule::NotNegative } else { Rule::MultipleOf(step.into()) };
    Some(Draft {
        kind: ProofKind::Area,
        title: "Area".into(),
        sentences: view.introduce(sentences),
        picture: Picture::Plain,
        certificate: Certificate { weights, rule },
    })
}
