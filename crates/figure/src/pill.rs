//! A few words beside some tiles, such as what a sliding piece covers.

use crate::display::add_line;
use crate::geometry::bounding_box;
use crate::sheet::Sheet;
use crate::{Item, Palette, Stroke};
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
    let (letters, room) = (text.chars().count() as f64, view.size());
    let size = (14.0 * palette.weight).min(room.width / (0.56 * letters + 3.0));
    let (reach, radius) = (0.28 * size * letters - 0.2 * size, 0.95 * size);
    let [top, bottom] = [area.y0, area.y1].map(|y| view.to_screen(Point::new(area.center().x, y)));
    let (gap, side) = (radius + 4.0, reach + radius + 2.0);
    let y = if top.y >= gap + radius { top.y - gap } else { bottom.y + gap };
    let at =
        Point::new(top.x.min(room.width - side).max(side), y.min(room.height - gap).max(radius));

    let mut path = BezPath::new();
    add_line(&mut path, at - (reach, 0.0), at + (reach, 0.0));
    sheet.items.extend([
        Item::stroked(path, Stroke::solid(palette.ink, 2.0 * radius)),
        Item::Text { text, places: vec![at], size, is_bold: true, fill: palette.paper },
    ]);
}
