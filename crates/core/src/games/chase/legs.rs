//! Why the policeman wins, and why he needs just so many moves: the legs of his way to the robber.
//!
//! Each leg has a plan for him that is never slower, and one for the robber that is never quicker.

use super::explain::amount;
use super::heading::steps;
use super::{Chase, Heading};
use crate::proof::{Light, Rung, Step};
use crate::words::grouped;
use crate::{Cell, Side};
use alloc::{format, string::String, vec, vec::Vec};

/// A longer way than this is shown as one arrow.
const MOST_ARROWS: u32 = 100;
const TOP_LEFT: Cell = Cell::new(0, 0, 0);

impl Chase {
    /// For a robber who is not within reach, and whose capture takes this many jumps.
    pub(super) fn legs(&self, jumps: u8) -> Vec<Step> {
        match jumps {
            0 => self.herding(),
            _ => self.running_and_closing(jumps),
        }
    }

    pub(super) fn jump_path(&self) -> [Cell; 2] {
        [Cell::new(self.side - 1, self.side - 1, 0), TOP_LEFT]
    }

    fn running_and_closing(&self, jumps: u8) -> Vec<Step> {
        let [corner, _] = self.jump_path();
        let exit = corner.shifted(-1, -1);
        let (mut told, mut legs) = (Vec::new(), Vec::new());
        for (leg, from) in [self.policeman, TOP_LEFT].into_iter().take(jumps.into()).enumerate() {
            let run = steps(from, corner);
            let (far, moves) = (amount(run.into(), "step"), amount((run + 1).into(), "move"));
            let text = match (leg, run) {
                (0, 0) => {
                    format!("The policeman is on the bottom right corner, and jumps: {moves}.")
                }
                (0, _) => format!(
                    "The policeman runs {far} to the bottom right corner, and jumps: {moves}."
                ),
                _ => format!("He runs {far} back to that corner, and jumps again: {moves}."),
            };
            let bend = Cell::new(from.x, corner.y, 0);
            let path = [self.way(from, bend), self.way(bend, corner), vec![TOP_LEFT]];
            told.push(leg_step(text, path.concat()));
            legs.push(run + 1);
        }
        let chase = steps(TOP_LEFT, exit);
        legs.push(chase);
        let (far, moves) = (amount(chase.into(), "step"), amount(chase.into(), "move"));
        let sum: Vec<String> = legs.iter().map(|&leg| grouped(leg.into())).collect();
        let total = amount(legs.iter().copied().map(u64::from).sum(), "move");
        told.extend([
            self.closing_in(),
            leg_step(
                "The gap is how far east plus how far south the robber is. After each step of the \
                 policeman it is a multiple of 3. The robber keeps it by going south or east, and \
                 closes it by 3 whenever he goes north-west. A gap of 0 is a capture.",
                vec![corner, exit],
            ),
            Step::new(
                Rung::Tally,
                format!(
                    "After {far} the policeman is only 2 steps from the bottom right corner, and a \
                     gap of 3 no longer fits on the board. So this leg takes at most {moves}."
                ),
            )
            .lighting(Light::Cells(vec![
                corner.shifted(0, -2),
                exit,
                corner.shifted(-2, 0),
            ])),
            leg_step(
                "No leg can be shorter. A robber who runs south and east to that corner, and \
                 circles there, stays ahead until he is caught on its only exit.",
                self.circle(corner, exit),
            ),
            Step::new(Rung::Conclusion, format!("In all, that is {} = {total}.", sum.join(" + ")))
                .lighting(Light::Cells(vec![exit])),
        ]);
        told
    }

