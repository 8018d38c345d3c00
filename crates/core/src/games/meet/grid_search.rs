//! Two pieces in a flat rectangle of squares, searched in one array with no hashing.
//!
//! They meet in t turns exactly when a walk of 2t steps joins them. On squares all walks between two
//! tiles have one parity, so they do best to share a shortest path and meet in its middle.

use super::Meet;
use super::solve::Search;
use crate::{Cell, Exhausted, Meter, Tiling};
use alloc::{vec, vec::Vec};

const MOST_SQUARES: u64 = 16_000_000;
/// Any lower value is a visit, and names the step that made it.
const FREE: u8 = 4;
const WALL: u8 = 5;

/// `None` unless this search suits the game.
pub(super) async fn search(game: &Meet, meter: &Meter) -> Result<Option<Search>, Exhausted> {
    let (graph, board) = (&game.graph, &game.graph.board);
    let is_plain = graph.tiling() == Tiling::SQUARE
        && graph.is_flat()
        && graph.steps.is_none()
        && board.listed().is_none();
    let size = board.size().filter(|&[w, h]| is_plain && w as u64 * h as u64 <= MOST_SQUARES);
    let (Some([w, h]), &[first, second]) = (size, &game.pieces[..]) else { return Ok(None) };
    // A wall all round saves checking the edges.
    let stride = w as usize + 2;
    let index = |cell: Cell| (cell.y as usize + 1) * stride + cell.x as usize + 1;
    let mut squares = vec![WALL; stride * (h as usize + 2)];
    for y in 0..h {
        meter.spend(stride / 16 + 1).await?;
        squares[index(Cell::new(0, y, 0))..][..w as usize].fill(FREE);
    }
    board.holes().unordered().for_each(|hole| squares[index(hole)] = WALL);

    let steps = [1, stride, 1usize.wrapping_neg(), stride.wrapping_neg()];
    let (start, goal) = (index(first), index(second));
    let (mut frontier, mut next) = (vec![start], Vec::new());
    squares[start] = WALL;
    while squares[goal] == FREE {
        if frontier.is_empty() {
            return Ok(Some(Search::Confined { piece: 0 }));
        }
        meter.spend(frontier.len()).await?;
        advance(&mut squares, &steps, &frontier, &mut next);
        core::mem::swap(&mut frontier, &mut next);
    }

    let (mut path, mut at) = (vec![second], goal);
    while at != start {
        at = at.wrapping_sub(steps[usize::from(squares[at])]);
        path.push(Cell::new((at % stride) as i32 - 1, (at / stride) as i32 - 1, 0));
    }
    let turns = path.len() / 2;
    let from_first = path[turns..].iter().rev().copied().collect();
    let has_middle = path.len() % 2 == 1;
    path.truncate(turns + 1);
    Ok(has_middle.then(|| Search::Met(vec![from_first, path])))
}

/// Among scattered holes a branch would be mispredicted half the time, so this has none.
fn advance(squares: &mut [u8], steps: &[usize; 4], frontier: &[usize], next: &mut Vec<usize>) {
    next.resize(4 * frontier.len(), 0);
    let mut count = 0;
    for &from in frontier {
        for (step, way) in steps.iter().zip(0..) {
            let to = from.wrapping_add(*step);
            let (square, is_new) = (squares[to], squares[to] == FREE);
            squares[to] = core::hint::select_unpredictable(is_new, way, square);
            next[count] = to;
            count += usize::from(is_new);
        }
    }
    next.truncate(count);
}
