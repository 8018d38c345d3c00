//! The piece in the reader's hand: turning it, seeing where it would go, laying it and lifting it.

use crate::action::Input;
use crate::state::State;
use tileproof_core::cover::{Cover, Placed, Refusal, Shape};
use tileproof_core::{Cell, Game};

#[derive(Default)]
pub(super) struct Held {
    pub(super) piece: usize,
    /// How it is turned, once it has been.
    turned: Option<Shape>,
    /// The tiles that the piece must cover: the one under the pointer, or the end of a drag.
    trail: Vec<Cell>,
    lifted: Option<Lifted>,
}

/// A laid piece that is being dragged.
struct Lifted {
    /// Its place among the laid pieces.
    index: usize,
    /// The board without it.
    without: Cover,
    /// The tile by which it was picked up, and those that it lay on. Turning it lets go of them.
    grip: Option<(Cell, Vec<Cell>)>,
}

fn piece_on(game: &Cover, cell: Cell) -> Option<usize> {
    game.covered()
        .contains(cell)
        .then(|| game.placed().iter().position(|placed| placed.cells.contains(&cell)))?
}

fn moves_without(game: &Cover, index: usize) -> impl Iterator<Item = Vec<Cell>> + '_ {
    game.placed()
        .iter()
        .enumerate()
        .filter(move |&(other, _)| other != index)
        .map(|(_, placed)| placed.cells.to_vec())
}

fn lay_only(state: &mut State<Cover>, pieces: Vec<Vec<Cell>>) {
    if let Err(error) = state.work.rewrite(pieces) {
        state.refuse(error.reason());
    }
}

impl Held {
    pub(super) fn shape<'a>(&'a self, game: &'a Cover) -> Option<&'a Shape> {
        self.turned.as_ref().or(game.pieces().get(self.piece).map(|piece| &piece.shape))
    }

    pub(super) fn take(&mut self, piece: usize) {
        (self.piece, self.turned) = (piece, None);
    }

    /// Lets go of a piece that is no longer there to be laid.
    pub(super) fn catch_up(&mut self, game: &Cover) {
        let is_left = |piece: usize| game.left().get(piece).is_some_and(|&left| left != Some(0));
        if !is_left(self.piece) {
            self.take((0..game.pieces().len()).find(|&piece| is_left(piece)).unwrap_or(0));
        }
        self.turned.take_if(|shape| !game.orientations(self.piece).contains(shape));
    }

    pub(super) fn lifted(&self) -> Option<usize> {
        self.lifted.as_ref().map(|lifted| lifted.index)
    }

    pub(super) fn is_over_board(&self) -> bool {
        !self.trail.is_empty()
    }

    /// The cell that a tap would fall on, unless a drag is under way.
    pub(super) fn pointed(&self) -> Option<Cell> {
        self.trail.first().copied().filter(|_| self.trail.len() == 1 && self.lifted.is_none())
    }

    /// The piece as held if it fits, else turned another way. A drag may also spell out another kind.
    pub(super) fn fit(&self, game: &Cover, over: &[Cell]) -> Option<Vec<Cell>> {
        let others = (0..game.pieces().len()).filter(|_| over.len() > 1);
        let turned =
            [self.piece].into_iter().chain(others).flat_map(|piece| game.orientations(piece));
        let mut shapes = self.shape(game).into_iter().chain(turned).take(200);
        shapes.find_map(|shape| game.fit(shape, over))
    }

    /// Where the piece would go, and whether it may.
    pub(super) fn ghost(&self, game: &Cover) -> Option<(Vec<Cell>, bool)> {
        let game = self.lifted.as_ref().map_or(game, |lifted| &lifted.without);
        let last = *self
            .trail
            .last()
            .filter(|&&cell| game.board().contains(cell) && !game.covered().contains(cell))?;
        if let Some(Lifted { grip: Some((by, cells)), .. }) = &self.lifted {
            let slide = |cell: &Cell| game.board().tiling().slid(*cell, *by, last);
            let cells: Vec<Cell> = cells.iter().map(slide).collect();
            let fits = game.check(&cells).is_ok();
            return Some((cells, fits));
        }
        let fitting = self.fit(game, &self.trail).map(|cells| (cells, true));
        fitting.or_else(|| Some((self.shape(game)?.held_over(last), false)))
    }

    fn hold(&mut self, game: &Cover, placed: &Placed) {
        (self.piece, self.turned) =
            (placed.piece, Shape::new(game.board().tiling(), placed.cells.iter().copied()).ok());
    }

