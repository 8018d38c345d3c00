//! Where the board is looked at from, and how that changes.

use super::Follow;
use crate::browser::{now, prefers_stillness};
use tileproof_figure::kurbo::{Point, Rect, Size, Vec2};
use tileproof_figure::{Picture, Viewport};

const GLIDE_MILLISECONDS: f64 = 240.0;
/// The widest that tiles get while the camera follows.
const FOLLOWING_PIXELS: f64 = 52.0;
const SMALLEST_TAPPED: f64 = 14.0;

/// Something that runs from 0 to 1, gently at both ends.
#[derive(Clone, Copy)]
pub(super) struct Tween {
    start: f64,
    length: f64,
}

impl Tween {
    pub(super) const DONE: Self = Self { start: 0.0, length: 0.0 };

    pub(super) fn start(length: f64) -> Self {
        if prefers_stillness() { Self::DONE } else { Self { start: now(), length } }
    }

    pub(super) fn progress(self, time: f64) -> f64 {
        let t = match time - self.start {
            gone if gone >= self.length => 1.0,
            gone if gone > 0.0 => gone / self.length,
            _ => 0.0,
        };
        t * t * (3.0 - 2.0 * t)
    }
}

pub(super) struct Camera {
    from: Viewport,
    target: Viewport,
    glide: Tween,
    /// Until the view is moved, a change of size frames the board afresh.
    is_untouched: bool,
    /// Once the reader has chosen a scale, following keeps it.
    is_steered: bool,
    /// No glide begins before this time.
    still_until: f64,
}

impl Camera {
    pub(super) fn opening(picture: &Picture, size: Size) -> Self {
        let view = picture.opening_view(size);
        Self {
            from: view,
            target: view,
            glide: Tween::DONE,
            is_untouched: true,
            is_steered: false,
            still_until: 0.0,
        }
    }

    pub(super) fn view(&self, time: f64) -> Viewport {
        if self.is_gliding(time) {
            self.from.towards(self.target, self.glide.progress(time))
        } else {
            self.target
        }
    }

    pub(super) fn is_gliding(&self, time: f64) -> bool {
        self.glide.progress(time) < 1.0
    }

    pub(super) fn resize(&mut self, picture: &Picture, size: Size) {
        match self.is_untouched {
            true => *self = Self::opening(picture, size),
            false => self.jump(self.target.resized(size)),
        }
    }

    fn jump(&mut self, view: Viewport) {
        *self = Self { from: view, target: view, glide: Tween::DONE, is_untouched: false, ..*self };
    }

    fn glide_to(&mut self, target: Viewport) {
        if target != self.target {
            self.set_off(target);
        }
    }

    fn set_off(&mut self, target: Viewport) {
        let (from, mut glide) = (self.view(now()), Tween::start(GLIDE_MILLISECONDS));
        glide.start = glide.start.max(self.still_until);
        *self = Self { from, target, glide, is_untouched: false, ..*self };
    }

    /// Keeps the board where it is for so long from now. A glide under way goes on after that.
    pub(super) fn hold(&mut self, milliseconds: f64) {
        let was_held = std::mem::replace(&mut self.still_until, now() + milliseconds) > now();
        if self.is_gliding(now()) && (was_held || milliseconds > 0.0) {
            self.set_off(self.target);
        }
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        self.is_steered = true;
        self.jump(self.view(now()).panned(by));
    }

    pub(super) fn centre_on(&mut self, point: Point) {
        self.pan(self.target.size().to_rect().center() - self.view(now()).to_screen(point));
    }

    pub(super) fn follow(&mut self, picture: &Picture, follow: &Follow, is_afresh: bool) {
        let (view, size) = (self.target, self.target.size());
        let Some(near) = picture.area_round(follow.subjects.iter().copied()) else { return };
        self.is_steered &= !is_afresh;
        let is_too_small = |area| {
            picture.view_of(area, size, f64::MAX).scale() < picture.scale_for(SMALLEST_TAPPED)
        };
        let (area, largest) = match picture.action_area() {
            _ if self.is_steered => (near, view.scale()),
            Some(action) if follow.is_tapped && is_too_small(action) => {
                (near.inflate(3.0, 3.0), picture.scale_for(2.0 * SMALLEST_TAPPED))
            }
            Some(action) if !follow.is_insistent => {
                (action.union(near), picture.scale_for(FOLLOWING_PIXELS))
            }
            _ => (near.inflate(1.0, 1.0), picture.scale_for(FOLLOWING_PIXELS)),
        };
        let wanted = picture.view_of(area, size, largest);
        let shown = Rect::from_points(
            view.to_plane(Point::ZERO),
            view.to_plane(picture.stage(size).to_vec2().to_point()),
        );
        if !shown.overlaps(area) && !is_afresh && self.still_until <= now() {
            // A glide could never catch up with a fast replay.
            self.jump(wanted);
        } else if !shown.contains_rect(area) || wanted.scale() > 1.5 * view.scale() {
            self.glide_to(wanted);
        }
    }

    fn zoomed(&self, picture: &Picture, pixel: Point, factor: f64) -> Viewport {
        let (view, small_tiles) = (self.target, picture.scale_for(5.0));
        let wanted = view.scale() * factor;
        // Further out than small tiles, there is only the whole board or all the pieces to see.
        let least = match wanted < small_tiles {
            true => (picture.whole_view(view.size()).scale() / 2.0).min(small_tiles),
            false => small_tiles,
        };
        view.zoomed(pixel, wanted.max(least.min(view.scale())).min(picture.scale_for(260.0)))
    }

    pub(super) fn zoom_at(&mut self, picture: &Picture, pixel: Point, factor: f64) {
        self.pan(Vec2::ZERO);
        self.jump(self.zoomed(picture, pixel, factor));
    }

    pub(super) fn zoom_smoothly(&mut self, picture: &Picture, factor: f64) {
        self.is_steered = true;
        self.glide_to(self.zoomed(
            picture,
            picture.stage(self.target.size()).to_rect().center(),
            factor,
        ));
    }

    /// Shows the whole board; from there, if it is too large to play on, the pieces.
    pub(super) fn fit(&mut self, picture: &Picture) {
        let whole = picture.whole_view(self.target.size());
        self.is_steered = picture.board.tile_count().is_some() && self.target != whole;
        self.glide_to(if self.target == whole {
            picture.opening_view(whole.size())
        } else {
            whole
        });
    }

    pub(super) fn shows(&self, point: Point) -> bool {
        self.target.area().contains(point)
    }

    pub(super) fn include(&mut self, picture: &Picture, area: Rect) {
        self.glide_to(picture.view_with(self.target, area));
    }
}
