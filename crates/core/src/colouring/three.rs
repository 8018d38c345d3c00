//! Three colours with no two neighbours alike, or the reason why there are none.

use super::{Colouring, MOST_SURVEYED};
use crate::boards::block;
use crate::order::{pair_rank, sort_by_rank};
use crate::{Board, Cell, Exhausted, Meter, Tiling, Wrap};
use alloc::{rc::Rc, vec, vec::Vec};
use hashbrown::{HashMap, HashSet};

pub(crate) enum ThreeColours {
    Found(Colouring),
    /// Four tiles that all touch each other.
    Clique(Vec<Cell>),
    /// A whole Klein bottle of odd height. Going down a column, each colour is one more or one less
    /// than the last, modulo 3. An odd number of such changes cannot cancel, so the column winds
    /// round the colours. Neighbouring columns wind alike, yet the flipped edge reverses the winding.
    OddKleinBottle,
    NoneBySearch,
}

/// `near` is where to look for a clique on a board too large to list.
pub(crate) async fn three_colouring(
    board: &Rc<Board>,
    near: Cell,
    meter: &Meter,
) -> Result<ThreeColours, Exhausted> {
    match (board.wrap(), board.size()) {
        (Some(wrap), Some(size)) => colour_wrapped(board, wrap, size, meter).await,
        _ if board.tiling().fewest_colours() == 4 => colour_dodecagons(board, near, meter).await,
        _ => Ok(ThreeColours::Found(colour_plane(board.tiling()))),
    }
}

/// For a tiling that takes three colours or fewer.
pub(crate) fn colour_plane(tiling: Tiling) -> Colouring {
    if tiling.fewest_colours() == 3 {
        return Colouring::fewest(tiling);
    }
    Colouring::from_fn(3, move |cell| {
        let diagonal = i64::from(cell.x) + i64::from(cell.y);
        Some(match tiling {
            _ if tiling.is_cube() => (diagonal + i64::from(cell.z())).rem_euclid(3),
            Tiling::SQUARE | Tiling::TRIANGLE => (diagonal + 2 * i64::from(cell.t)).rem_euclid(3),
            // Tiles of one colour never touch, so they can be shared out between two.
            _ if tiling.colour(cell) == 1 => 1 + (diagonal + i64::from(cell.t)).rem_euclid(2),
            _ => 0,
        })
    })
}

/// The truncated hexagonal tiling. Its dodecagons take three colours as hexagons do. A triangle
/// with all three of its dodecagons makes a clique, and any other triangle has a colour to spare.
async fn colour_dodecagons(
    board: &Rc<Board>,
    near: Cell,
    meter: &Meter,
) -> Result<ThreeColours, Exhausted> {
    let (tiling, all) = (board.tiling(), board.cells(MOST_SURVEYED));
    let is_triangle = move |cell: Cell| tiling.corners(cell.t).len() == 3;
    let nearby = [2, 40].map(|r| block(tiling, [near.x - r / 2, near.y - r / 2], [r, r]));
    for cell in nearby.into_iter().flatten().chain(all.iter().flatten().copied()) {
        meter.spend(4).await?;
        if is_triangle(cell) && board.contains(cell) && board.neighbours(cell).count() == 3 {
            return Ok(ThreeColours::Clique(board.neighbours(cell).chain([cell]).collect()));
        }
    }
    all.ok_or(Exhausted)?;
    let board = board.clone();
    let dodecagon = |cell: Cell| (i64::from(cell.x) - i64::from(cell.y)).rem_euclid(3);
    Ok(ThreeColours::Found(Colouring::from_fn(3, move |cell| {
        let is_spare = |&colour: &i64| board.neighbours(cell).all(|next| dodecagon(next) != colour);
        if is_triangle(cell) { (0..3).find(is_spare) } else { Some(dodecagon(cell)) }
    })))
}

async fn colour_wrapped(
    board: &Board,
    wrap: Wrap,
    [w, h]: [i32; 2],
    meter: &Meter,
) -> Result<ThreeColours, Exhausted> {
    let is_whole = board.tile_count() == Some(w as u64 * h as u64);
    if wrap == Wrap::Klein && is_whole && w >= 2 && h >= 3 && h % 2 == 1 {
        return Ok(ThreeColours::OddKleinBottle);
    }
    let pattern = move |cell: Cell| wrapped_pattern(wrap, [w, h], cell);
    let mut cells = board.cells(MOST_SURVEYED).ok_or(Exhausted)?;
    let mut is_proper = true;
    for &cell in &cells {
        meter.spend(8).await?;
        is_proper &= board.neighbours(cell).all(|next| pattern(next) != pattern(cell));
    }
    if is_proper {
        return Ok(ThreeColours::Found(Colouring::from_fn(3, move |c| Some(pattern(c).into()))));
    }
    sort_by_rank(&mut cells, |cell| pair_rank([cell.x, cell.y]));
    search(board, &cells, meter).await
}

/// Fits every gluing except the Klein bottle of odd height and a flipped board 2 wide.
fn wrapped_pattern(wrap: Wrap, [w, h]: [i32; 2], Cell { x, y, .. }: Cell) -> i32 {
    let round = |i: i32, n: i32| if i == n - 1 && n % 3 == 1 { 1 } else { i % 3 };
    if !wrap.flips() {
        return (round(x, w) + if wrap.joins_top_and_bottom() { round(y, h) } else { y }) % 3;
    }
    // Each column alternates two colours. When h is even the flip swaps them, so the columns must
    // swap them an odd number of times; three columns that rotate the colours mend an even width.
    match (h % 2, w % 2) {
        (1, _) => (round(x, w) + y % 2) % 3,
        (_, 1) => (x % 2 + y) % 2,
        _ if x < 3 => (x + y % 2) % 3,
        _ => (x % 2 + 1 + y) % 2,
    }
}

/// Backtracking that remembers each dead end by the colours that later tiles can still see.
async fn search(board: &Board, cells: &[Cell], meter: &Meter) -> Result<ThreeColours, Exhausted> {
    meter.spend(cells.len() * 20).await?;
    let index: HashMap<Cell, usize> = cells.iter().copied().zip(0..).collect();
    let indices = |&cell: &Cell| board.neighbours(cell).map(|next| index[&next]).collect();
    let touching: Vec<Vec<usize>> = cells.iter().map(indices).collect();
    let rim = |colours: &[u8]| {
        let seen = |&(i, _): &(usize, &u8)| touching[i].iter().any(|&next| next >= colours.len());
        let rim = colours.iter().enumerate().filter(seen).map(|(_, &colour)| colour);
        (colours.len(), rim.collect::<Vec<u8>>())
    };
    let mut dead = HashSet::new();
    let (mut colours, mut lowest) = (vec![], 0);
    while colours.len() < cells.len() {
        meter.spend(20 + colours.len()).await?;
        let at = colours.len();
        let fits = |colour: &u8| touching[at].iter().all(|&i| colours.get(i) != Some(colour));
        let is_known_dead = lowest == 0 && dead.contains(&rim(&colours));
        if let Some(colour) = (lowest..3).find(fits).filter(|_| !is_known_dead) {
            colours.push(colour);
            lowest = 0;
        } else {
            dead.insert(rim(&colours));
            // Colours can be renamed, so the first tile need not try another.
            let Some(last) = colours.pop().filter(|_| at > 1) else {
                return Ok(ThreeColours::NoneBySearch);
            };
            lowest = last + 1;
        }
    }
    let colour = move |cell| index.get(&cell).map(|&i| colours[i].into());
    Ok(ThreeColours::Found(Colouring::from_fn(3, colour)))
}
