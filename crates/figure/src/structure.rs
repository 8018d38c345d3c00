//! How tiles fit together: the dual graph, the degrees of corners, and glued edges.

use crate::display::{add_line, circles, grouped};
use crate::sheet::Sheet;
use crate::{Colour, Item, Palette, Stroke, Structure};
use kurbo::{BezPath, Point};

use tileproof_core::Cell;

pub(crate) fn draw(sheet: &mut Sheet, structure: Option<Structure>, cells: &[Cell]) {
    if sheet.board.tiling().is_cube() {
        return;
    }
    match structure.filter(|_| sheet.tile_pixels() >= 10.0) {
        Some(Structure::Dual) => draw_dual(sheet, cells),
        Some(Structure::Corners) => draw_corners(sheet, cells),
        None => sheet.lost.overlay |= structure.is_some(),
    }
}

fn draw_dual(sheet: &mut Sheet, cells: &[Cell]) {
    let mut lines = BezPath::new();
    for &cell in cells {
        for aim in sheet.board.tiling().neighbours(cell) {
            // Each tile draws its own half, which also serves at a glued edge.
            if sheet.board.resolve(aim).is_some_and(|next| next != cell) {
                add_line(
                    &mut lines,
                    sheet.place(cell),
                    sheet.place(cell).midpoint(sheet.place(aim)),
                );
            }
        }
    }
    let (colour, width) = (sheet.palette.accent, sheet.line_width());
    let dots = circles(cells.iter().map(|&cell| sheet.place(cell)), width * 1.3);
    sheet.items.extend([
        Item::stroked(lines, Stroke::solid(colour, width * 0.45)),
        Item::filled(dots, colour),
    ]);
}

fn draw_corners(sheet: &mut Sheet, cells: &[Cell]) {
    let tiling = sheet.board.tiling();
    let mut degrees = Vec::new();
    for &cell in cells {
        for corner in 0..tiling.corners(cell.t).len() {
            // A corner is drawn once, by the first of its tiles, and only if it is inside the board.
            if tiling
                .round_corner(cell, corner)
                .all(|tile| tile >= cell && sheet.board.contains(tile))
            {
                let degree = tiling.round_corner(cell, corner).count();
                degrees.push((degree, sheet.corner(cell, corner)));
            }
        }
    }
    let radius = (sheet.tile_pixels() * 0.17).min(sheet.view.scale() * 0.27).min(13.0);
    for (degree, places) in grouped(degrees.into_iter()) {
        let Palette { warning, paper, rim, .. } = *sheet.palette;
        let (fill, edge) = if degree % 2 == 1 { (warning, warning) } else { (paper, rim) };
        let path = circles(places.iter().copied(), radius);
        sheet.items.push(Item::Path {
            path,
            fill: Some(fill),
            stroke: Some(Stroke::solid(edge, 1.0)),
        });
        if radius >= 5.0 {
            let (text, size, fill) = (degree.to_string(), radius * 1.3, Palette::ink_on(fill));
            sheet.items.push(Item::Text { text, places, size, is_bold: degree % 2 == 1, fill });
        }
    }
}

/// Marks glued edges as topologists do: edges with the same arrows are joined, head to head.
pub(crate) fn draw_seams(sheet: &mut Sheet) {
    let (Some(wrap), Some(size)) = (sheet.board.wrap(), sheet.board.size()) else { return };
    let [right, bottom] = size.map(|side| f64::from(side) - 0.5);
    let point = |x, y| sheet.view.to_screen(Point::new(x, y));
    let (a, b, c, d) =
        (point(-0.5, -0.5), point(right, -0.5), point(-0.5, bottom), point(right, bottom));
    let Palette { accent, success, .. } = *sheet.palette;
    let (middle, far_side) = (a.midpoint(d), if wrap.flips() { [d, b] } else { [b, d] });
    draw_seam(sheet, [a, c], middle, 1, accent);
    draw_seam(sheet, far_side, middle, 1, accent);
    if wrap.joins_top_and_bottom() {
        draw_seam(sheet, [a, b], middle, 2, success);
        draw_seam(sheet, [c, d], middle, 2, success);
    }
}

fn draw_seam(sheet: &mut Sheet, [from, to]: [Point; 2], middle: Point, heads: u8, colour: Colour) {
    let width = sheet.line_width();
    let outward = (from.midpoint(to) - middle).normalize() * width * 3.0;
    let along = (to - from).normalize() * width * 2.2;
    let mut path = BezPath::new();
    add_line(&mut path, from + outward, to + outward);
    for (place, head) in
        [0.25, 0.75].into_iter().flat_map(|place| (0..heads).map(move |h| (place, h)))
    {
        let tip = from.lerp(to, place) + outward + along * 1.2 * f64::from(head);
        add_line(&mut path, tip - along + along.turn_90(), tip);
        path.line_to(tip - along - along.turn_90());
    }
    sheet.items.push(Item::stroked(path, Stroke::solid(colour, width * 0.8)));
}
