//! The invariant: three colours, and a phase that only the jump can turn.

use super::Chase;
use crate::{Cell, Side};

impl Chase {
    /// The phase in which every capture happens. A jump counts in the phase that it leads to.
    pub const CAPTURE_PHASE: u8 = 1;

    /// (x + y) mod 3. Every step adds 1 to it: south and east add 1, and north-west takes away 2.
    pub fn colour(cell: Cell) -> u8 {
        (i64::from(cell.x) + i64::from(cell.y)).rem_euclid(3) as u8
    }

    /// How many colours the robber is ahead on the policeman's turn: 0, 1 or 2.
    ///
    /// On the robber's turn his coming step is counted already, so no step ever changes the phase.
    pub fn phase(&self) -> u8 {
        let coming_step = u8::from(self.turn == Side::Second);
        (3 + Self::colour(self.robber) + coming_step - Self::colour(self.policeman)) % 3
    }

    /// What a jump adds to the phase, mod 3: 2, 1 or 0 when n mod 3 is 0, 1 or 2.
    pub fn jump_turn(&self) -> u8 {
        // The policeman's x + y falls by 2(n - 1), and then the robber steps.
        ((2 * (self.side - 1) + 1) % 3) as u8
    }

    /// The fewest jumps that reach the phase of a capture, or `None` if no number does.
    pub fn jumps_needed(&self) -> Option<u8> {
        (0..3).find(|&jumps| self.phase_after(jumps) == Self::CAPTURE_PHASE)
    }

    pub(super) fn phase_after(&self, jumps: u8) -> u8 {
        (self.phase() + jumps * self.jump_turn()) % 3
    }
}
