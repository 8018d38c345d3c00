//! A box of unit cubes.

/// A cube `[x, y, z]`, with `z` up.
pub type Point = [i32; 3];

/// A box of points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cuboid {
    /// Its lowest corner.
    pub low: Point,
    /// Its length along each axis.
    pub size: Point,
}

impl Cuboid {
    /// The points at most `radius` king steps from a centre.
    pub fn around(centre: Point, radius: i32) -> Self {
        Self { low: centre.map(|at| at - radius), size: [2 * radius + 1; 3] }
    }

    /// The smallest box round some points, if there are any.
    pub fn round(points: impl Iterator<Item = Point>) -> Option<Self> {
        let [low, high] = points.map(|point| [point; 2]).reduce(|[low, high], [point, _]| {
            [
                [0, 1, 2].map(|axis| low[axis].min(point[axis])),
                [0, 1, 2].map(|axis| high[axis].max(point[axis])),
            ]
        })?;
        Some(Self { low, size: [0, 1, 2].map(|axis| high[axis] - low[axis] + 1) })
    }

    /// Its highest corner.
    pub fn high(self) -> Point {
        [0, 1, 2].map(|axis| self.low[axis] + self.size[axis] - 1)
    }

    /// Its point that is nearest to another.
    pub fn nearest(self, point: Point) -> Point {
        let high = self.high();
        [0, 1, 2].map(|axis| point[axis].max(self.low[axis]).min(high[axis]))
    }

    /// Whether it holds a point.
    pub fn contains(self, point: Point) -> bool {
        self.nearest(point) == point
    }

    /// Its points, the least first.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let ([x, y, z], [width, depth, height]) = (self.low, self.size);
        (0..width * depth * height).map(move |index| {
            [x + index / height / depth, y + index / height % depth, z + index % height]
        })
    }
}
