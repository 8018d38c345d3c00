//! A box seen from above and from the south-east. The view is turned a little from the true
//! isometric one, in which the nearest upright edge hides the middle and the furthest edge.

use crate::display::{add_line, add_polygon};
use crate::sheet::Sheet;
use crate::{Colour, Item, Palette, Stroke};
use kurbo::{BezPath, Point, Rect, Vec2};
use tileproof_core::Cuboid;

/// Where one step along each axis goes on the page.
const STEPS: [Vec2; 3] = [Vec2::new(0.87, 0.24), Vec2::new(-0.5, 0.42), Vec2::new(0.0, -0.88)];

/// The same from further round to the south, where a small box's long diagonal is less foreshortened.
const FRONT_STEPS: [Vec2; 3] =
    [Vec2::new(0.96, 0.13), Vec2::new(-0.3, 0.38), Vec2::new(0.0, -0.92)];

#[derive(Clone, Copy)]
pub(crate) struct Isometric {
    steps: &'static [Vec2; 3],
    whole: Cuboid,
    /// The pixel of its lowest corner.
    origin: Point,
    /// The pixels along an edge of one cube.
    pub(crate) scale: f64,
}

impl Isometric {
    /// The largest view of a box that fits in the middle of a frame.
    pub(crate) fn fitting(whole: Cuboid, frame: Rect) -> Self {
        Self::by(&STEPS, whole, frame)
    }

    /// The same, seen more from the front.
    pub(crate) fn facing(whole: Cuboid, frame: Rect) -> Self {
        Self::by(&FRONT_STEPS, whole, frame)
    }

    fn by(steps: &'static [Vec2; 3], whole: Cuboid, frame: Rect) -> Self {
        let bounds = Self { steps, whole, origin: Point::ZERO, scale: 1.0 }.bounds(whole);
        let scale = (frame.width() / bounds.width()).min(frame.height() / bounds.height()).max(0.0);
        Self { steps, whole, origin: frame.center() - bounds.center().to_vec2() * scale, scale }
    }

    /// The lowest corner of a cube.
    fn corner(&self, point: [i32; 3]) -> Point {
        let step = |axis: usize| self.steps[axis] * f64::from(point[axis] - self.whole.low[axis]);
        self.origin + (step(0) + step(1) + step(2)) * self.scale
    }

    pub(crate) fn centre(&self, point: [i32; 3]) -> Point {
        self.corner(point).midpoint(self.corner(point.map(|at| at + 1)))
    }

    /// The corner of a box that is at the far end of the axes whose bits are set.
    fn corner_of(&self, cuboid: Cuboid, bits: usize) -> Point {
        self.corner(
            [0, 1, 2].map(|axis| cuboid.low[axis] + cuboid.size[axis] * (bits >> axis & 1) as i32),
        )
    }

    pub(crate) fn bounds(&self, cuboid: Cuboid) -> Rect {
        let [left, top, right, bottom] = [2, 4, 1, 3].map(|bits| self.corner_of(cuboid, bits));
        Rect::new(left.x, top.y, right.x, bottom.y)
    }

    /// The face across an axis: the one towards the viewer, or the one away.
    fn face(&self, cuboid: Cuboid, axis: usize, is_near: bool) -> [Point; 4] {
        let (base, [a, b]) =
            (usize::from(is_near) << axis, [1, 2].map(|on| 1 << ((axis + on) % 3)));
        [0, a, a | b, b].map(|bits| self.corner_of(cuboid, base | bits))
    }

    /// One cube's face across an axis, towards the viewer.
    pub(crate) fn near_face(&self, point: [i32; 3], axis: usize) -> BezPath {
        let mut path = BezPath::new();
        add_polygon(&mut path, self.face(Cuboid::around(point, 0), axis, true));
        path
    }

    /// The floor and the two far walls, ruled into squares.
    pub(crate) fn draw_room(&self, sheet: &mut Sheet) {
        let (palette, mut walls, mut rules) = (sheet.palette, BezPath::new(), BezPath::new());
        for axis in 0..3 {
            let [a, b, c, d] = self.face(self.whole, axis, false);
            add_polygon(&mut walls, [a, b, c, d]);
            for (on, [from, to]) in [(1, [[a, b], [d, c]]), (2, [[a, d], [b, c]])] {
                let count = self.whole.size[(axis + on) % 3];
                for share in (0..=count).map(|line| f64::from(line) / f64::from(count)) {
                    add_line(&mut rules, from[0].lerp(from[1], share), to[0].lerp(to[1], share));
                }
            }
        }
        let rule = Stroke::solid(palette.rim.faded(0.55), (self.scale * 0.06).min(0.8));
        sheet.items.extend([Item::filled(walls, palette.tile), Item::stroked(rules, rule)]);
    }

    /// The twelve edges of a box.
    pub(crate) fn draw_edges(&self, sheet: &mut Sheet, cuboid: Cuboid, stroke: Stroke) {
        let mut path = BezPath::new();
        for edge in 0..24 {
            let (bits, bit) = (edge / 3, 1 << (edge % 3));
            if bits & bit == 0 {
                add_line(
                    &mut path,
                    self.corner_of(cuboid, bits),
                    self.corner_of(cuboid, bits | bit),
                );
            }
        }
        sheet.items.push(Item::stroked(path, stroke));
    }

    /// The three near faces of a box, lit from above. Boxes must come in the order of their points,
    /// so that nearer ones cover further ones.
    pub(crate) fn draw_solid(&self, sheet: &mut Sheet, cuboid: Cuboid, fill: Colour) {
        for (axis, (dark, share)) in
            [(true, 0.2), (false, 0.0), (false, 0.3)].into_iter().enumerate()
        {
            let (mut path, mut lit) = (BezPath::new(), fill.towards(Palette::token(dark), share));
            lit.0[3] = fill.0[3];
            add_polygon(&mut path, self.face(cuboid, axis, true));
            sheet.items.push(Item::filled(path, lit));
        }
    }

    /// Dashes from a cube down to the floor and across to the far walls, which show where it is.
    pub(crate) fn draw_plumb_lines(&self, sheet: &mut Sheet, point: [i32; 3]) {
        let (mut path, from) = (BezPath::new(), self.centre(point));
        for (axis, step) in self.steps.iter().copied().enumerate() {
            let far = f64::from(point[axis] - self.whole.low[axis]) + 0.5;
            add_line(&mut path, from, from - step * far * self.scale);
        }
        let stroke = Stroke { colour: sheet.palette.ink.faded(0.6), width: 1.0, dash: 3.0 };
        sheet.items.push(Item::stroked(path, stroke));
    }
}
