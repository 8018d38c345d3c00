//! What the board is told. It knows no rules.

use crate::action::Input;
use tileproof_core::Cell;
use tileproof_figure::Picture;

/// Everything that the board shows.
pub struct Showing {
    /// What to draw.
    pub picture: Picture,
    /// Whether a drag from some tile belongs to the game.
    pub grab: Box<dyn Fn(Cell) -> Grab>,
    /// The tiles worth jumping to by keyboard.
    pub stops: Vec<Cell>,
    /// Where attention is now. The keyboard's cursor goes there whenever this changes.
    pub focus: Option<Cell>,
    /// Without this the camera widens to keep all the pieces in view.
    pub follow: Option<Follow>,
    /// The tiles of a hint, which the camera brings into view.
    pub hinted: Vec<Cell>,
    /// Which of Escape, Delete, Rotate and Flip would do something now.
    pub keys: Vec<Input>,
}

impl Showing {
    pub(crate) fn new(picture: Picture) -> Self {
        Self {
            picture,
            grab: Box::new(|_| Grab::None),
            stops: Vec::new(),
            focus: None,
            follow: None,
            hinted: Vec::new(),
            keys: Vec::new(),
        }
    }
}

/// Whether a drag belongs to the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Grab {
    /// It pans.
    None,
    /// It does, but in an article a finger must rest first, since a swipe there scrolls.
    Loose,
    /// It does.
    Firm,
}

/// What the camera goes along with.
pub struct Follow {
    /// The tiles to keep in view.
    pub subjects: Vec<Cell>,
    /// A change in this frames them afresh, whatever the reader did with the view.
    pub choice: u8,
    /// Whether the camera returns to them after the reader has looked away.
    pub is_insistent: bool,
    /// Whether the tiles round them must be large enough to tap.
    pub is_tapped: bool,
}

/// Events that the board acts on once, each told by a change in its count.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cues {
    /// Frame the board afresh.
    pub reframes: u32,
    /// The position changed, so animate arrivals and keep the pieces in view.
    pub moves: u32,
    /// How long an arrival takes.
    pub move_milliseconds: f64,
}
