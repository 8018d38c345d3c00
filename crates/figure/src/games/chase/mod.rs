//! The picture of a position of Chase.

mod dial;
mod minimap;

use crate::display::add_line;
use crate::geometry::board_in_view;
use crate::layer::{Drawing, Layer};
use crate::sheet::Sheet;
use crate::{Item, Mark, Picture, Stroke, Token, Tone, Viewport};
use kurbo::{BezPath, Point, Vec2};
use std::rc::Rc;
use tileproof_core::chase::{Capture, Chase, Overlay};
use tileproof_core::meet::Step;
use tileproof_core::{Cell, Colouring, Game};

/// The board with its overlay, and last the robber's token and the policeman's. The change from
/// `before` is animated.
pub fn chase_picture(game: &Chase, before: Option<&Chase>, overlay: Overlay) -> Picture {
    let mut picture = Picture::new(game.board().clone());
    if overlay == Overlay::Colours {
        picture.colouring = Some(Colouring::from_fn(3, |cell| Some(Chase::colour(cell).into())));
    } else if overlay == Overlay::Survival {
        let game = game.clone();
        picture.hottest = Some(game.longest_capture().into());
        let moves = move |cell| Some(game.capture_from(cell)?.moves()?.into());
        picture.colouring = Some(Colouring::from_fn(u64::MAX, moves));
    }
    let before = before.unwrap_or(game);
    let signs = Signs { game: game.clone(), overlay, phase_before: before.phase() };
    let corners =
        [0, game.side() - 1].map(|at| Mark::Frame([Cell::new(at, at, 0)].into(), Tone::Accent));
    picture.marks.extend(corners);
    picture.marks.push(Mark::Layer(Layer(Rc::new(signs))));
    if game.is_won() {
        picture.marks.push(Mark::Region([game.robber()].into(), Tone::Warning));
    }
    let seats = 1 + usize::from(game.policeman() == game.robber());
    let pieces =
        [('R', before.robber(), game.robber()), ('P', before.policeman(), game.policeman())];
    picture.marks.extend(pieces.map(|(label, from, at)| {
        let (is_dark, arrival) = (label == 'P', (from != at).then(|| Step::flat(from, at)));
        let seat = (usize::from(!is_dark) % seats, seats);
        Mark::Token(Token { at, label, is_dark, is_selected: false, arrival, seat })
    }));
    picture
}

#[derive(Debug)]
struct Signs {
    game: Chase,
    overlay: Overlay,
    phase_before: u8,
}

impl Drawing for Signs {
    fn draw(&self, sheet: &mut Sheet) {
        let room = sheet.room_on(0);
        if room < 7.0 {
            return;
        }
        // Two chevrons in each corner of the jump, both pointing the way that it goes.
        let mut chevrons = BezPath::new();
        for corner in [0, self.game.side() - 1].map(|at| sheet.place(Cell::new(at, at, 0))) {
            for tip in [0.62, 0.44].map(|out| corner - Vec2::new(out, out) * room) {
                add_line(&mut chevrons, tip, tip + Vec2::new(0.3 * room, 0.0));
                add_line(&mut chevrons, tip, tip + Vec2::new(0.0, 0.3 * room));
            }
        }
        sheet.items.push(Item::stroked(chevrons, Stroke::solid(sheet.palette.accent, room * 0.07)));
        if self.overlay == Overlay::Survival {
            let cells = board_in_view(sheet.board, sheet.view).unwrap_or_default().into_iter();
            let safe = cells.filter(|&cell| self.game.capture_from(cell) == Some(Capture::Never));
            let (places, fill) =
                (safe.map(|cell| sheet.place(cell)).collect(), sheet.palette.ink.faded(0.72));
            let size = (room * 0.7).clamp(11.0, 26.0);
            sheet.items.push(Item::Text { text: "∞".into(), places, size, is_bold: false, fill });
        }
    }

    fn draw_insets(&self, sheet: &mut Sheet) {
        if self.overlay == Overlay::Colours {
            dial::draw(sheet, self.phase_before, self.game.phase());
        }
        if !sheet.is_cut {
            minimap::draw(sheet, &self.game);
        }
    }

    fn aside_share(&self) -> f64 {
        if self.overlay == Overlay::Colours { dial::SHARE } else { 0.0 }
    }

    fn minimap_point(&self, view: &Viewport, pixel: Point) -> Option<Point> {
        minimap::point(view, &self.game, pixel)
    }
}
