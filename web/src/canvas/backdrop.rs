//! While a crowded board is panned, its tiles are kept as pixels and only the new edge is drawn.

use super::paint::{new_canvas, paint, pen};
use tileproof_figure::kurbo::{Point, Rect, Size, Vec2};
use tileproof_figure::{Palette, Picture, Viewport};
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d as Pen, HtmlCanvasElement};

/// The tiles of one picture at one scale. Its canvas wraps round at the edges, so that what stays
/// in view never has to be moved.
pub(super) struct Backdrop {
    canvas: HtmlCanvasElement,
    bitmap: Size,
    first_view: Viewport,
    /// How many whole pixels of the bitmap the plane has moved since the first view.
    shift: Vec2,
}

impl Backdrop {
    pub(super) fn new(view: Viewport, bitmap: Size) -> Result<Self, JsValue> {
        // So far off that the first frame finds everything new.
        let shift = Vec2::new(bitmap.width, 0.0);
        Ok(Self { canvas: new_canvas(bitmap)?, bitmap, first_view: view, shift })
    }

    /// Draws the tiles of a view, moved to the nearest whole pixel, and returns that view.
    pub(super) fn paint(
        &mut self,
        target: &Pen,
        picture: &Picture,
        view: &Viewport,
        palette: &Palette,
    ) -> Result<Viewport, JsValue> {
        let moved = view.to_screen(self.first_view.to_plane(Point::ZERO));
        let [across, down] = self.density();
        let shift = Vec2::new(moved.x * across, moved.y * down).round();
        let step = shift - std::mem::replace(&mut self.shift, shift);
        let view = self.first_view.panned(self.in_css(shift));

        let Size { width, height } = self.bitmap;
        let uncovered = |step: f64, side: f64| match step > 0.0 {
            true => (0.0, step.min(side)),
            false => ((side + step).max(0.0), side),
        };
        let ((left, right), (top, bottom)) = (uncovered(step.x, width), uncovered(step.y, height));
        for edge in [Rect::new(left, 0.0, right, height), Rect::new(0.0, top, width, bottom)] {
            if edge.area() > 0.0 {
                self.fill(edge, picture, &view, palette)?;
            }
        }
        target.reset_transform()?;
        self.copy_wrapping(target, &self.canvas, shift)?;
        Ok(view)
    }

    /// Draws the tiles in a part of the view, given in pixels of the bitmap.
    fn fill(
        &self,
        part: Rect,
        picture: &Picture,
        view: &Viewport,
        palette: &Palette,
    ) -> Result<(), JsValue> {
        let size = self.in_css(part.size().to_vec2()).to_size();
        let to_middle = self.in_css(self.bitmap.to_rect().center() - part.center());
        let tiles = picture.draw_ground(&view.panned(to_middle).resized(size), palette);
        let patch = new_canvas(part.size())?;
        paint(&pen(&patch)?, size, part.size(), Some(palette.paper()), &tiles)?;
        self.copy_wrapping(&pen(&self.canvas)?, &patch, part.origin().to_vec2() - self.shift)
    }

    /// What passes one edge of the target comes in at the opposite one.
    fn copy_wrapping(
        &self,
        target: &Pen,
        source: &HtmlCanvasElement,
        corner: Vec2,
    ) -> Result<(), JsValue> {
        let both = |at: f64, side: f64| {
            let inside = at - side * (at / side).floor();
            [inside, inside - side]
        };
        for x in both(corner.x, self.bitmap.width) {
            for y in both(corner.y, self.bitmap.height) {
                target.draw_image_with_html_canvas_element(source, x, y)?;
            }
        }
        Ok(())
    }

    fn density(&self) -> [f64; 2] {
        let size = self.first_view.size();
        [self.bitmap.width / size.width, self.bitmap.height / size.height]
    }

    fn in_css(&self, pixels: Vec2) -> Vec2 {
        let [across, down] = self.density();
        Vec2::new(pixels.x / across, pixels.y / down)
    }
}

impl Drop for Backdrop {
    /// Frees the pixels now, and not when garbage is next collected.
    fn drop(&mut self) {
        self.canvas.set_width(0);
    }
}
