//! Why a scene cannot be read.

use std::fmt;

/// Names the place and the cause of a fault in a scene, a file or a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Fault>);

/// Boxed, since every reader hands it on, and a small value takes less code to move.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    place: String,
    cause: String,
}

impl Error {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self(Box::new(Fault { place: String::new(), cause: cause.to_string() }))
    }

    /// The same fault, seen from the key or index that holds it.
    pub(crate) fn within(mut self, outer: impl fmt::Display) -> Self {
        let joint = if self.0.place.is_empty() || self.0.place.starts_with('[') { "" } else { "." };
        self.0.place = format!("{outer}{joint}{}", self.0.place);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joint = if self.0.place.is_empty() { "" } else { ": " };
        write!(f, "{}{joint}{}", self.0.place, self.0.cause)
    }
}

impl std::error::Error for Error {}

pub(crate) fn of_setup(error: tileproof_core::SetupError) -> Error {
    Error::new(error.cause).within(error.key)
}

/// The start of some user's text, short and plain enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let mut shown: String =
        text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(40).is_some() {
        shown.push('…');
    }
    shown
}

/// Says that a word is unknown, and suggests the nearest known one or lists them all.
pub(crate) fn unknown_word(kind: &str, word: &str, known: &[&str]) -> Error {
    let word = excerpt(word);
    let lowercase = word.to_ascii_lowercase();
    let distance = |candidate: &str| match lowercase.starts_with(candidate) {
        true => 1,
        false => strsim::osa_distance(&lowercase, candidate),
    };
    let nearest = known.iter().min_by_key(|candidate| distance(candidate));
    Error::new(
        match nearest.filter(|candidate| distance(candidate) <= candidate.len().div_ceil(3)) {
            Some(nearest) => format!("unknown {kind} \"{word}\"; did you mean \"{nearest}\"?"),
            None => format!("unknown {kind} \"{word}\"; it must be one of: {}", known.join(", ")),
        },
    )
}
