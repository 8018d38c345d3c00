//! Cover's questions for the prover, and the pictures and counts of its replies.

use crate::card::searching;
use crate::job::{Job, Search, Slice};
use crate::puzzle::{Illustrate, Judging, Scope, Scopes, Solve, Words, caption};
use crate::state::State;
use crate::view::{Block, Group, Text, blocks};
use tileproof_core::Cell;
use tileproof_core::cover::{Cover, Overlay};
use tileproof_core::proof::{self, Removal};
use tileproof_engine::{Question, ToldOutcome, ToldProof};
use tileproof_figure::{Picture, cover_picture, painted_picture, removal_marks};

#[derive(Default)]
pub(crate) struct Searches {
    pub(super) judging: Judging<Cover>,
    removals: Job<Cover, Vec<(Cell, Removal)>>,
}

impl Solve for Cover {
    const WORDS: Words = Words {
        guesses: ["Possible", "Impossible"],
        possible: ["It can be covered", "The rest can be covered"],
        impossible: ["Impossible, and here is why", "The rest cannot be covered"],
        no_move: [
            "it cannot be done, whatever the moves",
            "the rest cannot be covered. Take a piece off, or undo",
        ],
        moves: ["piece", "pieces"],
    };
    const SCOPES: Option<Scopes> =
        Some(Scopes { names: ["Whole board", "What is left"], lost: "The rest cannot be covered" });

    fn solve(state: &State<Self>, scope: Scope, effort: u32) -> Search<ToldOutcome<Self>> {
        state.ask_prover(Question::Solve, scope, effort)
    }

    fn needs_outcome(state: &State<Self>) -> bool {
        state.overlay() == Overlay::Proof
    }

    /// In reading order a covering is easier to follow than as it was found.
    fn in_order(pieces: &[Vec<Cell>]) -> Vec<Vec<Cell>> {
        let mut firsts: Vec<Cell> =
            pieces.iter().filter_map(|cells| cells.iter().min().copied()).collect();
        firsts.sort_unstable();
        let mut ordered = vec![Vec::new(); firsts.len()];
        for cells in pieces {
            if let Some(Ok(place)) = cells.iter().min().map(|first| firsts.binary_search(first)) {
                ordered[place].clone_from(cells);
            }
        }
        ordered
    }

    fn congratulate(_: &State<Self>, _: Option<&ToldOutcome<Self>>) -> (String, Vec<String>) {
        ("Covered!".into(), vec!["Every cell is under exactly one piece.".into()])
    }
}

impl Illustrate for Cover {
    type Searches = Searches;

    const PROOF: Overlay = Overlay::Proof;

    fn shows(state: &State<Self>, proof: &ToldProof<Self>) -> bool {
        state.overlay() == Overlay::Proof
            || proof.picture == proof::Picture::Plain
            || (state.overlay() == Overlay::Checkerboard
                && state.flow.searches.judging.picture() == Some(&proof.picture))
    }

    fn draw(state: &State<Self>, proof: Option<&ToldProof<Self>>) -> Picture {
        let (game, searches) = (state.position(), &state.flow.searches);
        let drawn = match state.overlay() {
            Overlay::Mine => return painted_picture(game, &state.scene().painting),
            Overlay::Proof => proof.map(|proof| &proof.picture),
            _ => searches.judging.picture(),
        };
        let mut picture = cover_picture(game, drawn.unwrap_or(&proof::Picture::Plain));
        picture.marks.extend(
            searches.removals.latest().into_iter().flat_map(|reply| removal_marks(reply.answer)),
        );
        picture
    }

    fn counts(state: &State<Self>, asked: &Self, proof: &ToldProof<Self>) -> Block {
        let checked = proof.moves_checked.map(|count| match count {
            0 => Text::Aside.of("✓ Checked: no piece fits anywhere"),
            1 => Text::Aside.of("✓ Checked against the only placement"),
            _ => Text::Aside.of(format!("✓ Checked against all {count} placements")),
        });
        blocks![tally(state, asked, &proof.picture, &proof.tally), checked].into()
    }

