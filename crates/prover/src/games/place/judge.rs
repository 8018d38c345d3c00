//! Judges the reader's colouring: as marks, as weights, and as regions. It is a proof if its best
//! bound is met by an arrangement.

use super::proof::checked;
use super::weights::{Found, keep};
use super::{beetles, patterns, solve};
use crate::Boxed;
use crate::algebra::problem::{Problem, share};
use std::rc::Rc;
use tileproof_core::place::argument::{Bound, Certificate, Doubt, Region};
use tileproof_core::place::program::Program;
use tileproof_core::place::{Goal, Place};
use tileproof_core::proof::{Judgement, Picture};
use tileproof_core::{Cell, Exhausted, Game, Meter, Painting};

/// The most sets of weights that are tried.
const MOST_TRIED: usize = 5_000;

/// What these colours show. An unpainted cell has colour 0.
pub fn judge_colouring<'a>(
    game: &'a Place,
    painting: &'a Painting,
    meter: &'a Meter,
) -> Boxed<'a, Judgement<Place>> {
    Box::pin(async {
        let colour = |cell| painting.colour(cell).unwrap_or(0);
        let picture = Picture::Colours(
            game.sites(game.cells()).into_iter().map(|cell| (cell, colour(cell))).collect(),
        );
        let judge = async || {
            let program = Rc::new(Program::of(game).ok()?);
            let found = best_bound(game, &program, &colour, meter).await.ok()??;
            let Bound::At(bound) = found.bound else {
                return checked(game, &program, found, None, Some(picture.clone())).map(Ok);
            };
            let best = solve(game, &share(meter, 20)).await.record().map(|record| record.number);
            match best == Some(bound) && !game.is_all_counted() {
                true => checked(game, &program, found, best, Some(picture.clone())).map(Ok),
                false => {
                    Some(Err(Doubt::Loose { bound, best, example: weakest(&program, &colour) }))
                }
            }
        };
        let judged = if game.is_won() { Some(Err(Doubt::Won)) } else { judge().await };
        let doubt = match judged {
            Some(Ok(proof)) => return Judgement::Proves(proof),
            Some(Err(doubt)) => doubt,
            None => Doubt::TooIntricate,
        };
        Judgement::Undecided { doubt, picture, tally: Vec::new() }
    })
}

async fn best_bound(
    game: &Place,
    program: &Program,
    colour: &dyn Fn(Cell) -> u8,
    meter: &Meter,
) -> Result<Option<Found>, Exhausted> {
    let (goal, mut best) = (game.goal(), None);
    let used = Vec::from_iter(
        (0..Painting::COLOURS)
            .filter(|&used| program.sites.iter().any(|&site| colour(site) == used)),
    );
    let class_of = Vec::from_iter(
        program
            .sites
            .iter()
            .map(|&site| used.iter().position(|&used| used == colour(site)).unwrap_or(0) as u32),
    );
    // Every set of colours as marks comes first, and those without colour 0 before the others.
    let mut sets = Vec::from_iter(0..1_usize << used.len());
    sets.sort_by_key(|set| (*set == 0, set & 1, set.count_ones()));
    if goal == Goal::Beetles {
        for &set in &sets {
            meter.spend(4 * program.matrix.entry_count()).await?;
            let cells = (0..).zip(&class_of).filter(|(_, class)| set >> **class & 1 == 1);
            keep(goal, &mut best, beetles::marked(program, cells.map(|(cell, _)| cell).collect()));
        }
    } else if goal.lays_pieces() || goal == Goal::Guard {
        let folded = Problem { matrix: &program.matrix, cells: &program.sites }
            .fold_all(&class_of, used.len(), meter)
            .await?;
        let marks = sets
            .iter()
            .map(|set| (0..used.len()).map(|class| (set >> class & 1) as i64).collect::<Vec<_>>());
        let tones: &[i64] = if goal == Goal::Cover {
            &[0, 1, -1, 2, -2, 3, -3, 4, -4]
        } else {
            &[0, 1, 2, 3, 4, 5, 6]
        };
        let base = (2..=tones.len())
            .take_while(|base| base.pow(used.len() as u32) <= MOST_TRIED)
            .last()
            .unwrap_or(2);
        let weights = |code: usize| {
            (0..used.len() as u32).map(|class| tones[code / base.pow(class) % base]).collect()
        };
        let all = marks.chain((0..base.pow(used.len() as u32)).map(weights));
        patterns::improve(program, (&folded, &class_of), all, &mut best, meter).await?;
    }
    if matches!(goal, Goal::Block | Goal::Peace | Goal::Guard) {
        for is_split in [false, true] {
            keep(
                goal,
                &mut best,
                as_regions(program, patches(game, program, colour, is_split), meter).await?,
            );
        }
    }
    Ok(best)
}

