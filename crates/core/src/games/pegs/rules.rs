//! The position, and which jumps may be made in it.

use super::{Block, Diagonal, PegsError, Refusal};
use crate::{Board, Cell, CellSet, Game, Tiling};
use alloc::{format, rc::Rc, string::String, string::ToString, vec::Vec};

/// The cell that a peg leaves, the cell that it jumps over, and the cell where it lands.
pub type Jump = [Cell; 3];

/// What the jumps must achieve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Pegs on these cells and no others. [`Pegs::goal`] gives them in reading order.
    Exactly(Vec<Cell>),
    /// One peg, anywhere.
    One,
    /// A peg on this cell. Others may remain.
    Reach(Cell),
}

impl Goal {
    /// The cells that must end with a peg.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Exactly(cells) => cells,
            Self::One => &[],
            Self::Reach(cell) => core::slice::from_ref(cell),
        }
    }

    /// How many pegs must be left at least.
    #[doc(hidden)]
    pub fn fewest_pegs(&self) -> usize {
        if *self == Self::One { 1 } else { self.cells().len() }
    }
}

/// A position of Pegs. A clone shares everything until one of the two is played on.
#[derive(Clone, Debug, PartialEq)]
pub struct Pegs {
    board: Rc<Board>,
    goal: Rc<Goal>,
    pegs: Rc<CellSet>,
    /// The pegs on each colour of each diagonal colouring, kept up jump by jump.
    counts: [[u32; 3]; 2],
    /// The row under the soldiers' line, when no soldier started on it.
    line: Option<i32>,
}

impl Pegs {
    /// The most pegs in a start or a goal.
    pub const MOST_PEGS: usize = 1_000_000;

    /// Pegs on the cells of `start`. There may be none, and the goal may be met or out of reach.
    pub fn new(
        board: impl Into<Rc<Board>>,
        start: impl IntoIterator<Item = Cell>,
        mut goal: Goal,
    ) -> Result<Self, PegsError> {
        let board = board.into();
        if ![Tiling::SQUARE, Tiling::HEX].contains(&board.tiling()) {
            return Err(PegsError::Tiling(board.tiling().name()));
        } else if board.wrap().is_some() {
            return Err(PegsError::Wrapped);
        }
        let pegs = gather(&board, start, PegsError::StartOffBoard, PegsError::RepeatedInStart)?;
        let wanted = goal.cells().iter().copied();
        gather(&board, wanted, PegsError::GoalOffBoard, PegsError::RepeatedInGoal)?;
        if let Goal::Exactly(cells) = &mut goal {
            cells.sort_unstable();
        }
        let mut counts = [[0; 3]; 2];
        pegs.unordered().for_each(|peg| recount(&mut counts, peg, 1));
        Ok(Self { board, goal: Rc::new(goal), pegs: Rc::new(pegs), counts, line: None })
    }

    /// The cells that hold a peg.
    pub fn pegs(&self) -> &CellSet {
        &self.pegs
    }

    /// What the jumps must achieve.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// Whether a jump is legal, and if not, why not.
    pub fn check(&self, &[from, over, to]: &Jump) -> Result<(), Refusal> {
        if !self.board.contains(from) || !self.pegs.contains(from) {
            Err(Refusal::NoPeg)
        } else if !self.lines_from(from).any(|line| line == [from, over, to]) {
            Err(Refusal::NotInLine)
        } else if !self.board.contains(to) {
            Err(Refusal::OffBoard)
        } else if !self.pegs.contains(over) {
            Err(Refusal::NothingToJump)
        } else if self.pegs.contains(to) {
            Err(Refusal::Occupied)
        } else {
            Ok(())
        }
    }

    /// The legal jump from one cell to another, or why there is none.
    pub fn jump_between(&self, from: Cell, to: Cell) -> Result<Jump, Refusal> {
        let jump = [from, Cell::new(from.x.midpoint(to.x), from.y.midpoint(to.y), 0), to];
        self.check(&jump).map(|()| jump)
    }

    /// Three cells in a row in each direction, whether or not they are on the board.
    pub fn lines_from(&self, from: Cell) -> impl Iterator<Item = Jump> + use<> {
        let steps = self.board.tiling().neighbours(Cell::default());
        steps.map(move |Cell { x, y, .. }| [from, from.shifted(x, y), from.shifted(2 * x, 2 * y)])
    }

