//! A proof's numbered steps as buttons, in a puzzle or in a game for two.

use crate::card::with_chips;
use crate::play::{Guide, Play};
use crate::projector::Reading;
use crate::state::State;
use crate::view::{Block, Button, Face, Group, Style, blocks};
use tileproof_core::proof::Step;

impl<G: Play> State<G> {
    /// `lit` is the step that the board shows, and `strip` gives what stands under each step.
    pub(crate) fn step_items(
        &self,
        steps: &[Step],
        lit: Option<usize>,
        strip: &dyn Fn(usize, &Step) -> Option<Block>,
    ) -> Option<Block> {
        let item = |(index, step): (usize, &Step)| {
            let is_lit = lit == Some(index);
            let choose = self.button(with_chips(&step.text), move |state| {
                match is_lit && state.shows_verdict() && !state.is_stepwise() {
                    true => state.reading = Reading::default(),
                    false => G::Flow::choose_step(state, index),
                }
            });
            let face = Face::Prose { is_tab_stop: index == lit.unwrap_or(0) };
            let is_ahead = lit.is_some_and(|lit| index > lit);
            let group = Group::Step { depth: step.depth, is_ahead };
            Block::Group(group, blocks![choose.faced(face).chosen(is_lit), strip(index, step)])
        };
        let items = steps.iter().enumerate().take(self.steps_shown()).map(item);
        (!steps.is_empty()).then(|| Block::Group(Group::Steps, items.collect()))
    }

    /// Back and Next step, `at` one of `count` steps. After the last comes `onward`, or else the
    /// first again. The projector view has these two in its bar.
    pub(crate) fn back_and_next(
        &self,
        count: usize,
        at: Option<usize>,
        onward: Option<Button>,
    ) -> Option<Block> {
        let go =
            |name, index: usize| self.button(name, move |state| G::Flow::choose_step(state, index));
        let back = (count > 1).then(|| match at {
            Some(at) if at > 0 => go("Back", at - 1),
            Some(_) if self.shows_verdict() => {
                self.button("Back", |state| state.reading = Reading::default())
            }
            _ => self.button("Back", |_| {}).styled(Style::Disabled),
        });
        let next = match at.map_or(0, |at| at + 1) {
            next if next < count && count > 1 => Some(go("Next step", next).styled(Style::Primary)),
            _ => onward.or((count > 1).then(|| go("First step", 0))),
        };
        (next.is_some() && !self.is_stepwise())
            .then(|| Block::Group(Group::Stepper, blocks![back, next]))
    }
}
