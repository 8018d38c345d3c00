//! An author's marks. Fills lie under the pieces, lines between them, and words over all.

mod digits;
mod words;

use crate::display::{add_line, add_polygon, circles};
use crate::games::Step;
use crate::geometry::bounding_box;
use crate::marks::{inset, legs};
use crate::outline::outline;
use crate::sheet::Sheet;
use crate::{Item, Mark, Picture, Stroke, coordinates, crop, light};
use kurbo::{BezPath, Rect};
use std::fmt::Debug;
use tileproof_core::markup::{Annotation, Shape};
use tileproof_core::{Cell, CellSet};

/// Draws what an author adds, in its three turns among a picture's own marks.
pub(crate) trait Artist: Debug {
    fn draw_under(&self, sheet: &mut Sheet, picture: &Picture);
    fn draw_between(&self, sheet: &mut Sheet, picture: &Picture);
    /// Tells whether part of the board is cropped wholly out of sight.
    fn draw_over(&self, sheet: &mut Sheet, picture: &Picture) -> bool;

    /// The cells whose middle a mark takes, so that their digits must give way.
    fn written_on(&self, picture: &Picture) -> Vec<Cell>;

    /// The part of the plane that has marks.
    fn area(&self, picture: &Picture) -> Option<Rect>;
}

#[derive(Debug)]
pub(crate) struct Annotator;

impl Artist for Annotator {
    fn draw_under(&self, sheet: &mut Sheet, picture: &Picture) {
        draw_fills(sheet, picture);
        digits::draw(sheet, picture);
        coordinates::draw_in_cells(sheet, picture);
    }

    fn draw_between(&self, sheet: &mut Sheet, picture: &Picture) {
        draw_lines(sheet, picture);
    }

    fn draw_over(&self, sheet: &mut Sheet, picture: &Picture) -> bool {
        words::draw_labels(sheet, picture);
        words::draw_names(sheet, picture);
        crop::draw(sheet, picture)
    }

    fn written_on(&self, picture: &Picture) -> Vec<Cell> {
        digits::displaced(picture).sorted()
    }

    fn area(&self, picture: &Picture) -> Option<Rect> {
        let mut cells = Vec::new();
        all(picture).for_each(|mark| cells.extend_from_slice(&mark.cells));
        bounding_box(picture.board.tiling(), cells)
    }
}

fn all(picture: &Picture) -> impl Iterator<Item = &Annotation> {
    picture.marked.trail.iter().chain(&picture.marked.markup.marks)
}

fn is_ghost_token(mark: &Annotation) -> bool {
    mark.shape == Shape::Ghost && mark.cells.len() == 1
}

/// The cell that holds the text of a mark that is no line.
fn middle(mark: &Annotation) -> Option<Cell> {
    mark.cells.get(mark.cells.len() / 2).copied()
}

fn labelled(picture: &Picture) -> impl Iterator<Item = Cell> {
    let is_written = |mark: &&Annotation| !mark.text.is_empty() && !mark.shape.is_line();
    all(picture).filter(is_written).filter_map(middle)
}

fn ghost_tokens(picture: &Picture) -> impl Iterator<Item = Cell> {
    all(picture).filter(|mark| is_ghost_token(mark)).map(|mark| mark.cells[0])
}

fn has_token(picture: &Picture, cell: Cell) -> bool {
    picture.marks.iter().any(|mark| matches!(mark, Mark::Token(token) if token.at == cell))
}

fn has_peg(picture: &Picture, cell: Cell) -> bool {
    picture.layer().is_some_and(|layer| layer.hides_number_on(cell))
}

fn draw_fills(sheet: &mut Sheet, picture: &Picture) {
    for mark in all(picture).filter(|mark| mark.shape == Shape::Fill) {
        let colour = sheet.palette.pen(mark.ink);
        let opacity = if colour == sheet.palette.ink { 0.22 } else { 0.32 };
        sheet.items.push(Item::filled(outline(sheet, &mark.cells, 0.5), colour.faded(opacity)));
    }
}

