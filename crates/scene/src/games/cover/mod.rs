//! Cover's keys and moves.

pub(crate) mod answer;
mod names;
pub(crate) mod pieces;

use crate::Error;
use crate::cast::{Cast, numbered};
use crate::read::{Fields, Node};
use crate::scene::Format;
use crate::shorthand::{self, Attributes};
use crate::write::{self, Object};
use tileproof_core::cover::{Cover, Motions, Overlay, Piece, Shape};
use tileproof_core::markup::Annotation;
use tileproof_core::{Board, Cell, Game, Tiling};

impl Cast for Cover {
    fn roles(&self) -> Vec<String> {
        let role = |(piece, number): (&Piece, usize)| match self.name_apart(&piece.shape) {
            Some(name) => format!("the {}", name.singular),
            None => format!("piece {number}"),
        };
        self.pieces().iter().zip(1..).map(role).collect()
    }

    fn trail(&self, moves: &[Vec<Cell>]) -> Option<Vec<Annotation>> {
        Some(numbered(moves, |cells| cells.iter().copied().min().unwrap_or_default()))
    }
}

impl Format for Cover {
    const HAS_CUBES: bool = true;
    const KEYS: &[&str] = &["pieces", "counts", "rotate", "reflect"];
    const OVERLAYS: &[(&str, Overlay)] = &[
        ("none", Overlay::None),
        ("proof", Overlay::Proof),
        ("checkerboard", Overlay::Checkerboard),
        ("removable", Overlay::Removable),
        ("mine", Overlay::Mine),
    ];

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        let tiling = board.tiling();
        // A board that Cover cannot use is named before any fault that it causes in the pieces.
        let board = Self::new(board, Vec::new(), Motions::ALL).map_err(Error::new)?.board().clone();
        let (pieces, motions) = read_pieces(fields, tiling)?;
        Self::new(board, pieces, motions).map_err(|error| Error::new(error).within("pieces"))
    }

    fn write(&self, object: &mut Object) {
        write_pieces(self.pieces(), object);
        write_motions(self.motions(), self.board().tiling(), object);
    }

    fn expand(attributes: &Attributes, board: &Board, object: &mut Object) -> Result<(), Error> {
        if let Some(pieces) =
            attributes.read("pieces", |text| pieces::read(text, board.tiling()))?
        {
            write_pieces(&pieces, object);
        }
        attributes.read("counts", |_| {
            Err::<(), _>(Error::new(
                "write each count before its piece, as in pieces=\"15 T, 1 square\"",
            ))
        })?;
        for key in ["rotate", "reflect"] {
            let flag = |text: &str| {
                text.trim()
                    .to_ascii_lowercase()
                    .parse::<bool>()
                    .map_err(|_| shorthand::expected("true or false", text))
            };
            attributes.read(key, flag)?.into_iter().for_each(|flag| object.put(key, flag));
        }
        Ok(())
    }

    fn read_move(node: Node, tiling: Tiling) -> Result<Vec<Cell>, Error> {
        node.list(Shape::MOST_CELLS, |cell| cell.cell(tiling))
    }

    fn write_move(cells: &Vec<Cell>, tiling: Tiling) -> String {
        write::cells(tiling, cells)
    }
}

pub(super) fn read_pieces(fields: &Fields, tiling: Tiling) -> Result<(Vec<Piece>, Motions), Error> {
    let total = std::cell::Cell::new(0);
    let shape = |node: Node| {
        let cells = Cover::read_move(node, tiling)?;
        total.set(total.get() + cells.len());
        if total.get() > Shape::MOST_CELLS {
            return Err(Error::new(format_args!(
                "the pieces may have {} cells in all",
                Shape::MOST_CELLS
            )));
        }
        Shape::new(tiling, cells).map_err(Error::new)
    };
    let shapes = fields.required("pieces", |node| node.list(Cover::MOST_PIECES, shape))?;
    let count = |node: Node| {
        (!node.is_null()).then(|| node.integer(0, Cell::LIMIT).map(|n| n as u32)).transpose()
    };
    let counts = fields.optional("counts", |node| {
        let counts = Some(node.list(Cover::MOST_PIECES, count)?)
            .filter(|counts| counts.len() == shapes.len());
        counts.ok_or_else(|| {
            node.expected(format_args!("a number or null for each of the {} pieces", shapes.len()))
        })
    })?;
    let counts = counts.into_iter().flatten().chain(std::iter::repeat(None));
    let pieces =
        shapes.into_iter().zip(counts).map(|(shape, count)| Piece { shape, count }).collect();
    let [rotate, reflect] = ["rotate", "reflect"].map(|key| fields.optional(key, Node::flag));
    let motions = Motions {
        rotate: rotate?.unwrap_or(true),
        reflect: reflect?.unwrap_or(Motions::usual(tiling).reflect),
    };
    Ok((pieces, motions))
}

pub(super) fn write_motions(
    Motions { rotate, reflect }: Motions,
    tiling: Tiling,
    object: &mut Object,
) {
    (!rotate).then(|| object.put("rotate", rotate));
    (reflect != Motions::usual(tiling).reflect).then(|| object.put("reflect", reflect));
}

pub(super) fn write_pieces(pieces: &[Piece], object: &mut Object) {
    object.put(
        "pieces",
        write::list(pieces.iter().map(|p| write::cells(p.shape.tiling(), p.shape.cells()))),
    );
    if pieces.iter().any(|piece| piece.count.is_some()) {
        let count = |piece: &Piece| piece.count.map_or("null".into(), |count| count.to_string());
        object.put("counts", write::list(pieces.iter().map(count)));
    }
}
