//! Every set of cells that one move can change, and how a player points at each.

use super::{Family, Flip, Rules};
use crate::Cuboid;
use crate::order::{pair_rank, sort_by_rank};
use crate::placing::{held, laid, turned};
use crate::{Board, Cell, SetupError, Tiling};
use alloc::collections::BinaryHeap;
use alloc::{rc::Rc, vec::Vec};

/// The most cells that the patterns may have between them, counting those that a piece tries in vain.
const MOST_ENTRIES: usize = 4_000_000;

/// A direction in which cells line up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Line {
    Row,
    Column,
    Rising,
    Falling,
    /// Through the layers.
    Pillar,
}

impl Line {
    /// What the cells of one line share.
    pub(super) fn key(self, cell @ Cell { x, y, .. }: Cell) -> [i32; 2] {
        let z = cell.z();
        [[y, z], [x, z], [x + y, 0], [x - y, 0], [x, y]][self as usize]
    }
}

/// What a player can hold: with it, a cell or two say which move is meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A cell's neighbourhood.
    Neighbours,
    /// A whole line.
    Line(Line),
    /// A square or a rectangle, which takes two corners.
    Block,
    /// A piece in one orientation, round its origin.
    Piece(Vec<Cell>),
    /// The listed pattern with this index.
    Switch(usize),
}

/// A board with its rules, and the patterns that follow from them.
#[derive(Debug)]
pub(super) struct Patterns {
    pub(super) board: Rc<Board>,
    pub(super) rules: Rules,
    /// In reading order. A cell's index here is its *column*.
    pub(super) cells: Vec<Cell>,
    pub(super) kinds: Vec<Kind>,
    /// The columns of each pattern. Both the patterns and their columns increase.
    pub(super) all: Vec<Vec<u32>>,
}

impl PartialEq for Patterns {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.rules == other.rules
    }
}

impl Eq for Patterns {}

impl Patterns {
    pub(super) fn new(board: Rc<Board>, rules: Rules) -> Result<Self, SetupError> {
        let cells = crate::setup::listed(&board, "Flip", Flip::MOST_CELLS)?;
        rules.check(&board)?;
        let kinds = kinds(board.tiling(), &rules);
        let mut patterns = Self { board, rules, cells, kinds, all: Vec::new() };
        for switch in &patterns.rules.switches {
            let stray = |cell| SetupError::stray("flips", &patterns.board, cell);
            patterns.columns(switch).map_err(stray)?;
        }
        patterns.all = patterns.list().ok_or_else(|| {
            let cause = "these moves have more than 4,000,000 cells in all; try a smaller board";
            SetupError::new("", cause)
        })?;
        let Self { kinds, cells, board, rules, .. } = &mut patterns;
        // A way of lying that fits nowhere is not offered.
        kinds.retain(|kind| match kind {
            Kind::Piece(piece) if !rules.clips => {
                cells.iter().any(|&at| !laid(board, piece, piece[0], at, false).is_empty())
            }
            _ => true,
        });
        Ok(patterns)
    }

    pub(super) fn column(&self, cell: Cell) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    /// The columns of some cells in order, or else one that is off the board or repeated.
    pub(super) fn columns(&self, cells: &[Cell]) -> Result<Vec<u32>, Cell> {
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        let mut columns = Vec::with_capacity(cells.len());
        for cell in cells {
            let column = self.column(cell).map(|column| column as u32);
            columns.push(column.filter(|column| columns.last() != Some(column)).ok_or(cell)?);
        }
        Ok(columns)
    }

    fn list(&self) -> Option<Vec<Vec<u32>>> {
        let (mut all, mut room) = (Vec::new(), MOST_ENTRIES);
        let mut add = |cells: &[Cell], tried: usize| {
            room = room.checked_sub(cells.len().max(tried))?;
            all.extend(self.columns(cells).ok().filter(|columns| !columns.is_empty()));
            Some(())
        };
        for kind in &self.kinds {
            match kind {
                Kind::Line(line) => {
                    let mut cells = self.cells.clone();
                    sort_by_rank(&mut cells, |cell| pair_rank(line.key(cell)));
                    for cells in cells.chunk_by(|&a, &b| line.key(a) == line.key(b)) {
                        add(cells, 0)?;
                    }
                }
                &Kind::Switch(index) => add(&self.rules.switches[index], 0)?,
                Kind::Block => self.cells.iter().try_for_each(|&at| self.blocks(at, &mut add))?,
                Kind::Neighbours => {
                    let tried = self.rules.steps.offsets.as_ref().map_or(0, |steps| steps.len());
                    self.cells.iter().try_for_each(|&at| add(&self.neighbourhood(at), tried))?;
                }
                Kind::Piece(piece) => {
                    let handle = if self.rules.clips { Cell::default() } else { piece[0] };
                    for &at in &self.cells {
                        add(&laid(&self.board, piece, handle, at, self.rules.clips), piece.len())?;
                    }
                }
            }
        }
        // Another copy of the usual sort would add a kilobyte to a figure.
        let mut all = BinaryHeap::from(all).into_sorted_vec();
        all.dedup();
        Some(all)
    }

