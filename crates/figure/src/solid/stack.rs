//! What a board of cubes has besides its tiles: names and counts for its layers, and letters on its pieces.

use super::overview;
use crate::display::circles;
use crate::sheet::Sheet;
use crate::{Colour, Item, Mark, Palette, Picture, Stroke, ground};
use kurbo::{Point, Rect, Vec2};
use tileproof_core::{Cell, CellSet, Stack};

/// Smaller text is left out.
const SMALLEST_TEXT: f64 = 5.5;
/// A layer's caption has room to count this many colours.
const MOST_COUNTED: usize = 4;

/// What a game's own drawing adds to a board of cubes.
#[derive(Default)]
pub(crate) struct InSpace {
    /// The cubes that stand in the solid view.
    pub(crate) cubes: Vec<(Cell, Colour)>,
    /// A line through that view.
    pub(crate) route: Vec<Cell>,
    /// Whether it counts something else than cells, and lays no pieces.
    pub(crate) is_uncounted: bool,
    /// Whether it draws the corners on top of the box where that view would be.
    pub(crate) draws_top: bool,
}

/// The part of the plane that a slot's tiles take.
pub(crate) fn slot_area(stack: Stack, slot: i32) -> Rect {
    let ([x, y], [w, h, _]) = (stack.origin(slot), stack.frame().size);
    Rect::from_origin_size((x - 0.5, y - 0.5), (f64::from(w), f64::from(h)))
}

/// The part that all take, with their captions and the names of their rows and columns.
pub(crate) fn whole_area(stack: Stack) -> Rect {
    let ([across, down], text) = (stack.grid(), stack.caption());
    let Rect { x0, y0, x1, y1 } = slot_area(stack, 0).union(slot_area(stack, across * down - 1));
    Rect::new(x0 - 1.1 * text, y0 - 1.7 * text, x1 + 1.1 * text, y1 + 1.3 * text)
}

pub(crate) fn draw(sheet: &mut Sheet, picture: &Picture) {
    let Some(stack) = sheet.board.tiling().stack() else { return };
    let own = picture.layer().map(|layer| layer.in_space(sheet.palette)).unwrap_or_default();
    let pieces = picture.marks.iter().filter(|_| !own.is_uncounted).filter_map(|mark| match mark {
        Mark::Piece(cells, _) => Some(&cells[..]),
        _ => None,
    });
    let pieces = Vec::from_iter(pieces);
    let (size, layers) = (stack.caption() * sheet.view.scale(), stack.frame().size[2]);
    let has_tokens = picture.layer().is_none() && picture.token_cells().next().is_some();
    let covered: CellSet = pieces.iter().copied().flatten().copied().collect();
    let is_counted = !own.is_uncounted && !has_tokens && !sheet.hides_digits;
    for slot in (0..layers).filter(|_| size >= SMALLEST_TEXT) {
        let area = sheet.view.rect_on_screen(slot_area(stack, slot));
        if area.inflate(size * 3.0, size * 3.0).overlaps(sheet.view.size().to_rect()) {
            let counts =
                if is_counted { count(picture, stack, slot, &covered) } else { Vec::new() };
            draw_caption(sheet, picture, format!("Layer {}", slot + 1), &counts, area, size);
            draw_names(sheet, picture, area, size);
        }
    }
    if own.draws_top {
        let area = sheet.view.rect_on_screen(slot_area(stack, layers));
        draw_caption(sheet, picture, "On top".into(), &[], area, size);
    } else {
        overview::draw(sheet, picture, stack, &own);
    }
    draw_letters(sheet, &pieces);
}

/// How many of a layer's bare cubes have each colour. It is empty unless the colours are few.
fn count(picture: &Picture, stack: Stack, slot: i32, covered: &CellSet) -> Vec<(i64, usize)> {
    let (mut layer, mut counts) = (stack.frame(), [0; tileproof_core::Colouring::MOST_COLOURS]);
    let Some(colouring) = picture.colouring.as_ref().filter(|all| all.has_colours()) else {
        return Vec::new();
    };
    (layer.low[2], layer.size[2]) = (layer.low[2] + slot, 1);
    for cell in layer
        .points()
        .map(Cell::cube)
        .filter(|&cell| picture.board.contains(cell) && !covered.contains(cell))
    {
        colouring
            .colour(cell)
            .and_then(|class| counts.get_mut(class as usize))
            .into_iter()
            .for_each(|count| *count += 1);
    }
    let used = Vec::from_iter((0..).zip(counts).filter(|entry| entry.1 > 0));
    if used.len() <= MOST_COUNTED { used } else { Vec::new() }
}

