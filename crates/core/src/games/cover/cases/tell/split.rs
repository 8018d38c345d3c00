//! Splits in words.

use super::{Teller, Within, show_ways, way};
use crate::Game;
use crate::games::cover::cases::{Case, Question, Tree};
use crate::proof::{Rung, Way};
use crate::words::{capitalised, counted, spelt};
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
        // When all the other cases fail at once, the last is as good as forced.
        let is_dead = |case: &Case| matches!(case.then, Tree::Dead(_)) && !is_class;
        let is_forced = others.iter().all(is_dead) && (others.is_empty() || !is_dead(last));
        // The proof then goes on at the same depth, so these take up no numbers of cases.
        let label = |at: usize| match is_forced {
            true => format!("way {}", at + 1),
            false => format!("case {}{}", within.label, at + 1),
        };
        if ways > 1 {
            let tried = cases.iter().enumerate().map(|(at, case)| {
                way(
                    case.cells.clone(),
                    if others.is_empty() { "the one to try".into() } else { label(at) },
                )
            });
            let strip = tried.chain(self.untried(question, ways, cases, within)).collect();
            let mut text = self.choice(question, ways, within);
            if cases.len() < ways {
                let (place, count) = (self.place(within), spelt(cases.len()));
                text +=
                    &format!(" By the symmetry of {place}, it is enough to try {count} of them.");
            }
            show_ways(self.say(within, text, lit.clone()), strip, lit.clone());
        }
        for (at, case) in cases.iter().enumerate() {
            let is_main = is_forced && at == others.len();
            let rung = if at > 0 && !is_forced { Rung::Tally } else { Rung::Move };
            self.climb(rung, within.depth == 0 && !self.steps.is_empty() && !(is_main && is_class));
            let mut inner = within.clone();
            inner.depth += u8::from(!is_main);
            inner.laid.push(case.cells.clone());
            let (noun, on) = (self.name(within, case.piece).singular, self.on(&case.cells));
            let lies = self.lies(question, case);
            let heading = capitalised(&label(at));
            let text = match case.then {
                _ if ways == 1 => format!("There is only one place for the {noun}: lay it {on}."),
                _ if is_main && at > 0 => {
                    format!("That leaves {}: lay the {noun} {on}.", label(at))
                }
                _ if is_main => format!("So suppose that the {noun} {lies}."),
                Tree::Dead(cell) if !is_class => {
                    let then = self.out_of_reach(within, cell);
                    self.say(
                        &inner,
                        format!("{heading}: if the {noun} {lies}, then {then}."),
                        vec![cell],
                    );
                    continue;
                }
                _ => {
                    inner.label = format!("{}{}.", within.label, at + 1);
                    format!("{heading}: suppose that the {noun} {lies}.")
                }
            };
            self.say(&inner, text, lit.clone());
            if is_class {
                inner.laid.pop();
                inner.is_narrowed = true;
                inner.turned = matches!(question, Question::Class(_, 1)).then_some(case.piece);
            }
            self.tell(&case.then, &inner);
        }
    }

    /// The answers that are left out by symmetry, if they can be found again.
    fn untried(
        &self,
        question: Question,
        ways: usize,
        cases: &[Case],
        within: &Within,
    ) -> Vec<Way> {
        let here = (cases.len() < ways && !within.is_narrowed).then(|| self.situation(within));
        let Some(here) = here.flatten() else { return Vec::new() };
        let answers = here.answers(question).filter(|all| all.len() == ways).unwrap_or_default();
        let examples = answers.iter().map(|rows| here.placements().cells_of(rows[0]));
        let untried = examples.filter(|cells| cases.iter().all(|case| case.cells != *cells));
        untried.map(|cells| way(cells, "alike by symmetry".into())).collect()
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
