//! What a shape is called in one puzzle, where the way that it lies may matter.

use super::palette::{Id, drawn};
use super::{Cover, Motions, Name, Shape};
use crate::{Cell, Tiling};
use alloc::{format, vec::Vec};

/// The most kinds that one clause names. More go by their numbers.
pub(super) const MOST_NAMED: usize = 7;
const TURNS: Motions = Motions { rotate: true, reflect: false };

impl Cover {
    /// A shape's name in this puzzle. Where pieces cannot be flipped, J is not L and Z is not S.
    /// Where they cannot be turned, a bar is horizontal or vertical.
    #[doc(hidden)]
    pub fn name_of(&self, shape: &Shape) -> Option<Name> {
        let (name, motions) = (shape.name()?, self.motions());
        if motions == Motions::ALL || shape.tiling().is_cube() {
            return Some(name);
        }
        Some(match (entry(shape), self.direction(shape)) {
            (_, Some(direction)) => name.prefixed(direction),
            (Some((id, upright)), _)
                if !motions.reflect && !upright.orientations(TURNS).contains(shape) =>
            {
                match id {
                    Id::Letter('L', 4) => Name::inflect("J-tetromino+"),
                    Id::Letter('S', 4) => Name::inflect("Z-tetromino+"),
                    _ => name,
                }
            }
            _ => name,
        })
    }

    /// A name that tells a listed shape from the same shape listed at another angle, if there is one.
    #[doc(hidden)]
    pub fn name_apart(&self, shape: &Shape) -> Option<Name> {
        let name = self.name_of(shape)?;
        if self.motions() == Motions::ALL {
            return Some(name);
        }
        let [own, turned] = [self.motions(), Motions::ALL].map(|m| shape.orientations(m));
        let listed = self.families().iter().filter_map(|family| family.orientations.first());
        let twins: Vec<&Shape> = listed
            .filter(|other| turned.contains(other) && !own.contains(other))
            .filter(|other| self.name_of(other).as_ref() == Some(&name))
            .collect();
        if twins.is_empty() {
            return Some(name);
        }
        let (id, upright) = entry(shape).filter(|_| !shape.tiling().is_cube())?;
        if self.motions().rotate {
            let is_mirrored = !own.contains(&upright);
            return Some(if is_mirrored { name.prefixed("mirrored") } else { name });
        }
        // Only a letter has a way up that everyone knows.
        let turns = Some(upright.orientations(TURNS)).filter(|_| matches!(id, Id::Letter(..)))?;
        let word = match (turns.iter().position(|turned| turned == shape)?, turns.len()) {
            _ if self.motions().reflect && turns.iter().filter(|t| own.contains(t)).count() > 1 => {
                return None;
            }
            (0, _) => "upright",
            (_, 2) => "sideways",
            (1, _) => "right-turned",
            (2, _) => "upside-down",
            _ => "left-turned",
        };
        Some(name.prefixed(word))
    }

    /// Whether a proof may call the pieces by their numbers.
    #[doc(hidden)]
    pub fn numbers_pieces(&self) -> bool {
        let pieces = self.pieces();
        pieces.len() > MOST_NAMED
            || pieces.len() > 1
                && pieces.iter().any(|piece| self.name_apart(&piece.shape).is_none())
    }

    /// The way that a bar or an oblong runs, if it may not be turned.
    fn direction(&self, shape: &Shape) -> Option<&'static str> {
        let (cells, motions) = (shape.cells(), self.motions());
        let reach = |axis: fn(&Cell) -> i32| cells.iter().map(axis).max().unwrap_or(0) as usize + 1;
        let [width, height] = [reach(|cell| cell.x), reach(|cell| cell.y)];
        let is_on_a_line = cells.iter().all(|cell| (cell.x + cell.y) as usize + 1 == width);
        match shape.tiling() {
            _ if motions.rotate || cells.len() == 1 => None,
            Tiling::SQUARE if width == height || width * height != cells.len() => None,
            Tiling::SQUARE => Some(if width > height { "horizontal" } else { "vertical" }),
            Tiling::HEX if height == 1 => Some("horizontal"),
            Tiling::HEX if width > 1 && !is_on_a_line => None,
            Tiling::HEX if motions.reflect => Some("slanting"),
            Tiling::HEX => Some(if is_on_a_line { "rising" } else { "falling" }),
            _ => None,
        }
    }
}

/// The palette's shape that this one is, turned or flipped.
fn entry(shape: &Shape) -> Option<(Id, Shape)> {
    let turned = shape.orientations(Motions::ALL);
    drawn(shape.tiling()).find(|entry| turned.contains(&entry.2)).map(|(id, _, shape)| (id, shape))
}

impl Name {
    pub(super) fn prefixed(self, word: &str) -> Self {
        let Self { singular, plural } = self;
        Self { singular: format!("{word} {singular}"), plural: format!("{word} {plural}") }
    }
}
