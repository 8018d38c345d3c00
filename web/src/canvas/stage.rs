//! The live canvas: its camera, its listeners and its frames. An idle board draws nothing.

use super::backdrop::Backdrop;
use super::camera::{Camera, Tween};
use super::guest::{self, Guest};
use super::pointer::Gesture;
use super::resize::SizeWatch;
use super::{Follow, Input, Props, Zoom, paint};
use crate::browser::now;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;
use std::cell::RefCell;
use std::rc::{Rc, Weak};
use tileproof_core::{Cell, Tiling};
use tileproof_figure::kurbo::Size;
use tileproof_figure::{Mark, Tone, Viewport, centre};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, Element, Event, HtmlCanvasElement};

pub(super) struct Stage {
    pub(super) canvas: HtmlCanvasElement,
    pub(super) props: Props,
    /// Absent until the canvas has a size.
    pub(super) camera: Option<Camera>,
    pub(super) gesture: Gesture,
    pub(super) guest: Guest,
    pub(super) cursor: Option<Cell>,
    /// The cursor is drawn only while the keyboard is in use.
    pub(super) is_cursor_shown: bool,
    pub(super) hovered: Option<Cell>,
    pen: CanvasRenderingContext2d,
    /// The view of the last frame, until the picture or the size changes.
    last_view: Option<Viewport>,
    backdrop: Option<Backdrop>,
    arrival: Tween,
    frame: Option<AnimationFrame>,
    this: Weak<RefCell<Self>>,
}

/// Dropping this removes every listener and cancels any frame.
pub(super) struct Handle {
    pub(super) canvas: HtmlCanvasElement,
    stage: Rc<RefCell<Stage>>,
    _listeners: Vec<EventListener>,
    _size_watch: SizeWatch,
}

impl Handle {
    pub(super) fn with(&self, act: impl FnOnce(&mut Stage)) {
        with(&Rc::downgrade(&self.stage), act);
    }
}

/// An event raised by the stage's own doing, such as taking focus, finds it busy and is skipped.
fn with(stage: &Weak<RefCell<Stage>>, act: impl FnOnce(&mut Stage)) {
    if let Some(stage) = stage.upgrade()
        && let Ok(mut stage) = stage.try_borrow_mut()
    {
        act(&mut stage);
    }
}

type Handler = fn(&mut Stage, &Event);

const HANDLERS: [(&str, Handler); 12] = [
    ("pointerdown", |stage, event| stage.pointer_down(event.unchecked_ref())),
    ("pointermove", |stage, event| stage.pointer_move(event.unchecked_ref())),
    ("pointerup", |stage, event| stage.pointer_up(event.unchecked_ref())),
    ("pointercancel", |stage, _| stage.cancel_gesture()),
    ("pointerleave", |stage, _| stage.hover(None)),
    ("touchstart", Stage::touch),
    ("touchmove", Stage::touch),
    ("wheel", |stage, event| stage.wheel(event.unchecked_ref())),
    ("contextmenu", Stage::context_menu),
    ("keydown", |stage, event| stage.key_down(event.unchecked_ref())),
    ("focus", |stage, _| stage.show_cursor(stage.canvas.matches(":focus-visible") == Ok(true))),
    ("blur", |stage, _| {
        stage.show_cursor(false);
        stage.hover(None);
    }),
];

