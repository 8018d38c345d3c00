//! What stands on the board, and what may be added.

use super::{Goal, Rules};
use crate::cells::CellMap;
use crate::placing::{held, laid, turned};
use crate::{Board, Cell, Game, SetupError};
use alloc::{rc::Rc, string::String, vec, vec::Vec};

/// The most cells that all the places for pieces, or all the steps, may come to.
const MOST_ENTRIES: usize = 2_000_000;

/// One move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Move {
    /// A mark, a guard or a peaceful piece.
    Cell(Cell),
    /// A piece's cells in any order, or where a beetle starts and lands.
    Cells(Vec<Cell>),
}

impl Move {
    /// Its cells, of either kind.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Cell(cell) => core::slice::from_ref(cell),
            Self::Cells(cells) => cells,
        }
    }
}

/// Why a move is illegal, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the documentation")]
pub enum Refusal {
    #[error("That is not on the board.")]
    OffBoard,
    #[error("Those cells are not the shape of a piece.")]
    NotAPiece,
    #[error("Every piece of that kind is on the board already.")]
    UsedUp,
    #[error("There is no room there: it would lie on too many others.")]
    Overlap,
    #[error("That piece would touch another.")]
    Touching,
    #[error("A move here is one cell.")]
    NotACell,
    #[error("That cell is taken.")]
    Taken,
    #[error("That cell is a step from another piece.")]
    Attacked,
    #[error("That beetle has stepped already.")]
    Stepped,
    #[error("A beetle takes exactly one step, and stays only if it has none.")]
    NotAStep,
}

#[derive(Debug, PartialEq, Eq)]
struct Table {
    board: Rc<Board>,
    rules: Rules,
    cells: Vec<Cell>,
    /// Each way in which a piece can lie, with the index of that piece.
    ways: Vec<(usize, Vec<Cell>)>,
}

#[derive(Clone, Debug, Default)]
struct Progress {
    /// Each move, with the index of its piece.
    placed: Vec<(usize, Move)>,
    /// How many pieces or marks are on each site, or whether its beetle has left.
    load: CellMap<u32>,
    /// Whether a cell is a step from a piece, or has been landed on.
    is_reached: CellMap<u32>,
    left: Vec<Option<u32>>,
    /// No place for a piece starts on so many of the first cells. Moves never make room, so it only grows.
    filled: usize,
}

/// A position of Place. A clone shares everything until one of the two is played on.
#[derive(Clone, Debug)]
pub struct Place {
    table: Rc<Table>,
    progress: Rc<Progress>,
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        self.table == other.table && self.placed() == other.placed()
    }
}

impl Place {
    /// The most cells on a board.
    pub const MOST_CELLS: usize = 10_000;

    /// What the position comes to: the things placed, or the cells that no beetle has landed on.
    pub fn number(&self) -> u32 {
        match self.goal() {
            Goal::Beetles => {
                self.cells().iter().filter(|&&cell| !self.is_reached(cell)).count() as u32
            }
            _ => self.placed().len() as u32,
        }
    }
}

#[doc(hidden)]
impl Place {
    /// A bare board.
    pub fn new(board: impl Into<Rc<Board>>, rules: Rules) -> Result<Self, SetupError> {
        let board: Rc<Board> = board.into();
        let cells = crate::setup::listed(&board, "Place", Self::MOST_CELLS)?;
        rules.check(&board)?;
        let mut ways: Vec<(usize, Vec<Cell>)> = Vec::new();
        for (index, piece) in rules.pieces.iter().enumerate() {
            for way in turned(board.tiling(), piece.shape.cells(), rules.motions, false) {
                match ways.iter().find(|other| other.1 == way) {
                    None => ways.push((index, way)),
                    Some(twin) if piece.count.or(rules.pieces[twin.0].count).is_none() => {}
                    Some(_) => {
                        return Err(SetupError::new(
                            "pieces",
                            "two have the same shape; list it once, with one count",
                        ));
                    }
                }
            }
        }
        let mut room = MOST_ENTRIES
            .checked_sub(cells.len() * ways.iter().map(|way| way.1.len()).sum::<usize>());
        for &cell in cells.iter().filter(|_| !rules.goal.has_pieces()) {
            room = room.and_then(|room| room.checked_sub(rules.steps.landings(&board, cell).len()));
        }
        room.ok_or_else(|| {
            SetupError::new(
                "",
                "these moves have more than 2,000,000 cells in all; try a smaller board",
            )
        })?;
        let left = rules.pieces.iter().map(|piece| piece.count).collect();
        Ok(Self {
            table: Rc::new(Table { board, rules, cells, ways }),
            progress: Rc::new(Progress { left, ..Progress::default() }),
        })
    }

