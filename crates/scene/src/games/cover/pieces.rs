//! The attribute `pieces`: a list such as "15 T, 1 square", "1x4" or "##/.##".

use super::names::{self, Letters};
use crate::Error;
use crate::picture::{Picture, unclear};
use crate::shorthand;
use tileproof_core::cover::{Piece, Shape};
use tileproof_core::{Cell, CellSet, Tiling};

pub(crate) fn read(text: &str, tiling: Tiling) -> Result<Vec<Piece>, Error> {
    let text = text.trim_end().strip_suffix([',', ';']).unwrap_or(text);
    let text = text.to_ascii_lowercase().replace('×', "x").replace(", ", ",").replace("; ", ";");
    let text = if tiling.is_cube() {
        text.replace("soma cube", "soma").replace("soma", names::SOMA)
    } else {
        text
    };
    let entries: Vec<_> = text.split([',', ';']).map(counted).collect();
    let letters = Letters::of(&entries.iter().map(|entry| entry.1).collect::<Vec<_>>());
    let piece = |&(count, name): &(_, &str)| {
        let shape = match name.contains('#') {
            true => drawn(name, tiling),
            false => sized(name, tiling).unwrap_or_else(|| names::shape(name, tiling, letters)),
        };
        Ok(Piece { shape: shape?, count })
    };
    entries.iter().map(piece).collect()
}

/// The count before a piece, as in "15 T" and "15 x T", and the rest.
fn counted(entry: &str) -> (Option<u32>, &str) {
    let text = entry.trim_start();
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
    let times = rest.trim_start().strip_prefix('x');
    let is_name = |name: &&str| {
        name.starts_with(' ') && name.contains(|c: char| c == '#' || c.is_ascii_alphabetic())
    };
    match (digits.parse().ok(), times) {
        (_, Some(side)) if side.trim_start().starts_with(|c: char| c.is_ascii_digit()) => {
            (None, entry)
        }
        // In "2 X pentominoes" the x is the piece.
        (Some(count), _) => {
            match times.filter(is_name).filter(|name| !names::is_noun(name)).unwrap_or(rest) {
                name if name.starts_with(char::is_whitespace) => {
                    (Some(count), name.strip_prefix(' ').unwrap_or(name))
                }
                _ => (None, entry),
            }
        }
        _ => (None, entry),
    }
}

fn drawn(text: &str, tiling: Tiling) -> Result<Shape, Error> {
    let picture = Picture::read(text, tiling)?;
    let cells = picture.cells()?;
    if picture.has_blanks && !is_connected(&cells, tiling) {
        return Err(unclear(
            "its spaces split it into parts, which may be pieces that lack a comma",
        ));
    }
    Shape::new(tiling, cells).map_err(Error::new)
}

fn is_connected(cells: &[Cell], tiling: Tiling) -> bool {
    let mut unseen: CellSet = cells.iter().skip(1).copied().collect();
    let mut waiting = Vec::from_iter(cells.first().copied());
    while let Some(cell) = waiting.pop() {
        waiting.extend(tiling.neighbours(cell).filter(|&next| unseen.remove(next)));
    }
    unseen.is_empty()
}

/// `None` unless the name starts with a size, as "1x4" and "2 x 2 squares" do.
fn sized(name: &str, tiling: Tiling) -> Option<Result<Shape, Error>> {
    let end = name.find(|c: char| !(c.is_ascii_digit() || c.is_whitespace() || c == 'x'));
    let (size, noun) = name.split_at(end.unwrap_or(name.len()));
    if tiling.is_cube() {
        let sides = match shorthand::numbers(size, 'x')?[..] {
            [w, h] => [w, h, 1],
            [w, h, layers] => [w, h, layers],
            _ => return None,
        };
        return Some(match names::suits_brick(noun) {
            true => Shape::brick(sides).map_err(Error::new),
            false => Err(shorthand::expected("a comma between a size and the next piece", name)),
        });
    }
    let Some(&[w @ 1..=i32::MAX, h @ 1..=i32::MAX]) = shorthand::numbers(size, 'x').as_deref()
    else {
        let wanted = "one size such as 2x3, with a comma before the next piece";
        return (size.matches('x').count() > 1).then(|| Err(shorthand::expected(wanted, name)));
    };
    let shape = match tiling {
        _ if !names::suits_rectangle(noun, w.saturating_mul(h)) => {
            return Some(Err(shorthand::expected(
                "a comma between a size and the next piece",
                name,
            )));
        }
        Tiling::SQUARE => Shape::rectangle(w as u32, h as u32),
        _ if w.min(h) == 1 => Shape::bar(tiling, w.max(h) as u32),
        _ => return None,
    };
    Some(shape.map_err(Error::new))
}
