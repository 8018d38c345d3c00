//! Colours a board by following a proof's first step.

use super::text::{cell, colours, fill, items, numbers, ordinal};
use tileproof_core::cover::Cover;
use tileproof_core::proof::Picture;
use tileproof_core::{Board, Cell, Game, Tiling};

type Rule<'a> = Box<dyn Fn(Cell) -> Option<u8> + 'a>;

/// The words must give each of these cells the colour that the picture does.
pub(super) fn check(cover: &Cover, cells: &[Cell], words: &str, picture: &Picture) {
    let text = words.strip_prefix("Colour ").or(words.strip_prefix("Within the region, colour "));
    let text = text.and_then(|text| text.strip_suffix('.')).unwrap_or_else(|| panic!("{words}"));
    let board = cover.board();
    if let Some(rest) = text.strip_prefix("the cells as in the picture") {
        if let Some(slides) = rest.strip_prefix(", which repeats ") {
            let is_alike = lattice(board.tiling(), slides);
            let agree = |a, b| !is_alike(a, b) || picture.colour(a) == picture.colour(b);
            assert!(cells.iter().take(60).all(|&a| cells.iter().all(|&b| agree(a, b))), "{words}");
        }
        return;
    }
    let rule = lines(board, cells, text).unwrap_or_else(|| others(cover, cells, text));
    for &cell in cells {
        assert_eq!(rule(cell), picture.colour(cell), "{cell:?}: {words}");
    }
}

/// How far right a cell is drawn, in half the distance between two of a row.
fn halves(tiling: Tiling, cell: Cell) -> i32 {
    let spacing = tiling.basis()[0][0] / f64::from(tiling.prototiles());
    (2.0 * (tiling.centre(cell)[0] - tiling.centre(Cell::default())[0]) / spacing).round() as i32
}

/// The halves in "3 cells to the right", "1½ cells to the right" or "half a cell to the right".
fn rightwards(text: &str) -> i32 {
    let whole = numbers(&text.replace('½', "")).first().copied().unwrap_or(0);
    2 * whole as i32 + i32::from(text.contains('½') || text.contains("half"))
}

/// Whether the slides in these words join two cells.
fn lattice(tiling: Tiling, slides: &str) -> impl Fn(Cell, Cell) -> bool + use<> {
    let [across, rows, right] = fill(slides, "every {} along a row, and every {} down{}").unwrap();
    let (across, rows, right) = (rightwards(across), numbers(rows)[0] as i32, rightwards(right));
    move |a, b| {
        let (dx, dy) = (halves(tiling, b) - halves(tiling, a), b.y - a.y);
        dy % rows == 0 && (dx - dy / rows * right) % across == 0
    }
}

fn lines<'a>(board: &'a Board, cells: &[Cell], text: &str) -> Option<Rule<'a>> {
    let tiling = board.tiling();
    let [[left, top], [_, bottom]] = board.bounds()?;
    let is_upwards = board.name(cells[0]).is_some();
    let numbering = |noun: &str| -> Option<Box<dyn Fn(Cell) -> i32>> {
        // By where it is drawn. The centres in a strip of triangles are a third of a step apart.
        let slanting = move |slope: f64| {
            let slope = if tiling == Tiling::SQUARE { slope } else { slope / 3_f64.sqrt() };
            let along = move |cell| {
                let [x, y] = tiling.centre(cell);
                (x + slope * y) / tiling.basis()[0][0]
            };
            Box::new(move |cell| (along(cell) - along(Cell::default())).round() as i32)
        };
        Some(match noun {
            "row" if is_upwards => Box::new(move |cell| bottom - cell.y),
            "row" => Box::new(move |cell| cell.y - top),
            "column" => Box::new(move |cell| cell.x - left),
            "rising diagonal" => slanting(1.0),
            "falling diagonal" => slanting(-1.0),
            _ => return None,
        })
    };
    if let Some([noun, list, order]) = fill(text, "the {}s {} in turn, from {}") {
        let (line, list) = (numbering(noun)?, colours(list));
        assert_eq!(order == "the bottom up", noun == "row" && is_upwards);
        let start = order.split_once("through ").map_or(0, |(_, at)| line(cell(board, cells, at)));
        let colour = move |c| list[(line(c) - start).rem_euclid(list.len() as i32) as usize];
        return Some(Box::new(move |c| Some(colour(c))));
    }
    let [every, what, start, rest] = fill(text, "every {} {}, {}, and the rest {}")?;
    let line = numbering(what.rsplit_once(' ')?.0)?;
    let last = start.rsplit(' ').next()?;
    let start = match (start.split_once("through "), fill(start, "starting with the {} from {}")) {
        (Some((_, at)), _) => line(cell(board, cells, at)),
        (_, Some([place, _])) => ordinal(place) - 1,
        _ => last.parse().map_or(i32::from(last.as_bytes()[0]) - 97, |row: i32| row - 1),
    };
    let (every, tones) = (ordinal(every), [colours(rest)[0], colours(what)[0]]);
    Some(Box::new(move |c| Some(tones[usize::from((line(c) - start) % every == 0)])))
}

