//! Positions and legal moves.

use super::Heading;
use crate::{Board, Cell, Game, Side, Tiling};
use alloc::{rc::Rc, string::String, string::ToString};

/// Why a game cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum SetupError {
    #[error(
        "Chase needs a board of squares with a size, such as 9x9, and no holes, listed cells or wrap"
    )]
    NotPlain,
    #[error("Chase needs a board as wide as it is high, not {0} by {1}")]
    NotSquare(i32, i32),
    #[error(
        "the side must be from {} to {}, not {side}",
        Chase::SHORTEST_SIDE,
        Chase::LONGEST_SIDE
    )]
    BadSide { side: i32 },
    #[error("the policeman stands on {0}, which is not on the board")]
    PolicemanOffBoard(String),
    #[error("the robber stands on {0}, which is not on the board")]
    RobberOffBoard(String),
}

/// Why a move is illegal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Refusal {
    #[error("the robber has already been caught")]
    AlreadyCaught,
    #[error("the {0} may not stand still")]
    StandsStill(&'static str),
    #[error("the {0} may not leave the board")]
    OffBoard(&'static str),
    #[error("only the policeman may jump")]
    RobberJumps,
    #[error("the policeman may jump only from the bottom right corner")]
    JumpFromElsewhere,
    #[error(
        "the {mover} cannot go from {from} to {to}: a step is one cell south, east or north-west"
    )]
    NotAStep { mover: &'static str, from: String, to: String },
}

/// A position of Chase. The policeman is [`Side::First`]. Every method takes constant time.
#[derive(Clone, Debug, PartialEq)]
pub struct Chase {
    board: Rc<Board>,
    pub(super) side: i32,
    pub(super) policeman: Cell,
    pub(super) robber: Cell,
    pub(super) turn: Side,
    /// Sharing a cell is not enough: the robber may step onto the policeman unharmed.
    pub(super) is_caught: bool,
    pub(super) policeman_moves: u64,
}

impl Chase {
    /// The side of the smallest board.
    pub const SHORTEST_SIDE: i32 = 3;
    /// The side of the largest board.
    pub const LONGEST_SIDE: i32 = 100_001;

    /// Sets up a game with the policeman to move. A piece left out takes its standard cell: the
    /// middle for the policeman, and one cell north-east of the middle for the robber.
    pub fn new(
        board: impl Into<Rc<Board>>,
        policeman: Option<Cell>,
        robber: Option<Cell>,
    ) -> Result<Self, SetupError> {
        let board: Rc<Board> = board.into();
        let side = side_of(&board)?;
        let middle = Cell::new(side / 2, side / 2, 0);
        let policeman = policeman.unwrap_or(middle);
        let robber = robber.unwrap_or(middle.shifted(1, -1));
        if !board.contains(policeman) {
            return Err(SetupError::PolicemanOffBoard(show(policeman)));
        }
        if !board.contains(robber) {
            return Err(SetupError::RobberOffBoard(show(robber)));
        }
        let turn = Side::First;
        Ok(Self { board, side, policeman, robber, turn, is_caught: false, policeman_moves: 0 })
    }

    /// The standard start on a board with this side.
    pub fn standard(side: i32) -> Result<Self, SetupError> {
        let board = Board::rectangle(Tiling::SQUARE, side, side);
        Self::new(board.map_err(|_| SetupError::BadSide { side })?, None, None)
    }

    /// The same cells with this side to move. A finished game stays as it is.
    #[must_use]
    pub fn with_turn(self, turn: Side) -> Self {
        if self.is_caught { self } else { Self { turn, ..self } }
    }

    /// The n of its n × n board.
    pub fn side(&self) -> i32 {
        self.side
    }

    /// Where the policeman stands.
    pub fn policeman(&self) -> Cell {
        self.policeman
    }

    /// Where the robber stands.
    pub fn robber(&self) -> Cell {
        self.robber
    }

    /// Where the side to move stands.
    pub fn mover(&self) -> Cell {
        match self.turn {
            Side::First => self.policeman,
            Side::Second => self.robber,
        }
    }

    /// How many moves the policeman has made.
    pub fn policeman_moves(&self) -> u64 {
        self.policeman_moves
    }

    /// The legal moves, in the order of [`Heading::ALL`]. There is one unless the game is over.
    pub fn moves(&self) -> impl Iterator<Item = (Heading, Cell)> + '_ {
        Heading::ALL.into_iter().filter_map(|heading| Some((heading, self.landing(heading).ok()?)))
    }

    /// Where the side to move would land with this heading.
    pub fn landing(&self, heading: Heading) -> Result<Cell, Refusal> {
        if self.is_caught {
            return Err(Refusal::AlreadyCaught);
        }
        match (heading, self.turn, heading.lead(self.mover(), self.side)) {
            (Heading::Jump, Side::Second, _) => Err(Refusal::RobberJumps),
            (Heading::Jump, _, None) => Err(Refusal::JumpFromElsewhere),
            (_, _, landing) => landing.ok_or(Refusal::OffBoard(self.mover_name())),
        }
    }

    /// The heading of a move, if it is legal.
    pub fn heading(&self, to: Cell) -> Option<Heading> {
        self.moves().find(|&(_, landing)| landing == to).map(|(heading, _)| heading)
    }

    /// The position after a move that is known to be legal.
    pub(super) fn after(&self, to: Cell) -> Self {
        let mut next = Self { turn: self.turn.other(), ..self.clone() };
        if self.turn == Side::First {
            next.policeman = to;
            next.is_caught = to == self.robber;
            next.policeman_moves += 1;
        } else {
            next.robber = to;
        }
        next
    }

    fn mover_name(&self) -> &'static str {
        if self.turn == Side::First { "policeman" } else { "robber" }
    }

    fn refuse(&self, to: Cell) -> Refusal {
        let (mover, from) = (self.mover_name(), self.mover());
        if self.is_caught {
            Refusal::AlreadyCaught
        } else if to == from {
            Refusal::StandsStill(mover)
        } else if !self.board.contains(to) {
            Refusal::OffBoard(mover)
        } else if Heading::Jump.lead(from, self.side) == Some(to) {
            Refusal::RobberJumps
        } else if to == Cell::default() && self.turn == Side::First {
            Refusal::JumpFromElsewhere
        } else {
            Refusal::NotAStep { mover, from: show(from), to: show(to) }
        }
    }
}

fn show(cell: Cell) -> String {
    Tiling::SQUARE.show(cell).to_string()
}

fn side_of(board: &Board) -> Result<i32, SetupError> {
    let is_plain = board.tiling() == Tiling::SQUARE
        && board.wrap().is_none()
        && board.listed().is_none()
        && board.holes().is_empty();
    match board.size().filter(|_| is_plain) {
        None => Err(SetupError::NotPlain),
        Some([w, h]) if w != h => Err(SetupError::NotSquare(w, h)),
        Some([side @ Chase::SHORTEST_SIDE..=Chase::LONGEST_SIDE, _]) => Ok(side),
        Some([side, _]) => Err(SetupError::BadSide { side }),
    }
}

impl Game for Chase {
    const NAME: &str = "chase";

    type Overlay = super::Overlay;
    /// Where the side to move lands.
    type Move = Cell;
    type Refusal = Refusal;

    fn board(&self) -> &Rc<Board> {
        &self.board
    }

    fn question(&self) -> String {
        "Can the policeman catch the robber, and how soon?".into()
    }

    fn play(&mut self, &to: &Cell) -> Result<(), Refusal> {
        self.heading(to).ok_or_else(|| self.refuse(to))?;
        *self = self.after(to);
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.is_caught
    }
}
