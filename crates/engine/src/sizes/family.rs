//! The boards that a table is about.

use super::{Resizing, Sizing};
use crate::game::EngineGame;
use tileproof_core::cover::sizes::Form;

/// The longest side that a table may have.
const LONGEST: i32 = 40;
/// The side of the board whose rules stand for those of all.
const EXAMPLE: i32 = 5;

/// The family of boards that a request is about.
pub(super) fn form_for<G: EngineGame>(start: &G, is_square: bool) -> Result<Form, String> {
    start.sizes_question().ok_or_else(|| {
        format!(
            "{} has no table of sizes; Cover, Flip, Walk, Place, Pegs, Chase and Cross out have",
            G::LISTING.title
        )
    })?;
    match (G::SIZING, is_square) {
        (Sizing::Board, true) => Form::squares_like(start.board())
            .ok_or_else(|| "the board is too large for its holes to be kept by its corners".into()),
        _ => Ok(Form { is_square: is_square || G::SIZING == Sizing::Square, holes: Vec::new() }),
    }
}

/// What a table's question leaves unsaid about a puzzle that has no theorem.
pub(super) fn setting<G: EngineGame>(start: &G, form: &Form) -> String {
    if G::LISTING.sides.is_some() {
        // A game for two has no question that would tell its rules.
        let example = start.resized(&Resizing::new(&Form::default(), [EXAMPLE; 2]));
        let rules = example.map(|game| game.printed_rules().join(" ")).unwrap_or_default();
        return match G::SIZING {
            Sizing::Square => format!("Here are the rules for {EXAMPLE} × {EXAMPLE}. {rules}"),
            _ => format!("{rules} Each board is {}.", form.in_words()),
        };
    }
    let trial = Resizing::new(form, [LONGEST; 2]);
    start.resized(&trial);
    let sentences = [
        Some(start.question()),
        Some(start.setting()).filter(|words| !words.is_empty()),
        (!form.holes.is_empty()).then(|| format!("Each board is {}.", form.in_words())),
        trial.has_carried().then(|| {
            "On other boards, each special cell keeps its place by the nearest corner.".into()
        }),
    ];
    Vec::from_iter(sentences.into_iter().flatten().filter(|_| G::SIZING == Sizing::Board)).join(" ")
}

/// The longest side of a request's table, and its sizes with the smallest first.
pub(super) fn sizes_in(
    form: &Form,
    limit: Option<i32>,
    has_theorem: bool,
) -> Result<(i32, Vec<[i32; 2]>), String> {
    let (least, usual) = (form.least(), if has_theorem { 16 } else { 10 });
    if least > LONGEST {
        return Err(format!(
            "the holes lie so far from the corners that no board up to {LONGEST} × {LONGEST} has room for them"
        ));
    }
    let limit =
        limit.unwrap_or(if form.is_square { least + usual + 1 } else { usual }.min(LONGEST));
    if !(least..=LONGEST).contains(&limit) {
        return Err(format!(
            "the table's longest side must be from {least} to {LONGEST}, not {limit}"
        ));
    }
    let mut sizes =
        Vec::from_iter((least..=limit).flat_map(|h| (least..=limit).map(move |w| [w, h])));
    sizes.retain(|[w, h]| !form.is_square || w == h);
    sizes.sort_by_key(|&[w, h]| w.max(h));
    Ok((limit, sizes))
}
