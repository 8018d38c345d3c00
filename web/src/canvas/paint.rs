//! Draws a display list on a canvas.

use tileproof_figure::kurbo::{BezPath, PathEl, Point, Size};
use tileproof_figure::{Colour, Item, Palette, Picture, Stroke};
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d as Pen, HtmlCanvasElement, ImageData};

/// Filling slows down sharply as one path grows, so tiles go in batches.
const TILES_TO_A_PATH: usize = 64;
/// With fewer copies than this, or fewer to a row on average, a second canvas does not pay.
const FEWEST_IN_STRIPS: usize = 1500;
const SHORTEST_STRIP: usize = 12;

pub(super) fn new_canvas(bitmap: Size) -> Result<HtmlCanvasElement, JsValue> {
    let canvas: HtmlCanvasElement =
        gloo::utils::document().create_element("canvas")?.unchecked_into();
    canvas.set_width(bitmap.width as u32);
    canvas.set_height(bitmap.height as u32);
    Ok(canvas)
}

pub(super) fn pen(canvas: &HtmlCanvasElement) -> Result<Pen, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.dyn_into()?)
}

/// `size` is the canvas in CSS pixels, and `bitmap` the same in its own. Without `paper`, the items
/// go on top of what is there.
pub(super) fn paint(
    pen: &Pen,
    size: Size,
    bitmap: Size,
    paper: Option<Colour>,
    items: &[Item],
) -> Result<(), JsValue> {
    pen.set_transform(bitmap.width / size.width, 0.0, 0.0, bitmap.height / size.height, 0.0, 0.0)?;
    if let Some(paper) = paper {
        pen.set_fill_style_str(&paper.to_string());
        pen.fill_rect(0.0, 0.0, size.width, size.height);
    }
    pen.set_line_cap("round");
    pen.set_line_join("round");
    pen.set_image_smoothing_enabled(false);
    items.iter().try_for_each(|item| paint_item(pen, size, bitmap, item))
}

/// Sizes a canvas to a picture and draws it there.
pub(crate) fn paint_still(canvas: &HtmlCanvasElement, picture: &Picture) -> Result<(), JsValue> {
    let (size, density, palette) = (picture.still_size(), picture.still_density(), &Palette::LIGHT);
    canvas.set_width((size.width * density) as u32);
    canvas.set_height((size.height * density) as u32);
    let pen = pen(canvas)?;
    // Chromium prints a canvas as paths, even those beyond its edge.
    pen.rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    pen.clip();
    paint(&pen, size, size * density, Some(palette.paper()), &picture.still(palette))
}

fn paint_item(pen: &Pen, size: Size, bitmap: Size, item: &Item) -> Result<(), JsValue> {
    match item {
        Item::Tiles { corners, places, .. } => {
            let reach = corners.iter().fold(0.0, |reach, corner| corner.y.abs().max(reach));
            Copies { item, places, reach, phases: 4.0 }.paint(pen, size, bitmap)
        }
        // Browsers put a baseline on a whole pixel anyway.
        Item::Text { places, size: reach, .. } => {
            Copies { item, places, reach: *reach, phases: 1.0 }.paint(pen, size, bitmap)
        }
        Item::Bitmap { columns, step, pixels } => paint_bitmap(pen, *columns, *step, pixels),
        Item::Path { path, fill, stroke } => paint_path(pen, path, *fill, *stroke),
        _ => Ok(()),
    }
}

/// One tile or text in many places.
struct Copies<'a> {
    item: &'a Item,
    places: &'a [Point],
    /// How far each reaches above and below its place.
    reach: f64,
    /// How many heights within one pixel are told apart.
    phases: f64,
}

