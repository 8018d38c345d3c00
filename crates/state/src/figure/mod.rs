//! A game as a figure in an article: what its attributes say, and opening its scene.

mod layout;

use crate::host::Host;
use crate::job::Slice;
use crate::play::{Guide, Play};
use crate::state::{AnyState, Mode, State};
use crate::work::Work;
use layout::Chosen;
use std::rc::Rc;
use tileproof_core::{Meter, Task};
use tileproof_scene::Scene;

/// What an element's attributes say.
#[derive(Default)]
pub struct Settings {
    /// The scene as JSON. Without it, the short attributes describe one.
    pub scene: Option<String>,
    /// The short attributes, each a name and a value. Beside a scene there are only an author's.
    pub attributes: Vec<(String, String)>,
    /// The attribute `mode`.
    pub mode: Option<String>,
    /// The attribute `controls`.
    pub controls: Option<String>,
    /// The attribute `overlay`.
    pub overlay: Option<String>,
    /// The attribute `move`.
    pub played: Option<String>,
    /// Whether hints and answers are withheld.
    pub is_pupil: bool,
}

/// Opens figures of one game. A figure's download names just one of these, and so holds no other game.
///
/// One without `MARKUP` is lighter. It refuses an author's attributes and keys, but for a scene's
/// title, and has no controls for changing the puzzle.
#[derive(Clone, Copy)]
pub struct FigureGame(fn(Settings, Rc<dyn Host>) -> Opening);

macro_rules! constructors {
    ($($game:ident, $name:ident, $title:literal, $kind:ident;)*) => {
        impl FigureGame {
            $(
                #[doc = concat!("For figures of ", $title, ".")]
                pub fn $name<const MARKUP: bool>() -> Self {
                    Self(Opening::new::<tileproof_core::$name::$game, MARKUP>)
                }
            )*
        }
    };
}

tileproof_core::with_games!(constructors);

impl FigureGame {
    /// Begins to open a figure.
    pub fn open(self, settings: Settings, host: Rc<dyn Host>) -> Opening {
        self.0(settings, host)
    }
}

/// A figure whose moves are being replayed, which in a long game takes many slices.
pub struct Opening {
    task: Task<Result<Box<dyn AnyState>, String>>,
    host: Rc<dyn Host>,
}

impl Opening {
    fn new<G: Play, const MARKUP: bool>(settings: Settings, host: Rc<dyn Host>) -> Self {
        let shared = host.clone();
        Self {
            task: Task::new(u64::MAX, async move |meter| {
                open::<G, MARKUP>(settings, shared, meter).await
            }),
            host,
        }
    }

    /// Works for about this long. In the end it gives the state, which needs a tick, or a mistake.
    pub fn advance(&mut self, milliseconds: f64) -> Option<Result<Box<dyn AnyState>, String>> {
        Slice::new(&*self.host, milliseconds).run(&mut self.task)
    }
}

async fn open<G: Play, const MARKUP: bool>(
    settings: Settings,
    host: Rc<dyn Host>,
    meter: &Meter,
) -> Result<Box<dyn AnyState>, String> {
    let attributes: Vec<(&str, &str)> =
        settings.attributes.iter().map(|(name, value)| (&name[..], &value[..])).collect();
    let read = async {
        let short = settings
            .scene
            .is_none()
            .then(|| Scene::<G>::attributes_json::<MARKUP>(&attributes))
            .transpose()?;
        let json = settings.scene.as_deref().or(short.as_deref()).unwrap_or_default();
        let mut scene = Scene::<G>::open_json_with::<MARKUP>(json, meter).await?;
        if MARKUP && short.is_none() {
            scene.add_attributes(&attributes)?;
        }
        scene.show(settings.overlay.as_deref(), settings.played.as_deref()).map(|()| scene)
    };
    let mut scene = read.await.map_err(|error| error.to_string())?;
    let chosen = Chosen::read::<G, MARKUP>(&settings)?;
    let set_up = if MARKUP { chosen.set_up_tools::<G>().next() } else { None };
    let (is_playable, paint) = (chosen.is_playable, G::PAINT.filter(|_| chosen.has("paint")));
    scene.overlay = paint.as_ref().map_or(scene.overlay, |paint| paint.overlay);
    let own = scene.overlay;
    let layout = Box::new(move |state: &State<G>, explained| {
        chosen.layout::<G, MARKUP>(state, explained, own)
    });
    let mut state = State::new(host, Work::new(scene), settings.is_pupil, layout);
    (state.is_playable, state.is_figure) = (is_playable, true);
    if MARKUP {
        state.show_markup();
    }
    if paint.is_some() {
        state.set_mode(Mode::Paint);
    } else if let Some((_, mode, tool)) = set_up {
        state.take_tool(mode, tool);
        if !settings.is_pupil {
            G::Flow::reveal(&mut state);
        }
    }
    Ok(Box::new(state))
}
