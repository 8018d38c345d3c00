//! Writes a display list as a TikZ picture, measured in cells. It needs no library beyond TikZ itself.

mod names;
mod ruler;

use crate::tex::{comment, escape};
use crate::writing::{number, runs};
use crate::{Colour, Item, Palette, Picture, Still, Stroke, Width};
use kurbo::{BezPath, PathEl, Point, Rect};
use ruler::{Ruler, fine};
use std::fmt::Write;

/// The largest picture, in points. It fits the text of an article on A4 or Letter.
const WIDEST: f64 = 340.0;
const TALLEST: f64 = 580.0;
/// The line break after a picture must not become a space, which would add to its width.
const END: &str = "\\ignorespacesafterend\n\\end{tikzpicture}\n";
/// TeX holds a path in memory whole, and slows down badly on long ones.
const SHAPES_TO_A_PATH: usize = 40;
/// pdfTeX has 5,000,000 words of memory, and keeps a whole picture there until the page is done.
/// LaTeX and TikZ take about 2,000,000, and the rest of the document needs some too.
const MOST_WORDS: usize = 2_400_000;
/// Measured with TeX Live 2022, and rounded up.
const WORDS_TO_A_POINT: usize = 26;
const WORDS_TO_A_PATH: usize = 200;
const WORDS_TO_A_LABEL: usize = 450;

/// A picture as a `tikzpicture`. The title is plain text, and goes in a comment.
/// If the board is too large to show everything, a line under it says what is left out. A picture of
/// many thousands of tiles needs LuaLaTeX, since it outgrows the memory of pdfLaTeX.
pub fn to_tikz(picture: &Picture, palette: &Palette, title: &str) -> String {
    Still::new(picture, palette).captioned().tikz_of_any_size(title, None)
}

/// Refuses a display list that would outgrow the memory of pdfLaTeX.
pub(crate) fn check_memory(items: &[Item]) -> Result<(), String> {
    let shapes = |shapes: usize, points: usize| {
        points * WORDS_TO_A_POINT + shapes.div_ceil(SHAPES_TO_A_PATH) * WORDS_TO_A_PATH
    };
    let words = |item: &Item| match item {
        Item::Tiles { corners, places, .. } => {
            shapes(places.len(), places.len() * (corners.len() + 1))
        }
        Item::Bitmap { columns, step, pixels } => runs(*columns, *step, pixels)
            .iter()
            .map(|(_, runs)| shapes(runs.len(), 7 * runs.len()))
            .sum(),
        Item::Path { path, .. } => {
            let points = |element| {
                if matches!(element, PathEl::QuadTo(..) | PathEl::CurveTo(..)) { 3 } else { 1 }
            };
            let starts = path.iter().filter(|element| matches!(element, PathEl::MoveTo(_)));
            shapes(starts.count(), path.iter().map(points).sum())
        }
        Item::Text { places, .. } => places.len() * WORDS_TO_A_LABEL,
    };
    match items.iter().map(words).sum::<usize>() {
        ..=MOST_WORDS => Ok(()),
        words => Err(format!(
            "this picture has too many shapes for TikZ: it would need about {}% of the memory that pdfLaTeX can spare",
            words.div_ceil(MOST_WORDS / 10) * 10
        )),
    }
}

/// A figure that an author may draw on, with names for its cells.
pub(crate) fn write_picture(
    items: &[Item],
    frame: Rect,
    picture: &Picture,
    width: Option<Width>,
    title: &str,
    notes: &[String],
) -> String {
    let ruler = Ruler::new(picture, frame);
    let scale = (WIDEST / frame.width()).min(TALLEST / frame.height()).min(0.5);
    let notes: String = notes.iter().map(|note| comment(note)).collect();
    format!(
        "{}% Needs \\usepackage{{tikz}}.\n{notes}{}\\noindent\n{}{}% Draw your own below, or from outside by the style \"every tileproof\".\n{END}",
        comment(title),
        comment(&ruler.explain()),
        write_body(items, frame, &ruler, &ruler.unit(scale, width), ", every tileproof/.try"),
        names::write(picture, frame, &ruler),
    )
}

/// The part of a still's display list within a frame, at this many points to a pixel or to fit the line.
pub(crate) fn write_scaled(items: &[Item], frame: Rect, picture: &Picture, scale: f64) -> String {
    let ruler = Ruler::new(picture, frame);
    write_body(items, frame, &ruler, &ruler.unit(scale, None), "") + END
}

