//! The keys and moves of Walk. Each key is read in its long form or as the text of its attribute.

use crate::answer::SavedPuzzle;
use crate::cast::Cast;
use crate::error::of_setup;
use crate::read::{Fields, Node};
use crate::scene::{Format, write_moves};
use crate::shorthand::{self, Attributes};
use crate::write::{self, Object};
use crate::{Error, steps};
use tileproof_core::markup::Annotation;
use tileproof_core::proof::{Proof, Solution};
use tileproof_core::walk::trip::Certificate;
use tileproof_core::walk::{Goal, Overlay, Walk};
use tileproof_core::{Board, Cell, Game, Tiling};

const GOALS: [(&str, Goal); 3] = [
    ("path", Goal::Path { end: None, lifts: 0 }),
    ("tour", Goal::Tour),
    ("longest", Goal::Longest),
];

impl Cast for Walk {
    fn roles(&self) -> Vec<String> {
        vec![format!("the {}", self.walker())]
    }

    /// The route is drawn anyway.
    fn trail(&self, _: &[Cell]) -> Option<Vec<Annotation>> {
        Some(Vec::new())
    }
}

impl Format for Walk {
    const HAS_CUBES: bool = true;
    const KEYS: &[&str] = &["steps", "slide", "start", "goal", "length", "end", "lifts"];
    const OVERLAYS: &[(&str, Overlay)] =
        &[("none", Overlay::None), ("proof", Overlay::Proof), ("mine", Overlay::Mine)];

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        let cell = |node| one_cell(node, &board);
        let count = |key| {
            fields.optional(key, |node| node.number(0, Self::LONGEST).map(|count| count as u32))
        };
        let (length, lifts, end) =
            (count("length")?, count("lifts")?, fields.optional("end", cell)?.flatten());
        let goal = match fields.required("goal", |node| read_goal(node, &board))? {
            Goal::Reach { cell, .. } => Goal::Reach { cell, length },
            _ if length.is_some() => {
                return Err(Error::new("length: it goes only with a goal of reaching a cell"));
            }
            goal => goal,
        };
        let goal = match (goal, end, lifts.unwrap_or(0)) {
            (Goal::Path { .. }, end, lifts) => Goal::Path { end, lifts },
            (goal, None, 0) => goal,
            _ => {
                return Err(Error::new("it goes only with the goal \"path\"")
                    .within(if end.is_some() { "end" } else { "lifts" }));
            }
        };
        let (steps, start) =
            (steps::read(fields, board.tiling())?, fields.optional("start", cell)?.flatten());
        Self::new(board, steps, start, goal).map_err(of_setup)
    }

    fn write(&self, object: &mut Object) {
        let tiling = self.board().tiling();
        steps::write(self.steps(), object);
        self.start()
            .into_iter()
            .for_each(|start| object.put("start", write::cells(tiling, &[start])));
        match self.goal() {
            Goal::Reach { cell, length } => {
                object.put("goal", format_args!("{{\"reach\":{}}}", write::cell(tiling, cell)));
                length.into_iter().for_each(|length| object.put("length", length));
            }
            Goal::Path { end, lifts } => {
                object.put("goal", write::text("path"));
                end.into_iter().for_each(|end| object.put("end", write::cell(tiling, end)));
                (lifts > 0).then(|| object.put("lifts", lifts));
            }
            Goal::Tour => object.put("goal", write::text("tour")),
            Goal::Longest => object.put("goal", write::text("longest")),
        }
    }

    fn expand(attributes: &Attributes, _: &Board, object: &mut Object) -> Result<(), Error> {
        attributes.copy(Self::KEYS, object)
    }

    fn read_move(node: Node, tiling: Tiling) -> Result<Cell, Error> {
        node.cell(tiling)
    }

    fn write_move(&cell: &Cell, tiling: Tiling) -> String {
        write::cell(tiling, cell)
    }

    /// Each cell is a move, so "a1 b3" needs no semicolon.
    fn short_move(cells: &[Cell], tiling: Tiling) -> String {
        Vec::from_iter(cells.iter().map(|&cell| write::cell(tiling, cell))).join(",")
    }
}

/// A cell, a list of at most one, or the same in words.
fn one_cell(node: Node, board: &Board) -> Result<Option<Cell>, Error> {
    let tiling = board.tiling();
    match node.text() {
        Ok(text) => named_cell(&text, board),
        Err(_) if node.is_list_of_lists() => Ok(node.list(1, |cell| cell.cell(tiling))?.pop()),
        Err(_) => node.cell(tiling).map(Some),
    }
}

fn named_cell(text: &str, board: &Board) -> Result<Option<Cell>, Error> {
    match shorthand::cells(text, board)?[..] {
        [] => Ok(None),
        [cell] => Ok(Some(cell)),
        _ => Err(shorthand::expected("one cell", text)),
    }
}

fn read_goal(node: Node, board: &Board) -> Result<Goal, Error> {
    let wanted = || node.expected("path, tour, longest, or a cell to reach, as in \"reach h8\"");
    let cell = if node.is_object() {
        let fields = node.fields()?;
        fields.allow_only(&["reach"])?;
        fields.required("reach", |node| one_cell(node, board))?
    } else {
        let text = node.text().map_err(|_| wanted())?.trim().to_ascii_lowercase();
        match text.strip_prefix("reach") {
            Some(cell) => named_cell(cell, board)?,
            None => {
                return GOALS
                    .iter()
                    .find(|goal| goal.0 == text)
                    .map(|goal| goal.1)
                    .ok_or_else(wanted);
            }
        }
    };
    Ok(Goal::Reach { cell: cell.ok_or_else(wanted)?, length: None })
}

impl SavedPuzzle for Walk {
    fn write_solution(&self, solution: &Solution<Self>, object: &mut Object) {
        if matches!(self.goal(), Goal::Reach { .. }) {
            object.put("turns", solution.length);
        }
        object.put("solution", write_moves(self, &solution.moves));
    }

    fn write_proof(&self, proof: &Proof<Self>) -> Object {
        let (tiling, trip) = (self.board().tiling(), &proof.argument.trip);
        let (mut json, mut inner, cells) =
            (Object::default(), Object::default(), trip.cells.iter().copied());
        match &proof.argument.certificate {
            Certificate::Island(island) => {
                json.put("island", write::cells(tiling, &trip.cells_of(island)))
            }
            Certificate::Cut(cut) => json.put("cut", write::cells(tiling, &trip.cells_of(cut))),
            Certificate::Colouring(cycle) => {
                inner.put("modulus", cycle.modulus);
                inner.put("step", cycle.step);
                inner.put(
                    "weights",
                    write::weights(tiling, cells.zip(&cycle.colours).filter(|entry| *entry.1 != 0)),
                );
                json.put("colouring", inner.packed());
            }
            Certificate::Inequality(weights) => {
                inner.put(
                    "weights",
                    write::weights(tiling, cells.zip(weights).filter(|entry| *entry.1 != 0)),
                );
                json.put("inequality", inner.packed());
            }
        }
        json
    }
}