fn others<'a>(cover: &'a Cover, cells: &'a [Cell], text: &str) -> Rule<'a> {
    let (board, tones) = (cover.board(), colours(text));
    let (tiling, at) = (board.tiling(), |words| cell(board, cells, words));
    let total =
        |rule: Box<dyn Fn(Cell) -> u8 + 'a>| -> Rule<'a> { Box::new(move |c| Some(rule(c))) };
    if let Some([_, corner]) = fill(text, "{} like a chessboard, with {}") {
        let corner = at(corner.rsplit_once(' ').unwrap().0);
        let other = tones[0] + tones[1] - tones[2];
        let is_alike = move |c: Cell| (c.x + c.y - corner.x - corner.y) % 2 == 0;
        return total(Box::new(move |c| if is_alike(c) { tones[2] } else { other }));
    }
    if text.starts_with("the triangles that point up") {
        let points_down = move |c: Cell| {
            tiling.corners(c.t).iter().map(|corner| corner[1]).fold(0.0, f64::max)
                - tiling.centre(Cell::new(0, 0, c.t))[1]
                > 0.5
        };
        return total(Box::new(move |c| tones[usize::from(points_down(c))]));
    }
    if text.contains("a side on the edge") {
        let is_inside = move |c| tiling.neighbours(c).all(|n| cells.contains(&n));
        return total(Box::new(move |c| tones[usize::from(is_inside(c))]));
    }
    if let Some([_, how]) = fill(text, "the top row {} in turn, starting with its first cell. {}") {
        // On hexagons, neighbours differ just when the row below begins a cell and a half on.
        let right = if how.contains("neighbours always differ") { 3 } else { rightwards(how) };
        let place = move |c| {
            (halves(tiling, c) - halves(tiling, cells[0]) - (c.y - cells[0].y) * right) / 2
        };
        return total(Box::new(move |c| tones[place(c).rem_euclid(tones.len() as i32) as usize]));
    }
    if let Some([across, down, _, dot, _]) =
        fill(text, "every {} cell of every {}row {}, including {}, and the rest {}")
    {
        let (across, down, dot) =
            (ordinal(across), if down.is_empty() { 1 } else { ordinal(down.trim()) }, at(dot));
        let is_dot = move |c: Cell| {
            (c.y - dot.y) % down == 0
                && (halves(tiling, c) - halves(tiling, dot)) % (2 * across) == 0
        };
        return total(Box::new(move |c| tones[usize::from(!is_dot(c))]));
    }
    if let Some([every, _, crossing]) = fill(text, "every {} row and {}. One crossing is {}") {
        let (every, crossing) = (ordinal(every), at(crossing));
        let from_end = if text.contains("except where they cross") { 1 } else { 2 };
        let by_lines = [tones[tones.len() - 1], tones[0], tones[tones.len() - from_end]];
        let is_on = move |gap: i32| usize::from(gap % every == 0);
        return total(Box::new(move |c| {
            by_lines[is_on(c.x - crossing.x) + is_on(c.y - crossing.y)]
        }));
    }
    let mark = |words: &str| {
        let (place, colour) = words.rsplit_once(' ').unwrap();
        (
            items(place).into_iter().map(|name| cell(board, cells, name)).collect::<Vec<_>>(),
            colours(colour)[0],
        )
    };
    if let Some([marks, slides, _]) =
        fill(text, "{}. Repeat that {}, in both directions, and colour the rest {}")
    {
        let (marks, is_alike): (Vec<_>, _) =
            (items(marks).into_iter().map(mark).collect(), lattice(tiling, slides));
        let rest = tones[tones.len() - 1];
        return total(Box::new(move |c| {
            marks.iter().find(|m| is_alike(m.0[0], c)).map_or(rest, |m| m.1)
        }));
    }
    let (text, rest) = text
        .split_once(", and the rest ")
        .map_or((text, None), |(text, rest)| (text, Some(colours(rest)[0])));
    let marks: Vec<_> = text.split(", and ").map(mark).collect();
    Box::new(move |c| marks.iter().find(|mark| mark.0.contains(&c)).map(|mark| mark.1).or(rest))
}
