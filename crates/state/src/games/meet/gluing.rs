//! Gluing the edges of a board of squares.

use crate::state::State;
use crate::work::Extent;
use tileproof_core::meet::Meet;
use tileproof_core::{Board, BoardError, Cell, Game, Painting, Tiling, Wrap};

/// The least of the plane that is cut out to be glued.
const SMALLEST_CUT: [i32; 2] = [7, 6];

/// Only a rectangle can be glued, so any other board is first set in one. Its top left becomes the
/// origin, and the holes, the pieces and the paint all move along.
pub(super) fn glue(state: &mut State<Meet>, wrap: Option<Wrap>) {
    let (game, painting) = (state.start(), &state.scene().painting);
    let frame =
        (wrap.is_some() && game.board().size().is_none()).then(|| frame_round(game, painting));
    let [left, top] = frame.map_or([0, 0], |[low, _]| low);
    let shift = |cell: &Cell| cell.shifted(-left, -top);
    let board = match frame {
        None => Ok(Board::clone(game.board())),
        Some([_, [right, bottom]]) => {
            let sides = [right.saturating_sub(left), bottom.saturating_sub(top)]
                .map(|side| side.saturating_add(1));
            set_in(game.board(), sides, &shift)
        }
    };
    let board = board.and_then(|board| board.wrapped(wrap)).map_err(|error| error.to_string());
    let pieces = game.pieces().iter().map(shift).collect();
    let start = board.and_then(|board| {
        Meet::new(board, game.steps(), pieces).map_err(|error| error.to_string())
    });
    let mut moved = Painting::default().repeating(painting.repeat());
    painting.tiles().for_each(|(cell, colour)| moved.paint(shift(&cell), Some(colour)));
    if state.edit_with(start, Extent::Reshaped, Some(moved)) {
        state.work.shape = None;
    }
}

fn set_in(
    board: &Board,
    [w, h]: [i32; 2],
    shift: &dyn Fn(&Cell) -> Cell,
) -> Result<Board, BoardError> {
    let mut frame = Board::rectangle(Tiling::SQUARE, w, h)?;
    board.holes().sorted().iter().for_each(|hole| _ = frame.remove(shift(hole)));
    match board.listed() {
        Some(cells) => frame.with_cells(cells.sorted().iter().map(shift)),
        None => Ok(frame),
    }
}

/// The lowest and highest corner of a drawn board, or of all that stands on the plane.
fn frame_round(game: &Meet, painting: &Painting) -> [[i32; 2]; 2] {
    game.board().bounds().unwrap_or_else(|| {
        let painted =
            painting.tiles().filter(|_| painting.repeat().is_none()).map(|(cell, _)| cell);
        let cells: Vec<Cell> = game
            .board()
            .holes()
            .sorted()
            .into_iter()
            .chain(game.pieces().iter().copied())
            .chain(painted)
            .collect();
        let [across, down] = [0, 1].map(|axis| {
            let along = || cells.iter().map(|cell| [cell.x, cell.y][axis]);
            let (low, high) = (along().min().unwrap_or(0), along().max().unwrap_or(0));
            let spare = (SMALLEST_CUT[axis] - 1 - high.saturating_sub(low)).max(0);
            [low - spare / 2, high + spare - spare / 2]
        });
        [[across[0], down[0]], [across[1], down[1]]]
    })
}
