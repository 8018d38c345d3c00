//! Which cells count as a cell's neighbours, in the games that let a scene choose.

use crate::graph::Graph;
use crate::meet::{Meet, SetupError, check_steps};
use crate::words::offset_in_words;
use crate::{Board, Cell, Tiling};
use alloc::{format, rc::Rc, string::String, string::ToString, vec::Vec};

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

    /// One step as a noun, such as "a knight's move", unless it is just across a side.
    pub(crate) fn in_words(&self, board: &Board) -> Option<String> {
        let repeat = if self.slides { ", once or more in a straight line," } else { "" };
        let Some(offsets) = &self.offsets else {
            return self.slides.then(|| "any distance in a straight line".into());
        };
        let is_square = board.tiling() == Tiling::SQUARE;
        let [a, b] = offsets.first().map_or([0, 0], |step| step.map(i32::abs));
        let leaps = Meet::leaper_steps(a, b);
        let is_leaper =
            leaps.len() == offsets.len() && leaps.iter().all(|leap| offsets.contains(leap));
        let step = |&offset: &[i32; 2]| match is_square {
            true => offset_in_words(offset, [["left", "right"], ["up", "down"]]),
            false => offset_in_words(offset, [["left", "right"], ["up-left", "down-right"]]),
        };
        Some(match self.chessman().filter(|_| is_square) {
            Some(name) => format!("a {name}'s move"),
            None if is_square && is_leaper && a == b => format!("{a} along a diagonal{repeat}"),
            None if is_square && is_leaper => {
                format!("{} one way and {} across it{repeat}", a.max(b), a.min(b))
            }
            None if (1..=12).contains(&offsets.len()) => {
                format!("{}{repeat}", Vec::from_iter(offsets.iter().map(step)).join(", or "))
            }
            None => format!("one of {} listed steps{repeat}", offsets.len()),
        })
    }

    /// Why they cannot be taken on a board, if they cannot.
    pub(crate) fn check(&self, board: &Board) -> Result<(), crate::SetupError> {
        if self.slides && board.wrap().is_some_and(|wrap| wrap.flips()) {
            return Err(crate::SetupError::new(
                "steps",
                "a step cannot slide on a board that is glued upside down",
            ));
        }
        match &self.offsets {
            Some(offsets) => check_steps(board, offsets),
            None if self.slides && board.tiling().prototiles() > 1 => {
                Err(SetupError::StepsOnThisTiling)
            }
            None => Ok(()),
        }
        .map_err(|error| crate::SetupError::new("steps", error.to_string()))
    }

    /// The neighbours of a cell of a finite board, in reading order.
    pub fn landings(&self, board: &Rc<Board>, from: Cell) -> Vec<Cell> {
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
        landings.sort_unstable();
        landings.dedup();
        landings
    }
}
