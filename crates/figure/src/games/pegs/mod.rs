//! The picture of a position of Pegs.

mod crowd;
mod purge;
mod signs;
mod tints;

use super::cover::{painted_board, proof_picture};
use crate::geometry::board_in_view;
use crate::layer::{Drawing, Layer};
use crate::sheet::Sheet;
use crate::{Mark, Picture, Tone};
use std::rc::Rc;
use tileproof_core::pegs::{
    Construction, GoldenWeights, Jump, Overlay, Pegs, Proof, ProofKind, Step,
};
use tileproof_core::proof;
use tileproof_core::{Cell, Colouring, Game, Painting};

/// What to show besides the pegs and their goal.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PegsView<'a> {
    /// What is drawn over the board.
    pub overlay: Overlay,
    /// For [`Overlay::Mine`]. An unpainted cell counts as colour 0.
    pub painting: &'a Painting,
    /// For [`Overlay::Proof`].
    pub proof: Option<&'a Proof>,
    /// The purge and the frame to mark, before or after this step's jump. When there is none,
    /// [`Overlay::Purges`] finds the next.
    pub step: Option<Step>,
    /// The jump that led to this position, which is animated.
    pub arrival: Option<Jump>,
    /// The peg in hand. Each cell where it can land gets a [`Mark::Dot`].
    pub selected: Option<Cell>,
    /// A jump to draw as an arrow, such as a hint.
    pub arrow: Option<(Jump, Tone)>,
    /// The row under the soldiers' line, while their front row may be empty.
    pub front_row: Option<i32>,
    /// For [`Overlay::Proof`], in place of `proof`.
    #[doc(hidden)]
    pub typed_proof: Option<(ProofKind, &'a proof::Picture)>,
}

impl<'a> PegsView<'a> {
    /// Just an overlay.
    pub fn new(overlay: Overlay, painting: &'a Painting) -> Self {
        let (proof, step, arrival, selected, arrow, front_row) = Default::default();
        Self {
            overlay,
            painting,
            proof,
            step,
            arrival,
            selected,
            arrow,
            front_row,
            typed_proof: None,
        }
    }
}

/// The board with its overlay and one [`Mark::Layer`]. The start places the soldiers' line.
pub fn pegs_picture(start: &Pegs, position: &Pegs, view: &PegsView) -> Picture {
    let mut picture = Picture::new(position.board().clone());
    let (mut tint, mut step) = (Tint::None, view.step);

    match (view.overlay, view.typed_proof.or(view.proof.map(|proof| (proof.kind, &proof.picture))))
    {
        (Overlay::Diagonals(diagonal), _) => picture.colouring = Some(diagonal.colouring()),
        (Overlay::Finishes, _) => tint = Tint::Finishes,
        (Overlay::Proof, Some((ProofKind::Finishes, drawn))) => {
            (picture, tint) = (proof_picture(position.board(), drawn), Tint::Finishes);
        }
        (Overlay::Golden, _) => tint = GoldenWeights::of(position).map_or(tint, Tint::Golden),
        (Overlay::Proof, Some((ProofKind::Golden(target), _))) => {
            tint = Tint::Golden(GoldenWeights::towards(target, position));
        }
        (Overlay::Mine, _) | (Overlay::Proof, Some((ProofKind::Colours, _))) => {
            picture = painted_board(position.board(), view.painting);
        }
        (Overlay::Proof, Some((_, drawn))) => picture = proof_picture(position.board(), drawn),
        (Overlay::Purges, _) if step.is_none() => {
            step = Construction::find(position).and_then(|found| found.step(found.played()));
        }
        _ => {}
    }
    let jumps = view.selected.into_iter().flat_map(|peg| position.jumps_from(peg));
    let landings: Vec<Cell> = jumps.map(|[_, _, to]| to).collect();
    let dots: Vec<Mark> = landings.iter().map(|&to| Mark::Dot(to)).collect();
    picture.marks.push(Mark::Layer(Layer(Rc::new(PegLayer {
        position: position.clone(),
        colouring: picture.colouring.clone(),
        front_row: view.front_row.or_else(|| start.front_row()),
        arrival: view.arrival,
        selected: view.selected,
        arrow: view.arrow,
        landings,
        tint,
        step,
    }))));
    picture.marks.extend(dots);
    picture
}

/// What is worked out for each tile in view, because the plane has no list of them.
#[derive(Clone, Copy, Debug)]
enum Tint {
    None,
    Finishes,
    Golden(GoldenWeights),
}

/// The pegs of a position and all that is drawn with them. Drawing it costs what is visible.
#[derive(Clone, Debug)]
struct PegLayer {
    position: Pegs,
    /// A peg hides its tile's number, so it shows that number itself.
    colouring: Option<Colouring>,
    tint: Tint,
    front_row: Option<i32>,
    step: Option<Step>,
    arrival: Option<Jump>,
    selected: Option<Cell>,
    landings: Vec<Cell>,
    arrow: Option<(Jump, Tone)>,
}

impl Drawing for PegLayer {
    fn recoloured(&self, colouring: Option<&Colouring>) -> Option<Layer> {
        let colouring = colouring.cloned();
        Some(Layer(Rc::new(Self { colouring, tint: Tint::None, ..self.clone() })))
    }

    fn hides_number_on(&self, cell: Cell) -> bool {
        self.position.pegs().contains(cell)
    }

    fn landmarks(&self) -> Vec<Cell> {
        /// A larger goal is left to the reader to pan to.
        const MOST_RINGS: usize = 1_000;
        let mut cells = self.position.outermost().map_or_else(Vec::new, Vec::from);
        cells.extend(self.position.goal().cells().iter().take(MOST_RINGS));
        cells
    }

    fn draw(&self, sheet: &mut Sheet) {
        let is_near = sheet.tile_pixels() >= crowd::SMALLEST_TILE;
        let cells = is_near.then(|| board_in_view(sheet.board, sheet.view)).flatten();
        let visible = cells.as_deref().unwrap_or_default();
        let has_overlay = self.colouring.is_some() || !matches!(self.tint, Tint::None);
        sheet.lost.overlay |= has_overlay && cells.is_none();
        tints::draw(sheet, self, visible);
        self.step.iter().for_each(|step| purge::draw_ground(sheet, step));
        signs::draw_line(sheet, self);
        match &cells {
            Some(cells) => crowd::draw(sheet, self, cells),
            None => crowd::draw_from_afar(sheet, self.position.pegs()),
        }
        signs::draw_goal(sheet, self, cells.as_deref());
        self.step.iter().for_each(|step| purge::draw_frame(sheet, step));
        signs::draw_arrow(sheet, self);
    }
}

impl PegLayer {
    /// The number that a tile shows, or the power of s that it weighs.
    fn number(&self, cell: Cell) -> Option<i64> {
        match self.tint {
            Tint::Golden(weights) => Some(weights.exponent(cell) as i64),
            // The extremes stand for weights too large to hold.
            _ => {
                self.colouring.as_ref()?.colour(cell).filter(|n| n.unsigned_abs() < i64::MAX as u64)
            }
        }
    }
}
