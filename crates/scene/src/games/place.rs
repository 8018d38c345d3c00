//! The keys, moves and answers of Place. Its pieces are written as in Cover.

use super::cover::{read_pieces, write_motions, write_pieces};
use crate::answer::SavedPuzzle;
use crate::cast::{Cast, numbered};
use crate::error::{of_setup, unknown_word};
use crate::read::{Fields, Node};
use crate::scene::{Format, write_moves};
use crate::shorthand::{self, Attributes};
use crate::write::{self, Object};
use crate::{Error, steps};
use tileproof_core::cover::Cover;
use tileproof_core::markup::Annotation;
use tileproof_core::place::argument::{Certificate, Region};
use tileproof_core::place::{Goal, Move, Overlay, Place, Rules};
use tileproof_core::proof::{Proof, Solution};
use tileproof_core::{Board, Cell, CellSet, Game, Tiling};

impl Cast for Place {
    fn roles(&self) -> Vec<String> {
        Vec::new()
    }

    fn trail(&self, moves: &[Move]) -> Option<Vec<Annotation>> {
        Some(numbered(moves, |action| action.cells().first().copied().unwrap_or_default()))
    }
}

impl Format for Place {
    const HAS_CUBES: bool = true;
    const KEYS: &[&str] = &[
        "pieces", "counts", "rotate", "reflect", "goal", "steps", "slide", "targets", "depth",
        "apart", "itself",
    ];
    const OVERLAYS: &[(&str, Overlay)] =
        &[("none", Overlay::None), ("proof", Overlay::Proof), ("mine", Overlay::Mine)];

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        let (tiling, mut rules) =
            (board.tiling(), Rules::new(fields.required("goal", read_goal)?, board.tiling()));
        if rules.goal.has_pieces() || Cover::KEYS.iter().any(|key| fields.find(key).is_some()) {
            (rules.pieces, rules.motions) = read_pieces(fields, tiling)?;
        }
        rules.steps = steps::read(fields, tiling)?;
        rules.targets = fields.optional("targets", |node| targets(node, &board))?.flatten();
        rules.depth =
            fields.optional("depth", |node| node.number(1, Rules::LARGEST))?.unwrap_or(1) as u32;
        rules.is_apart = fields.optional("apart", Node::switch)?.unwrap_or(false);
        rules.has_itself = fields.optional("itself", Node::switch)?.unwrap_or(true);
        Self::new(board, rules).map_err(of_setup)
    }

    fn write(&self, object: &mut Object) {
        let rules = self.rules();
        object.put("goal", write::text(Goal::ALL[rules.goal as usize].0));
        if rules.goal.has_pieces() {
            write_pieces(&rules.pieces, object);
            write_motions(rules.motions, self.board().tiling(), object);
        }
        steps::write(&rules.steps, object);
        if let Some(targets) = &rules.targets {
            object.put("targets", write::cells(self.board().tiling(), &targets.sorted()));
        }
        (rules.depth > 1).then(|| object.put("depth", rules.depth));
        rules.is_apart.then(|| object.put("apart", true));
        (!rules.has_itself).then(|| object.put("itself", false));
    }

    fn expand(attributes: &Attributes, board: &Board, object: &mut Object) -> Result<(), Error> {
        Cover::expand(attributes, board, object)?;
        attributes.copy(&Self::KEYS[Cover::KEYS.len()..], object)
    }

    fn read_move(node: Node, tiling: Tiling) -> Result<Move, Error> {
        match node.is_list_of_lists() {
            true => Cover::read_move(node, tiling).map(Move::Cells),
            false => node.cell(tiling).map(Move::Cell),
        }
    }

    fn write_move(action: &Move, tiling: Tiling) -> String {
        match action {
            &Move::Cell(cell) => write::cell(tiling, cell),
            _ => write::cells(tiling, action.cells()),
        }
    }

    fn short_move(cells: &[Cell], tiling: Tiling) -> String {
        format!("{{\"at\":{}}}", write::cells(tiling, cells))
    }

    /// An item may be `{"at": cells}`. Where a move is one cell, that is a move for each.
    fn read_moves(&self, node: Node) -> Result<Vec<Move>, Error> {
        let (tiling, mut moves) = (self.board().tiling(), Vec::new());
        node.each(Self::MOST_MOVES, &mut |item: Node| {
            if !item.is_object() {
                return Self::read_move(item, tiling).map(|action| moves.push(action));
            }
            let fields = item.fields()?;
            fields.allow_only(&["at"])?;
            let cells = fields.required("at", |cells| Cover::read_move(cells, tiling))?;
            match self.goal() {
                Goal::Pack | Goal::Cover | Goal::Beetles => moves.push(Move::Cells(cells)),
                _ => moves.extend(cells.into_iter().map(Move::Cell)),
            }
            Ok(())
        })?;
        Ok(moves)
    }
}

fn read_goal(node: Node) -> Result<Goal, Error> {
    let word = node.text()?.trim().to_ascii_lowercase();
    let known = Goal::ALL.iter().find(|goal| goal.0 == word);
    known
        .map(|goal| goal.1)
        .ok_or_else(|| unknown_word("goal", &word, &Goal::ALL.map(|goal| goal.0)))
}

/// `None` stands for every cell.
fn targets(node: Node, board: &Board) -> Result<Option<CellSet>, Error> {
    let cells = match node.text().map(|text| text.trim().to_ascii_lowercase()).as_deref() {
        Ok("all") => return Ok(None),
        Ok("checkerboard" | "chessboard") => shorthand::checkerboard(board, Place::MOST_CELLS)?,
        Ok(text) => shorthand::cells(text, board)?,
        Err(_) => node.list(Place::MOST_CELLS, |cell| cell.cell(board.tiling()))?,
    };
    Ok(Some(cells.into_iter().collect()))
}

impl SavedPuzzle for Place {
    fn write_solution(&self, solution: &Solution<Self>, object: &mut Object) {
        object.put("solution", write_moves(self, &solution.moves));
    }

    fn write_proof(&self, proof: &Proof<Self>) -> Object {
        let (tiling, program, mut json) =
            (self.board().tiling(), &proof.argument.program, Object::default());
        let cells = |choices| write::cells(tiling, &program.cells_of(choices));
        match &proof.argument.certificate {
            Certificate::Weights { weights, scale } => {
                let of_sites = program.sites.iter().copied().zip(weights);
                json.put("weights", write::weights(tiling, of_sites.filter(|entry| *entry.1 != 0)));
                json.put("scale", scale);
                let of_piece = |piece| {
                    program
                        .counted
                        .iter()
                        .position(|&other| other == piece)
                        .map_or(0, |at| weights[program.uncounted() + at])
                };
                if !program.counted.is_empty() {
                    json.put("piece_weights", write::list((0..self.left().len()).map(of_piece)));
                }
            }
            Certificate::Regions { regions, scale } => {
                let written = regions.iter().map(|Region { choices, number, weight }| {
                    format!(
                        "{{\"cells\":{},\"number\":{number},\"weight\":{weight}}}",
                        cells(choices)
                    )
                });
                json.put("regions", write::list(written));
                json.put("scale", scale);
            }
            Certificate::Marked(marked) => json.put("marked", cells(marked)),
        }
        json
    }
}
