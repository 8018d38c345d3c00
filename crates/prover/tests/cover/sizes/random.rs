//! The classes for random small pieces agree with the answers for single boards.

use crate::support::{meter, puzzle, squares};
use std::cell::RefCell;
use tileproof_core::cover::sizes::{Form, Kit, Proved, Witness};
use tileproof_core::cover::{Cover, Motions, Piece, Shape};
use tileproof_core::{Game, Meter, Tiling, finish};
use tileproof_prover::games::cover::sizes::theorem;
use tileproof_prover::games::cover::solve;

/// Xorshift.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: i32) -> i32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        ((self.0 >> 16) % count as u64) as i32
    }
}

/// Up to five cells, each beside an earlier one or now and then apart from it.
fn piece(dice: &mut Dice) -> Piece {
    let (mut cells, size) = (vec![[0, 0]], 2 + dice.below(4) as usize);
    while cells.len() < size {
        let [x, y] = cells[dice.below(cells.len() as i32) as usize];
        let [dx, dy] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 0], [0, 1], [1, 1], [2, 0]]
            [dice.below(8) as usize];
        cells.extend(Some([x + dx, y + dy]).filter(|cell| !cells.contains(cell)));
    }
    Piece { shape: Shape::new(Tiling::SQUARE, squares(&cells)).unwrap(), count: None }
}

fn kit(dice: &mut Dice) -> Kit {
    let pieces = Vec::from_iter((0..=dice.below(2)).map(|_| piece(dice)));
    let motions = Motions { rotate: dice.below(4) > 0, reflect: dice.below(3) > 0 };
    Kit::of(&Cover::new(puzzle([1, 1], &[], &pieces).board().clone(), pieces, motions).unwrap())
        .unwrap()
}

/// Compares these sizes, and counts the possible and the impossible ones among them.
fn compare(
    kit: &Kit,
    form: &Form,
    sizes: impl Iterator<Item = [i32; 2]>,
    counts: &mut [u32; 2],
) -> Proved {
    let seen = RefCell::new(Vec::new());
    let watcher = |size, is_possible| seen.borrow_mut().push((size, is_possible));
    let proved = finish(theorem(kit, form, &watcher, &Meter::new(40_000_000))).unwrap();
    assert!(proved.sections().iter().all(|section| !section.sentences.is_empty()));
    for size in sizes {
        let claimed = proved.class_of(size).unwrap().witness.is_possible();
        let early = seen.borrow().iter().find(|entry| entry.0 == size).map(|entry| entry.1);
        let alone =
            finish(solve(&kit.on(form, size).unwrap(), &meter().portion(2_000_000))).is_possible();
        for (claimed, alone) in [claimed, early].into_iter().filter_map(|claim| claim.zip(alone)) {
            assert_eq!(claimed, alone, "{size:?} with {kit:?} and {form:?}");
            counts[usize::from(alone)] += 1;
        }
    }
    proved
}

fn seeds() -> u64 {
    std::env::var("TILEPROOF_SEEDS").map_or(24, |seeds| seeds.parse().unwrap())
}

#[test]
fn rectangles_agree_with_solve_and_their_coverings_replay() {
    let (mut dice, mut counts, form) = (Dice(0x5EED_0019), [0; 2], Form::default());
    for _ in 0..seeds() {
        let kit = kit(&mut dice);
        let proved =
            compare(&kit, &form, (1..=8).flat_map(|w| (1..=8).map(move |h| [w, h])), &mut counts);
        for size in (0..6).map(|_| [0; 2].map(|_| 1 + dice.below(70))) {
            if let Some((count, pieces)) = proved.covering(size, usize::MAX) {
                assert!(count == pieces.len() as u64 && kit.is_covering(&form, size, &pieces));
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn squares_with_holes_agree_with_solve_and_stretch_far() {
    let (mut dice, mut counts, mut stretched) = (Dice(0xC0_4E45), [0; 2], 0);
    for _ in 0..seeds() {
        let kit = kit(&mut dice);
        let mut holes =
            Vec::from_iter((0..dice.below(4)).map(|_| [0; 2].map(|_| dice.below(4) - 2)));
        holes.sort_unstable();
        holes.dedup();
        let form = Form { is_square: true, holes: squares(&holes) };
        let proved = compare(&kit, &form, (form.least()..=10).map(|n| [n, n]), &mut counts);
        for class in &proved.theorem().classes {
            if let (Witness::Stretched(stretch), side) = (&class.witness, class.sides[0]) {
                assert!(kit.is_covering(&form, [side.nth(9); 2], &stretch.grown(side.step, 9)));
                stretched += side.step.min(1);
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 10) && stretched > 2, "{counts:?}, {stretched}");
}
