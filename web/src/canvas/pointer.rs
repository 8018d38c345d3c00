//! Mouse, pen and touch, by one path: taps, drags, pans, pinches and the wheel.

use super::camera::Camera;
use super::stage::Stage;
use super::{Grab, Input, Manner};
use crate::browser::{now, property};
use tileproof_core::Cell;
use tileproof_figure::cell_at;
use tileproof_figure::kurbo::Point;
use wasm_bindgen::JsValue;
use web_sys::{Event, PointerEvent, WheelEvent};

#[derive(Default)]
pub(super) struct Gesture {
    /// The pointers that are down, and where each was last seen.
    pointers: Vec<(i32, Point)>,
    phase: Phase,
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

    fn grabs(&self, cell: Cell, is_touch: bool) -> bool {
        match (self.props.showing.grab)(cell) {
            Grab::None => false,
            Grab::Loose => !(is_touch && self.props.manner == Manner::Article),
            Grab::Firm => true,
        }
    }

    /// In an article a swipe scrolls the page, unless it starts on a piece. Only the touch event can
    /// say so; the rest of the drag comes as pointer events.
    pub(super) fn touch_start(&mut self, event: &Event) {
        if matches!(self.gesture.phase, Phase::Pressed(cell) if self.grabs(cell, true))
            && event.cancelable()
        {
            event.prevent_default();
        }
    }

    pub(super) fn pointer_down(&mut self, event: &PointerEvent) {
        let Some(pixel) = self.pixel(event) else { return };
        if event.is_primary() {
            self.cancel_gesture();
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
            if self.camera.as_ref().is_some_and(is_on_stage) {
                self.gesture.phase = if self.steer(pixel) {
                    Phase::Steering
                } else {
                    Phase::Pressed(self.cell_under(pixel))
                };
            }
        }
        self.gesture.pointers.push((event.pointer_id(), pixel));
    }

    pub(super) fn pointer_move(&mut self, event: &PointerEvent) {
        let Some(pixel) = self.pixel(event) else { return };
        let Some(index) =
            self.gesture.pointers.iter().position(|&(id, _)| id == event.pointer_id())
        else {
            return self.hover(Some(self.cell_under(pixel)));
        };
        let before = self.gesture.pointers[index].1;
        if let Phase::Pressed(cell) = self.gesture.phase {
            if before.distance(pixel) < if event.pointer_type() == "mouse" { 4.0 } else { 9.0 } {
                return;
            }
            self.gesture.phase = Phase::Looking;
            let is_touch = event.pointer_type() == "touch";
            if is_touch && self.props.manner == Manner::Article && !self.grabs(cell, is_touch) {
                // The browser is about to take this swipe for scrolling.
                return self.gesture.pointers.clear();
            }
            if self.grabs(cell, is_touch) {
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
        match std::mem::take(&mut self.gesture.phase) {
            Phase::Pressed(cell) => {
                self.cursor = Some(cell);
                self.emit(Input::Tap(cell));
            }
            Phase::Dragging(cell) => self.emit(Input::DragEnd(cell)),
            Phase::Looking | Phase::Steering => {}
        }
    }

    pub(super) fn cancel_gesture(&mut self) {
        self.stop_dragging();
        self.gesture.pointers.clear();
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
