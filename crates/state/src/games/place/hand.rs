//! The piece or beetle in hand, and how taps and drags become moves.

use crate::action::Input;
use crate::play::Guide;
use crate::puzzle::PuzzleFlow;
use crate::state::{Mode, State};
use crate::view::{Block, Button, Face, Group, Icon, Style, blocks};
use tileproof_core::cover::Shape;
use tileproof_core::place::{Goal, Move, Place};
use tileproof_core::{Cell, Game};
use tileproof_figure::{piece_fill, shape_faces};

/// Every piece of a longer list can still be laid by dragging out its shape.
const MOST_SHOWN: usize = 60;

const GOES_BACK: &str = "it does not fit there, so it goes back";

#[derive(Default)]
pub(crate) struct Hand {
    /// Which of the game's ways.
    way: usize,
    /// The cells that a piece must cover: the one under the pointer, or the end of a drag.
    trail: Vec<Cell>,
    /// A laid piece that is being dragged, and the cell by which it was picked up.
    lifted: Option<(usize, Cell)>,
    /// The beetle that is about to step.
    pub(super) beetle: Option<Cell>,
    /// Whether the present drag in the editor adds targets.
    pub(super) adds_targets: bool,
    pub(super) is_choosing_rules: bool,
}

impl Hand {
    pub(super) fn catch_up(&mut self, game: &Place) {
        let is_left = |way: &(usize, _)| game.left()[way.0] != Some(0);
        if !game.ways().get(self.way).is_some_and(is_left) {
            self.way = game.ways().iter().position(is_left).unwrap_or(0);
        }
        (self.beetle, self.lifted) = (None, None);
    }

    fn piece(&self, game: &Place) -> usize {
        game.ways().get(self.way).map_or(0, |way| way.0)
    }

    /// The piece as held if it fits, else turned another way. A drag may also spell out another kind.
    fn fit(&self, game: &Place, over: &[Cell]) -> Option<(usize, Vec<Cell>)> {
        let (ways, piece) = (game.ways(), self.piece(game));
        let own = (self.way..ways.len())
            .chain(0..self.way)
            .filter(|&way| ways.get(way).is_some_and(|way| way.0 == piece));
        let mut all = own.chain((0..ways.len()).filter(|_| over.len() > 1)).take(200);
        all.find_map(|way| Some((way, game.fit(&ways[way], over)?)))
    }

    /// Where the lifted piece is now, leaving out what hangs off the board.
    fn carried(&self, game: &Place) -> Option<Vec<Cell>> {
        let ((index, by), to, board) = (self.lifted?, *self.trail.last()?, game.board());
        let cells = game.placed().get(index)?.1.cells().iter();
        Some(cells.filter_map(|&cell| board.resolve(board.tiling().slid(cell, by, to))).collect())
    }

    /// The cells that a tap would take, and those that it would reach.
    pub(super) fn aim(&self, game: &Place) -> Option<(Vec<Cell>, Vec<Cell>)> {
        let cell = self
            .beetle
            .or(self.trail.last().copied())
            .filter(|&cell| game.board().contains(cell))?;
        match game.goal() {
            Goal::Pack | Goal::Cover => Some((
                self.carried(game).or_else(|| Some(self.fit(game, &self.trail)?.1))?,
                Vec::new(),
            )),
            Goal::Beetles => self.beetle.map(|_| (vec![cell], game.reach(cell))),
            Goal::Block => game.check(&[cell]).ok().map(|_| (vec![cell], Vec::new())),
            _ => game.check(&[cell]).ok().map(|_| (vec![cell], game.reach(cell))),
        }
    }
}

/// The last move that lies on a cell, or that starts there if it is a beetle's.
pub(super) fn move_on(game: &Place, cell: Cell) -> Option<usize> {
    let length = if game.goal() == Goal::Beetles { 1 } else { usize::MAX };
    game.placed()
        .iter()
        .rposition(|(_, action)| action.cells().iter().take(length).any(|&at| at == cell))
}

