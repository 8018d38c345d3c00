//! Reads JSON one value at a time. No tree is built, so memory stays near the size of the text, and
//! each fault is named by its path.

use crate::Error;
use crate::error::{excerpt, unknown_word};
use hifijson::{SliceLexer, str::LexAlloc};
use serde::de::IgnoredAny;
use std::fmt;
use tileproof_core::Stack;
use tileproof_core::{Cell, Tiling};

const MOST_KEYS: usize = 100;

/// A value that is well-formed JSON, and not yet interpreted.
#[derive(Clone, Copy)]
pub struct Node<'a>(&'a str);

impl<'a> Node<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, Error> {
        serde_json::from_str::<IgnoredAny>(text).map_err(|error| match error.is_eof() {
            true => Error::new(format_args!("the JSON is cut short at line {}", error.line())),
            false => Error::new(format_args!("this is not valid JSON: {error}")),
        })?;
        Ok(Self(text.trim_ascii()))
    }

    pub(crate) fn json(self) -> &'a str {
        self.0
    }

    pub(crate) fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub(crate) fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    /// Tells a list of cells, which may be empty, from one cell.
    pub(crate) fn is_list_of_lists(self) -> bool {
        self.json().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['[', ']']))
    }

    pub(crate) fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub(crate) fn expected(self, wanted: impl fmt::Display) -> Error {
        Error::new(format_args!("expected {wanted}, but found {}", excerpt(self.0)))
    }

    pub(crate) fn integer(self, least: i32, most: i32) -> Result<i32, Error> {
        // Spreadsheets and some JSON writers spell 3 as 3.0.
        let whole = self.0.split_once('.').filter(|(_, rest)| rest.bytes().all(|b| b == b'0'));
        let number = whole.map_or(self.0, |(whole, _)| whole).parse().ok();
        let number = number.filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.expected(format_args!("a whole number from {least} to {most}")))
    }

    pub(crate) fn flag(self) -> Result<bool, Error> {
        self.0.parse().map_err(|_| self.expected("true or false"))
    }

    /// Also as an attribute has it: with no value it is on.
    pub(crate) fn switch(self) -> Result<bool, Error> {
        if self.0 == "\"\"" { Ok(true) } else { self.flag() }
    }

    /// Also as an attribute has it, in quotes.
    pub(crate) fn number(self, least: i32, most: i32) -> Result<i32, Error> {
        Self(self.0.trim_matches([' ', '"'])).integer(least, most)
    }

    /// Asking serde_json for any one type brings in its floating point and its Unicode tables,
    /// 9 kB of a figure's download.
    pub(crate) fn text(self) -> Result<String, Error> {
        let unescape = |rest: &'a str| SliceLexer::new(rest.as_bytes()).str_string().ok();
        let text = self.0.strip_prefix('"').and_then(unescape);
        text.map(String::from).ok_or_else(|| self.expected("text in quotes"))
    }

    /// The items of a list, or the keys and values of an object in turn.
    fn parts(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0.get(1..).unwrap_or_default();
        std::iter::from_fn(move || {
            rest = rest.trim_start_matches([',', ':', ' ', '\t', '\n', '\r']);
            if rest.len() <= 1 {
                return None;
            }
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            values.next()?.ok()?;
            let part;
            (part, rest) = rest.split_at_checked(values.byte_offset())?;
            Some(Self(part))
        })
    }

    /// One of some named values, in any case and with spaces or underscores for hyphens.
    pub(crate) fn choice<T>(
        self,
        kind: &str,
        options: impl Iterator<Item = (&'static str, T)>,
    ) -> Result<T, Error> {
        let (names, mut values): (Vec<&str>, Vec<T>) = options.unzip();
        Ok(values.swap_remove(self.position_among(kind, &names)?))
    }

    pub(crate) fn position_among(self, kind: &str, names: &[&str]) -> Result<usize, Error> {
        let word = self.text()?;
        let plain = word.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        names.iter().position(|&name| name == plain).ok_or_else(|| unknown_word(kind, &word, names))
    }

    /// Visits the items of a list of at most `most`.
    pub(crate) fn each(
        self,
        most: usize,
        visit: &mut dyn FnMut(Node<'a>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if !self.is_list() {
            return Err(self.expected("a list"));
        }
        for (index, item) in self.parts().enumerate() {
            if index == most {
                return Err(Error::new(format_args!("the list may have at most {most} items")));
            }
            visit(item).map_err(|error| error.within(format_args!("[{index}]")))?;
        }
        Ok(())
    }

    pub(crate) fn list<T>(
        self,
        most: usize,
        read: impl Fn(Node<'a>) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        self.each(most, &mut |item| read(item).map(|item| items.push(item)))?;
        Ok(items)
    }

    /// A list of exactly `N` items, where `shape` shows what is wanted.
    pub(crate) fn tuple<const N: usize>(self, shape: &str) -> Result<[Node<'a>; N], Error> {
        let items = self.list(N, Ok).ok().and_then(|items| items.try_into().ok());
        items.ok_or_else(|| self.expected(shape))
    }

    pub(crate) fn pair(self, shape: &str, least: i32, most: i32) -> Result<[i32; 2], Error> {
        let [a, b] = self.tuple(shape)?;
        Ok([a.integer(least, most)?, b.integer(least, most)?])
    }

    pub(crate) fn triple(self, shape: &str, least: i32, most: i32) -> Result<[i32; 3], Error> {
        let [a, b, c] = self.tuple(shape)?;
        Ok([a.integer(least, most)?, b.integer(least, most)?, c.integer(least, most)?])
    }

    /// A cell. Play may carry a piece beyond [`Cell::LIMIT`], so boards check that, not this.
    pub(crate) fn cell(self, tiling: Tiling) -> Result<Cell, Error> {
        let coordinate = |node: Self| {
            let limit = node.integer(-Cell::LIMIT, Cell::LIMIT);
            limit.or_else(|fault| node.integer(-i32::MAX, i32::MAX).map_err(|_| fault))
        };
        if tiling.is_cube() {
            return self
                .triple("a cube [x, y, z]", 1 - Stack::LONGEST, Stack::LONGEST - 1)
                .map(Cell::cube);
        } else if tiling.prototiles() == 1 {
            let [x, y] = self.tuple("a cell [x, y]")?;
            return Ok(Cell::new(coordinate(x)?, coordinate(y)?, 0));
        }
        let [x, y, t] = self.tuple("a cell [x, y, t] of this tiling")?;
        let t = t.integer(0, i32::from(tiling.prototiles()) - 1).map_err(|e| e.within("[2]"))?;
        Ok(Cell::new(coordinate(x)?, coordinate(y)?, t as u8))
    }

    pub(crate) fn fields(self) -> Result<Fields<'a>, Error> {
        let fault =
            || self.expected(format_args!("an object in braces, with at most {MOST_KEYS} keys"));
        if !self.is_object() {
            return Err(fault());
        }
        let (mut fields, mut parts) = (Fields(Vec::new()), self.parts());
        while let Some((key, value)) = parts.next().zip(parts.next()) {
            if fields.0.len() == MOST_KEYS {
                return Err(fault());
            }
            fields.0.push((key.text()?, value));
        }
        let is_repeated = |key: &str| fields.0.iter().filter(|(other, _)| other == key).count() > 1;
        match fields.0.iter().find(|(key, _)| is_repeated(key)) {
            Some((key, _)) => {
                Err(Error::new(format_args!("the key \"{}\" is given twice", excerpt(key))))
            }
            None => Ok(fields),
        }
    }
}

