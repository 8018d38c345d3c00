//! "Which cell can go?" and "Where can it lie?": the ticks and crosses, and what a tap on one does.

use super::pieces;
use crate::card::searching;
use crate::job::{Job, Slice};
use crate::puzzle::{Scope, caption as note};
use crate::state::{Mode, State};
use crate::view::{Block, Group};
use crate::work::Extent;
use tileproof_core::cover::{Cover, Inquiry, Overlay, Survey};
use tileproof_core::proof::Removal;
use tileproof_core::{Board, Cell, Game};
use tileproof_engine::Question;

pub(super) type Surveying = Job<Cover, Vec<Survey>>;

/// A cell that a tap took out.
pub(super) struct Taken {
    cell: Cell,
    /// What the survey said of it.
    verdict: Removal,
    /// The start that had it, and the position that the tap left.
    before: Cover,
    after: Cover,
}

/// What a tap would do.
pub(super) enum Tap {
    /// Nothing, until the survey comes.
    Wait,
    TakeOut(Removal),
    PutBack(Cover),
    Lay(Vec<Cell>),
}

fn is_on(state: &State<Cover>) -> bool {
    state.overlay() == Overlay::Removable && state.is_worth_asking()
}

pub(super) fn ask(state: &State<Cover>, job: &mut Surveying, slice: Slice) -> bool {
    let is_wanted = is_on(state) && state.position().inquiry() != Inquiry::NoSpareCell;
    let position = is_wanted.then(|| state.position().clone());
    job.ask(position, slice, &|_| state.ask_prover(Question::Survey, Scope::Now, 1))
}

/// That of the piece in hand, or else the first. It may be about the position before this one.
pub(super) fn shown(state: &State<Cover>) -> Option<&Survey> {
    let all = state.flow.searches.surveying.latest()?.answer;
    all.iter().find(|survey| survey.piece == Some(state.hand.held.piece)).or(all.first())
}

/// The survey of this very position, if it ticks a cell.
fn ticking(state: &State<Cover>) -> Option<&Survey> {
    let has_ticks = |survey: &&Survey| survey.cells.iter().any(|own| own.1 == Removal::Possible);
    state.flow.searches.surveying.known().and(shown(state)).filter(has_ticks)
}

/// `None` where a tap does what it always does.
pub(super) fn tap_on(state: &State<Cover>, cell: Cell) -> Option<Tap> {
    let game = state.position();
    if !is_on(state) || state.mode() != Mode::Play || game.covered().contains(cell) {
        return None;
    }
    if !game.board().contains(cell) {
        let is_last = |taken: &&Taken| {
            let (was, is) = (&taken.after, game);
            taken.cell == cell
                && was.board() == is.board()
                && was.pieces() == is.pieces()
                && was.motions() == is.motions()
        };
        return state.hand.taken.as_ref().filter(is_last).map(|t| Tap::PutBack(t.before.clone()));
    }
    if state.flow.searches.surveying.progress().is_some() && game.inquiry() == Inquiry::Cells {
        return Some(Tap::Wait);
    }
    let survey = ticking(state)?;
    if survey.piece.is_none() {
        return survey.cells.iter().find(|own| own.0 == cell).map(|own| Tap::TakeOut(own.1));
    }
    // Turning the piece chooses among its places on the cell.
    let held = state.hand.held.fit(game, &[cell]);
    let mut places = survey.places.iter().filter(|cells| cells.contains(&cell));
    let as_held = places.clone().find(|&cells| held.as_ref() == Some(cells));
    as_held.or(places.next()).cloned().map(Tap::Lay)
}

pub(super) fn act(state: &mut State<Cover>, cell: Cell, tap: Tap) {
    let before = state.start().clone();
    match tap {
        Tap::Wait => state.refuse("the search has not reached a verdict on that cell yet"),
        Tap::Lay(cells) => _ = state.play(cells),
        Tap::PutBack(start) => {
            state.edit_with(Ok(start), Extent::Small, None);
            state.announcement = "The cell is back.".into();
        }
        Tap::TakeOut(_) if before.board().tile_count() == Some(1) => {
            state.refuse("the board needs at least one cell")
        }
        Tap::TakeOut(verdict) => {
            let mut board = Board::clone(before.board());
            board.remove(cell);
            let start = Cover::new(board, before.pieces().to_vec(), before.motions());
            if state.edit_with(start.map_err(|error| error.to_string()), Extent::Small, None) {
                state.hand.taken =
                    Some(Taken { cell, verdict, before, after: state.position().clone() });
                state.announcement = just_taken(state).unwrap_or_default();
            }
        }
    }
}

