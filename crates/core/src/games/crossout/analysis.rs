//! The value of a position and of each of its moves.

use super::search::{Search, value_from_moves};
use super::{Convention, CrossOut, Line, Rectangle, parts};
use crate::{Duel, Exhausted, Meter, Side};
use alloc::vec::Vec;

/// Everything that is proved about one position. Its methods give `None` where the budget ran out.
///
/// On a board with holes this is the costly step, so keep it for as long as the position is shown.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) game: CrossOut,
    /// When present, the theorem answers and the lists are empty.
    pub(super) rectangle: Option<Rectangle>,
    /// The value of each part, once all are known.
    pub(super) parts: Vec<u8>,
    /// The value that a move leaves, where it is known. One plain line stands for all of its kind.
    pub(super) moves: Vec<(Line, u8)>,
}

impl CrossOut {
    /// Solves the position: by the theorem if the live cells make a rectangle, and else by search.
    pub async fn analyse(&self, meter: &Meter) -> Analysis {
        let rectangle = self.rectangle();
        let searched = if rectangle.is_none() { self.search(meter).await.ok() } else { None };
        let (parts, moves) = searched.unwrap_or_default();
        Analysis { game: self.clone(), rectangle, parts, moves }
    }

    async fn search(&self, meter: &Meter) -> Result<(Vec<u8>, Vec<(Line, u8)>), Exhausted> {
        let parts = parts::split(self, meter).await?;
        let (mut part_values, mut moves) = (Vec::new(), Vec::new());
        for part in &parts {
            let mut search = Search::new(self, part, meter).await?;
            let (first_move, mut values, mut is_complete) = (moves.len(), 0, true);
            for (set, twins) in part.iter().enumerate() {
                if let Ok(value) = search.value_after(set, meter).await {
                    values |= 1 << value;
                    moves.extend(twins.lines.iter().map(|&line| (line, value)));
                } else {
                    is_complete = false;
                }
            }
            if !is_complete {
                // Where there is no other part, one move that is known to win still decides.
                return if parts.len() == 1 { Ok((Vec::new(), moves)) } else { Err(Exhausted) };
            }
            let value = value_from_moves(values, self.convention);
            // For now each move holds the change that it makes to the sum of all parts.
            moves[first_move..].iter_mut().for_each(|(_, after)| *after ^= value);
            part_values.push(value);
        }
        let sum = xor(&part_values);
        moves.iter_mut().for_each(|(_, change)| *change ^= sum);
        Ok((part_values, moves))
    }
}

fn xor(values: &[u8]) -> u8 {
    values.iter().fold(0, |sum, value| sum ^ value)
}

impl Analysis {
    /// Who wins under best play.
    pub fn winner(&self) -> Option<Side> {
        let mover = self.game.to_move();
        match self.value() {
            Some(0) => Some(mover.other()),
            Some(_) => Some(mover),
            None => self.winning_search_move().map(|_| mover),
        }
    }

    /// The Grundy value of the position. Misère play has none.
    pub fn grundy(&self) -> Option<u8> {
        self.value().filter(|_| self.game.convention == Convention::Normal)
    }

    /// The Grundy value that a legal move leaves. Misère play has none.
    pub fn grundy_after(&self, line: Line) -> Option<u8> {
        self.value_after(line).filter(|_| self.game.convention == Convention::Normal)
    }

    /// Whether a legal move wins for the player who makes it.
    pub fn is_winning(&self, line: Line) -> Option<bool> {
        self.value_after(line).map(|value| value == 0)
    }

    /// Of the moves that the search proved to win, one that crosses out the most cells.
    pub(super) fn winning_search_move(&self) -> Option<Line> {
        let winning = self.moves.iter().filter(|&&(_, value)| value == 0).map(|&(line, _)| line);
        winning.max_by_key(|&line| self.game.live_cells_in(line))
    }

    fn value(&self) -> Option<u8> {
        match self.rectangle {
            Some(rectangle) => Some(rectangle.value(self.game.convention)),
            None => (!self.parts.is_empty()).then(|| xor(&self.parts)),
        }
    }

    fn value_after(&self, line: Line) -> Option<u8> {
        let live = &self.game.live;
        if live.cells_in(line) == 0 {
            return None;
        }
        if let Some(rectangle) = self.rectangle {
            return Some(rectangle.without(line.axis).value(self.game.convention));
        }
        let is_plain = !live.is_marked(line);
        let stands_for_it = |other: Line| {
            other == line || is_plain && other.axis == line.axis && !live.is_marked(other)
        };
        self.moves.iter().find(|&&(other, _)| stands_for_it(other)).map(|&(_, value)| value)
    }
}
