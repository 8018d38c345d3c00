//! One mark as JSON, such as `{"path": [[0, 0], [2, 0]], "arrow": true}`.

use super::{read_cell, read_cells, read_label};
use crate::Error;
use crate::read::Node;
use crate::write::{self, Object};
use tileproof_core::Tiling;
use tileproof_core::markup::{Annotation, INKS, Reach, Shape};

/// The key that holds the cells, for each of [`Shape::ALL`].
const PLACES: [&str; 6] = ["at", "path", "path", "outline", "fill", "ghost"];
const KEYS: [&str; 10] =
    ["text", "at", "path", "outline", "fill", "ghost", "arrow", "dashed", "colour", "color"];

pub(super) fn read(node: Node, tiling: Tiling, reach: Reach) -> Result<Annotation, Error> {
    let fields = node.fields()?;
    fields.allow_only(&KEYS)?;
    let [is_arrow, is_dashed] = ["arrow", "dashed"].map(|key| fields.optional(key, Node::flag));
    let unwanted = if is_arrow? == Some(true) { Shape::Path } else { Shape::Arrow };
    let is_given =
        |&shape: &Shape| shape != unwanted && fields.find(PLACES[shape as usize]).is_some();
    let mut given = Shape::ALL.into_iter().filter(is_given);
    let (Some(shape), None) = (given.next(), given.next()) else {
        return Err(node.expected("exactly one of the keys at, path, outline, fill and ghost"));
    };
    if unwanted == Shape::Path && shape != Shape::Arrow {
        return Err(Error::new("only a path can be an arrow"));
    }
    let cells = fields.required(PLACES[shape as usize], |node| match shape {
        Shape::Text => Ok(vec![read_cell(node, tiling, reach)?]),
        _ => read_cells(node, tiling, reach),
    })?;
    let mut mark = Annotation::new(shape, cells, 0);
    mark.is_dashed = is_dashed? == Some(true);
    if shape == Shape::Text || fields.find("text").is_some() {
        mark.text = fields.required("text", |node| {
            // People write a number that labels a cell without its quotes.
            let number = node.integer(-i32::MAX, i32::MAX).map(|number| number.to_string());
            number.or_else(|_| read_label(node, Annotation::LONGEST_TEXT))
        })?;
    }
    for key in ["color", "colour"] {
        let ink = fields.optional(key, |node| node.position_among("colour", &INKS))?;
        mark.ink = ink.map_or(mark.ink, |ink| ink as u8);
    }
    Ok(mark)
}

pub(super) fn write(mark: &Annotation, tiling: Tiling) -> String {
    let mut object = Object::default();
    if mark.shape == Shape::Text || !mark.text.is_empty() {
        object.put("text", write::text(&mark.text));
    }
    let cells = match mark.cells[..] {
        [cell] if mark.shape == Shape::Text => write::cell(tiling, cell),
        _ => write::cells(tiling, &mark.cells),
    };
    object.put(PLACES[mark.shape as usize], cells);
    for (key, is_set) in [("arrow", mark.shape == Shape::Arrow), ("dashed", mark.is_dashed)] {
        is_set.then(|| object.put(key, true));
    }
    if mark.ink > 0 {
        object.put("colour", write::text(INKS[usize::from(mark.ink) % INKS.len()]));
    }
    object.packed()
}
