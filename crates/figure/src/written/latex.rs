//! A written proof as LaTeX, to go in a document that loads TikZ. All of it fits the line, however narrow.

use super::{Written, WrittenStep};
use crate::tex::{comment, escape, is_settable, warning};
use crate::tikz::{check_memory, write_scaled};
use crate::writing::toned;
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
        self.latex_in(title, &Palette::LIGHT, Names::Screen)
    }

    /// The same in some colours, which go by these names.
    pub fn latex_in(&self, title: &str, palette: &Palette, names: Names) -> Result<String, String> {
        let still = Still::new(&self.picture, palette);
        let (opening, board) = (self.opening(), still.tikz("The board")?);
        let mut tex = warning(opening.iter().map(String::as_str))
            .map_or_else(String::new, |words| comment(&words));
        tex += "\\begingroup\\sloppy\n";
        tex += &match is_settable(title) {
            true => format!(
                "\\par\\noindent\\textbf{{{}}}\\par\\nopagebreak\\smallskip\n",
                escape(title)
            ),
            false => comment(title),
        };
        for words in &opening {
            _ = writeln!(tex, "\\noindent {}\\par\\nopagebreak", escape(words));
        }
        _ = writeln!(tex, "\\smallskip{{\\centering\n{board}\\par}}\\smallskip");
        if !self.steps.is_empty() {
            _ = writeln!(
                tex,
                "\\begin{{enumerate}}\n{}\\end{{enumerate}}",
                self.latex_steps(palette, names)?
            );
        }
        Ok(tex + "\\endgroup\n")
    }

    fn latex_steps(&self, palette: &Palette, names: Names) -> Result<String, String> {
        let (mut tex, texts) =
            (String::new(), names.write(self.steps.iter().map(|step| &step.text)));
        for (WrittenStep { number, picture, ways, .. }, text) in self.steps.iter().zip(texts) {
            if *number == 1 && !tex.is_empty() {
                tex += "\\end{enumerate}\n{\\centering $*\\quad*\\quad*$\\par\\nopagebreak}\n\\begin{enumerate}\n";
            }
            _ = writeln!(tex, "\\item[{number}.] {}\n", escape(&text));
            for (picture, way) in ways {
                let drawn =
                    picture.as_ref().map(|picture| drawing(picture, palette, WAY)).transpose()?;
                _ = writeln!(
                    tex,
                    "\\begin{{minipage}}[b]{{75pt}}\\centering\\smallskip\n{}\\par\\small {}\\par\\footnotesize {}\n\\end{{minipage}}\\hfil\\allowbreak",
                    drawn.unwrap_or_default(),
                    escape(&way.label.in_words(names)),
                    way.places_in_words(),
                );
            }
            if let Some(picture) = picture {
                _ = writeln!(tex, "\n\\noindent {}", drawing(picture, palette, STEP)?);
            }
        }
        Ok(tex)
    }
}

fn drawing(picture: &Picture, palette: &Palette, [tile, longest]: Scale) -> Result<String, String> {
    let (items, (frame, pixels)) = (picture.still(palette), Diagram::frame(picture, palette));
    check_memory(&items)?;
    Ok(write_scaled(
        &toned(&items, palette),
        frame,
        picture,
        (tile / pixels).min(longest / frame.size().max_side()),
    ))
}
