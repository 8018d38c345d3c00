//! The pegs themselves: discs from near by, and solid rows from afar.

use super::{PegLayer, tints};
use crate::display::{circles, grouped};
use crate::geometry::{cell_at, centre};
use crate::sheet::Sheet;
use crate::{Colour, Item, Stroke};
use kurbo::{Point, Vec2};
use tileproof_core::{Cell, CellSet};

/// On tiles of fewer pixels than this, pegs are not told apart.
pub(super) const SMALLEST_TILE: f64 = 4.0;
/// A peg's radius, as a share of the room on its tile.
const RADIUS: f64 = 0.68;
/// Filling slows down sharply as one path grows.
const DISCS_TO_A_PATH: usize = 64;
/// From afar, up to this many pegs are each drawn, so that none of them is lost between samples.
const FEW: usize = 2_000;
const MOST_SAMPLES: f64 = 200_000.0;

pub(super) fn draw(sheet: &mut Sheet, layer: &PegLayer, cells: &[Cell]) {
    let (palette, radius, pegs) = (sheet.palette, sheet.room_on(0) * RADIUS, layer.position.pegs());
    let (jump, progress) = (layer.arrival.filter(|_| sheet.progress < 1.0), sheet.progress);
    // Nothing else stands on the empty cell during a purge.
    let helper = layer.step.and_then(|step| step.purge);
    let helper = helper.map(|at| if pegs.contains(at.empty) { at.empty } else { at.helper });
    let selected = layer.selected.filter(|&cell| pegs.contains(cell));
    let is_special = |cell| {
        [helper, selected].contains(&Some(cell)) || jump.is_some_and(|[_, _, to]| to == cell)
    };
    let resting = cells.iter().filter(|&&cell| pegs.contains(cell) && !is_special(cell));
    let resting: Vec<(Cell, Point)> = resting.map(|&cell| (cell, sheet.place(cell))).collect();

    let stand = |sheet: &mut Sheet, pegs: &[(Cell, Point)], radius: f64, fill: Colour| {
        draw_discs(sheet, pegs, radius, fill);
        tints::write_numbers(sheet, layer, pegs, palette.paper);
    };
    let plain = palette.ink.towards(palette.paper, 0.1);
    stand(sheet, &resting, radius, plain);
    if let Some(helper) = helper.filter(|&cell| jump.is_none_or(|[_, _, to]| to != cell)) {
        stand(sheet, &[(helper, sheet.place(helper))], radius, palette.accent);
        if radius >= 6.0 && layer.number(helper).is_none() {
            let (text, places) = ("H".into(), vec![sheet.place(helper)]);
            sheet.items.push(Item::Text {
                text,
                places,
                size: radius * 1.1,
                is_bold: true,
                fill: palette.paper,
            });
        }
    }
    if let Some(selected) = selected {
        let place = sheet.place(selected);
        sheet.items.push(Item::filled(circles([place], radius * 1.45), palette.accent.faded(0.3)));
        stand(sheet, &[(selected, place)], radius * 1.15, palette.accent);
    }
    if let Some([from, over, to]) = jump {
        // The peg that is taken goes once the other has passed over it.
        let left = (2.0 - 2.0 * progress).min(1.0);
        draw_discs(sheet, &[(over, sheet.place(over))], radius * left, plain.faded(left));
        let (place, lift) =
            (sheet.place(from).lerp(sheet.place(to), progress), progress * (1.0 - progress));
        let fill = if helper == Some(to) { palette.accent } else { plain };
        stand(
            sheet,
            &[(to, place - Vec2::new(0.0, 2.0 * lift * radius))],
            radius * (1.0 + lift),
            fill,
        );
    }
}

fn draw_discs(sheet: &mut Sheet, pegs: &[(Cell, Point)], radius: f64, fill: Colour) {
    if radius < 4.0 {
        // At this size an octagon passes for a circle, and costs much less.
        let corners = [(0.41, 1.0), (-0.41, 1.0), (-1.0, 0.41), (-1.0, -0.41)];
        let half = corners.map(|corner| Vec2::from(corner) * radius);
        let corners = [half, half.map(|corner| -corner)].concat();
        let places = pegs.iter().map(|peg| peg.1).collect();
        return sheet.items.push(Item::Tiles { corners, places, fill });
    }
    // A pale edge keeps a peg apart from a tile as dark as itself.
    let stroke = Some(Stroke::solid(sheet.palette.paper.faded(0.75), (radius * 0.07).min(1.5)));
    for batch in pegs.chunks(DISCS_TO_A_PATH) {
        let path = circles(batch.iter().map(|peg| peg.1), radius);
        sheet.items.push(Item::Path { path, fill: Some(fill), stroke });
    }
}

pub(super) fn draw_from_afar(sheet: &mut Sheet, pegs: &CellSet) {
    let fill = sheet.palette.ink.towards(sheet.palette.tile, 0.35);
    if pegs.len() <= FEW {
        sheet.lost.pieces |= sheet.tile_pixels() < 2.0 && !pegs.is_empty();
        let placed = pegs.sorted().into_iter().map(|peg| (peg, sheet.place(peg)));
        let placed: Vec<(Cell, Point)> = placed.filter(|peg| sheet.is_near_view(peg.1)).collect();
        return draw_discs(sheet, &placed, (sheet.room_on(0) * RADIUS).max(1.2), fill);
    }
    let (tiling, area) = (sheet.board.tiling(), sheet.view.area());
    // Rows of hexagons slide to the right as they go down, so these two corners are the extremes.
    let [left, right] =
        [(area.x0, area.y1), (area.x1, area.y0)].map(|at| cell_at(tiling, at.into()));
    let span = |low: i32, high: i32| f64::from(high) - f64::from(low) + 3.0;
    let [width, height] = [span(left.x, right.x), span(right.y, left.y)];
    let stride = (width * height / MOST_SAMPLES).sqrt().ceil();
    sheet.lost.pieces |= stride > 1.0;
    let sample = |column: i32, row: i32| {
        let at = |low: i32, index: i32| (f64::from(low) - 1.0 + f64::from(index) * stride) as i32;
        Cell::new(at(left.x, column), at(right.y, row), 0)
    };
    let [columns, rows] = [width, height].map(|side| (side / stride).ceil() as i32);
    let mut runs = Vec::new();
    for row in 0..rows {
        let mut length = 0;
        for column in 0..=columns {
            if column < columns && pegs.contains(sample(column, row)) {
                length += 1;
            } else if length > 0 {
                runs.push((length, sample(column - length as i32, row)));
                length = 0_i64;
            }
        }
    }
    let [across, down] = [Cell::new(1, 0, 0), Cell::new(0, 1, 0)]
        .map(|step| (centre(tiling, step) - centre(tiling, Cell::default())) * sheet.view.scale());
    for (length, firsts) in grouped(runs.into_iter()) {
        // Rows overlap by half a pixel, or seams would show between them.
        let (along, below) = (across * stride * length as f64, down * stride + Vec2::new(0.0, 0.5));
        let corners = [Vec2::ZERO, along, along + below, below];
        let corners = corners.map(|corner| corner - (across + down) / 2.0).into();
        let places = firsts.iter().map(|&first| sheet.place(first)).collect();
        sheet.items.push(Item::Tiles { corners, places, fill });
    }
}
