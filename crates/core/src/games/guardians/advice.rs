//! The engine's move for either side, and its reason. Only the guardians' moves are proved.

use super::cubes::TILE_CELLS;
use super::{Guardians, Point};
use crate::angel::{Angel, Standing};
use crate::{Advice, Cuboid, Duel, Meter, Outlook, Side};

impl Duel for Guardians {
    const SIDES: [&str; 2] = Angel::SIDES;
    /// Nothing is charged: [`Game::play`](crate::Game::play) keeps the plans up to date.
    const BUDGET: u64 = Angel::BUDGET;

    fn to_move(&self) -> Side {
        if self.devil_moves > 0 { Side::First } else { Side::Second }
    }

    fn winner(&self) -> Option<Side> {
        self.is_over.then_some(Side::First)
    }

    async fn outlook(&self, _: &Meter) -> Outlook {
        self.judge()
    }

    async fn advise(&self, _: &Meter) -> Option<Advice<Option<Point>>> {
        let (cell, reason) = match self.to_move() {
            _ if self.is_over => return None,
            Side::First => self.advise_devil(),
            Side::Second => match self.planned_landing() {
                Some(cell) => (
                    Some(cell),
                    "This is in the next tile of the first guardian's route. Any free cell of that tile will do.",
                ),
                None => {
                    (self.straight_on(), "She has no guardian to follow, and keeps to her course.")
                }
            },
        };
        let is_proved = self.to_move() == Side::Second && self.standing() == Standing::Guaranteed;
        Some(Advice { action: cell, reason: reason.into(), is_proved })
    }

    fn casual_move(&self, dice: u64) -> Option<Option<Point>> {
        let aim = Cuboid::around(self.cell, 6).points().nth((dice % 13u64.pow(3)) as usize)?;
        self.landing_near(aim).map(Some)
    }
}

impl Guardians {
    /// Her last flight again, or as near to that as she can land.
    fn straight_on(&self) -> Option<Point> {
        self.landing_near([0, 1, 2].map(|axis| 2 * self.cell[axis] - self.last_cell[axis]))
    }

    fn advise_devil(&self) -> (Option<Point>, &'static str) {
        let Some((_, route)) = self.guardian(1) else {
            return (self.straight_on(), "She would land here if she kept to her course.");
        };
        let can_be_filled = |&(&tile, turns): &(&Point, u32)| {
            let blocks = self.blocks_in(1, tile);
            blocks < TILE_CELLS && blocks + self.devil_moves + turns * self.burst >= TILE_CELLS
        };
        let doomed = route[1..].iter().zip(0..).find(can_be_filled);
        let (tile, reason) = match (doomed, route) {
            (Some((&tile, _)), _) => (tile, "He has time to fill this tile of her route."),
            (_, [.., before, last]) if self.turns % 2 == 1 => (
                [0, 1, 2].map(|axis| last[axis] + 3 * (last[axis] - before[axis])),
                "This block is straight ahead in her next cube, so its guardian will have to weigh it.",
            ),
            _ => (route[1], "The devil takes the cell on which she means to land."),
        };
        (self.free_cell_in(1, tile).filter(|&cell| self.check_block(cell).is_ok()), reason)
    }
}
