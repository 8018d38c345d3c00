//! Beetles. A maximum matching fills the most cells, and by König's theorem some marked cells show it.

use super::weights::Found;
use crate::algebra::partners::Partners;
use crate::algebra::problem::NONE;
use crate::algebra::repeat::repeats;
use crate::algebra::two_tones::markings;
use tileproof_core::place::argument::{Bound, Certificate};
use tileproof_core::place::program::Program;
use tileproof_core::place::{Move, Place};
use tileproof_core::{Exhausted, Game, Meter};

/// The most classes in the repeat of a pattern, on a tiling with one kind of tile.
const LARGEST_INDEX: u16 = 4;

pub(super) fn marked(program: &Program, cells: Vec<u32>) -> Option<Found> {
    let certificate = Certificate::Marked(cells);
    Some(Found { bound: program.bound_by(&certificate)?, certificate })
}

/// The steps that are still to be taken, and the bound.
pub(super) async fn solve(
    game: &Place,
    program: &Program,
    meter: &Meter,
) -> Result<(Vec<Move>, Option<Found>), Exhausted> {
    // Here each cell is sent to the beetle that fills it.
    let partners = Partners::new(&program.by_column, meter).await?;
    let waiting = (0..program.sites.len()).filter(|&beetle| game.load(program.sites[beetle]) == 0);
    let step = |beetle: usize| {
        let to = match partners.sent_from[beetle] {
            NONE => program.columns(beetle as u32).next().unwrap_or(beetle),
            cell => cell as usize,
        };
        Move::Cells(vec![program.sites[beetle], program.sites[to]])
    };
    let (steps, [cells, _]) = (waiting.map(step).collect(), partners.closure(partners.left_out()));
    let best = marked(program, cells);
    let wanted = best.as_ref().map(|best| best.bound).filter(|&bound| bound != Bound::At(0));
    let all = (1..=LARGEST_INDEX).flat_map(|index| repeats(index, game.board().tiling()));
    for period in all.filter(|_| wanted.is_some()) {
        for (marking, mark) in
            markings(period.classes(), 2).flat_map(|marking| [(marking.clone(), 1), (marking, 0)])
        {
            meter.spend(4 * program.matrix.entry_count()).await?;
            let cells =
                (0..).zip(&program.sites).filter(|(_, cell)| marking[period.class(**cell)] == mark);
            if let Some(found) = marked(program, cells.map(|(index, _)| index).collect())
                .filter(|found| Some(found.bound) == wanted)
            {
                return Ok((steps, Some(found)));
            }
        }
    }
    Ok((steps, best))
}
