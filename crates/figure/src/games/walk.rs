//! The picture of a position of Walk: the route, the piece and the ring.

use super::Step;
use super::cover::{painted_board, proof_picture};
use crate::display::{add_line, circles};
use crate::geometry::board_in_view;
use crate::layer::{Drawing, Layer};
use crate::light::aim;
use crate::marks::legs;
use crate::sheet::Sheet;
use crate::solid::stack::InSpace;
use crate::{Item, Mark, Picture, Stroke, Token};
use kurbo::BezPath;
use std::rc::Rc;
use tileproof_core::walk::{Goal, Overlay, Walk};
use tileproof_core::{Cell, Game, Painting, proof};

/// Stroking slows down sharply as one path grows.
const STEPS_TO_A_PATH: usize = 200;
/// Beyond this many, the cells of a route are not numbered.
const MOST_NUMBERED: usize = 999;

/// The board with its overlay, the route and the piece. The last step is animated if it `is_arriving`.
#[doc(hidden)]
pub fn walk_picture(
    game: &Walk,
    is_arriving: bool,
    (overlay, painting): (Overlay, &Painting),
    proof: Option<&proof::Picture>,
) -> Picture {
    let mut picture = match (overlay, proof) {
        (Overlay::Mine, _) => painted_board(game.board(), painting),
        (Overlay::Proof, Some(drawn)) => proof_picture(game.board(), drawn),
        _ => Picture::new(game.board().clone()),
    };
    let route = Route { game: game.clone(), is_numbered: picture.colouring.is_none() };
    let arrival =
        game.route().last_chunk().filter(|_| is_arriving).map(|&[from, to]| route.step(from, to));
    picture.marks.push(Mark::Layer(Layer(Rc::new(route))));
    let label = match game.walker() {
        "knight" => 'N',
        name => char::from(name.as_bytes()[0].to_ascii_uppercase()),
    };
    let token = |at| Token { at, label, is_dark: true, is_selected: false, arrival, seat: (0, 1) };
    picture.marks.extend(game.head().map(token).map(Mark::Token));
    picture
}

struct Route {
    game: Walk,
    /// Over colours the tiles keep their own digits.
    is_numbered: bool,
}

impl Route {
    fn step(&self, from: Cell, to: Cell) -> Step {
        let mut step = Step::flat(from, to);
        if self.game.board().wrap().is_some() {
            step.aim = aim(self.game.board(), from, to);
        }
        step
    }
}

impl Drawing for Route {
    fn in_space(&self, palette: &crate::Palette) -> InSpace {
        if !self.game.board().tiling().is_cube() {
            return InSpace::default();
        }
        let cubes =
            Vec::from_iter(self.game.target().map(|cell| (cell, palette.accent.faded(0.35))));
        InSpace { cubes, route: self.game.route().into(), ..InSpace::default() }
    }

    fn recoloured(&self, colouring: Option<&tileproof_core::Colouring>) -> Option<Layer> {
        Some(Layer(Rc::new(Self { game: self.game.clone(), is_numbered: colouring.is_none() })))
    }

    fn smallest_tile(&self) -> f64 {
        3.0
    }

    fn landmarks(&self) -> Vec<Cell> {
        self.game.target().into_iter().collect()
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (palette, route) = (sheet.palette, self.game.route());
        let colour = if self.game.is_won() { palette.success } else { palette.accent };
        let width = (sheet.line_width() * 0.9).min(sheet.tile_pixels() * 0.2);
        let has_lifts = matches!(self.game.goal(), Goal::Path { lifts: 1.., .. });
        sheet.lost.pieces |= sheet.tile_pixels() < 2.0 && route.len() > 1;
        for first in (1..route.len()).step_by(STEPS_TO_A_PATH) {
            let mut paths = [BezPath::new(), BezPath::new()];
            for at in first..route.len().min(first + STEPS_TO_A_PATH) {
                let (from, to) = (route[at - 1], route[at]);
                if sheet.is_near_view(sheet.place(from)) || sheet.is_near_view(sheet.place(to)) {
                    let is_lift = has_lifts && !self.game.landings(from).contains(&to);
                    let lines = legs(
                        sheet,
                        &if is_lift { Step::flat(from, to) } else { self.step(from, to) },
                    );
                    let is_faint = is_lift || sheet.board.tiling().is_cube() && from.t != to.t;
                    lines
                        .into_iter()
                        .for_each(|[a, b]| add_line(&mut paths[usize::from(is_faint)], a, b));
                }
            }
            let [steps, lifts] = paths;
            let faint = if self.is_numbered { colour } else { colour.faded(0.6) };
            sheet.items.push(Item::stroked(steps, Stroke::solid(faint, width)));
            if has_lifts || sheet.board.tiling().is_cube() {
                sheet.items.push(Item::stroked(
                    lifts,
                    Stroke { colour: colour.faded(0.5), width: width * 0.5, dash: width * 1.5 },
                ));
            }
        }
        let room = sheet.room_on(0);
        if room >= 5.0 && board_in_view(sheet.board, sheet.view).is_some() {
            let is_counted = self.is_numbered && room >= 13.0 && route.len() <= MOST_NUMBERED;
            // Where it may return to a cell, the numbers count steps.
            let first = usize::from(!matches!(self.game.goal(), Goal::Reach { .. }));
            let left = route.len().saturating_sub(1);
            for (&cell, number) in route[..left].iter().zip(first..) {
                let (place, room) = (sheet.place(cell), sheet.room_on(cell.t));
                if !sheet.is_near_view(place) {
                    continue;
                } else if is_counted {
                    sheet.items.push(Item::filled(circles([place], room * 0.52), colour));
                    sheet.write(
                        number.to_string(),
                        place,
                        room * if number > 99 { 0.44 } else { 0.56 },
                        palette.paper,
                    );
                } else if self.is_numbered {
                    sheet.items.push(Item::filled(circles([place], room * 0.3), colour));
                } else {
                    sheet.items.push(Item::stroked(
                        circles([place], room * 0.5),
                        Stroke::solid(colour, width * 0.7),
                    ));
                }
            }
        }
        if let Some(target) =
            self.game.target().filter(|_| self.game.goal() != Goal::Tour || route.len() > 1)
        {
            sheet.ring(vec![sheet.place(target)], (sheet.room_on(target.t) * 0.86).max(9.0));
        }
    }
}
