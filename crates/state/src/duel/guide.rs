//! The verdict, hints and best play in a game for two.

use super::{Duel, DuelFlow};
use crate::card::{Card, Explained, Verdict};
use crate::play::Guide;
use crate::state::{Mode, State};
use crate::view::{Block, Group, Text, blocks};
use tileproof_core::Side;
use tileproof_scene::duel_answer_json;

impl<G: Duel> Guide<G> for DuelFlow<G> {
    fn reveal(state: &mut State<G>) {
        state.work.is_revealed = true;
        if state.overlay() == G::Overlay::default() {
            state.work.set_overlay(state.position().usual_overlay());
        }
    }

    fn hint(state: &mut State<G>) {
        state.replay.pause();
        state.set_mode(Mode::Play);
        state.catch_up();
        match Self::hinted(state).cloned() {
            Some(action) => _ = state.play(action),
            None => state.flow.opponent.wants_hint = state.hurry(),
        }
    }

    fn show_me(state: &mut State<G>) {
        state.play_on();
    }

    fn hinted(state: &State<G>) -> Option<&G::Move> {
        state.flow.opponent.hint().map(|advice| &advice.action)
    }

    fn explain(state: &State<G>) -> Explained {
        Explained {
            picture: G::draw(state),
            verdict: state.who_wins(),
            caption: Block::None,
            remark: state.hint_card(),
        }
    }

    fn guess(state: &State<G>) -> Block {
        if G::IS_OPEN {
            return state.button("Why?", Self::reveal).into();
        }
        let [first, second] = G::LABELS.map(|side| format!("{side} wins"));
        state.guess_card(
            if state.played() == 0 { "Your guess" } else { "Your guess, from here" },
            [&first, &second],
        )
    }

    fn slips(state: &State<G>) -> Vec<usize> {
        state
            .flow
            .review
            .slips()
            .iter()
            .filter(|_| state.shows_slips())
            .map(|slip| slip.number)
            .collect()
    }

    fn answer_json(state: &State<G>) -> Option<String> {
        Some(duel_answer_json::<G>(state.flow.outlook.known()?, G::measure(state)))
    }
}

impl<G: Duel> State<G> {
    /// Has the engine play both sides from here, or plays a finished game again.
    pub(super) fn play_on(&mut self) {
        self.replay.pause();
        self.set_mode(Mode::Play);
        match self.position().playout() {
            _ if self.position().is_won() => self.play_timeline(),
            Some(stretch) => self.run_ahead(stretch),
            None => self.replay.is_watching = true,
        }
    }

    fn who_wins(&self) -> Verdict {
        let (job, winner) = (&self.flow.outlook, self.position().winner());
        let Some(outlook) = job.known() else {
            return job.progress().map_or(Verdict::Hidden, Verdict::Searching);
        };
        let overlay = self.position().usual_overlay();
        let lacks_picture =
            winner.is_none() && outlook.winner.is_some() && self.overlay() != overlay;
        Card {
            mark: self.guess_mark(outlook.winner.map(|side| side == Side::First), "Not this time."),
            heading: match (winner, outlook.winner) {
                (Some(side), _) => format!("The {} has won", G::NAMES[side as usize]),
                (_, Some(side)) => Self::wins(side),
                _ => "Unknown".into(),
            },
            notes: blocks![lacks_picture.then(|| self.overlay_note(overlay))],
            sentences: outlook.reasons().to_vec(),
            ..Card::default()
        }
        .into()
    }

    pub(super) fn hint_card(&self) -> Block {
        let Some(advice) = self.flow.opponent.hint() else { return Block::None };
        let kind = if advice.is_proved { "Hint" } else { "Heuristic hint" };
        let name =
            Text::Right.of(format!("{kind}: {}", self.position().describe_move(&advice.action)));
        Block::Group(Group::Hint, vec![name, Block::Sentences(vec![advice.reason.clone()])])
    }
}