/// The choices of each colour, or if it `is_split`, of each connected patch of one colour.
fn patches(
    game: &Place,
    program: &Program,
    colour: &dyn Fn(Cell) -> u8,
    is_split: bool,
) -> Vec<Vec<u32>> {
    let cells = Vec::from_iter(program.choices.iter().map(|cells| cells[0]));
    if !is_split {
        let of = |wanted| {
            (0..)
                .zip(&cells)
                .filter(|(_, cell)| colour(**cell) == wanted)
                .map(|(choice, _)| choice)
                .collect()
        };
        return (0..Painting::COLOURS).map(of).collect();
    }
    let (mut is_seen, mut patches) = (vec![false; cells.len()], Vec::new());
    for seed in 0..cells.len() {
        let (mut patch, mut waiting) = (Vec::new(), vec![seed]);
        while let Some(choice) = waiting.pop() {
            if !std::mem::replace(&mut is_seen[choice], true) {
                patch.push(choice as u32);
                let alike = game
                    .board()
                    .neighbours(cells[choice])
                    .filter(|&next| colour(next) == colour(cells[seed]));
                waiting.extend(alike.filter_map(|next| cells.binary_search(&next).ok()));
            }
        }
        patch.sort_unstable();
        patches.push(patch);
    }
    patches
}

async fn as_regions(
    program: &Program,
    patches: Vec<Vec<u32>>,
    meter: &Meter,
) -> Result<Option<Found>, Exhausted> {
    let mut regions = Vec::new();
    for choices in patches {
        meter
            .spend((100 * choices.len()) << (choices.len().min(Program::LARGEST_REGION) / 3))
            .await?;
        match program.number_of(&choices) {
            0 => {}
            // A patch that is too large to solve can still be taken cell by cell.
            2.. if choices.len() > Program::LARGEST_REGION => {
                regions.extend(choices.into_iter().map(|choice| Region {
                    choices: vec![choice],
                    number: 1,
                    weight: 1,
                }));
            }
            number => regions.push(Region { choices, number, weight: 1 }),
        }
    }
    let certificate = Certificate::Regions { regions, scale: 1 };
    Ok(program.bound_by(&certificate).map(|bound| Found { bound, certificate }))
}

/// The choice that has the least paint where more is better, or else the most, if they differ.
fn weakest(program: &Program, colour: &dyn Fn(Cell) -> u8) -> Option<Vec<Cell>> {
    (program.goal.lays_pieces() || program.goal == Goal::Guard).then_some(())?;
    let paint = |&choice: &u32| {
        program
            .columns(choice)
            .filter(|&column| program.sites.get(column).is_some_and(|&site| colour(site) != 0))
            .count()
    };
    let choices = || 0..program.choices.len() as u32;
    let (least, most) = (choices().min_by_key(paint)?, choices().max_by_key(paint)?);
    (paint(&least) < paint(&most)).then(|| {
        program.choices[if program.goal.is_most() { least } else { most } as usize].clone()
    })
}