    fn search(state: &mut State<Self>, slice: Slice) -> bool {
        if state.overlay() != Overlay::Proof {
            state.hand.wants_colours = false;
        } else if state.hand.wants_colours && state.is_answered() {
            state.hand.wants_colours = false;
            if state.shown_proof().is_none_or(|(_, proof)| proof.picture == proof::Picture::Plain) {
                state.choose_overlay(Overlay::Checkerboard);
            }
        }
        let Searches { mut judging, mut removals } = std::mem::take(&mut state.flow.searches);
        let is_judged = judging.ask(state, state.overlay() == Overlay::Checkerboard, slice);
        let surveyed = (state.overlay() == Overlay::Removable && state.is_worth_asking())
            .then(|| state.position().clone());
        let is_surveyed =
            removals.ask(surveyed, slice, &|_| state.ask_prover(Question::Survey, Scope::Now, 1));
        state.flow.searches = Searches { judging, removals };
        is_judged || is_surveyed
    }

    fn is_busy(_: &Searches) -> bool {
        false
    }

    fn caption(state: &State<Self>, _: &Picture) -> Block {
        let Searches { judging, removals } = &state.flow.searches;
        let judged =
            judging.caption(state, |asked, picture, counts| tally(state, asked, picture, counts));
        judged.unwrap_or_else(|| {
            match (removals.latest(), removals.progress(), removals.failure()) {
                (Some(reply), ..) => {
                    let group = Group::Caption { is_proof: false, is_stale: reply.is_stale };
                    Block::Group(group, vec![Block::Sentences(removals_in_words(reply.answer))])
                }
                (_, Some(progress), _) => {
                    searching(progress, state.on(|state| state.choose_overlay(Overlay::None)))
                }
                (.., Some(cause)) => caption(&[cause], Block::None),
                _ if state.overlay() == Overlay::Proof && state.lacks_proof() => {
                    caption(&["There is no proof to draw for this position."], Block::None)
                }
                _ => Block::None,
            }
        })
    }

    fn judged(state: &State<Self>) -> Option<(bool, Vec<String>)> {
        state.flow.searches.judging.judged()
    }
}

/// How many cells each colour had in the position asked about, and how many are left.
fn tally(
    state: &State<Cover>,
    asked: &Cover,
    picture: &proof::Picture,
    counts: &[(u8, u32)],
) -> Block {
    let since = state.position().placed().get(asked.placed().len()..).unwrap_or_default();
    let mut covered = [0; 256];
    for colour in
        since.iter().flat_map(|placed| placed.cells.iter()).filter_map(|&cell| picture.colour(cell))
    {
        covered[usize::from(colour)] += 1;
    }
    let row = |&(colour, count): &(u8, u32)| {
        (
            colour,
            count,
            (!since.is_empty()).then(|| count.saturating_sub(covered[usize::from(colour)])),
        )
    };
    Block::Tally { rows: counts.iter().map(row).collect(), word: "left" }
}

fn removals_in_words(removals: &[(Cell, Removal)]) -> Vec<String> {
    let count = |kind| removals.iter().filter(|(_, removal)| *removal == kind).count();
    let [yes, no, unknown] = [Removal::Possible, Removal::Impossible, Removal::Unknown].map(count);
    let mut sentences = vec![match yes {
        0 if unknown == 0 => {
            "Whichever single cell is taken out, the rest cannot be covered.".into()
        }
        0 => "No cell was found whose removal lets the rest be covered.".into(),
        1 => "Take out the one ticked cell, and the rest can be covered.".into(),
        _ => format!("Take out any one of the {yes} ticked cells, and the rest can be covered."),
    }];
    sentences.extend(
        (yes + unknown > 0 && no > 0)
            .then(|| "For each crossed cell it is proved impossible.".into()),
    );
    sentences.extend(
        (unknown > 0).then(|| {
            format!("The search ran out on those with a question mark: {unknown} in all.")
        }),
    );
    sentences
}
