//! The picture of a position of Angel.

use crate::display::{add_line, circles};
use crate::geometry::cell_at;
use crate::layer::{Drawing, Layer, add_rect, rect_path};
use crate::picture::Sheet;
use crate::{Colour, Item, Mark, Picture, Stroke, Token};
use kurbo::{BezPath, Point, Vec2};
use std::rc::Rc;
use tileproof_core::angel::{Angel, Overlay, Run, Segment, Sketch, Variant, Window};
use tileproof_core::meet::Step;
use tileproof_core::{Cell, Game, Side};

/// How far out the fence round the king stands.
const FENCE: i32 = 18;

/// The blocks, the overlay, and last the angel's token. Her flight from `before` is animated, and
/// `latest_block` stands out.
pub fn angel_picture(
    game: &Angel,
    before: Option<&Angel>,
    latest_block: Option<Cell>,
    overlay: Overlay,
) -> Picture {
    let (mut picture, at) = (Picture::new(game.board().clone()), game.square());
    let field = Field { game: game.clone(), latest_block, overlay };
    let arrival =
        before.map(|before| Step::flat(before.square(), at)).filter(|step| step.from != at);
    let label = if game.rules().variant == Variant::Fool { 'F' } else { 'A' };
    let token = Token { at, label, is_dark: false, is_selected: false, arrival, seat: (0, 1) };
    picture.marks.extend([Mark::Layer(Layer(Rc::new(field))), Mark::Token(token)]);
    picture
}

#[derive(Debug)]
struct Field {
    game: Angel,
    latest_block: Option<Cell>,
    overlay: Overlay,
}

impl Drawing for Field {
    fn draw(&self, sheet: &mut Sheet) {
        let (palette, game, area) = (sheet.palette, &self.game, sheet.view.area());
        let half = f64::from(Window::LONGEST_SIDE / 2 - 2);
        sheet.lost.pieces |= area.size().max_side() > 2.0 * half;
        let half = Vec2::new((area.width() / 2.0).min(half), (area.height() / 2.0).min(half));
        let [low, high] = [area.center() - half, area.center() + half]
            .map(|at| cell_at(sheet.board.tiling(), at));
        let Some(window) = Window::new(low, high) else { return };
        let sketch =
            if self.overlay == Overlay::Strategy { game.sketch(window) } else { Sketch::default() };
        fill_runs(sheet, &sketch.cone, palette.class(1).faded(0.6));
        fill_runs(sheet, &sketch.forbidden, palette.class(1).faded(0.75));
        fill_runs(sheet, &sketch.swallowed, palette.class(2).faded(0.8));
        fill_runs(sheet, &game.spared_in(window), palette.success.faded(0.2));
        fill_squares(
            sheet,
            &[sketch.fence.as_slice(), &sketch.cut].concat(),
            0.0,
            palette.class(1),
        );
        fill_squares(sheet, &sketch.posts, 0.0, palette.class(2));
        let blocks = game.blocks_in(window);
        if sheet.tile_pixels() < 6.0 {
            fill_runs(sheet, &blocks, palette.ink);
        } else {
            let blocks: Vec<Cell> = blocks.into_iter().flat_map(Run::cells).collect();
            fill_squares(sheet, &blocks, 0.14, palette.ink.towards(palette.paper, 0.12));
        }
        fill_squares(sheet, self.latest_block.as_slice(), 0.14, palette.warning);
        draw_lines(sheet, &sketch);
        draw_accounts(sheet, &sketch);
    }

    /// Her reach and a little more, or the whole of the king's fence when that is on show.
    fn landmarks(&self) -> Vec<Cell> {
        let (rules, at) = (self.game.rules(), self.game.square());
        let has_fence =
            self.game.strategist() == Some(Side::First) && rules.variant != Variant::Fool;
        let reach = rules.power as i32;
        match has_fence && self.overlay == Overlay::Strategy {
            true => vec![Cell::new(-FENCE, -FENCE, 0), Cell::new(FENCE, FENCE, 0)],
            // Every strategy here sets off north.
            false => vec![at.shifted(-reach - 2, -reach - 5), at.shifted(reach + 2, reach)],
        }
    }
}

