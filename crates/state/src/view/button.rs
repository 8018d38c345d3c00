//! Buttons, and choices among them.

use super::Icon;
use crate::action::Command;
use crate::play::Parts;
use crate::state::State;
use std::rc::Rc;
use tileproof_core::proof::Way;
use tileproof_figure::Picture;

/// Something to press.
#[derive(Clone)]
pub struct Button {
    /// Its label, or its name where the face is a picture.
    pub name: String,
    /// What it shows.
    pub face: Face,
    /// How much it stands out.
    pub style: Style,
    /// Whether it is the choice that holds, if it is a choice.
    pub is_chosen: Option<bool>,
    /// What it does.
    pub command: Command,
}

/// What a button shows.
#[derive(Clone)]
pub enum Face {
    /// Its name.
    Label,
    /// Nothing.
    Blank,
    /// A small drawing.
    Icon(Icon),
    /// Undo or Redo: a drawing, and its name where there is room.
    Step {
        /// The drawing.
        icon: Icon,
        /// Whether there is a step to take.
        is_enabled: bool,
    },
    /// A colour with its number on it.
    Swatch(i64),
    /// Its name, as a step of a proof.
    Prose {
        /// Whether Tab stops here. Arrow keys reach the other steps.
        is_tab_stop: bool,
    },
    /// An example of a way on these colours, over its name and its count.
    Way(Rc<Picture>, Way),
    /// A piece made of tiles.
    Piece {
        /// Each face's edge and the edges of its tiles, as SVG path data in a square of side 40, and its shade.
        paths: Vec<([String; 2], f64)>,
        /// The colour that fills it.
        fill: i64,
        /// A few characters beside it.
        note: String,
    },
}

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// As usual.
    Plain,
    /// The thing to do.
    Primary,
    /// The same, and of one width whatever its label.
    Steady,
    /// As usual, and of one width whatever its label.
    Even,
    /// No wider than its label.
    Snug,
    /// The piece in a figure's hand.
    Held,
    /// There is nothing for it to do.
    Disabled,
}

impl Button {
    pub(crate) fn new(name: impl Into<String>, command: Command) -> Self {
        Self { name: name.into(), face: Face::Label, style: Style::Plain, is_chosen: None, command }
    }

    pub(crate) fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(crate) fn faced(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        self.faced(Face::Icon(icon)).styled(Style::Plain)
    }

    pub(crate) fn step(self, icon: Icon, is_enabled: bool) -> Self {
        self.faced(Face::Step { icon, is_enabled })
    }

    pub(crate) fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self }
    }
}

impl<G: Parts> State<G> {
    pub(crate) fn button(
        &self,
        name: impl Into<String>,
        press: impl Fn(&mut Self) + 'static,
    ) -> Button {
        Button::new(name, self.on(press))
    }
}
