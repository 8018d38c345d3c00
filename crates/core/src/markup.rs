//! What an author adds to a picture. No rule and no proof depends on any of it.

use crate::{Board, Cell};
use alloc::{format, rc::Rc, string::String, vec::Vec};

/// A description names this many marks, and this many cells of each.
const MOST_TOLD: usize = 40;
const MOST_CELLS_TOLD: usize = 12;
/// How far beyond a board's bounds a mark may stand, as a label in the margin does.
const MARGIN: i32 = 2;

/// The kinds of mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Its text alone, in one cell.
    Text,
    /// A line through the cells in turn.
    Path,
    /// The same with a head.
    Arrow,
    /// A line round the cells.
    Outline,
    /// A wash over the cells.
    Fill,
    /// A piece that is not there.
    Ghost,
}

impl Shape {
    /// In the order of [`Self::NAMES`].
    pub const ALL: [Self; 6] =
        [Self::Text, Self::Path, Self::Arrow, Self::Outline, Self::Fill, Self::Ghost];
    /// As an author writes them.
    pub const NAMES: [&str; 6] = ["text", "path", "arrow", "outline", "fill", "ghost"];

    /// Whether the order of its cells matters.
    pub fn is_line(self) -> bool {
        matches!(self, Self::Path | Self::Arrow)
    }
}

/// The colours of marks. The first is the theme's own ink, which is white on a dark page.
pub const INKS: [&str; 6] = ["black", "blue", "red", "green", "orange", "purple"];

/// One thing that an author has drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    /// What is drawn.
    pub shape: Shape,
    /// At least one.
    pub cells: Vec<Cell>,
    /// Plain text on it, or none.
    pub text: String,
    /// Its place in [`INKS`].
    pub ink: u8,
    /// Whether its line is dashed.
    pub is_dashed: bool,
}

impl Annotation {
    /// The most characters in its text.
    pub const LONGEST_TEXT: usize = 60;
    /// The most cells in one mark.
    pub const MOST_CELLS: usize = 10_000;

    /// A solid mark with no text.
    pub fn new(shape: Shape, cells: Vec<Cell>, ink: u8) -> Self {
        Self { shape, cells, text: String::new(), ink, is_dashed: false }
    }

    /// Such as "red dashed arrow “far”".
    pub fn name(&self) -> String {
        let mut name = String::new();
        if self.ink > 0 {
            name = format!("{} ", INKS[usize::from(self.ink) % INKS.len()]);
        }
        name += if self.is_dashed { "dashed " } else { "" };
        name += Shape::NAMES[self.shape as usize];
        if self.text.is_empty() { name } else { format!("{name} “{}”", self.text) }
    }
}

/// An author's marks, and their choices of how the board is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup {
    /// Drawn in order.
    pub marks: Vec<Annotation>,
    /// Whether the tiles leave out the numbers of their colours.
    pub hides_digits: bool,
    /// Whether cells are named in the picture. Without a choice, only a proof names them.
    pub coordinates: Option<bool>,
    /// If there are any, the picture is cropped to the rectangle round these cells.
    pub view: Vec<Cell>,
    /// Whether the moves played are drawn.
    pub has_trail: bool,
}

impl Markup {
    /// The most marks in a scene.
    pub const MOST_MARKS: usize = 2_000;

    /// The marks in words, for a reader who cannot see them.
    pub fn describe(&self, board: &Board) -> String {
        let mut words = String::new();
        for (index, mark) in self.marks.iter().enumerate().take(MOST_TOLD) {
            words += if index == 0 { "Marks: " } else { "; " };
            words += &mark.name();
            words += if mark.shape.is_line() { " through" } else { " on" };
            for &cell in mark.cells.iter().take(MOST_CELLS_TOLD) {
                words += " ";
                words += &board.spoken(cell);
            }
            words += &more(mark.cells.len(), MOST_CELLS_TOLD, "cells");
        }
        words += &more(self.marks.len(), MOST_TOLD, "marks");
        if words.is_empty() { words } else { words + "." }
    }
}

fn more(count: usize, told: usize, noun: &str) -> String {
    if count > told { format!(" and more, {count} {noun} in all") } else { String::new() }
}

/// Markup as it stands on one position.
#[derive(Clone, Debug, Default)]
pub struct Marked {
    /// The author's own.
    pub markup: Rc<Markup>,
    /// The moves played, if they leave a trail.
    pub trail: Vec<Annotation>,
    /// The letter on a piece, and the name that goes under it.
    pub name_tags: Vec<(char, String)>,
}

/// Where on the plane a board's marks may stand.
#[derive(Clone, Copy)]
pub struct Reach([[i32; 2]; 2], crate::Tiling);

impl Reach {
    /// A finite board's bounds with a margin, and otherwise anywhere. Layers of cubes have no margin.
    pub fn of(board: &Board) -> Self {
        Self(board.bounds().unwrap_or([[-Cell::LIMIT; 2], [Cell::LIMIT; 2]]), board.tiling())
    }

    /// Whether a mark may stand on this cell.
    pub fn contains(self, cell @ Cell { x, y, .. }: Cell) -> bool {
        let [[left, top], [right, bottom]] = self.0;
        (left - MARGIN..=right + MARGIN).contains(&x)
            && (top - MARGIN..=bottom + MARGIN).contains(&y)
            && self.1.frames(cell)
    }
}
