//! The display list: the few things that every back end must be able to draw, in pixels.

use kurbo::{BezPath, Point, Vec2};
use std::fmt;

/// Red, green, blue and opacity. It prints as a CSS colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub(crate) const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xFF).to_be_bytes())
    }

    pub(crate) fn faded(self, opacity: f64) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (f64::from(a) * opacity) as u8])
    }

    /// The opaque colour a fraction of the way to another.
    pub(crate) fn towards(self, other: Self, fraction: f64) -> Self {
        let mix = |i: usize| {
            (f64::from(self.0[i]) * (1.0 - fraction) + f64::from(other.0[i]) * fraction).round()
                as u8
        };
        Self([mix(0), mix(1), mix(2), 0xFF])
    }

    /// How light it looks in greyscale, from 0 to 255.
    pub(crate) fn grey(self) -> u32 {
        let [r, g, b, _] = self.0.map(u32::from);
        (299 * r + 587 * g + 114 * b) / 1000
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u32::from_be_bytes(self.0) {
            rgba if self.0[3] == 0xFF => write!(f, "#{:06x}", rgba >> 8),
            rgba => write!(f, "#{rgba:08x}"),
        }
    }
}

/// A line with round ends and joins.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stroke {
    /// Its colour.
    pub colour: Colour,
    /// Its width.
    pub width: f64,
    /// The length of each dash and gap, or 0 for a solid line.
    pub dash: f64,
}

impl Stroke {
    pub(crate) fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: 0.0 }
    }
}

/// One thing to draw. Later items cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Item {
    /// Copies of the polygon with these `corners`, one at each of `places`.
    Tiles { corners: Vec<Vec2>, places: Vec<Point>, fill: Colour },
    /// Square `pixels` of side `step`, in rows of `columns` from the top left corner.
    Bitmap { columns: usize, step: f64, pixels: Vec<Colour> },
    /// A `path`, filled and then stroked.
    Path { path: BezPath, fill: Option<Colour>, stroke: Option<Stroke> },
    /// Copies of some `text`, one centred at each of `places`.
    Text { text: String, places: Vec<Point>, size: f64, is_bold: bool, fill: Colour },
}

impl Item {
    pub(crate) fn filled(path: BezPath, fill: Colour) -> Self {
        Self::Path { path, fill: Some(fill), stroke: None }
    }

    /// Turns its colours to the greys that they look like.
    pub(crate) fn bleach(&mut self) {
        let bleach = |colour: &mut Colour| {
            let grey = colour.grey() as u8;
            *colour = Colour([grey, grey, grey, colour.0[3]]);
        };
        match self {
            Self::Tiles { fill, .. } | Self::Text { fill, .. } => bleach(fill),
            Self::Bitmap { pixels, .. } => pixels.iter_mut().for_each(bleach),
            Self::Path { fill, stroke, .. } => fill
                .iter_mut()
                .chain(stroke.as_mut().map(|stroke| &mut stroke.colour))
                .for_each(bleach),
        }
    }

    pub(crate) fn stroked(path: BezPath, stroke: Stroke) -> Self {
        Self::Path { path, fill: None, stroke: Some(stroke) }
    }
}

pub(crate) fn add_line(path: &mut BezPath, from: Point, to: Point) {
    path.move_to(from);
    path.line_to(to);
}

pub(crate) fn add_polygon(path: &mut BezPath, corners: impl IntoIterator<Item = Point>) {
    let mut corners = corners.into_iter();
    if let Some(first) = corners.next() {
        path.move_to(first);
        corners.for_each(|corner| path.line_to(corner));
        path.close_path();
    }
}

/// Four cubic arcs each. Kurbo's own circles would bring trigonometry into the download.
pub(crate) fn circles(centres: impl IntoIterator<Item = Point>, radius: f64) -> BezPath {
    const HANDLE: f64 = 0.552_285;
    let mut path = BezPath::new();
    for centre in centres {
        let mut spoke = Vec2::new(radius, 0.0);
        path.move_to(centre + spoke);
        for _ in 0..4 {
            let next = spoke.turn_90();
            path.curve_to(
                centre + spoke + next * HANDLE,
                centre + next + spoke * HANDLE,
                centre + next,
            );
            spoke = next;
        }
        path.close_path();
    }
    path
}

/// Gathers values by key, in order of first appearance, so that like things are drawn together.
pub(crate) fn grouped<K: PartialEq, V>(entries: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    // Looking back only so far keeps this linear when nearly every key differs.
    const MEMORY: usize = 48;
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in entries {
        match groups.iter_mut().rev().take(MEMORY).find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}
