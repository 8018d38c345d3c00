//! The question, the rules and the moves in words.

use super::{Family, Flip, Goal, Kind, Line, Move};
use crate::cover::{Motions, Shape};
use crate::words::{alternatives, whole as signed};
use crate::{Cell, Game, Tiling};
use alloc::{format, string::String, string::ToString, vec, vec::Vec};

#[doc(hidden)]
impl Flip {
    pub(super) fn ask(&self) -> String {
        match (self.has_lamps(), self.goal(), self.level()) {
            (true, _, Some(0)) => "Can every lamp be put out?",
            (true, _, Some(_)) => "Can every lamp be lit?",
            (true, Goal::Exactly(_), _) => "Can the ringed lamps be lit, and no others?",
            (true, Goal::Equal, _) => "Can the lamps be made all lit or all dark?",
            (true, Goal::One, _) => "Can exactly one lamp be left lit?",
            (_, _, Some(level)) => return format!("Can every number be made {}?", signed(level)),
            (_, Goal::Exactly(_), _) => "Can each number be made the small one under it?",
            (_, Goal::Equal, _) => "Can all the numbers be made equal?",
            (_, Goal::One, _) => "Can one number be made 1, and all the others 0?",
        }
        .into()
    }

    /// The rules, a sentence each, but for how the board is glued.
    pub fn rules_in_words(&self) -> Vec<String> {
        let rules = self.rules();
        let mut moves: Vec<String> = rules.families.iter().map(|&f| self.noun(f).into()).collect();
        let names = rules.pieces.iter().map(|piece| self.name_piece(piece));
        let names = names.collect::<Option<Vec<_>>>().filter(|names| names.len() <= 3);
        moves.extend(match names {
            Some(names) => names.into_iter().map(|name| format!("any {name}")).collect(),
            None => vec!["any copy of a piece shown".into()],
        });
        moves.extend(match rules.switches.len() {
            0 => None,
            1 => Some("the one fixed group of cells".into()),
            count => Some(format!("one of {count} fixed groups of cells")),
        });
        let mut sentences = vec![match (self.has_lamps(), alternatives(moves)) {
            (_, moves) if moves.is_empty() => "No move is allowed.".into(),
            (true, moves) => format!("A move switches {moves}: lit to dark, and dark to lit."),
            (_, moves) if rules.may_subtract => {
                format!("A move adds 1 to each number in {moves}, or takes 1 from each.")
            }
            (_, moves) => format!("A move adds 1 to each number in {moves}."),
        }];
        if rules.modulus > 2 {
            sentences.push(format!("After {} comes 0 again.", rules.modulus - 1));
        }
        if rules.families.contains(&Family::Diagonals) && self.board().tiling() == Tiling::SQUARE {
            sentences.push("Short diagonals count, and so does a corner alone.".into());
        }
        if rules.families.contains(&Family::Neighbours) {
            let steps = rules.steps.in_words(self.board());
            let faces = self
                .board()
                .tiling()
                .is_cube()
                .then(|| "Neighbours share a face, in one layer or the next.".into());
            sentences.extend(steps.map(|step| format!("A neighbour is {step} away.")).or(faces));
        }
        if !rules.pieces.is_empty() {
            let tiling = self.board().tiling();
            sentences.extend(
                (rules.motions != Motions::usual(tiling))
                    .then(|| rules.motions.in_words(tiling).into()),
            );
            sentences.extend(rules.clips.then(|| "A piece may hang off the board.".into()));
        }
        sentences
    }

    fn noun(&self, family: Family) -> &'static str {
        match family {
            Family::Neighbours if self.rules().has_itself => "a cell and its neighbours",
            Family::Neighbours => "the neighbours of a cell, without that cell",
            Family::Rows => "a row",
            Family::Columns => "a column",
            Family::Pillars => "a pillar through the layers",
            Family::Diagonals => "a diagonal",
            Family::Squares if self.board().tiling().is_cube() => "a cube of 2 × 2 × 2 or more",
            Family::Squares => "a square block of 2 × 2 or more",
            Family::Rectangles => "a rectangular block of any size",
        }
    }

    /// Such as "domino".
    pub fn name_piece(&self, piece: &[Cell]) -> Option<String> {
        Some(Shape::new(self.board().tiling(), piece.iter().copied()).ok()?.name()?.singular)
    }

    /// The cell whose neighbourhood a pattern is, if taps on cells are moves.
    pub fn centre_of(&self, pattern: &[Cell]) -> Option<Cell> {
        self.kinds().contains(&Kind::Neighbours).then_some(())?;
        let mut sorted = pattern.to_vec();
        sorted.sort_unstable();
        let round = self.patterns.neighbourhood(*pattern.first()?);
        let mut candidates = round.into_iter().chain(pattern.iter().copied()).take(1000);
        candidates.find(|&cell| self.patterns.neighbourhood(cell) == sorted)
    }

    /// Such as "row 3", or "c3 and its neighbours".
    pub fn name_pattern(&self, cells: &[Cell]) -> String {
        let board = self.board();
        let (Some(&first), Some(&last)) = (cells.iter().min(), cells.iter().max()) else {
            return String::new();
        };
        let [from, to] = [first, last].map(|cell| board.spoken(cell));
        if let Some(centre) = self.centre_of(cells).map(|cell| board.spoken(cell)) {
            return match self.rules().has_itself {
                true => format!("{centre} and its neighbours"),
                false => format!("the neighbours of {centre}"),
            };
        }
        for kind in self.kinds().iter().filter(|_| cells.len() > 1) {
            match kind {
                &Kind::Line(line)
                    if cells.iter().all(|&cell| line.key(cell) == line.key(first))
                        && self.patterns.at(kind, first).len() == cells.len() =>
                {
                    let (noun, name) = match line {
                        Line::Row => ("row", board.name_row(first.y)),
                        Line::Column => ("column", board.name_column(first.x)),
                        Line::Pillar => ("pillar", None),
                        _ => ("diagonal", None),
                    };
                    return match name {
                        Some(name) if board.tiling().is_cube() => format!(
                            "{noun} {name} in {}",
                            board.name_layer(first).unwrap_or_default()
                        ),
                        Some(name) => format!("{noun} {name}"),
                        None => format!("the {noun} from {from} to {to}"),
                    };
                }
                Kind::Block => {
                    let is_inside = |cell: &Cell| (first.x..=last.x).contains(&cell.x);
                    let side = |low: i32, high: i32| u64::from(high.abs_diff(low)) + 1;
                    let area =
                        side(first.x, last.x) * side(first.y, last.y) * side(first.z(), last.z());
                    if area == cells.len() as u64 && cells.iter().all(is_inside) {
                        return format!("the block from {from} to {to}");
                    }
                }
                _ => {}
            }
        }
        board.name_cells(cells)
    }

    /// Such as "switch row 3", or "add 1 to a1 and b1".
    pub fn name_move(&self, action: &Move) -> String {
        let verb = match action.subtracts {
            _ if self.has_lamps() => "switch",
            true => "take 1 from",
            false => "add 1 to",
        };
        format!("{verb} {}", self.name_pattern(&action.cells))
    }

    /// Such as "lit", or "−3".
    pub fn name_number(&self, number: i32) -> String {
        match number {
            _ if !self.has_lamps() => signed(number),
            0 => "dark".to_string(),
            _ => "lit".to_string(),
        }
    }
}
