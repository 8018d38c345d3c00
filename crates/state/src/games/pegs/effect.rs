//! What each jump of the peg in hand would do to the counts or to the total.

use tileproof_core::pegs::{GoldenWeights, Jump, Pegs};
use tileproof_core::{Cell, Game, Tiling};
use tileproof_figure::{Mark, Picture};

/// A few words at each landing. `shown` has the colours or the numbers that the reader sees.
pub(super) fn pills(
    game: &Pegs,
    peg: Cell,
    golden: Option<GoldenWeights>,
    shown: &Picture,
) -> Vec<Mark> {
    let pill = |jump: Jump| {
        let colour = |cell| shown.colouring.as_ref()?.colour(cell);
        let words = match (golden, &shown.colouring, shown.hottest) {
            (Some(weights), ..) => loss(weights, jump),
            (_, None, _) => return None,
            (.., Some(_)) => change(jump.map(|cell| colour(cell).unwrap_or(0)))?,
            _ => counts_after(game, jump, &colour)?,
        };
        // A pill stands above its cells. Above the landing it would hide a peg, so it is put on it.
        let slant = i32::from(game.board().tiling() == Tiling::HEX);
        let below = [jump[2].shifted(0, 1), jump[2].shifted(-slant, 1)];
        Some(Mark::Pill(below.into(), words.into()))
    };
    game.jumps_from(peg).filter_map(pill).collect()
}

fn loss(weights: GoldenWeights, [from, over, to]: Jump) -> String {
    let loss = weights.weight(from) + weights.weight(over) - weights.weight(to);
    match (loss * 10_000.0 + 0.5) as u64 {
        _ if weights.exponent(from) == weights.exponent(to) + 2 => "no loss".into(),
        0 => "a tiny loss".into(),
        units => format!("−{}.{:04}", units / 10_000, units % 10_000),
    }
}

/// `None` where a weight is too large to hold.
fn change(weights @ [from, over, to]: [i64; 3]) -> Option<String> {
    weights.iter().all(|weight| weight.unsigned_abs() < 1 << 53).then(|| match to - from - over {
        0 => "no change".into(),
        gain @ 1.. => format!("+{gain}"),
        gain => format!("−{}", -gain),
    })
}

/// The pegs on each colour from 0 up, as in "11, 13, 11".
fn counts_after(
    game: &Pegs,
    [from, over, to]: Jump,
    colour: &dyn Fn(Cell) -> Option<i64>,
) -> Option<String> {
    let mut counts = Vec::new();
    for cell in game.pegs().sorted().into_iter().chain([to]) {
        let colour = usize::from(u8::try_from(colour(cell)?).ok()?);
        counts.resize(counts.len().max(colour + 1), 0_u32);
        counts[colour] += u32::from(cell != from && cell != over);
    }
    Some(Vec::from_iter(counts.iter().map(u32::to_string)).join(", "))
}
