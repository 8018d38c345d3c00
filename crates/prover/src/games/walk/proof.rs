//! Gives a certificate its picture, once `core` has checked it.

use crate::algebra::repeat::picture_of;
use std::rc::Rc;
use tileproof_core::proof::{Number, Picture, Proof, Record};
use tileproof_core::walk::Walk;
use tileproof_core::walk::argument::Argument;
use tileproof_core::walk::trip::{Aim, Certificate, Trip};
use tileproof_core::{Cell, Game, Painting};

/// The colour of the cells of a cut.
const CUT: u8 = 2;

/// `painted` is the reader's colouring, if the certificate was made from that.
pub(super) fn checked(
    game: &Walk,
    trip: &Rc<Trip>,
    certificate: Certificate,
    record: Option<Record>,
    painted: Option<Picture>,
) -> Option<Proof<Walk>> {
    let is_sound = match (&certificate, record) {
        (Certificate::Colouring(cycle), Some(record)) => {
            trip.longest(cycle) == Some(record.bound.into())
        }
        (_, None) => trip.is_refuted_by(&certificate),
        _ => false,
    };
    let (is_painted, picture) =
        (painted.is_some(), painted.unwrap_or_else(|| drawn(game, trip, &certificate)));
    let mut tally = [0; Painting::COLOURS as usize];
    if matches!(certificate, Certificate::Colouring(_)) && trip.aim != Aim::Reach {
        trip.cells
            .iter()
            .filter_map(|&cell| picture.colour(cell))
            .for_each(|colour| tally[usize::from(colour)] += 1);
    }
    let mut proof =
        Proof::new(Argument { trip: trip.clone(), certificate, record, is_painted }, picture);
    proof.tally = (0..).zip(tally).filter(|entry| entry.1 > 0).collect();
    is_sound.then_some(proof)
}

fn drawn(game: &Walk, trip: &Trip, certificate: &Certificate) -> Picture {
    let cells = || trip.cells.iter().copied();
    match certificate {
        Certificate::Island(island) => Picture::Highlight(trip.cells_of(island)),
        Certificate::Cut(cut) if cut.is_empty() => Picture::Plain,
        Certificate::Cut(cut) => {
            Picture::Colours(trip.cells_of(cut).into_iter().map(|cell| (cell, CUT)).collect())
        }
        Certificate::Inequality(weights) => {
            let weighted = cells().zip(weights).filter(|(_, weight)| **weight != 0);
            Picture::Numbers(
                weighted.map(|(cell, &weight)| (cell, Number::Small(weight.into()))).collect(),
            )
        }
        Certificate::Colouring(cycle) if cycle.modulus == 1 => Picture::Plain,
        Certificate::Colouring(cycle) if cycle.modulus > Painting::COLOURS.into() => {
            Picture::Numbers(
                cells()
                    .zip(&cycle.colours)
                    .map(|(cell, &colour)| (cell, Number::Small(colour.into())))
                    .collect(),
            )
        }
        Certificate::Colouring(cycle) => {
            let colours: Vec<(Cell, u8)> =
                cells().zip(cycle.colours.iter().map(|&colour| colour as u8)).collect();
            picture_of(colours, game.board().tiling())
        }
    }
}
