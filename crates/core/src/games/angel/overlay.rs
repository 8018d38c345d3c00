//! What a strategy looks like on the board.

use super::lattice::{Run, Segment, Window};
use super::strategy::Strategy;
use super::{Angel, Detour, Variant, fool};
use crate::Cell;
use alloc::vec::Vec;

/// How far ahead her path is traced, in segments for each square of the window's width and height.
const PATH_PER_SQUARE: usize = 4;

/// What is drawn over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Overlay {
    /// Only the angel and the blocks.
    #[default]
    None,
    /// The [`Sketch`] of the game's strategy.
    Strategy,
    /// The same, and in the five-hit game the phantom too.
    Phantom,
}

/// The part of a strategy that is on view. What does not belong to it is empty, and so is all of
/// the angel's strategy once she has left it.
///
/// Bowditch's two games are both sketched as the five-hit game. There a square of the sketch is the
/// plot south-east of the cell with its coordinates, so a segment [ends](Segment::ends) on cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sketch {
    /// Kloster's forbidden region, or the half-plane that the runner treats as wall.
    pub forbidden: Vec<Run>,
    /// The squares of [`Angel::latest_detour`].
    pub swallowed: Vec<Run>,
    /// The detours whose cause is on view.
    pub detours: Vec<Detour>,
    /// The segments that she has walked, in no special order.
    pub walked: Vec<Segment>,
    /// The other walls of the forbidden region, islands included. A side with the region on both
    /// hands is a slit.
    pub border: Vec<Segment>,
    /// Her path ahead if no more blocks come, in order. It is traced for a few times the size of
    /// the window, and the parts out of view are left out.
    pub path: Vec<Segment>,
    /// Where that path takes her on her next move.
    pub landing: Option<Cell>,
    /// The posts of the king's fence, blocked or not.
    pub posts: Vec<Cell>,
    /// The king's fence, or the fool's wall where it crosses his cone, blocked or not.
    pub fence: Vec<Cell>,
    /// The squares of it that hold her where she stands. On the devil's turn one may be open.
    pub holding: Vec<Cell>,
    /// The line that is halving the king's room.
    pub cut: Vec<Cell>,
    /// The fool's cone.
    pub cone: Vec<Run>,
}

impl Angel {
    /// The strategy as it shows in a window, at a cost that depends on the window alone.
    pub fn sketch(&self, window: Window) -> Sketch {
        let (mut sketch, blocks) = (Sketch::default(), &self.blocks);
        match &self.strategy {
            Strategy::Kloster(kloster) => {
                kloster.network.sketch(window, &mut sketch);
                kloster.detours.sketch(window, &mut sketch);
                sketch.path = trace(&mut kloster.path(), window);
            }
            Strategy::Bowditch(region) => {
                region.network.sketch(window, &mut sketch);
                region.growths.sketch(window, &mut sketch);
                sketch.path = trace(&mut region.path(), window);
            }
            Strategy::Runner(runner) => {
                runner.sketch(window, &mut sketch);
                sketch.path = trace(&mut runner.path(blocks), window);
            }
            Strategy::Fence(fence) => fence.sketch(self.square, blocks, window, &mut sketch),
            Strategy::Wall(wall) => wall.sketch(self.square, blocks, window, &mut sketch),
            Strategy::Gone(_) => {}
        }
        if self.rules.variant == Variant::Fool {
            sketch.cone = fool::cone(self.square, self.power(), window);
        }
        let landing = self.planned_landing().map(|square| self.cell_of(square));
        sketch.landing = landing.filter(|&square| window.contains(square));
        sketch
    }
}

fn trace(path: &mut dyn Iterator<Item = Segment>, window: Window) -> Vec<Segment> {
    let size = (window.high.x - window.low.x + window.high.y - window.low.y + 2) as usize;
    let Some(first) = path.next() else { return Vec::new() };
    // A trapped runner's path is a loop, and once round is enough.
    let rest = path.take_while(|&segment| segment != first).take(PATH_PER_SQUARE * size);
    [first].into_iter().chain(rest).filter(|&segment| window.touches(segment)).collect()
}
