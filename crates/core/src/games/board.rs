//! A plain board: a tiling to colour and to draw on, with no rules.

use super::meet::{Meet, Overlay, Shading};
use crate::{Board, Game, Meter, Painting};
use alloc::{rc::Rc, string::String};

/// A board on which nothing is played.
#[derive(Clone, Debug, PartialEq)]
pub struct PlainBoard(Rc<Board>);

impl PlainBoard {
    /// Why it takes no move and has no verdict.
    #[doc(hidden)]
    pub const NO_RULES: &str = "a plain board has no rules";

    /// Any board will do.
    pub fn new(board: impl Into<Rc<Board>>) -> Self {
        Self(board.into())
    }

    /// Works out an overlay. Those of Meet that speak only of the tiles serve here too.
    #[doc(hidden)]
    pub async fn shade(&self, overlay: Overlay, meter: &Meter) -> Shading {
        match Meet::new(self.0.clone(), None, self.0.tiles_near(None, 1).repeat(2)) {
            Ok(game) if overlay != Overlay::Mine => {
                game.shade(overlay, &Painting::default(), meter).await
            }
            _ => Shading::default(),
        }
    }
}

impl Game for PlainBoard {
    const NAME: &str = "board";

    type Overlay = Overlay;
    type Move = ();
    type Refusal = &'static str;

    fn board(&self) -> &Rc<Board> {
        &self.0
    }

    fn question(&self) -> String {
        "A board".into()
    }

    fn play(&mut self, (): &()) -> Result<(), &'static str> {
        Err(Self::NO_RULES)
    }

    fn is_won(&self) -> bool {
        false
    }
}
