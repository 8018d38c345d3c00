//! The seven sheets: their blocks and totals, and the guardian's choice and route.

use super::{Part, Space};
use crate::display::{add_line, circles};
use crate::layer::{Drawing, add_rect, rect_path};
use crate::sheet::Sheet;
use crate::{Item, Palette, Stroke};
use kurbo::{BezPath, Point, Rect};
use tileproof_core::guardians::Plan;

impl Space {
    pub(super) fn blocks_in_sheet(&self, index: i32) -> u32 {
        let inside = self.parts.iter().filter(|part| self.lens.sheet_of(part.point) == index);
        inside.map(|part| part.blocks).sum()
    }

    /// The guardian's sheet, if it is one of the seven.
    pub(super) fn chosen_sheet(&self) -> Option<i32> {
        let chosen = &self.game.guardian(self.lens.scale)?.0.new;
        (chosen.normal == self.lens.layers.axes[2]).then(|| self.lens.sheet_of(chosen.parts.low))
    }

    /// A sheet's blocks, and if they differ, those that the guardian weighed.
    fn total(&self, index: i32) -> String {
        let (now, axis) = (self.blocks_in_sheet(index), self.lens.layers.axes[2]);
        let weights = self.game.guardian(self.lens.scale).and_then(|(plan, _)| plan.weights[axis]);
        match weights.map(|weights| weights[index as usize]) {
            Some(then) if then != now => format!("{then}, now {now}"),
            _ => format!("{now} block{}", if now == 1 { "" } else { "s" }),
        }
    }

    fn square(&self, sheet: &Sheet, point: [i32; 3]) -> Rect {
        let side = sheet.view.scale();
        Rect::from_center_size(sheet.place(self.lens.layers.flat(point)), (side, side))
    }
}

pub(super) fn draw(sheet: &mut Sheet, space: &Space) {
    let (layers, guardian) = (space.lens.layers, space.game.guardian(space.lens.scale));
    if let Some((plan, _)) = guardian {
        draw_choice(sheet, space, plan);
    }
    (0..7).for_each(|index| layers.draw_rules(sheet, index));
    let mut borders = BezPath::new();
    for area in (0..7).map(|index| layers.area(index)).filter(|_| space.lens.scale > 0) {
        let [from, to] =
            [area.x0, area.x1].map(|x| sheet.view.to_screen(Point::new(x, area.center().y)));
        add_line(&mut borders, from, to);
    }
    sheet.items.push(Item::stroked(borders, Stroke::solid(sheet.palette.ink.faded(0.7), 1.5)));
    if let Some((plan, ahead)) = guardian {
        let behind = &plan.route[..=plan.route.len() - ahead.len()];
        draw_route(sheet, space, behind, 0.35);
        draw_route(sheet, space, ahead, 1.0);
    }
    space.parts.iter().for_each(|part| draw_part(sheet, space, part));
    layers.draw_captions(sheet, space.stage(sheet.view.size()), &|index| space.total(index));
}

fn draw_choice(sheet: &mut Sheet, space: &Space, plan: &Plan) {
    let (palette, layers) = (sheet.palette, space.lens.layers);
    let old = (plan.old != plan.new).then_some((&plan.old, palette.class(2).faded(0.55)));
    for (chosen, fill) in [(&plan.new, palette.class(1).faded(0.75))].into_iter().chain(old) {
        let mut path = BezPath::new();
        for point in chosen.parts.points().filter(|&point| layers.cuboid.contains(point)) {
            add_rect(&mut path, space.square(sheet, point).inflate(-0.5, -0.5));
        }
        sheet.items.push(Item::filled(path, fill));
    }
    if let Some([a, b]) = space.chosen_sheet().map(|index| layers.corners(index)) {
        let edge = rect_path(sheet.squares(a, b).inflate(1.5, 1.5));
        sheet.items.push(Item::stroked(edge, Stroke::solid(palette.accent, 2.5)));
    }
}

/// A step from one sheet to the next is dashed.
fn draw_route(sheet: &mut Sheet, space: &Space, route: &[[i32; 3]], opacity: f64) {
    let places: Vec<Point> = route.iter().map(|&part| space.square(sheet, part).center()).collect();
    let (colour, width) =
        (sheet.palette.accent.faded(opacity), (sheet.view.scale() * 0.16).max(1.5));
    let [mut within, mut between] = [BezPath::new(), BezPath::new()];
    for (parts, ends) in route.windows(2).zip(places.windows(2)) {
        let stays = space.lens.sheet_of(parts[0]) == space.lens.sheet_of(parts[1]);
        add_line(if stays { &mut within } else { &mut between }, ends[0], ends[1]);
    }
    sheet.items.extend([
        Item::stroked(within, Stroke::solid(colour, width)),
        Item::stroked(between, Stroke { colour, width: width * 0.6, dash: width * 1.5 }),
        Item::filled(circles(places, width * 1.2), colour),
    ]);
}

/// Blocks are dark. Those that are only queued have a red edge, and a red number.
fn draw_part(sheet: &mut Sheet, space: &Space, part: &Part) {
    let (palette, side) = (sheet.palette, sheet.view.scale());
    let inset = if space.lens.scale == 0 { 0.14 } else { 0.05 } * side;
    let square = space.square(sheet, part.point).inflate(-inset, -inset);
    let (fill, count) = match part.blocks {
        0 => (palette.paper, part.queued),
        blocks if space.latest == Some(part.point) => (palette.warning, blocks),
        blocks => (space.shade(palette, blocks), blocks),
    };
    let stroke = (part.queued > 0).then(|| Stroke::solid(palette.warning, 1.5));
    sheet.items.push(Item::Path { path: rect_path(square), fill: Some(fill), stroke });
    let text = count.to_string();
    let size = side * (1.35 / text.len() as f64).min(0.72);
    if space.lens.scale > 0 && size >= 5.0 {
        let ink = if part.blocks == 0 { palette.warning } else { Palette::ink_on(fill) };
        sheet.write(text, square.center(), size, ink);
    }
}

impl Space {
    /// Darker for more blocks, up to those of a full tile.
    pub(super) fn shade(&self, palette: &Palette, blocks: u32) -> crate::Colour {
        let fullness =
            if self.lens.scale == 0 { 1.0 } else { (f64::from(blocks) / 216.0).sqrt().min(1.0) };
        palette.ink.towards(palette.paper, 0.36 - 0.24 * fullness)
    }
}
