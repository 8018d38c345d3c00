//! The parts of a panel, a bar or a card.

use super::{Button, Face, Form};
use crate::action::Command;

/// One part of the page beside the board.
#[derive(Clone, Default)]
pub enum Block {
    /// Holds the place of something absent, so that what follows keeps its focus.
    #[default]
    None,
    /// Some plain text.
    Text(Text, String),
    /// An argument, a sentence at a time.
    Sentences(Vec<String>),
    /// A button.
    Button(Button),
    /// Blocks that belong together.
    Group(Group, Vec<Block>),
    /// The piece in hand, where there is no other to choose: its name and its picture.
    Held(String, Face),
    /// A colour with its number on it.
    Swatch(i64),
    /// A bar for each colour: its count in the position spoken of, and its count now if that is another.
    Tally {
        /// Each colour and its two counts.
        rows: Vec<(u8, u32, Option<u32>)>,
        /// What follows a count now, such as "left".
        word: &'static str,
    },
    /// A count for each of three colours, with a lamp that is lit when it is odd.
    Lamps([u32; 3]),
    /// The share of a search's budget that is spent.
    Progress(f64),
    /// The slider through the moves.
    Timeline(Timeline),
    /// A control that only the full page has.
    Form(Box<Form>),
}

/// The kinds of text.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Text {
    Title,
    Heading,
    /// The problem in its author's words.
    Statement,
    Rules,
    /// A line that changes as the pointer moves.
    Readout,
    Prose,
    Aside,
    Note,
    Right,
    Wrong,
    /// A refusal inside a dialog, which hides the one over the board.
    Alert,
    /// Unseen, it holds the place of a button with this label, so that a figure's bar never wraps anew.
    Room,
    Plain,
    Strong,
}

impl Text {
    pub(crate) fn of(self, text: impl Into<String>) -> Block {
        Block::Text(self, text.into())
    }
}

/// The kinds of group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Group {
    /// Its blocks stand as if they were not grouped.
    Loose,
    Row,
    Column,
    /// The last row of the panel, which stays in view.
    Foot,
    /// Controls under a small heading.
    Field(&'static str),
    /// Choices of which one holds.
    Segmented,
    /// The same for choices that need more than their share of a row.
    Wide,
    /// The same for many choices.
    Tight,
    Card,
    Guess,
    Hint,
    Verdict {
        is_stale: bool,
    },
    /// Says that some words are about something else than the board shows, and offers that.
    Note,
    Caption {
        is_proof: bool,
        is_stale: bool,
    },
    /// The card that holds a figure's caption while the reader paints.
    Judgement,
    /// The numbered steps of a proof.
    Steps,
    /// One of them: its button, and any strip. It may lie within cases, or after the chosen one.
    Step {
        depth: u8,
        is_ahead: bool,
    },
    /// The strip of the ways in which a piece or a move can lie.
    Ways,
    /// The buttons that go through the steps.
    Stepper,
    Slip,
    /// What a demonstration shows.
    Demo,
    Proofs,
    Pieces,
    Palette,
    Brushes,
    /// The pen's tools, in two rows.
    Nibs,
    StepGrid,
    /// The middle of that grid.
    Home,
    Tilings,
    Chooser,
    /// A row of the list of pieces.
    Listed,
    /// The space between the two ends of a figure's bar.
    Gap,
    /// The place of a figure's link to the full page.
    OpenLink,
    /// All that stands under a figure's frame.
    Cards,
    /// An author's words above a figure's board.
    Preface,
    /// A small button beside the title.
    Corner,
    Phrase,
    Standing,
    Total,
    Count,
}

/// The slider through the moves.
#[derive(Clone)]
pub struct Timeline {
    /// How many moves are on the board.
    pub played: usize,
    /// How many there are.
    pub last: usize,
    /// Such as "Turn 3".
    pub caption: String,
    /// The numbers of the moves to mark as mistakes.
    pub slips: Vec<usize>,
    /// Takes the number of moves to have played.
    pub seek: Command,
}

/// A list of blocks, from anything that makes one.
macro_rules! blocks {
    ($($block:expr),* $(,)?) => { vec![$($crate::view::Block::from($block)),*] };
}
pub(crate) use blocks;

impl From<Button> for Block {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}

impl From<Form> for Block {
    fn from(form: Form) -> Self {
        Self::Form(form.into())
    }
}

impl From<Vec<Self>> for Block {
    fn from(blocks: Vec<Self>) -> Self {
        Self::Group(Group::Loose, blocks)
    }
}

impl<T: Into<Self>> From<Option<T>> for Block {
    fn from(block: Option<T>) -> Self {
        block.map_or(Self::None, T::into)
    }
}

/// Two to a row, which leaves each field room for its number.
pub(crate) fn in_pairs(blocks: impl IntoIterator<Item = Block>) -> Vec<Block> {
    let mut blocks = blocks.into_iter();
    Vec::from_iter(std::iter::from_fn(|| {
        Some(row([blocks.next()?].into_iter().chain(blocks.next()).collect()))
    }))
}

pub(crate) fn row(blocks: Vec<Block>) -> Block {
    Block::Group(Group::Row, blocks)
}

pub(crate) fn field(name: &'static str, blocks: Vec<Block>) -> Block {
    Block::Group(Group::Field(name), blocks)
}

pub(crate) fn segmented(choices: impl IntoIterator<Item = Button>) -> Block {
    Group::Segmented.of(choices)
}

impl Group {
    pub(crate) fn of(self, buttons: impl IntoIterator<Item = Button>) -> Block {
        Block::Group(self, buttons.into_iter().map(Block::Button).collect())
    }
}

impl Button {
    /// The button, or else room for it.
    pub(crate) fn or_room(self, is_offered: bool) -> Block {
        match self.face {
            _ if is_offered => self.into(),
            Face::Label => Text::Room.of(self.name),
            _ => Text::Room.of(""),
        }
    }
}
