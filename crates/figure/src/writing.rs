//! What the SVG and TikZ writers share.

use crate::display::grouped;
use crate::{Colour, Item, Palette};
use kurbo::{BezPath, PathEl, Point, Rect};
use std::borrow::Cow;

/// Two decimals at most. Going through an integer keeps float printing out of the download.
pub(crate) fn number(value: f64) -> String {
    let hundredths = (value * 100.0).round() as i64;
    let (sign, size) = (if hundredths < 0 { "-" } else { "" }, hundredths.unsigned_abs());
    let digits = format!("{sign}{}.{:02}", size / 100, size % 100);
    digits.trim_end_matches('0').trim_end_matches('.').into()
}

pub(crate) fn point(point: Point) -> String {
    format!("{} {}", number(point.x), number(point.y))
}

/// A display list as an export in this palette holds it.
pub(crate) fn toned<'a>(items: &'a [Item], palette: &Palette) -> Cow<'a, [Item]> {
    let mut items = Cow::Borrowed(items);
    if palette.is_grey {
        items.to_mut().iter_mut().for_each(Item::bleach);
    }
    items
}

/// A path in SVG's notation.
pub(crate) fn path_data(path: &BezPath) -> String {
    let element = |element| match element {
        PathEl::MoveTo(a) => format!("M{}", point(a)),
        PathEl::LineTo(a) => format!("L{}", point(a)),
        PathEl::QuadTo(a, b) => format!("Q{} {}", point(a), point(b)),
        PathEl::CurveTo(a, b, c) => format!("C{} {} {}", point(a), point(b), point(c)),
        PathEl::ClosePath => "Z".into(),
    };
    path.iter().map(element).collect()
}

/// A bitmap as the runs of each colour along its rows.
pub(crate) fn runs(columns: usize, step: f64, pixels: &[Colour]) -> Vec<(Colour, Vec<Rect>)> {
    grouped(pixels.chunks(columns.max(1)).enumerate().flat_map(|(y, row)| {
        row.chunk_by(PartialEq::eq).scan(0, move |x, run| {
            let [x0, y0, x1, y1] = [*x, y, *x + run.len(), y + 1].map(|count| count as f64 * step);
            *x += run.len();
            Some((run[0], Rect::new(x0, y0, x1, y1)))
        })
    }))
}