/// `unit` is the length of one unit, which every other length follows.
fn write_body(items: &[Item], frame: Rect, ruler: &Ruler, unit: &str, options: &str) -> String {
    let tex = format!(
        "\\begin{{tikzpicture}}[line cap=round, line join=round{options}]\n\
         \\pgfmathsetlengthmacro{{\\tileunit}}{{{unit}}}\n\
         \\tikzset{{x=\\tileunit, y=-\\tileunit}}\n\
         \\begin{{scope}}\n\\clip {};\n",
        ruler.rectangle(&frame)
    );
    let mut writer = Writer { tex, ruler };
    items.iter().for_each(|item| writer.item(item));
    writer.tex + "\\end{scope}\n"
}

struct Writer<'a> {
    tex: String,
    ruler: &'a Ruler,
}

impl Writer<'_> {
    fn item(&mut self, item: &Item) {
        let ruler = self.ruler;
        match item {
            Item::Tiles { corners, places, fill } => {
                let tile = |&place: &Point| {
                    corners
                        .iter()
                        .map(|&corner| ruler.at(place + corner) + "--")
                        .collect::<String>()
                        + "cycle"
                };
                self.paths(&places.iter().map(tile).collect::<Vec<_>>(), Some(*fill), None);
            }
            Item::Bitmap { columns, step, pixels } => {
                for (colour, runs) in runs(*columns, *step, pixels) {
                    self.paths(
                        &runs.iter().map(|run| ruler.rectangle(run)).collect::<Vec<_>>(),
                        Some(colour),
                        None,
                    );
                }
            }
            Item::Path { path, fill, stroke } => self.paths(&subpaths(path, ruler), *fill, *stroke),

            Item::Text { text, places, size, is_bold, fill } => {
                let (paint, weight) =
                    (self.paint("text", *fill), if *is_bold { "\\bfseries" } else { "" });
                let text = escape(text);
                // Scaling the node works with any font, where a size might not exist.
                let style = format!(
                    "{paint}, inner sep=0, scale={}*\\tileunit/10, font=\\sffamily\\fontsize{{10}}{{10}}\\selectfont{weight}",
                    fine(ruler.length(*size))
                );
                for batch in places.chunks(SHAPES_TO_A_PATH) {
                    let list =
                        batch.iter().map(|&place| ruler.at(place)).collect::<Vec<_>>().join(",");
                    _ = writeln!(
                        self.tex,
                        "\\foreach \\p in {{{list}}} \\node[{style}] at \\p {{{text}}};"
                    );
                }
            }
        }
    }

    /// Defines a colour, and returns the options that use it.
    fn paint(&mut self, role: &str, Colour([r, g, b, a]): Colour) -> String {
        _ = writeln!(self.tex, "\\definecolor{{tile{role}}}{{RGB}}{{{r},{g},{b}}}");
        let opacity = if a == 0xFF {
            String::new()
        } else {
            format!(", {role} opacity={}", number(f64::from(a) / 255.0))
        };
        format!("{role}=tile{role}{opacity}")
    }

    fn paths(&mut self, shapes: &[String], fill: Option<Colour>, stroke: Option<Stroke>) {
        if shapes.is_empty() {
            return;
        }
        let mut options: Vec<String> =
            fill.map(|fill| self.paint("fill", fill)).into_iter().collect();
        if let Some(Stroke { colour, width, dash }) = stroke {
            options.extend([
                self.paint("draw", colour),
                format!("line width={}*\\tileunit", fine(self.ruler.length(width))),
            ]);
            options.extend((dash > 0.0).then(|| {
                format!(
                    "dash pattern=on {0}*\\tileunit off {0}*\\tileunit",
                    fine(self.ruler.length(dash))
                )
            }));
        }
        for batch in shapes.chunks(SHAPES_TO_A_PATH) {
            _ = writeln!(self.tex, "\\path[{}]\n  {};", options.join(", "), batch.join("\n  "));
        }
    }
}

fn subpaths(path: &BezPath, ruler: &Ruler) -> Vec<String> {
    let (mut shapes, mut here) = (Vec::<String>::new(), Point::ZERO);
    let at = |point| ruler.at(point);
    for element in path {
        let curve = |a, b, c| format!(" ..controls {} and {}.. {}", at(a), at(b), at(c));
        let text = match element {
            PathEl::MoveTo(a) => {
                shapes.push(String::new());
                at(a)
            }
            PathEl::LineTo(a) => format!("--{}", at(a)),
            PathEl::QuadTo(a, b) => curve(here.lerp(a, 2.0 / 3.0), b.lerp(a, 2.0 / 3.0), b),
            PathEl::CurveTo(a, b, c) => curve(a, b, c),
            PathEl::ClosePath => "--cycle".into(),
        };
        here = element.end_point().unwrap_or(here);
        shapes.last_mut().into_iter().for_each(|shape| shape.push_str(&text));
    }
    shapes
}
