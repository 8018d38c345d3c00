//! Which part of the plane is on show, and how large.

use kurbo::{Point, Rect, Size, Vec2};

/// The most tiles that are drawn one by one: in a frame on screen, and in a picture that is drawn once.
const MOST_DRAWN: u32 = 30_000;
const MOST_DRAWN_ONCE: u32 = 100_000;

/// Maps the plane of a tiling to a rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    size: Size,
    centre: Point,
    scale: f64,
    pub(crate) most_drawn: u32,
}

impl Viewport {
    /// Shows all of `area` with a margin, at no more than `largest_scale` pixels to the unit.
    pub fn fitting(area: Rect, size: Size, largest_scale: f64) -> Self {
        let margin = (size.min_side() * 0.14).min(72.0);
        let scale =
            ((size.width - margin) / area.width()).min((size.height - margin) / area.height());
        let scale = scale.min(largest_scale).max(1e-12);
        Self { size, centre: area.center(), scale, most_drawn: MOST_DRAWN }
    }

    /// Its size in pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Pixels to one unit of the tiling.
    pub fn scale(&self) -> f64 {
        self.scale
    }

    /// Where a point of the plane is drawn.
    pub fn to_screen(&self, point: Point) -> Point {
        (self.size.to_vec2() / 2.0 + (point - self.centre) * self.scale).to_point()
    }

    /// Where a part of the plane is drawn.
    #[doc(hidden)]
    pub fn rect_on_screen(&self, area: Rect) -> Rect {
        Rect::from_origin_size(self.to_screen(area.origin()), area.size() * self.scale)
    }

    /// The point of the plane under a pixel.
    pub fn to_plane(&self, pixel: Point) -> Point {
        self.centre + (pixel.to_vec2() - self.size.to_vec2() / 2.0) / self.scale
    }

    /// The part of the plane on show.
    pub fn area(&self) -> Rect {
        Rect::from_center_size(self.centre, self.size / self.scale)
    }

    /// The same view in another number of pixels.
    #[must_use]
    pub fn resized(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// The same part of the plane, larger and in more detail.
    pub(crate) fn enlarged(self, factor: f64) -> Self {
        let (size, scale) = (self.size * factor, self.scale * factor);
        Self { size, scale, most_drawn: MOST_DRAWN_ONCE, ..self }
    }

    /// The view after dragging the plane by some pixels.
    #[must_use]
    pub fn panned(self, by: Vec2) -> Self {
        Self { centre: self.centre - by / self.scale, ..self }
    }

    /// The view at another scale, with the same point under this pixel.
    #[must_use]
    pub fn zoomed(self, pixel: Point, scale: f64) -> Self {
        let zoomed = Self { scale, ..self };
        Self { centre: self.centre + (self.to_plane(pixel) - zoomed.to_plane(pixel)), ..zoomed }
    }

    /// The least change that brings an area into view.
    #[must_use]
    pub fn including(self, area: Rect) -> Self {
        let scale =
            self.scale.min(self.size.width / area.width()).min(self.size.height / area.height());
        let half = self.size / scale / 2.0;
        let x = self.centre.x.max(area.x1 - half.width).min(area.x0 + half.width);
        let y = self.centre.y.max(area.y1 - half.height).min(area.y0 + half.height);
        Self { centre: Point::new(x, y), scale, ..self }
    }

    /// The view a fraction of the way to another.
    #[must_use]
    pub fn towards(self, other: Self, fraction: f64) -> Self {
        // Blending the span of the view, not the scale, keeps what both show in sight throughout.
        let span = (1.0 - fraction) / self.scale + fraction / other.scale;
        Self { centre: self.centre.lerp(other.centre, fraction), scale: 1.0 / span, ..other }
    }
}
