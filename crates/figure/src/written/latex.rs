//! A written proof as LaTeX, to go in a document that loads TikZ.

use super::{Written, WrittenStep};
use crate::tikz::{check_memory, comment, escape, is_settable, write_scaled};
use crate::{Diagram, Palette, Picture, Still};
use std::fmt::Write;
use tileproof_core::proof::Names;

/// A tile's width and the longest side of a picture, in points.
type Scale = [f64; 2];
const STEP: Scale = [16.0, 220.0];
const WAY: Scale = [12.0, 70.0];

impl Written {
    /// The board and then the steps, or why pdfLaTeX could not hold them. A title in letters
    /// that pdfLaTeX may lack goes only in a comment.
    pub fn latex(&self, title: &str) -> Result<String, String> {
        let board = Still::new(&self.picture, &Palette::LIGHT).tikz("The board")?;
        let mut tex = format!(
            "{}{}\n\\begin{{center}}\n{board}\\end{{center}}\n\\begin{{enumerate}}\n",
            if is_settable(title) {
                format!("\\textbf{{{}}}\n\n", escape(title))
            } else {
                comment(title)
            },
            escape(&self.claim_in_words())
        );
        let texts = Names::Screen.write(self.steps.iter().map(|step| &step.text));
        for (WrittenStep { number, picture, ways, .. }, text) in self.steps.iter().zip(texts) {
            _ = writeln!(tex, "\\item[{number}.] {}\n", escape(&text));
            for (picture, way) in ways {
                let drawn = picture.as_ref().map(|picture| drawing(picture, WAY)).transpose()?;
                _ = writeln!(
                    tex,
                    "\\begin{{tabular}}[b]{{c}}\n{}\\\\ \\small {} \\\\ \\footnotesize {}\n\\end{{tabular}}\\hfil",
                    drawn.unwrap_or_default(),
                    escape(&way.label.to_string()),
                    way.places_in_words(),
                );
            }
            if let Some(picture) = picture {
                _ = writeln!(tex, "\n{}", drawing(picture, STEP)?);
            }
        }
        Ok(tex + "\\end{enumerate}\n")
    }
}

fn drawing(picture: &Picture, [tile, longest]: Scale) -> Result<String, String> {
    let (items, (frame, pixels)) =
        (picture.still(&Palette::LIGHT), Diagram::frame(picture, &Palette::LIGHT));
    check_memory(&items)?;
    Ok(write_scaled(&items, frame, (tile / pixels).min(longest / frame.size().max_side())))
}
