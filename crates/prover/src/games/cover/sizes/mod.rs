//! Finds the theorem for every size: classes, a witness for each, and the shortest statement.

mod bands;
mod builder;
pub(super) mod colourings;
mod covering;
mod guesses;
mod rectangles;
mod squares;
mod statement;

pub use guesses::wrong_rules;

use crate::Boxed;
use crate::algebra::problem::share;
use tileproof_core::Meter;
use tileproof_core::cover::sizes::{Class, Form, Kit, Progression, Proved, Theorem, Witness};

/// Told of each size as soon as it is known whether it can be covered.
pub type Watcher<'a> = &'a dyn Fn([i32; 2], bool);

/// As much as can be proved about every board of a form. `None` if the budget ends before anything is checked.
pub fn theorem<'a>(
    kit: &'a Kit,
    form: &'a Form,
    watcher: Watcher<'a>,
    meter: &'a Meter,
) -> Boxed<'a, Option<Proved>> {
    Box::pin(async move {
        // The checker repeats the searches of bands, so it may need as much again.
        let finding = &share(meter, 2);
        let found = match form.is_square {
            true => squares::find(kit, form, watcher, finding).await,
            false => rectangles::find(kit, watcher, finding).await,
        };
        let mut found = found.unwrap_or_else(|| nothing(form));
        found.rule = statement::shortest(&found, kit);
        let checked = found.check(kit, meter).await;
        debug_assert!(checked.is_ok() || meter.remaining() == 0, "{checked:?}");
        checked.ok()
    })
}

/// The theorem that leaves every size open.
fn nothing(form: &Form) -> Theorem {
    let sides = [Progression { first: form.least(), step: 1 }; 2];
    let classes = vec![Class { sides, witness: Witness::Open }];
    Theorem { form: form.clone(), classes, blocks: vec![], colourings: vec![], rule: None }
}

/// Drops the colourings that no class refers to.
fn prune_colourings(theorem: &mut Theorem) {
    let (all, mut used) = (std::mem::take(&mut theorem.colourings), Vec::new());
    for class in &theorem.classes {
        used.extend(if let Witness::Colouring(number) = class.witness {
            Some(number)
        } else {
            None
        });
    }
    used.sort_unstable();
    used.dedup();
    for class in &mut theorem.classes {
        if let Witness::Colouring(number) = &mut class.witness {
            *number = used.partition_point(|other| other < number);
        }
    }
    theorem.colourings = used.into_iter().map(|number| all[number].clone()).collect();
}
