//! From a still's pixels to TikZ's units. One unit is the step from a cell to the next in its row.

use crate::geometry::{cell_at, centre};
use crate::{Picture, Viewport, Width};
use kurbo::{Point, Rect};
use tileproof_core::{Cell, Tiling};

/// TeX's numbers and lengths end at 16,384. So a picture is at most this many units across, and its
/// origin is at most this many of its own widths away.
const MOST_UNITS: f64 = 1_000.0;
const FURTHEST: f64 = 4.0;

pub(super) struct Ruler {
    view: Viewport,
    tiling: Tiling,
    frame: Rect,
    /// The cell whose centre is (0, 0).
    origin: Cell,
    /// How many cells make a unit: 1, except on a huge board.
    cells: f64,
}

/// Enough digits for a picture of any size.
pub(super) fn fine(value: f64) -> String {
    let digits = format!("{value:.4}");
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    if digits == "-0" { "0" } else { digits }.into()
}

impl Ruler {
    pub(super) fn new(picture: &Picture, frame: Rect) -> Self {
        let (view, tiling) =
            (picture.frame.unwrap_or_else(|| picture.still_view()), picture.board.tiling());
        let mut ruler = Self { view, tiling, frame, origin: Cell::default(), cells: 1.0 };
        if ruler.place(ruler.origin).distance(frame.center()) > FURTHEST * frame.size().max_side() {
            ruler.origin = Cell { t: 0, ..cell_at(tiling, view.to_plane(frame.center())) };
        }
        while ruler.length(frame.size().max_side()) > MOST_UNITS {
            ruler.cells *= 10.0;
        }
        ruler
    }

    /// The pixel at a cell's centre.
    pub(super) fn place(&self, cell: Cell) -> Point {
        self.view.to_screen(centre(self.tiling, cell))
    }

    pub(super) fn view(&self) -> &Viewport {
        &self.view
    }

    pub(super) fn length(&self, pixels: f64) -> f64 {
        pixels / (self.view.scale() * self.tiling.basis()[0][0] * self.cells)
    }

    pub(super) fn at(&self, pixel: Point) -> String {
        let room = self.frame.inflate(self.frame.size().max_side(), self.frame.size().max_side());
        let near = Point::new(pixel.x.clamp(room.x0, room.x1), pixel.y.clamp(room.y0, room.y1));
        let offset = near - self.place(self.origin);
        let [x, y] =
            [offset.x, offset.y].map(|pixels| fine((self.length(pixels) * 1e3).round() / 1e3));
        format!("({x},{y})")
    }

    pub(super) fn rectangle(&self, area: &Rect) -> String {
        format!("{} rectangle {}", self.at(area.origin()), self.at(Point::new(area.x1, area.y1)))
    }

    /// The length of a unit, for TeX to work out. Without a width, a pixel is `scale` points or less.
    pub(super) fn unit(&self, scale: f64, width: Option<Width>) -> String {
        // The spare hundredth and tenth of a point are for rounding, here and in TeX.
        let hundredths = (self.length(self.frame.width()) * 100.0).ceil() + 1.0;
        let fitted = |width: &str| format!("\\the\\dimexpr({width}-0.1pt)*100/{hundredths}\\relax");
        match width {
            Some(Width::Fixed { points, .. }) => {
                format!("{}pt", fine((points - 0.1) * 100.0 / hundredths))
            }
            Some(Width::OfLine { share, line }) => fitted(&format!("{}{line}", fine(share))),
            None => {
                // A fifth of the page is left for a heading and a caption.
                let rows = (self.length(self.frame.height()) * 100.0).ceil().max(100.0);
                let tallest = format!("\\the\\dimexpr\\textheight*80/{rows}\\relax");
                format!(
                    "min({}pt, {}, {tallest})",
                    fine(scale / self.length(1.0)),
                    fitted("\\linewidth")
                )
            }
        }
    }

    pub(super) fn explain(&self) -> String {
        let unit = if self.cells == 1.0 {
            "One unit is one cell".into()
        } else {
            format!("One unit is {} cells", self.cells)
        };
        format!(
            "{unit}, y points down, and (0,0) is the centre of {}.",
            self.tiling.show(self.origin)
        )
    }
}
