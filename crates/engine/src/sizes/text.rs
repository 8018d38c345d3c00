//! The table and its proof as plain text.

use super::{Sizes, steps};
use std::fmt::Write;
use tileproof_core::Cell;
use tileproof_core::proof::Names;
use tileproof_figure::sizes::Field;

impl Sizes {
    /// The whole answer as the command prints it.
    pub fn text(&self) -> String {
        let mut text = format!("{}\n{}\n\n", self.question, self.opening().join("\n"));
        let sign = |text: &str| if text.is_empty() { ".".into() } else { String::from(text) };
        let mut fields = self.fields();
        fields.sort_by_key(|field| (field.at.y, field.at.x));
        let width = fields.iter().map(|field| field.text.chars().count()).max().unwrap_or(1) + 1;
        for row in fields.chunk_by(|a, b| a.at.y == b.at.y) {
            let mut end = 0;
            for Field { at, text: own, .. } in row {
                _ = write!(text, "{:>1$}", sign(own), width * (at.x + 1 - end) as usize);
                end = at.x + 1;
            }
            text.push('\n');
        }
        text.push('\n');
        let has_signs = self.table.iter().all(|entry| entry.range.is_none());
        for key in self.legend().iter().filter(|key| has_signs || key.verdict != "possible") {
            _ = writeln!(text, "{} {}", sign(&key.sign), key.reason);
        }
        for section in &self.sections {
            let mut steps = steps(section, Names::Screen);
            steps.iter_mut().for_each(|step| step.insert_str(0, "  "));
            _ = writeln!(text, "\n{}\n{}", section.title, steps.join("\n"));
            // Text has no pictures, so a covering is spelt out.
            section
                .exhibits
                .iter()
                .for_each(|exhibit| text += &lettered(exhibit.size, &exhibit.pieces));
        }
        text.trim_end().to_owned() + "\n"
    }
}

/// A covering with one letter for each piece, and different letters for pieces that touch.
fn lettered([width, height]: [i32; 2], pieces: &[Vec<Cell>]) -> String {
    let mut letters = std::collections::BTreeMap::new();
    let mut alphabet = ('A'..='Z').chain('a'..='z').cycle();
    for cells in pieces {
        let round =
            |cell: &Cell| [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(dx, dy)| cell.shifted(dx, dy));
        let near = Vec::from_iter(
            cells.iter().flat_map(round).filter_map(|cell| letters.get(&cell).copied()),
        );
        let letter =
            alphabet.by_ref().take(52).find(|letter| !near.contains(letter)).unwrap_or('#');
        letters.extend(cells.iter().map(|&cell| (cell, letter)));
    }
    let row = |y| {
        (0..width)
            .map(|x| letters.get(&Cell::new(x, y, 0)).copied().unwrap_or('.'))
            .collect::<String>()
    };
    let rows: String = (0..height).map(|y| format!("    {}\n", row(y))).collect();
    if pieces.is_empty() { String::new() } else { format!("\n{rows}") }
}
