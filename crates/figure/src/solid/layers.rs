//! A box cut into layers, which lie side by side as one board of squares. So each cube is a tile,
//! and marks, taps and the keyboard's cursor work on it as on any other board.

use super::{AXES, signed};
use crate::display::add_line;
use crate::geometry::centre;
use crate::sheet::Sheet;
use crate::{Item, Stroke, Viewport};
use kurbo::{BezPath, Point, Rect, Size, Vec2};
use std::rc::Rc;
use tileproof_core::{Board, Cell, Cuboid, Tiling};

/// The empty columns between two layers, and the empty rows above each, which hold its caption.
const GAPS: [i32; 2] = [1, 3];
const CAPTION_PIXELS: f64 = 34.0;
const LARGEST_TILE: f64 = 26.0;

/// How a box is laid flat.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layers {
    /// The box.
    pub cuboid: Cuboid,
    /// The axes that run across a layer, up or down the page, and from one layer to the next.
    pub axes: [usize; 3],
    /// Whether the second of those grows up the page.
    pub is_rising: bool,
    /// How many layers stand in a row.
    pub per_row: i32,
}

impl Layers {
    /// The columns and rows of a layer, and the number of layers.
    pub(crate) fn shape(self) -> [i32; 3] {
        self.axes.map(|axis| self.cuboid.size[axis])
    }

    /// The tile that stands for a cube, or for the nearest one in the box.
    pub fn flat(self, point: [i32; 3]) -> Cell {
        let (point, [width, height, _]) = (self.cuboid.nearest(point), self.shape());
        let [column, row, layer] = self.axes.map(|axis| point[axis] - self.cuboid.low[axis]);
        let row = if self.is_rising { height - 1 - row } else { row };
        let [x, y] =
            [layer % self.per_row * (width + GAPS[0]), layer / self.per_row * (height + GAPS[1])];
        Cell::new(x + column, y + row, 0)
    }

    /// The cube that a tile stands for, unless it lies outside every layer.
    pub fn solid(self, cell: Cell) -> Option<[i32; 3]> {
        let [width, height, _] = self.shape();
        let [across, down] = [width + GAPS[0], height + GAPS[1]];
        let row = if self.is_rising { height - 1 - cell.y % down } else { cell.y % down };
        let layer = (cell.y / down).saturating_mul(self.per_row).saturating_add(cell.x / across);
        let mut point = self.cuboid.low;
        for (axis, offset) in self.axes.into_iter().zip([cell.x % across, row, layer]) {
            point[axis] = point[axis].saturating_add(offset);
        }
        (self.cuboid.contains(point) && self.flat(point) == cell).then_some(point)
    }

    /// The tile at the same place some layers on.
    pub(crate) fn turned(self, cell: Cell, by: i32) -> Option<Cell> {
        let mut point = self.solid(cell)?;
        point[self.axes[2]] += by;
        Some(self.flat(point))
    }

    /// All its tiles.
    pub fn board(self) -> Rc<Board> {
        let (plane, tiles) =
            (Board::plane(Tiling::SQUARE), self.cuboid.points().map(|at| self.flat(at)));
        Rc::new(plane.clone().with_cells(tiles).unwrap_or(plane))
    }

    /// The layer with this number, counting from 0.
    pub(crate) fn layer(self, index: i32) -> Cuboid {
        let (mut layer, axis) = (self.cuboid, self.axes[2]);
        (layer.low[axis], layer.size[axis]) = (layer.low[axis] + index, 1);
        layer
    }

    /// Two opposite corners of that layer.
    pub(crate) fn corners(self, index: i32) -> [Cell; 2] {
        let layer = self.layer(index);
        [layer.low, layer.high()].map(|corner| self.flat(corner))
    }

    /// The part of the plane that it takes.
    pub(crate) fn area(self, index: i32) -> Rect {
        let [a, b] = self.corners(index).map(|cell| centre(Tiling::SQUARE, cell));
        Rect::from_points(a, b).inflate(0.5, 0.5)
    }

    /// Such as "x = −1".
    fn name(self, index: i32) -> String {
        format!("{} = {}", AXES[self.axes[2]], signed(self.cuboid.low[self.axes[2]] + index))
    }

    /// Such as "up: z, 0 to 13" and "across: y, −3 to 3".
    pub(crate) fn directions(self) -> [String; 2] {
        let tell = |way: &str, axis: usize, is_growing: bool| {
            let [low, high] = [self.cuboid.low, self.cuboid.high()].map(|end| signed(end[axis]));
            let [from, to] = if is_growing { [low, high] } else { [high, low] };
            format!("{way}: {}, {from} to {to}", AXES[axis])
        };
        [tell("up", self.axes[1], self.is_rising), tell("across", self.axes[0], true)]
    }

    /// Lines between a layer's tiles, which are too small for the gaps between them to show.
    pub(crate) fn draw_rules(self, sheet: &mut Sheet, index: i32) {
        let ([columns, rows, _], area, mut path) = (self.shape(), self.area(index), BezPath::new());
        let mut rule = |from: (f64, f64), to: (f64, f64)| {
            add_line(&mut path, sheet.view.to_screen(from.into()), sheet.view.to_screen(to.into()));
        };
        (1..columns).map(|x| area.x0 + f64::from(x)).for_each(|x| rule((x, area.y0), (x, area.y1)));
        (1..rows).map(|y| area.y0 + f64::from(y)).for_each(|y| rule((area.x0, y), (area.x1, y)));
        sheet.items.push(Item::stroked(path, Stroke::solid(sheet.palette.rim.faded(0.6), 0.7)));
    }

    /// Writes each layer's name above it, and under that what `note` gives.
    pub(crate) fn draw_captions(
        self,
        sheet: &mut Sheet,
        stage: Size,
        note: &dyn Fn(i32) -> String,
    ) {
        let width = sheet.view.scale() * f64::from(self.shape()[0] + GAPS[0]);
        let size = (width / 6.8).min((sheet.view.scale() * 0.5).max(12.5)).min(22.0);
        for index in (0..self.shape()[2]).filter(|_| width >= 50.0) {
            let area = self.area(index);
            let top = sheet.view.to_screen(Point::new(area.center().x, area.y0));
            // Half a caption would be misread.
            if top.x < 2.5 * size || top.x > stage.width - 2.5 * size {
                continue;
            }
            let faint = sheet.palette.ink.faded(0.7);
            sheet.write(self.name(index), top - (0.0, size * 2.0), size, faint);
            sheet.write(note(index), top - (0.0, size * 0.85), size, sheet.palette.ink);
        }
    }

    /// A view of an area that wastes no room, since every tile should be large enough to tap.
    pub(crate) fn view_of(area: Rect, size: Size, stage: Size) -> Viewport {
        let room = Size::new(stage.width, stage.height - CAPTION_PIXELS - 5.0);
        let scale = (room.width / (area.width() + 1.0)).min(room.height / area.height());
        let middle = size.to_rect().center();
        let shift =
            Vec2::new(room.width / 2.0, CAPTION_PIXELS + room.height / 2.0) - middle.to_vec2();
        Viewport::fitting(area, size, 1.0)
            .zoomed(middle, scale.clamp(1.0, LARGEST_TILE))
            .panned(shift)
    }
}
