//! Which cells count as a cell's neighbours, in the games that let a scene choose.

use crate::graph::Graph;
use crate::meet::{Meet, SetupError, check_steps};
use crate::{Board, Cell};
use alloc::{rc::Rc, string::String, string::ToString, vec::Vec};

/// A chessman's name, its leaps, and whether it repeats them.
const CHESSMEN: [(&str, &[[i32; 2]], bool); 5] = [
    ("knight", &[[1, 2]], false),
    ("king", &[[0, 1], [1, 1]], false),
    ("rook", &[[0, 1]], true),
    ("bishop", &[[1, 1]], true),
    ("queen", &[[0, 1], [1, 1]], true),
];

/// The steps from a cell to its neighbours. The default is one step across a side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Steps {
    /// Each `[dx, dy]`, or `None` for the sides.
    pub offsets: Option<Rc<[[i32; 2]]>>,
    /// Whether a step may repeat, up to an edge or a hole.
    pub slides: bool,
}

impl Steps {
    /// The steps of each chessman, with its name.
    pub fn chessmen() -> impl Iterator<Item = (&'static str, Self)> {
        CHESSMEN.into_iter().map(|(name, leaps, slides)| {
            let mut offsets = Vec::new();
            leaps.iter().for_each(|&[a, b]| offsets.extend(Meet::leaper_steps(a, b)));
            (name, Self { offsets: Some(offsets.into()), slides })
        })
    }

    /// The chessman that steps like this.
    pub fn chessman(&self) -> Option<&'static str> {
        Self::chessmen().find(|(_, steps)| steps == self).map(|(name, _)| name)
    }

    /// Why they cannot be taken on a board, if they cannot.
    pub(crate) fn check(&self, board: &Board) -> Result<(), String> {
        if self.slides && board.wrap().is_some_and(|wrap| wrap.flips()) {
            return Err("a step cannot slide on a board that is glued upside down".into());
        }
        match &self.offsets {
            Some(offsets) => check_steps(board, offsets),
            None if self.slides && board.tiling().prototiles() > 1 => {
                Err(SetupError::StepsOnThisTiling)
            }
            None => Ok(()),
        }
        .map_err(|error| error.to_string())
    }

    /// The neighbours of a cell of a finite board. On a wrapped one, some may come twice.
    pub(crate) fn landings(&self, board: &Rc<Board>, from: Cell) -> Vec<Cell> {
        let mut landings = Vec::new();
        Graph { board: board.clone(), steps: self.offsets.clone() }.for_each_aim(
            from,
            |mut aim| {
                let (dx, dy) = (aim.x - from.x, aim.y - from.y);
                while let Some(to) = board.resolve(aim).filter(|&to| to != from) {
                    landings.push(to);
                    aim = if self.slides { to.shifted(dx, dy) } else { from };
                }
            },
        );
        landings
    }
}
