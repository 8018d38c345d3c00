//! What a proof is called, and the hint that leads to it.

use crate::games::cover::argument::{Argument, Direction, Idea, Reason};
use crate::words::{capitalised, spelt, spelt_ordinal};
use alloc::{format, string::String};

/// It names neither the colouring nor the verdict.
pub(super) fn hint(argument: &Argument) -> &'static str {
    match (argument.idea, &argument.reason) {
        (Idea::NoRoom, _) => "Start with the piece that is hardest to place.",
        (Idea::CutOffRegion, _) => "See whether the cells fall into parts that no piece can join.",
        (idea, _) if idea.is_local() => "Start with the cells that are hardest to cover.",
        (_, Reason::Area { .. }) => "Before you lay anything, count.",
        (_, Reason::Scores { .. }) => "Try giving each cell a number, and adding up under a piece.",
        (_, Reason::Balanced { .. }) => {
            "Try to colour the cells so that a piece covers the same colours wherever it lies."
        }
        _ => "Try colouring some of the cells, and ask how many of them one piece can cover.",
    }
}

impl Idea {
    pub(super) fn name(self) -> String {
        let name = match self {
            Self::Area => "Area",
            Self::NoRoom => "No room",
            Self::CutOffCell => "A cut-off cell",
            Self::CellOutOfReach => "A cell out of reach",
            Self::CutOffRegion => "A cut-off region",
            Self::Bottleneck => "A bottleneck",
            Self::TightSpot => "A tight spot",
            Self::HeatMap => "Heat map",
            Self::Border => "The border",
            Self::MarkedCells => "Marked cells",
            Self::Painting => "Your colouring",
            Self::Colours(count) => &format!("{} colours", spelt(count)),
            Self::UpAndDown => "Up and down",
            Self::Checkerboard => "Checkerboard",
            Self::Blocks(side) => &format!("Blocks of {}", spelt(side)),
            Self::Dots => "Dots",
            Self::Stripes => "Stripes",
            Self::Lines(direction, 2) => &format!("{}s", direction.line()),
            Self::Lines(direction, every) => {
                &format!("Every {} {}", spelt_ordinal(every), direction.line())
            }
            Self::Bands(direction) => &format!("Bands of {}s", direction.line()),
            Self::Grid(..) => "Rows and columns",
            Self::Cases => "Case by case",
            Self::ForcedMoves => "Forced moves",
            Self::Leftover => "What is left over",
            Self::Search => "A complete search",
            Self::OddGroups => "Odd groups",
            Self::Pairs => "Pieces in pairs",
            Self::Repeating => "A repeating pattern",
        };
        capitalised(name)
    }
}

impl Direction {
    fn line(self) -> &'static str {
        match self {
            Self::Column => "column",
            Self::Row => "row",
            Self::Diagonal => "diagonal",
            Self::Layer => "layer",
            Self::Slice => "slice",
            Self::Slant => "slanting slice",
        }
    }
}
