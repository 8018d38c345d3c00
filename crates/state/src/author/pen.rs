//! The pen, which turns taps and drags into marks. Whatever a drag draws, taps can draw too.

use crate::action::Input;
use crate::play::Play;
use crate::state::{Mode, State};
use crate::work::Extent;
use std::rc::Rc;
use tileproof_core::markup::{Annotation, Markup, Reach, Shape};
use tileproof_core::{Cell, Tiling};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nib {
    Draws(Shape),
    Erases,
    Crops,
}

pub(super) struct Pen {
    pub(super) nib: Nib,
    pub(super) ink: u8,
    pub(super) is_dashed: bool,
    /// The text of the next label, if the author has typed one.
    pub(super) text: Option<String>,
    /// The revision that the last tap left, while more taps go on with the same mark.
    open_at: Option<u64>,
}

impl Default for Pen {
    fn default() -> Self {
        Self { nib: Nib::Draws(Shape::Text), ink: 0, is_dashed: false, text: None, open_at: None }
    }
}

impl Pen {
    /// What was typed, or else the first unused label after the last on the board.
    pub(super) fn label(&self, markup: &Markup) -> String {
        let labels = || markup.marks.iter().map(|mark| &mark.text).filter(|text| !text.is_empty());
        self.text.clone().unwrap_or_else(|| {
            let mut label = labels().next_back().cloned().unwrap_or("A".into());
            while labels().any(|used| *used == label) && next_label(&label) != label {
                label = next_label(&label);
            }
            label
        })
    }

    pub(super) fn lift(&mut self) {
        self.open_at = None;
    }
}

/// B after A, and 10 after 9. Any other text stays as it is.
fn next_label(text: &str) -> String {
    match (text.parse::<u32>(), text.as_bytes()) {
        (Ok(number), _) => number.saturating_add(1).to_string(),
        (_, &[letter @ (b'A'..=b'Y' | b'a'..=b'y')]) => char::from(letter + 1).into(),
        _ => text.into(),
    }
}

/// The squares between two corners, row by row from the first, unless they are too many for a mark.
fn block(from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let along = |from: i32, to: i32| {
        (0..=from.abs_diff(to)).map(move |far| from + (to - from).signum() * far as i32)
    };
    let cells =
        along(from.y, to.y).flat_map(|y| along(from.x, to.x).map(move |x| Cell::new(x, y, 0)));
    Some(cells.take(Annotation::MOST_CELLS + 1).collect::<Vec<_>>())
        .filter(|cells| cells.len() <= Annotation::MOST_CELLS)
}

impl<G: Play> State<G> {
    pub(crate) fn take_pen(&mut self) {
        self.replay.pause();
        self.take_tool(Mode::Draw, Self::draw);
        self.author.pen.lift();
        self.prompt_pen();
    }

    pub(super) fn is_mark_open(&self) -> bool {
        self.author.pen.open_at == Some(self.work.revision())
    }

    fn is_dragged_as_block(&self, shape: Shape) -> bool {
        shape == Shape::Outline && self.board().tiling() == Tiling::SQUARE
    }

    fn prompt_pen(&mut self) {
        self.author.prompt = match self.author.pen.nib {
            Nib::Draws(Shape::Text) => "Tap a cell to label it",
            Nib::Draws(shape) if shape.is_line() => "Drag a line, or tap its cells in turn",
            Nib::Draws(shape) if self.is_dragged_as_block(shape) => {
                "Drag from corner to corner, or tap cells in turn"
            }
            Nib::Draws(_) => "Drag across cells, or tap them in turn",
            Nib::Erases => "Tap a mark to erase it",
            Nib::Crops => "Drag from corner to corner, or tap both",
        };
    }

    pub(super) fn mark_up(&mut self, change: impl FnOnce(&mut Markup)) {
        self.work.change(Extent::Small, |scene| change(Rc::make_mut(&mut scene.markup)));
    }

    fn draw(&mut self, input: Input) {
        let (is_open, nib) = (self.is_mark_open(), self.author.pen.nib);
        if matches!(
            input,
            Input::Escape | Input::DragStart(_) | Input::DragEnd(_) | Input::DragCancel
        ) {
            self.author.pen.lift();
        }
        let reached = match (input, self.pointed) {
            (Input::Delete, Some(cell)) => return self.erase(cell),
            _ => self.work.stroke_cell(input),
        };
        let Some(cell) = reached else { return };
        let (is_tap, is_under_way) = (input == Input::Tap(cell), input == Input::DragOver(cell));
        if !Reach::of(self.board()).contains(cell) || self.board().check(cell).is_err() {
            if is_tap {
                self.refuse("that is too far from the board");
            }
            return;
        }
        let goes_on = is_open && (is_tap || is_under_way);
        match nib {
            Nib::Erases => self.erase(cell),
            Nib::Crops => {
                let first = self.scene().markup.view.first().copied().filter(|_| goes_on);
                self.mark_up(|markup| markup.view = first.into_iter().chain([cell]).collect());
                self.author.pen.open_at =
                    (!is_tap || first.is_none()).then(|| self.work.revision());
            }
            Nib::Draws(Shape::Text) if is_under_way => {}
            Nib::Draws(Shape::Text) => self.label(cell),
            Nib::Draws(_) if goes_on => self.lengthen(cell, is_tap),
            Nib::Draws(shape) => self.begin_mark(shape, cell, String::new()),
        }
    }