impl Copies<'_> {
    /// Copying whole pixels is many times cheaper than filling, so rows that are alike are drawn
    /// once on a strip, which is then stamped.
    fn paint(self, pen: &Pen, size: Size, bitmap: Size) -> Result<(), JsValue> {
        let Self { item, places, reach, phases } = self;
        let mut rows: Vec<&[Point]> = Vec::new();
        for row in places.chunk_by(|a, b| a.y == b.y) {
            rows.push(row);
        }
        if places.len() < FEWEST_IN_STRIPS.max(SHORTEST_STRIP * rows.len()) {
            return paint_copies(pen, item, places);
        }

        let strip = new_canvas(Size::new(bitmap.width, 0.0))?;
        let (strip_pen, density) = (self::pen(&strip)?, bitmap.height / size.height);
        let margin = (reach * density).ceil() + 1.0;
        let level = |row: &[Point]| (row[0].y * density * phases + 0.5).floor() / phases;
        let phase = |row: &[Point]| level(row) - level(row).floor();
        let stamp = |row: &[Point]| {
            let (top, height) = ((level(row).floor() - margin) / density, 2.0 * margin / density);
            pen.draw_image_with_html_canvas_element_and_dw_and_dh(
                &strip, 0.0, top, size.width, height,
            )
        };
        while let Some(model) = rows.pop() {
            let mut is_on_strip = false;
            for at in (0..rows.len()).rev() {
                if phase(rows[at]) != phase(model) || !are_in_line(rows[at], model) {
                    continue;
                }
                if !std::mem::replace(&mut is_on_strip, true) {
                    // Sizing a canvas also wipes it.
                    strip.set_height(2 * margin as u32);
                    let shift = margin + phase(model) - model[0].y * density;
                    strip_pen.set_transform(
                        bitmap.width / size.width,
                        0.0,
                        0.0,
                        density,
                        0.0,
                        shift,
                    )?;
                    paint_copies(&strip_pen, item, model)?;
                    stamp(model)?;
                }
                stamp(rows.swap_remove(at))?;
            }
            if !is_on_strip {
                paint_copies(pen, item, model)?;
            }
        }
        Ok(())
    }
}

/// Whether two rows have their copies straight above one another.
fn are_in_line(first: &[Point], second: &[Point]) -> bool {
    first.len() == second.len()
        && (0..first.len()).all(|at| (first[at].x - second[at].x).abs() < 0.01)
}

/// Draws an item's tile or text at these of its places.
fn paint_copies(pen: &Pen, item: &Item, places: &[Point]) -> Result<(), JsValue> {
    match item {
        Item::Tiles { corners, fill, .. } => {
            pen.set_fill_style_str(&fill.to_string());
            for batch in places.chunks(TILES_TO_A_PATH) {
                pen.begin_path();
                for place in batch {
                    pen.move_to(place.x + corners[0].x, place.y + corners[0].y);
                    corners[1..]
                        .iter()
                        .for_each(|corner| pen.line_to(place.x + corner.x, place.y + corner.y));
                }
                pen.fill();
            }
        }
        Item::Text { text, size, is_bold, fill, .. } => {
            let (weight, tenths) = (if *is_bold { 700 } else { 500 }, (size * 10.0) as u32);
            pen.set_font(&format!(
                "{weight} {}.{}px Inter, system-ui, sans-serif",
                tenths / 10,
                tenths % 10
            ));
            pen.set_text_align("center");
            pen.set_fill_style_str(&fill.to_string());
            places
                .iter()
                .try_for_each(|place| pen.fill_text(text, place.x, place.y + 0.36 * size))?;
        }
        _ => {}
    }
    Ok(())
}

fn paint_path(
    pen: &Pen,
    path: &BezPath,
    fill: Option<Colour>,
    stroke: Option<Stroke>,
) -> Result<(), JsValue> {
    pen.begin_path();
    for element in path {
        match element {
            PathEl::MoveTo(a) => pen.move_to(a.x, a.y),
            PathEl::LineTo(a) => pen.line_to(a.x, a.y),
            PathEl::QuadTo(a, b) => pen.quadratic_curve_to(a.x, a.y, b.x, b.y),
            PathEl::CurveTo(a, b, c) => pen.bezier_curve_to(a.x, a.y, b.x, b.y, c.x, c.y),
            PathEl::ClosePath => pen.close_path(),
        }
    }
    if let Some(fill) = fill {
        pen.set_fill_style_str(&fill.to_string());
        pen.fill();
    }
    if let Some(stroke) = stroke {
        let dashes = (stroke.dash > 0.0).then(|| JsValue::from(stroke.dash));
        pen.set_line_dash(&dashes.iter().collect::<js_sys::Array>())?;
        pen.set_stroke_style_str(&stroke.colour.to_string());
        pen.set_line_width(stroke.width);
        pen.stroke();
    }
    Ok(())
}

fn paint_bitmap(pen: &Pen, columns: usize, step: f64, pixels: &[Colour]) -> Result<(), JsValue> {
    let bytes: Vec<[u8; 4]> = pixels.iter().map(|pixel| pixel.0).collect();
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(bytes.as_flattened()), columns as u32)?;
    let size = Size::new(image.width().into(), image.height().into());
    let small = new_canvas(size)?;
    self::pen(&small)?.put_image_data(&image, 0.0, 0.0)?;
    let Size { width, height } = size * step;
    pen.draw_image_with_html_canvas_element_and_dw_and_dh(&small, 0.0, 0.0, width, height)
}
