//! The inside of `<tile-proof>`. `web/embed` owns the element and calls this.

mod article;
mod mount;
mod settings;

use crate::browser::{adopt_style, now, property};
use crate::canvas::paint_still;
use crate::host::BrowserHost;
use article::{Contents, Message, SharedState};
use js_sys::Array;
use mount::Mount;
use settings::Looks;
use std::cell::RefCell;
use std::rc::Rc;
use tileproof_figure::kurbo::Point;
use tileproof_figure::{Palette, Still, Viewport, bounding_box, cell_at};
use tileproof_scene::cells_or_margin;
use tileproof_state::view::Showing;
use tileproof_state::{Action, AnyState, FigureGame, Opening};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement, ShadowRoot};

/// `build.rs` lists its parts.
const STYLE: &str = include_str!(concat!(env!("OUT_DIR"), "/figure.css"));

/// How long printing waits for a figure that was never scrolled to.
const PRINT_MILLISECONDS: f64 = 1500.0;
/// How long a figure may take to open before the browser gets a turn.
const OPENING_MILLISECONDS: f64 = 40.0;

/// Makes figures of one game. `settings.rs` reads the settings that its methods take.
#[wasm_bindgen]
pub struct FigureKit(FigureGame);

macro_rules! constructors {
    ($($game:ident, $name:ident, $title:literal, $kind:ident;)*) => {
        impl FigureKit {
            $(
                #[doc = concat!("Makes figures of ", $title, ". [`FigureGame`] explains `MARKUP`.")]
                pub fn $name<const MARKUP: bool>() -> Self {
                    // A game without a binary for its figure must not compile.
                    const _: &str = include_str!(concat!("../bin/figure-", stringify!($name), ".rs"));
                    Self(FigureGame::$name::<MARKUP>())
                }
            )*
        }
    };
}

tileproof_core::with_games!(constructors);

#[wasm_bindgen]
impl FigureKit {
    /// The name of the game in a scene or of its branch.
    #[wasm_bindgen(js_name = gameOf)]
    pub fn game_of(&self, scene: &str) -> Result<String, JsError> {
        Ok(tileproof_scene::listing_of_json(scene)?.id.into())
    }

    /// Gives a shadow root the styles that figures need.
    pub fn style(&self, shadow: &ShadowRoot) -> Result<(), JsValue> {
        adopt_style(shadow, STYLE)
    }

    /// Starts a figure in an empty element. A long game appears only after more calls of [`Figure::advance`].
    pub fn mount(&self, root: Element, settings: &JsValue) -> Result<Figure, JsError> {
        let (opening, host) = self.open(settings);
        let mut figure = Figure(Stage::Opening { opening, host, root, settings: settings.clone() });
        figure.advance().map(|_| figure)
    }

    /// Draws, at once, what a figure would show.
    pub fn paint(&self, canvas: &HtmlCanvasElement, settings: &JsValue) -> Result<(), JsValue> {
        let deadline = now() + PRINT_MILLISECONDS;
        let opened = self.open(settings).0.advance(PRINT_MILLISECONDS);
        let mut state = opened
            .unwrap_or(Err("this game is too long to print unseen".into()))
            .map_err(|cause| JsError::new(&cause))?;
        state.update(Action::Tick);
        while state.wake_time().is_some_and(|time| time <= now()) && now() < deadline {
            state.update(Action::Tick);
        }
        print(canvas, &*state)
    }

    fn open(&self, settings: &JsValue) -> (Opening, Rc<BrowserHost>) {
        let host = BrowserHost::new(property(settings, "ask").unwrap_or_default());
        (self.0.open(settings::contents(settings), host.clone()), host)
    }
}

/// The whole board, or a close-up of one too large to show its pieces.
fn print(canvas: &HtmlCanvasElement, state: &dyn AnyState) -> Result<(), JsValue> {
    paint_still(canvas, Still::new(&state.view().picture, &Palette::LIGHT).picture())
}