/// The name, and after it a chip and a number for each count, all shrunk to the layer's width.
fn draw_caption(
    sheet: &mut Sheet,
    picture: &Picture,
    name: String,
    counts: &[(i64, usize)],
    area: Rect,
    largest: f64,
) {
    let width = |text: &str| 0.58 * text.len() as f64;
    let room = area.width() + 0.8 * largest;
    let whole = |counts: &[(i64, usize)]| {
        width(&name) + counts.iter().map(|entry| 1.55 + width(&entry.1.to_string())).sum::<f64>()
    };
    let counts =
        if room / whole(counts) >= SMALLEST_TEXT.max(0.55 * largest) { counts } else { &[] };
    let size = largest.min(room / whole(counts)).min(22.0 * sheet.palette.weight);
    let mut place = Point::new(
        area.center().x - whole(counts) * size / 2.0,
        area.y0 - 0.85 * largest.min(1.5 * size),
    );
    let (ink, mut advance) = (sheet.palette.ink, |by: f64| {
        place.x += by * size;
        place - Vec2::new(by * size / 2.0, 0.0)
    });
    sheet.write(&name, advance(width(&name)), size, ink.faded(0.75));
    for &(class, count) in counts {
        advance(0.5);
        let (fill, text) =
            (Some(ground::fill(sheet.palette, picture, Some(class))), count.to_string());
        let path = circles([advance(1.05)], 0.42 * size);
        sheet.items.push(Item::Path {
            path,
            fill,
            stroke: Some(Stroke::solid(sheet.palette.rim, 1.0)),
        });
        sheet.write(&text, advance(width(&text)), size, ink);
    }
}

fn draw_names(sheet: &mut Sheet, picture: &Picture, area: Rect, largest: f64) {
    let Some([[left, top], [right, bottom]]) = picture.named_part() else { return };
    let (board, tile) = (sheet.board, sheet.view.scale());
    let size = (0.85 * largest).min(0.8 * tile).min(18.0);
    let along = |from: f64, index: i32| from + (f64::from(index) + 0.5) * tile;
    let columns = (left..=right)
        .map(|x| (board.name_column(x), (along(area.x0, x - left), area.y1 + 0.75 * size)));
    let rows = (top..=bottom)
        .map(|y| (board.name_row(y), (area.x0 - 0.75 * size, along(area.y0, y - top))));
    for (name, place) in columns.chain(rows).filter(|_| size >= SMALLEST_TEXT) {
        let (text, fill) = (name.unwrap_or_default(), sheet.palette.ink.faded(0.7));
        sheet.items.push(Item::Text {
            text,
            places: vec![place.into()],
            size,
            is_bold: false,
            fill,
        });
    }
}

/// A piece has one letter in all its layers: A to Z, then a to z, and then its number.
fn draw_letters(sheet: &mut Sheet, pieces: &[&[Cell]]) {
    let room = sheet.room_on(0);
    for (index, cells) in pieces.iter().enumerate().filter(|_| room >= 5.0) {
        let letter = (b'A'..=b'Z').chain(b'a'..=b'z').nth(index);
        let text =
            letter.map_or_else(|| (index + 1).to_string(), |letter| char::from(letter).into());
        // Once in each layer, on the first cube there.
        let is_first = |&(at, cell): &(usize, &Cell)| {
            cells[..at].iter().rev().take(200).all(|other| other.t != cell.t)
        };
        for (_, &cell) in cells.iter().enumerate().filter(is_first) {
            let (size, tiling) = ((room * 0.62).max(7.0).min(room * 1.1), sheet.board.tiling());
            let place =
                sheet.place(cell) - Vec2::new(1.0, 1.0) * (room * 0.86 - size * 0.62).max(0.0);
            if tiling.frames(cell) && sheet.is_near_view(place) {
                sheet
                    .items
                    .push(Item::filled(circles([place], size * 0.66), Palette::token(false)));
                sheet.write(
                    &text,
                    place,
                    size * (1.4 / text.len() as f64).min(1.0),
                    Palette::token(true),
                );
            }
        }
    }
}