/// Takes back one move, and makes another in its turn if there is one.
fn replace(state: &mut State<Place>, index: usize, cells: Option<Vec<Cell>>) {
    let mut moves = Vec::from_iter(state.position().placed().iter().map(|placed| placed.1.clone()));
    match cells {
        Some(cells) => moves[index] = Move::Cells(cells),
        None => _ = moves.remove(index),
    }
    if state.work.rewrite(moves).is_err() {
        state.refuse(GOES_BACK);
    }
}

pub(super) fn input(state: &mut State<Place>, input: Input) {
    let (game, hand) = (state.position().clone(), &mut state.hand);
    match input {
        Input::Hover(cell) => hand.trail = Vec::from_iter(cell),
        Input::Rotate | Input::Flip => turn(state),
        Input::Tap(cell) if game.board().contains(cell) => tap(state, &game, cell),
        Input::Delete => hand
            .trail
            .last()
            .and_then(|&cell| move_on(&game, cell))
            .into_iter()
            .for_each(|index| replace(state, index, None)),
        Input::DragStart(cell) => {
            hand.trail = vec![cell];
            // Where pieces may lie on each other, a drag lays one more.
            let can_lift = game.goal().lays_pieces() && game.rules().depth == 1;
            hand.lifted = move_on(&game, cell).filter(|_| can_lift).map(|index| (index, cell));
            hand.beetle = Some(cell).filter(|_| {
                game.goal() == Goal::Beetles && game.board().contains(cell) && game.load(cell) == 0
            });
        }
        // As much of a drag is kept as one piece can cover.
        Input::DragOver(cell) => {
            hand.trail.retain(|&earlier| earlier != cell);
            hand.trail.push(cell);
            while hand.trail.len() > 1 && hand.fit(&game, &hand.trail).is_none() {
                hand.trail.remove(0);
            }
        }
        Input::DragEnd(to) => {
            let (carried, trail) = (hand.carried(&game), std::mem::take(&mut hand.trail));
            if let Some(((index, _), cells)) = hand.lifted.take().zip(carried) {
                let is_whole = game.board().contains(to)
                    && cells.len() == game.placed()[index].1.cells().len();
                return match is_whole {
                    true => replace(state, index, Some(cells)),
                    false => state.refuse(GOES_BACK),
                };
            }
            match hand.beetle.take() {
                _ if !game.board().contains(to) => {}
                Some(from) if from != to => _ = state.play(Move::Cells(vec![from, to])),
                _ if game.goal().lays_pieces() => lay(state, &game, &trail),
                _ => {}
            }
        }
        Input::DragCancel | Input::Escape => {
            (hand.trail, hand.beetle, hand.lifted) = Default::default()
        }
        _ => {}
    }
}

fn tap(state: &mut State<Place>, game: &Place, cell: Cell) {
    // A tap on a hint makes that move, whatever is in hand.
    if let Some(hint) =
        PuzzleFlow::hinted(state).filter(|hint| hint.cells().contains(&cell)).cloned()
    {
        state.play(hint);
        return;
    }
    match (state.hand.beetle.take(), move_on(game, cell)) {
        (Some(from), _) if game.reach(from).contains(&cell) => {
            _ = state.play(Move::Cells(vec![from, cell]))
        }
        (Some(from), _) if from == cell => {}
        (_, Some(index)) if game.rules().depth == 1 || state.hand.fit(game, &[cell]).is_none() => {
            replace(state, index, None)
        }
        _ if game.goal().lays_pieces() => lay(state, game, &[cell]),
        _ if game.goal() != Goal::Beetles => _ = state.play(Move::Cell(cell)),
        _ => {
            state.hand.beetle = Some(cell);
            state.announcement = format!("The beetle on {} steps next", game.board().spoken(cell));
        }
    }
}

