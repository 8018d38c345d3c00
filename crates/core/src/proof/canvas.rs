//! A repeating pattern in words, exact enough for a reader to colour the board from them.

use crate::certificate::Period;
use crate::proof::{Chip, Pattern};
use crate::words::{counted, list, spelt_ordinal};
use crate::{Board, Cell, Tiling};
use alloc::{format, string::String, vec, vec::Vec};

/// The most cells that a sentence points at, to show one repeat of a pattern.
const MOST_POINTED: usize = 12;
/// How far from its left corners a vast board is looked at.
const CORNER: i32 = 128;

/// The lines of cells in one direction.
#[derive(Clone, Copy, PartialEq)]
enum Lines {
    Rows,
    Columns,
    Rising,
    Falling,
}

impl Lines {
    /// The next cell on the same line.
    fn along(self, tiling: Tiling, cell: Cell) -> Cell {
        let (dx, dy) = match self {
            Self::Rows => (1, 0),
            Self::Columns => (0, 1),
            Self::Rising => (1, -1),
            Self::Falling => ((tiling == Tiling::SQUARE).into(), 1),
        };
        let Cell { x, y, t } = cell;
        match (tiling, self, t) {
            (Tiling::TRIANGLE, Self::Rising, 0) => Cell::new(x, y - 1, 1),
            (Tiling::TRIANGLE, Self::Rising, _) => Cell::new(x + 1, y, 0),
            (Tiling::TRIANGLE, _, 0) => Cell::new(x, y, 1),
            _ => Cell::new(x + dx, y + dy, 0),
        }
    }
}

/// The cells that are to be coloured.
pub(crate) struct Canvas<'a> {
    board: &'a Board,
    /// In reading order.
    cells: Vec<Cell>,
    place: &'static str,
}

impl<'a> Canvas<'a> {
    pub(crate) fn whole(board: &'a Board) -> Self {
        // Words point only at cells near the left corners, so a vast board need not be listed.
        let corners = |[width, height]: [i32; 2]| {
            let rows = (0..height).filter(|&y| y < CORNER || y >= height - CORNER);
            let row = |y| crate::boards::block(board.tiling(), [0, y], [width.min(CORNER), 1]);
            rows.flat_map(row).filter(|&cell| board.contains(cell)).collect()
        };
        let is_vast = board.tile_count() > Some(1 << 18) && board.holes().len() < CORNER as usize;
        let cells = match board.size().filter(|_| is_vast && board.listed().is_none()) {
            Some(size) => corners(size),
            None => board.cells(usize::MAX).unwrap_or_default(),
        };
        Self { board, cells, place: "the board" }
    }

    pub(crate) fn region(board: &'a Board, cells: &[(Cell, u8)]) -> Self {
        Self { board, cells: cells.iter().map(|entry| entry.0).collect(), place: "the region" }
    }

    pub(crate) fn describe(&self, pattern: &Pattern) -> String {
        let (tiling, Some(&first)) = (self.board.tiling(), self.cells.first()) else {
            return String::new();
        };
        let runs = |lines: Lines| {
            repeat(pattern.period)
                .all(|c| pattern.colour(c) == pattern.colour(lines.along(tiling, c)))
        };
        let survives = |dx, dy| {
            repeat(pattern.period).all(|c| pattern.colour(c) == pattern.colour(c.shifted(dx, dy)))
        };
        let chip = |cell| Chip(pattern.colour(cell));
        let is_square = tiling == Tiling::SQUARE;
        let directions = [Lines::Rows, Lines::Rising, Lines::Falling, Lines::Columns];
        let lines =
            directions.into_iter().take(3 + usize::from(is_square)).find(|&lines| runs(lines));
        let text = match lines {
            Some(Lines::Rising) if is_square && runs(Lines::Falling) => {
                // As in chess, where a1 is the corner to go by.
                let corner = self.cells.last().filter(|_| self.board.name(first).is_some());
                let corner =
                    corner.and_then(|last| self.cells.iter().find(|cell| cell.y == last.y));
                let corner = *corner.unwrap_or(&first);
                return format!(
                    "Colour {} {} and {} like a chessboard, with {} {}.",
                    self.place,
                    chip(Cell::default()),
                    chip(Cell::new(1, 0, 0)),
                    self.point(corner),
                    chip(corner)
                );
            }
            Some(lines) => self.lines(pattern, lines, first),
            None if tiling == Tiling::TRIANGLE && survives(1, 0) && survives(0, 1) => format!(
                "the triangles that point up {}, and those that point down {}",
                chip(Cell::new(0, 0, 1)),
                chip(Cell::default())
            ),
            None => self.grid(pattern).unwrap_or_else(|| self.repeats(pattern, first)),
        };
        match self.place {
            "the board" => format!("Colour {text}."),
            place => format!("Within {place}, colour {text}."),
        }
    }

