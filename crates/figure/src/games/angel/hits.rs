//! The five-hit game, drawn in three places: on its own board, on the pluses of the real one, and
//! in an inset beside those.

use crate::display::{add_line, add_polygon, circles};
use crate::layer::{add_rect, rect_path};
use crate::sheet::Sheet;
use crate::{Colour, Item, Stroke};
use kurbo::{BezPath, Point, Rect, Vec2};
use tileproof_core::Cell;
use tileproof_core::angel::{
    Angel, Detour, Phantom, Run, Segment, Variant, Window, plus_of, squares_of_plus,
};

/// Where the first four pips go. They keep to the corners, since paths run through the middle.
const PIPS: [(f64, f64); 4] = [(-1.0, -1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, 1.0)];

/// Where a rectangle of cells is drawn.
pub(super) struct Grid {
    corners: [Cell; 2],
    window: Window,
    /// The middle of the first corner.
    origin: Point,
    /// The steps to the next cell east and south.
    steps: [Vec2; 2],
}

impl Grid {
    fn new(corners: [Cell; 2], origin: Point, east: Vec2) -> Option<Self> {
        let window = Window::new(corners[0], corners[1])?;
        Some(Self { corners, window, origin, steps: [east, east.turn_90()] })
    }

    /// The cells that a rectangle of squares on view belongs to, and a few more.
    pub(super) fn on_board(sheet: &Sheet, game: &Angel, [low, high]: [Cell; 2]) -> Option<Self> {
        let side = sheet.view.scale();
        if game.rules().variant == Variant::FiveHits {
            let low = low.shifted(-1, -1);
            return Self::new([low, high.shifted(1, 1)], sheet.place(low), Vec2::new(side, 0.0));
        }
        let [west, east] =
            [(low.x, high.y), (high.x, low.y)].map(|(x, y)| plus_of(Cell::new(x, y, 0)).x);
        let corners = [
            Cell::new(west - 1, plus_of(low).y - 1, 0),
            Cell::new(east + 1, plus_of(high).y + 1, 0),
        ];
        Self::new(
            corners,
            sheet.place(squares_of_plus(corners[0])[0]),
            Vec2::new(2.0 * side, -side),
        )
    }

    /// A point, in cells. One outside the rectangle is moved to its edge.
    fn at(&self, point: [f64; 2]) -> Point {
        let [low, high] = self.corners.map(|cell| [cell.x, cell.y].map(f64::from));
        let step = |axis: usize| {
            self.steps[axis] * (point[axis].min(high[axis] + 0.5) - low[axis]).max(-0.5)
        };
        self.origin + step(0) + step(1)
    }

