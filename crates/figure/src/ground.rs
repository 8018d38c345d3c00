//! The tiles themselves, with their colours and numbers.

use crate::display::{add_line, add_polygon, grouped};
use crate::geometry::{cell_at, centre, in_basis, spokes, tiles_in_view};
use crate::layer::rect_path;
use crate::sheet::Sheet;
use crate::{Colour, Item, Mark, Palette, Picture, Stroke};
use kurbo::{BezPath, Point};

use crate::games::Step;
use tileproof_core::{Cell, CellSet, Tiling};

/// The most points at which a far view is sampled.
const MOST_SAMPLES: f64 = 120_000.0;

pub(crate) fn draw_tiles(sheet: &mut Sheet, picture: &Picture, cells: &[Cell]) {
    let colouring = picture.colouring.as_ref();
    let covered: CellSet = picture
        .marks
        .iter()
        .filter_map(|mark| match mark {
            Mark::Dot(cell) | Mark::Arrow(Step { to: cell, .. }, _) => Some(*cell),
            _ => None,
        })
        .chain(picture.artist.map(|artist| artist.written_on(picture)).unwrap_or_default())
        .collect();
    let layer = picture.layer();
    let groups =
        grouped(cells.iter().map(|&cell| ((cell.t, colouring.and_then(|c| c.colour(cell))), cell)));
    let gap = (sheet.tile_pixels() * 0.018).min(1.1) * f64::from(sheet.tile_pixels() > 4.0);
    let mut numbers = Vec::new();
    for ((t, class), cells) in groups {
        let tiling = sheet.board.tiling();
        // Shrinking about the centre of the inscribed circle leaves an even gap on every side.
        let scale = sheet.view.scale() - gap.max(0.5 * gap.sqrt()) / tiling.inradius(t);
        let fill = fill(sheet.palette, picture, class);
        let corners = spokes(tiling, t).map(|spoke| spoke * scale).collect();
        let places = cells.iter().map(|&cell| sheet.place(cell)).collect();
        sheet.items.push(Item::Tiles { corners, places, fill });
        // The extremes stand for weights too large to hold.
        let class =
            class.filter(|class| class.unsigned_abs() < i64::MAX as u64 && !sheet.hides_digits);
        let Some(text) = class.map(|class| class.to_string()) else { continue };
        let room = sheet.room_on(t);
        let size = ((room * 0.5).clamp(9.0, 20.0) * sheet.palette.weight)
            .min(room * 3.0 / (text.len() as f64 + 1.0));
        if size >= 7.5 && room >= 6.0 {
            let is_bare = |cell| {
                !covered.contains(cell) && layer.is_none_or(|layer| !layer.hides_number_on(cell))
            };
            let places = cells.iter().filter(|&&c| is_bare(c)).map(|&c| sheet.place(c)).collect();
            let fill = Palette::ink_on(fill).faded(0.72);
            numbers.push(Item::Text { text, places, size, is_bold: false, fill });
        } else {
            // With too many classes for colours, the numbers are all that shows them.
            sheet.lost.overlay |=
                picture.hottest.is_none() && colouring.is_some_and(|c| !c.has_colours());
        }
    }
    draw_grid(sheet, cells);
    sheet.items.append(&mut numbers);
    if sheet.tile_pixels() >= 8.0 {
        draw_missing(sheet, picture.shows_outside);
    }
    draw_rim(sheet, cells);
}

pub(crate) fn fill(palette: &Palette, picture: &Picture, class: Option<i64>) -> Colour {
    match (&picture.colouring, class, picture.hottest) {
        (None, ..) => palette.tile,
        (_, None, _) => palette.blank,
        (_, Some(weight), Some(hottest)) => {
            let heat = 0.3 + 0.7 * (weight as f64 / hottest as f64).abs().min(1.0);
            palette.paper.towards(palette.class(if weight < 0 { 2 } else { 1 }), heat)
        }
        (Some(colouring), Some(class), None) if colouring.has_colours() => palette.class(class),
        // Repeating the colours would mislead, so class 0 alone is tinted and numbers do the rest.
        (_, Some(class), None) => palette.class((class == 0).into()),
    }
}

fn draw_grid(sheet: &mut Sheet, cells: &[Cell]) {
    let Some(colour) = sheet.palette.grid.filter(|_| sheet.tile_pixels() >= 8.0) else { return };
    let (tiling, mut path) = (sheet.board.tiling(), BezPath::new());
    for &cell in cells {
        add_polygon(
            &mut path,
            spokes(tiling, cell.t).map(|spoke| sheet.place(cell) + spoke * sheet.view.scale()),
        );
    }
    sheet.items.push(Item::stroked(path, Stroke::solid(colour, sheet.line_width() * 0.36)));
}