fn draw_lines(sheet: &mut Sheet, picture: &Picture) {
    let (paper, width) = (sheet.palette.paper, sheet.line_width());
    let taken = [labelled(picture).collect(), ghost_tokens(picture).collect()];
    for mark in all(picture) {
        let (colour, mut solid) = (sheet.palette.pen(mark.ink), BezPath::new());
        let is_dashed = mark.is_dashed || mark.shape == Shape::Ghost;
        let mut stroke = Stroke { colour, width, dash: if is_dashed { width * 2.2 } else { 0.0 } };
        let mut fill = None;
        let path = match mark.shape {
            Shape::Text | Shape::Fill => continue,
            Shape::Path | Shape::Arrow => line(sheet, picture, mark, &taken, &mut solid),
            Shape::Outline => outline(sheet, &mark.cells, inset(sheet) * 0.6),
            Shape::Ghost => {
                (stroke.width, stroke.dash) = (width * 0.6, width * 1.3);
                fill = Some(paper.towards(colour, 0.1).faded(0.6));
                match mark.cells[..] {
                    [cell] => circles([sheet.place(cell)], sheet.room_on(cell.t) * 0.7),
                    _ => outline(sheet, &mark.cells, inset(sheet)),
                }
            }
        };
        if fill.is_none() {
            // The casing sets the line off from a tile of any colour.
            let casing = Stroke::solid(paper.faded(0.7), width + 2.5);
            sheet.items.push(Item::stroked(path.clone(), casing));
            sheet.items.push(Item::stroked(solid.clone(), Stroke { width: 2.5, ..casing }));
        }
        sheet
            .items
            .extend([Item::Path { path, fill, stroke: Some(stroke) }, Item::filled(solid, colour)]);
    }
}

/// The strokes of a path, which stop short of whatever is in a cell. Its head and the dots by which
/// its steps are counted go into `solid`.
fn line(
    sheet: &Sheet,
    picture: &Picture,
    mark: &Annotation,
    [written, ghosts]: &[CellSet; 2],
    solid: &mut BezPath,
) -> BezPath {
    let (mut path, width, last) =
        (BezPath::new(), sheet.line_width(), mark.cells.len().saturating_sub(1));
    let gap = |cell: Cell| {
        let has_disc = has_token(picture, cell) || has_peg(picture, cell) || ghosts.contains(cell);
        let share = match () {
            () if has_disc => 0.8,
            () if written.contains(cell) => 0.55,
            () => 0.0,
        };
        share * sheet.room_on(cell.t)
    };
    let reach = sheet.view.size().max_side() + 50.0;
    for (index, &from) in mark.cells.iter().enumerate() {
        let has_head = mark.shape == Shape::Arrow && last > 0;
        if gap(from) == 0.0 && !(has_head && index == last) && sheet.is_near_view(sheet.place(from))
        {
            solid.extend(circles([sheet.place(from)], width * 1.25));
        }
        let Some(&to) = mark.cells.get(index + 1).filter(|&&to| to != from) else { continue };
        let mut step = Step::flat(from, to);
        if sheet.board.wrap().is_some() {
            step.aim = light::aim(sheet.board, from, to);
        }
        for [tail, tip] in legs(sheet, &step) {
            let (way, length) = ((tip - tail).normalize(), tail.distance(tip));
            // Between two full cells there would be nothing left to see.
            let share = (0.62 * length / (gap(from) + gap(to))).min(1.0);
            let (start, mut end) = (gap(from) * share, length - gap(to) * share);
            if has_head && index + 1 == last {
                let (point, along) = (tail + way * end, way * width);
                let (neck, across) = (point - along * 3.8, along.turn_90() * 2.1);
                add_polygon(solid, [neck + across, point, neck - across]);
                end -= width * 3.6;
            }
            // A line of millions of dashes would freeze the page, so only its part near the view is kept.
            let nearest = (sheet.view.size().to_rect().center() - tail).dot(way);
            let [start, end] = [start.max(nearest - reach), end.min(nearest + reach)];
            if start < end {
                add_line(&mut path, tail + way * start, tail + way * end);
            }
        }
    }
    path
}
