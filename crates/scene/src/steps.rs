//! The keys `steps` and `slide`.

use crate::read::{Fields, Node};
use crate::write::{self, Object};
use crate::{Error, shorthand};
use tileproof_core::meet::Meet;
use tileproof_core::{Steps, Tiling};

/// Steps that do not slide: a list, or any short form.
pub(crate) fn list(node: Node, tiling: Tiling) -> Result<Steps, Error> {
    let [least, most] = [-Meet::LONGEST_STEP, Meet::LONGEST_STEP];
    match (node.text(), tiling.is_cube()) {
        (Ok(text), true) => short_in_space(&text),
        (Ok(text), false) => short(&text).map(|steps| Steps::listed(&steps)),
        (_, true) => node
            .list(Meet::MOST_STEPS, |node| node.triple("a step [dx, dy, dz]", least, most))
            .map(|steps| Steps::in_space(&steps)),
        (_, false) => node
            .list(Meet::MOST_STEPS, |node| node.pair("a step [dx, dy]", least, most))
            .map(|steps| Steps::listed(&steps)),
    }
}

fn chessman(text: &str, tiling: Tiling) -> Option<Steps> {
    let mut all = Steps::chessmen(tiling).into_iter();
    all.find(|(name, _)| name.eq_ignore_ascii_case(text.trim())).map(|found| found.1)
}

/// "king", "knight", or the steps themselves: "0,0,1 1,0,0".
fn short_in_space(text: &str) -> Result<Steps, Error> {
    let step = |word: &str| {
        let step =
            shorthand::numbers(word, ',').and_then(|numbers| <[i32; 3]>::try_from(numbers).ok());
        step.ok_or_else(|| {
            shorthand::expected("knight, king, or steps such as \"0,0,1 1,0,0\"", word)
        })
    };
    match chessman(text, Tiling::CUBE).filter(|steps| !steps.slides) {
        Some(steps) => Ok(steps),
        None => {
            Ok(Steps::in_space(&text.split_whitespace().map(step).collect::<Result<Vec<_>, _>>()?))
        }
    }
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
    let steps = fields.optional("steps", |node| {
        let Ok(text) = node.text() else { return list(node, tiling) };
        match chessman(&text, tiling) {
            Some(steps) => Ok(steps),
            None if tiling.is_cube() => list(node, tiling),
            None if chessman(&text, Tiling::SQUARE).is_some() => {
                Err(Error::new(format_args!("a {} needs a board of squares", text.trim().to_ascii_lowercase())))
            }
            None => list(node, tiling).map_err(|_| {
                let wanted = "knight, king, rook, bishop, queen, \"leaper 1,3\" or steps such as \"0,1 1,0\"";
                shorthand::expected(wanted, &text)
            }),
        }
    })?;
    let (steps, slides) = (steps.unwrap_or_default(), fields.optional("slide", Node::switch)?);
    Ok(Steps { slides: steps.slides || slides == Some(true), ..steps })
}

pub(crate) fn write(steps: &Steps, object: &mut Object) {
    if Tiling::HAS_CUBES && steps.rises.is_some() {
        object.put("steps", write::list(steps.points().iter().map(write::list)));
    } else if let Some(offsets) = &steps.offsets {
        object.put("steps", write::list(offsets.iter().map(write::list)));
    }
    if steps.slides {
        object.put("slide", true);
    }
}
