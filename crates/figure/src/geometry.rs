//! Between cells and points of the plane.

use crate::Viewport;
use crate::solid::stack::slot_area;
use kurbo::{Point, Rect, Vec2};
use tileproof_core::{Board, Cell, Tiling};

/// The centre of a tile.
pub fn centre(tiling: Tiling, cell: Cell) -> Point {
    let [x, y] = tiling.centre(cell);
    Point::new(x, y)
}

/// The corners of a prototile, measured from its centre.
pub(crate) fn spokes(tiling: Tiling, t: u8) -> impl Iterator<Item = Vec2> + Clone {
    let middle = if tiling.is_cube() { Point::ZERO } else { centre(tiling, Cell::new(0, 0, t)) };
    tiling.corners(t).iter().map(move |&[x, y]| Point::new(x, y) - middle)
}

pub(crate) fn corner(tiling: Tiling, cell: Cell, index: usize) -> Point {
    let index = index % tiling.corners(cell.t).len();
    centre(tiling, cell) + spokes(tiling, cell.t).nth(index).unwrap_or_default()
}

/// The side of a square with the area of an average tile.
pub(crate) fn tile_size(tiling: Tiling) -> f64 {
    let [[ux, uy], [vx, vy]] = tiling.basis();
    ((ux * vy - uy * vx) / f64::from(tiling.prototiles())).sqrt()
}

pub(crate) fn smallest_inradius(tiling: Tiling) -> f64 {
    (0..tiling.prototiles()).map(|t| tiling.inradius(t)).fold(f64::INFINITY, f64::min)
}

/// The smallest rectangle round some tiles.
pub fn bounding_box(tiling: Tiling, cells: impl IntoIterator<Item = Cell>) -> Option<Rect> {
    let tile = |cell: Cell| {
        let middle = centre(tiling, cell);
        spokes(tiling, cell.t)
            .fold(Rect::from_points(middle, middle), |all, s| all.union_pt(middle + s))
    };
    cells.into_iter().map(tile).reduce(|all, tile| all.union(tile))
}

/// A point as multiples of the two basis vectors.
pub(crate) fn in_basis(tiling: Tiling, point: Point) -> [f64; 2] {
    let [[ux, uy], [vx, vy]] = tiling.basis();
    let area = ux * vy - uy * vx;
    [(point.x * vy - point.y * vx) / area, (point.y * ux - point.x * uy) / area]
}

/// The tile under a point, whether or not it is in play.
pub fn cell_at(tiling: Tiling, point: Point) -> Cell {
    if let Some(stack) = tiling.stack() {
        return stack.cell_at([point.x, point.y]);
    }
    // Rounding leaves hairline gaps between tiles, so take the tile that the point is least outside.
    let mut best = (f64::INFINITY, Cell::default());
    for t in 0..tiling.prototiles() {
        let offset = point - centre(tiling, Cell::new(0, 0, t));
        let [x, y] = in_basis(tiling, offset.to_point()).map(|v| v.floor() as i32);
        for cell in
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| Cell::new(x, y, t).shifted(dx, dy))
        {
            let (spokes, here) = (spokes(tiling, t), point - centre(tiling, cell));
            let sides = spokes.clone().zip(spokes.cycle().skip(1));
            let outside = sides.map(|(a, b)| (here - a).cross(b - a)).fold(f64::MIN, f64::max);
            if outside <= 0.0 {
                return cell;
            } else if outside < best.0 {
                best = (outside, cell);
            }
        }
    }
    best.1
}

