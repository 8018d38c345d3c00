//! Which cells count as a cell's neighbours, in the games that let a scene choose.

use crate::graph::Graph;
use crate::meet::{Meet, SetupError};
use crate::words::offset_in_words;
use crate::{Board, Cell, Cuboid, Tiling};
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
    /// On cubes, the `dz` of each of those.
    pub rises: Option<Rc<[i32]>>,
    /// Whether a step may repeat, up to an edge or a hole.
    pub slides: bool,
}

impl Steps {
    /// Single steps on the plane.
    pub fn listed(offsets: &[[i32; 2]]) -> Self {
        Self { offsets: Some(offsets.into()), ..Self::default() }
    }

    /// Single steps on cubes.
    pub fn in_space(steps: &[[i32; 3]]) -> Self {
        let offsets = Vec::from_iter(steps.iter().map(|&[dx, dy, _]| [dx, dy]));
        let rises = Vec::from_iter(steps.iter().map(|step| step[2]));
        Self { rises: Some(rises[..].into()), ..Self::listed(&offsets) }
    }

    /// Each listed step as `[dx, dy, dz]`.
    pub fn points(&self) -> Vec<[i32; 3]> {
        let rise = |index: usize| self.rises.as_ref().map_or(0, |rises| rises[index]);
        let offsets = self.offsets.as_deref().unwrap_or_default().iter().enumerate();
        offsets.map(|(index, &[dx, dy])| [dx, dy, rise(index)]).collect()
    }

    /// The steps of each chessman that a tiling has, with its name. In space there is no one bishop.
    pub fn chessmen(tiling: Tiling) -> Vec<(&'static str, Self)> {
        if tiling.is_cube() {
            // Of the steps within two cubes, only a knight's have these squared lengths.
            let leaps = |lengths: &[i32]| {
                let mut steps = Vec::from_iter(Cuboid::around([0; 3], 2).points());
                steps.retain(|[x, y, z]| lengths.contains(&(x * x + y * y + z * z)));
                Self::in_space(&steps)
            };
            let rook = Self { slides: true, ..Self::default() };
            return [("knight", leaps(&[5])), ("king", leaps(&[1, 2, 3])), ("rook", rook)].into();
        }
        let mut all = Vec::new();
        for (name, leaps, slides) in if tiling == Tiling::SQUARE { &CHESSMEN[..] } else { &[] } {
            let mut offsets = Vec::new();
            leaps.iter().for_each(|&[a, b]| offsets.extend(Meet::leaper_steps(a, b)));
            all.push((*name, Self { slides: *slides, ..Self::listed(&offsets) }));
        }
        all
    }

    /// The chessman that steps like this.
    pub fn chessman(&self, tiling: Tiling) -> Option<&'static str> {
        Self::chessmen(tiling).iter().find(|(_, steps)| steps == self).map(|found| found.0)
    }

    /// What a step is, as a sentence that opens with "A" or "Each".
    pub fn sentence(&self, opening: &str, board: &Board) -> String {
        match self.in_words(board) {
            Some(step) => format!("{opening} step is {}.", step.trim_end_matches(',')),
            None if board.tiling().is_cube() => {
                format!("{opening} step crosses a face of a cube, within its layer or to the next.")
            }
            None => format!("{opening} step crosses a side of a cell."),
        }
    }

    /// One step as a noun, such as "a knight's move", unless it is just across a side.
    pub(crate) fn in_words(&self, board: &Board) -> Option<String> {
        let repeat = if self.slides { ", once or more in a straight line," } else { "" };
        if board.tiling().is_cube() {
            return self.in_words_in_space(repeat);
        }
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
        Some(match self.chessman(board.tiling()) {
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

    fn in_words_in_space(&self, repeat: &str) -> Option<String> {
        let step = |step: [i32; 3]| {
            let ways = [["left", "right"], ["up the page", "down the page"], ["lower", "higher"]];
            let legs = step.into_iter().zip(ways).filter(|&(far, _)| far != 0);
            crate::words::list(
                legs.map(|(far, ways)| format!("{} {}", far.abs(), ways[usize::from(far > 0)])),
            )
        };
        Some(match (self.chessman(Tiling::CUBE), self.offsets.as_ref().map(|all| all.len())) {
            (Some("knight"), _) => {
                "2 cubes along one of the three directions and 1 along another".into()
            }
            (Some("king"), _) => "one cube to any of the 26 that touch".into(),
            (Some(_), _) => {
                "any distance along a row, a column or a pillar through the layers".into()
            }
            (None, None) => return None,
            (None, Some(1..=12)) => {
                format!(
                    "{}{repeat}",
                    Vec::from_iter(self.points().into_iter().map(step)).join(", or ")
                )
            }
            (None, Some(count)) => format!("one of {count} listed steps{repeat}"),
        })
    }

    /// What is wrong with the listed steps, if anything.
    pub(crate) fn check_listed(&self, board: &Board) -> Result<(), SetupError> {
        let Some(offsets) = &self.offsets else { return Ok(()) };
        let is_near = |far: &i32| far.unsigned_abs() <= Meet::LONGEST_STEP as u32;
        let (stands_still, is_short) = match board.tiling().is_cube() {
            true => {
                (self.points().contains(&[0; 3]), self.points().as_flattened().iter().all(is_near))
            }
            false => (offsets.contains(&[0, 0]), offsets.as_flattened().iter().all(is_near)),
        };
        match () {
            () if board.tiling().prototiles() > 1 => Err(SetupError::StepsOnThisTiling),
            () if offsets.len() > Meet::MOST_STEPS => Err(SetupError::TooManySteps),
            () if stands_still => Err(SetupError::StandingStill),
            () => is_short.then_some(()).ok_or(SetupError::StepTooLong),
        }
    }

    /// Why they cannot be taken on a board, if they cannot.
    pub(crate) fn check(&self, board: &Board) -> Result<(), crate::SetupError> {
        if self.slides && board.wrap().is_some_and(|wrap| wrap.flips()) {
            return Err(crate::SetupError::new(
                "steps",
                "a step cannot slide on a board that is glued upside down",
            ));
        }
        match self.slides && board.tiling().prototiles() > 1 {
            true => Err(SetupError::StepsOnThisTiling),
            false => self.check_listed(board),
        }
        .map_err(|error| crate::SetupError::new("steps", error.to_string()))
    }

    /// The neighbours of a cell of a finite board, in reading order.
    pub fn landings(&self, board: &Rc<Board>, from: Cell) -> Vec<Cell> {
        let mut landings = Vec::new();
        Graph::new(board.clone(), self).for_each_aim(from, |mut aim| {
            let first = aim;
            while let Some(to) = board.resolve(aim).filter(|&to| to != from) {
                landings.push(to);
                aim = if self.slides { board.tiling().slid(to, from, first) } else { from };
            }
        });
        landings.sort_unstable();
        landings.dedup();
        landings
    }
}
