//! Beside the board: the live cells closed up, and the map of positions (r, c).

use super::Lines;
use crate::display::{add_line, circles};
use crate::layer::{add_rect, aside, rect_path};
use crate::sheet::Sheet;
use crate::{Item, Palette, Stroke};
use kurbo::{BezPath, Point, Rect, Size, Vec2};
use tileproof_core::Game;
use tileproof_core::crossout::{Axis, Convention, Overlay, Rectangle};

pub(super) const SHARE: f64 = 0.38;
/// The most rows or columns of the map on show.
const MAP_SIDE: u32 = 8;
/// With more lines than this, the live cells are one block.
const MOST_CLOSED_UP: u32 = 60;

pub(super) fn draw(sheet: &mut Sheet, lines: &Lines) {
    let strip = aside(sheet.view.size(), SHARE);
    sheet.items.push(Item::filled(rect_path(strip), sheet.palette.paper));
    // The page's prompt lies along the top, and its buttons in the corner.
    let Rect { x0, y0, x1, y1 } = strip.inflate(-6.0, -6.0);
    let panes = if strip.height() > strip.width() {
        let split = y0 + (y1 - y0) * 0.4;
        [
            Rect::new(x0, y0 + 26.0, x1 - strip.width() * 0.1, split),
            Rect::new(x0, split + 6.0, x1 - strip.width() * 0.1, y1 - 30.0),
        ]
    } else {
        let split = x0 + (x1 - x0) * 0.42;
        [Rect::new(x0, y0, split, y1), Rect::new(split, y0, x1 - 26.0, y1)]
    };
    let type_size = (strip.size().min_side() * 0.045).clamp(11.0, 15.0);
    let [rows, columns] = Axis::BOTH.map(|axis| lines.game.live_count(axis));
    let titles = match lines.game.rectangle() {
        Some(_) => [format!("Live cells: {rows} × {columns}"), "Rows ↓, columns →".into()],
        None => ["Live cells".into(), "Not on the map".into()],
    };
    for (title, pane) in titles.into_iter().zip(panes) {
        sheet.write(
            title,
            Point::new(pane.center().x, pane.y0 + type_size / 2.0),
            type_size,
            sheet.palette.ink,
        );
    }
    let [closed_up, map] = panes.map(|pane| Rect { y0: pane.y0 + 1.5 * type_size, ..pane });
    draw_closed_up(sheet, lines, closed_up);
    draw_map(sheet, lines, map);
}

/// The corner and the side of the largest squares, up to a limit, of a grid at the top of a pane.
fn grid(pane: Rect, [rows, columns]: [u32; 2], largest: f64) -> (Point, f64) {
    let side = (pane.width() / f64::from(columns))
        .min(pane.height() / f64::from(rows))
        .min(largest)
        .max(0.0);
    (Point::new(pane.center().x - side * f64::from(columns) / 2.0, pane.y0), side)
}

/// The rows and columns that there were before any move, as far as the moves tell.
fn opening_counts(lines: &Lines) -> [u32; 2] {
    Axis::BOTH.map(|axis| {
        let crossed = lines.played.iter().filter(|line| line.axis == axis).count() as u32;
        (lines.game.live_count(axis) + crossed).max(1)
    })
}

fn draw_closed_up(sheet: &mut Sheet, lines: &Lines, pane: Rect) {
    let (game, mut path) = (&lines.game, BezPath::new());
    // The squares keep their size, so that the rectangle is seen to shrink.
    let (_, side) = grid(pane, opening_counts(lines), 30.0);
    let [rows, columns] = Axis::BOTH.map(|axis| game.live_count(axis));
    let corner = Point::new(pane.center().x - side * f64::from(columns) / 2.0, pane.y0);
    if rows.max(columns) > MOST_CLOSED_UP {
        add_rect(
            &mut path,
            Rect::from_origin_size(corner, Size::new(columns.into(), rows.into()) * side),
        );
    } else {
        for (row, y) in game.live_lines(Axis::Row, i32::MIN).zip(0u8..) {
            for (column, x) in game.live_lines(Axis::Column, i32::MIN).zip(0u8..) {
                if game.is_live(row.cell(column.index)) {
                    add_rect(
                        &mut path,
                        Rect::from_origin_size(
                            corner + Vec2::new(x.into(), y.into()) * side,
                            (side, side),
                        ),
                    );
                }
            }
        }
    }
    let stroke = Some(Stroke::solid(sheet.palette.rim, (side * 0.1).clamp(0.4, 1.0)));
    sheet.items.push(Item::Path { path, fill: Some(sheet.palette.tile), stroke });
}

