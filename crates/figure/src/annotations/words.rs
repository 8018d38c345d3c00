//! The text of an author's marks, and the names beside the pieces.

use super::{all, has_peg, has_token, is_ghost_token, middle};
use crate::marks::legs;
use crate::sheet::Sheet;
use crate::{Colour, Mark, Palette, Picture, ground, pill};
use kurbo::{Point, Rect, Vec2};
use tileproof_core::Cell;

pub(super) fn draw_labels(sheet: &mut Sheet, picture: &Picture) {
    let (palette, mut board) = (sheet.palette, None);
    for mark in all(picture).filter(|mark| !mark.text.is_empty()) {
        let Some(cell) = middle(mark) else { continue };
        let (room, mut at, colour) =
            (sheet.room_on(cell.t), sheet.place(cell), palette.pen(mark.ink));
        let (letters, is_on_peg) = (pill::letters(&mark.text), has_peg(picture, cell));
        let has_digit = !sheet.hides_digits && picture.class_of(cell).is_some();
        let mut size =
            (room * if is_ghost_token(mark) { 0.77 } else { 0.95 }).min(room * 2.6 / letters);
        let mut needs_plate = size < 11.0 && letters > 2.0;
        if mark.shape.is_line() {
            at = at.midpoint(sheet.place(mark.cells[(mark.cells.len() - 1) / 2]));
            (size, needs_plate) = (room * 0.55, true);
        } else if has_token(picture, cell) || is_on_peg && (has_digit || letters > 2.0) {
            at += Vec2::new(0.7, -0.7) * room;
            (size, needs_plate) = (room * 0.55, true);
        } else if is_on_peg {
            // A plate would hide a small peg, and the cell would pass for empty.
            sheet.write(mark.text.clone(), at, (room * 0.8).max(9.0), palette.paper);
            continue;
        }
        let size = if needs_plate { size.min(room * 0.62).max(11.0) } else { size.max(8.0) };
        let reach = plate(&mark.text, size).x;
        if reach > 1.5 * room
            && let Some(area) = *board.get_or_insert_with(|| picture.board_area())
        {
            at.x = kept_within(sheet.view.rect_on_screen(area), at.x, reach);
        }
        let ground = ground::fill(palette, picture, picture.class_of(cell));
        let is_on_tile = sheet.board.contains(cell) && !is_ghost_token(mark);
        let is_lost = is_on_tile && colour.grey().abs_diff(ground.grey()) <= 85;
        if needs_plate || (is_lost && mark.ink > 0) {
            write_on_plate(sheet, &mark.text, at, size, colour);
        } else if sheet.is_near_view(at) {
            let ink = if is_lost { Palette::ink_on(ground) } else { colour };
            sheet.write(mark.text.clone(), at, size, ink);
        }
    }
}

/// An export ends at the board's edge, so long words near it slide inwards.
fn kept_within(board: Rect, x: f64, reach: f64) -> f64 {
    match board.width() < 2.0 * reach {
        _ if x < board.x0 || x > board.x1 => x,
        true => board.center().x,
        false => x.max(board.x0 + reach).min(board.x1 - reach),
    }
}

/// Each name goes under its piece, unless a line, another name or a column's letter is there.
pub(super) fn draw_names(sheet: &mut Sheet, picture: &Picture) {
    let mut taken: Vec<Rect> = Vec::new();
    for mark in &picture.marks {
        let Mark::Token(token) = mark else { continue };
        for (_, name) in picture.marked.name_tags.iter().filter(|tag| tag.0 == token.label) {
            let (room, to) = (sheet.room_on(token.at.t), sheet.place(token.at));
            let from =
                token.arrival.map_or(to, |step| legs(sheet, &step).pop().map_or(to, |leg| leg[0]));
            let size = (room * 0.42).clamp(11.0, 15.0) * sheet.palette.weight;
            // Pieces that share a tile have their names one under another.
            let drop = (room * 0.8).max(9.0) + size * (0.6 + 1.45 * token.seat.0 as f64);
            let area = |side: f64| {
                let (at, half) = (to + Vec2::new(0.0, side * drop), plate(name, size));
                Rect::from_points(at - half, at + half).inflate(-1.0, -1.0)
            };
            let is_clear = |side: f64| {
                !has_line_towards(sheet, picture, token.at, side)
                    && taken.iter().all(|other| !other.overlaps(area(side)))
            };
            let is_by_letters = picture.named_part().is_some_and(|[_, [_, y]]| y == token.at.y);
            let side = if is_clear(-1.0) && (is_by_letters || !is_clear(1.0)) { -1.0 } else { 1.0 };
            taken.push(area(side));
            let at = from.lerp(to, sheet.progress) + Vec2::new(0.0, side * drop);
            write_on_plate(sheet, name, at, size, sheet.palette.ink);
        }
    }
}

/// Whether one of the author's lines leaves a cell downwards, for a `side` of 1, or upwards for -1.
fn has_line_towards(sheet: &Sheet, picture: &Picture, cell: Cell, side: f64) -> bool {
    let leads = |from: Cell, to: Cell| {
        from == cell && (sheet.place(to) - sheet.place(from)).normalize().y * side > 0.6
    };
    let lines = picture.marked.markup.marks.iter().filter(|mark| mark.shape.is_line());
    lines
        .flat_map(|mark| mark.cells.windows(2))
        .any(|two| leads(two[0], two[1]) || leads(two[1], two[0]))
}

/// From the middle of a plate to its corner.
fn plate(text: &str, size: f64) -> Vec2 {
    Vec2::new(pill::reach(text, size) + 0.72 * size, 0.72 * size)
}

fn write_on_plate(sheet: &mut Sheet, text: &str, at: Point, size: f64, ink: Colour) {
    if sheet.is_near_view(at) {
        let paper = sheet.palette.paper.faded(0.9);
        pill::write(sheet, text.into(), at, [size, plate(text, size).y], [paper, ink]);
    }
}
