//! The position, and which pieces may be laid on it.

use super::shape::check_tiling;
use super::{CoverError, Motions, Refusal, Shape};
use crate::{Board, Cell, CellSet, Game, words};
use alloc::{format, rc::Rc, string::String, vec, vec::Vec};
use hashbrown::HashMap;

/// One kind of piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its outline.
    pub shape: Shape,
    /// Exactly how many copies a covering uses, or `None` for any number.
    pub count: Option<u32>,
}

/// A piece on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// Which of [`Cover::pieces`] it is.
    pub piece: usize,
    /// Its cells in reading order.
    pub cells: Rc<[Cell]>,
}

/// The listed pieces that the allowed motions carry into one another.
///
/// The motions form a group, so two pieces share all their orientations or none.
#[derive(Debug, PartialEq)]
pub(super) struct Family {
    pub(super) pieces: Vec<usize>,
    pub(super) orientations: Vec<Shape>,
}

#[derive(Debug, PartialEq)]
struct Puzzle {
    pieces: Vec<Piece>,
    motions: Motions,
    families: Vec<Family>,
    family_of: HashMap<Shape, usize>,
}

#[derive(Clone, Debug, PartialEq)]
struct Progress {
    placed: Vec<Placed>,
    covered: CellSet,
    left: Vec<Option<u32>>,
}

/// A position of Cover. A clone shares everything until one of the two is played on.
#[derive(Clone, Debug, PartialEq)]
pub struct Cover {
    board: Rc<Board>,
    puzzle: Rc<Puzzle>,
    progress: Rc<Progress>,
}

impl Cover {
    /// The most cells on a board.
    pub const MOST_CELLS: usize = 5_000_000;
    /// The most kinds of piece.
    pub const MOST_PIECES: usize = 1_000;
    /// The most cells that the counted pieces may have, over all their copies.
    pub const MOST_COUNTED_CELLS: u64 = 1_000_000_000;

    /// A bare board. It may have no cells, and there may be no pieces.
    ///
    /// When several pieces have the same shape their counts add up, and if one of them has no count
    /// then the others only set a minimum.
    pub fn new(
        board: impl Into<Rc<Board>>,
        pieces: Vec<Piece>,
        motions: Motions,
    ) -> Result<Self, CoverError> {
        let board = board.into();
        check_board(&board)?;
        check_pieces(&board, &pieces)?;
        let (mut families, mut family_of) = (Vec::<Family>::new(), HashMap::new());
        for (piece, Piece { shape, .. }) in pieces.iter().enumerate() {
            let family = family_of.get(shape).copied().unwrap_or(families.len());
            if family == families.len() {
                let orientations = shape.orientations(motions);
                family_of.extend(orientations.iter().map(|shape| (shape.clone(), family)));
                families.push(Family { pieces: vec![], orientations });
            }
            families[family].pieces.push(piece);
        }
        let left = pieces.iter().map(|piece| piece.count).collect();
        let progress = Rc::new(Progress { placed: vec![], covered: CellSet::new(), left });
        let puzzle = Rc::new(Puzzle { pieces, motions, families, family_of });
        Ok(Self { board, puzzle, progress })
    }

    /// The kinds of piece, as listed.
    pub fn pieces(&self) -> &[Piece] {
        &self.puzzle.pieces
    }

    /// How the pieces may be moved.
    pub fn motions(&self) -> Motions {
        self.puzzle.motions
    }

    /// For each kind of piece, how many copies are still to be laid, or `None` for any number.
    pub fn left(&self) -> &[Option<u32>] {
        &self.progress.left
    }

    /// The pieces on the board, in the order that they were laid.
    pub fn placed(&self) -> &[Placed] {
        &self.progress.placed
    }

    /// The cells under those pieces.
    pub fn covered(&self) -> &CellSet {
        &self.progress.covered
    }

    /// The cells still to be covered, in reading order.
    pub fn uncovered(&self) -> Vec<Cell> {
        let mut cells = self.board.cells(Self::MOST_CELLS).unwrap_or_default();
        cells.retain(|&cell| !self.covered().contains(cell));
        cells
    }

    /// How many cells are still to be covered.
    pub fn uncovered_count(&self) -> usize {
        self.board.tile_count().unwrap_or(0) as usize - self.covered().len()
    }

    /// Which kind of piece would be laid on these cells, or why none can be.
    pub fn check(&self, cells: &[Cell]) -> Result<usize, Refusal> {
        if !cells.iter().all(|&cell| self.board.contains(cell)) {
            return Err(Refusal::OffBoard);
        }
        if cells.iter().any(|&cell| self.covered().contains(cell)) {
            return Err(Refusal::Overlap);
        }
        let shape = Shape::normalised(self.board.tiling(), cells.to_vec());
        let Some(&family) = self.puzzle.family_of.get(&shape) else {
            return Err(self.why_unlisted(cells));
        };
        // Counted copies go first: the uncounted ones never run out.
        let alike = || self.families()[family].pieces.iter().copied();
        let counted = alike().find(|&piece| self.left()[piece].is_some_and(|left| left > 0));
        counted.or_else(|| alike().find(|&piece| self.left()[piece].is_none())).ok_or_else(|| {
            Refusal::UsedUp(alike().filter_map(|piece| self.pieces()[piece].count).sum())
        })
    }

