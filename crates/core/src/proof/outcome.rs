//! Answers as plain data, which a worker can send to the page.

use super::{Picture, Puzzle, Weights};
use alloc::{format, string::String, vec::Vec};

/// Whether the goal can be reached, and why.
///
/// Ask through its methods where they suffice. They keep their meaning when a variant is added.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "Solution<G>: serde::Serialize, Proof<G>: serde::Serialize",
        deserialize = "Solution<G>: serde::Deserialize<'de>, Proof<G>: serde::Deserialize<'de>"
    ))
)]
#[non_exhaustive]
pub enum Outcome<G: Puzzle> {
    /// It can.
    Possible(Solution<G>),
    /// It cannot. There is at least one proof, each is complete, and the best comes first.
    Impossible(Vec<Proof<G>>),
    /// An exhaustive search found no solution, and left nothing to check.
    ImpossibleBySearch {
        /// Whether it was also shown that no colouring proves this, for any modulus.
        no_colouring: bool,
        /// Whether it was also shown that no inequality proves this.
        no_inequality: bool,
    },
    /// Neither a solution nor a proof was found.
    Unknown {
        /// Whether the position is too large to hold, so that a larger budget would not help.
        is_too_large: bool,
    },
    /// Where the most or the fewest is asked for: the best solution found, and how good one can be.
    Best {
        /// Its moves.
        solution: Solution<G>,
        /// What it comes to, and the bound.
        record: Record,
        /// The proofs of the bound. With none, it rests on a search.
        proofs: Vec<Proof<G>>,
    },
}

impl<G: Puzzle> Outcome<G> {
    /// `None` when it is not known.
    pub fn is_possible(&self) -> Option<bool> {
        match self {
            Self::Possible(_) | Self::Best { .. } => Some(true),
            Self::Impossible(_) | Self::ImpossibleBySearch { .. } => Some(false),
            Self::Unknown { .. } => None,
        }
    }

    /// A way to the goal, if one was found.
    pub fn solution(&self) -> Option<&Solution<G>> {
        match self {
            Self::Possible(solution) | Self::Best { solution, .. } => Some(solution),
            _ => None,
        }
    }

    /// The number reached and its bound, where the most or the fewest is asked for.
    pub fn record(&self) -> Option<Record> {
        if let Self::Best { record, .. } = *self { Some(record) } else { None }
    }

    /// The proofs that there is no way, or of the bound, best first.
    pub fn proofs(&self) -> &[Proof<G>] {
        match self {
            Self::Impossible(proofs) | Self::Best { proofs, .. } => proofs,
            _ => &[],
        }
    }

    /// What is known of certificates, when it is impossible and no proof is one.
    pub fn searched(&self) -> Option<Searched> {
        match *self {
            Self::ImpossibleBySearch { no_colouring, no_inequality } => {
                Some(Searched { no_colouring, no_inequality })
            }
            _ if self.proofs().iter().any(|proof| proof.searched.is_none()) => None,
            _ => self.proofs().first()?.searched,
        }
    }

    /// Whether a larger budget might give a better answer.
    pub fn may_search_longer(&self) -> bool {
        matches!(self, Self::Unknown { is_too_large: false })
            || self.record().is_some_and(|record| !record.is_exact())
    }
}

/// The most or the fewest, as far as it is known. The truth lies between the two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Record {
    /// What the solution comes to.
    pub number: u32,
    /// What no solution can beat.
    pub bound: u32,
}

impl Record {
    /// Whether the solution is the best there is.
    pub fn is_exact(self) -> bool {
        self.number == self.bound
    }

    /// The lower and the higher of the two.
    pub fn range(self) -> [u32; 2] {
        [self.number.min(self.bound), self.number.max(self.bound)]
    }

