//! The question and the rules in words.

use super::{Goal, Place};
use crate::Game;
use crate::cover::{Motions, Name};
use alloc::{format, string::String, vec::Vec};

#[doc(hidden)]
impl Place {
    /// What a kind of piece is called.
    pub fn name_piece(&self, piece: usize) -> Name {
        let numbered = || Name {
            singular: format!("piece {}", piece + 1),
            plural: format!("copies of piece {}", piece + 1),
        };
        let pieces = &self.rules().pieces;
        let name = pieces[piece].shape.name();
        let is_shared = pieces.iter().filter(|other| other.shape.name() == name).count() > 1;
        match name.filter(|_| !is_shared) {
            None if pieces.len() == 1 => Name::inflect("piece*"),
            name => name.unwrap_or_else(numbered),
        }
    }

    /// What its pieces are called together, or else what steps about.
    pub fn name_pieces(&self) -> Name {
        let chessman = self.rules().steps.chessman(self.board().tiling());
        match (self.goal(), chessman) {
            _ if self.rules().pieces.len() == 1 => self.name_piece(0),
            (Goal::Beetles, _) => Name::inflect("beetle*"),
            (_, Some(name)) => Name::inflect(&format!("{name}*")),
            (Goal::Guard, _) => Name::inflect("guard*"),
            _ => Name::inflect("piece*"),
        }
    }

    /// Such as "12 kings", "one mark" or "9 empty cells".
    pub fn name_number(&self, number: u32) -> String {
        match self.goal() {
            Goal::Block => Name::inflect("mark*"),
            Goal::Beetles => Name::inflect("empty cell*"),
            _ => self.name_pieces(),
        }
        .copies(number.into())
    }

    pub(super) fn ask(&self) -> String {
        let Name { singular, plural } = self.name_pieces();
        let targets = if self.rules().targets.is_some() { "the dotted cells" } else { "the board" };
        let apart = if self.rules().is_apart { " without touching" } else { "" };
        let all =
            self.name_number(self.rules().pieces.iter().filter_map(|piece| piece.count).sum());
        match self.goal() {
            Goal::Pack if self.is_all_counted() => format!("Can {all} fit{apart}?"),
            Goal::Cover if self.is_all_counted() => format!("Can {all} cover {targets}?"),
            Goal::Pack => format!("How many {plural} can fit{apart}?"),
            Goal::Cover => format!("How few {plural} can cover {targets}?"),
            Goal::Block => format!("How few marks leave no room for any {singular}?"),
            Goal::Peace => format!("How many {plural} can stand in peace?"),
            Goal::Guard => format!("How few {plural} can guard {targets}?"),
            Goal::Beetles => "Every beetle steps once. How few cells can be left empty?".into(),
        }
    }

    /// The rules, a sentence each, but for how the board is glued.
    pub fn rules_in_words(&self) -> Vec<String> {
        let (rules, goal, tiling) = (self.rules(), self.goal(), self.board().tiling());
        let step = rules.steps.sentence("A", self.board());
        let depth =
            format!("Up to {} pieces may lie on a cell, and none may stick out.", rules.depth);
        let has_counts =
            rules.pieces.len() > 1 && rules.pieces.iter().any(|piece| piece.count.is_some());
        let name = self.name_pieces().singular;
        let own = match (goal, rules.has_itself) {
            (Goal::Peace, _) => format!("No {name} may be a step from another."),
            (Goal::Guard, true) => format!("A {name} watches its own cell, and those a step away."),
            (Goal::Guard, _) => format!("A {name} watches the cells a step away, but not its own."),
            _ => {
                "Every cell has a beetle. Several may land on one cell, and one with no step stays."
                    .into()
            }
        };
        let sentences = [
            (rules.is_apart, "Pieces may not stick out, or touch even at a corner."),
            (
                goal.lays_pieces() && !rules.is_apart && rules.depth == 1,
                "Pieces may not overlap or stick out.",
            ),
            (rules.depth > 1, &depth),
            (has_counts, "A piece with a number is used exactly that often."),
            (goal == Goal::Block, "Wherever a piece is laid, it must cover a marked cell."),
            (
                goal.has_pieces() && rules.motions != Motions::usual(tiling),
                rules.motions.in_words(tiling),
            ),
            (!goal.has_pieces(), &own),
            (!goal.has_pieces(), &step),
            (rules.steps.slides && goal == Goal::Guard, "No piece stands in another's way."),
            (
                rules.steps.slides && !self.board().holes().is_empty(),
                "A long step stops at a hole.",
            ),
        ];
        sentences
            .into_iter()
            .filter(|sentence| sentence.0)
            .map(|sentence| sentence.1.into())
            .collect()
    }
}
