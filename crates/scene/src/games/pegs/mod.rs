//! The keys and moves of Pegs.

pub(crate) mod answer;
mod attributes;
mod blocks;
mod position;

use crate::Error;
use crate::cast::{Cast, latest, numbered};
use crate::read::{Fields, Node};
use crate::scene::Format;
use crate::shorthand::Attributes;
use crate::write::{self, Object};
use std::rc::Rc;
use tileproof_core::markup::{Annotation, Shape};
use tileproof_core::pegs::{Construction, Diagonal, Goal, Jump, Overlay, Pegs, PegsError};
use tileproof_core::{Board, Cell, CellSet, Game, Tiling};

/// A link lists fewer of the construction's jumps than this one by one.
const FEWEST_COUNTED: usize = 4;

impl Cast for Pegs {
    fn roles(&self) -> Vec<String> {
        vec!["each peg".into()]
    }

    fn trail(&self, jumps: &[Jump]) -> Option<Vec<Annotation>> {
        // Jumps over one cell share a label, on the first of them.
        let mut labels = numbered(jumps, |&[_, over, _]| over);
        let arrow = |(_, &[from, over, to]): (usize, &Jump)| {
            let label = labels.iter_mut().find(|label| label.cells[0] == over);
            let text = label.map(|label| std::mem::take(&mut label.text)).unwrap_or_default();
            Annotation { text, ..Annotation::new(Shape::Arrow, vec![from, to], 1) }
        };
        Some(latest(jumps).map(arrow).collect())
    }
}

impl Format for Pegs {
    const KEYS: &[&str] = &["start", "empty", "goal", "line"];
    const OVERLAYS: &[(&str, Overlay)] = &[
        ("none", Overlay::None),
        ("rising", Overlay::Diagonals(Diagonal::Rising)),
        ("falling", Overlay::Diagonals(Diagonal::Falling)),
        ("finishes", Overlay::Finishes),
        ("proof", Overlay::Proof),
        ("golden", Overlay::Golden),
        ("purges", Overlay::Purges),
        ("mine", Overlay::Mine),
    ];

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        let (tiling, board) = (board.tiling(), Rc::new(board));
        // A board that Pegs cannot use is named before any fault that it causes in the cells.
        Self::new(board.clone(), Vec::new(), Goal::One).map_err(Error::new)?;
        let cells = |node| blocks::read(node, tiling);
        let empty = fields.optional("empty", cells)?;
        let mut start = match (fields.optional("start", cells)?, &empty) {
            (Some(start), _) => start,
            (None, Some(_)) => every_cell(&board).map_err(|error| error.within("empty"))?,
            (None, None) => fields.required("start", cells)?,
        };
        take_out(&mut start, &empty.unwrap_or_default(), tiling)?;
        let goal = fields.optional("goal", |node| read_goal(node, tiling))?.unwrap_or(Goal::One);
        let line = fields.optional("line", |node| node.integer(-Cell::LIMIT, Cell::LIMIT))?;
        let puzzle = Self::new(board.clone(), start, goal.clone()).map_err(|error| {
            let is_goal_sound = Self::new(board, Vec::new(), goal).is_ok();
            let is_about_start =
                matches!(error, PegsError::StartOffBoard(_) | PegsError::RepeatedInStart(_));
            Error::new(error).within(if is_goal_sound || is_about_start { "start" } else { "goal" })
        })?;
        Ok(line.into_iter().fold(puzzle, Self::with_line))
    }

    fn write(&self, object: &mut Object) {
        write_puzzle(self, write::cells, object);
    }

    fn write_briefly(&self, object: &mut Object) {
        write_puzzle(self, blocks::write, object);
    }

    fn own_board(text: &str, tiling: Option<Tiling>) -> Option<Result<Board, Error>> {
        attributes::own_board(text, tiling)
    }

    fn expand(attributes: &Attributes, board: &Board, object: &mut Object) -> Result<(), Error> {
        attributes::expand(attributes, board, object)
    }

    fn read_move(node: Node, tiling: Tiling) -> Result<Jump, Error> {
        let [from, over, to] = node.tuple("a jump [from, over, to]")?;
        Ok([from.cell(tiling)?, over.cell(tiling)?, to.cell(tiling)?])
    }

    /// The peg that is taken may be left out.
    fn short_move(cells: &[Cell], tiling: Tiling) -> String {
        match *cells {
            [from, to] => {
                let over = Cell::new(from.x.midpoint(to.x), from.y.midpoint(to.y), 0);
                write::cells(tiling, &[from, over, to])
            }
            _ => write::cells(tiling, cells),
        }
    }

    fn write_move(jump: &Jump, tiling: Tiling) -> String {
        write::cells(tiling, jump)
    }

    /// The first item may be `{"construction": n}`, for the next n jumps that peel a block.
    fn read_moves(&self, node: Node) -> Result<Vec<Jump>, Error> {
        let mut moves = Vec::new();
        node.each(Self::MOST_MOVES, &mut |item| {
            match moves.is_empty() && item.is_object() {
                true => moves = read_construction(item, self)?,
                false => moves.push(Self::read_move(item, self.board().tiling())?),
            }
            Ok(())
        })?;
        Ok(moves)
    }

    fn write_moves_briefly(&self, moves: &[Jump]) -> String {
        let steps = Construction::find(self).into_iter().flat_map(Construction::remaining);
        let shared = steps.zip(moves).take_while(|(step, jump)| step.jump == **jump).count();
        let counted = Some(shared).filter(|&shared| shared >= FEWEST_COUNTED);
        let rest = moves[counted.unwrap_or(0)..].iter();
        let first = counted.map(|count| format!("{{\"construction\":{count}}}"));
        write::list(first.into_iter().chain(rest.map(|j| write::cells(self.board().tiling(), j))))
    }
}