impl Stage {
    pub(super) fn open(canvas: HtmlCanvasElement, props: Props) -> Option<Handle> {
        let pen = paint::pen(&canvas).ok()?;
        let stage = Rc::new_cyclic(|this| {
            RefCell::new(Self {
                canvas: canvas.clone(),
                cursor: props.showing.focus,
                props,
                camera: None,
                gesture: Gesture::default(),
                guest: Guest::round(&canvas),
                is_cursor_shown: false,
                hovered: None,
                pen,
                last_view: None,
                backdrop: None,
                arrival: Tween::DONE,
                frame: None,
                this: this.clone(),
            })
        });
        let listen = |target: &Element, name: &'static str, handler: Handler| {
            let (stage, options) =
                (Rc::downgrade(&stage), EventListenerOptions::enable_prevent_default());
            EventListener::new_with_options(target, name, options, move |event| {
                with(&stage, |stage| handler(stage, event))
            })
        };
        let is_playable = stage.borrow().props.manner.is_playable();
        let own = HANDLERS.iter().filter(|_| is_playable);
        let mut listeners: Vec<_> =
            own.map(|&(name, handler)| listen(&canvas, name, handler)).collect();
        if let Some(figure) = &stage.borrow().guest.figure {
            let screen = |name| listen(figure, name, Self::screen);
            listeners.extend(guest::EVENTS.split(' ').map(screen));
        }
        let weak = Rc::downgrade(&stage);
        let size_watch = SizeWatch::new(&canvas, move |size, bitmap| {
            with(&weak, |stage| stage.resize(size, bitmap))
        })?;
        Some(Handle { canvas, stage, _listeners: listeners, _size_watch: size_watch })
    }

    pub(super) fn tiling(&self) -> Tiling {
        self.props.showing.picture.board.tiling()
    }

    pub(super) fn emit(&self, input: Input) {
        self.props.on_input.emit(input);
    }

    pub(super) fn hover(&mut self, cell: Option<Cell>) {
        if std::mem::replace(&mut self.hovered, cell) != cell {
            self.emit(Input::Hover(cell));
        }
    }

    pub(super) fn show(&mut self, props: Props) {
        if props == self.props {
            return;
        }
        let old = std::mem::replace(&mut self.props, props);
        self.last_view = None;
        let Props { showing, cues, .. } = self.props.clone();
        let is_reframed = cues.reframes != old.cues.reframes;
        if is_reframed || (showing.focus != old.showing.focus && showing.focus.is_some()) {
            self.cursor = showing.focus;
        }
        let (tiling, has_moved) = (self.tiling(), cues.moves != old.cues.moves);
        if let Some(camera) = &mut self.camera {
            let size = camera.view(now()).size();
            if showing.picture.stage(size) != old.showing.picture.stage(size) {
                camera.resize(&showing.picture, size);
            }
            if is_reframed {
                *camera = Camera::opening(&showing.picture, size);
            } else if let Some(follow) = &showing.follow {
                let before =
                    old.showing.follow.as_ref().filter(|before| before.choice == follow.choice);
                let was_in_sight = |before: &Follow| {
                    before.subjects.iter().any(|&cell| camera.shows(centre(tiling, cell)))
                };
                if before
                    .is_none_or(|before| has_moved && (follow.is_insistent || was_in_sight(before)))
                {
                    camera.follow(&showing.picture, follow, before.is_none());
                }
            } else if has_moved {
                // A reader who has zoomed in on some of the pieces is left there.
                let saw_all = old
                    .showing
                    .picture
                    .token_cells()
                    .all(|cell| camera.shows(centre(tiling, cell)));
                if let Some(area) = showing.picture.action_area().filter(|_| saw_all) {
                    camera.include(&showing.picture, area);
                }
            }
        }
        if let Some(camera) = self.camera.as_mut().filter(|_| showing.hinted != old.showing.hinted)
            && !showing.hinted.iter().all(|&cell| camera.shows(centre(tiling, cell)))
            && let Some(area) = showing.picture.area_round(showing.hinted.iter().copied())
        {
            camera.include(&showing.picture, area);
        }
        if has_moved {
            self.arrival = Tween::start(cues.move_milliseconds);
        }
        if self.is_cursor_shown {
            self.follow_cursor();
            self.hover(self.cursor);
        }
        self.request_frame();
    }

    pub(super) fn zoom(&mut self, zoom: Zoom) {
        self.hold_camera(0.0);
        let (Some(camera), picture) = (&mut self.camera, &self.props.showing.picture) else {
            return;
        };
        match zoom {
            Zoom::In => camera.zoom_smoothly(picture, 1.5),
            Zoom::Out => camera.zoom_smoothly(picture, 1.0 / 1.5),
            Zoom::Fit => camera.fit(picture),
        }
        self.request_frame();
    }

    fn resize(&mut self, size: Size, bitmap: Size) {
        let picture = &self.props.showing.picture;
        self.camera.get_or_insert_with(|| Camera::opening(picture, size)).resize(picture, size);
        if let Some((camera, follow)) = self
            .camera
            .as_mut()
            .zip(self.props.showing.follow.as_ref().filter(|follow| follow.is_tapped))
        {
            camera.follow(picture, follow, false);
        }
        self.canvas.set_width(bitmap.width as u32);
        self.canvas.set_height(bitmap.height as u32);
        self.last_view = None;
        // Resizing wipes the canvas, so waiting for the next frame would show it blank.
        self.draw();
        if self.guest.cards().is_some() {
            self.request_frame();
        }
    }

    pub(super) fn frame_after(&self, milliseconds: u32) -> Timeout {
        let this = self.this.clone();
        Timeout::new(milliseconds, move || with(&this, Self::request_frame))
    }

    pub(super) fn request_frame(&mut self) {
        if self.frame.is_none() {
            let this = self.this.clone();
            self.frame = Some(request_animation_frame(move |_| {
                with(&this, |stage| {
                    stage.guest.place_cards();
                    stage.draw();
                })
            }));
        }
    }

    fn draw(&mut self) {
        self.frame = None;
        let (Some(camera), time) = (&self.camera, now()) else { return };
        let (view, progress) = (camera.view(time), self.arrival.progress(time));
        if progress < 1.0 || camera.is_gliding(time) {
            self.request_frame();
        }
        // A canvas that the browser has taken away fails here, and is drawn again at the next change.
        _ = self.paint(view, progress);
    }

    fn paint(&mut self, view: Viewport, progress: f64) -> Result<(), JsValue> {
        let (mut picture, palette) = (self.props.showing.picture.clone(), &self.props.palette);
        let cursor = self.cursor.filter(|_| self.is_cursor_shown).or(self.gesture.held());
        picture.marks.extend(cursor.map(|cell| Mark::Region([cell].into(), Tone::Accent)));
        let bitmap = Size::new(self.canvas.width().into(), self.canvas.height().into());

        // A glide at one scale still varies it by rounding.
        let has_same_scale = |last: &Viewport| (last.scale() / view.scale() - 1.0).abs() < 1e-12;
        let last_view = self.last_view.replace(view).filter(has_same_scale);
        let mut backdrop = match (last_view, self.backdrop.take()) {
            (Some(_), Some(backdrop)) => backdrop,
            (Some(last), None) if last != view && picture.is_crowded(&view) => {
                Backdrop::new(view, bitmap)?
            }
            _ => {
                let items = picture.draw(&view, palette, progress);
                return paint::paint(&self.pen, view.size(), bitmap, Some(palette.paper()), &items);
            }
        };
        let view = backdrop.paint(&self.pen, &picture, &view, palette)?;
        self.backdrop = Some(backdrop);
        let marks = picture.draw_marks(&view, palette, progress);
        paint::paint(&self.pen, view.size(), bitmap, None, &marks)
    }
}