    /// A pattern in which each line has one colour.
    fn lines(&self, pattern: &Pattern, lines: Lines, first: Cell) -> String {
        let [[left, _], [_, bottom]] = self.board.bounds().unwrap_or_default();
        let is_named = self.board.name(first).is_some();
        let top = self.board.bounds().map_or(first.y, |bounds| bounds[0][1]);
        // A cell of each line in turn.
        let nth = |n: usize| match lines {
            Lines::Rows if is_named => Cell::new(first.x, bottom - n as i32, 0),
            Lines::Rows => Cell::new(first.x, top + n as i32, 0),
            Lines::Columns => Cell::new(left + n as i32, first.y, 0),
            _ => first.shifted(n as i32, 0),
        };
        let colours: Vec<u8> =
            (0..pattern.period.classes()).map(|n| pattern.colour(nth(n))).collect();
        let is_period = |&length: &usize| {
            colours.iter().enumerate().all(|(n, &colour)| pattern.colour(nth(n + length)) == colour)
        };
        let colours = &colours[..(1..colours.len()).find(is_period).unwrap_or(colours.len())];

        let (noun, order) = match lines {
            Lines::Rows if is_named => ("row", "from the bottom up"),
            Lines::Rows => ("row", "from the top down"),
            Lines::Columns => ("column", "from left to right"),
            Lines::Rising => ("rising diagonal", "from left to right"),
            Lines::Falling => ("falling diagonal", "from left to right"),
        };
        let mut marked = (0..colours.len()).filter(|&n| colours[n] != 0);
        if let (Some(n), None) = (marked.next(), marked.next()) {
            let start = match lines {
                Lines::Rows if is_named => {
                    self.board.name_row(nth(n).y).map(|row| format!("starting with row {row}"))
                }
                Lines::Columns if is_named => self
                    .board
                    .name_column(nth(n).x)
                    .map(|name| format!("starting with column {name}")),
                Lines::Rows => {
                    Some(format!("starting with the {} from the top", spelt_ordinal(n + 1)))
                }
                Lines::Columns => {
                    Some(format!("starting with the {} from the left", spelt_ordinal(n + 1)))
                }
                _ => self
                    .first_where(|cell| pattern.colour(cell) != 0)
                    .map(|cell| format!("including the one through {cell}")),
            };
            if let Some(start) = start {
                let (every, colour) = (every(colours.len()), Chip(colours[n]));
                return format!("{every} {noun} {colour}, {start}, and the rest {}", Chip(0));
            }
        }
        let start = match lines {
            Lines::Rows | Lines::Columns => String::new(),
            _ => format!(", starting with the one through {}", self.point(first)),
        };
        format!(
            "the {noun}s {} in turn, {order}{start}",
            list(colours.iter().map(|&colour| Chip(colour)))
        )
    }

    /// One row and one column in every so many, if that is what the pattern is.
    fn grid(&self, pattern: &Pattern) -> Option<String> {
        let Period { width, shift: 0, height, .. } = pattern.period else { return None };
        let colour = |x, y| pattern.colour(Cell::new(x, y, 0));
        let fits = |crossing: &Cell| {
            let line = colour(crossing.x + 1, crossing.y);
            line > 0
                && repeat(pattern.period).all(|Cell { x, y, .. }| {
                    match (x == crossing.x, y == crossing.y) {
                        (true, true) => true,
                        (false, false) => colour(x, y) == 0,
                        _ => colour(x, y) == line,
                    }
                })
        };
        let is_square = self.board.tiling() == Tiling::SQUARE && width == height && width > 2;
        let crossing = repeat(pattern.period).filter(|_| is_square).find(fits)?;
        let (line, own) = (colour(crossing.x + 1, crossing.y), pattern.colour(crossing));
        let class = pattern.period.class(crossing);
        let but = match own {
            _ if own == line => String::new(),
            0 => ", except where they cross".into(),
            _ => format!(", their crossings {}", Chip(own)),
        };
        Some(format!(
            "{0} row and {0} column {1}{but}, and the rest {2}. One crossing is {3}",
            every(width.into()),
            Chip(line),
            Chip(0),
            self.first_where(|cell| pattern.period.class(cell) == class)?
        ))
    }

