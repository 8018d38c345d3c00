//! Names for the centres of a picture's cells, pieces and labels, for an author to draw from.

use super::ruler::Ruler;
use crate::geometry::board_in_view;
use crate::{Mark, Picture};
use kurbo::Rect;
use std::fmt::Write;
use tileproof_core::Cell;
use tileproof_core::markup::Shape;

/// Each name takes several entries of TeX's table of commands, which is not large.
const MOST_NAMED: usize = 1_100;

pub(super) fn write(picture: &Picture, frame: Rect, ruler: &Ruler) -> String {
    let (board, mut tex) = (&picture.board, String::new());
    let is_shown = |cell: &Cell| frame.contains(ruler.place(*cell));
    let mut cells = board_in_view(board, ruler.view()).unwrap_or_default();
    cells.extend(board.holes().sorted().into_iter().take(MOST_NAMED));
    cells.retain(is_shown);
    if cells.is_empty() || cells.len() > MOST_NAMED {
        cells.clear();
        tex += "% There are too many cells to name.\n";
    }
    let mut names: Vec<(String, Cell)> = Vec::new();
    for cell in cells {
        names.extend(board.name(cell).map(|name| (name, cell)));
        // TikZ would read a comma as coordinates.
        names.push((format!("cell {}", board.tiling().brief(cell).replace(',', " ")), cell));
    }
    let mut tokens = Vec::new();
    for mark in &picture.marks {
        let Mark::Token(token) = mark else { continue };
        let given = picture.marked.name_tags.iter().filter(|(letter, _)| *letter == token.label);
        tokens.push((token.label.to_string(), token.at));
        tokens.extend(given.map(|(_, name)| (name.clone(), token.at)));
    }
    let labels = picture.marked.markup.marks.iter().filter_map(|mark| match mark.cells[..] {
        [cell] if matches!(mark.shape, Shape::Text | Shape::Ghost) => {
            Some((mark.text.clone(), cell))
        }
        _ => None,
    });
    for (name, cell) in tokens.into_iter().chain(labels).filter(|(_, cell)| is_shown(cell)) {
        let is_plain = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric());
        if is_plain && names.iter().all(|(taken, _)| *taken != name) {
            names.push((name, cell));
        }
    }
    for (name, cell) in names {
        _ = writeln!(tex, "\\coordinate ({name}) at {};", ruler.at(ruler.place(cell)));
    }
    tex
}