fn lay(state: &mut State<Place>, game: &Place, over: &[Cell]) {
    match state.hand.fit(game, over) {
        Some((way, cells)) => {
            state.hand.way = way;
            state.play(Move::Cells(cells));
        }
        None if game.left().iter().all(|&left| left == Some(0)) => {
            state.refuse("every piece is on the board already")
        }
        None if game.rules().is_apart => {
            state.refuse("that piece would touch another there, or stick out")
        }
        None => state.refuse("there is no room for that piece there"),
    }
}

/// The ways in which the piece in hand can lie, from the one after the present.
fn other_ways(state: &State<Place>) -> impl Iterator<Item = usize> {
    let (ways, held) = (state.position().ways(), state.hand.way);
    (held + 1..ways.len()).chain(0..held).filter(move |&way| {
        ways.get(way).is_some_and(|way| way.0 == state.hand.piece(state.position()))
    })
}

fn turn(state: &mut State<Place>) {
    let next = other_ways(state).next();
    match next {
        Some(way) => (state.hand.way, state.announcement) = (way, "Turned".into()),
        None if state.position().goal().lays_pieces() => {
            state.refuse("that piece can lie in only one way")
        }
        None => {}
    }
}

fn take(state: &mut State<Place>, piece: usize) {
    state.set_mode(Mode::Play);
    state.hand.way = state.position().ways().iter().position(|way| way.0 == piece).unwrap_or(0);
}

fn face(state: &State<Place>, piece: usize) -> Face {
    let game = state.position();
    let held = game.ways().get(state.hand.way).filter(|way| way.0 == piece);
    let turned = held.and_then(|way| Shape::new(game.board().tiling(), way.1.iter().copied()).ok());
    let paths = shape_faces(turned.as_ref().unwrap_or(&game.rules().pieces[piece].shape), 40.0);
    Face::Piece {
        paths,
        fill: piece_fill(piece),
        note: game.left()[piece].map(|left| format!("× {left}")).unwrap_or_default(),
    }
}

fn turner(state: &State<Place>) -> Option<Button> {
    other_ways(state)
        .next()
        .filter(|_| state.position().goal().lays_pieces())
        .map(|_| state.button("Turn the piece", turn).icon(Icon::ROTATE))
}

fn shown(state: &State<Place>, piece: usize) -> Block {
    Block::Held(
        format!("The piece: {}", state.position().name_piece(piece).singular),
        face(state, piece),
    )
}

/// For the full page. Pieces that are only to be kept out are shown, not offered.
pub(super) fn tray(state: &State<Place>) -> Option<Block> {
    let game = state.position();
    let choice = |piece: usize| {
        let left = game.left()[piece].map(|left| format!(", {left} left")).unwrap_or_default();
        let take =
            state.button(game.name_piece(piece).singular + &left, move |state| take(state, piece));
        match game.goal() {
            Goal::Block => shown(state, piece),
            _ => take.faced(face(state, piece)).chosen(state.hand.piece(game) == piece).into(),
        }
    };
    let choices =
        Block::Group(Group::Loose, (0..game.left().len().min(MOST_SHOWN)).map(choice).collect());
    game.goal().has_pieces().then(|| Block::Group(Group::Pieces, blocks![choices, turner(state)]))
}

/// For a figure's bar: the piece in hand, as a button that goes through the pieces if there are several.
pub(super) fn tools(state: &State<Place>) -> Block {
    let (game, piece) = (state.position(), state.hand.piece(state.position()));
    let held = match game.left().len() {
        0 => Block::None,
        1 => shown(state, piece),
        count => {
            let name = format!("Next piece, after {}", game.name_piece(piece).singular);
            state
                .button(name, move |state| take(state, (piece + 1) % count))
                .faced(face(state, piece))
                .styled(Style::Held)
                .into()
        }
    };
    blocks![held, turner(state)].into()
}