    fn place(&self, cell: Cell) -> Point {
        self.at([cell.x.into(), cell.y.into()])
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let [low, high] = self.corners;
        (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| Cell::new(x, y, 0)))
    }

    fn fill_plots(&self, sheet: &mut Sheet, runs: &[Run], fill: Colour) {
        let mut path = BezPath::new();
        for &Run { first, length, .. } in runs {
            let corners = [(0, 0), (length, 0), (length, 1), (0, 1)];
            add_polygon(&mut path, corners.map(|(dx, dy)| self.place(first.shifted(dx, dy))));
        }
        sheet.items.push(Item::filled(path, fill));
    }

    fn stroke_sides(&self, sheet: &mut Sheet, sides: &[Segment], stroke: Stroke) {
        let mut path = BezPath::new();
        for side in sides {
            let [from, to] = side.ends().map(|end| self.at(end.map(f64::from)));
            add_line(&mut path, from, to);
        }
        sheet.items.push(Item::stroked(path, stroke));
    }

    /// Her region, which is under the hits, and then `middle`, and then her trail and her path ahead.
    pub(super) fn draw_strategy(
        &self,
        sheet: &mut Sheet,
        game: &Angel,
        middle: &dyn Fn(&mut Sheet),
    ) -> Vec<Detour> {
        let [low, high] = self.corners;
        let sketch = game.sketch(Window::new(low.shifted(-1, -1), high).unwrap_or(self.window));
        let (palette, width) = (sheet.palette, (self.steps[0].length() * 0.07).clamp(1.5, 4.0));
        self.fill_plots(sheet, &sketch.forbidden, palette.class(1).faded(0.75));
        self.fill_plots(sheet, &sketch.swallowed, palette.class(2).faded(0.8));
        middle(sheet);
        self.stroke_sides(sheet, &sketch.walked, Stroke::solid(palette.ink.faded(0.45), width));
        self.stroke_sides(sheet, &sketch.path, Stroke::solid(palette.accent, width * 1.2));
        sketch.detours
    }

    /// A pip for each hit, on a wash that tells it from a dot. A dead cell is dark, with five light ones.
    pub(super) fn draw_pips(&self, sheet: &mut Sheet, game: &Angel, latest: Option<Cell>) {
        let (palette, side) = (sheet.palette, self.steps[0].length());
        let hit: Vec<Cell> = game.hit_in(self.window).into_iter().flat_map(Run::cells).collect();
        for (is_latest, ink) in
            [(false, palette.ink.towards(palette.paper, 0.12)), (true, palette.warning)]
        {
            let (mut cells, mut pips) =
                ([BezPath::new(), BezPath::new()], [Vec::new(), Vec::new()]);
            for &cell in hit.iter().filter(|&&cell| is_latest == (latest == Some(cell))) {
                let (place, hits) = (self.place(cell), game.hits_on(cell));
                let is_dead = hits > PIPS.len();
                let spread = side * if is_dead { 0.22 } else { 0.31 };
                let corners = PIPS.iter().take(hits).map(|&way| place + Vec2::from(way) * spread);
                pips[usize::from(is_dead)].extend(corners.chain(is_dead.then_some(place)));
                let side = (side * if is_dead { 0.82 } else { 0.94 }).max(2.0);
                add_rect(
                    &mut cells[usize::from(is_dead)],
                    Rect::from_center_size(place, (side, side)),
                );
            }
            let [worn, dead] = cells;
            sheet.items.push(Item::filled(worn, palette.warning.faded(0.16)));
            sheet.items.push(Item::filled(dead, ink));
            for (places, (fill, share)) in pips
                .into_iter()
                .zip([(ink.towards(palette.warning, 0.6), 0.1), (palette.paper, 0.07)])
            {
                sheet.items.extend(
                    (side >= 8.0).then(|| Item::filled(circles(places, side * share), fill)),
                );
            }
            sheet.lost.pieces |= side < 8.0 && !hit.is_empty();
        }
    }

    /// Every other plus is shaded, and each has an edge.
    pub(super) fn draw_pluses(&self, sheet: &mut Sheet) {
        let (palette, half) = (sheet.palette, sheet.view.scale() / 2.0);
        if half < 3.0 {
            return;
        }
        let mut corners =
            [(-1.0, -3.0), (1.0, -3.0), (1.0, -1.0)].map(|at| Vec2::from(at) * half).to_vec();
        (0..9).for_each(|index| corners.push(corners[index].turn_90()));
        let (mut edges, mut places) = (BezPath::new(), Vec::new());
        // Two pluses that share an edge have sums of different parity.
        for cell in self.cells().filter(|cell| (cell.x ^ cell.y) & 1 == 0) {
            let place = self.place(cell);
            if sheet.is_near_view(place) {
                add_polygon(&mut edges, corners.iter().map(|&corner| place + corner));
                places.push(place);
            }
        }
        sheet.items.push(Item::Tiles { corners, places, fill: palette.ink.faded(0.07) });
        sheet.items.push(Item::stroked(
            edges,
            Stroke::solid(palette.ink.faded(0.5), (half * 0.08).max(0.8)),
        ));
    }

    /// The phantom's wall, then `middle`, then the angel's trail. The phantom's steps lie a little
    /// to one side, so that they show beside that trail and a loop opens.
    pub(super) fn draw_phantom(
        &self,
        sheet: &mut Sheet,
        game: &Angel,
        phantom: &Phantom,
        middle: &dyn Fn(&mut Sheet),
    ) {
        let wall = Rect::from_points(self.at([f64::MIN; 2]), self.at([-0.5, f64::MAX]));
        sheet.items.push(Item::filled(rect_path(wall), sheet.palette.ink.faded(0.3)));
        middle(sheet);
        let grey = Stroke::solid(sheet.palette.ink.faded(0.55), sheet.line_width());
        let (walked, mut latest) = (game.sketch(self.window).walked, BezPath::new());
        self.stroke_sides(sheet, &walked, grey);
        // Off her strategy, only her last few steps are known.
        for step in game.latest_squares().windows(2).filter(|_| walked.is_empty()) {
            add_line(&mut latest, self.place(step[0]), self.place(step[1]));
        }
        sheet.items.push(Item::stroked(latest, grey));
        let (colour, width) = (sheet.palette.class(4), sheet.line_width() * 1.3);
        let [spine, loops] = phantom.steps_in(self.window);
        let (mut paths, shift) = (
            [BezPath::new(), BezPath::new(), BezPath::new()],
            (self.steps[0] + self.steps[1]) * 0.14,
        );
        for [from, to] in spine.into_iter().map(|step| step.map(|cell| self.place(cell))) {
            add_line(&mut paths[0], from + shift, to + shift);
        }
        for [from, to] in loops.into_iter().map(|step| step.map(|cell| self.place(cell))) {
            let left = (from - to).turn_90() * 0.14;
            add_line(&mut paths[1], from + left, to + left);
            add_line(&mut paths[1], to + left, to + (to - from) * 0.14);
        }
        // She is never south-east of this line.
        let (sum, [low, high]) = (game.turns() as f64 / -5.0, self.corners);
        let ends = [
            f64::from(low.x).max(sum - f64::from(high.y)),
            f64::from(high.x).min(sum - f64::from(low.y)),
        ];
        if ends[0] < ends[1] {
            add_line(
                &mut paths[2],
                self.at([ends[0], sum - ends[0]]),
                self.at([ends[1], sum - ends[1]]),
            );
        }
        for path in &paths[..2] {
            let casing = Stroke::solid(sheet.palette.paper.faded(0.8), width + 2.0);
            sheet.items.push(Item::stroked(path.clone(), casing));
        }
        let dashed = Stroke { colour, width: 1.5, dash: 6.0 };
        let strokes =
            [Stroke::solid(colour, width), Stroke::solid(colour.faded(0.45), width), dashed];
        sheet.items.extend(
            paths.into_iter().zip(strokes).map(|(path, stroke)| Item::stroked(path, stroke)),
        );
    }
}

