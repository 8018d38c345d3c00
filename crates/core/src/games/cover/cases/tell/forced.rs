//! A run of forced moves in words.

use super::{Teller, Within};
use crate::Game;
use crate::games::cover::cases::{Question, Tree};
use crate::proof::Rung;
use alloc::{format, string::String, vec::Vec};

/// The most moves that can be checked in one picture.
const MOST_FOLDED: usize = 3;

impl Teller<'_> {
    pub(super) fn forced(&mut self, mut tree: &Tree, within: &Within) {
        let (any, mut inner) = (self.any(within), within.clone());
        let (mut text, mut marked) = (String::new(), Vec::new());
        // One picture cannot give the order of several moves. Names of cells can.
        let most = if self.cover.board().named_bounds().is_some() { MOST_FOLDED } else { 1 };
        while let Tree::Split { question: Question::Cover(cell), ways: 1, cases } = tree
            && marked.len() < most
        {
            let Some(case) = cases.first() else { return };
            let noun = self.name(within, case.piece).singular;
            let it = if any == noun { "it".into() } else { format!("the {noun}") };
            let only =
                if marked.is_empty() { format!("Only one {any}") } else { " Then only one".into() };
            let (name, on) = (self.cell(*cell), self.on(&case.cells));
            text += &format!("{only} can cover {name}: lay {it} {on}.");
            marked.push(*cell);
            inner.laid.push(case.cells.clone());
            tree = &case.then;
        }
        self.climb(Rung::Move, within.depth == 0 && !self.steps.is_empty());
        self.say(&inner, text, marked);
        self.tell(tree, &inner);
    }
}