    pub(super) fn turn(&mut self, state: &mut State<Cover>, is_flip: bool) {
        let (game, motions) = (state.position(), state.position().motions());
        match (is_flip, self.shape(game)) {
            (true, Some(shape)) if motions.reflect => self.turned = Some(shape.reflected()),
            (false, Some(shape))
                if shape.tiling().is_cube() && motions.rotate && shape.rotated() == *shape =>
            {
                return state.refuse("turning leaves it as it is. Tip it over instead");
            }
            (false, Some(shape)) if motions.rotate => self.turned = Some(shape.rotated()),
            (_, None) => return,
            _ => {
                return state
                    .refuse(if is_flip { Refusal::Flipped } else { Refusal::Turned }.to_string());
            }
        }
        self.lifted.iter_mut().for_each(|lifted| lifted.grip = None);
        state.announcement = if is_flip { "Flipped" } else { "Turned" }.into();
    }

    /// Tips a piece of cubes over.
    pub(super) fn tip(&mut self, state: &mut State<Cover>) {
        self.turned = self.shape(state.position()).map(Shape::tipped);
        self.lifted.iter_mut().for_each(|lifted| lifted.grip = None);
        state.announcement = "Tipped over".into();
    }

    pub(super) fn input(&mut self, state: &mut State<Cover>, input: Input) {
        let game = state.position().clone();
        match input {
            Input::Hover(cell) => self.trail = cell.into_iter().collect(),
            Input::Flip if game.board().tiling().is_cube() && game.motions().rotate => {
                self.tip(state)
            }
            Input::Rotate | Input::Flip => self.turn(state, input == Input::Flip),
            Input::Tap(cell) if game.covered().contains(cell) => self.remove(state, cell),
            Input::Delete => {
                self.trail.last().copied().into_iter().for_each(|cell| self.remove(state, cell))
            }
            Input::Tap(cell) => {
                self.trail = vec![cell];
                self.lay(state);
            }
            Input::DragStart(cell) => {
                self.trail = vec![cell];
                self.lifted = piece_on(&game, cell).map(|index| {
                    self.hold(&game, &game.placed()[index]);
                    let mut without = state.start().clone();
                    moves_without(&game, index).for_each(|cells| _ = without.play(&cells));
                    Lifted {
                        index,
                        without,
                        grip: Some((cell, game.placed()[index].cells.to_vec())),
                    }
                });
            }
            Input::DragOver(cell) => self.drag_over(&game, cell),
            Input::DragEnd(_) => {
                self.lay(state);
                (self.trail, self.lifted) = Default::default();
            }
            Input::DragCancel | Input::Escape => (self.trail, self.lifted) = Default::default(),
            Input::Cursor(_) => {}
        }
    }

    /// Keeps as much of the drag as one piece can cover. A lifted piece just follows the pointer.
    fn drag_over(&mut self, game: &Cover, cell: Cell) {
        self.trail.retain(|&earlier| earlier != cell && self.lifted.is_none());
        self.trail.push(cell);
        while self.trail.len() > 1 && self.fit(game, &self.trail).is_none() {
            self.trail.remove(0);
        }
    }

    fn remove(&mut self, state: &mut State<Cover>, cell: Cell) {
        let game = state.position().clone();
        if let Some(index) = piece_on(&game, cell) {
            self.hold(&game, &game.placed()[index]);
            lay_only(state, moves_without(&game, index).collect());
        }
    }

    fn lay(&mut self, state: &mut State<Cover>) {
        let game = state.position().clone();
        let is_on_board = self.trail.last().is_some_and(|&cell| game.board().contains(cell));
        match (self.ghost(&game), self.lifted()) {
            (Some((cells, true)), Some(index)) => {
                let mut moves = Vec::from_iter(moves_without(&game, index));
                // In a box a piece's letter goes by its turn, and must not change.
                moves.insert(
                    if game.board().tiling().is_cube() { index } else { moves.len() },
                    cells,
                );
                lay_only(state, moves)
            }
            (None, Some(_)) if !is_on_board => {
                state.refuse("it goes back. To take a piece off, tap it")
            }
            (_, Some(_)) => state.refuse("it does not fit there, so it goes back"),
            (Some((cells, _)), None) => {
                if state.play(cells)
                    && let Some(placed) = state.position().placed().last()
                {
                    self.hold(&game, placed);
                }
            }
            (None, None) if game.pieces().is_empty() => {
                state.refuse("this puzzle has no pieces yet")
            }
            (None, None) if is_on_board => state.refuse(Refusal::Overlap.to_string()),
            (None, None) => {}
        }
    }
}
