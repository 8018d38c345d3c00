//! Meet's keys and moves.

mod answer;

use crate::cast::{Cast, route};
use crate::read::{Fields, Node};
use crate::scene::Format;
use crate::shorthand::{self, Attributes};
use crate::write::{self, Object};
use crate::{Error, steps};
use tileproof_core::markup::Annotation;
use tileproof_core::meet::{Meet, Overlay, SetupError};
use tileproof_core::{Board, Cell, Game, Tiling};

/// Well above what the rules allow, so that they are the ones to explain a wrong count.
const MOST_LISTED: usize = 10_000;

impl Cast for Meet {
    const TAKES_NAMES: bool = true;

    fn roles(&self) -> Vec<String> {
        (0..self.pieces().len()).map(|piece| format!("piece {}", Self::name(piece))).collect()
    }

    fn letters(&self) -> Vec<char> {
        (0..self.pieces().len()).map(|piece| self.letter(piece)).collect()
    }

    fn named(self, names: &[String]) -> Self {
        self.with_names(names)
    }

    fn trail(&self, turns: &[Vec<Cell>]) -> Option<Vec<Annotation>> {
        let of = |(piece, &start)| {
            route(piece, [start].into_iter().chain(turns.iter().map(|turn| turn[piece])))
        };
        Some(self.pieces().iter().enumerate().map(of).collect())
    }
}

impl Format for Meet {
    const HAS_CUBES: bool = true;
    const KEYS: &[&str] = &["start", "steps"];
    const OVERLAYS: &[(&str, Overlay)] = &[
        ("none", Overlay::None),
        ("two", Overlay::Two),
        ("three", Overlay::Three),
        ("fewest", Overlay::Fewest),
        ("dual", Overlay::Dual),
        ("corners", Overlay::Corners),
        ("mine", Overlay::Mine),
        ("path", Overlay::Path),
        ("proof", Overlay::Proof),
    ];

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        let pieces = fields.required("start", |node| Self::read_move(node, board.tiling()))?;
        let steps = fields.optional("steps", |node| steps::list(node, board.tiling()))?;
        Self::stepping(board.into(), &steps.unwrap_or_default(), pieces).map_err(|error| {
            let is_about_pieces = matches!(
                error,
                SetupError::PieceCount(_) | SetupError::OffBoard(..) | SetupError::Cell(_)
            );
            Error::new(error).within(if is_about_pieces { "start" } else { "steps" })
        })
    }

    fn write(&self, object: &mut Object) {
        steps::write(&self.whole_steps(), object);
        object.put("start", write::cells(self.board().tiling(), self.pieces()));
    }

    fn expand(attributes: &Attributes, board: &Board, object: &mut Object) -> Result<(), Error> {
        if let Some(pieces) = attributes.read("start", |text| shorthand::cells(text, board))? {
            object.put("start", write::cells(board.tiling(), &pieces));
        }
        attributes.copy(&["steps"], object)
    }

    fn read_move(node: Node, tiling: Tiling) -> Result<Vec<Cell>, Error> {
        node.list(MOST_LISTED, |cell| cell.cell(tiling))
    }

    fn write_move(landings: &Vec<Cell>, tiling: Tiling) -> String {
        write::cells(tiling, landings)
    }
}
