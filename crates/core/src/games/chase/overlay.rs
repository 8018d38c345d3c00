//! What can be drawn over the board, and what it means.

use super::Chase;
use crate::Side;
use alloc::{format, string::String, vec, vec::Vec};

/// What is drawn over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overlay {
    /// Plain cells.
    #[default]
    None,
    /// The three colours of [`Chase::colour`], with a dial for [`Chase::phase`].
    Colours,
    /// How long the robber would last from each cell: [`Chase::capture_from`].
    Survival,
}

impl Chase {
    /// What an overlay shows in this position. It does not say who wins from here.
    pub fn caption(&self, overlay: Overlay) -> Vec<String> {
        match overlay {
            Overlay::None => Vec::new(),
            Overlay::Colours => vec![
                "Every step goes to the next colour: 0 to 1, 1 to 2, 2 to 0.".into(),
                format!(
                    "The phase, now {}, is how many colours the robber is ahead on the policeman's turn.",
                    self.phase()
                ),
                format!("Steps leave it alone. {}.", self.what_a_jump_does()),
            ],
            Overlay::Survival => {
                let mover = if self.turn == Side::First { "policeman" } else { "robber" };
                let mut caption = vec![format!(
                    "Each cell shows how many moves the policeman would need if the robber stood there, with the {mover} to move."
                )];
                caption.push(if self.jump_turn() == 0 {
                    "On two colours of the three, the robber would never be caught.".into()
                } else {
                    "The stripes are the three colours: from one the capture needs no jump, from another one jump, and from the third two.".into()
                });
                caption
            }
        }
    }
}
