//! The keys that an author adds to any scene: words, names, marks, and how the board is shown.

mod marks;
mod short;

pub(crate) use short::{expand, expand_play};

use crate::read::{Fields, Node};
use crate::shorthand::Attributes;
use crate::write::{self, Object};
use crate::{Error, Saved, Scene};
use std::rc::Rc;
use tileproof_core::markup::{Annotation, Marked, Markup, Reach};
use tileproof_core::{Board, Cell, Tiling};

/// An author's keys, and then the two attributes that set out a painting and some moves.
pub(crate) const ATTRIBUTES: &[&str] = &[
    "title",
    "statement",
    "names",
    "marks",
    "digits",
    "coordinates",
    "view",
    "trail",
    "colours",
    "moves",
];
pub(crate) const KEYS: &[&str] = ATTRIBUTES.split_at(ATTRIBUTES.len() - 2).0;

/// The most characters in a title.
pub const LONGEST_TITLE: usize = 500;
/// The most characters in a statement.
pub const LONGEST_STATEMENT: usize = 4_000;
/// The most characters in a name.
pub const LONGEST_NAME: usize = 40;

/// Whether a character may stand in a name or on a mark. Unicode's noncharacters are kept out,
/// since a sentence uses them for its colours.
pub fn is_writable(letter: char) -> bool {
    !matches!(letter, '\0'..='\x1F' | '\x7F'..='\u{9F}' | '\u{FDD0}'..='\u{FDEF}')
}

/// Text of at most `longest` characters.
pub(crate) fn read_text(node: Node, longest: usize) -> Result<String, Error> {
    let text = Some(node.text()?).filter(|text| text.chars().count() <= longest);
    text.ok_or_else(|| node.expected(format_args!("at most {longest} characters")))
}

/// The same on one line.
fn read_label(node: Node, longest: usize) -> Result<String, Error> {
    let text = Some(read_text(node, longest)?).filter(|text| text.chars().all(is_writable));
    text.ok_or_else(|| node.expected("plain text on one line"))
}

fn read_cell(node: Node, tiling: Tiling, reach: Reach) -> Result<Cell, Error> {
    let cell = node.cell(tiling)?;
    match reach.contains(cell) {
        true => Ok(cell),
        false => Err(Error::new(format_args!("{} is not on the board", tiling.show(cell)))),
    }
}

fn read_cells(node: Node, tiling: Tiling, reach: Reach) -> Result<Vec<Cell>, Error> {
    let cells = node.list(Annotation::MOST_CELLS, |cell| read_cell(cell, tiling, reach))?;
    if cells.is_empty() { Err(node.expected("at least one cell")) } else { Ok(cells) }
}

/// Reads those of its keys that are given, and leaves the rest of the markup as it is.
fn read(markup: &mut Markup, fields: &Fields, board: &Board) -> Result<(), Error> {
    let tiling = board.tiling();
    fields.optional("marks", |node| {
        let reach = Reach::of(board);
        markup.marks = node.list(Markup::MOST_MARKS, |mark| marks::read(mark, tiling, reach))?;
        Ok(())
    })?;
    let view = fields.optional("view", |node| read_cells(node, tiling, Reach::of(board)))?;
    view.into_iter().for_each(|view| markup.view = view);
    let [digits, coordinates, trail] =
        ["digits", "coordinates", "trail"].map(|key| fields.optional(key, Node::flag));
    markup.hides_digits = !digits?.unwrap_or(!markup.hides_digits);
    markup.coordinates = coordinates?.or(markup.coordinates);
    markup.has_trail = trail?.unwrap_or(markup.has_trail);
    Ok(())
}

pub(crate) fn write(markup: &Markup, tiling: Tiling, object: &mut Object) {
    let flags = [
        ("digits", markup.hides_digits.then_some(false)),
        ("coordinates", markup.coordinates),
        ("trail", markup.has_trail.then_some(true)),
    ];
    for (key, flag) in flags {
        flag.into_iter().for_each(|flag| object.put(key, flag));
    }
    if !markup.view.is_empty() {
        object.put("view", write::cells(tiling, &markup.view));
    }
    if !markup.marks.is_empty() {
        object
            .put("marks", write::list(markup.marks.iter().map(|mark| marks::write(mark, tiling))));
    }
}