    /// Each way in which a kind of piece may lie, or none if there is no such kind.
    pub fn orientations(&self, piece: usize) -> &[Shape] {
        let family =
            self.pieces().get(piece).and_then(|piece| self.puzzle.family_of.get(&piece.shape));
        family.map_or(&[], |&family| &self.families()[family].orientations)
    }

    /// A place for a piece in this orientation that covers all these cells, and that holds them
    /// as near its middle as it can.
    pub fn fit(&self, shape: &Shape, over: &[Cell]) -> Option<Vec<Cell>> {
        let target = *over.last()?;
        let mut places =
            shape.anchors(target.t).into_iter().map(|anchor| shape.laid(anchor, target));
        places
            .find(|cells| over.iter().all(|cell| cells.contains(cell)) && self.check(cells).is_ok())
    }

    fn why_unlisted(&self, cells: &[Cell]) -> Refusal {
        let Ok(shape) = Shape::new(self.board.tiling(), cells.iter().copied()) else {
            return Refusal::NotAPiece;
        };
        let is_listed = |shape: &Shape| self.puzzle.family_of.contains_key(shape);
        let is_reached_by =
            |rotate, reflect| shape.orientations(Motions { rotate, reflect }).iter().any(is_listed);
        if is_reached_by(true, false) {
            Refusal::Turned
        } else if is_reached_by(false, true) {
            Refusal::Flipped
        } else if is_reached_by(true, true) {
            Refusal::TurnedAndFlipped
        } else {
            Refusal::NotAPiece
        }
    }

    pub(super) fn families(&self) -> &[Family] {
        &self.puzzle.families
    }
}

impl Game for Cover {
    const NAME: &str = "cover";

    type Overlay = super::Overlay;
    /// The cells of one piece, in any order.
    type Move = Vec<Cell>;
    type Refusal = Refusal;

    fn board(&self) -> &Rc<Board> {
        &self.board
    }

    fn question(&self) -> String {
        let phrase = |Piece { shape, count }: &Piece| {
            let name = self.name_apart(shape)?;
            Some(match count {
                None => name.plural,
                Some(count) => name.copies((*count).into()),
            })
        };
        let pieces = Some(self.pieces()).filter(|pieces| (1..=3).contains(&pieces.len()));
        let phrases =
            pieces.and_then(|pieces| pieces.iter().map(phrase).collect::<Option<Vec<_>>>());
        format!("Can {} cover this board?", phrases.map_or("these pieces".into(), words::list))
    }

    fn play(&mut self, cells: &Vec<Cell>) -> Result<(), Refusal> {
        let piece = self.check(cells)?;
        let progress = Rc::make_mut(&mut self.progress);
        let mut cells = cells.clone();
        cells.sort_unstable();
        for &cell in &cells {
            progress.covered.insert(cell);
        }
        progress.left[piece] = progress.left[piece].map(|left| left - 1);
        progress.placed.push(Placed { piece, cells: cells.into() });
        Ok(())
    }

    fn is_won(&self) -> bool {
        self.uncovered_count() == 0 && self.left().iter().flatten().all(|&left| left == 0)
    }
}

fn check_board(board: &Board) -> Result<(), CoverError> {
    check_tiling(board.tiling())?;
    match board.tile_count() {
        _ if board.wrap().is_some() => Err(CoverError::Wrapped),
        None => Err(CoverError::Unbounded),
        Some(count) if count > Cover::MOST_CELLS as u64 => Err(CoverError::BoardTooLarge),
        Some(_) => Ok(()),
    }
}

fn check_pieces(board: &Board, pieces: &[Piece]) -> Result<(), CoverError> {
    let size = |piece: &Piece| piece.shape.cells().len() as u64;
    let counted = |piece: &Piece| size(piece) * u64::from(piece.count.unwrap_or(0));
    if pieces.len() > Cover::MOST_PIECES {
        Err(CoverError::TooManyPieces)
    } else if let Some(other) = pieces.iter().find(|p| p.shape.tiling() != board.tiling()) {
        let (piece, board) = (other.shape.tiling().name(), board.tiling().name());
        Err(CoverError::OtherTiling { piece, board })
    } else if pieces.iter().map(size).sum::<u64>() > Shape::MOST_CELLS as u64 {
        Err(CoverError::PiecesTooLarge)
    } else if pieces.iter().map(counted).sum::<u64>() > Cover::MOST_COUNTED_CELLS {
        Err(CoverError::CountsTooLarge)
    } else {
        Ok(())
    }
}
