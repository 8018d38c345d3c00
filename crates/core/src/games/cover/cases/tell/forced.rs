//! A run of forced moves in words.

use super::{Teller, Within, show_ways, way};
use crate::Game;
use crate::games::cover::cases::{Question, Tree};
use crate::proof::Rung;
use crate::words::{spelt, spelt_ordinal};
use alloc::{format, string::String, vec::Vec};

/// The most moves that can be checked in one picture.
const MOST_FOLDED: usize = 3;

impl Teller<'_> {
    pub(super) fn forced(&mut self, mut tree: &Tree, within: &Within) {
        let (any, mut inner) = (self.any(within), within.clone());
        let (mut text, mut marked, mut ways) = (String::new(), Vec::new(), Vec::new());
        while let Tree::Split { question: Question::Cover(cell), ways: 1, cases } = tree
            && marked.len() < MOST_FOLDED
        {
            let Some(case) = cases.first() else { return };
            let noun = self.name(within, case.piece).singular;
            let it = if any == noun { "it".into() } else { format!("the {noun}") };
            let only =
                if marked.is_empty() { format!("Only one {any}") } else { " Then only one".into() };
            let (name, on) = (self.cell(*cell), self.on(&case.cells));
            text += &format!("{only} can cover {name}: lay {it} {on}.");
            marked.push(*cell);
            ways.push(way(case.cells.clone(), spelt_ordinal(marked.len())));
            inner.laid.push(case.cells.clone());
            tree = &case.then;
        }
        // Where cells have no names, the strip gives the order.
        let needs_strip = marked.len() > 1 && self.cover.board().named_bounds().is_none();
        if needs_strip {
            let count = spelt(marked.len());
            text = format!(
                "The next {count} moves are forced: only one {any} can cover each marked cell in \
                 turn. Lay them as shown."
            );
        }
        self.climb(Rung::Move, within.depth == 0 && !self.steps.is_empty());
        let step = self.say(&inner, text, marked.clone());
        if needs_strip {
            show_ways(step, ways, marked);
        }
        self.tell(tree, &inner);
    }
}
