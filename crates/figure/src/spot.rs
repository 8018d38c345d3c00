//! The cells that a phrase beside the picture points at. All the others fade.

use crate::marks::inset;
use crate::outline::outline;
use crate::sheet::Sheet;
use crate::{Item, Picture, light};
use tileproof_core::{Cell, CellSet};

/// What a phrase points at.
#[derive(Clone, Debug)]
pub enum Spot {
    /// These cells.
    Cells(Vec<Cell>),
    /// Every tile of this colour.
    Colour(i64),
}

pub(crate) fn draw(sheet: &mut Sheet, picture: &Picture) {
    let Some(spot) = &picture.spot else { return };
    let mut rest = picture.tiles_on(sheet);
    let lit = match spot {
        Spot::Cells(cells) => cells.clone(),
        Spot::Colour(colour) => {
            rest.iter().copied().filter(|&cell| picture.class_of(cell) == Some(*colour)).collect()
        }
    };
    if !lit.is_empty() {
        let set: CellSet = lit.iter().copied().collect();
        rest.retain(|&cell| !set.contains(cell));
        sheet.items.push(Item::filled(outline(sheet, &rest, 0.0), sheet.palette.paper.faded(0.55)));
        light::draw_lit(sheet, &lit, inset(sheet));
    }
}
