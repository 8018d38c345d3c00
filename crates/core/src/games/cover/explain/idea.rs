//! What a proof is called.

use crate::games::cover::argument::{Direction, Idea};
use crate::words::{capitalised, spelt, spelt_ordinal};
use alloc::{format, string::String};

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
        }
    }
}