/// The positions that led here, latest first. Only a board that began as a rectangle has them all.
fn trail(lines: &Lines) -> Vec<Rectangle> {
    let Some(mut at) = lines.game.rectangle().filter(|_| !lines.game.is_won()) else {
        return Vec::new();
    };
    let [rows, columns] = opening_counts(lines).map(u64::from);
    let began_full = lines.game.board().tile_count() == Some(rows * columns);
    let mut trail = vec![at];
    for line in lines.played.iter().rev().take(2 * MAP_SIDE as usize).filter(|_| began_full) {
        *(if line.axis == Axis::Row { &mut at.rows } else { &mut at.columns }) += 1;
        trail.push(at);
    }
    trail
}

fn draw_map(sheet: &mut Sheet, lines: &Lines, pane: Rect) {
    let (palette, game, trail) = (sheet.palette, &lines.game, trail(lines));
    let here = Axis::BOTH.map(|axis| game.live_count(axis));
    let opening = opening_counts(lines);
    let counts = opening.map(|count| count.clamp(4, MAP_SIDE));
    // A larger map scrolls, with the token near its far corner.
    let skipped =
        [0, 1].map(|axis| (here[axis] + 1).min(opening[axis]).saturating_sub(counts[axis]));
    let (corner, side) = grid(pane, counts.map(|count| count + 1), 34.0);
    let place = |at: Rectangle| {
        let [y, x] = [(at.rows, skipped[0]), (at.columns, skipped[1])]
            .map(|(n, skipped)| f64::from(n) - f64::from(skipped));
        corner + Vec2::new(x + 0.5, y + 0.5) * side
    };
    for (row, column) in
        (0..=counts[0]).flat_map(|row| (0..=counts[1]).map(move |column| (row, column)))
    {
        let at = Rectangle { rows: skipped[0] + row, columns: skipped[1] + column };
        let (class, text) = match (row, column, lines.view.overlay) {
            (0, 0, _) => continue,
            (0, ..) | (_, 0, _) => {
                let number = (if row == 0 { at.columns } else { at.rows }).to_string();
                let size = (side * 0.6).min(12.0).min(side * 1.5 / number.len() as f64);
                if size >= 6.0 {
                    sheet.write(number, place(at), size, palette.ink.faded(0.6));
                }
                continue;
            }
            (.., Overlay::Colours) => {
                (Some(at.is_even().into()), at.is_losing(game.convention()).then(|| "L".into()))
            }
            (.., Overlay::Grundy) if game.convention() == Convention::Normal => {
                (Some([1, 0, 2][usize::from(at.grundy())]), Some(at.grundy().to_string()))
            }
            _ => (None, None),
        };
        let fill = class.map_or(palette.tile, |class| palette.class(class));
        let path = rect_path(Rect::from_center_size(place(at), (side - 1.0, side - 1.0)));
        let stroke = palette.grid.map(|colour| Stroke::solid(colour, 1.0));
        sheet.items.push(Item::Path { path, fill: Some(fill), stroke });
        if let Some(text) = text {
            sheet.write(text, place(at), side * 0.55, Palette::ink_on(fill));
        }
    }
    let is_shown =
        |at: &&Rectangle| at.rows <= skipped[0] + counts[0] && at.columns <= skipped[1] + counts[1];
    let mut walked: Vec<Point> = trail.iter().take_while(is_shown).map(|&at| place(at)).collect();
    if let [now, before, ..] = &mut walked[..]
        && lines.view.has_arrived
    {
        *now = before.lerp(*now, sheet.progress);
    }
    let mut path = BezPath::new();
    walked.windows(2).for_each(|pair| add_line(&mut path, pair[0], pair[1]));
    sheet.items.push(Item::stroked(path, Stroke::solid(palette.ink.faded(0.35), side * 0.12)));
    // A ring, so that the square's own letter can still be read.
    let ring = circles(walked.first().copied(), side * 0.44);
    sheet.items.push(Item::stroked(ring, Stroke::solid(palette.ink, (side * 0.11).max(1.5))));
}