    /// What a document says before a bound's proof, in a puzzle that asks for a number or else in one that does not.
    #[doc(hidden)]
    pub fn claim(self, is_sought: bool) -> String {
        match (is_sought, self.is_exact()) {
            (false, _) => "It can be done.",
            (_, true) => "These steps find the best that can be done.",
            _ => "These steps set a limit to what can be done.",
        }
        .into()
    }

    /// The last sentence of a bound's proof. `best` is such as "the most".
    pub(crate) fn conclusion(self, best: &str) -> String {
        let ([low, high], number) = (self.range(), self.number);
        match self.is_exact() {
            true => format!("It can be done with {number}, so that is {best}."),
            false => format!("The best found is {number}, so {best} is between {low} and {high}."),
        }
    }
}

/// What is known of certificates, where none was found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Searched {
    /// Whether it was shown that no single colouring is a proof, for any modulus.
    pub no_colouring: bool,
    /// Whether it was shown that no single inequality is a proof.
    pub no_inequality: bool,
}

/// A way to the goal, which the rules have accepted.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "G::Move: serde::Serialize, G::Method: serde::Serialize",
        deserialize = "G::Move: serde::Deserialize<'de>, G::Method: serde::Deserialize<'de>"
    ))
)]
#[non_exhaustive]
pub struct Solution<G: Puzzle> {
    /// Every move, or only the opening of a solution that is too long to list.
    pub moves: Vec<G::Move>,
    /// How many moves it takes.
    pub length: u64,
    /// How it goes.
    pub method: G::Method,
}

impl<G: Puzzle> Solution<G> {
    /// The solution that is just these moves.
    pub fn new(moves: Vec<G::Move>) -> Self {
        Self { length: moves.len() as u64, moves, method: G::Method::default() }
    }

    /// Whether `moves` goes all the way to the goal.
    pub fn is_listed(&self) -> bool {
        self.moves.len() as u64 == self.length
    }
}

/// One reason why the goal cannot be reached.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "G::Argument: serde::Serialize",
        deserialize = "G::Argument: serde::Deserialize<'de>"
    ))
)]
#[non_exhaustive]
pub struct Proof<G: Puzzle> {
    /// What the sentences are written from.
    pub argument: G::Argument,
    /// What to draw on the board, besides anything that the argument itself names.
    pub picture: Picture,
    /// How many of the things that it counts are on each of its colours, by increasing colour.
    pub tally: Vec<(u8, u32)>,
    /// Weightings that between them rule out the goal. A board that is not listed has none.
    pub certificates: Vec<Weights>,
    /// How many moves the certificates were checked against, where a reader is told so.
    pub moves_checked: Option<u32>,
    /// Set when it goes through cases and is no certificate. To a program it is then a search.
    pub searched: Option<Searched>,
}

impl<G: Puzzle> Proof<G> {
    /// A proof with no tally and no certificates.
    pub fn new(argument: G::Argument, picture: Picture) -> Self {
        let (tally, certificates) = (Vec::new(), Vec::new());
        Self { argument, picture, tally, certificates, moves_checked: None, searched: None }
    }
}

/// What a given colouring shows.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "Proof<G>: serde::Serialize, G::Doubt: serde::Serialize",
        deserialize = "Proof<G>: serde::Deserialize<'de>, G::Doubt: serde::Deserialize<'de>"
    ))
)]
pub enum Judgement<G: Puzzle> {
    /// The goal cannot be reached. [`Puzzle::uses_colours`] tells whether the colours matter.
    Proves(Proof<G>),
    /// It proves nothing, or the budget ran out first.
    Undecided {
        /// Which of the two, and why.
        doubt: G::Doubt,
        /// As in a [`Proof`].
        picture: Picture,
        /// As in a [`Proof`].
        tally: Vec<(u8, u32)>,
    },
}

impl<G: Puzzle> Judgement<G> {
    /// What to draw on the board, whatever the verdict.
    pub fn picture(&self) -> &Picture {
        let (Self::Proves(Proof { picture, .. }) | Self::Undecided { picture, .. }) = self;
        picture
    }
}
