//! Perfect play, and a beginner's.

use super::{Analysis, Axis, Convention, CrossOut, Line};
use crate::{Advice, Duel, Game, Meter, Outlook, Side};

impl Analysis {
    /// What [`Duel::outlook`] gives, without another search.
    pub fn outlook(&self) -> Outlook {
        self.explain()
    }

    /// What [`Duel::advise`] gives, without another search.
    pub fn advice(&self) -> Option<Advice<Line>> {
        let game = &self.game;
        let action = match self.rectangle {
            Some(rectangle) => {
                game.live_lines(rectangle.strategy(game.convention), i32::MIN).next()
            }
            None => self.winning_search_move().or_else(|| self.slowest_move()),
        }?;
        Some(Advice { action, reason: self.reason_for(action), is_proved: self.winner().is_some() })
    }

    /// A line with the fewest live cells, which leaves the opponent most room to go wrong. Moves
    /// that are known to lose come last.
    fn slowest_move(&self) -> Option<Line> {
        let game = &self.game;
        let is_open = self.winner().is_none();
        let lines = game.distinct_lines().into_iter().map(|(line, _)| line);
        lines.min_by_key(|&line| {
            (is_open && self.is_winning(line).is_some(), game.live_cells_in(line))
        })
    }
}

impl Duel for CrossOut {
    const SIDES: [&str; 2] = ["first", "second"];
    /// Enough for every position with up to 22 live lines, such as 11 × 11: it has at most 2²²
    /// states, and each costs at most two visits of 44 units.
    const BUDGET: u64 = 400_000_000;

    fn to_move(&self) -> Side {
        if self.live.moves().is_multiple_of(2) { Side::First } else { Side::Second }
    }

    fn winner(&self) -> Option<Side> {
        self.is_won().then(|| match self.convention {
            Convention::Normal => self.to_move().other(),
            Convention::Misere => self.to_move(),
        })
    }

    async fn outlook(&self, meter: &Meter) -> Outlook {
        self.analyse(meter).await.outlook()
    }

    async fn advise(&self, meter: &Meter) -> Option<Advice<Line>> {
        self.analyse(meter).await.advice()
    }

    /// Any live line, except that it sees when one line holds all the live cells.
    fn casual_move(&self, dice: u64) -> Option<Line> {
        let frame = self.frame();
        let axis = match frame.single_line() {
            Some(_) => frame.strategy(self.convention),
            None => Axis::BOTH[(dice % 2) as usize],
        };
        let [low, high] = self.live.span(axis)?.map(i64::from);
        let from = low + (dice / 2 % (high - low + 1).unsigned_abs()) as i64;
        let later = self.live_lines(axis, from as i32).next();
        later.or_else(|| self.live_lines(axis, i32::MIN).next())
    }
}
