//! The whole board in small, while only part of it is in view.

use crate::display::circles;
use crate::layer::rect_path;
use crate::sheet::Sheet;
use crate::{Item, Palette, Stroke, Viewport, centre};
use kurbo::{Point, Rect, Vec2};
use tileproof_core::chase::Chase;
use tileproof_core::{Cell, Tiling};

/// Where the map is drawn, if it is needed, and the part of the plane that it stands for.
fn layout(view: &Viewport, game: &Chase) -> Option<[Rect; 2]> {
    let [first, last] = [0, game.side() - 1].map(|at| centre(Tiling::SQUARE, Cell::new(at, at, 0)));
    let (board, size) = (Rect::from_points(first, last).inflate(0.5, 0.5), view.size());
    let side = (size.min_side() * 0.24).min(130.0);
    // In a tall view the dial lies along the bottom.
    let top = if size.height > size.width { 34.0 } else { size.height - 10.0 - side };
    let map = Rect::new(10.0, top, 10.0 + side, top + side);
    (board.width() * view.scale() > 1.5 * size.min_side()).then_some([map, board])
}

fn carry(point: Point, from: Rect, to: Rect) -> Point {
    to.origin() + (point - from.origin()) * (to.width() / from.width())
}

pub(super) fn point(view: &Viewport, game: &Chase, pixel: Point) -> Option<Point> {
    let [map, board] = layout(view, game)?;
    map.inflate(6.0, 6.0).contains(pixel).then(|| carry(pixel, map, board))
}

pub(super) fn draw(sheet: &mut Sheet, game: &Chase) {
    let Some([map, board]) = layout(sheet.view, game) else { return };
    let (palette, area) = (sheet.palette, sheet.view.area());
    let edge = Some(Stroke::solid(palette.rim, 1.0));
    sheet.items.push(Item::Path {
        path: rect_path(map.inflate(6.0, 6.0)),
        fill: Some(palette.paper),
        stroke: edge,
    });
    sheet.items.push(Item::Path { path: rect_path(map), fill: Some(palette.tile), stroke: edge });
    let middle = carry(area.center(), board, map);
    let half = area.size().to_vec2() * (map.width() / board.width() / 2.0);
    let half = Vec2::new(half.x.max(7.0), half.y.max(7.0));
    let window = Rect::from_points(middle - half, middle + half).intersect(map.inflate(5.0, 5.0));
    if window.area() > 0.0 {
        sheet.items.push(Item::stroked(rect_path(window), Stroke::solid(palette.accent, 1.5)));
    }
    for (cell, is_dark) in [(game.robber(), false), (game.policeman(), true)] {
        let path = circles([carry(centre(Tiling::SQUARE, cell), board, map)], 3.5);
        let stroke = Some(Stroke::solid(Palette::token(!is_dark), 1.0));
        sheet.items.push(Item::Path { path, fill: Some(Palette::token(is_dark)), stroke });
    }
}
