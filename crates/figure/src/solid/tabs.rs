//! A row with a tab for each layer, for a view too narrow to show them all. A tap goes to that layer.

use super::Layers;
use crate::layer::rect_path;
use crate::sheet::Sheet;
use crate::{Item, Stroke, Viewport};
use kurbo::{Point, Rect, Size};

/// It lies under a stage of this size, and is as wide.
pub(crate) struct Tabs {
    pub(crate) layers: Layers,
    pub(crate) stage: Size,
}

impl Tabs {
    pub(crate) const HEIGHT: f64 = 34.0;

    fn tab(&self, index: i32) -> Rect {
        let width = self.stage.width / f64::from(self.layers.shape()[2]);
        Rect::from_origin_size((width * f64::from(index), self.stage.height), (width, Self::HEIGHT))
    }

    /// The tabs of layers on view are filled, and that of the `chosen` one has a bright edge.
    pub(crate) fn draw(
        &self,
        sheet: &mut Sheet,
        label: &dyn Fn(i32) -> String,
        chosen: Option<i32>,
    ) {
        let palette = sheet.palette;
        for index in 0..self.layers.shape()[2] {
            let middle = sheet.view.to_screen(self.layers.area(index).center());
            let fill = (0.0..self.stage.width).contains(&middle.x).then_some(palette.tile);
            let stroke = match chosen == Some(index) {
                true => Stroke::solid(palette.accent, 2.5),
                false => Stroke::solid(palette.rim, 1.0),
            };
            let tab = self.tab(index).inflate(-2.5, -3.0);
            sheet.items.push(Item::Path { path: rect_path(tab), fill, stroke: Some(stroke) });
            sheet.write(label(index), tab.center(), 12.0, palette.ink);
        }
    }

    /// Where the middle of the view must be for the layer of this pixel's tab to be mid-stage.
    pub(crate) fn point(&self, view: &Viewport, pixel: Point) -> Option<Point> {
        let index = (0..self.layers.shape()[2]).find(|&index| self.tab(index).contains(pixel))?;
        let beside = (view.size().width - self.stage.width) / 2.0 / view.scale();
        Some(Point::new(self.layers.area(index).center().x + beside, view.area().center().y))
    }
}