    /// The blocks with this top left corner.
    fn blocks(
        &self,
        corner: Cell,
        add: &mut dyn FnMut(&[Cell], usize) -> Option<()>,
    ) -> Option<()> {
        let any_shape = self.rules.families.contains(&Family::Rectangles);
        if self.board.tiling().is_cube() {
            return self.boxes(corner, any_shape, add);
        }
        let block = |w, h| -> Option<Vec<Cell>> {
            let cells = crate::boards::block(Tiling::SQUARE, [corner.x, corner.y], [w, h]);
            cells.map(|cell| self.board.contains(cell).then_some(cell)).collect()
        };
        for height in 1 + i32::from(!any_shape).. {
            let narrowest = if any_shape { 1 } else { height };
            for width in narrowest..=if any_shape { i32::MAX } else { height } {
                match block(width, height) {
                    Some(cells) => add(&cells, 0)?,
                    None if width == narrowest => return Some(()),
                    None => break,
                }
            }
        }
        Some(())
    }

    /// The same for cubes.
    fn boxes(
        &self,
        corner: Cell,
        any_shape: bool,
        add: &mut dyn FnMut(&[Cell], usize) -> Option<()>,
    ) -> Option<()> {
        let mut fits = |size| {
            let cells = Cuboid { low: corner.point(), size }.points().map(Cell::cube);
            let cells: Option<Vec<Cell>> =
                cells.map(|cell| self.board.contains(cell).then_some(cell)).collect();
            cells.map_or(Some(false), |cells| add(&cells, 0).map(|()| true))
        };
        let mut size = if any_shape { [1; 3] } else { [2; 3] };
        loop {
            // Like an odometer: once a box does not fit, the next side grows.
            match (fits(size)?, size) {
                (true, _) if !any_shape => size = size.map(|side| side + 1),
                (true, _) => size[0] += 1,
                (false, [1, 1, _]) => return Some(()),
                (false, _) if !any_shape => return Some(()),
                (false, [1, _, depth]) => size = [1, 1, depth + 1],
                (false, [_, height, depth]) => size = [1, height + 1, depth],
            }
        }
    }

    pub(super) fn neighbourhood(&self, cell: Cell) -> Vec<Cell> {
        let mut cells = self.rules.steps.landings(&self.board, cell);
        cells.extend(self.rules.has_itself.then_some(cell));
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// What a tap on a cell of the board changes, with a kind in hand.
    pub(super) fn at(&self, kind: &Kind, at: Cell) -> Vec<Cell> {
        match kind {
            Kind::Neighbours => self.neighbourhood(at),
            Kind::Line(line) => {
                self.cells.iter().copied().filter(|&cell| line.key(cell) == line.key(at)).collect()
            }
            Kind::Piece(piece) if self.rules.clips => {
                laid(&self.board, piece, Cell::default(), at, true)
            }
            Kind::Piece(piece) => held(&self.board, piece, at, &|_| true).unwrap_or_default(),
            &Kind::Switch(index) if self.rules.switches[index].contains(&at) => {
                self.rules.switches[index].clone()
            }
            Kind::Switch(_) | Kind::Block => Vec::new(),
        }
    }
}

fn kinds(tiling: Tiling, rules: &Rules) -> Vec<Kind> {
    let mut kinds = Vec::new();
    let mut add = |kind| {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    };
    for family in &rules.families {
        add(match family {
            Family::Neighbours => Kind::Neighbours,
            Family::Rows => Kind::Line(Line::Row),
            Family::Columns => Kind::Line(Line::Column),
            Family::Pillars => Kind::Line(Line::Pillar),
            Family::Diagonals => Kind::Line(Line::Rising),
            Family::Squares | Family::Rectangles => Kind::Block,
        });
        if *family == Family::Diagonals && tiling == Tiling::SQUARE {
            add(Kind::Line(Line::Falling));
        }
    }
    for piece in &rules.pieces {
        turned(tiling, piece, rules.motions, rules.clips)
            .into_iter()
            .map(Kind::Piece)
            .for_each(&mut add);
    }
    let used = (0..rules.switches.len()).filter(|&index| !rules.switches[index].is_empty());
    kinds.extend(used.map(Kind::Switch));
    kinds
}
