//! How cubes differ from the tilings of the plane. A cube's `t` is its `z`, along which pieces slide.

use super::{Stack, Tiling};
use crate::{Cell, Cuboid};

const IS_ONLY: [bool; 2] = [cfg!(feature = "only-plane"), cfg!(feature = "only-cubes")];
pub(super) const HAS_PLANE: bool = IS_ONLY[0] || !IS_ONLY[1];
pub(super) const HAS_CUBES: bool = IS_ONLY[1] || !IS_ONLY[0];

#[doc(hidden)]
impl Tiling {
    /// Unit cubes.
    pub const CUBE: Self = Self::stacked(Stack::ONE);
    /// Whether this build has cubes.
    pub const HAS_CUBES: bool = HAS_CUBES;

    const fn stacked(stack: Stack) -> Self {
        Self(u8::MAX, [Some(stack); HAS_CUBES as usize])
    }

    /// Cubes, drawn as the layers of this box.
    pub(crate) fn in_box(frame: Cuboid) -> Self {
        Self::stacked(Stack::of(frame))
    }

    /// The same, where a small picture has room for the layers alone.
    #[must_use]
    pub fn in_one_row(self) -> Self {
        self.stack().map_or(self, |stack| Self::stacked(stack.in_one_row()))
    }

    /// Every tiling that a scene can name.
    pub fn all_with_cubes() -> impl Iterator<Item = Self> + Clone {
        let plane = Self::all().count() as u8;
        let nth = move |n| if HAS_CUBES && n == plane { Self::CUBE } else { Self::numbered(n) };
        (0..plane + u8::from(HAS_CUBES)).map(nth)
    }

    /// Whether its cells are cubes.
    #[inline(always)]
    pub fn is_cube(self) -> bool {
        !HAS_PLANE || HAS_CUBES && self.0 == u8::MAX
    }

    /// How its layers are drawn, if its cells are cubes.
    #[inline(always)]
    pub fn stack(self) -> Option<Stack> {
        match self.1[..] {
            [Some(stack)] => Some(stack),
            _ if HAS_PLANE => None,
            _ => Some(Stack::ONE),
        }
    }

    /// The box round its cubes.
    #[inline(always)]
    #[allow(
        clippy::manual_map,
        reason = "a build for size would keep `map`, and the cubes with it"
    )]
    pub fn frame(self) -> Option<Cuboid> {
        if let Some(stack) = self.stack() { Some(stack.frame()) } else { None }
    }

    /// Whether a scene writes a cell with three numbers.
    #[inline(always)]
    pub fn has_third_number(self) -> bool {
        self.is_cube() || self.prototiles() > 1
    }

    /// Whether a cell has a place on the page. A cube outside its box has none.
    #[inline(always)]
    pub fn frames(self, cell: Cell) -> bool {
        if let Some(frame) = self.frame() { frame.contains(cell.point()) } else { true }
    }

    /// Each `t` that goes with one `x` and `y`: the prototiles, or the layers of the box.
    pub fn thirds(self) -> impl Iterator<Item = u8> + Clone {
        let (first, count) = match self.frame() {
            Some(Cuboid { low, size }) => (low[2] as u8, size[2] as u8),
            None => (0, self.prototiles()),
        };
        (0..count).map(move |n| n.wrapping_add(first))
    }

    /// The neighbours across the sides that are drawn, which leaves out the other layers.
    pub fn beside(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.neighbours(cell).take(if self.is_cube() { 4 } else { usize::MAX })
    }

    /// Whether sliding can carry one cell onto another.
    #[inline(always)]
    pub fn are_alike(self, a: Cell, b: Cell) -> bool {
        self.is_cube() || a.t == b.t
    }

    /// A cell after the slide that takes `from` to `to`, or on the plane to its translation cell.
    #[inline]
    pub fn slid(self, cell: Cell, from: Cell, to: Cell) -> Cell {
        let cell = cell.shifted(to.x.saturating_sub(from.x), to.y.saturating_sub(from.y));
        if self.is_cube() { cell.raised(to.z() - from.z()) } else { cell }
    }
}
