//! A proof as a reader meets it: an idea, and then numbered steps that can each be checked by eye.

use super::{Names, Picture, Sentence};
use crate::Cell;
use crate::words::counted;
use alloc::{string::String, vec::Vec};

/// How much of a proof has been given away. Each hint climbs to the next rung that has a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rung {
    /// What to try, with nothing drawn.
    Idea,
    /// The colouring, or whatever else there is to look at.
    Colouring,
    /// What one piece or move does.
    Move,
    /// What the board has.
    Tally,
    /// Why the two clash.
    Conclusion,
}

/// A proof in words.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Telling {
    /// The first hint. It is no part of the proof, and names neither the colouring nor the verdict.
    pub idea: Sentence,
    /// The whole proof, in order. Their rungs never fall, and the last is the conclusion.
    pub steps: Vec<Step>,
}

/// One numbered step.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    /// The hint that first shows it.
    pub rung: Rung,
    /// How many splits into cases it lies within.
    pub depth: u8,
    /// It stands without the picture and without the `ways`.
    pub text: Sentence,
    /// What it speaks of.
    pub light: Light,
    /// Every way in which a piece or a move can lie on the colouring, if they are few.
    pub ways: Vec<Way>,
    /// The pieces that it supposes to be on the board.
    pub supposed: Vec<Vec<Cell>>,
    /// What it draws in place of the proof's own picture.
    pub picture: Option<Picture>,
}

/// What a step makes stand out on the board.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Light {
    /// The whole board as it is.
    Nothing,
    /// The cells that are counted, of these colours.
    Colours(Vec<u8>),
    /// These cells.
    Cells(Vec<Cell>),
    /// One example of each of its ways, or of the one that the reader picks.
    Ways,
    /// A walk through these cells.
    Path(Vec<Cell>),
}

impl Light {
    /// These cells, unless they are too many to stand out.
    pub(crate) fn few(cells: Vec<Cell>) -> Self {
        if (1..=2_000).contains(&cells.len()) { Self::Cells(cells) } else { Self::Nothing }
    }
}

/// Placements or moves that a colouring does not tell apart.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Way {
    /// One of them on the board, clear of the step's other examples if there is room.
    pub cells: Vec<Cell>,
    /// Whether it goes from the first of those cells to the last, rather than covering them.
    pub is_move: bool,
    /// A few words for what it counts, such as "3 blue".
    pub label: Sentence,
    /// How many there are on the board, unless that is endless.
    pub places: Option<u64>,
}

impl Way {
    /// Such as "144 places". An endless board has no count.
    pub fn places_in_words(&self) -> String {
        self.places.map(|count| counted(count, "place")).unwrap_or_default()
    }
}

impl Step {
    /// A step that lights nothing and supposes nothing.
    pub fn new(rung: Rung, text: impl Into<Sentence>) -> Self {
        let (ways, supposed) = (Vec::new(), Vec::new());
        Self {
            rung,
            depth: 0,
            text: text.into(),
            light: Light::Nothing,
            ways,
            supposed,
            picture: None,
        }
    }

    /// The same step, lighting this.
    #[must_use]
    pub fn lighting(self, light: Light) -> Self {
        Self { light, ..self }
    }

    /// The same step with a strip of these ways, which it lights.
    #[must_use]
    pub fn with_ways(self, ways: Vec<Way>) -> Self {
        if ways.is_empty() { self } else { Self { ways, light: Light::Ways, ..self } }
    }
}

impl Telling {
    /// The step to draw for a proof with this picture while no step is chosen: the last, if the
    /// pieces that it supposes are all there is to see.
    pub fn illustration(&self, picture: &Picture) -> Option<&Step> {
        let stands = |step: &&Step| step.depth == 0 && !step.supposed.is_empty();
        self.steps.last().filter(stands).filter(|_| matches!(picture, Picture::Plain))
    }

    /// The words of each step.
    pub(crate) fn texts(self) -> Vec<Sentence> {
        self.steps.into_iter().map(|step| step.text).collect()
    }

    /// The steps as plain text.
    pub fn sentences(&self, names: Names) -> Vec<String> {
        names.write(self.steps.iter().map(|step| &step.text))
    }
}
