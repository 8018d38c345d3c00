//! A game's own drawing. It sits behind a trait so that other games' downloads do not contain it.

use crate::display::{add_polygon, circles};
use crate::sheet::Sheet;
use crate::solid::stack::InSpace;
use crate::{Colour, Item, Stroke, Viewport};
use kurbo::{BezPath, Point, Rect, Size};
use std::fmt;
use std::rc::Rc;
use tileproof_core::{Cell, Colouring};

pub(crate) const SMALLEST_TILE: f64 = 7.0;

/// Something that one game draws for itself.
#[derive(Clone)]
pub struct Layer(pub(crate) Rc<dyn Drawing>);

/// Through the trait, each game's formatting would be in its download.
impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Layer")
    }
}

pub(crate) trait Drawing {
    /// Draws in its turn among the marks.
    fn draw(&self, sheet: &mut Sheet);

    /// Draws over all the marks, in a place that panning does not move.
    fn draw_insets(&self, _: &mut Sheet) {}

    /// The share of the view that its insets take from the board. See [`aside`].
    fn aside_share(&self) -> f64 {
        0.0
    }

    /// The part of a view that its insets leave to the board, from the top left corner.
    fn stage(&self, size: Size) -> Size {
        match aside(size, self.aside_share()) {
            strip if strip.x0 > 0.0 => Size::new(strip.x0, size.height),
            strip => Size::new(size.width, strip.y0),
        }
    }

    /// Its own way to frame an area on that stage.
    fn view_of(&self, _area: Rect, _: Size) -> Option<Viewport> {
        None
    }

    /// The size of its still, if the board's shape does not decide that.
    fn still_size(&self) -> Option<Size> {
        None
    }

    /// The least width of a tile, in pixels, at which a view opens on the whole board.
    fn smallest_tile(&self) -> f64 {
        SMALLEST_TILE
    }

    /// Whether the board is only a frame for it.
    fn hides_tiles(&self) -> bool {
        false
    }

    /// On a solid board, the tile at the same place some layers on.
    fn in_other_layer(&self, _: Cell, _by: i32) -> Option<Cell> {
        None
    }

    /// What it adds to a board of cubes.
    fn in_space(&self, _: &crate::Palette) -> InSpace {
        InSpace::default()
    }

    /// How far it reaches above and to the left of the board.
    fn reach(&self) -> f64 {
        0.0
    }

    /// A few cells that span what should stay in view.
    fn landmarks(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// The same over other colours, if it draws anything that depends on them.
    fn recoloured(&self, _: Option<&Colouring>) -> Option<Layer> {
        None
    }

    fn hides_number_on(&self, _: Cell) -> bool {
        false
    }

    /// The point of the plane that a pixel of its minimap stands for.
    fn minimap_point(&self, _: &Viewport, _: Point) -> Option<Point> {
        None
    }
}

/// A strip along the right of a wide view, or along the bottom of a tall one.
pub(crate) fn aside(size: Size, share: f64) -> Rect {
    match size.width >= size.height {
        true => Rect::new(size.width * (1.0 - share), 0.0, size.width, size.height),
        false => Rect::new(0.0, size.height * (1.0 - share), size.width, size.height),
    }
}

pub(crate) fn add_rect(path: &mut BezPath, Rect { x0, y0, x1, y1 }: Rect) {
    add_polygon(path, [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from));
}

pub(crate) fn rect_path(rect: Rect) -> BezPath {
    let mut path = BezPath::new();
    add_rect(&mut path, rect);
    path
}

impl Sheet<'_> {
    pub(crate) fn write(&mut self, text: impl Into<String>, place: Point, size: f64, fill: Colour) {
        self.items.push(Item::Text {
            text: text.into(),
            places: vec![place],
            size,
            is_bold: true,
            fill,
        });
    }

    /// The rings that mark a goal. Their casing sets them off from a tile of any colour.
    pub(crate) fn ring(&mut self, places: Vec<Point>, radius: f64) {
        let path = circles(places, radius);
        self.items.extend([
            Item::stroked(path.clone(), Stroke::solid(self.palette.paper, radius * 0.22)),
            Item::stroked(path, Stroke::solid(self.palette.accent, radius * 0.12)),
        ]);
    }

    /// The pixels of a block of squares, cut off a little outside the view.
    pub(crate) fn squares(&self, low: Cell, high: Cell) -> Rect {
        let half = self.view.scale() / 2.0;
        let all = Rect::from_points(self.place(low), self.place(high)).inflate(half, half);
        all.intersect(self.view.size().to_rect().inflate(20.0, 20.0))
    }
}
