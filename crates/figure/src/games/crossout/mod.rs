//! The picture of a position of Cross out.

mod insets;

use crate::display::{add_line, circles};
use crate::geometry::cell_at;
use crate::layer::{Drawing, Layer, add_rect, rect_path};
use crate::sheet::Sheet;
use crate::{Item, Mark, Picture, Stroke, Tone};
use kurbo::{BezPath, Point};
use std::rc::Rc;
use tileproof_core::crossout::{Analysis, Axis, CrossOut, Line, Overlay};
use tileproof_core::{Cell, Game};

/// What to show besides the position.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct CrossOutView {
    /// What is drawn on the handles and on the map of positions.
    pub overlay: Overlay,
    /// The overlay's values for this position. Without them the handles stay plain.
    pub analysis: Option<Analysis>,
    /// Whether the last move is animated.
    pub has_arrived: bool,
    /// Lines to mark, such as a hint.
    pub marked: Vec<(Line, Tone)>,
}

/// The board after these moves, a handle beside each live line, the live cells closed up, and the
/// map of positions.
pub fn crossout_picture(game: &CrossOut, played: &[Line], view: CrossOutView) -> Picture {
    let mut picture = Picture::new(game.board().clone());
    let bounds = game.board().bounds().unwrap_or_default();
    let lines = Lines { game: game.clone(), played: played.into(), bounds, view };
    picture.marks.push(Mark::Layer(Layer(Rc::new(lines))));
    picture
}

#[derive(Debug)]
struct Lines {
    game: CrossOut,
    played: Vec<Line>,
    bounds: [[i32; 2]; 2],
    view: CrossOutView,
}

impl Lines {
    fn ends(&self, line: Line) -> [Cell; 2] {
        self.bounds.map(|corner| line.cell(corner[usize::from(line.axis == Axis::Column)]))
    }

    fn draw_crossings(&self, sheet: &mut Sheet) {
        let (mut wash, mut strokes) = (BezPath::new(), [BezPath::new(), BezPath::new()]);
        for (index, &line) in self.played.iter().enumerate() {
            let [first, last] = self.ends(line);
            let band = sheet.squares(first, last);
            if band.area() <= 0.0 {
                continue;
            }
            add_rect(&mut wash, band);
            let (middle, inset) = (sheet.place(first), sheet.view.scale() * 0.22);
            let [from, to] = match line.axis {
                Axis::Row => [band.x0 + inset, band.x1 - inset].map(|x| Point::new(x, middle.y)),
                Axis::Column => [band.y0 + inset, band.y1 - inset].map(|y| Point::new(middle.x, y)),
            };
            let is_arriving = self.view.has_arrived && index + 1 == self.played.len();
            add_line(
                &mut strokes[index % 2],
                from,
                from.lerp(to, if is_arriving { sheet.progress } else { 1.0 }),
            );
        }
        let (palette, width) = (sheet.palette, sheet.line_width());
        sheet.items.push(Item::filled(wash, palette.paper.faded(0.86)));
        // The second player's lines are dashed as well, for a photocopier.
        let [first, second] = strokes;
        sheet.items.push(Item::stroked(first, Stroke::solid(palette.ink, width)));
        sheet.items.push(Item::stroked(
            second,
            Stroke { colour: palette.accent, width, dash: width * 2.2 },
        ));
    }

    fn draw_handle(&self, sheet: &mut Sheet, line: Line) {
        let (palette, radius) = (sheet.palette, sheet.room_on(0) * 0.62);
        let across = self.bounds[0][usize::from(line.axis == Axis::Column)] - 1;
        let (place, analysis) = (sheet.place(line.cell(across)), self.view.analysis.as_ref());
        let value = match self.view.overlay {
            Overlay::Grundy => analysis
                .and_then(|known| known.grundy_after(line))
                .map(|value| (value.to_string(), value == 0)),
            Overlay::Colours => analysis
                .and_then(|known| known.is_winning(line))
                .filter(|&wins| wins)
                .map(|_| ("W".into(), true)),
            _ => None,
        };
        let wins = value.as_ref().is_some_and(|(_, wins)| *wins);
        let (fill, ink) =
            if wins { (palette.success, palette.paper) } else { (palette.paper, palette.ink) };
        let stroke = Some(Stroke::solid(palette.rim, 1.0));
        sheet.items.push(Item::Path { path: circles([place], radius), fill: Some(fill), stroke });
        if let Some((text, _)) = value {
            return sheet.write(text, place, radius * 1.1, ink);
        }
        let along = (sheet.place(line.cell(across + 1)) - place) * 0.08;
        let mut chevron = BezPath::new();
        for side in [-2.0, 2.0] {
            add_line(
                &mut chevron,
                place + along,
                place - along * 0.6 + along.turn_90() * side * 0.8,
            );
        }
        sheet.items.push(Item::stroked(chevron, Stroke::solid(ink.faded(0.7), radius * 0.13)));
    }
}

impl Drawing for Lines {
    fn draw(&self, sheet: &mut Sheet) {
        self.draw_crossings(sheet);
        for &(line, tone) in &self.view.marked {
            let ([first, last], colour) = (self.ends(line), sheet.palette.tone(tone));
            let stroke = Some(Stroke::solid(colour, sheet.line_width() * 0.6));
            sheet.items.push(Item::Path {
                path: rect_path(sheet.squares(first, last)),
                fill: Some(colour.faded(0.16)),
                stroke,
            });
        }
        if sheet.tile_pixels() >= 9.0 {
            let area = sheet.view.area();
            let [low, high] = [(area.x0, area.y0), (area.x1, area.y1)]
                .map(|at| cell_at(sheet.board.tiling(), at.into()));
            for axis in Axis::BOTH {
                let lines = self.game.live_lines(axis, axis.through(low).index);
                lines
                    .take_while(|line| line.index <= axis.through(high).index)
                    .for_each(|line| self.draw_handle(sheet, line));
            }
        } else {
            sheet.lost.overlay |= self.view.overlay != Overlay::None;
        }
    }

    fn draw_insets(&self, sheet: &mut Sheet) {
        insets::draw(sheet, self);
    }

    fn aside_share(&self) -> f64 {
        insets::SHARE
    }

    fn reach(&self) -> f64 {
        1.0
    }
}