    /// The rule for the last leg, tried on the robber whom the reader can see.
    fn closing_in(&self) -> Step {
        let (aim, place) = match self.robber {
            TOP_LEFT => (self.jump_path()[0], "a robber in the bottom right corner"),
            robber => (robber, "the cell where the robber stands now"),
        };
        let (heading, wall) = match aim.x - aim.y {
            lead @ 1.. => (Heading::East, Cell::new(lead, 0, 0)),
            lead => (Heading::South, Cell::new(0, aim.y.min(1 - lead), 0)),
        };
        let next = |&at: &Cell| {
            let is_east = aim.x - at.x > aim.y - at.y;
            (at != aim).then(|| at.shifted(is_east.into(), (!is_east).into()))
        };
        let path = match steps(TOP_LEFT, aim) {
            ..=MOST_ARROWS => core::iter::successors(Some(TOP_LEFT), next).collect(),
            _ => vec![TOP_LEFT, wall, aim],
        };
        let text = format!(
            "Now he closes in from the top left, wherever the robber has gone. He steps east if \
             the robber is further to his east than to his south, and otherwise south. That takes \
             him along the wall to the robber's diagonal and keeps him within a cell of it, so the \
             robber never gets behind him. For example, his way to {place} starts with {} {}.",
            amount(steps(TOP_LEFT, wall).into(), "step"),
            heading.name()
        );
        leg_step(text, path)
    }

    /// The phase is right, but the policeman may be anywhere, so he has three corners to watch.
    fn herding(&self) -> Vec<Step> {
        let reply = self.best_move().filter(|_| self.turn == Side::Second);
        let next = reply.map_or_else(|| self.clone(), |to| self.after(to));
        let Some(refuge) = next.best_refuge() else { return Vec::new() };
        let opening = match reply.and_then(|to| self.heading(to)) {
            Some(heading) => format!("After his best step, {}, the robber", heading.name()),
            None => "The robber".into(),
        };
        let corners = || Light::Cells(self.dead_ends().map(|(_, corner, _)| corner).into());
        let distance = steps(next.policeman, refuge.corner);
        let lead = grouped((distance - steps(next.robber, refuge.corner)).into());
        let (far, moves) = (amount(distance.into(), "step"), refuge.exit_distance.into());
        vec![
            Step::new(
                Rung::Tally,
                "Every corner but the top left has only one exit. The robber's lead to such a \
                 corner is how many fewer steps he needs to get there than the policeman. The three \
                 leads add up to 0, and after each step of the policeman they are multiples of 3. \
                 If none is above 0, that is a capture.",
            )
            .lighting(corners()),
            Step::new(
                Rung::Tally,
                "Every step goes one nearer to two of those corners, and two further from the \
                 third. The policeman steps away only from a corner to which he is the nearer. So \
                 the robber never wins a new lead, and in each round those that he has stay the \
                 same or close by 3.",
            )
            .lighting(corners()),
            leg_step(
                format!(
                    "{opening} leads by {lead} to the {} corner, which is {far} from the policeman. \
                     After {} of them a lead of 3 no longer fits on the board, and no other lead \
                     lasts longer.",
                    refuge.name,
                    grouped(moves),
                ),
                self.way(next.policeman, refuge.exit),
            ),
            Step::new(
                Rung::Conclusion,
                format!(
                    "A robber who runs to that corner, and circles there, stays ahead until he is \
                     caught on its only exit. A jump would be no quicker, for the chase would start \
                     again from the top left. So it takes {}.",
                    amount(moves, "move")
                ),
            )
            .lighting(Light::Path(self.circle(refuge.corner, refuge.exit))),
        ]
    }

    fn steps_from(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let headings = [Heading::South, Heading::East, Heading::NorthWest];
        headings.into_iter().filter_map(move |heading| heading.lead(from, self.side))
    }

    /// One of the shortest ways, as straight as can be.
    fn way(&self, from: Cell, to: Cell) -> Vec<Cell> {
        if steps(from, to) > MOST_ARROWS {
            return vec![from, to];
        }
        let next = |&at: &Cell| {
            let nearer = self.steps_from(at).filter(|&next| steps(next, to) < steps(at, to));
            nearer.min_by_key(|next| (to.x - next.x).pow(2) + (to.y - next.y).pow(2))
        };
        core::iter::successors(Some(from), next).collect()
    }

    /// Out of a corner and back in three steps.
    fn circle(&self, corner: Cell, exit: Cell) -> Vec<Cell> {
        [vec![corner], self.way(exit, corner)].concat()
    }
}

fn leg_step(text: impl Into<String>, mut path: Vec<Cell>) -> Step {
    path.dedup();
    Step::new(Rung::Tally, text.into()).lighting(Light::Path(path))
}
