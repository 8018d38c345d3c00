//! Fresh boards for the same pieces. Their areas always fit, so that counting cells never decides.

use crate::generate::{Dice, Family};
use tileproof_core::cover::{Cover, Piece};
use tileproof_core::{Board, Cell, CellSet, Game, Outline, Tiling};

/// Some pieces cover no regular board at all, so irregular ones come second.
pub(super) const FAMILIES: &[Family<Cover>] = &[regular, irregular];

const AREAS: std::ops::RangeInclusive<usize> = 12..=100;
const MOST_HOLES: usize = 4;

/// The same outline in another size, with as few holes as make the area fit.
fn regular(like: &Cover, dice: &mut Dice) -> Option<Cover> {
    let (mut board, pieces) = (resized(like.board(), dice)?, loosened(like));
    let cells = board.cells(*AREAS.end()).filter(|cells| AREAS.contains(&cells.len()))?;
    let spare = cells.len().checked_sub(counted_area(&pieces))?;
    let free = pieces.iter().filter(|piece| piece.count.is_none());
    let unit = free.map(|piece| piece.shape.cells().len()).fold(0, gcd);
    let allowed = if like.board().holes().is_empty() { 0..=0 } else { 1..=MOST_HOLES.min(spare) };
    let holes = allowed.into_iter().find(|holes| (spare - holes).is_multiple_of(unit))?;
    for hole in dice.deal(cells, holes) {
        board.remove(hole);
    }
    connected(board, pieces, like)
}

fn resized(board: &Board, dice: &mut Dice) -> Option<Board> {
    let tiling = board.tiling();
    if tiling.is_cube() {
        return Board::cuboid([(); 3].map(|()| dice.among(2..=6))).ok();
    } else if board.size().is_some() {
        return Board::rectangle(tiling, dice.among(4..=10), dice.among(3..=10)).ok();
    }
    let area = board.tile_count()? + board.holes().len() as u64;
    let has_area =
        |outline: Outline| outline.board(tiling).is_ok_and(|all| all.tile_count() == Some(area));
    let forms: [fn(u16) -> Outline; 3] = [Outline::Triangle, Outline::Hexagon, Outline::Diamond];
    let form = forms.into_iter().find(|form| (2..=12).any(|side| has_area(form(side))))?;
    form(dice.among(2..=12) as u16).board(tiling).ok()
}

/// Heaps pieces round the origin, and then perhaps moves one cell of the heap.
fn irregular(like: &Cover, dice: &mut Dice) -> Option<Cover> {
    let (tiling, pieces, mut heap) = (like.board().tiling(), loosened(like), CellSet::new());
    if counted_area(&pieces) > *AREAS.end() {
        return None;
    }
    for (index, piece) in pieces.iter().enumerate() {
        (0..piece.count.unwrap_or(0)).try_for_each(|_| add_piece(&mut heap, like, index, dice))?;
    }
    let free: Vec<usize> =
        (0..pieces.len()).filter(|&index| pieces[index].count.is_none()).collect();
    let area = dice.among(24..=44) as usize;
    while let Some(&index) = dice.pick(&free).filter(|_| heap.len() < area) {
        add_piece(&mut heap, like, index, dice)?;
    }
    if dice.flip() {
        let is_outer = |&cell: &Cell| tiling.neighbours(cell).any(|next| !heap.contains(next));
        let taken = *dice.pick(&heap.sorted().into_iter().filter(is_outer).collect::<Vec<_>>())?;
        heap.insert(*dice.pick(&shore(&heap, tiling))?);
        heap.remove(taken);
    }
    connected(Board::plane(tiling).with_cells(heap.sorted()).ok()?, pieces, like)
}

/// Of a few places where the piece fits against the heap, takes the nearest to the origin.
fn add_piece(heap: &mut CellSet, like: &Cover, piece: usize, dice: &mut Dice) -> Option<()> {
    let (tiling, shapes) = (like.board().tiling(), like.orientations(piece));
    let targets = if heap.is_empty() { vec![Cell::default()] } else { shore(heap, tiling) };
    let place = |_| {
        let (shape, target) = (dice.pick(shapes)?.cells(), dice.pick(&targets)?);
        let held = dice
            .pick(shape)
            .filter(|&&held| tiling.are_alike(held, *target) && shape.len() <= *AREAS.end())?;
        let cells = shape.iter().map(|&cell| tiling.slid(cell, *held, *target));
        cells.map(|cell| (!heap.contains(cell)).then_some(cell)).collect::<Option<Vec<_>>>()
    };
    let spread = |cells: &Vec<Cell>| {
        let place = |&cell: &Cell| match tiling.centre(cell) {
            _ if tiling.is_cube() => cell.point().map(f64::from),
            [x, y] => [x, y, 0.0],
        };
        cells.iter().flat_map(place).map(|along| along * along).sum::<f64>()
    };
    let nearest = (0..200).filter_map(place).min_by(|a, b| spread(a).total_cmp(&spread(b)))?;
    for cell in nearest {
        heap.insert(cell);
    }
    Some(())
}

/// The free cells beside the heap, each once for every side that it shares with it.
fn shore(heap: &CellSet, tiling: Tiling) -> Vec<Cell> {
    let beside = heap.sorted().into_iter().flat_map(|cell| tiling.neighbours(cell));
    beside.filter(|&cell| !heap.contains(cell)).collect()
}

/// The pieces, with any number allowed of the most numerous, so that the area may change.
fn loosened(like: &Cover) -> Vec<Piece> {
    let mut pieces = like.pieces().to_vec();
    if let Some(most) = pieces.iter_mut().max_by_key(|piece| piece.count.unwrap_or(u32::MAX)) {
        most.count = most.count.filter(|&count| count <= 1);
    }
    pieces
}

fn counted_area(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| piece.count.unwrap_or(0) as usize * piece.shape.cells().len()).sum()
}

/// The problem, unless its board falls apart.
fn connected(board: Board, pieces: Vec<Piece>, like: &Cover) -> Option<Cover> {
    let (mut reached, mut waiting) = (CellSet::new(), board.tiles_near(None, 1));
    while let Some(cell) = waiting.pop() {
        if reached.insert(cell) {
            waiting.extend(board.neighbours(cell));
        }
    }
    let is_connected = board.tile_count() == Some(reached.len() as u64);
    Cover::new(board, pieces, like.motions()).ok().filter(|_| is_connected)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
