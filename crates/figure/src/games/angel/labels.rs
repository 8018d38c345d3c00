//! Words on the plane: the account of each detour, and pointers to what is out of view.

use crate::layer::rect_path;
use crate::marks::draw_arrow;
use crate::picture::Sheet;
use crate::{Colour, Item, Stroke, Tone};
use kurbo::{Point, Rect, Size, Vec2};
use tileproof_core::Cell;
use tileproof_core::angel::{Angel, Detour};

/// Small enough for a phone, and still legible there.
const TYPE_SIZE: f64 = 12.0;
const MOST_ACCOUNTS: usize = 80;

fn size_of(text: &str) -> Size {
    Size::new(TYPE_SIZE * 0.54 * text.chars().count() as f64 + 6.0, TYPE_SIZE * 1.45)
}

fn draw_label(sheet: &mut Sheet, text: String, label: Rect, ink: Colour) {
    let (fill, stroke) = (Some(sheet.palette.paper), Some(Stroke::solid(ink, 1.0)));
    sheet.items.push(Item::Path { path: rect_path(label), fill, stroke });
    sheet.write(text, label.center(), TYPE_SIZE, ink);
}

/// Each stands to the west of the move that caused its detour. Where two would overlap, the later
/// detour keeps its label.
pub(super) fn draw_accounts(
    sheet: &mut Sheet,
    game: &Angel,
    detours: &[Detour],
    place: &dyn Fn(Cell) -> Point,
) {
    let (latest, mut taken) = (game.latest_detour().or(game.latest_growth()), Vec::<Rect>::new());
    let others = detours.iter().rev().filter(|_| sheet.tile_pixels() >= 5.0).copied();
    let wanted: Vec<Detour> = latest.into_iter().chain(others).collect();
    for Detour { cause, length, blocks, .. } in wanted {
        let text = match game.rules().variant.has_hits() {
            true => format!("{length} < {blocks}"),
            false => format!("{length} ≤ {}", 2 * blocks),
        };
        let (size, gap) = (size_of(&text), sheet.view.scale() * 0.42);
        let label = Rect::from_center_size(place(cause) - (gap + size.width / 2.0, 0.0), size);
        let is_clear =
            taken.len() < MOST_ACCOUNTS && !taken.iter().any(|other| other.overlaps(label));
        if is_clear && sheet.is_near_view(label.center()) {
            taken.push(label);
            draw_label(sheet, text, label, sheet.palette.ink);
        }
    }
}

/// An arrow at the edge of the stage for each direction in which some of these squares are out of
/// view. It points to the first of them, and the very first has a red one if it `is_new`.
pub(super) fn point_to(
    sheet: &mut Sheet,
    stage: Size,
    from: Cell,
    squares: &[Cell],
    noun: &str,
    is_new: bool,
) {
    let (stage, mut groups) = (stage.to_rect(), [None; 9]);
    for &square in squares.iter().filter(|&&square| !stage.contains(sheet.place(square))) {
        let Vec2 { x, y } = sheet.place(square) - stage.center();
        let side = |own: f64, other: f64| match 2.0 * own.abs() > other.abs() {
            true => 2 * usize::from(own > 0.0),
            false => 1,
        };
        groups[3 * side(y, x) + side(x, y)].get_or_insert((square, 0)).1 += 1;
    }
    for (square, count) in groups.into_iter().flatten() {
        let far = square.x.abs_diff(from.x).max(square.y.abs_diff(from.y));
        let text = match count {
            1 => format!("{noun}, {far} away"),
            _ => format!("{count} {noun}s, {far} away"),
        };
        let (way, size) = (sheet.place(square) - stage.center(), size_of(&text));
        let share = ((stage.width() / 2.0 - 6.0) / way.x.abs())
            .min((stage.height() / 2.0 - 6.0) / way.y.abs());
        let (tip, along) = (stage.center() + way * share, way.normalize());
        let tone =
            if is_new && squares.first() == Some(&square) { Tone::Warning } else { Tone::Plain };
        let tail = tip - along * 24.0;
        draw_arrow(sheet, [tail, tip], tone);
        let room = stage.inflate(-size.width / 2.0 - 2.0, -size.height / 2.0 - 2.0);
        let reach = (size.width / along.x.abs()).min(size.height / along.y.abs()) / 2.0;
        let Point { x, y } = tail - along * reach;
        let middle = (x.max(room.x0).min(room.x1), y.max(room.y0).min(room.y1));
        draw_label(sheet, text, Rect::from_center_size(middle, size), sheet.palette.tone(tone));
    }
}