/// The 4-angel's position as one of the five-hit game.
pub(super) fn draw_inset(sheet: &mut Sheet, game: &Angel, latest: Option<Cell>, strip: Rect) {
    let (palette, angel) = (sheet.palette, game.cell_of(game.square()));
    sheet.items.push(Item::filled(rect_path(strip.inflate(1.0, 1.0)), palette.paper));
    sheet.write("As five hits", Point::new(strip.center().x, strip.y0 + 12.0), 13.0, palette.ink);
    let frame = Rect { y0: strip.y0 + 18.0, ..strip }.inflate(-6.0, -6.0);
    let side = (frame.size().min_side() / 6.0).clamp(12.0, 44.0);
    let [columns, rows] =
        [frame.width(), frame.height()].map(|room| (room / side).clamp(1.0, 15.0) as i32);
    let low = angel.shifted(-(columns - 1) / 2, -rows * 2 / 3);
    let origin =
        Point::new(frame.center().x - f64::from(columns - 1) * side / 2.0, frame.y0 + side / 2.0);
    let corners = [low, low.shifted(columns - 1, rows - 1)];
    let Some(grid) = Grid::new(corners, origin, Vec2::new(side, 0.0)) else { return };
    for (parity, fill) in [(0, palette.tile.towards(palette.ink, 0.07)), (1, palette.tile)] {
        let mut path = BezPath::new();
        for cell in grid.cells().filter(|cell| (cell.x ^ cell.y) & 1 == parity) {
            add_rect(&mut path, Rect::from_center_size(grid.place(cell), (side - 1.0, side - 1.0)));
        }
        sheet.items.push(Item::filled(path, fill));
    }
    grid.draw_strategy(sheet, game, &|sheet| grid.draw_pips(sheet, game, latest.map(plus_of)));
    crate::token::draw_disc(
        sheet,
        &super::token(angel, 'A', None),
        grid.place(angel),
        side * 0.3,
        1.0,
    );
}
