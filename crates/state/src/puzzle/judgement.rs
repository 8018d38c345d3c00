//! A colouring that the prover judges, and the caption that tells what it shows.

use super::{Puzzle, Scope};
use crate::card::searching;
use crate::job::{Job, Reply, Slice};
use crate::state::State;
use crate::view::{Block, Group, blocks};
use serde::de::DeserializeOwned;
use tileproof_core::proof::{self, Judgement, Picture, Proof};
use tileproof_core::{Game, Painting};
use tileproof_engine::Question;

const NOTHING_PAINTED: &str =
    "Nothing is painted yet. Colour some cells; the others count as colour 0.";

/// The position, the overlay with the colouring, and the painting if that is the reader's.
type Asked<G> = (G, <G as Game>::Overlay, Option<Painting>);

pub(crate) struct Judging<G: proof::Puzzle>(Job<Asked<G>, Judgement<G>>);

impl<G: proof::Puzzle> Default for Judging<G> {
    fn default() -> Self {
        Self(Job::default())
    }
}

/// What an overlay shows, under the buttons that choose it.
pub(crate) fn caption(sentences: &[&str], counts: Block) -> Block {
    let sentences = Block::Sentences(sentences.iter().map(|&sentence| sentence.into()).collect());
    Block::Group(
        Group::Caption { is_proof: false, is_stale: false },
        vec![Block::None, sentences, counts],
    )
}

pub(crate) fn painting_prompt<G: proof::Puzzle>(judging: &Judging<G>) -> &'static str {
    match judging.0.known() {
        Some(Judgement::Proves(proof)) if G::uses_colours(&proof.argument) => {
            "Your colouring is a proof!"
        }
        Some(Judgement::Proves(_)) => "Counting is proof enough here: no colours are needed",
        _ => "Tap or drag to colour cells",
    }
}

impl<G: Puzzle> Judging<G>
where
    Judgement<G>: DeserializeOwned,
{
    /// Has the overlay's colouring judged, if it is the reader's or `is_ready_made`.
    pub(crate) fn ask(&mut self, state: &State<G>, is_ready_made: bool, slice: Slice) -> bool {
        let (scope, overlay) = (state.judged_scope(), state.overlay());
        if self.0.latest().is_some_and(|reply| reply.question.1 != overlay) {
            *self = Self::default();
        }
        let painting =
            (state.shows_painting() && state.has_paint()).then(|| state.scene().painting.clone());
        let is_wiped =
            painting.is_none() && self.0.latest().is_some_and(|reply| reply.question.2.is_some());
        let question = (painting.is_some() || is_ready_made)
            .then(|| (state.position_in(scope).clone(), overlay, painting));
        self.0.ask(question, slice, &|_| state.ask_prover(Question::Judge, scope, 1)) || is_wiped
    }

    pub(crate) fn known(&self) -> Option<&Judgement<G>> {
        self.0.known()
    }

    /// The colouring of the latest judgement.
    pub(crate) fn picture(&self) -> Option<&Picture> {
        Some(self.0.latest()?.answer.picture())
    }

    /// Whether the reader's colouring is a proof, and why or why not.
    pub(crate) fn judged(&self, state: &State<G>) -> Option<(bool, Vec<String>)> {
        if !state.has_paint() {
            return Some((false, vec![NOTHING_PAINTED.into()]));
        }
        let Reply { question: (asked, ..), answer, .. } =
            self.0.latest().filter(|reply| !reply.is_stale)?;
        Some((matches!(answer, Judgement::Proves(_)), asked.explain_judgement(answer)))
    }

    /// `counts` draws a tally, given the position judged and its colouring.
    pub(crate) fn caption(
        &self,
        state: &State<G>,
        counts: impl Fn(&G, &Picture, &[(u8, u32)]) -> Block,
    ) -> Option<Block> {
        let Some(Reply { question: (asked, ..), answer, is_stale }) = self.0.latest() else {
            let stop = state.on(|state| state.choose_overlay(G::Overlay::default()));
            let words = self
                .0
                .failure()
                .or((state.shows_painting() && !state.has_paint()).then_some(NOTHING_PAINTED));
            let progress = self.0.progress().map(|progress| searching(progress, stop));
            return progress.or(words.map(|words| caption(&[words], Block::None)));
        };
        let (Judgement::Proves(Proof { tally, .. }) | Judgement::Undecided { tally, .. }) = answer;
        let parts = blocks![
            (state.judged_scope() == Scope::Start).then(|| state.start_note()),
            Block::Sentences(asked.explain_judgement(answer)),
            counts(asked, answer.picture(), tally),
        ];
        Some(Block::Group(
            Group::Caption { is_proof: matches!(answer, Judgement::Proves(_)), is_stale },
            parts,
        ))
    }
}
