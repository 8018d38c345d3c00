//! Splits and forced moves in words.

use super::{Teller, Within};
use crate::Game;
use crate::games::cover::cases::{Case, Question, Tree};
use crate::proof::Rung;
use crate::words::{counted, spelt};
use alloc::{format, string::String, vec, vec::Vec};

impl Teller<'_> {
    pub(super) fn split(
        &mut self,
        question: Question,
        ways: usize,
        cases: &[Case],
        within: &Within,
    ) {
        let Some((last, others)) = cases.split_last() else { return };
        let is_class = matches!(question, Question::Class(..));
        let lit = if let Question::Cover(cell) = question { vec![cell] } else { Vec::new() };
        if ways > 1 {
            let mut text = self.choice(question, ways, within);
            if cases.len() < ways {
                let (place, count) = (self.place(within), spelt(cases.len()));
                text +=
                    &format!(" By the symmetry of {place}, it is enough to try {count} of them.");
            }
            self.say(within, text, lit.clone());
        }
        // When all the other cases fail at once, the last is as good as forced.
        let is_dead = |case: &Case| matches!(case.then, Tree::Dead(_)) && !is_class;
        let is_forced = others.iter().all(is_dead) && (others.is_empty() || !is_dead(last));
        let mut number = 0;
        for (at, case) in cases.iter().enumerate() {
            let is_main = is_forced && at == others.len();
            let rung = if at > 0 && !is_forced { Rung::Tally } else { Rung::Move };
            self.climb(rung, within.depth == 0 && !self.steps.is_empty() && !(is_main && is_class));
            let mut inner = within.clone();
            inner.depth += u8::from(!is_main);
            inner.laid.push(case.cells.clone());
            let (noun, on) = (self.name(within, case.piece).singular, self.on(&case.cells));
            let lies = self.lies(question, case);
            let text = match (question, &case.then) {
                (Question::Cover(cell), _) if ways == 1 => {
                    let (any, cell) = (self.any(within), self.cell(cell));
                    let it = if any == noun { "it".into() } else { format!("the {noun}") };
                    format!("Only one {any} can cover {cell}: lay {it} {on}.")
                }
                _ if ways == 1 => format!("There is only one place for the {noun}: lay it {on}."),
                _ if is_main && at > 0 => format!("That leaves one way: lay the {noun} {on}."),
                _ if is_main => format!("So suppose that the {noun} {lies}."),
                (_, &Tree::Dead(cell)) if !is_class => {
                    let then = self.out_of_reach(within, cell);
                    self.say(&inner, format!("If the {noun} {lies}, then {then}."), vec![cell]);
                    continue;
                }
                _ => {
                    number += 1;
                    let label = format!("{}{number}", within.label);
                    inner.label = format!("{label}.");
                    format!("Case {label}: suppose that the {noun} {lies}.")
                }
            };
            self.say(&inner, text, lit.clone());
            if is_class {
                inner.laid.pop();
                inner.is_narrowed = true;
            }
            self.tell(&case.then, &inner);
        }
    }

    /// How many answers a question has.
    fn choice(&self, question: Question, ways: usize, within: &Within) -> String {
        let noun = |piece| self.name(within, piece).singular;
        let ways = counted(ways as u64, "way");
        match question {
            Question::Cover(cell) => format!("There are {ways} to cover {}.", self.cell(cell)),
            Question::Place(piece) => {
                format!("One {} must be laid, and there are {ways} to lay it.", noun(piece))
            }
            Question::Class(piece, 1) => {
                format!("There is one {} to lay, and it can be turned in {ways}.", noun(piece))
            }
            Question::Class(piece, step) => format!(
                "There is one {} to lay. It can lie in {ways}, if sliding it by a multiple of \
                 {step} cells counts as no change.",
                noun(piece)
            ),
        }
    }

    /// What a case supposes of its piece.
    fn lies(&self, question: Question, case: &Case) -> String {
        let on = self.on(&case.cells);
        match question {
            Question::Class(_, 1) if self.cover.board().named_bounds().is_none() => {
                "is turned as shown, though it may lie anywhere".into()
            }
            Question::Class(_, 1) => format!("is turned like one {on}, though it may lie anywhere"),
            Question::Class(_, step) => {
                format!("lies {on}, or is slid from there by multiples of {step} cells")
            }
            _ => format!("lies {on}"),
        }
    }
}