fn numbers(numbers: &[f64]) -> Array {
    numbers.iter().map(|&number| JsValue::from(number)).collect()
}

/// A figure. Freeing it removes its listeners, observers, frames and searches.
#[wasm_bindgen]
pub struct Figure(Stage);

enum Stage {
    Opening { opening: Opening, host: Rc<BrowserHost>, root: Element, settings: JsValue },
    Running(Running),
}

struct Running {
    state: SharedState,
    mount: Mount,
}

#[wasm_bindgen]
impl Figure {
    /// Goes on opening for a moment, and tells whether the figure now runs.
    #[doc(hidden)]
    pub fn advance(&mut self) -> Result<bool, JsError> {
        if let Stage::Opening { opening, host, root, settings } = &mut self.0 {
            let Some(opened) = opening.advance(OPENING_MILLISECONDS) else { return Ok(false) };
            let state = Rc::new(RefCell::new(opened.map_err(|cause| JsError::new(&cause))?));
            let contents =
                Contents { state: state.clone(), host: host.clone(), settings: settings.clone() };
            let mount = Mount::new(root, contents)
                .ok_or_else(|| JsError::new("no element could be made"))?;
            self.0 = Stage::Running(Running { state, mount });
        }
        Ok(true)
    }

    /// The scene as it now stands, as JSON: brief as in a link, or else as in a file.
    pub fn scene(&self, is_brief: bool) -> Option<String> {
        Some(self.running()?.state.borrow().scene_json(is_brief))
    }

    /// Plays a move given as JSON, or `undo`, `redo` or `light` with what to light. Then calls `done`, with the cause if it failed.
    pub fn act(&self, action: String, done: JsValue) {
        self.send(Message::Script(action, done));
    }

    /// Takes up changed colours or a changed address of the app.
    pub fn restyle(&mut self, settings: &JsValue) {
        self.send(Message::Restyle(Looks::read(settings).into()));
    }

    /// Draws what it shows, for print.
    pub fn paint(&self, canvas: &HtmlCanvasElement) -> Result<(), JsValue> {
        self.running().map_or(Ok(()), |running| print(canvas, &**running.state.borrow()))
    }

    /// The tile in play at a point of the canvas, as "2,5" or "2,5,1".
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f64, y: f64) -> Option<String> {
        let (view, showing) = self.sight()?;
        let (board, pixel) = (&showing.picture.board, Point::new(x, y));
        let cell = cell_at(board.tiling(), view.to_plane(pixel));
        let is_seen = showing.picture.stage(view.size()).to_rect().contains(pixel)
            && board.contains(cell)
            && !showing.picture.is_cropped_away(cell);
        is_seen.then(|| board.tiling().brief(cell))
    }

    /// The left, top, width and height on the canvas of some cells, written as in an attribute.
    pub fn place(&self, cells: &str) -> Result<Option<Array>, JsError> {
        let Some((view, showing)) = self.sight() else { return Ok(None) };
        let board = &showing.picture.board;
        let area = bounding_box(board.tiling(), cells_or_margin(cells, board)?);
        let rect = area.map(|area| view.rect_on_screen(area));
        Ok(rect.map(|rect| numbers(&[rect.x0, rect.y0, rect.width(), rect.height()])))
    }

    /// The width and the height that would just hold the picture.
    pub fn size(&self) -> Option<Array> {
        let size = self.running()?.state.borrow().view().picture.still_size();
        Some(numbers(&[size.width, size.height]))
    }

    fn sight(&self) -> Option<(Viewport, Rc<Showing>)> {
        let Running { state, mount } = self.running()?;
        Some((mount.on_screen()?, state.borrow().view().showing.clone()))
    }

    fn running(&self) -> Option<&Running> {
        if let Stage::Running(running) = &self.0 { Some(running) } else { None }
    }

    fn send(&self, message: Message) {
        if let Some(running) = self.running() {
            running.mount.send(message);
        }
    }
}
