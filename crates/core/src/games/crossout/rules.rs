//! Positions and legal moves.

use super::{Axis, Line, Rectangle, live::Live};
use crate::{Board, Cell, Game, Tiling};
use alloc::{format, rc::Rc, string::String};

/// What crossing out the last cell does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Convention {
    /// It wins.
    #[default]
    Normal,
    /// It loses.
    Misere,
}

/// Why a game cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum SetupError {
    #[error("Cross out needs a board of squares with no wrap")]
    NotFlatSquares,
    #[error("Cross out needs a board with a size or a list of cells, not the whole plane")]
    Endless,
    #[error("the board has no cell to cross out")]
    Empty,
    #[error(
        "holes or listed cells may lie in at most {most} rows and {most} columns",
        most = CrossOut::MOST_MARKED_LINES
    )]
    TooIrregular,
}

/// Why a move is illegal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Refusal {
    #[error("the last cell has already been crossed out")]
    GameOver,
    #[error("the board has no {0}")]
    OffBoard(Line),
    #[error("{0} is already crossed out")]
    AlreadyCrossed(Line),
    #[error("{0} has no live cell, and a move must cross out at least one")]
    NoLiveCell(Line),
}

/// A position of Cross out. A cell is *live* until its row or its column is crossed out, and a line
/// is live while it has a live cell.
#[derive(Clone, Debug, PartialEq)]
pub struct CrossOut {
    pub(super) live: Live,
    pub(super) convention: Convention,
}

impl CrossOut {
    /// The most rows, and the most columns, in which a board may have holes or listed cells.
    pub const MOST_MARKED_LINES: usize = 4_000;

    /// Sets up a game in which every cell of the board is live.
    pub fn new(board: impl Into<Rc<Board>>, convention: Convention) -> Result<Self, SetupError> {
        let board: Rc<Board> = board.into();
        if board.tiling() != Tiling::SQUARE || board.wrap().is_some() {
            return Err(SetupError::NotFlatSquares);
        }
        Ok(Self { live: Live::new(board)?, convention })
    }

    /// Whether the last move wins or loses.
    pub fn convention(&self) -> Convention {
        self.convention
    }

    /// Whether a cell is on the board and not crossed out.
    pub fn is_live(&self, cell: Cell) -> bool {
        self.board().contains(cell)
            && !Axis::BOTH.iter().any(|axis| self.is_crossed(axis.through(cell)))
    }

    /// Whether a line has been played. One that lost its cells to other moves has not.
    pub fn is_crossed(&self, line: Line) -> bool {
        self.live.is_crossed(line)
    }

    /// How many cells are live.
    pub fn live_cells(&self) -> u64 {
        self.live.cells()
    }

    /// How many live cells a line has. Crossing it out is legal exactly when it has some.
    pub fn live_cells_in(&self, line: Line) -> u32 {
        self.live.cells_in(line)
    }

    /// How many rows, or how many columns, are live.
    pub fn live_count(&self, axis: Axis) -> u32 {
        self.live.count(axis)
    }

    /// The live rows or columns in order, starting at the index `from`. There may be a billion.
    pub fn live_lines(&self, axis: Axis, from: i32) -> impl Iterator<Item = Line> + '_ {
        self.live.lines_from(axis, from)
    }

    /// The legal moves: the live rows, then the live columns.
    pub fn moves(&self) -> impl Iterator<Item = Line> + '_ {
        Axis::BOTH.into_iter().flat_map(|axis| self.live_lines(axis, i32::MIN))
    }

    /// Where a live line goes, counting from 0, when the live cells close up.
    pub fn closed_up(&self, line: Line) -> Option<u32> {
        (self.live_cells_in(line) > 0).then(|| self.live.rank(line))
    }

    /// The position (r, c), if the live cells close up into a rectangle with no hole. Once the game
    /// is over it is (0, 0).
    pub fn rectangle(&self) -> Option<Rectangle> {
        let frame = self.frame();
        (u64::from(frame.rows) * u64::from(frame.columns) == self.live_cells()).then_some(frame)
    }

    /// The live rows and columns, whether or not the live cells fill them.
    pub(super) fn frame(&self) -> Rectangle {
        Rectangle { rows: self.live_count(Axis::Row), columns: self.live_count(Axis::Column) }
    }
}

impl Game for CrossOut {
    const NAME: &str = "crossout";

    type Overlay = super::Overlay;
    type Move = Line;
    type Refusal = Refusal;

    fn board(&self) -> &Rc<Board> {
        &self.live.board
    }

    fn question(&self) -> String {
        let outcome = if self.convention == Convention::Normal { "wins" } else { "loses" };
        format!("Whoever crosses out the last cell {outcome}. Would you go first or second?")
    }

    fn play(&mut self, &line: &Line) -> Result<(), Refusal> {
        if self.is_won() {
            Err(Refusal::GameOver)
        } else if !self.live.exists(line) {
            Err(Refusal::OffBoard(line))
        } else if self.is_crossed(line) {
            Err(Refusal::AlreadyCrossed(line))
        } else if self.live_cells_in(line) == 0 {
            Err(Refusal::NoLiveCell(line))
        } else {
            self.live.cross(line);
            Ok(())
        }
    }

    fn is_won(&self) -> bool {
        self.live_cells() == 0
    }
}
