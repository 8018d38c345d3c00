//! The goal's rings and star, the soldiers' line, and a jump's arrow.

use super::PegLayer;
use crate::display::{add_line, add_polygon, circles};
use crate::sheet::Sheet;
use crate::{Item, Stroke, marks};
use kurbo::{BezPath, Point, Vec2};
use tileproof_core::pegs::Goal;
use tileproof_core::{Cell, Game};

/// The right half of a star with five points, from the top.
const HALF_STAR: [(f64, f64); 6] =
    [(0.0, -1.0), (0.27, -0.37), (0.95, -0.31), (0.44, 0.14), (0.59, 0.81), (0.0, 0.46)];
/// From afar, a goal with more rings than this is not drawn.
const FEW: usize = 100;

/// `visible` is `None` when the tiles are too many or too small to list.
pub(super) fn draw_goal(sheet: &mut Sheet, layer: &PegLayer, visible: Option<&[Cell]>) {
    let (position, palette) = (&layer.position, sheet.palette);
    let (room, goal) = (sheet.room_on(0).max(5.0), position.goal().cells());
    let candidates = if goal.len() <= FEW { goal } else { visible.unwrap_or_default() };
    sheet.lost.pieces |= goal.len() > FEW && visible.is_none();
    let wanted = candidates.iter().filter(|cell| goal.binary_search(cell).is_ok());
    let mut places: Vec<Point> = wanted.map(|&cell| sheet.place(cell)).collect();
    if *position.goal() == Goal::One && position.is_won() {
        places.extend(position.outermost().map(|[last, ..]| sheet.place(last)));
    }
    places.retain(|&place| sheet.is_near_view(place));
    let colour = if position.is_won() { palette.success } else { palette.accent };
    let stroke = Stroke::solid(colour, room * 0.09 + 0.4);
    match (position.goal(), &places[..]) {
        (&Goal::Reach(target), &[place]) if !position.is_won() => {
            let right = HALF_STAR.map(Vec2::from);
            let left = right[1..5].iter().rev().map(|point| Vec2::new(-point.x, point.y));
            let mut path = BezPath::new();
            add_polygon(
                &mut path,
                right.iter().copied().chain(left).map(|at| place + at * room * 0.92),
            );
            let fill = layer.number(target).is_none().then_some(colour.faded(0.3));
            sheet.items.push(Item::Path {
                path,
                fill,
                stroke: Some(Stroke { width: stroke.width * 0.7, ..stroke }),
            });
        }
        _ => sheet.items.push(Item::stroked(circles(places, room * 0.84), stroke)),
    }
}

pub(super) fn draw_line(sheet: &mut Sheet, layer: &PegLayer) {
    let Some(front) = layer.front_row else { return };
    let between = |a: Cell, dx, dy| sheet.place(a).midpoint(sheet.place(a.shifted(dx, dy)));
    let (y, width) = (between(Cell::new(0, front, 0), 0, -1).y, sheet.view.size().width);
    let ends = sheet.board.bounds().map_or([0.0, width], |[[left, _], [right, _]]| {
        [(left, -1), (right, 1)].map(|(x, dx)| between(Cell::new(x, front, 0), dx, 0).x)
    });
    let [left, right] = ends.map(|x| Point::new(x.max(0.0).min(width), y));
    if left != right && sheet.is_near_view(left) {
        let mut path = BezPath::new();
        add_line(&mut path, left, right);
        let stroke = Stroke::solid(sheet.palette.warning, sheet.line_width());
        sheet.items.push(Item::stroked(path, stroke));
    }
}

pub(super) fn draw_arrow(sheet: &mut Sheet, layer: &PegLayer) {
    if let Some(([from, _, to], tone)) = layer.arrow.filter(|([from, _, to], _)| from != to) {
        marks::draw_arrow(sheet, [sheet.place(from), sheet.place(to)], tone);
    }
}
