//! The outlook and the engine's moves in words.

use super::{Capture, Chase, Heading};
use crate::proof::{Chip, Light, Rung, Step, Telling};
use crate::words::{counted, grouped, list, ordinal};
use crate::{Cell, Outlook, Side};
use alloc::{format, string::String, vec, vec::Vec};

const IDEA: &str = "Can you colour the board so that all three steps do the same thing?";
const INVARIANT: &str = "Every step goes to the next colour, so steps never change the phase, which is how many colours the robber is ahead on the policeman's turn.";
/// A hint may be read before the proof, so one that speaks of the phase opens with this.
const PHASE: &str = "With the rising diagonals in three colours, the phase is how many colours the robber is ahead on the policeman's turn.";

impl Chase {
    pub(super) fn explain(&self, winner: Side) -> Outlook {
        let plain = |sentences| Outlook::new(Some(winner), sentences);
        if self.is_caught {
            let moves = amount(self.policeman_moves, "move");
            return plain(vec![
                "The policeman has caught the robber.".into(),
                format!("It took him {moves}."),
            ]);
        }
        if self.capture() == Capture::In(1) {
            let why = match (self.turn, self.heading(self.robber)) {
                (Side::Second, _) => "The robber must move, and has no step that is out of reach.",
                (_, Some(Heading::Jump)) => "The robber stands where the jump lands.",
                _ => "The robber is one step away.",
            };
            return plain(vec!["The policeman wins with his next move.".into(), why.into()]);
        }
        let mut steps = self.phases();
        steps.extend(self.jumps_needed().into_iter().flat_map(|jumps| self.legs(jumps)));
        plain(vec![self.verdict()]).with_proof(Telling { idea: IDEA.into(), steps })
    }

    /// Why it takes so many jumps, or why none will do.
    fn phases(&self) -> Vec<Step> {
        let phase = self.phase();
        let jump = self.what_a_jump_does();
        let (need, turn) = match self.jumps_needed() {
            Some(0) => ("and the phase is 1 already".into(), None),
            jumps => (
                format!("but the phase is {phase}"),
                Some(match jumps {
                    None => (Rung::Conclusion, format!("the phase stays {phase} for ever")),
                    Some(1) => (Rung::Tally, format!("it takes one jump: from {phase} to 1")),
                    Some(_) => (
                        Rung::Tally,
                        format!(
                            "it takes two jumps: from {phase} to {}, then to 1",
                            self.phase_after(1)
                        ),
                    ),
                }),
            ),
        };
        let colours = list([0, 1, 2].map(Chip));
        // A step south, one east and one north-west, beside the policeman.
        let near = Cell::new(0.max(self.policeman.x - 2), self.policeman.y.min(self.side - 2), 0);
        let round = vec![near, near.shifted(0, 1), near.shifted(1, 1), near];
        let mut steps = vec![
            Step::new(Rung::Colouring, format!("Colour the rising diagonals {colours} in turn.")),
            Step::new(Rung::Move, INVARIANT).lighting(Light::Path(round)),
            Step::new(Rung::Tally, format!("A capture needs phase 1, {need}."))
                .lighting(Light::Cells(vec![self.policeman, self.robber])),
        ];
        steps.extend(turn.map(|(rung, turn)| {
            Step::new(rung, format!("{jump}, so {turn}."))
                .lighting(Light::Path(self.jump_path().into()))
        }));
        steps
    }

    fn verdict(&self) -> String {
        let Some(last) = self.capture_move() else {
            return "The robber is never caught, however he plays.".into();
        };
        let left = match self.policeman_moves {
            0 => String::new(),
            made => format!(", {} from now", amount(last - made, "move")),
        };
        format!(
            "The policeman wins, but with best play the robber cannot be caught before the policeman's {} move{left}.",
            ordinal(last)
        )
    }

    /// A sentence without its full stop.
    pub(super) fn what_a_jump_does(&self) -> String {
        let (side, effect) = match self.jump_turn() {
            0 => ("2 more than ", "the jump goes to the next colour just as a step does"),
            1 => ("1 more than ", "each jump turns the phase forward by one"),
            _ => ("", "each jump turns the phase back by one"),
        };
        let n = grouped(self.side.unsigned_abs().into());
        format!("Because the side, {n}, is {side}a multiple of 3, {effect}")
    }

    /// Why the best move, which lands here, is best.
    pub(super) fn reason_for(&self, to: Cell) -> String {
        let phase = self.phase();
        match (self.jumps_needed(), self.turn) {
            (None, turn) => format!(
                "{PHASE} {}: a capture needs phase 1, and on this board not even the jump can turn the phase from {phase}.",
                if turn == Side::First { "No move helps" } else { "Every step is safe" }
            ),
            (Some(jumps), Side::First) => self.policeman_reason(to, jumps),
            (Some(jumps), Side::Second) => self.robber_reason(to, jumps),
        }
    }

    fn policeman_reason(&self, to: Cell, jumps: u8) -> String {
        let phase = self.phase();
        match (self.heading(to), jumps) {
            (Some(Heading::Jump), _) if to == self.robber => "The jump lands on the robber.".into(),
            _ if to == self.robber => "The robber is one step away: catch him.".into(),
            (Some(Heading::Jump), 1) => {
                format!("{PHASE} Jump: it turns the phase from {phase} to 1, which a capture needs.")
            }
            (Some(Heading::Jump), 2) => format!(
                "{PHASE} Jump: it turns the phase from {phase} to {}. A second jump will turn it to 1, which a capture needs.",
                self.phase_after(1)
            ),
            (_, 0) => self.best_refuge().map_or_else(String::new, |refuge| {
                format!(
                    "{PHASE} It is 1, which a capture needs, so close in. The robber's best refuge is the {} corner, whose only exit is {} away, and this step makes sure of a capture within that many moves.",
                    refuge.name,
                    amount(refuge.exit_distance.into(), "step")
                )
            }),
            _ => format!(
                "{PHASE} Chasing is useless in phase {phase}, and only the jump turns the phase. Take a shortest way to the bottom right corner, {} away.",
                amount(self.steps_to_jump().into(), "step")
            ),
        }
    }

    fn robber_reason(&self, to: Cell, jumps: u8) -> String {
        let best = self.capture();
        if self.moves().count() == 1 {
            "This is the only way out of the corner, and the robber may not stand still.".into()
        } else if best == Capture::In(1) {
            "Every step is within the policeman's reach, so none is better than this one.".into()
        } else if jumps == 0 {
            self.after(to).best_refuge().map_or_else(String::new, |refuge| {
                format!(
                    "From here the robber can still reach the {} corner safely, and the policeman needs {} to reach its only exit. No other step holds out longer.",
                    refuge.name,
                    amount(refuge.exit_distance.into(), "step")
                )
            })
        } else if self.moves().any(|(_, other)| self.after(other).capture() < best) {
            "Keep off the top left corner: the policeman is about to jump there.".into()
        } else {
            format!(
                "{PHASE} In phase {} he cannot be caught until the policeman has jumped{}, so any step will do for now.",
                self.phase(),
                if jumps == 1 { "" } else { " twice" }
            )
        }
    }
}

/// "1 move", "10,000 moves".
pub(super) fn amount(count: u64, noun: &str) -> String {
    if count == 1 { counted(count, noun) } else { format!("{} {noun}s", grouped(count)) }
}
