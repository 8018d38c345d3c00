//! Cover's keys and moves.

mod answer;

use crate::Error;
use crate::error::unknown_word;
use crate::read::{Fields, Node};
use crate::scene::Format;
use crate::shorthand::{self, Attributes};
use crate::write::{self, Object};
use tileproof_core::cover::{Cover, Motions, Overlay, Piece, Shape, palette};
use tileproof_core::{Board, Cell, Game, Tiling};

impl Format for Cover {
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
        let total = std::cell::Cell::new(0);
        let shape = |node: Node| {
            let cells = Self::read_move(node, tiling)?;
            total.set(total.get() + cells.len());
            if total.get() > Shape::MOST_CELLS {
                return Err(Error::new(format_args!(
                    "the pieces may have {} cells in all",
                    Shape::MOST_CELLS
                )));
            }
            Shape::new(tiling, cells).map_err(Error::new)
        };
        let shapes = fields.required("pieces", |node| node.list(Self::MOST_PIECES, shape))?;
        let count = |node: Node| {
            (!node.is_null()).then(|| node.integer(0, Cell::LIMIT).map(|n| n as u32)).transpose()
        };
        let counts = fields.optional("counts", |node| {
            let counts = Some(node.list(Self::MOST_PIECES, count)?)
                .filter(|counts| counts.len() == shapes.len());
            counts.ok_or_else(|| {
                node.expected(format_args!(
                    "a number or null for each of the {} pieces",
                    shapes.len()
                ))
            })
        })?;
        let counts = counts.into_iter().flatten().chain(std::iter::repeat(None));
        let pieces =
            shapes.into_iter().zip(counts).map(|(shape, count)| Piece { shape, count }).collect();
        let [rotate, reflect] = ["rotate", "reflect"].map(|key| fields.optional(key, Node::flag));
        let motions =
            Motions { rotate: rotate?.unwrap_or(true), reflect: reflect?.unwrap_or(true) };
        Self::new(board, pieces, motions).map_err(|error| Error::new(error).within("pieces"))
    }

    fn write(&self, object: &mut Object) {
        write_pieces(self.pieces(), object);
        let Motions { rotate, reflect } = self.motions();
        for (key, _) in [("rotate", rotate), ("reflect", reflect)]
            .into_iter()
            .filter(|(_, is_allowed)| !is_allowed)
        {
            object.put(key, false);
        }
    }

    fn expand(attributes: &Attributes, board: &Board, object: &mut Object) -> Result<(), Error> {
        let pieces = |text: &str| {
            text.split([',', ';'])
                .map(|entry| short_piece(entry, board.tiling()))
                .collect::<Result<Vec<_>, _>>()
        };
        if let Some(pieces) = attributes.read("pieces", pieces)? {
            write_pieces(&pieces, object);
        }
        attributes.read("counts", |_| {
            Err::<(), _>(Error::new(
                "write each count before its piece, as in pieces=\"15 T, 1 square\"",
            ))
        })?;
        for key in ["rotate", "reflect"] {
            let flag = |text: &str| {
                text.trim().parse::<bool>().map_err(|_| shorthand::expected("true or false", text))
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

fn write_pieces(pieces: &[Piece], object: &mut Object) {
    object.put(
        "pieces",
        write::list(pieces.iter().map(|p| write::cells(p.shape.tiling(), p.shape.cells()))),
    );
    if pieces.iter().any(|piece| piece.count.is_some()) {
        let count = |piece: &Piece| piece.count.map_or("null".into(), |count| count.to_string());
        object.put("counts", write::list(pieces.iter().map(count)));
    }
}

/// "domino", "1x4", "##/.##" or "15 T-tetrominoes".
fn short_piece(entry: &str, tiling: Tiling) -> Result<Piece, Error> {
    let entry = entry.trim().replace('×', "x").to_ascii_lowercase().replace(" x ", "x");
    let counted = entry
        .split_once(' ')
        .and_then(|(count, rest)| Some((Some(count.parse().ok()?), rest.trim())));
    let (count, name) = counted.unwrap_or((None, &entry));
    let size = shorthand::numbers(name.split(' ').next().unwrap_or_default(), 'x');
    let shape = match size.as_deref() {
        _ if name.contains('#') => Shape::new(tiling, shorthand::picture(name, tiling)?.0),
        Some(&[1, n] | &[n, 1]) if n > 0 && tiling != Tiling::SQUARE => {
            Shape::bar(tiling, n as u32)
        }
        Some(&[w, h]) if w > 0 && h > 0 && tiling == Tiling::SQUARE => {
            Shape::rectangle(w as u32, h as u32)
        }
        _ => Ok(named_shape(name, tiling)?),
    };
    Ok(Piece { shape: shape.map_err(Error::new)?, count })
}

fn named_shape(name: &str, tiling: Tiling) -> Result<Shape, Error> {
    let plain = |name: &str| name.to_ascii_lowercase().replace([' ', '-'], "");
    let name = match plain(name).trim_end_matches('s') {
        // A bare letter is the tetromino, where there is one.
        letter @ ("t" | "l") => format!("{letter}-tetromino"),
        "" if name == "s" => "s-tetromino".into(),
        "square" => "2 × 2 square".into(),
        "straighttromino" | "straighttrominoe" => "1 × 3 bar".into(),
        _ => name.into(),
    };
    let known = palette(tiling);
    let found = known.iter().find(|(known, _)| {
        [&known.singular, &known.plural].iter().any(|known| plain(known) == plain(&name))
    });
    let names: Vec<&str> = known.iter().map(|(name, _)| name.singular.as_str()).collect();
    found.map(|(_, shape)| shape.clone()).ok_or_else(|| unknown_word("piece", &name, &names))
}