fn every_cell(board: &Board) -> Result<Vec<Cell>, Error> {
    let cause = "this board is too large to fill with pegs; give \"start\"";
    board.cells(Pegs::MOST_PEGS).ok_or_else(|| Error::new(cause))
}

fn take_out(start: &mut Vec<Cell>, empty: &[Cell], tiling: Tiling) -> Result<(), Error> {
    let (filled, emptied): (CellSet, CellSet) =
        (start.iter().copied().collect(), empty.iter().copied().collect());
    if let Some(&stray) = empty.iter().find(|&&cell| !filled.contains(cell)) {
        let cause = format!("there is no peg on {} to take out", tiling.show(stray));
        return Err(Error::new(cause).within("empty"));
    }
    start.retain(|&cell| !emptied.contains(cell));
    Ok(())
}

fn read_goal(node: Node, tiling: Tiling) -> Result<Goal, Error> {
    if node.is_object() {
        let fields = node.fields()?;
        fields.allow_only(&["reach"])?;
        return fields.required("reach", |cell| cell.cell(tiling)).map(Goal::Reach);
    } else if node.is_list() {
        return blocks::read(node, tiling).map(Goal::Exactly);
    }
    let is_one = node.text().is_ok_and(|word| word.trim().eq_ignore_ascii_case("one"));
    let wanted = r#""one", a list of cells, or {"reach": cell}"#;
    is_one.then_some(Goal::One).ok_or_else(|| node.expected(wanted))
}

fn read_construction(node: Node, from: &Pegs) -> Result<Vec<Jump>, Error> {
    let fields = node.fields()?;
    fields.allow_only(&["construction"])?;
    fields.required("construction", |count| {
        let construction = Construction::find(from).ok_or_else(|| {
            Error::new("it needs a square block with room round it, and a side no multiple of 3")
        })?;
        let count = count.integer(1, from.pegs().len() as i32 - 1)?;
        Ok(construction.remaining().take(count as usize).map(|step| step.jump).collect())
    })
}

fn write_puzzle(puzzle: &Pegs, cells: fn(Tiling, &[Cell]) -> String, object: &mut Object) {
    let tiling = puzzle.board().tiling();
    object.put("start", cells(tiling, &puzzle.pegs().sorted()));
    object.put("goal", write_goal(puzzle.goal(), tiling, cells));
    puzzle.line().into_iter().for_each(|row| object.put("line", row));
}

fn write_goal(goal: &Goal, tiling: Tiling, cells: fn(Tiling, &[Cell]) -> String) -> String {
    match goal {
        Goal::Exactly(wanted) => cells(tiling, wanted),
        Goal::One => write::text("one"),
        Goal::Reach(target) => format!("{{\"reach\":{}}}", write::cell(tiling, *target)),
    }
}
