//! The keys `steps` and `slide`.

use crate::read::{Fields, Node};
use crate::write::{self, Object};
use crate::{Error, shorthand};
use tileproof_core::meet::Meet;
use tileproof_core::{Steps, Tiling};

/// A list, or any [`short`] form.
pub(crate) fn list(node: Node) -> Result<Vec<[i32; 2]>, Error> {
    if let Ok(text) = node.text() {
        return short(&text);
    }
    let step = |node: Node| node.pair("a step [dx, dy]", -Meet::LONGEST_STEP, Meet::LONGEST_STEP);
    node.list(Meet::MOST_STEPS, step)
}

/// "king", "knight", "leaper 1,3", or the steps themselves: "0,1 1,0 -1,-1".
fn short(text: &str) -> Result<Vec<[i32; 2]>, Error> {
    let text = text.trim().to_ascii_lowercase();
    let allowed = -Meet::LONGEST_STEP..=Meet::LONGEST_STEP;
    let pair = |word: &str| match shorthand::numbers(word, ',').as_deref() {
        Some(&[a, b]) if allowed.contains(&a) && allowed.contains(&b) => Ok([a, b]),
        _ => Err(shorthand::expected(
            "king, knight, a leaper such as \"leaper 1,3\", or steps such as \"0,1 1,0\"",
            word,
        )),
    };
    match (text.as_str(), text.strip_prefix("leaper")) {
        ("king", _) => Ok([Meet::leaper_steps(0, 1), Meet::leaper_steps(1, 1)].concat()),
        ("knight", _) => Ok(Meet::leaper_steps(1, 2)),
        (_, Some(lengths)) => pair(lengths).map(|[a, b]| Meet::leaper_steps(a, b)),
        _ => text.split_whitespace().map(pair).collect(),
    }
}

/// For the games in which a step may slide. `steps` is a list, a chessman, or any [`short`] form.
pub(crate) fn read(fields: &Fields, tiling: Tiling) -> Result<Steps, Error> {
    let leaps = |offsets: Vec<[i32; 2]>| Steps { offsets: Some(offsets.into()), slides: false };
    let steps = fields.optional("steps", |node| {
        let Ok(text) = node.text() else { return list(node).map(leaps) };
        match Steps::chessmen().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
            Some((_, steps)) if tiling == Tiling::SQUARE => Ok(steps),
            Some((name, _)) => Err(Error::new(format_args!("a {name} needs a board of squares"))),
            None => short(&text).map(leaps).map_err(|_| {
                let wanted = "knight, king, rook, bishop, queen, \"leaper 1,3\" or steps such as \"0,1 1,0\"";
                shorthand::expected(wanted, &text)
            }),
        }
    })?;
    let (steps, slides) = (steps.unwrap_or_default(), fields.optional("slide", Node::switch)?);
    Ok(Steps { slides: steps.slides || slides == Some(true), ..steps })
}

pub(crate) fn write(steps: &Steps, object: &mut Object) {
    if let Some(offsets) = &steps.offsets {
        object.put("steps", write::list(offsets.iter().map(write::list)));
    }
    if steps.slides {
        object.put("slide", true);
    }
}
