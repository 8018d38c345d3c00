//! The edge of a set of tiles, drawn a little inside it and with rounded corners.

use crate::sheet::Sheet;
use kurbo::{BezPath, Point};

use tileproof_core::{Cell, CellSet, Tiling};

pub(crate) fn outline(sheet: &Sheet, cells: &[Cell], inset: f64) -> BezPath {
    let tiling = sheet.board.tiling();
    let shown: Vec<Cell> = cells
        .iter()
        .copied()
        .filter(|&c| tiling.frames(c) && sheet.is_near_view(sheet.place(c)))
        .collect();
    let region: CellSet = shown.iter().copied().collect();
    // For each side number, the tiles whose side of that number is already traced.
    let (mut path, mut traced) = (BezPath::new(), vec![CellSet::new(); 12]);
    for &cell in &shown {
        for (side, _) in tiling.beside(cell).enumerate().filter(|&(_, next)| !region.contains(next))
        {
            let (mut edge, mut corners) = ((cell, side), Vec::new());
            while traced[edge.1].insert(edge.0) {
                corners.push(sheet.corner(edge.0, edge.1));
                edge = next_edge(tiling, &region, edge);
            }
            add_rounded(&mut path, &corners, inset);
        }
    }
    path
}

/// Turns about the end of a side, through the region's tiles, to the next side on its edge.
fn next_edge(
    tiling: Tiling,
    region: &CellSet,
    (mut cell, mut side): (Cell, usize),
) -> (Cell, usize) {
    loop {
        side = (side + 1) % tiling.corners(cell.t).len();
        let Some(next) = tiling.neighbours(cell).nth(side).filter(|&next| region.contains(next))
        else {
            return (cell, side);
        };
        (cell, side) = (next, tiling.neighbours(next).position(|back| back == cell).unwrap_or(0));
    }
}

fn add_rounded(path: &mut BezPath, corners: &[Point], inset: f64) {
    let mut is_started = false;
    for (index, &corner) in corners.iter().enumerate() {
        let arriving = (corner - corners[(index + corners.len() - 1) % corners.len()]).normalize();
        let leaving = (corners[(index + 1) % corners.len()] - corner).normalize();
        if arriving.dot(leaving) > 0.999 {
            continue;
        }
        // The region lies to the right of its edge, as seen with y down.
        let corner =
            corner + (arriving + leaving).turn_90() * inset / (1.0 + arriving.dot(leaving));
        let before = corner - arriving * inset * 2.0;
        if is_started {
            path.line_to(before)
        } else {
            path.move_to(before)
        }
        path.quad_to(corner, corner + leaving * inset * 2.0);
        is_started = true;
    }
    if is_started {
        path.close_path();
    }
}
