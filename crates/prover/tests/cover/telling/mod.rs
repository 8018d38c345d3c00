//! Proofs as a sceptic reads them: the words alone, checked against the board.

mod colouring;
mod reader;
mod reasons;
mod text;

use crate::random::{config, play, puzzles};
use crate::support::{block, meter, puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;
use std::cell::RefCell;
use std::collections::BTreeSet;
use tileproof_core::certificate::Period;
use tileproof_core::cover::{Cover, Motions, Piece, palette};
use tileproof_core::proof::{Judgement, Pattern, Picture, Puzzle};
use tileproof_core::{Board, Cell, Tiling, finish};
use tileproof_prover::games::cover::{judge_colouring, solve};

fn tilings() -> impl Strategy<Value = Tiling> {
    prop::sample::select(vec![Tiling::SQUARE, Tiling::SQUARE, Tiling::HEX, Tiling::TRIANGLE])
}

prop_compose! {
    /// Well-known pieces on a rectangle, with just the holes that make the area right.
    fn classics()(
        tiling in tilings(),
        (width, height) in (3..9, 3..7),
        chosen in vec((1..9_usize, 0..6_u32), 1..5),
        holes in vec(any::<Index>(), 4),
        (rotate, reflect) in (prop::bool::weighted(0.8), prop::bool::weighted(0.7)),
        played in prop::option::weighted(0.2, vec(any::<Index>(), 1..3)),
    ) -> Cover {
        let shapes = palette(tiling);
        let piece = |&(at, count): &(usize, u32)| {
            Piece { shape: shapes[at % shapes.len()].1.clone(), count: Some(count / 3 + 1) }
        };
        let mut pieces: Vec<Piece> = chosen.iter().map(piece).collect();
        let mut board = Board::rectangle(tiling, width, height).unwrap();
        let cells = board.cells(usize::MAX).unwrap();
        let size = |piece: &Piece| piece.shape.cells().len();
        let owed: usize = pieces[1..].iter().map(|p| size(p) * p.count.unwrap() as usize).sum();
        let spare = cells.len().saturating_sub(owed);
        holes.iter().take(spare % size(&pieces[0])).for_each(|at| _ = board.remove(*at.get(&cells)));
        pieces[0].count = (chosen[0].1 < 2).then_some((spare / size(&pieces[0])) as u32);
        let cover = Cover::new(board, pieces, Motions { rotate, reflect }).unwrap();
        play(cover, &played.unwrap_or_default())
    }
}

#[test]
fn every_number_in_a_proof_is_true_of_the_board() {
    let met = RefCell::new(BTreeSet::new());
    let squares = [5..12, 5..12].prop_map(|size| puzzle(size, &[], &[block(2, 2), block(3, 3)]));
    let inputs =
        (prop_oneof![20 => puzzles(), 20 => classics(), 1 => squares], [0..4_i32, 0..4, 2..5]);
    let check = |(cover, [a, b, m]): (Cover, [i32; 3])| {
        let mut proofs = finish(solve(&cover, &meter().portion(3_000_000))).proofs().to_vec();
        let colour = |cell: Cell| (a * cell.x + b * cell.y + i32::from(cell.t)).rem_euclid(m) as u8;
        if let Judgement::Proves(proof) =
            finish(judge_colouring(&cover, colour, tileproof_prover::Solvers::linked(), &meter()))
        {
            proofs.push(proof);
        }
        proofs.iter().for_each(|proof| met.borrow_mut().extend(reader::read(&cover, proof)));
        Ok(())
    };
    TestRunner::new(config(2500)).run(&inputs, check).unwrap();
    let missed: Vec<_> = reader::CLASHES.iter().filter(|c| !met.borrow().contains(*c)).collect();
    assert!(missed.is_empty(), "no proof came to {missed:?}");
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_pattern_can_be_drawn_from_its_words(
        tiling in tilings(),
        (width, shift, height) in (1..6_u16, 0..5_u16, 1..5_u16),
        colours in vec(prop::sample::select(vec![0, 0, 0, 1, 1, 2]), 40),
        (style, marked) in (0..4, any::<Index>()),
        (side, corner, holes) in (prop::sample::select(vec![7, 11, 27]), -9..3, vec(0..30_usize, 0..3)),
    ) {
        let period = Period { width, shift: shift % width, height, prototiles: tiling.prototiles() };
        let (step, marked) = (usize::from(period.prototiles), marked.index(period.classes()));
        let colour = |class: usize| match style {
            0 => colours[class],
            1 => colours[class / step],
            2 => u8::from(class / step == marked / step),
            _ if class == marked => colours[0],
            _ => u8::from(class % usize::from(width) == marked % usize::from(width) || class / usize::from(width) == marked / usize::from(width)),
        };
        let pattern = Pattern { period, colours: (0..period.classes()).map(colour).collect() };
        prop_assume!(pattern.colours.iter().any(|&colour| colour != pattern.colours[0]));

        let cells = Board::rectangle(tiling, side, 7).unwrap().cells(usize::MAX).unwrap();
        let kept = cells.iter().enumerate().filter(|(at, _)| !holes.contains(at));
        let board = Board::plane(tiling).with_cells(kept.map(|(_, c)| c.shifted(corner, corner))).unwrap();
        // Any proof will do to carry the picture, and with no pieces there is always one.
        let cover = Cover::new(board, vec![], Motions::ALL).unwrap();
        let mut proof = finish(solve(&cover, &meter())).proofs()[0].clone();
        proof.picture = Picture::Periodic(pattern);
        let words = cover.tell_proof(&proof).steps[0].text.to_string();
        colouring::check(&cover, &cover.uncovered(), &words, &proof.picture);
    }
}