/// The keys and values of an object.
pub struct Fields<'a>(Vec<(String, Node<'a>)>);

impl<'a> Fields<'a> {
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, Node<'a>)> {
        self.0.iter().filter(|(_, node)| !node.is_null()).map(|(key, node)| (key.as_str(), *node))
    }

    pub(crate) fn allow_only(&self, known: &[&str]) -> Result<(), Error> {
        let stray = self.0.iter().find(|(key, _)| !known.contains(&key.as_str()));
        stray.map_or(Ok(()), |(key, _)| Err(unknown_word("key", key, known)))
    }

    /// Reads a value, unless it is absent or `null`.
    pub(crate) fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.find(key).map(|node| read(node).map_err(|error| error.within(key))).transpose()
    }

    pub(crate) fn required<T>(
        &self,
        key: &str,
        read: impl FnOnce(Node<'a>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.optional(key, read)?.ok_or_else(|| self.missing(key))
    }

    pub(crate) fn find(&self, key: &str) -> Option<Node<'a>> {
        self.0.iter().find(|(name, node)| name == key && !node.is_null()).map(|&(_, node)| node)
    }

    fn missing(&self, key: &str) -> Error {
        let is_near = |name: &str| {
            name != key && strsim::osa_distance(&excerpt(name).to_ascii_lowercase(), key) <= 1
        };
        match self.0.iter().find(|(name, _)| is_near(name)) {
            Some((name, _)) => unknown_word("key", name, &[key]),
            None => Error::new(format_args!("the key \"{key}\" is missing")),
        }
    }
}