/// The neighbour that an arrow key leads to. Every tile can be reached by the four arrows.
pub fn neighbour_towards(tiling: Tiling, from: Cell, direction: Vec2) -> Cell {
    if let Some(stack) = tiling.stack() {
        // At the edge of a layer it goes on to the next one on the page.
        let onward =
            (1..200).map(|far| cell_at(tiling, centre(tiling, from) + direction * f64::from(far)));
        let found = onward.take_while(|_| tiling.frames(from)).find(|&cell| tiling.frames(cell));
        return found.unwrap_or(Cell::cube(stack.frame().nearest(from.point())));
    }
    // Where two neighbours tie, the lean alternates, so that a held key zigzags along a line.
    let is_odd =
        if direction.y == 0.0 { from.t % 2 == 1 } else { (from.y ^ i32::from(from.t)) & 1 == 1 };
    let lean = direction + direction.turn_90() * if is_odd { 1e-3 } else { -1e-3 };
    let merit = |cell| {
        let offset = centre(tiling, cell) - centre(tiling, from);
        let alignment = offset.normalize().dot(lean);
        // Within 50° of a large tile the nearer one wins, or small tiles would be skipped.
        let is_large = tiling.corners(from.t).len() > 6;
        if is_large && alignment > 0.64 { alignment + 100.0 / offset.length() } else { alignment }
    };
    tiling.neighbours(from).max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or(from)
}

/// The part of the plane that holds the centre of every tile that shows in a view.
fn surroundings(tiling: Tiling, view: &Viewport) -> Rect {
    // The disc with a corner's degree stands out beyond its tile.
    const OVERHANG: f64 = 1.5;
    let reach = (0..tiling.prototiles())
        .flat_map(|t| spokes(tiling, t))
        .map(Vec2::length)
        .fold(0.0, f64::max);
    view.area().inflate(OVERHANG * reach, OVERHANG * reach)
}

/// About how many tiles of the tiling show in a view, unless they are too many to draw one by one.
pub(crate) fn drawn_count(tiling: Tiling, view: &Viewport) -> Option<f64> {
    let count = surroundings(tiling, view).area() / tile_size(tiling).powi(2);
    (count <= f64::from(view.most_drawn)).then_some(count)
}

/// Every tile of the tiling that shows in a view, unless they are too many to draw one by one.
pub(crate) fn tiles_in_view(tiling: Tiling, view: &Viewport) -> Option<Vec<Cell>> {
    drawn_count(tiling, view)?;
    let area = surroundings(tiling, view);
    if let Some(stack) = tiling.stack() {
        let (frame, mut cells) = (stack.frame(), Vec::new());
        for slot in (0..frame.size[2]).filter(|&slot| slot_area(stack, slot).overlaps(area)) {
            let mut layer = frame;
            (layer.low[2], layer.size[2]) = (frame.low[2] + slot, 1);
            cells.extend(
                layer.points().map(Cell::cube).filter(|&cell| area.contains(centre(tiling, cell))),
            );
        }
        return Some(cells);
    }
    let corners = [(area.x0, area.y0), (area.x1, area.y0), (area.x0, area.y1), (area.x1, area.y1)];
    let corners = corners.map(|corner| in_basis(tiling, corner.into()));
    let range = |axis: usize| {
        let (low, high) = corners
            .iter()
            .fold((f64::MAX, f64::MIN), |(low, high), c| (low.min(c[axis]), high.max(c[axis])));
        (low - 2.0) as i32..(high + 2.0) as i32
    };
    // Plain loops, because a build for size does not inline nested iterators.
    let (columns, prototiles, mut cells) = (range(0), tiling.prototiles(), Vec::new());
    for y in range(1) {
        for x in columns.clone() {
            for t in 0..prototiles {
                let cell = Cell::new(x, y, t);
                if area.contains(centre(tiling, cell)) {
                    cells.push(cell);
                }
            }
        }
    }
    Some(cells)
}

/// The tiles in play that may touch the view, unless they are too many to draw one by one.
pub(crate) fn board_in_view(board: &Board, view: &Viewport) -> Option<Vec<Cell>> {
    let Some(mut cells) = tiles_in_view(board.tiling(), view) else {
        return board.cells(view.most_drawn as usize);
    };
    if !board.is_whole_plane() {
        cells.retain(|&cell| board.contains(cell));
    }
    Some(cells)
}
