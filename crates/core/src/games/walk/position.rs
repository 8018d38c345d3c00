//! The route so far, the goal, and which steps may follow.

use crate::setup::listed;
use crate::{Board, Cell, CellSet, Game, SetupError, Steps};
use alloc::{rc::Rc, string::String, vec::Vec};

/// What the steps must achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Goal {
    /// To stand on a `cell`, after exactly `length` steps if that is given. Cells may be revisited.
    Reach { cell: Cell, length: Option<u32> },
    /// Every cell once, the `end` last. As many as `lifts` moves may go to any unvisited cell.
    Path { end: Option<Cell>, lifts: u32 },
    /// Every cell once, and back to the first.
    Tour,
    /// As many cells as can be, none twice.
    Longest,
}

/// Why a move is illegal, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Refusal {
    #[error("That cell is not on the board.")]
    OffBoard,
    #[error("The piece cannot get there in one step.")]
    NotAStep,
    #[error("The piece has been there already.")]
    Visited,
    #[error("The piece may go home only when it has been everywhere else, on at least 3 cells.")]
    TooSoon,
    #[error("The walk has ended. Undo a step to go another way.")]
    Ended,
}

#[derive(Debug, PartialEq, Eq)]
struct Rules {
    board: Rc<Board>,
    steps: Steps,
    goal: Goal,
    start: Option<Cell>,
    cell_count: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Progress {
    route: Vec<Cell>,
    visited: CellSet,
    lifts: u32,
}

/// A position of Walk. A clone shares everything until one of the two is played on.
#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    rules: Rc<Rules>,
    progress: Rc<Progress>,
}

impl Walk {
    /// The most cells on a board.
    pub const MOST_CELLS: usize = 250_000;
    /// The most steps, and the most lifts, that a goal may name.
    pub const LONGEST: i32 = 1_000_000;

    /// Every cell that the piece has stood on, in order. The last is where it is now.
    pub fn route(&self) -> &[Cell] {
        &self.progress.route
    }
}

#[doc(hidden)]
impl Walk {
    /// Without a `start`, the first move puts the piece down.
    pub fn new(
        board: impl Into<Rc<Board>>,
        steps: Steps,
        start: Option<Cell>,
        goal: Goal,
    ) -> Result<Self, SetupError> {
        let board: Rc<Board> = board.into();
        let cell_count = listed(&board, "Walk", Self::MOST_CELLS)?.len();
        steps.check(&board)?;
        let mut game = Self {
            rules: Rc::new(Rules { board, steps, goal, start, cell_count }),
            progress: Rc::default(),
        };
        let is_reach = matches!(goal, Goal::Reach { .. });
        for (key, cell) in
            [("start", start), (if is_reach { "goal" } else { "end" }, game.target())]
        {
            if let Some(stray) = cell.filter(|&cell| !game.board().contains(cell)) {
                return Err(SetupError::stray(key, game.board(), stray));
            }
        }
        match start {
            Some(start) => game.arrive(start, false),
            None if is_reach => {
                return Err(SetupError::new("start", "to reach a cell, the piece needs a start"));
            }
            None => {}
        }
        Ok(game)
    }

    /// How the piece moves.
    pub fn steps(&self) -> &Steps {
        &self.rules.steps
    }

    /// What it must achieve.
    pub fn goal(&self) -> Goal {
        self.rules.goal
    }

    /// Where the puzzle puts it, unless the player does.
    pub fn start(&self) -> Option<Cell> {
        self.rules.start
    }

    /// Where it stands.
    pub fn head(&self) -> Option<Cell> {
        self.route().last().copied()
    }

    /// Where it must finish, if that is settled.
    pub fn target(&self) -> Option<Cell> {
        match self.goal() {
            Goal::Reach { cell, .. } => Some(cell),
            Goal::Path { end, .. } => end,
            Goal::Tour => self.route().first().copied(),
            Goal::Longest => None,
        }
    }

    /// How many cells the board has.
    pub fn cell_count(&self) -> usize {
        self.rules.cell_count
    }

    /// The cells that it has stood on.
    pub fn visited(&self) -> &CellSet {
        &self.progress.visited
    }

    /// How many more moves may go to any unvisited cell.
    pub fn lifts_left(&self) -> u32 {
        if let Goal::Path { lifts, .. } = self.goal() { lifts - self.progress.lifts } else { 0 }
    }

    /// How many steps remain, if the goal counts them.
    pub fn steps_left(&self) -> Option<u32> {
        let Goal::Reach { length, .. } = self.goal() else { return None };
        Some(length? + 1 - self.route().len() as u32)
    }

    /// The cells that are one step from a cell.
    pub fn landings(&self, from: Cell) -> Vec<Cell> {
        self.steps().landings(self.board(), from)
    }

    /// The legal moves that are steps.
    pub fn exits(&self) -> Vec<Cell> {
        let mut exits = self.head().map(|head| self.landings(head)).unwrap_or_default();
        exits.retain(|&to| self.may_enter(to).is_ok());
        exits
    }

    fn may_enter(&self, to: Cell) -> Result<(), Refusal> {
        let (count, is_at_target) =
            (self.route().len(), self.head().is_some() && self.head() == self.target());
        match self.goal() {
            _ if !self.board().contains(to) => Err(Refusal::OffBoard),
            Goal::Reach { .. } if self.steps_left() == Some(0) => Err(Refusal::Ended),
            Goal::Reach { .. } => Ok(()),
            Goal::Path { .. } if is_at_target => Err(Refusal::Ended),
            Goal::Tour if is_at_target && count > 1 => Err(Refusal::Ended),
            Goal::Tour if self.target() == Some(to) && count > 1 => {
                (count == self.cell_count() && count >= 3).then_some(()).ok_or(Refusal::TooSoon)
            }
            _ if self.visited().contains(to) => Err(Refusal::Visited),
            _ => Ok(()),
        }
    }

    /// Whether a legal move uses a lift.
    pub fn check(&self, to: Cell) -> Result<bool, Refusal> {
        self.may_enter(to)?;
        match self.head().is_some_and(|head| !self.landings(head).contains(&to)) {
            true if self.lifts_left() == 0 => Err(Refusal::NotAStep),
            is_lift => Ok(is_lift),
        }
    }

    fn arrive(&mut self, to: Cell, is_lift: bool) {
        let progress = Rc::make_mut(&mut self.progress);
        progress.route.push(to);
        progress.visited.insert(to);
        progress.lifts += u32::from(is_lift);
    }

    /// Whether the piece is down, and has no move.
    pub fn is_stuck(&self) -> bool {
        let can_lift = self.lifts_left() > 0 && self.head() != self.target();
        self.head().is_some()
            && self.exits().is_empty()
            && !(can_lift && self.visited().len() < self.cell_count())
    }
}

impl Game for Walk {
    const NAME: &str = "walk";

    type Overlay = super::Overlay;
    /// The landing cell.
    type Move = Cell;
    type Refusal = Refusal;

    fn board(&self) -> &Rc<Board> {
        &self.rules.board
    }

    fn question(&self) -> String {
        self.ask()
    }

    fn play(&mut self, &to: &Cell) -> Result<(), Refusal> {
        self.check(to).map(|is_lift| self.arrive(to, is_lift))
    }

    fn is_won(&self) -> bool {
        let is_home = self.target().is_none() || self.head() == self.target();
        is_home
            && match self.goal() {
                Goal::Reach { .. } => self.steps_left().unwrap_or(0) == 0,
                Goal::Path { .. } => self.route().len() == self.cell_count(),
                Goal::Tour => self.route().len() == self.cell_count() + 1,
                Goal::Longest => false,
            }
    }
}