    /// The legal jumps of the peg on a cell.
    pub fn jumps_from(&self, from: Cell) -> impl Iterator<Item = Jump> + '_ {
        self.lines_from(from).filter(|&[from, over, to]| {
            !self.pegs.contains(to) && self.check(&[from, over, to]).is_ok()
        })
    }

    /// Whether any jump is legal.
    pub fn has_jump(&self) -> bool {
        self.pegs.unordered().any(|peg| self.jumps_from(peg).next().is_some())
    }

    /// How many pegs stand on colours 0, 1 and 2.
    pub fn counts(&self, diagonal: Diagonal) -> [u32; 3] {
        self.counts[diagonal as usize]
    }

    /// Which of the [counts](Self::counts) are odd.
    pub fn parities(&self, diagonal: Diagonal) -> [bool; 3] {
        self.counts(diagonal).map(|count| count % 2 == 1)
    }

    /// The colour that a last peg would stand on: the one whose parity differs from the other two.
    /// `None` when all three agree, so that the pegs never come down to one.
    pub fn last_colour(&self, diagonal: Diagonal) -> Option<u8> {
        match self.parities(diagonal) {
            [a, b, c] if a == b && b == c => None,
            [a, b, _] if a == b => Some(2),
            [a, _, c] => Some(u8::from(a == c)),
        }
    }

    /// Whether the diagonal colourings allow a last peg to stand on this cell.
    pub fn could_finish_on(&self, cell: Cell) -> bool {
        let allows =
            |&diagonal: &Diagonal| self.last_colour(diagonal) == Some(diagonal.colour(cell));
        self.board.contains(cell) && Diagonal::all(self.board.tiling()).iter().all(allows)
    }

    /// For an army that must reach a target above all its soldiers, the `y` of its front row.
    /// Conway's line runs just above that row of the start.
    pub fn front_row(&self) -> Option<i32> {
        self.line.or_else(|| self.top_row().filter(|&row| self.has_star_above(row)))
    }

    /// Draws the soldiers' line just above a row, where it stays however far back the army stands.
    /// A row that is not between the star and the soldiers leaves the line to follow the army.
    #[doc(hidden)]
    #[must_use]
    pub fn with_line(self, row: i32) -> Self {
        Self { line: self.is_clear_row(row).then_some(row), ..self }
    }

    /// The row that [`with_line`](Self::with_line) needs to give these pegs their line, if any.
    #[doc(hidden)]
    pub fn line(&self) -> Option<i32> {
        self.line.filter(|&row| self.is_clear_row(row))
    }

    fn top_row(&self) -> Option<i32> {
        self.pegs.unordered().map(|peg| peg.y).min()
    }

    fn has_star_above(&self, row: i32) -> bool {
        self.board.tiling() == Tiling::SQUARE
            && matches!(self.goal(), Goal::Reach(star) if star.y < row)
    }

    /// Whether a row is below the star and above every soldier.
    fn is_clear_row(&self, row: i32) -> bool {
        self.has_star_above(row) && row <= Cell::LIMIT && self.top_row().is_none_or(|top| row < top)
    }

    /// The pegs furthest to the left, right, top and bottom of the page, unless there are none.
    pub fn outermost(&self) -> Option<[Cell; 4]> {
        let slant = i64::from(self.board.tiling() == Tiling::HEX);
        let across = |peg: Cell| (2 * i64::from(peg.x) + slant * i64::from(peg.y), peg.y);
        self.pegs.unordered().map(|peg| [peg; 4]).reduce(|[left, right, top, bottom], [peg, ..]| {
            let left = if across(peg) < across(left) { peg } else { left };
            let right = if across(peg) > across(right) { peg } else { right };
            [left, right, top.min(peg), bottom.max(peg)]
        })
    }
}

impl Game for Pegs {
    const NAME: &str = "pegs";

    type Overlay = super::Overlay;
    type Move = Jump;
    type Refusal = Refusal;

    fn board(&self) -> &Rc<Board> {
        &self.board
    }

    fn question(&self) -> String {
        let pegs = match Block::of(self).filter(|block| block.side > 1) {
            Some(Block { side, .. }) => format!("this {side} × {side} block of pegs"),
            None => "these pegs".into(),
        };
        match (self.goal(), self.front_row()) {
            (Goal::One, _) => format!("Can {pegs} come down to one?"),
            (Goal::Reach(target), Some(front)) => {
                let rows = crate::words::counted(front.abs_diff(target.y).into(), "row");
                format!("Can a soldier reach the star, {rows} past the line?")
            }
            (Goal::Reach(_), None) => "Can a peg reach the star?".into(),
            (Goal::Exactly(cells), _) => match cells.len() {
                0 => "Can every peg be taken off?".into(),
                1 => format!("Can {pegs} come down to one, in the ring?"),
                count => format!("Can {pegs} come down to {count}, one in each ring?"),
            },
        }
    }

    fn play(&mut self, jump: &Jump) -> Result<(), Refusal> {
        self.check(jump)?;
        let (pegs, &[from, over, to]) = (Rc::make_mut(&mut self.pegs), jump);
        pegs.insert(to);
        pegs.remove(from);
        pegs.remove(over);
        for (cell, change) in [(from, -1), (over, -1), (to, 1)] {
            recount(&mut self.counts, cell, change);
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        let has_the_number = match self.goal() {
            Goal::Exactly(cells) => self.pegs.len() == cells.len(),
            Goal::One => self.pegs.len() == 1,
            Goal::Reach(_) => true,
        };
        has_the_number && self.goal.cells().iter().all(|&cell| self.pegs.contains(cell))
    }
}

fn recount(counts: &mut [[u32; 3]; 2], cell: Cell, change: i32) {
    for diagonal in [Diagonal::Rising, Diagonal::Falling] {
        let count = &mut counts[diagonal as usize][usize::from(diagonal.colour(cell))];
        *count = count.saturating_add_signed(change);
    }
}

fn gather(
    board: &Board,
    cells: impl IntoIterator<Item = Cell>,
    off_board: fn(String) -> PegsError,
    repeated: fn(String) -> PegsError,
) -> Result<CellSet, PegsError> {
    let mut set = CellSet::new();
    for cell in cells {
        let shown = || board.tiling().show(cell).to_string();
        board.check(cell)?;
        if !board.contains(cell) {
            return Err(off_board(shown()));
        } else if !set.insert(cell) {
            return Err(repeated(shown()));
        } else if set.len() > Pegs::MOST_PEGS {
            return Err(PegsError::TooManyPegs);
        }
    }
    Ok(set)
}
