//! The answer to a position of Cover as JSON.

use crate::answer::{SavedPuzzle, certificates};
use crate::scene::write_moves;
use crate::write::{self, Object};
use tileproof_core::certificate::Period;
use tileproof_core::cover::Cover;
use tileproof_core::cover::argument::Reason;
use tileproof_core::cover::cases::{Case, Question, Tree};
use tileproof_core::cover::sizes::Scores;
use tileproof_core::proof::{Proof, Solution};
use tileproof_core::{Game, Tiling};

impl SavedPuzzle for Cover {
    fn write_solution(&self, solution: &Solution<Self>, object: &mut Object) {
        match solution.is_listed() {
            true => object.put("solution", write_moves(self, &solution.moves)),
            false => object.put("length", solution.length),
        }
    }

    fn write_proof(&self, proof: &Proof<Self>) -> Object {
        let Some(scores) = &proof.argument.repeating else {
            return certificates(self.board().tiling(), &proof.certificates);
        };
        // To a reader that knows only listed certificates, it is a search.
        let mut object = Object::default();
        object.put("search", true);
        object.put("repeating", scores_json(scores));
        object
    }

    fn write_search(&self, proof: &Proof<Self>, object: &mut Object) {
        if let Reason::Cases(tree) = &proof.argument.reason {
            object.put("cases", write_tree(self.board().tiling(), tree).packed());
        }
    }
}

fn write_tree(tiling: Tiling, tree: &Tree) -> Object {
    let mut object = Object::default();
    match tree {
        Tree::Dead(cell) => object.put("uncoverable", write::cell(tiling, *cell)),
        Tree::Leaf(leaf) => return certificates(tiling, std::slice::from_ref(&leaf.certificate)),
        Tree::Leftover(leftover, then) => {
            let Period { width, shift, height, .. } = leftover.period;
            object.put("piece", leftover.piece);
            object.put("colours", write::list([width, shift, height]));
            object.put("needs", write::list(&leftover.needs));
            then.iter().for_each(|then| object.put("then", write_tree(tiling, then).packed()));
        }
        Tree::Pairs(_, then) => object.put("pairs", write_tree(tiling, then).packed()),
        Tree::Split { question, ways, cases } => {
            match *question {
                Question::Cover(cell) => object.put("cell", write::cell(tiling, cell)),
                Question::Place(piece) => object.put("piece", piece),
                Question::Class(piece, period) => {
                    object.put("piece", piece);
                    object.put("period", period);
                }
            }
            object.put("ways", ways);
            let cases = cases.iter().map(|Case { piece, cells, then }| {
                let mut case = Object::default();
                case.put("piece", piece);
                case.put("cells", write::cells(tiling, cells));
                case.put("then", write_tree(tiling, then).packed());
                case.packed()
            });
            object.put("cases", write::list(cases));
        }
    }
    object
}

/// A repeating certificate as JSON: the weights of one repeat, row by row from the top left.
#[doc(hidden)]
pub fn scores_json(Scores { pattern, scores, modulus }: &Scores) -> String {
    let (mut object, Period { width, shift, .. }) = (Object::default(), pattern.period);
    modulus.iter().for_each(|modulus| object.put("modulus", modulus));
    let row =
        |colours: &[u8]| write::list(colours.iter().filter_map(|&c| scores.get(usize::from(c))));
    object.put("rows", write::list(pattern.colours.chunks(width.max(1).into()).map(row)));
    object.put("shift", shift);
    object.packed()
}
