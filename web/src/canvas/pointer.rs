//! Mouse, pen and touch, by one path: taps, drags, pans, pinches and the wheel.

use super::camera::Camera;
use super::guest::Claim;
use super::stage::Stage;
use super::{Grab, Input, Manner};
use crate::browser::{now, property};
use gloo::timers::callback::Timeout;
use tileproof_core::Cell;
use tileproof_figure::cell_at;
use tileproof_figure::kurbo::Point;
use wasm_bindgen::JsValue;
use web_sys::{Event, PointerEvent, WheelEvent};

/// In an article, a finger that rests this long before it moves drags the board, not the page.
const HOLD_MILLISECONDS: u32 = 350;
/// How long the camera waits after a tap, in case it is the first of two.
const DOUBLE_TAP_MILLISECONDS: f64 = 500.0;
/// It waits for a pointer to lift, though not for ever, in case that is never reported.
const PRESS_MILLISECONDS: f64 = 20_000.0;

#[derive(Default)]
pub(super) struct Gesture {
    /// The pointers that are down, and where each was last seen.
    pointers: Vec<(i32, Point)>,
    phase: Phase,
    /// While the page may yet take a finger for scrolling: when its rest ends, and a timer for showing that.
    rest: Option<(f64, Timeout)>,
}

impl Gesture {
    /// The tile under a finger that has rested long enough to drag.
    pub(super) fn held(&self) -> Option<Cell> {
        let Phase::Pressed(cell) = self.phase else { return None };
        self.rest.as_ref().is_some_and(|(end, _)| now() >= *end).then_some(cell)
    }
}

#[derive(Clone, Copy, Default)]
enum Phase {
    /// Down, and not yet moved far enough to be more than a tap.
    Pressed(Cell),
    Dragging(Cell),
    /// Down on the minimap.
    Steering,
    /// Panning or pinching, until every pointer is up.
    #[default]
    Looking,
}

impl Stage {
    /// Measured afresh for each event, since the page may have shifted or be scaled.
    fn pixel(&self, event: &JsValue) -> Option<Point> {
        let (bounds, size) =
            (self.canvas.get_bounding_client_rect(), self.camera.as_ref()?.view(now()).size());
        // The typed getters round to whole pixels.
        let [x, y] = ["clientX", "clientY"].map(|name| property(event, name)?.as_f64());
        Some(Point::new(
            (x? - bounds.left()) / bounds.width() * size.width,
            (y? - bounds.top()) / bounds.height() * size.height,
        ))
    }

    pub(super) fn cell_under(&self, pixel: Point) -> Cell {
        let point = self.camera.as_ref().map(|camera| camera.view(now()).to_plane(pixel));
        cell_at(self.tiling(), point.unwrap_or_default())
    }

    pub(super) fn hold_camera(&mut self, milliseconds: f64) {
        self.camera.iter_mut().for_each(|camera| camera.hold(milliseconds));
    }

    /// Goes by the event's own time, so that a busy page does not take a swipe for a rest.
    fn is_pages_swipe(&self, event: &Event) -> bool {
        self.gesture.rest.as_ref().is_some_and(|(end, _)| event.time_stamp() < *end)
    }

    /// In an article a swipe scrolls the page, unless it starts on a piece or with a rest. Only the
    /// touch events can say so; the drag itself comes as pointer events.
    pub(super) fn touch(&mut self, event: &Event) {
        let is_ours = self.props.manner == Manner::Article
            && self.gesture.pointers.len() == 1
            && !self.is_pages_swipe(event);
        if is_ours && event.cancelable() {
            event.prevent_default();
        }
    }

    /// The right button pans in the app, which is the only way to pan by mouse while painting.
    pub(super) fn context_menu(&mut self, event: &Event) {
        if self.props.manner == Manner::App || self.gesture.rest.is_some() {
            event.prevent_default();
        }
    }

    pub(super) fn pointer_down(&mut self, event: &PointerEvent) {
        let Some(pixel) = self.pixel(event) else { return };
        if event.is_primary() {
            self.stop_dragging();
            self.gesture.pointers.clear();
        }
        _ = self.canvas.set_pointer_capture(event.pointer_id());
        self.show_cursor(false);
        self.stop_dragging();
        if self.gesture.pointers.is_empty() && event.button() == 0 {
            let is_on_stage = |camera: &Camera| {
                self.props
                    .showing
                    .picture
                    .stage(camera.view(now()).size())
                    .to_rect()
                    .contains(pixel)
            };
            let is_on_stage = self.camera.as_ref().is_some_and(is_on_stage);
            if self.steer(pixel) {
                self.gesture.phase = Phase::Steering;
            } else if is_on_stage {
                self.gesture.phase = Phase::Pressed(self.cell_under(pixel));
            }
        }
        self.gesture.pointers.push((event.pointer_id(), pixel));
        self.hold_camera(PRESS_MILLISECONDS);
        if event.is_primary() {
            let is_firm = match self.gesture.phase {
                Phase::Pressed(cell) => (self.props.showing.grab)(cell) == Grab::Firm,
                phase => matches!(phase, Phase::Steering),
            };
            let is_ours =
                is_firm || self.props.manner == Manner::App || event.pointer_type() != "touch";
            self.guest.claim = if is_ours { Claim::Whole } else { Claim::None };
            self.gesture.rest = (!is_ours).then(|| {
                let end = event.time_stamp() + f64::from(HOLD_MILLISECONDS);
                (end, self.frame_after(HOLD_MILLISECONDS))
            });
        }
    }