/// Sketches the holes, and while editing every tile that could be added.
fn draw_missing(sheet: &mut Sheet, shows_outside: bool) {
    let (board, tiling) = (sheet.board, sheet.board.tiling());
    // Layers are told apart by their frames, so every missing cube shows.
    let shows_outside = shows_outside || tiling.is_cube();
    if !shows_outside && board.holes().is_empty() {
        return;
    }
    let can_be_added = |cell: Cell| match (board.wrap(), board.size()) {
        (Some(_), Some([w, h])) => (0..w).contains(&cell.x) && (0..h).contains(&cell.y),
        _ => true,
    };
    let mut path = BezPath::new();
    for cell in tiles_in_view(tiling, sheet.view).unwrap_or_default() {
        if board.holes().contains(cell)
            || (shows_outside && !board.contains(cell) && can_be_added(cell))
        {
            let (place, scale) = (sheet.place(cell), sheet.view.scale() * 0.84);
            add_polygon(&mut path, spokes(tiling, cell.t).map(|spoke| place + spoke * scale));
        }
    }
    // Thousands of dashes would be slow to draw and too small to see.
    let dash = if sheet.tile_pixels() > 24.0 { 3.0 } else { 0.0 };
    sheet.items.push(Item::stroked(
        path,
        Stroke { colour: sheet.palette.rim.faded(0.6), width: 1.0, dash },
    ));
}

/// The edge of the board, which pale tiles on pale paper would not show.
fn draw_rim(sheet: &mut Sheet, cells: &[Cell]) {
    if sheet.board.is_whole_plane() {
        return;
    }
    let mut path = BezPath::new();
    for &cell in cells {
        for (side, next) in sheet.board.tiling().beside(cell).enumerate() {
            if !sheet.board.contains(next) {
                add_line(&mut path, sheet.corner(cell, side), sheet.corner(cell, side + 1));
            }
        }
    }
    let stroke = sheet.palette.grid.map(|colour| Stroke::solid(colour, sheet.line_width() * 0.8));
    sheet.items.push(Item::stroked(path, stroke.unwrap_or(Stroke::solid(sheet.palette.rim, 1.0))));
}

/// A view of more tiles than can be drawn one by one costs a fixed number of samples.
pub(crate) fn draw_sampled(sheet: &mut Sheet, picture: &Picture) {
    let (size, tiling) = (sheet.view.size(), sheet.board.tiling());
    let step = (size.area() / MOST_SAMPLES).sqrt().ceil();
    // Colours sampled more coarsely than they change would show a pattern that is not there.
    let colouring = picture.colouring.as_ref().filter(|_| sheet.tile_pixels() >= 1.5 * step);
    let has_numbers_only = picture.hottest.is_none() && colouring.is_some_and(|c| !c.has_colours());
    let has_lost_colours = has_numbers_only || colouring.is_none() && picture.colouring.is_some();
    sheet.lost.overlay |= has_lost_colours || picture.structure.is_some();
    sheet.lost.tiles = true;
    let board = sheet.board;
    let is_plain = colouring.is_none()
        && tiling == Tiling::SQUARE
        && board.listed().is_none()
        && board.holes().is_empty();
    if let Some([w, h]) = board.size().filter(|_| is_plain) {
        let path = rect_path(sheet.squares(Cell::default(), Cell::new(w - 1, h - 1, 0)));
        let (fill, stroke) =
            (Some(sheet.palette.tile), Some(Stroke::solid(sheet.palette.rim, 1.0)));
        return sheet.items.push(Item::Path { path, fill, stroke });
    }
    let step = if colouring.is_none() && board.is_whole_plane() { size.max_side() } else { step };
    let [columns, rows] = [size.width, size.height].map(|side| (side / step).ceil() as usize);
    // Finding the very tile under a sample is slow. Rounding in the basis is exact on squares, and
    // elsewhere near enough once the whole repeating unit is smaller than a sample.
    let kinds = usize::from(tiling.prototiles());
    let can_round = !tiling.is_cube()
        && (tiling == Tiling::SQUARE || sheet.tile_pixels() * (kinds as f64).sqrt() < step);
    let point = |column: usize, row: usize| {
        sheet.view.to_plane(Point::new((column as f64 + 0.5) * step, (row as f64 + 0.5) * step))
    };
    let [dx, dy] = in_basis(tiling, Point::new(step / sheet.view.scale(), 0.0));
    let mut pixels = Vec::with_capacity(columns * rows);
    for row in 0..rows {
        let [x, y] = in_basis(tiling, point(0, row) - centre(tiling, Cell::default()).to_vec2());
        for column in 0..columns {
            let nearest = |start: f64, by: f64| (start + by * column as f64 + 0.5).floor() as i32;
            let cell = match can_round {
                true => Cell::new(nearest(x, dx), nearest(y, dy), ((row + column) % kinds) as u8),
                false => cell_at(tiling, point(column, row)),
            };
            pixels.push(match board.contains(cell) {
                true if colouring.is_none() => sheet.palette.tile,
                true => fill(sheet.palette, picture, colouring.and_then(|c| c.colour(cell))),
                false => sheet.palette.paper,
            });
        }
    }
    sheet.items.push(Item::Bitmap { columns, step, pixels });
}
