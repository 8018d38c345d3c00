//! A proof as the command prints it, with no picture.

use tileproof_core::proof::{Light, Names, Step, Telling};
use tileproof_core::{Board, Cell};

/// More cells than this are not worth listing.
const MOST_LISTED: usize = 12;

/// A line for each step, and under it one for each of its ways.
pub(crate) fn numbered(telling: &Telling, board: &Board) -> String {
    let worded = (1..).zip(telling.sentences(Names::Screen));
    let (mut lines, mut before): (Vec<String>, &[Vec<Cell>]) = Default::default();
    for (Step { depth, ways, light, supposed, .. }, (number, text)) in
        telling.steps.iter().zip(worded)
    {
        let start = format!("{}{number}. ", "   ".repeat(usize::from(*depth)));
        let indent = " ".repeat(start.len());
        lines.push(start + &text);
        for way in ways {
            let example =
                listed(board, &way.cells, way.is_move).map(|cells| format!("as on {cells}"));
            let facts = [way.places.map(|_| way.places_in_words()), example];
            let facts: Vec<String> = facts.into_iter().flatten().collect();
            lines.push(format!("{indent}- {}: {}", way.label, facts.join(", ")));
        }
        // Where cells have no names, the words can only point at them.
        let is_pointing = board.named_bounds().is_none();
        if let (Light::Cells(cells) | Light::Path(cells), true) = (light, is_pointing) {
            let cells = listed(board, cells, matches!(light, Light::Path(_)));
            lines.extend(cells.map(|cells| format!("{indent}(marked: {cells})")));
        }
        let laid = supposed.iter().filter(|piece| is_pointing && !before.contains(piece));
        let laid = laid.filter_map(|piece| listed(board, piece, false));
        lines.extend(laid.map(|cells| format!("{indent}(laid: {cells})")));
        before = supposed;
    }
    lines.join("\n")
}

/// By their names, or else as the scene writes them.
fn listed(board: &Board, cells: &[Cell], is_walk: bool) -> Option<String> {
    if board.tiling().is_cube() && !is_walk {
        return (1..=MOST_LISTED.min(12)).contains(&cells.len()).then(|| board.name_cells(cells));
    }
    let name =
        |&cell: &Cell| board.name(cell).unwrap_or_else(|| board.tiling().show(cell).to_string());
    let join = if is_walk { " → " } else { " " };
    (1..=MOST_LISTED)
        .contains(&cells.len())
        .then(|| cells.iter().map(name).collect::<Vec<_>>().join(join))
}