    fn begin_mark(&mut self, shape: Shape, cell: Cell, text: String) {
        if self.scene().markup.marks.len() == Markup::MOST_MARKS {
            return self.refuse(format!("a scene holds at most {} marks", Markup::MOST_MARKS));
        }
        let Pen { ink, is_dashed, .. } = self.author.pen;
        let is_dashed = is_dashed && (shape.is_line() || shape == Shape::Outline);
        let mark = Annotation { shape, cells: vec![cell], text, ink, is_dashed };
        self.announcement = format!("Added {} on {}", mark.name(), self.board().spoken(cell));
        self.mark_up(|markup| markup.marks.push(mark));
        self.author.pen.open_at = (shape != Shape::Text).then(|| self.work.revision());
    }

    /// Adds a cell to the last mark. A tap on its last cell ends it.
    fn lengthen(&mut self, cell: Cell, is_tap: bool) {
        let Some(mut mark) = self.scene().markup.marks.last().cloned() else { return };
        match mark.cells[..] {
            [.., last] if last == cell && is_tap => {
                self.announcement = format!("Ended {}", mark.name());
                return self.author.pen.lift();
            }
            [.., last] if last == cell => return,
            [corner, ..] if !is_tap && self.is_dragged_as_block(mark.shape) => {
                let Some(cells) = block(corner, cell) else { return };
                mark.cells = cells;
            }
            // A drag that turns back rubs out its line.
            [.., before, _] if before == cell && !is_tap && mark.shape.is_line() => {
                _ = mark.cells.pop()
            }
            _ if !mark.shape.is_line() && mark.cells.contains(&cell) => {
                mark.cells.retain(|&other| other != cell || !is_tap)
            }
            _ if mark.cells.len() == Annotation::MOST_CELLS => return,
            _ => mark.cells.push(cell),
        }
        self.announcement = format!("Took {} to {}", mark.name(), self.board().spoken(cell));
        self.mark_up(|markup| {
            markup.marks.last_mut().into_iter().for_each(|last| *last = mark.clone())
        });
        self.author.pen.open_at = Some(self.work.revision());
    }

    /// A cell has one label, and a ghost piece takes the label as its own.
    fn label(&mut self, cell: Cell) {
        let (text, ink) =
            (self.author.pen.label(&self.scene().markup).trim().to_owned(), self.author.pen.ink);
        if text.is_empty() {
            return self.refuse("type the label first");
        }
        self.author.pen.text = None;
        let holds = |mark: &Annotation| {
            matches!(mark.shape, Shape::Text | Shape::Ghost) && mark.cells.contains(&cell)
        };
        let Some(index) = self.scene().markup.marks.iter().rposition(holds) else {
            return self.begin_mark(Shape::Text, cell, text);
        };
        self.announcement = format!("Labelled {} “{text}”", self.board().spoken(cell));
        self.mark_up(|markup| {
            let mark = &mut markup.marks[index];
            (mark.text, mark.ink) = (text, if mark.shape == Shape::Text { ink } else { mark.ink });
        });
    }

    /// Takes off the last mark that is drawn on a cell, or that passes straight over it.
    fn erase(&mut self, cell: Cell) {
        let tiling = self.board().tiling();
        let place = |cell| tileproof_figure::centre(tiling, cell);
        let passes = |pair: &[Cell]| {
            let (along, offset) = (place(pair[1]) - place(pair[0]), place(cell) - place(pair[0]));
            let share = offset.dot(along) / along.hypot2();
            (0.0..=1.0).contains(&share)
                && (offset - along * share).hypot() < tiling.inradius(cell.t)
        };
        let is_here = |mark: &Annotation| {
            mark.cells.contains(&cell)
                || (mark.shape.is_line() && mark.cells.windows(2).any(passes))
        };
        if let Some(index) = self.scene().markup.marks.iter().rposition(is_here) {
            self.announcement = format!("Erased {}", self.scene().markup.marks[index].name());
            self.mark_up(|markup| _ = markup.marks.remove(index));
        }
    }
}
