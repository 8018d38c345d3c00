//! The count of each colour, set under an exported picture.

use crate::layer::rect_path;
use crate::{Item, Palette, Picture, Stroke, ground};
use kurbo::{Point, Rect};

/// The side of a swatch, in pixels.
const SWATCH: f64 = 28.0;
const GAP: f64 = 14.0;

/// How many of something have each colour.
#[doc(hidden)]
pub struct Tally {
    /// What is counted, as in "Pegs on each colour".
    pub heading: String,
    /// Each colour, and its count.
    pub counts: Vec<(i64, usize)>,
}

/// The heading, and a swatch and a count for each colour, in rows under a frame. Also gives the height that they take.
pub(crate) fn draw(
    picture: &Picture,
    palette: &Palette,
    Tally { heading, counts }: &Tally,
    frame: Rect,
) -> (Vec<Item>, f64) {
    // A large picture is scaled down as a whole, and its tally must stay legible.
    let scale = (frame.width() / 450.0).max(1.0);
    let (side, gap) = (SWATCH * scale, GAP * scale);
    let longest = counts.iter().map(|(_, count)| count.to_string().len()).max().unwrap_or(1);
    let words = (longest + 1) as f64 * 0.45 * side;
    let pitch = side + words + gap;
    let size = (0.6 * side).min(1.8 * frame.width() / heading.len() as f64);
    let (text, places) = (heading.clone(), vec![Point::new(frame.center().x, frame.y1 + gap)]);
    let mut items = vec![Item::Text { text, places, size, is_bold: false, fill: palette.ink }];
    let mut top = frame.y1 + gap + size;
    for row in counts.chunks((((frame.width() + gap) / pitch) as usize).max(1)) {
        let mut left = frame.center().x - (pitch * row.len() as f64 - gap) / 2.0;
        for &(class, count) in row {
            let (swatch, fill) = (
                Rect::new(left, top, left + side, top + side),
                ground::fill(palette, picture, Some(class)),
            );
            let edge = Stroke::solid(palette.rim, scale);
            items.push(Item::Path {
                path: rect_path(swatch),
                fill: Some(fill),
                stroke: Some(edge),
            });
            let mut write = |text, place, size, is_bold, fill| {
                items.push(Item::Text { text, places: vec![place], size, is_bold, fill })
            };
            if !picture.marked.markup.hides_digits {
                write(
                    class.to_string(),
                    swatch.center(),
                    0.55 * side,
                    false,
                    Palette::ink_on(fill),
                );
            }
            let beside = Point::new(swatch.x1 + words / 2.0 + 2.0, swatch.center().y);
            write(count.to_string(), beside, 0.68 * side, true, palette.ink);
            left += pitch;
        }
        top += side + gap / 2.0;
    }
    (items, top - frame.y1)
}
