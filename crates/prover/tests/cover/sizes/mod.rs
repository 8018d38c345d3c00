//! Theorems about every size.

mod forgeries;
mod random;
mod textbook;

use crate::support::{meter, puzzle, squares};
use tileproof_core::cover::Piece;
use tileproof_core::cover::sizes::{Form, Kit, Proved};
use tileproof_core::finish;
use tileproof_prover::games::cover::sizes::theorem;

fn kit(pieces: &[Piece]) -> Kit {
    Kit::of(&puzzle([1, 1], &[], pieces)).unwrap()
}

fn without(holes: &[[i32; 2]]) -> Form {
    Form { is_square: true, holes: squares(holes) }
}

const CORNERS: [[i32; 2]; 4] = [[0, 0], [-1, 0], [0, -1], [-1, -1]];

fn prove(kit: &Kit, form: &Form) -> Proved {
    finish(theorem(kit, form, &|_, _| {}, &meter())).unwrap()
}

fn verdict(proved: &Proved, size: [i32; 2]) -> Option<bool> {
    proved.class_of(size).unwrap().witness.is_possible()
}
