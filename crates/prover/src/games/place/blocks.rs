//! Cuts a board of squares into small rectangles, each solved on its own.

use super::weights::Found;
use hashbrown::HashMap;
use tileproof_core::place::argument::{Bound, Certificate, Region};
use tileproof_core::place::program::Program;
use tileproof_core::{Cell, Exhausted, Meter};

/// The longest side of a board that is cut.
const LONGEST: usize = 32;

/// Its left column, its top row, its width and its height.
type Block = [usize; 4];

/// The best straight cuts into blocks of at most `area` cells. Ties go to the smaller blocks.
pub(super) async fn cut(
    program: &Program,
    area: usize,
    meter: &Meter,
) -> Result<Option<Found>, Exhausted> {
    let cells = program.cells_of(&Vec::from_iter(0..program.choices.len() as u32));
    let span =
        |axis: fn(&Cell) -> i32| cells.iter().map(axis).min().zip(cells.iter().map(axis).max());
    let Some(((left, right), (top, bottom))) = span(|cell| cell.x).zip(span(|cell| cell.y)) else {
        return Ok(None);
    };
    let [width, height] = [right.abs_diff(left), bottom.abs_diff(top)].map(|far| far as usize + 1);
    if width.max(height) > LONGEST {
        return Ok(None);
    }
    let inside = |[x, y, w, h]: Block| {
        let all = (y..y + h)
            .flat_map(|y| (x..x + w).map(move |x| Cell::new(left + x as i32, top + y as i32, 0)));
        Vec::from_iter(all.filter_map(|cell| Some(cells.binary_search(&cell).ok()? as u32)))
    };
    let index = |[x, y, w, h]: Block| ((x * height + y) * width + w - 1) * height + h - 1;
    let halves = |[x, y, w, h]: Block| {
        let upright = (1..w).map(move |at| [[x, y, at, h], [x + at, y, w - at, h]]);
        upright.chain((1..h).map(move |at| [[x, y, w, at], [x, y + at, w, h - at]]))
    };
    let (is_most, mut solved) = (program.goal.is_most(), HashMap::new());
    let better = |a: u32, b: u32| if is_most { a.min(b) } else { a.max(b) };
    let mut best = vec![0_u32; width * height * width * height];
    for (w, h) in (1..=width).flat_map(|w| (1..=height).map(move |h| (w, h))) {
        for block in (0..=width - w).flat_map(|x| (0..=height - h).map(move |y| [x, y, w, h])) {
            meter.spend(2 * (w + h)).await?;
            let mut numbers =
                halves(block).map(|[a, b]| best[index(a)] + best[index(b)]).reduce(better);
            if w * h == 1 || w * h <= area.min(width * height / 2) {
                let masks = program.masks(&inside(block));
                meter
                    .spend(
                        60 * w * h
                            + if solved.contains_key(&masks) {
                                0
                            } else {
                                masks.len() << (w * h / 2)
                            },
                    )
                    .await?;
                let own =
                    *solved.entry(masks).or_insert_with_key(|masks| program.solve_masks(masks));
                numbers = Some(numbers.map_or(own, |number| better(number, own)));
            }
            best[index(block)] = numbers.unwrap_or(0);
        }
    }
    let (mut regions, mut waiting) = (Vec::new(), vec![[0, 0, width, height]]);
    while let Some(block) = waiting.pop() {
        let number = best[index(block)];
        match halves(block).find(|&[a, b]| best[index(a)] + best[index(b)] == number) {
            _ if number == 0 => {}
            Some([first, second]) => waiting.extend([second, first]),
            None => regions.push(Region { choices: inside(block), number, weight: 1 }),
        }
    }
    let bound = Bound::At(best[index([0, 0, width, height])]);
    Ok(Some(Found { bound, certificate: Certificate::Regions { regions, scale: 1 } }))
}
