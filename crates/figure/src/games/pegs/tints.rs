//! Conway's weights, the cells where a last peg could stand, and the numbers on tiles and pegs.

use super::{PegLayer, Tint};
use crate::display::{add_polygon, grouped};
use crate::geometry::spokes;
use crate::sheet::Sheet;
use crate::{Colour, Item, Palette, Stroke};
use kurbo::{BezPath, Point, Vec2};
use tileproof_core::Cell;

/// How many steps from the target the golden tint takes to fade away.
const GLOW: i64 = 14;

pub(super) fn draw(sheet: &mut Sheet, layer: &PegLayer, cells: &[Cell]) {
    let palette = sheet.palette;
    match layer.tint {
        Tint::None => {}
        Tint::Finishes => {
            let allowed = cells.iter().filter(|&&cell| layer.position.could_finish_on(cell));
            let (tiling, scale) = (sheet.board.tiling(), sheet.view.scale() * 0.9);
            let mut path = BezPath::new();
            for place in allowed.map(|&cell| sheet.place(cell)) {
                add_polygon(&mut path, spokes(tiling, 0).map(|spoke| place + spoke * scale));
            }
            // A wash would falsify the colours of a proof's weights.
            let fill = layer.colouring.is_none().then_some(palette.success.faded(0.25));
            let stroke = Some(Stroke::solid(palette.success, sheet.tile_pixels() * 0.05));
            sheet.items.push(Item::Path { path, fill, stroke });
        }
        Tint::Golden(_) => {
            let steps = |cell| layer.number(cell).unwrap_or(0);
            let near = cells.iter().map(|&cell| (steps(cell), cell)).filter(|near| near.0 < GLOW);
            for (steps, cells) in grouped(near) {
                let heat = 1.0 - steps as f64 / GLOW as f64;
                let fill = palette.tile.towards(palette.class(2), heat * heat);
                let places = cells.iter().map(|&cell| sheet.place(cell)).collect();
                let scale = sheet.view.scale() * 0.965;
                let corners = spokes(sheet.board.tiling(), 0).map(|spoke| spoke * scale).collect();
                sheet.items.push(Item::Tiles { corners, places, fill });
            }
            let is_bare = |cell: &Cell| {
                !layer.position.pegs().contains(*cell) && !layer.landings.contains(cell)
            };
            let bare = cells.iter().copied().filter(is_bare).map(|at| (at, sheet.place(at)));
            let bare: Vec<(Cell, Point)> = bare.collect();
            write_numbers(sheet, layer, &bare, Palette::ink_on(palette.tile).faded(0.8));
        }
    }
}

/// Writes each cell's number at a place, where there is room to read it.
pub(super) fn write_numbers(
    sheet: &mut Sheet,
    layer: &PegLayer,
    cells: &[(Cell, Point)],
    fill: Colour,
) {
    let room = sheet.room_on(0);
    if room < 7.0 || sheet.hides_digits {
        return;
    }
    let numbered = cells.iter().filter_map(|&(cell, place)| Some((layer.number(cell)?, place)));
    for (number, places) in grouped(numbered) {
        let digits = number.to_string();
        let length = digits.len() as f64;
        let mut write = |text: &str, size: f64, offset: Vec2| {
            let places = places.iter().map(|&place| place + offset).collect();
            sheet.items.push(Item::Text { text: text.into(), places, size, is_bold: false, fill });
        };
        let size = (room * 0.62).clamp(10.0, 24.0);
        match (layer.tint, number) {
            (Tint::Golden(_), _) if room < 11.0 || number > 99 => {}
            (Tint::Golden(_), 0) => write("1", size, Vec2::ZERO),
            (Tint::Golden(_), 1) => write("s", size, Vec2::ZERO),
            // Two pieces of text, because raised digits are missing from TeX's usual fonts.
            (Tint::Golden(_), _) => {
                write("s", size, Vec2::new(-0.21 * length, 0.04) * size);
                write(&digits, size * 0.72, Vec2::new(0.27, -0.24) * size);
            }
            _ => {
                let size = size.min(room * 2.6 / (length + 1.0));
                if size >= 7.0 {
                    write(&digits, size, Vec2::ZERO);
                }
            }
        }
    }
}
