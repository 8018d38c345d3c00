//! What a scene's `names` and `trail` mean in each game.

use tileproof_core::markup::{Annotation, Shape};
use tileproof_core::{Cell, Game};

/// A trail shows this many of the latest moves. More would only hide the board.
const LONGEST_TRAIL: usize = 200;

/// Who and what a game has on its board. Outside this crate it cannot be named.
pub trait Cast: Game {
    /// Whether its sentences use the names. Otherwise one sentence says who is who.
    const TAKES_NAMES: bool = false;

    /// What each of the `names` stands for, such as "the policeman".
    fn roles(&self) -> Vec<String>;

    /// The letter on each of those that is a lettered piece. They come first.
    fn letters(&self) -> Vec<char> {
        Vec::new()
    }

    /// The same position under these names.
    fn named(self, _names: &[String]) -> Self {
        self
    }

    /// What legal moves from this position leave behind, if the game can draw that.
    fn trail(&self, moves: &[Self::Move]) -> Option<Vec<Annotation>>;
}

/// The latest of some moves, each with its number.
pub(crate) fn latest<T>(moves: &[T]) -> impl Iterator<Item = (usize, &T)> {
    (1..).zip(moves).skip(moves.len().saturating_sub(LONGEST_TRAIL))
}

/// The end of one piece's route. Pieces take the inks in turn, leaving out black.
pub(crate) fn route(piece: usize, cells: impl DoubleEndedIterator<Item = Cell>) -> Annotation {
    let mut cells: Vec<Cell> = cells.rev().take(LONGEST_TRAIL + 1).collect();
    cells.reverse();
    Annotation::new(Shape::Path, cells, 1 + (piece % 5) as u8)
}

/// Each of the latest moves' numbers, on a cell of its own.
pub(crate) fn numbered<T>(moves: &[T], place: impl Fn(&T) -> Cell) -> Vec<Annotation> {
    let mut marks: Vec<Annotation> = Vec::new();
    for (number, action) in latest(moves) {
        let (mut mark, cell) = (Annotation::new(Shape::Text, Vec::new(), 1), place(action));
        mark.cells.push(cell);
        mark.text = number.to_string();
        match marks.iter_mut().find(|earlier| earlier.cells[0] == cell) {
            Some(earlier) => earlier.text = format!("{}, {number}", earlier.text),
            None => marks.push(mark),
        }
    }
    marks
}
