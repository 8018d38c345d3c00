//! Gives a certificate its picture, once `core` has checked it.

use super::weights::Found;
use crate::algebra::repeat::picture_of;
use std::rc::Rc;
use tileproof_core::place::Place;
use tileproof_core::place::argument::{Argument, Bound, Certificate};
use tileproof_core::place::program::Program;
use tileproof_core::proof::{Number, Picture, Proof, Record};
use tileproof_core::{Cell, Game};

/// `number` is the size of the best arrangement found, and `painted` the reader's colouring if the
/// certificate was made from that.
pub(super) fn checked(
    game: &Place,
    program: &Rc<Program>,
    found: Found,
    number: Option<u32>,
    painted: Option<Picture>,
) -> Option<Proof<Place>> {
    let record = match program.bound_by(&found.certificate).filter(|&bound| bound == found.bound)? {
        Bound::At(bound) => Some(Record { number: number?, bound }),
        Bound::Impossible => None,
    };
    let (is_painted, picture) =
        (painted.is_some(), painted.unwrap_or_else(|| drawn(game, program, &found.certificate)));
    Some(Proof::new(
        Argument { program: program.clone(), certificate: found.certificate, record, is_painted },
        picture,
    ))
}

fn drawn(game: &Place, program: &Program, certificate: &Certificate) -> Picture {
    let numbers = |cells: Vec<Cell>, weights: &[i64]| {
        let weighted = cells.into_iter().zip(weights).filter(|(_, weight)| **weight != 0);
        Picture::Numbers(weighted.map(|(cell, &weight)| (cell, Number::Small(weight))).collect())
    };
    let in_two_colours = |is_marked: &dyn Fn(usize) -> bool| {
        let colours = Vec::from_iter(
            program.sites.iter().enumerate().map(|(at, &site)| (site, u8::from(is_marked(at)))),
        );
        picture_of(colours, game.board().tiling())
    };
    match certificate {
        Certificate::Weights { weights, .. } => {
            let weights = &weights[..program.uncounted()];
            let (lightest, heaviest) = (weights.iter().min(), weights.iter().max());
            match weights.iter().all(|weight| [lightest, heaviest].contains(&Some(weight))) {
                _ if lightest == heaviest && lightest.is_none_or(|&weight| weight >= 0) => {
                    Picture::Plain
                }
                true => in_two_colours(&|at| Some(&weights[at]) == heaviest),
                false => numbers(program.sites.clone(), weights),
            }
        }
        Certificate::Regions { scale: 1, .. } => Picture::Plain,
        Certificate::Regions { regions, .. } => {
            let mut loads = vec![0; program.choices.len()];
            regions.iter().for_each(|region| {
                region.choices.iter().for_each(|&choice| loads[choice as usize] += region.weight)
            });
            numbers(program.choices.iter().map(|cells| cells[0]).collect(), &loads)
        }
        Certificate::Marked(cells) if cells.is_empty() => Picture::Plain,
        Certificate::Marked(cells) => {
            in_two_colours(&|at| cells.binary_search(&(at as u32)).is_ok())
        }
    }
}