    /// Any pattern, by one repeat of it and the two slides that carry it into itself.
    fn repeats(&self, pattern: &Pattern, first: Cell) -> String {
        let (tiling, period) = (self.board.tiling(), pattern.period);
        let [width, shift, height] = [period.width, period.shift, period.height].map(usize::from);
        let across = width * usize::from(period.prototiles);
        // On hexagons and triangles each row starts half a step further right.
        let halves = (2 * shift + if tiling == Tiling::SQUARE { 0 } else { height }) % (2 * width);
        let right = match (tiling, halves / 2, halves % 2) {
            (_, 0, 0) => String::new(),
            (Tiling::TRIANGLE, ..) => {
                format!(" and {} to the right", counted(halves as u64, "cell"))
            }
            (_, 0, _) => " and half a cell to the right".into(),
            (_, whole, 0) => format!(" and {} to the right", counted(whole as u64, "cell")),
            (_, whole, _) => format!(" and {whole}½ cells to the right"),
        };
        let down = format!("{} down{right}", counted(height as u64, "row"));
        if height == 1 && across <= MOST_POINTED {
            let step = usize::from(period.prototiles);
            let nth = |n: usize| Cell::new(first.x + (n / step) as i32, first.y, (n % step) as u8);
            let row = (0..across).map(|n| Chip(pattern.colour(nth(n + usize::from(first.t)))));
            let differs = |cell: Cell| {
                tiling.neighbours(cell).all(|n| pattern.colour(n) != pattern.colour(cell))
            };
            let others = match tiling == Tiling::HEX && across == 3 && repeat(period).all(differs) {
                true => "Carry on so that neighbours always differ".into(),
                false => format!(
                    "Each row repeats the one above it, {}",
                    right.trim_start_matches(" and ")
                ),
            };
            return format!(
                "the top row {} in turn, starting with its first cell. {others}",
                list(row)
            );
        }

        let marked: Vec<usize> =
            (0..period.classes()).filter(|&class| pattern.colours.get(class) > Some(&0)).collect();
        let point = |&class: &usize| self.first_where(|cell| period.class(cell) == class);
        let most = if self.board.name(first).is_some() { MOST_POINTED } else { 2 };
        let points: Option<Vec<String>> = marked.iter().take(most + 1).map(point).collect();
        let slides =
            format!("every {} along a row, and every {down}", counted(across as u64, "cell"));
        match points.filter(|points| (1..=most).contains(&points.len())) {
            Some(points)
                if points.len() == 1 && halves == 0 && width > 1 && tiling != Tiling::TRIANGLE =>
            {
                format!(
                    "{} cell of {} row {}, including {}, and the rest {}",
                    every(width),
                    every(height),
                    Chip(pattern.colours[marked[0]]),
                    points[0],
                    Chip(0)
                )
            }
            Some(points) => {
                let part = |(point, &class): (&String, &usize)| {
                    format!("{point} {}", Chip(pattern.colours[class]))
                };
                let parts = list(points.iter().zip(&marked).map(part));
                format!(
                    "{parts}. Repeat that {slides}, in both directions, and colour the rest {}",
                    Chip(0)
                )
            }
            None => format!("the cells as in the picture, which repeats {slides}"),
        }
    }

    fn first_where(&self, is_wanted: impl Fn(Cell) -> bool) -> Option<String> {
        self.cells.iter().find(|&&cell| is_wanted(cell)).map(|&cell| self.point(cell))
    }

    /// A cell by its name, or else by counting.
    fn point(&self, cell: Cell) -> String {
        self.board.name(cell).unwrap_or_else(|| {
            let before = self.cells.iter().take_while(|&&other| other < cell);
            let place = spelt_ordinal(before.filter(|other| other.y == cell.y).count() + 1);
            match self.cells.first().map_or(0, |first| cell.y.abs_diff(first.y) as usize) {
                0 => format!("the {place} cell of the top row"),
                rows => format!("the {place} cell of the {} row", spelt_ordinal(rows + 1)),
            }
        })
    }
}

/// "every other", "every third".
fn every(length: usize) -> String {
    match length {
        1 => "every".into(),
        2 => "every other".into(),
        _ => format!("every {}", spelt_ordinal(length)),
    }
}

/// A cell of each class.
fn repeat(Period { width, height, prototiles, .. }: Period) -> impl Iterator<Item = Cell> {
    let row = move |y: u16| {
        (0..width).flat_map(move |x| (0..prototiles).map(move |t| Cell::new(x.into(), y.into(), t)))
    };
    (0..height).flat_map(row)
}

/// The simplest pattern of a short period that gives these cells their colours.
pub(crate) fn repeat_of(cells: &[(Cell, u8)], tiling: Tiling) -> Option<Pattern> {
    if tiling.is_cube() {
        return None;
    }
    for [width, height] in [[1, 1], [2, 1], [1, 2], [3, 1], [1, 3], [4, 1], [1, 4], [2, 2]] {
        for shift in (0..width).rev() {
            let period = Period { width, shift, height, prototiles: tiling.prototiles() };
            let mut pattern = Pattern { period, colours: vec![0; period.classes()] };
            cells.iter().for_each(|&(cell, colour)| pattern.colours[period.class(cell)] = colour);
            let is_varied = pattern.colours.iter().any(|&colour| colour != pattern.colours[0]);
            if is_varied && cells.iter().all(|&(cell, colour)| pattern.colour(cell) == colour) {
                return Some(pattern);
            }
        }
    }
    None
}
