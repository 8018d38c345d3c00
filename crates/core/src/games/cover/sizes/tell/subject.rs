//! The pieces and the boards that a theorem is about, in words.

use crate::Cell;
use crate::games::cover::sizes::{Form, Kit, point};
use crate::games::cover::{Motions, Name, Piece, Shape};
use crate::words::list;
use alloc::{format, string::String, vec::Vec};

/// The longest side of a piece that is spelt out, and the most holes that are.
const LONGEST_SPELT: i32 = 16;
const MOST_SPELT: usize = 8;

impl Kit {
    fn names(&self) -> Option<Vec<Name>> {
        let pieces = Some(self.cover.pieces()).filter(|pieces| (1..=3).contains(&pieces.len()))?;
        pieces.iter().map(|Piece { shape, .. }| self.cover.name_apart(shape)).collect()
    }

    /// Such as "dominoes". A theorem is false without any limit on their motions, so that is said too.
    pub(super) fn plural(&self) -> String {
        let names = self.names().map(|all| Vec::from_iter(all.into_iter().map(|name| name.plural)));
        let motions = self.motions();
        let is_limited = |shape: &Shape| {
            shape.orientations(motions).len() < shape.orientations(Motions::ALL).len()
        };
        let is_said =
            |name: &String| name.starts_with("horizontal") || name.starts_with("vertical");
        let limit = match (motions.rotate, motions.reflect) {
            _ if !self.listed().any(is_limited) => "",
            _ if names.as_ref().is_some_and(|names| names.iter().all(is_said)) => "",
            (true, _) => ", which may not be flipped over,",
            (false, true) => ", which may only be flipped from left to right,",
            (false, false) => ", which may be neither turned nor flipped,",
        };
        names.map_or("these pieces".into(), list) + limit
    }

    /// The pieces as rows of text, if they have no names to go by.
    pub fn spelt_out(&self) -> Option<String> {
        let rows = |shape: &Shape| {
            let [right, bottom] =
                [0, 1].map(|axis| shape.cells().iter().map(|&c| point(c)[axis]).max().unwrap_or(0));
            let sign = |x, y| {
                if shape.cells().binary_search(&Cell::new(x, y, 0)).is_ok() { '#' } else { '.' }
            };
            Vec::from_iter((0..=bottom).map(|y| String::from_iter((0..=right).map(|x| sign(x, y)))))
                .join("/")
        };
        (self.names().is_none() && self.longest() <= LONGEST_SPELT).then(|| {
            format!(
                "The pieces, with / between their rows: {}",
                Vec::from_iter(self.listed().map(rows)).join("  ")
            )
        })
    }

    /// A word for any one of them.
    pub(super) fn singular(&self) -> String {
        let only = self.names().filter(|names| names.len() == 1).and_then(|mut all| all.pop());
        only.map_or("piece".into(), |name| name.singular)
    }

    /// What a theorem about these pieces answers.
    pub fn question(&self, form: &Form) -> String {
        match form.is_square {
            true => format!("For which n can {} cover {}?", self.plural(), form.in_words()),
            false => format!("Which rectangles can {} cover?", self.plural()),
        }
    }
}

impl Form {
    /// Where the holes are, unless they are just corners.
    pub fn holes_in_words(&self) -> Option<String> {
        let line = |at: i32, name: &str, [near, far]: [&str; 2]| match at {
            0.. => format!("{name} {} from the {near}", at + 1),
            _ => format!("{name} {} from the {far}", -at),
        };
        let hole = |hole: &Cell| {
            format!(
                "in {} and {}",
                line(hole.x, "column", ["left", "right"]),
                line(hole.y, "row", ["top", "bottom"])
            )
        };
        let places = Vec::from_iter(self.holes.iter().map(hole)).join("; ");
        (self.margins().iter().any(|&margin| margin > 1) && self.holes.len() <= MOST_SPELT)
            .then(|| format!("A cell is missing {places}."))
    }

    /// Such as "an n × n board without its four corners".
    pub fn in_words(&self) -> String {
        let is_corner = |hole: &Cell| [hole.x, hole.y].iter().all(|at| (-1..=0).contains(at));
        let lack = match self.holes[..] {
            _ if !self.is_square => return "a rectangle".into(),
            [] => "",
            [_] if self.holes.iter().all(is_corner) => " without one corner",
            [_] => " with this hole",
            _ if !self.holes.iter().all(|hole| is_corner(hole) && hole.t == 0) => {
                " with these holes"
            }
            [a, b] if a.x != b.x && a.y != b.y => " without two opposite corners",
            [a, b] if a.y == b.y => " without the two corners of one row",
            [_, _] => " without the two corners of one column",
            [_, _, _] => " without three corners",
            _ => " without its four corners",
        };
        format!("an n × n board{lack}")
    }
}