#[doc(hidden)]
impl<G: Saved> Scene<G> {
    pub(crate) fn read_authors_keys(&mut self, fields: &Fields) -> Result<(), Error> {
        for (key, longest, words) in [
            ("title", LONGEST_TITLE, &mut self.title),
            ("statement", LONGEST_STATEMENT, &mut self.statement),
        ] {
            *words = fields.optional(key, |node| read_text(node, longest))?.or(words.take());
        }
        let start = self.history.start();
        read(Rc::make_mut(&mut self.markup), fields, start.board())?;
        if self.markup.has_trail && !self.can_leave_trail() {
            return Err(Error::new("trail: this game has none to draw"));
        }
        let names = fields.optional("names", |node| match start.roles().len() {
            0 => Err(Error::new("there is nothing here to name")),
            most => node.list(most, |name| read_label(name, LONGEST_NAME)),
        })?;
        names.into_iter().for_each(|names| self.set_names(names));
        Ok(())
    }

    pub(crate) fn write_words(&self, object: &mut Object) {
        for (key, words) in [("title", &self.title), ("statement", &self.statement)] {
            words.iter().for_each(|words| object.put(key, write::text(words)));
        }
        if !self.names.is_empty() {
            object.put("names", write::list(self.names.iter().map(|name| write::text(name))));
        }
    }

    /// Adds an author's short attributes to a scene that is already whole.
    pub fn add_attributes(&mut self, attributes: &[(&str, &str)]) -> Result<(), Error> {
        let (attributes, mut object) = (Attributes::among(attributes, KEYS)?, Object::default());
        expand(&attributes, self.history.start().board(), &mut object)?;
        self.read_authors_keys(&Node::parse(&object.packed())?.fields()?)
    }

    /// Whether the game can draw its moves.
    pub fn can_leave_trail(&self) -> bool {
        self.history.start().trail(&[]).is_some()
    }

    /// What each of the names stands for, such as "the policeman".
    pub fn roles(&self) -> Vec<String> {
        self.history.start().roles()
    }

    /// The names as they were written. There may be fewer than there are roles.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The name of one of the roles, if it has one.
    pub fn name(&self, role: usize) -> Option<&str> {
        self.names.get(role).map(|name| name.trim()).filter(|name| !name.is_empty())
    }

    /// Names the roles in their order. An empty name leaves one as it is.
    pub fn set_names(&mut self, mut names: Vec<String>) {
        while names.pop_if(|name| name.is_empty()).is_some() {}
        if G::TAKES_NAMES {
            self.history.relabel(|position| position.named(&names));
        }
        self.names = names;
    }

    /// Another position of its game, with the pieces called as they are here.
    pub fn under_its_names(&self, position: G) -> G {
        position.named(&self.names)
    }

    /// Who is who, where the game's own sentences do not use the names: "Here the policeman is called “Holmes”."
    pub fn cast(&self) -> Option<String> {
        let mut words = String::new();
        let roles = if G::TAKES_NAMES || self.names.is_empty() { Vec::new() } else { self.roles() };
        for (index, role) in roles.iter().enumerate() {
            if let Some(name) = self.name(index) {
                words += if words.is_empty() { "Here " } else { ", and " };
                words += &format!("{role} is called “{name}”");
            }
        }
        (!words.is_empty()).then(|| words + ".")
    }

    /// The statement, unless there is none or it is blank.
    pub fn stated(&self) -> Option<&str> {
        self.statement.as_deref().map(str::trim).filter(|words| !words.is_empty())
    }

    /// All that the author adds to the picture of the position now.
    pub fn marked(&self) -> Marked {
        let (start, mut marked) = (self.history.start(), Marked::default());
        marked.markup = self.markup.clone();
        if self.markup.has_trail && self.history.played() > 0 {
            marked.trail = start.trail(self.history.played_moves()).unwrap_or_default();
        }
        for (role, letter) in start.letters().into_iter().enumerate() {
            let name = self.name(role).filter(|name| !name.chars().eq([letter]));
            marked.name_tags.extend(name.map(|name| (letter, name.into())));
        }
        marked
    }

    /// Drops the names and the marks that do not fit a start which has replaced this one.
    pub fn refit(&mut self, old: &G) {
        let start = self.history.start();
        if !(self.markup.marks.is_empty() && self.markup.view.is_empty()) {
            let (markup, reach) = (Rc::make_mut(&mut self.markup), Reach::of(start.board()));
            let is_same_tiling = start.board().tiling() == old.board().tiling();
            let fit = |cells: &[Cell]| is_same_tiling && cells.iter().all(|&c| reach.contains(c));
            markup.marks.retain(|mark| fit(&mark.cells));
            if !fit(&markup.view) {
                markup.view.clear();
            }
        }
        if !self.names.is_empty() {
            let before = old.roles();
            let name = |role: &String| {
                let index = before.iter().position(|earlier| earlier == role)?;
                self.names.get(index).cloned()
            };
            self.set_names(
                start.roles().iter().map(|role| name(role).unwrap_or_default()).collect(),
            );
        }
    }
}
