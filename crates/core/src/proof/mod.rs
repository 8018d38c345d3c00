//! What every puzzle's answers have in common.
//!
//! A search gives an [`Outcome`] whose proofs hold typed arguments: numbers, pieces, colours and
//! patterns. Sentences come last, from the [`Puzzle`], so no logic has to read them.

mod canvas;
mod loss;
mod outcome;
mod picture;
mod removal;
mod sentence;
mod space;
mod telling;
mod weights;

pub(crate) use canvas::{Canvas, repeat_of};
pub use loss::{Loss, find_loss};
pub use outcome::{Judgement, Outcome, Proof, Record, Searched, Solution};
pub use picture::{Pattern, Picture};
pub use removal::Removal;
pub use sentence::{Chip, Names, Part, Sentence};
pub use space::Solid;
pub use telling::{Light, Rung, Step, Telling, Way};
pub use weights::{Number, Weights};

use crate::{Cell, Game};
use alloc::{string::String, vec::Vec};
use core::fmt::Debug;

/// A game for one player, whose goal either can or cannot be reached.
///
/// In each method, `self` is the position that was asked about.
pub trait Puzzle: Game {
    /// Why the goal cannot be reached.
    type Argument: Clone + Debug;
    /// Why a colouring proves nothing.
    type Doubt: Clone + Debug;
    /// What drawing a proof needs of its argument, besides the proof's picture.
    type Sketch: Clone + Debug;
    /// How a solution goes, where there is more to say than its moves.
    type Method: Clone + Debug + Default;

    /// The sentences for an outcome: those of its first proof, when it has one.
    fn explain_outcome(&self, outcome: &Outcome<Self>) -> Vec<String>;

    /// The whole argument in steps, which are complete without the tally.
    fn tell_proof(&self, proof: &Proof<Self>) -> Telling;

    /// Those steps as plain text.
    fn explain_proof(&self, proof: &Proof<Self>) -> Vec<String> {
        self.tell_proof(proof).sentences(Names::Screen)
    }

    /// The part of an argument that is drawn.
    fn sketch(argument: &Self::Argument) -> Self::Sketch;

    /// A few words for a button, such as "Checkerboard".
    fn name_proof(&self, proof: &Proof<Self>) -> String;

    /// What a colouring proves, or why it proves nothing.
    fn tell_judgement(&self, judgement: &Judgement<Self>) -> Vec<Sentence>;

    /// That as plain text.
    fn explain_judgement(&self, judgement: &Judgement<Self>) -> Vec<String> {
        Names::Screen.write(&self.tell_judgement(judgement))
    }

    /// The cells of the placements or moves to draw beside a doubt.
    fn examples(doubt: &Self::Doubt) -> Vec<Vec<Cell>>;

    /// Whether an argument needs its colours. One that only counts cells or pieces does not.
    fn uses_colours(argument: &Self::Argument) -> bool;

    /// The cells whose colours a proof counts.
    fn counted_cells(&self) -> Vec<Cell>;

    /// Whether it asks for the most or the fewest. Such a game is never won by the rules alone.
    fn seeks_record(&self) -> bool {
        false
    }
}