fn fill_runs(sheet: &mut Sheet, runs: &[Run], fill: Colour) {
    let mut path = BezPath::new();
    // From afar a lone block must still show.
    let extra = ((1.5 - sheet.view.scale()) / 2.0).max(0.0);
    for run in runs {
        add_rect(
            &mut path,
            sheet.squares(run.first, run.first.shifted(run.length - 1, 0)).inflate(extra, extra),
        );
    }
    sheet.items.extend((!runs.is_empty()).then(|| Item::filled(path, fill)));
}

/// `inset` is a share of a square's side.
fn fill_squares(sheet: &mut Sheet, cells: &[Cell], inset: f64, fill: Colour) {
    let half = (sheet.view.scale() * (0.5 - inset)).max(1.0);
    let corners =
        [(-half, -half), (half, -half), (half, half), (-half, half)].map(Vec2::from).into();
    let places: Vec<Point> =
        cells.iter().map(|&cell| sheet.place(cell)).filter(|&at| sheet.is_near_view(at)).collect();
    sheet.items.extend((!places.is_empty()).then_some(Item::Tiles { corners, places, fill }));
}

fn draw_lines(sheet: &mut Sheet, sketch: &Sketch) {
    let (palette, width) = (sheet.palette, sheet.line_width());
    let mut stroke = |segments: &[Segment], stroke: Stroke| {
        let mut path = BezPath::new();
        for segment in segments {
            let [from, to] =
                segment.ends().map(|[x, y]| sheet.corner_of_square(Cell::new(x, y, 0)));
            add_line(&mut path, from, to);
        }
        sheet.items.extend((!segments.is_empty()).then(|| Item::stroked(path, stroke)));
    };
    stroke(&sketch.border, Stroke::solid(palette.accent.faded(0.5), width * 0.5));
    stroke(&sketch.walked, Stroke::solid(palette.ink.faded(0.45), width));
    stroke(&sketch.path, Stroke::solid(palette.accent, width * 1.2));
    let mut holding = BezPath::new();
    sketch.holding.iter().for_each(|&cell| add_rect(&mut holding, sheet.squares(cell, cell)));
    sheet.items.push(Item::stroked(holding, Stroke::solid(palette.success, width * 1.2)));
    let landing = circles(sketch.landing.map(|cell| sheet.place(cell)), sheet.room_on(0) * 0.55);
    sheet.items.push(Item::stroked(
        landing,
        Stroke { colour: palette.accent, width: width * 0.6, dash: width * 1.3 },
    ));
}

/// On the block that caused each detour: the steps that it added, and the most that its blocks pay for.
fn draw_accounts(sheet: &mut Sheet, sketch: &Sketch) {
    let (palette, room) = (sheet.palette, sheet.room_on(0));
    for detour in sketch.detours.iter().filter(|_| room >= 11.0) {
        let (text, size) =
            (format!("{} ≤ {}", detour.length, 2 * detour.blocks), (room * 0.5).min(13.0));
        let place = sheet.place(detour.cause);
        let label = kurbo::Rect::from_center_size(
            place,
            (size * 0.52 * text.chars().count() as f64 + 2.0, size * 1.4),
        );
        sheet.items.push(Item::Path {
            path: rect_path(label),
            fill: Some(palette.paper),
            stroke: Some(Stroke::solid(palette.ink, 1.0)),
        });
        sheet.write(text, place, size, palette.ink);
    }
}

impl Sheet<'_> {
    /// The top left one.
    fn corner_of_square(&self, cell: Cell) -> Point {
        self.place(cell).midpoint(self.place(cell.shifted(-1, -1)))
    }
}
