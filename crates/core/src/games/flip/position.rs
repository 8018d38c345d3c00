//! The numbers on the board, the goal, and what a move does.

use super::Rules;
use super::patterns::{Kind, Patterns};
use crate::{Board, Cell, Game, SetupError};
use alloc::{rc::Rc, string::String, vec, vec::Vec};

/// What the moves must achieve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A number for each of the [cells](Flip::cells).
    Exactly(Rc<[i32]>),
    /// The same number everywhere.
    Equal,
    /// A single 1, anywhere among zeros.
    One,
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Move {
    /// The cells of its pattern, in any order.
    pub cells: Vec<Cell>,
    /// Whether it takes 1 from each. Otherwise it adds 1.
    pub subtracts: bool,
}

impl Move {
    /// The move that adds 1 to these cells, or subtracts it.
    pub fn new(cells: Vec<Cell>, subtracts: bool) -> Self {
        Self { cells, subtracts }
    }
}

/// Why a move is illegal, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Refusal {
    #[error("No move changes just those cells.")]
    NotAPattern,
    #[error("In this puzzle a move only adds.")]
    OnlyAdds,
}

/// A position of Flip. A clone shares everything until one of the two is played on.
#[derive(Clone, Debug, PartialEq)]
pub struct Flip {
    pub(super) patterns: Rc<Patterns>,
    goal: Goal,
    numbers: Rc<Vec<i32>>,
}

impl Flip {
    /// The most cells on a board.
    pub const MOST_CELLS: usize = 250_000;
    /// The largest number in a start or a goal, either side of 0.
    pub const LARGEST_NUMBER: i32 = 1_000_000;

    /// The number on a cell. A lit lamp is 1, and a cell that is off the board is 0.
    pub fn number(&self, cell: Cell) -> i32 {
        self.column(cell).map_or(0, |column| self.numbers[column])
    }
}

#[doc(hidden)]
impl Flip {
    /// Zeros everywhere, which are the goal too.
    pub fn new(board: impl Into<Rc<Board>>, rules: Rules) -> Result<Self, SetupError> {
        let patterns = Rc::new(Patterns::new(board.into(), rules)?);
        let zeros = vec![0; patterns.cells.len()];
        Ok(Self { patterns, goal: Goal::Exactly(zeros[..].into()), numbers: zeros.into() })
    }

    /// A number for each of the cells, as the rules reduce it.
    pub fn filled(&self, number: &dyn Fn(Cell) -> i32) -> Vec<i32> {
        self.cells().iter().map(|&cell| self.rules().reduce(number(cell))).collect()
    }

    /// The same game with other numbers, which were [filled](Self::filled) by it.
    #[must_use]
    pub fn with_numbers(self, numbers: Vec<i32>) -> Self {
        Self { numbers: numbers.into(), ..self }
    }

    /// The same game with another goal, whose numbers were [filled](Self::filled) by it.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// What the cells hold, and how they change.
    pub fn rules(&self) -> &Rules {
        &self.patterns.rules
    }

    /// Whether each cell is lit or dark.
    pub fn has_lamps(&self) -> bool {
        self.rules().modulus == 2
    }

    /// What the moves must achieve.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The one number that the goal asks of every cell, if it does.
    pub fn level(&self) -> Option<i32> {
        let Goal::Exactly(wanted) = &self.goal else { return None };
        are_equal(wanted).then(|| wanted[0])
    }

    /// The number that the goal asks of a cell, if it names one for each.
    pub fn wanted(&self, cell: Cell) -> Option<i32> {
        let Goal::Exactly(wanted) = &self.goal else { return None };
        Some(wanted[self.column(cell)?])
    }

    /// In reading order. There is at least one.
    pub fn cells(&self) -> &[Cell] {
        &self.patterns.cells
    }

    /// A cell's index among the cells.
    pub fn column(&self, cell: Cell) -> Option<usize> {
        self.patterns.column(cell)
    }

    /// The number on each of the cells.
    pub fn numbers(&self) -> &[i32] {
        &self.numbers
    }

    /// The cells that are not at 0.
    pub fn lit(&self) -> Vec<Cell> {
        let all = self.cells().iter().zip(self.numbers());
        all.filter(|&(_, &number)| number != 0).map(|(&cell, _)| cell).collect()
    }

    /// The indexes of the cells of each pattern. No two are alike.
    pub fn patterns(&self) -> &[Vec<u32>] {
        &self.patterns.all
    }

    /// The cells with these indexes.
    pub fn cells_of(&self, columns: &[u32]) -> Vec<Cell> {
        columns.iter().map(|&column| self.cells()[column as usize]).collect()
    }

    /// What a player can hold.
    pub fn kinds(&self) -> &[Kind] {
        &self.patterns.kinds
    }

    /// The pattern that a tap on a cell means, with a kind in hand.
    pub fn pattern_at(&self, kind: &Kind, cell: Cell) -> Option<Vec<Cell>> {
        self.column(cell)?;
        Some(self.patterns.at(kind, cell)).filter(|cells| !cells.is_empty())
    }

    /// The smallest pattern with all these cells, and whether every other such pattern contains it.
    pub fn pattern_through(&self, cells: &[Cell]) -> Option<(Vec<Cell>, bool)> {
        let has = |pattern: &[u32], some: &[u32]| {
            some.iter().all(|column| pattern.binary_search(column).is_ok())
        };
        let columns = self.patterns.columns(cells).ok()?;
        let mut fitting = self.patterns().iter().filter(|pattern| has(pattern, &columns));
        let smallest = fitting.clone().min_by_key(|pattern| pattern.len())?;
        Some((self.cells_of(smallest), fitting.all(|pattern| has(pattern, smallest))))
    }
}

fn are_equal(numbers: &[i32]) -> bool {
    numbers.iter().all(|&number| number == numbers[0])
}

impl Game for Flip {
    const NAME: &str = "flip";

    type Overlay = super::Overlay;
    type Move = Move;
    type Refusal = Refusal;

    fn board(&self) -> &Rc<Board> {
        &self.patterns.board
    }

    fn question(&self) -> String {
        self.ask()
    }

    fn play(&mut self, Move { cells, subtracts }: &Move) -> Result<(), Refusal> {
        let Self { patterns, numbers, .. } = self;
        let columns = patterns.columns(cells).map_err(|_| Refusal::NotAPattern)?;
        patterns.all.binary_search(&columns).map_err(|_| Refusal::NotAPattern)?;
        if *subtracts && !patterns.rules.may_subtract {
            return Err(Refusal::OnlyAdds);
        }
        let numbers = Rc::make_mut(numbers);
        for column in columns {
            let number = &mut numbers[column as usize];
            *number = patterns.rules.reduce(number.saturating_add(if *subtracts { -1 } else { 1 }));
        }
        Ok(())
    }

    fn is_won(&self) -> bool {
        match &self.goal {
            Goal::Exactly(wanted) => **wanted == **self.numbers,
            Goal::Equal => are_equal(&self.numbers),
            Goal::One => self.numbers.iter().filter(|&&number| number != 0).eq(&[1]),
        }
    }
}
