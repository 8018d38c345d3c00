//! Sentences that speak of colours. What a colour is called depends on where it is shown, so a
//! sentence holds its number until then.

use crate::Colouring;
use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Write};

/// Chips are the first of Unicode's noncharacters, which are set aside for use inside a program.
const FIRST_CHIP: u32 = 0xFDD0;
const ON_SCREEN: [&str; Colouring::MOST_COLOURS] = [
    "sand", "blue", "orange", "green", "purple", "slate", "pink", "lime", "cobalt", "rust",
    "lilac", "gold",
];
const ON_PAPER: [&str; 4] = ["white", "pale grey", "mid grey", "dark grey"];

/// A colour, to be written into a [`Sentence`]. It reads as an adjective, and never opens a sentence.
///
/// ```
/// use tileproof_core::proof::{Chip, Sentence};
///
/// let sentence = Sentence::from(format!("A domino covers one {} cell.", Chip(1)));
/// assert_eq!(sentence.to_string(), "A domino covers one blue cell.");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chip(pub u8);

impl fmt::Display for Chip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_colour = usize::from(self.0) < Colouring::MOST_COLOURS;
        match char::from_u32(FIRST_CHIP + u32::from(self.0)).filter(|_| has_colour) {
            Some(chip) => f.write_char(chip),
            None => f.write_str(&Names::Digits.of(self.0)),
        }
    }
}

/// What the colours are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    /// As the light and the dark theme draw them.
    Screen,
    /// As they are printed in black and white.
    Paper,
    /// By their digits, where a page has chosen its own colours.
    Digits,
}

impl Names {
    /// A colour's own name, if it has one here.
    pub fn word(self, colour: u8) -> Option<&'static str> {
        let words: &[&str] = match self {
            Self::Screen => &ON_SCREEN,
            Self::Paper => &ON_PAPER,
            Self::Digits => &[],
        };
        words.get(usize::from(colour)).copied()
    }

    /// "blue", or "colour-1" where it has no name.
    pub fn of(self, colour: u8) -> String {
        self.word(colour).map_or_else(|| format!("colour-{colour}"), String::from)
    }

    /// Plain text. A colour is given with its digit the first time, as in "blue (1)".
    pub fn write<'a>(self, sentences: impl IntoIterator<Item = &'a Sentence>) -> Vec<String> {
        let mut is_met = [false; Colouring::MOST_COLOURS];
        let mut word = |part| match part {
            Part::Words(words) => String::from(words),
            Part::Colour(colour) => {
                let is_new = !core::mem::replace(&mut is_met[usize::from(colour)], true);
                match self.word(colour).filter(|_| is_new) {
                    Some(word) => format!("{word} ({colour})"),
                    None => self.of(colour),
                }
            }
        };
        sentences.into_iter().map(|sentence| sentence.parts().map(&mut word).collect()).collect()
    }
}

/// Words, among which there may be [`Chip`]s. It displays with the colours' names on a screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sentence(String);

/// A stretch of a [`Sentence`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Part<'a> {
    Words(&'a str),
    Colour(u8),
}

fn colour_of(letter: char) -> Option<u8> {
    let colour = u32::from(letter).checked_sub(FIRST_CHIP)?;
    (colour < Colouring::MOST_COLOURS as u32).then_some(colour as u8)
}

impl Sentence {
    /// Plain text, with each colour by its name alone.
    pub fn in_words(&self, names: Names) -> String {
        let word = |part| match part {
            Part::Words(words) => String::from(words),
            Part::Colour(colour) => names.of(colour),
        };
        self.parts().map(word).collect()
    }

    /// Its words and its colours, in order.
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let mut rest = self.0.as_str();
        core::iter::from_fn(move || {
            let mut letters = rest.chars();
            if let Some(colour) = colour_of(letters.next()?) {
                rest = letters.as_str();
                return Some(Part::Colour(colour));
            }
            let end = rest.find(|letter| colour_of(letter).is_some()).unwrap_or(rest.len());
            let words;
            (words, rest) = rest.split_at_checked(end)?;
            Some(Part::Words(words))
        })
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl FromIterator<Self> for Sentence {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self(parts.into_iter().map(|part| part.0).collect())
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.parts().try_for_each(|part| match part {
            Part::Words(words) => f.write_str(words),
            Part::Colour(colour) => f.write_str(&Names::Screen.of(colour)),
        })
    }
}
