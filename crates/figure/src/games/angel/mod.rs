//! The picture of a position of Angel.

mod hits;
mod labels;

use crate::display::{add_line, circles};
use crate::geometry::cell_at;
use crate::layer::{Drawing, Layer, add_rect, aside};
use crate::sheet::Sheet;
use crate::{Colour, Item, Mark, Picture, Stroke, Token};
use hits::Grid;
use kurbo::{BezPath, Point, Vec2};
use labels::point_to;
use std::rc::Rc;
use tileproof_core::angel::{Angel, Overlay, Phantom, Run, Segment, Sketch, Variant, Window};
use tileproof_core::meet::Step;
use tileproof_core::{Cell, Game, Side};

/// How far out the fence round the king stands.
const FENCE: i32 = 18;
/// The share of the view for the five-hit game beside the 4-angel's.
const INSET_SHARE: f64 = 0.3;

/// The blocks, the overlay, and last the angel's token. Her flight from `before` is animated, and
/// `latest_block` stands out.
pub fn angel_picture(
    game: &Angel,
    before: Option<&Angel>,
    latest_block: Option<Cell>,
    overlay: Overlay,
) -> Picture {
    let mut picture = Picture::new(game.board().clone());
    let label = if game.rules().variant == Variant::Fool { 'F' } else { 'A' };
    let mut angel = token(game.square(), label, before.map(Angel::square));
    let phantom = game.phantom().filter(|_| overlay == Overlay::Phantom).map(|phantom| {
        let from = before.and_then(Angel::phantom).map(Phantom::cell);
        let mut token = Token { is_dark: true, ..token(phantom.cell(), 'P', from) };
        if token.at == angel.at {
            (angel.seat, token.seat) = ((0, 2), (1, 2));
        }
        token
    });
    let field = Field { game: game.clone(), latest_block, overlay, phantom };
    picture.marks.extend([Mark::Layer(Layer(Rc::new(field))), Mark::Token(angel)]);
    picture
}

fn token(at: Cell, label: char, from: Option<Cell>) -> Token {
    let arrival = from.filter(|&from| from != at).map(|from| Step::flat(from, at));
    Token { at, label, is_dark: false, is_selected: false, arrival, seat: (0, 1) }
}

struct Field {
    game: Angel,
    latest_block: Option<Cell>,
    overlay: Overlay,
    /// She is no mark of her own, or the camera would have to keep her in view too.
    phantom: Option<Token>,
}

impl Field {
    fn draw_blocks(&self, sheet: &mut Sheet, window: Window) {
        let (palette, blocks) = (sheet.palette, self.game.blocks_in(window));
        if sheet.tile_pixels() < 6.0 {
            fill_runs(sheet, &blocks, palette.ink);
        } else {
            let blocks: Vec<Cell> = blocks.into_iter().flat_map(Run::cells).collect();
            fill_squares(sheet, &blocks, 0.14, palette.ink.towards(palette.paper, 0.12));
        }
        fill_squares(sheet, self.latest_block.as_slice(), 0.14, palette.warning);
    }

    fn draw_conways(&self, sheet: &mut Sheet, window: Window) {
        let (palette, game) = (sheet.palette, &self.game);
        let sketch =
            if self.overlay == Overlay::None { Sketch::default() } else { game.sketch(window) };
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
        self.draw_blocks(sheet, window);
        draw_lines(sheet, &sketch);
        if self.overlay != Overlay::None {
            labels::draw_accounts(sheet, game, &sketch.detours);
        }
    }

    fn draw_bowditchs(&self, sheet: &mut Sheet, window: Window, grid: &Grid) {
        let game = &self.game;
        let blocks = |sheet: &mut Sheet| match game.rules().variant {
            Variant::FiveHits => grid.draw_pips(sheet, game, self.latest_block),
            _ => {
                grid.draw_pluses(sheet);
                self.draw_blocks(sheet, window);
            }
        };
        match self.phantom.as_ref().zip(game.phantom()) {
            _ if self.overlay == Overlay::None => blocks(sheet),
            Some((token, phantom)) => {
                grid.draw_phantom(sheet, game, phantom, &blocks);
                crate::token::draw(sheet, token);
            }
            None => {
                let growths = grid.draw_strategy(sheet, game, &blocks);
                labels::draw_accounts(sheet, game, &growths);
            }
        }
    }
}

impl Drawing for Field {
    fn draw(&self, sheet: &mut Sheet) {
        let area = sheet.view.area();
        let half = f64::from(Window::LONGEST_SIDE / 2 - 4);
        sheet.lost.pieces |= area.size().max_side() > 2.0 * half;
        let half = Vec2::new((area.width() / 2.0).min(half), (area.height() / 2.0).min(half));
        let [low, high] = [area.center() - half, area.center() + half]
            .map(|at| cell_at(sheet.board.tiling(), at));
        let Some(window) = Window::new(low, high) else { return };
        if !self.game.rules().variant.has_hits() {
            self.draw_conways(sheet, window);
        } else if let Some(grid) = Grid::on_board(sheet, &self.game, [low, high]) {
            self.draw_bowditchs(sheet, window, &grid);
        }
    }

    /// A devil with a strategy builds far from her, so all his blocks are pointed to, and not
    /// just the latest.
    fn draw_insets(&self, sheet: &mut Sheet) {
        let (game, at, size) = (&self.game, self.game.square(), sheet.view.size());
        let mut blocks: Vec<Cell> = self.latest_block.into_iter().collect();
        let near =
            Window::new(at.shifted(-2 * FENCE, -2 * FENCE), at.shifted(2 * FENCE, 2 * FENCE));
        if let Some(near) = near.filter(|_| game.strategist() == Some(Side::First)) {
            let all = game.blocks_in(near).into_iter().flat_map(Run::cells);
            blocks.extend(all.filter(|&block| Some(block) != self.latest_block));
        }
        let noun = if game.phantom().is_some() { "hit" } else { "block" };
        point_to(sheet, self.stage(size), game, &blocks, noun, self.latest_block.is_some());
        if let Some(phantom) = &self.phantom {
            point_to(sheet, size, game, &[phantom.at], "phantom", false);
        }
        if self.aside_share() > 0.0 {
            hits::draw_inset(sheet, game, self.latest_block, aside(size, INSET_SHARE));
        }
    }

    fn aside_share(&self) -> f64 {
        let has_inset =
            self.game.rules().variant == Variant::Bowditch && self.overlay != Overlay::None;
        if has_inset { INSET_SHARE } else { 0.0 }
    }

    /// Her reach and a little more, or the whole of the king's fence when that is on show.
    fn landmarks(&self) -> Vec<Cell> {
        let (rules, at) = (self.game.rules(), self.game.square());
        let has_fence =
            self.game.strategist() == Some(Side::First) && rules.variant != Variant::Fool;
        let reach = rules.power as i32;
        match has_fence && self.overlay != Overlay::None {
            true => vec![Cell::new(-FENCE, -FENCE, 0), Cell::new(FENCE, FENCE, 0)],
            // The view holds still for five steps, so that five taps in one place hit one cell.
            _ if rules.variant == Variant::FiveHits => {
                let row = (at.y + 4).div_euclid(5) * 5;
                vec![Cell::new(at.x - 3, row - 8, 0), Cell::new(at.x + 3, row + 2, 0)]
            }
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

impl Sheet<'_> {
    /// The top left one.
    fn corner_of_square(&self, cell: Cell) -> Point {
        self.place(cell).midpoint(self.place(cell.shifted(-1, -1)))
    }
}