    pub(super) fn pointer_move(&mut self, event: &PointerEvent) {
        let Some(pixel) = self.pixel(event) else { return };
        let Some(index) =
            self.gesture.pointers.iter().position(|&(id, _)| id == event.pointer_id())
        else {
            return self.hover(Some(self.cell_under(pixel)));
        };
        let before = self.gesture.pointers[index].1;
        let is_waiting =
            matches!(self.gesture.phase, Phase::Pressed(_)) || self.gesture.rest.is_some();
        if is_waiting {
            if before.distance(pixel) < if event.pointer_type() == "mouse" { 4.0 } else { 9.0 } {
                return;
            }
            if self.is_pages_swipe(event) || self.gesture.pointers.len() > 1 {
                // The browser is about to take this for scrolling, or for zooming the page.
                return self.cancel_gesture();
            }
            self.gesture.rest = None;
            self.guest.claim = self.guest.claim.max(Claim::Late);
            if let Phase::Pressed(cell) = std::mem::take(&mut self.gesture.phase)
                && (self.props.showing.grab)(cell) != Grab::None
            {
                self.gesture.phase = Phase::Dragging(cell);
                self.emit(Input::DragStart(cell));
            }
        }
        self.gesture.pointers[index].1 = pixel;
        match self.gesture.phase {
            Phase::Dragging(last) => self.drag(last, before, pixel),
            Phase::Steering => _ = self.steer(pixel),
            _ => self.look(index, before, pixel),
        }
    }

    /// Looks where a pixel of the minimap points, and tells whether it is on one.
    fn steer(&mut self, pixel: Point) -> bool {
        let Some(camera) = &mut self.camera else { return false };
        let point = self.props.showing.picture.minimap_point(&camera.view(now()), pixel);
        point.into_iter().for_each(|point| camera.centre_on(point));
        self.request_frame();
        point.is_some()
    }

    /// Reports every tile on the way, so that a quick stroke leaves no gaps.
    fn drag(&mut self, mut last: Cell, from: Point, to: Point) {
        let samples = (from.distance(to) / 3.0).ceil().clamp(1.0, 400.0);
        for sample in 1..=samples as u32 {
            let cell = self.cell_under(from.lerp(to, f64::from(sample) / samples));
            if std::mem::replace(&mut last, cell) != cell {
                self.emit(Input::DragOver(cell));
            }
        }
        self.gesture.phase = Phase::Dragging(last);
    }

    fn look(&mut self, index: usize, from: Point, to: Point) {
        let Some(camera) = &mut self.camera else { return };
        match self.gesture.pointers[..] {
            [_] => camera.pan(to - from),
            [_, _] if self.props.manner == Manner::App => {
                let other = self.gesture.pointers[1 - index].1;
                let factor = to.distance(other).max(1.0) / from.distance(other).max(1.0);
                camera.pan((to - from) / 2.0);
                camera.zoom_at(&self.props.showing.picture, to.midpoint(other), factor);
            }
            _ => {}
        }
        self.request_frame();
    }

    pub(super) fn pointer_up(&mut self, event: &PointerEvent) {
        self.gesture.pointers.retain(|&(id, _)| id != event.pointer_id());
        self.let_go(matches!(self.gesture.phase, Phase::Pressed(_)));
        match std::mem::take(&mut self.gesture.phase) {
            Phase::Pressed(cell) => {
                self.guest.claim = self.guest.claim.max(Claim::Late);
                self.cursor = Some(cell);
                self.emit(Input::Tap(cell));
            }
            Phase::Dragging(cell) => self.emit(Input::DragEnd(cell)),
            Phase::Looking | Phase::Steering => {}
        }
    }

    pub(super) fn cancel_gesture(&mut self) {
        self.let_go(false);
        self.stop_dragging();
        self.gesture.pointers.clear();
    }

    fn let_go(&mut self, is_tap: bool) {
        self.hold_camera(if is_tap { DOUBLE_TAP_MILLISECONDS } else { 0.0 });
        if self.gesture.held().is_some() {
            self.request_frame();
        }
        self.gesture.rest = None;
    }

    fn stop_dragging(&mut self) {
        if let Phase::Dragging(_) = std::mem::take(&mut self.gesture.phase) {
            self.emit(Input::DragCancel);
        }
    }

    pub(super) fn wheel(&mut self, event: &WheelEvent) {
        if self.props.manner != Manner::App && !(event.ctrl_key() || event.meta_key()) {
            return;
        }
        let (Some(pixel), Some(camera)) = (self.pixel(event), &mut self.camera) else { return };
        event.prevent_default();
        let pixels = event.delta_y()
            * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        // A trackpad's pinch arrives as small turns of the wheel with Ctrl held.
        let change = (pixels * if event.ctrl_key() { 0.01 } else { 0.002 }).clamp(-0.4, 0.4);
        let factor = (2.0 - change) / (2.0 + change);
        camera.zoom_at(&self.props.showing.picture, pixel, factor);
        self.request_frame();
    }
}
