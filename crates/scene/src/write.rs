//! Writes JSON with its keys in a fixed order, one to a line or packed for a link.

use std::fmt::{Display, Write};
use tileproof_core::{Cell, Tiling};

/// An object whose values are already JSON.
#[derive(Default)]
pub struct Object(Vec<(&'static str, String)>);

impl Object {
    pub(crate) fn put(&mut self, key: &'static str, json: impl Display) {
        self.0.push((key, json.to_string()));
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.0.retain(|(other, _)| *other != key);
    }

    pub(crate) fn packed(&self) -> String {
        self.joined(["{", ":", ",", "}"])
    }

    pub(crate) fn lines(&self) -> String {
        self.joined(["{\n  ", ": ", ",\n  ", "\n}\n"])
    }

    fn joined(&self, [open, colon, comma, close]: [&str; 4]) -> String {
        let entries: Vec<String> =
            self.0.iter().map(|(key, json)| format!("\"{key}\"{colon}{json}")).collect();
        format!("{open}{}{close}", entries.join(comma))
    }
}

pub(crate) fn text(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

pub(crate) fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut json = String::from("[");
    for (index, item) in items.into_iter().enumerate() {
        _ = write!(json, "{}{item}", if index == 0 { "" } else { "," });
    }
    json + "]"
}

pub(crate) fn cell(tiling: Tiling, cell: Cell) -> String {
    format!("[{}]", tiling.brief(cell))
}

pub(crate) fn cells(tiling: Tiling, cells: &[Cell]) -> String {
    list(cells.iter().map(|&each| cell(tiling, each)))
}

pub(crate) fn weights<T: Display>(tiling: Tiling, all: impl Iterator<Item = (Cell, T)>) -> String {
    list(all.map(|(at, weight)| format!("[{},{weight}]", cell(tiling, at))))
}
