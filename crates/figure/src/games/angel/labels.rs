//! Words on the plane: the account of each detour, and pointers to what is out of view.

use crate::layer::rect_path;
use crate::marks::draw_arrow;
use crate::sheet::Sheet;
use crate::{Colour, Item, Stroke, Tone};
use kurbo::{Point, Rect, Size, Vec2};
use tileproof_core::Cell;
use tileproof_core::angel::{Angel, Detour, Variant, squares_of_plus};

/// Small enough for a phone, and still legible there.
const TYPE_SIZE: f64 = 12.0;
const MOST_ACCOUNTS: usize = 80;

fn size_of(text: &str) -> Size {
    Size::new(TYPE_SIZE * 0.6 * text.chars().count() as f64 + 6.0, TYPE_SIZE * 1.45)
}

fn draw_label(sheet: &mut Sheet, text: String, label: Rect, ink: Colour) {
    let (fill, stroke) = (Some(sheet.palette.paper), Some(Stroke::solid(ink, 1.0)));
    sheet.items.push(Item::Path { path: rect_path(label), fill, stroke });
    sheet.write(text, label.center(), TYPE_SIZE, ink);
}

/// Each stands to the west of the move that caused its detour, clear of the blocks and hits there.
/// Where two would overlap, the later detour keeps its label.
pub(super) fn draw_accounts(sheet: &mut Sheet, game: &Angel, detours: &[Detour]) {
    let (latest, variant) = (game.latest_detour().or(game.latest_growth()), game.rules().variant);
    let (side, mut taken) = (sheet.view.scale(), Vec::<Rect>::new());
    let is_used = |at| game.is_blocked(at) || variant == Variant::FiveHits && game.hits_on(at) > 0;
    for &Detour { cause, length, blocks, .. } in
        latest.iter().chain(detours.iter().rev().filter(|_| side >= 5.0))
    {
        let text = match variant.has_hits() {
            true => format!("{length} < {blocks}"),
            false => format!("{length} ≤ {}", 2 * blocks),
        };
        let cause = if variant == Variant::Bowditch { squares_of_plus(cause)[0] } else { cause };
        let edge = (0..8)
            .find(|west| (1..3).all(|on| !is_used(cause.shifted(-west - on, 0))))
            .unwrap_or(0);
        let (size, place) = (size_of(&text), sheet.place(cause.shifted(-edge, 0)));
        let label = Rect::from_center_size(place - (side * 0.45 + size.width / 2.0, 0.0), size);
        let is_clear =
            taken.len() < MOST_ACCOUNTS && !taken.iter().any(|other| other.overlaps(label));
        if is_clear && label.x0 >= 0.0 && sheet.is_near_view(place) {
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
    game: &Angel,
    squares: &[Cell],
    noun: &str,
    is_new: bool,
) {
    let (stage, from, mut groups) = (stage.to_rect(), game.square(), [None; 9]);
    for &square in squares.iter().filter(|&&square| !stage.contains(sheet.place(square))) {
        let Vec2 { x, y } = sheet.place(square) - stage.center();
        let side = |own: f64, other: f64| match 2.0 * own.abs() > other.abs() {
            true => 2 * usize::from(own > 0.0),
            false => 1,
        };
        groups[3 * side(y, x) + side(x, y)].get_or_insert((square, 0)).1 += 1;
    }
    let power = game.rules().power as i32;
    let mut taken = vec![sheet.squares(from.shifted(-power, -power), from.shifted(power, power))];
    for (square, count) in groups.into_iter().flatten() {
        let way = sheet.place(square) - stage.center();
        let share = ((stage.width() / 2.0 - 6.0) / way.x.abs())
            .min((stage.height() / 2.0 - 6.0) / way.y.abs());
        let (tip, along) = (stage.center() + way * share, way.normalize());
        let (tail, is_first) = (tip - along * 24.0, squares.first() == Some(&square));
        let tone = if is_new && is_first { Tone::Warning } else { Tone::Plain };
        draw_arrow(sheet, [tail, tip], tone);
        let mut text = if count == 1 { noun.into() } else { format!("{count} {noun}s") };
        if is_first {
            text += &format!(", {} away", square.x.abs_diff(from.x).max(square.y.abs_diff(from.y)));
        }
        // Behind the arrow if that is clear of her landings and the other labels, or else beside it.
        let size = size_of(&text);
        let room = stage.inflate(-size.width / 2.0 - 2.0, -size.height / 2.0 - 2.0);
        let reach = (size.width / along.x.abs()).min(size.height / along.y.abs()) / 2.0;
        let aside = Vec2::new(size.width / 2.0 + 14.0, 0.0);
        let places = [tail - along * reach, tip + aside, tip - aside].map(|Point { x, y }| {
            Rect::from_center_size((x.max(room.x0).min(room.x1), y.max(room.y0).min(room.y1)), size)
        });
        let is_clear = |label: &Rect| !taken.iter().any(|other| other.overlaps(*label));
        if let Some(label) = places.into_iter().find(is_clear) {
            taken.push(label);
            draw_label(sheet, text, label, sheet.palette.tone(tone));
        }
    }
}