    /// What is placed, and what for.
    pub fn rules(&self) -> &Rules {
        &self.table.rules
    }

    /// What is asked for.
    pub fn goal(&self) -> Goal {
        self.rules().goal
    }

    /// In reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.table.cells
    }

    /// Each way in which a piece can lie, with the index of that piece.
    pub fn ways(&self) -> &[(usize, Vec<Cell>)] {
        &self.table.ways
    }

    /// The moves so far, each with the index of its piece.
    pub fn placed(&self) -> &[(usize, Move)] {
        &self.progress.placed
    }

    /// For each kind of piece, how many are still to be laid, or `None` for any number.
    pub fn left(&self) -> &[Option<u32>] {
        &self.progress.left
    }

    /// Whether every piece has a count, so that the only question is whether they can all be laid.
    pub fn is_all_counted(&self) -> bool {
        self.goal().lays_pieces() && self.left().iter().all(Option::is_some)
    }

    /// How many pieces or marks are on a site, or whether its beetle has left.
    pub fn load(&self, site: Cell) -> u32 {
        self.progress.load.get(site)
    }

    /// Whether a cell is a step from something placed, or has been landed on.
    pub fn is_reached(&self, cell: Cell) -> bool {
        self.progress.is_reached.get(cell) > 0
    }

    /// Whether a cell is still to be covered or guarded.
    pub fn is_bare(&self, cell: Cell) -> bool {
        let is_done =
            if self.goal() == Goal::Guard { self.is_reached(cell) } else { self.load(cell) > 0 };
        self.goal().has_targets()
            && !is_done
            && self.rules().targets.as_ref().is_none_or(|targets| targets.contains(cell))
    }

    /// What something on a cell attacks or guards, or where its beetle may land.
    pub fn reach(&self, from: Cell) -> Vec<Cell> {
        let mut cells = self.rules().steps.landings(self.board(), from);
        let has_itself = match self.goal() {
            Goal::Guard => self.rules().has_itself,
            goal => goal == Goal::Beetles && cells.is_empty(),
        };
        cells.extend(has_itself.then_some(from));
        cells
    }

    /// What a piece takes up, in order: its cells, or if pieces may not touch, their corners. A cell
    /// names the corner at its top left, and a cube the lower of two such.
    pub fn sites(&self, cells: &[Cell]) -> Vec<Cell> {
        let corners = if self.rules().is_apart { 4 } else { 1 };
        let mut sites = Vec::new();
        cells.iter().for_each(|cell| {
            sites.extend((0..corners).map(|corner| cell.shifted(corner % 2, corner / 2)))
        });
        if self.board().tiling().is_cube() && self.rules().is_apart {
            (0..sites.len()).for_each(|at| sites.push(sites[at].raised(1)));
        }
        sites.sort_unstable();
        sites.dedup();
        sites
    }

    fn has_room(&self, piece: usize, cells: &[Cell]) -> Result<usize, Refusal> {
        match self.sites(cells).into_iter().all(|site| self.load(site) < self.rules().depth) {
            _ if self.left()[piece] == Some(0) => Err(Refusal::UsedUp),
            true => Ok(piece),
            false if self.rules().is_apart => Err(Refusal::Touching),
            false => Err(Refusal::Overlap),
        }
    }

    /// Every place where one more piece fits, with the index of that piece. Marks leave it no room.
    pub fn openings(&self) -> impl Iterator<Item = (usize, Vec<Cell>)> + '_ {
        self.cells()[self.progress.filled..].iter().flat_map(|&at| self.openings_at(at))
    }

    fn openings_at(&self, at: Cell) -> impl Iterator<Item = (usize, Vec<Cell>)> + '_ {
        let all = self
            .ways()
            .iter()
            .map(move |(piece, way)| (*piece, laid(self.board(), way, way[0], at, false)));
        all.filter(|(piece, cells)| !cells.is_empty() && self.has_room(*piece, cells).is_ok())
    }

    /// The first of the [`openings`](Self::openings).
    pub fn first_opening(&self) -> Option<Vec<Cell>> {
        Some(self.openings().next()?.1)
    }

    /// Where one of the ways can be laid over some cells.
    pub fn fit(&self, (piece, way): &(usize, Vec<Cell>), over: &[Cell]) -> Option<Vec<Cell>> {
        let fits = |cells: &[Cell]| {
            over.iter().all(|cell| cells.contains(cell)) && self.has_room(*piece, cells).is_ok()
        };
        held(self.board(), way, *over.last()?, &fits)
    }

    /// The index of the piece that a legal move lays, or 0 if it lays none.
    pub fn check(&self, cells: &[Cell]) -> Result<usize, Refusal> {
        match (self.goal(), cells) {
            _ if !cells.iter().all(|&cell| self.board().contains(cell)) => Err(Refusal::OffBoard),
            (Goal::Pack | Goal::Cover, _) => {
                let mut sorted = cells.to_vec();
                sorted.sort_unstable();
                let is_it = |way: &[Cell]| {
                    held(self.board(), way, sorted[0], &|laid| laid == sorted).is_some()
                };
                let found =
                    self.ways().iter().rfind(|(_, way)| way.len() == cells.len() && is_it(way));
                self.has_room(found.ok_or(Refusal::NotAPiece)?.0, cells)
            }
            (Goal::Beetles, &[from, _]) if self.load(from) > 0 => Err(Refusal::Stepped),
            (Goal::Beetles, &[from, to]) if self.reach(from).contains(&to) => Ok(0),
            (Goal::Beetles, _) => Err(Refusal::NotAStep),
            (_, &[cell]) if self.load(cell) > 0 => Err(Refusal::Taken),
            (Goal::Peace, &[cell])
                if self.is_reached(cell)
                    || self.reach(cell).iter().any(|&to| self.load(to) > 0) =>
            {
                Err(Refusal::Attacked)
            }
            (_, [_]) => Ok(0),
            _ => Err(Refusal::NotACell),
        }
    }

    /// Whether one of a region's cells has no side in common with the others.
    pub fn is_scattered(&self, cells: &[Cell]) -> bool {
        let members: crate::CellSet = cells.iter().copied().collect();
        let is_alone = |&cell: &Cell| {
            !self.board().tiling().neighbours(cell).any(|next| members.contains(next))
        };
        cells.len() > 1 && cells.iter().any(is_alone)
    }

    /// Whether the position is an answer, good or bad.
    pub fn is_complete(&self) -> bool {
        self.left().iter().flatten().all(|&left| left == 0)
            && match self.goal() {
                Goal::Block => self.first_opening().is_none(),
                Goal::Beetles => self.placed().len() == self.cells().len(),
                _ => !self.cells().iter().any(|&cell| self.is_bare(cell)),
            }
    }

    /// Whether nothing more can be added.
    pub fn is_full(&self) -> bool {
        match self.goal() {
            Goal::Pack | Goal::Cover => self.first_opening().is_none(),
            Goal::Peace => self.cells().iter().all(|&cell| self.check(&[cell]).is_err()),
            _ => self.placed().len() == self.cells().len(),
        }
    }
}

