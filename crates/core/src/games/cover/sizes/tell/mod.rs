//! A checked theorem in words.

mod colouring;
mod formula;
mod grounds;
mod pattern;
mod statement;
mod subject;

use super::{Band, Class, Proved, Scores, Sides, Witness};
use crate::Cell;
use crate::proof::Sentence;
use crate::words::{alternatives, capitalised};
use alloc::{format, string::String, vec::Vec};

/// What the classes of one part of the proof have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    /// They can be covered.
    Covered,
    /// The theorem's colouring with this number rules them out.
    Colouring(usize),
    /// No piece fits.
    NoRoom,
    /// The cells along an edge cannot be covered.
    Edge,
    /// A search of the whole board rules them out.
    Strip,
    /// They are open.
    Open,
}

impl Witness {
    /// The part of the proof that it belongs to.
    pub fn ground(&self) -> Ground {
        match *self {
            Self::Built | Self::Stretched(_) => Ground::Covered,
            Self::Colouring(number) => Ground::Colouring(number),
            Self::NoRoom => Ground::NoRoom,
            Self::Band(Band { is_open: true, .. }) => Ground::Edge,
            Self::Band(_) => Ground::Strip,
            Self::Open => Ground::Open,
        }
    }
}

/// One part of the proof.
#[derive(Clone, Debug)]
pub struct Section {
    /// Which.
    pub ground: Ground,
    /// A few words, for a table's legend too.
    pub title: String,
    /// Its steps.
    pub sentences: Vec<Sentence>,
    /// The boards to draw with it.
    pub exhibits: Vec<Exhibit>,
}

/// One board of the form, as a section draws it.
#[derive(Clone, Debug, Default)]
pub struct Exhibit {
    /// Its width and height.
    pub size: [i32; 2],
    /// Its covering.
    pub pieces: Vec<Vec<Cell>>,
    /// Whether each of those stands out.
    pub is_marked: Vec<bool>,
    /// Its colours and their scores.
    pub scores: Option<Scores>,
    /// The cells that stand out.
    pub cells: Vec<Cell>,
}

impl Proved {
    /// The theorem in one sentence, and one more if some classes are open.
    pub fn statement(&self) -> String {
        let (pieces, form) = (capitalised(&self.kit.plural()), &self.theorem.form);
        let board = match form.least() {
            1 => form.in_words(),
            least => format!("{}, for n from {least} up,", form.in_words()),
        };
        let (is_whole, has_any) = (self.is_whole(), self.boxes_of(Ground::Covered).contains(&true));
        let link = if is_whole { "exactly when" } else { "if" };
        let is_ruled_out = |class: &Class| class.witness.is_possible() == Some(false);
        let rest = match (self.theorem.classes.iter().any(is_ruled_out), has_any) {
            _ if is_whole => "",
            (true, true) => " Of the other sizes, some are ruled out and some are open.",
            (true, false) => " Some sizes are ruled out, and the rest are open.",
            (false, true) => " The other sizes are open.",
            (false, false) => " Every size is open.",
        };
        let claim = match &self.theorem.rule {
            _ if !has_any && is_whole => {
                // Only a board of one cell is left out otherwise, and it has a hole.
                let board = if form.least() > 2 { board } else { form.in_words() };
                return format!("{pieces} never cover {}.", board.trim_end_matches(','));
            }
            _ if !has_any => {
                let (pieces, board) = (self.kit.plural(), form.in_words());
                return format!("No rule was found for when {pieces} cover {board}.{rest}");
            }
            Some(rule) if rule.is_always() => {
                return format!("{pieces} cover {} of any size.", board.trim_end_matches(','));
            }
            Some(rule) => rule.in_words(form),
            None => format!("it can be built from {}", self.primes_in_words()),
        };
        format!("{pieces} cover {board} {link} {claim}.{rest}")
    }

    /// The proof: first what can be covered, then each reason why the rest cannot, then what is open.
    pub fn sections(&self) -> Vec<Section> {
        let mut grounds = Vec::from_iter(self.theorem.classes.iter().map(|c| c.witness.ground()));
        grounds.sort_unstable();
        grounds.dedup();
        let section = |ground| {
            let (title, sentences, exhibits) = match ground {
                Ground::Covered if self.theorem.blocks.is_empty() => self.tell_stretches(),
                Ground::Covered => self.tell_blocks(),
                Ground::Colouring(number) => self.tell_colouring(number),
                Ground::NoRoom => self.tell_no_room(),
                Ground::Edge | Ground::Strip => self.tell_bands(ground),
                Ground::Open => self.tell_open(),
            };
            let sentences = sentences.into_iter().map(Sentence::from).collect();
            Section { ground, title, sentences, exhibits }
        };
        grounds.into_iter().map(section).collect()
    }

    fn boxes_where(&self, is_wanted: impl Fn(&Witness) -> bool) -> Vec<bool> {
        self.owners.iter().map(|&class| is_wanted(&self.theorem.classes[class].witness)).collect()
    }

    fn boxes_of(&self, ground: Ground) -> Vec<bool> {
        self.boxes_where(|witness| witness.ground() == ground)
    }

    /// A few classes that hold the needed boxes, and only allowed ones.
    fn classes_in_words(&self, needed: &[bool], allowed: &[bool]) -> String {
        let (grid, form) = (self.grid, &self.theorem.form);
        let is_either_way = grid.is_symmetric(needed) && grid.is_symmetric(allowed);
        let classes = match is_either_way {
            true => grid.merged_either_way(needed, allowed),
            false => grid.merged(needed, allowed),
        };
        let is_lopsided = is_either_way && classes.iter().any(|[w, h]| w != h);
        let words =
            alternatives(classes.iter().map(|&sides| statement::class_in_words(form, sides)));
        if is_lopsided { words + ", either way round" } else { words }
    }

    /// A size among some boxes that is small, yet has room for a piece if any has.
    fn example(&self, chosen: &[bool]) -> [i32; 2] {
        let boxes = self.grid.boxes().into_iter().zip(chosen).filter(|entry| *entry.1);
        let members = |([w, h], _): (Sides, _)| {
            let indices = [[0, 0], [1, 1], [1, 0], [0, 1]].into_iter();
            let count = if self.grid.is_square() { 2 } else { 4 };
            indices.take(count).map(move |[i, j]| [w.nth(i), h.nth(j)])
        };
        let wanted = self.kit.longest() + 1;
        let key = |&[w, h]: &[i32; 2]| ((wanted - w.min(h)).max(0), w + h, h);
        boxes.flat_map(members).min_by_key(key).unwrap_or([1, 1])
    }
}

type Told = (String, Vec<String>, Vec<Exhibit>);
