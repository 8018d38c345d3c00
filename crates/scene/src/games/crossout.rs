//! Cross out's keys and moves.

use crate::Error;
use crate::cast::{Cast, numbered};
use crate::duel::copy_attributes;
use crate::read::{Fields, Node};
use crate::scene::Format;
use crate::shorthand::Attributes;
use crate::write::Object;
use tileproof_core::crossout::{Axis, Convention, CrossOut, Line, Overlay};
use tileproof_core::markup::Annotation;
use tileproof_core::{Board, Cell, Duel, Game, Tiling};

impl Cast for CrossOut {
    fn roles(&self) -> Vec<String> {
        vec!["the first player".into(), "the second player".into()]
    }

    fn trail(&self, lines: &[Line]) -> Option<Vec<Annotation>> {
        let [_, [right, bottom]] = self.board().bounds().unwrap_or_default();
        Some(numbered(lines, |line| line.cell(if line.axis == Axis::Row { right } else { bottom })))
    }
}

impl Format for CrossOut {
    const KEYS: &[&str] = &["misere", "engine", "level"];
    const OVERLAYS: &[(&str, Overlay)] =
        &[("none", Overlay::None), ("colours", Overlay::Colours), ("grundy", Overlay::Grundy)];
    const SIDE_NAMES: Option<[&'static str; 2]> = Some(Self::SIDES);

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        let is_misere = fields.optional("misere", Node::flag)?.unwrap_or(false);
        Self::new(board, if is_misere { Convention::Misere } else { Convention::Normal })
            .map_err(Error::new)
    }

    fn write(&self, object: &mut Object) {
        if self.convention() == Convention::Misere {
            object.put("misere", true);
        }
    }

    fn expand(attributes: &Attributes, _: &Board, object: &mut Object) -> Result<(), Error> {
        copy_attributes(attributes, &[], &["misere"], object)
    }

    fn read_move(node: Node, _: Tiling) -> Result<Line, Error> {
        let wrong = || node.expected(r#"{"row": y} or {"column": x}"#);
        let fields = node.fields().map_err(|_| wrong())?;
        fields.allow_only(&Axis::BOTH.map(Axis::name))?;
        let [row, column] = Axis::BOTH.map(|axis| {
            fields.optional(axis.name(), |index| {
                Ok(axis.line(index.integer(-Cell::LIMIT, Cell::LIMIT)?))
            })
        });
        row?.xor(column?).ok_or_else(wrong)
    }

    fn write_move(line: &Line, _: Tiling) -> String {
        format!("{{\"{}\":{}}}", line.axis.name(), line.index)
    }
}
