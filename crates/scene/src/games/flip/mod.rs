//! The keys and moves of Flip. Each key is read in its long form or as the text of its attribute.

mod numbers;
mod rules;

use crate::Error;
use crate::answer::{SavedPuzzle, certificates};
use crate::cast::{Cast, numbered};
use crate::read::{Fields, Node};
use crate::scene::{Format, write_moves};
use crate::shorthand::Attributes;
use crate::write::{self, Object};
use tileproof_core::flip::{Flip, Goal, Kind, Move, Overlay};
use tileproof_core::markup::Annotation;
use tileproof_core::proof::{Proof, Solution};
use tileproof_core::{Board, Cell, Game, Tiling};

impl Cast for Flip {
    fn roles(&self) -> Vec<String> {
        vec![if self.has_lamps() { "each lamp" } else { "each number" }.into()]
    }

    fn trail(&self, moves: &[Move]) -> Option<Vec<Annotation>> {
        let middle = |cells: &[Cell]| cells.get(cells.len() / 2).copied().unwrap_or_default();
        Some(numbered(moves, |Move { cells, .. }| self.centre_of(cells).unwrap_or(middle(cells))))
    }
}

impl Format for Flip {
    const HAS_CUBES: bool = true;
    const KEYS: &[&str] = &[
        "modulus", "start", "goal", "flips", "pieces", "rotate", "reflect", "clip", "steps",
        "slide", "itself", "subtract",
    ];
    const OVERLAYS: &[(&str, Overlay)] =
        &[("none", Overlay::None), ("proof", Overlay::Proof), ("mine", Overlay::Mine)];

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        let mut game = rules::read(board, fields)?;
        if let Some(start) = fields.optional("start", |node| numbers::read(node, &game))? {
            game = game.with_numbers(start);
        }
        let goal = fields.optional("goal", |node| {
            match node.text().unwrap_or_default().trim().to_ascii_lowercase().as_str() {
                "equal" => Ok(Goal::Equal),
                "one" => Ok(Goal::One),
                _ => numbers::read(node, &game).map(|numbers| Goal::Exactly(numbers.into())),
            }
        })?;
        Ok(goal.into_iter().fold(game, Self::with_goal))
    }

    fn write(&self, object: &mut Object) {
        rules::write(self, object);
        numbers::write("start", self, self.numbers(), object);
        match self.goal() {
            Goal::Exactly(wanted) => numbers::write("goal", self, wanted, object),
            Goal::Equal => object.put("goal", write::text("equal")),
            Goal::One => object.put("goal", write::text("one")),
        }
    }

    fn expand(attributes: &Attributes, _: &Board, object: &mut Object) -> Result<(), Error> {
        attributes.copy(Self::KEYS, object)
    }

    fn read_move(node: Node, tiling: Tiling) -> Result<Move, Error> {
        let cells = |node: Node| node.list(Self::MOST_CELLS, |cell| cell.cell(tiling));
        if !node.is_object() {
            return Ok(Move::new(cells(node)?, false));
        }
        let fields = node.fields()?;
        fields.allow_only(&["subtract"])?;
        Ok(Move::new(fields.required("subtract", cells)?, true))
    }

    fn write_move(action: &Move, tiling: Tiling) -> String {
        let cells = write::cells(tiling, &action.cells);
        if action.subtracts { format!("{{\"subtract\":{cells}}}") } else { cells }
    }

    fn short_move(cells: &[Cell], tiling: Tiling) -> String {
        format!("{{\"at\":{}}}", write::cells(tiling, cells))
    }

    /// An item may be `{"at": cells}`, for the move that those few cells point at.
    fn read_moves(&self, node: Node) -> Result<Vec<Move>, Error> {
        let tiling = self.board().tiling();
        node.list(Self::MOST_MOVES, |item| {
            let fields = item.is_object().then(|| item.fields()).transpose()?;
            let Some((fields, at)) = fields.as_ref().and_then(|all| Some((all, all.find("at")?)))
            else {
                return Self::read_move(item, tiling);
            };
            fields.allow_only(&["at"])?;
            pointed_at(self, &Self::read_move(at, tiling)?.cells)
                .map(|cells| Move::new(cells, false))
        })
    }
}

fn pointed_at(game: &Flip, cells: &[Cell]) -> Result<Vec<Cell>, Error> {
    let round = match *cells {
        [cell] if game.kinds().contains(&Kind::Neighbours) => {
            game.pattern_at(&Kind::Neighbours, cell)
        }
        _ => None,
    };
    match round.map(|cells| (cells, true)).or_else(|| game.pattern_through(cells)) {
        Some((pattern, true)) => Ok(pattern),
        found => Err(Error::new(format_args!(
            "{} {}",
            if found.is_some() {
                "give more cells, since several moves change"
            } else {
                "no move changes"
            },
            game.board().name_cells(cells)
        ))),
    }
}

impl SavedPuzzle for Flip {
    fn write_solution(&self, solution: &Solution<Self>, object: &mut Object) {
        if solution.method.is_shortest {
            object.put("turns", solution.length);
        }
        if solution.is_listed() {
            object.put("solution", write_moves(self, &solution.moves));
        }
    }

    fn write_proof(&self, proof: &Proof<Self>) -> Object {
        certificates(self.board().tiling(), &proof.certificates)
    }
}
