//! What an author adds to a scene in the full page: their own words, names and marks.

mod panel;
mod pen;
mod words;

use crate::play::Play;
use crate::state::State;
use pen::Pen;
use tileproof_core::proof::Names;
use tileproof_core::{Board, Colouring};
use tileproof_figure::Spot;
use tileproof_scene::{Saved, Scene, cells_or_margin};

/// A title and a statement.
type Words = [Option<String>; 2];

#[derive(Default)]
pub(crate) struct Author {
    /// What to do with the pen. It is set with the tool, which keeps the wording out of a figure's download.
    pub(crate) prompt: &'static str,
    pen: Pen,
    /// The field that was last typed in, and the revision that it left. More typing there is the same change.
    typing: Option<(usize, u64)>,
    /// The words that the reader wrote or chose to keep.
    own_words: Words,
    /// The words that an edit took away.
    old_words: Words,
}

impl Author {
    /// Someone else's words were written for the old start, and may be false of a new one.
    fn set_words_aside<G: Saved>(&mut self, scene: &mut Scene<G>) {
        if (scene.title.is_some() || scene.statement.is_some()) && !self.owns_words(scene) {
            self.old_words = [scene.title.take(), scene.statement.take()];
        }
    }

    pub(crate) fn owns_words<G: Saved>(&self, scene: &Scene<G>) -> bool {
        self.own_words.each_ref() == [&scene.title, &scene.statement]
    }

    pub(crate) fn adopt_words<G: Saved>(&mut self, scene: &Scene<G>) {
        self.own_words = [scene.title.clone(), scene.statement.clone()];
    }

    pub(crate) fn forget_words(&mut self) {
        (self.own_words, self.old_words) = Default::default();
    }
}

impl<G: Play> State<G> {
    /// Ends a change from the start `old` to another, by dropping whatever no longer fits.
    pub(crate) fn refit_markup(&mut self, old: &G) {
        let (before, author) = (self.scene().markup.marks.len(), &mut self.author);
        self.work.amend(|scene| {
            scene.refit(old);
            // A figure's words were written for a board that the reader may change.
            if !self.is_figure {
                author.set_words_aside(scene);
            }
        });
        let words = match before - self.scene().markup.marks.len() {
            0 => return,
            1 => "a mark does not fit this board. Undo brings it back",
            _ => "some marks do not fit this board. Undo brings them back",
        };
        self.refuse(words);
    }

    /// Opens the same kind of puzzle in another size, with what its author added.
    pub(crate) fn open_variation(&mut self, start: G) {
        let (mut scene, old) = (self.scene().clone(), self.start().clone());
        Scene { history: scene.history, overlay: scene.overlay, painting: scene.painting, .. } =
            Scene::new(start);
        let author = std::mem::take(&mut self.author);
        self.open(scene);
        self.author = author;
        self.refit_markup(&old);
    }
}

/// What a page asks a figure to light: nothing, a colour by its digit or its name, or some cells.
pub(crate) fn spot_named(text: &str, board: &Board) -> Result<Option<Spot>, String> {
    let mut colours = 0..Colouring::MOST_COLOURS as u8;
    let is_named = |&colour: &u8| {
        Names::Screen.word(colour).is_some_and(|name| name.eq_ignore_ascii_case(text))
    };
    Ok(match text.parse::<i32>().ok().or_else(|| colours.find(is_named).map(i32::from)) {
        _ if text.is_empty() => None,
        Some(colour) => Some(Spot::Colour(colour.into())),
        None if !text.contains(|letter: char| letter.is_ascii_digit()) => {
            return Err(format!("no colour is called \"{text}\""));
        }
        None => Some(Spot::Cells(cells_or_margin(text, board).map_err(|error| error.to_string())?)),
    })
}