impl Game for Place {
    const NAME: &str = "place";

    type Overlay = super::Overlay;
    type Move = Move;
    type Refusal = Refusal;

    fn board(&self) -> &Rc<Board> {
        &self.table.board
    }

    fn question(&self) -> String {
        self.ask()
    }

    fn play(&mut self, action: &Move) -> Result<(), Refusal> {
        let (cells, piece) = (action.cells(), self.check(action.cells())?);
        let (taken, reached) = match self.goal() {
            Goal::Beetles => (vec![cells[0]], vec![cells[1]]),
            Goal::Peace | Goal::Guard => (cells.into(), self.reach(cells[0])),
            _ => (self.sites(cells), Vec::new()),
        };
        let lays = self.goal().lays_pieces();
        let progress = Rc::make_mut(&mut self.progress);
        taken.into_iter().for_each(|site| *progress.load.get_mut(site) += 1);
        reached.into_iter().for_each(|cell| *progress.is_reached.get_mut(cell) = 1);
        if let Some(Some(left)) = progress.left.get_mut(piece).filter(|_| lays) {
            *left -= 1;
        }
        progress.placed.push((piece, action.clone()));
        let is_filled = |at: &&Cell| self.openings_at(**at).next().is_none();
        let filled = self.cells()[self.progress.filled..].iter().take_while(is_filled).count();
        Rc::make_mut(&mut self.progress).filled += filled;
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.is_all_counted() && self.is_complete()
    }
}
