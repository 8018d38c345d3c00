//! Why a colouring proves nothing.

use super::counting::one_of;
use super::words::{capitalised, cells, cells_of, copies, list};
use super::{Census, Claim, MOST_LISTED};
use crate::games::cover::view::View;

/// `recipe` says how many pieces of each kind and mix, in the order of the census, would match the
/// board's counts.
pub(crate) fn undecided(view: &View, census: &Census, recipe: Option<&[u32]>) -> Vec<String> {
    let place = view.place();
    let facts = match &census.totals[..] {
        [area] => vec![format!(
            "With one colour there is only the area to count, and {place} has {}.",
            cells(*area)
        )],
        totals => vec![
            format!("{}, {}.", view.wherever(), view.each("covers", |kind| covers(census, kind))),
            format!("{} has {}.", capitalised(place), census.describe(totals)),
        ],
    };
    let verdict = match recipe.map(|recipe| ingredients(view, census, recipe)) {
        Some(parts) if parts.len() <= MOST_LISTED => {
            format!(
                "That is just right for {}, so this colouring proves nothing.",
                list(parts, "and")
            )
        }
        Some(_) => {
            "A mixture of the pieces matches those numbers, so this colouring proves nothing."
                .into()
        }
        None => {
            "Neither a remainder nor an inequality turns those numbers into a contradiction.".into()
        }
    };
    view.introduce(facts.into_iter().chain([verdict]))
}

fn covers(census: &Census, kind: usize) -> Claim {
    let mixes = &census.mixes[kind];
    let described = || mixes.keys().map(|mix| describe(census, mix));
    let is_varied = census.mixes.iter().any(|mixes| mixes.len() > 1);
    match (mixes.len(), &census.names[..]) {
        (_, [_, marked]) if is_varied => one_of(&census.values(kind, |mix| mix[1]), marked),
        (1, _) => described().collect::<String>().into(),
        (2, _) => format!("either {}", described().collect::<Vec<_>>().join(", or ")).into(),
        (many, _) => {
            let example = described().take(1).collect::<String>();
            format!("one of {many} mixes of colours (such as {example})").into()
        }
    }
}

/// The colours that a piece covers, without those that it misses.
fn describe(census: &Census, mix: &[i64]) -> String {
    if mix.iter().all(|&count| count == mix[0]) {
        return format!("{} of each colour", cells(mix[0]));
    }
    let present = mix.iter().zip(&census.names).filter(|&(&count, _)| count > 0);
    let part = |(at, (&count, name)): (usize, (&i64, &String))| match at {
        0 => format!("{} of {name}", cells(count)),
        _ => format!("{count} of {name}"),
    };
    list(present.enumerate().map(part), "and")
}

/// Such as "8 T-tetrominoes with 3 cells of colour 1 each".
fn ingredients(view: &View, census: &Census, recipe: &[u32]) -> Vec<String> {
    let rows = view
        .kinds
        .iter()
        .zip(&census.mixes)
        .flat_map(|(kind, mixes)| mixes.keys().map(move |mix| (kind, mix, mixes.len() == 1)));
    let used = rows.zip(recipe).filter(|&(_, &count)| count > 0);
    used.map(|((kind, mix, is_only_mix), &count)| {
        let pieces = copies(count.into(), &kind.name);
        let mix = match &census.names[..] {
            _ if is_only_mix => return pieces,
            [_, marked] => cells_of(mix[1], marked),
            _ => describe(census, mix),
        };
        format!("{pieces} ({}covering {mix})", if count > 1 { "each " } else { "" })
    })
    .collect()
}
