//! Why a colouring proves nothing.

use super::{Census, one_of};
use tileproof_core::cover::argument::{Claim, Counts, Ingredient, MOST_LISTED, Recipe};

/// `copies` says how many pieces of each kind and mix, in the order of the census, would match the
/// board's counts.
pub(crate) fn agreement(census: &Census, copies: Option<&[u32]>) -> (Counts, Recipe) {
    let is_varied = census.mixes.iter().any(|mixes| mixes.len() > 1);
    let claim = |kind: usize| {
        let mixes = &census.mixes[kind];
        if is_varied && census.totals.len() == 2 {
            return one_of(&census.values(kind, |mix| mix[1]));
        }
        let given = if mixes.len() == 2 { 2 } else { 1 };
        Claim::Mixes(mixes.len(), mixes.keys().take(given).cloned().collect())
    };
    let recipe = match copies.map(|copies| ingredients(census, copies)) {
        Some(parts) if parts.len() <= MOST_LISTED => Recipe::Listed(parts),
        Some(_) => Recipe::Mixture,
        None => Recipe::Unfound,
    };
    (census.counts(claim), recipe)
}

fn ingredients(census: &Census, copies: &[u32]) -> Vec<Ingredient> {
    let kinds = census.mixes.iter().enumerate();
    let rows = kinds.flat_map(|(kind, mixes)| mixes.keys().map(move |mix| (kind, mix)));
    let used = rows.zip(copies).filter(|&(_, &count)| count > 0);
    used.map(|((kind, mix), &count)| Ingredient {
        kind,
        count: count.into(),
        mix: (census.mixes[kind].len() > 1).then(|| mix.clone()),
    })
    .collect()
}