/// What came of taking a cell out, until the position changes.
fn just_taken(state: &State<Cover>) -> Option<String> {
    let taken = state.hand.taken.as_ref().filter(|taken| taken.after == *state.position())?;
    let rest = match taken.verdict {
        Removal::Possible => "the rest can be covered. Try it",
        Removal::Impossible => "the rest cannot be covered. Look for a proof",
        Removal::Unknown => "try to cover the rest",
    };
    Some(format!("With that cell out, {rest}, or tap the gap to put it back."))
}

pub(super) fn prompt(state: &State<Cover>) -> Option<String> {
    let invitation = |survey: &Survey| match survey.piece {
        None => "Tap a ticked cell to take it out".into(),
        Some(piece) => {
            format!("Tap a ticked cell to lay {} there", pieces::the(state.position(), piece))
        }
    };
    // A figure has no caption to say what came of it.
    let taken = || just_taken(state).filter(|_| state.is_figure);
    is_on(state).then(|| taken().or(ticking(state).map(invitation)))?
}

/// The mark on a cell, for a screen reader.
pub(super) fn describe(state: &State<Cover>, cell: Cell) -> &'static str {
    let mut cells = shown(state).into_iter().flat_map(|survey| &survey.cells);
    match cells.find(|own| own.0 == cell).map(|own| own.1) {
        Some(Removal::Possible) => ", ticked",
        Some(Removal::Impossible) => ", crossed",
        Some(Removal::Unknown) => ", undecided",
        None => "",
    }
}

pub(super) fn caption(state: &State<Cover>) -> Option<Block> {
    let job = &state.flow.searches.surveying;
    if let (None, Some(progress)) = (job.latest(), job.progress()) {
        return Some(searching(progress, state.on(|state| state.choose_overlay(Overlay::None))));
    }
    if let Some(cause) = job.failure() {
        return Some(note(&[cause], Block::None));
    }
    let mut sentences = Vec::from_iter(just_taken(state));
    match (job.latest(), shown(state)) {
        _ if !is_on(state) => return None,
        (Some(reply), Some(survey)) => sentences.extend(in_words(reply.question, survey)),
        _ if !sentences.is_empty() => {}
        (Some(_), None) => sentences.push(ALL_LAID.into()),
        (None, _) => {
            sentences.push(NO_SPARE_CELL.into());
            sentences
                .extend((state.position().board().holes().len() == 1).then(|| PUT_BACK.into()));
        }
    }
    let is_stale = job.latest().is_some_and(|reply| reply.is_stale);
    Some(Block::Group(
        Group::Caption { is_proof: false, is_stale },
        vec![Block::Sentences(sentences)],
    ))
}

const ALL_LAID: &str =
    "Each piece with a count of one is laid. Take one off to see where it can lie.";
const NO_SPARE_CELL: &str =
    "No cell can go: with one cell fewer, no number of these pieces would have the right area.";
const PUT_BACK: &str = "Put the missing cell back (Edit board) to see where the gap can be.";

fn in_words(game: &Cover, survey: &Survey) -> Vec<String> {
    let count = |kind| survey.cells.iter().filter(|own| own.1 == kind).count();
    let [yes, no, unknown] = [Removal::Possible, Removal::Impossible, Removal::Unknown].map(count);
    let piece = survey.piece.map(|piece| pieces::the(game, piece));
    let mut sentences = vec![match (&piece, yes) {
        (None, 0) if unknown == 0 => {
            "Whichever single cell is taken out, the rest cannot be covered.".into()
        }
        (None, 0) => "No cell was found whose removal lets the rest be covered.".into(),
        (None, 1) => "Take out the one ticked cell, and the rest can be covered.".into(),
        (None, _) => {
            format!("Take out any one of the {yes} ticked cells, and the rest can be covered.")
        }
        (Some(piece), 0) if unknown == 0 => {
            format!("Wherever {piece} lies, the rest cannot be covered.")
        }
        (Some(piece), 0) => {
            format!("No place was found for {piece} that lets the rest be covered.")
        }
        (Some(piece), _) => format!(
            "The rest can be covered with {piece} in {} {} {}, on the ticked {}.",
            if survey.undecided > 0 { "at least" } else { "exactly" },
            survey.places.len(),
            if survey.places.len() == 1 { "place" } else { "places" },
            if yes == 1 { "cell" } else { "cells" },
        ),
    }];
    if yes + unknown > 0 && no > 0 {
        sentences.push(match piece {
            None => "For each crossed cell it is proved impossible.".into(),
            Some(_) => "It is proved that no covering has it on a crossed cell.".into(),
        });
    }
    if unknown > 0 {
        sentences
            .push(format!("The search ran out on those with a question mark: {unknown} in all."));
    }
    sentences
}
