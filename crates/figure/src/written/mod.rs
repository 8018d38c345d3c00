//! A proof written out for a page that cannot be tapped: every step at once, each with the pictures
//! that it needs.

mod html;
mod latex;
mod markdown;

use crate::light::{flattened, is_within, recolour, supposed_pieces};
use crate::{Mark, Picture, light_step};
use std::rc::Rc;
use tileproof_core::markup::{Marked, Shape};
use tileproof_core::proof::{Light, Sentence, Step, Telling, Way};
use tileproof_core::{Board, Cell, Colouring};

/// A proof with its pictures.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Written {
    /// The board that the steps speak of.
    pub picture: Picture,
    /// What the picture and the question leave unsaid, such as how a piece steps.
    pub setting: String,
    /// What is proved, where that is more than that it cannot be done.
    pub claim: Vec<String>,
    /// The problem in its author's words, and who is who.
    pub preface: Vec<String>,
    /// The first hint.
    pub idea: Sentence,
    steps: Vec<WrittenStep>,
}

#[derive(Clone, Debug)]
struct WrittenStep {
    number: usize,
    depth: u8,
    text: Sentence,
    /// The board as this step has it, unless the reader can do without.
    picture: Option<Picture>,
    ways: Vec<(Option<Picture>, Way)>,
}

impl Written {
    /// `picture` is the position with the proof's own picture.
    pub fn new(telling: &Telling, mut picture: Picture) -> Self {
        picture.shows_coordinates = true;
        let has_names = picture.board.named_bounds().is_some();
        let (mut steps, mut last_drawn, mut first) = (Vec::new(), None, 0);
        for (index, step) in telling.steps.iter().enumerate() {
            // A second proof starts again from a lower rung.
            if index > 0 && step.rung < telling.steps[index - 1].rung {
                first = index;
            }
            let mut own = picture.clone();
            // Words can name a few cells or what stands on the plane, and a region is in the proof's own picture.
            let is_named = (has_names || picture.board.tile_count().is_none())
                && matches!(step.light, Light::Cells(_))
                && step.supposed.is_empty()
                && step.picture.is_none();
            let is_drawn = adds_to(step, last_drawn)
                && !is_named
                && !(has_names
                    && telling.steps.get(index + 1).is_some_and(|next| goes_on(step, next)));
            if is_drawn {
                let light = if points(step) { step.light.clone() } else { Light::Nothing };
                light_step(&mut own, &Step { light, ..step.clone() }, None, &Vec::new);
                darken_new_pieces(&mut own, step, last_drawn);
                last_drawn = Some(step);
            } else {
                recolour(&mut own, step);
            }
            steps.push(WrittenStep {
                number: index + 1 - first,
                depth: step.depth,
                text: step.text.clone(),
                ways: step
                    .ways
                    .iter()
                    .map(|way| (way_picture(&own, step, way), way.clone()))
                    .collect(),
                picture: is_drawn.then_some(own),
            });
        }
        Self {
            picture,
            setting: String::new(),
            claim: Vec::new(),
            preface: Vec::new(),
            idea: telling.idea.clone(),
            steps,
        }
    }

    /// An answer that is only some sentences and a picture.
    pub fn plain(claim: Vec<String>, picture: Picture) -> Self {
        let (setting, preface, idea, steps) = Default::default();
        Self { picture, setting, claim, preface, idea, steps }
    }

    /// The same with an author's markup, less whatever would hide the cells or the colours that the steps name.
    #[must_use]
    pub fn with_markup(self, mut marked: Marked) -> Self {
        if !self.steps.is_empty() {
            let markup = Rc::make_mut(&mut marked.markup);
            markup.hides_digits = false;
            for mark in markup.marks.iter_mut().filter(|mark| mark.shape == Shape::Fill) {
                mark.shape = Shape::Outline;
            }
            markup.coordinates = markup.coordinates.filter(|&is_shown| is_shown);
        }
        self.redrawn(|picture| picture.clone().with_markup(marked.clone()))
    }

    /// What comes before the board, a paragraph at a time.
    fn opening(&self) -> Vec<String> {
        let lines = self.preface.iter().flat_map(|words| words.lines()).map(str::trim);
        lines
            .filter(|line| !line.is_empty())
            .map(String::from)
            .chain([self.claim_in_words()])
            .collect()
    }

    fn claim_in_words(&self) -> String {
        let claim =
            if self.claim.is_empty() { "It cannot be done.".into() } else { self.claim.join(" ") };
        format!("{} {claim}", self.setting).trim_start().into()
    }

    /// The same with every picture of the board changed.
    #[must_use]
    pub fn redrawn(mut self, change: impl Fn(&Picture) -> Picture) -> Self {
        let own = self.steps.iter_mut().filter_map(|step| step.picture.as_mut());
        own.chain([&mut self.picture]).for_each(|picture| *picture = change(picture));
        self
    }
}

/// Sets the pieces that a step lays apart from those in the picture before it.
fn darken_new_pieces(picture: &mut Picture, step: &Step, last: Option<&Step>) {
    const NEW_FILL: i64 = 2;
    let supposes = |step: &Step, cells: &[Cell]| step.supposed.iter().any(|piece| piece == cells);
    for mark in &mut picture.marks {
        if let Mark::Piece(cells, Some(fill)) = mark
            && supposes(step, cells)
            && !last.is_some_and(|last| supposes(last, cells))
        {
            *fill = NEW_FILL;
        }
    }
}

/// Whether a step's words may point at the picture. Colours and ways are plain without their light.
fn points(step: &Step) -> bool {
    matches!(step.light, Light::Cells(_) | Light::Path(_))
}

/// Whether a step shows something that is in neither the proof's picture nor the last one drawn.
fn adds_to(step: &Step, last: Option<&Step>) -> bool {
    let is_same_ground =
        |last: &&Step| (&last.picture, &last.supposed) == (&step.picture, &step.supposed);
    match last.filter(is_same_ground) {
        Some(last) => points(step) && last.light != step.light,
        None => points(step) || step.picture.is_some() || !step.supposed.is_empty(),
    }
}

/// Whether the next step only lays more pieces or looks at them, so that its picture serves both.
fn goes_on(step: &Step, next: &Step) -> bool {
    !step.supposed.is_empty()
        && step.picture.is_none()
        && next.depth >= step.depth
        && next.supposed.starts_with(&step.supposed)
}

/// The example of a way, cut out of the board.
fn way_picture(whole: &Picture, step: &Step, way: &Way) -> Option<Picture> {
    let flat = flattened(&whole.board, way);
    let colouring = whole.colouring.as_ref();
    let classes: Vec<(Cell, Option<i64>)> = flat
        .iter()
        .zip(&way.cells)
        .map(|(&at, &cell)| (at, colouring.and_then(|c| c.colour(cell))))
        .collect();
    let mut picture =
        Picture::new(Board::plane(whole.board.tiling()).with_cells(flat.clone()).ok()?.into());
    let class = move |cell| classes.iter().find(|(at, _)| *at == cell)?.1;
    picture.colouring =
        colouring.map(|whole| Colouring::from_fn(whole.count().unwrap_or(u64::MAX), class));
    picture.hottest = whole.hottest;
    picture.marks = supposed_pieces(whole, step);
    picture.marks.retain(|mark| is_within(mark, way));
    picture.marks.extend(way.is_move.then(|| Mark::Trail(flat.into())));
    Some(picture)
}
