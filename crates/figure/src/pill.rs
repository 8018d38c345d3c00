//! A few words beside some tiles, such as what a sliding piece covers.

use crate::display::add_line;
use crate::geometry::bounding_box;
use crate::sheet::Sheet;
use crate::{Colour, Item, Palette, Stroke};
use kurbo::{BezPath, Point};
use tileproof_core::Cell;
use tileproof_core::proof::{Names, Part, Sentence};

/// It stands above the tiles, clear of a finger, or else below them.
pub(crate) fn draw(sheet: &mut Sheet, cells: &[Cell], words: &Sentence) {
    let Some(area) = bounding_box(sheet.board.tiling(), cells.iter().copied()) else { return };
    let (palette, view, mut text) = (sheet.palette, sheet.view, String::new());
    for part in words.parts() {
        match part {
            Part::Words(words) => text += words,
            Part::Colour(colour) => {
                // A colour has no name once the host page has made it another.
                let is_ours =
                    |own: &Palette| own.class(colour.into()) == palette.class(colour.into());
                let is_named = is_ours(&Palette::LIGHT) || is_ours(&Palette::DARK);
                text += &if is_named { Names::Screen } else { Names::Digits }.of(colour);
            }
        }
    }
    let (letters, room) = (letters(&text), view.size());
    let size = (14.0 * palette.weight).min(room.width / (0.56 * letters + 3.0));
    let (reach, radius) = (reach(&text, size), 0.95 * size);
    let [top, bottom] = [area.y0, area.y1].map(|y| view.to_screen(Point::new(area.center().x, y)));
    let (gap, side) = (radius + 4.0, reach + radius + 2.0);
    let y = if top.y >= gap + radius { top.y - gap } else { bottom.y + gap };
    let at =
        Point::new(top.x.min(room.width - side).max(side), y.min(room.height - gap).max(radius));
    write(sheet, text, at, [size, radius], [palette.ink, palette.paper]);
}

/// Text on a plate with round ends.
pub(crate) fn write(
    sheet: &mut Sheet,
    text: String,
    at: Point,
    [size, radius]: [f64; 2],
    [plate, ink]: [Colour; 2],
) {
    let (mut path, reach) = (BezPath::new(), reach(&text, size));
    add_line(&mut path, at - (reach, 0.0), at + (reach, 0.0));
    sheet.items.push(Item::stroked(path, Stroke::solid(plate, 2.0 * radius)));
    sheet.write(text, at, size, ink);
}

/// From the middle of a plate to the centre of either end.
pub(crate) fn reach(text: &str, size: f64) -> f64 {
    (0.28 * letters(text) - 0.2) * size
}

/// About how many Latin letters wide some text is. No font is at hand to measure it.
pub(crate) fn letters(text: &str) -> f64 {
    let width = |letter| match letter {
        // An accent typed apart from its letter.
        '\u{300}'..='\u{36F}' => 0.0,
        // East Asian scripts and emoji are square.
        '\u{2E80}'.. => 1.8,
        _ => 1.0,
    };
    text.chars().map(width).sum()
}
