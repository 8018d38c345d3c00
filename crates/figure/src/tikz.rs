//! Writes a display list as a TikZ picture. It needs no library beyond TikZ itself.

use crate::writing::{number, runs};
use crate::{Colour, Item, Palette, Picture, Still, Stroke};
use kurbo::{BezPath, PathEl, Point, Rect, Size};
use std::fmt::Write;

/// The largest picture, in points. It fits the text of an article on A4 or Letter.
const WIDEST: f64 = 340.0;
const TALLEST: f64 = 580.0;
/// TeX holds a path in memory whole, and slows down badly on long ones.
const SHAPES_TO_A_PATH: usize = 40;
/// How far outside the picture a point may lie. TeX's lengths end at 16,384 points.
const FURTHEST: f64 = 8_000.0;
/// pdfTeX has 5,000,000 words of memory, and keeps a whole picture there until the page is done.
/// LaTeX and TikZ take about 2,000,000, and the rest of the document needs some too.
const MOST_WORDS: usize = 2_400_000;
/// Measured with TeX Live 2022, and rounded up.
const WORDS_TO_A_POINT: usize = 26;
const WORDS_TO_A_PATH: usize = 200;
const WORDS_TO_A_LABEL: usize = 450;

/// The signs that LaTeX reads as commands, or that pdfLaTeX does not know as text.
const SYMBOLS: [(char, &str); 34] = [
    ('\\', r"\textbackslash{}"),
    ('{', r"\{"),
    ('}', r"\}"),
    ('$', r"\$"),
    ('&', r"\&"),
    ('#', r"\#"),
    ('%', r"\%"),
    ('_', r"\_"),
    ('^', r"\^{}"),
    ('~', r"\~{}"),
    ('<', "$<$"),
    ('>', "$>$"),
    ('|', "$|$"),
    ('∞', r"$\infty$"),
    ('≤', r"$\le$"),
    ('≥', r"$\ge$"),
    ('≈', r"$\approx$"),
    ('×', r"$\times$"),
    ('−', "$-$"),
    ('↓', r"$\downarrow$"),
    ('→', r"$\to$"),
    ('√', r"$\surd$"),
    ('²', "$^2$"),
    ('³', "$^3$"),
    ('⁴', "$^4$"),
    ('⁵', "$^5$"),
    ('⁶', "$^6$"),
    ('⁷', "$^7$"),
    ('⁸', "$^8$"),
    ('⁹', "$^9$"),
    ('⁰', "$^0$"),
    ('¹', "$^1$"),
    ('…', r"\ldots{}"),
    ('’', "'"),
];

/// Plain text as TeX.
pub(crate) fn escape(text: &str) -> String {
    let sign = |letter: char| SYMBOLS.iter().find(|(sign, _)| *sign == letter).map(|(_, tex)| *tex);
    text.chars().map(|letter| sign(letter).map_or(letter.into(), String::from)).collect()
}

/// Whether pdfLaTeX can set all of a line once it is escaped.
pub(crate) fn is_settable(text: &str) -> bool {
    text.chars().all(|letter| {
        matches!(letter, ' '..='~') || SYMBOLS.iter().any(|(sign, _)| *sign == letter)
    })
}

/// Plain text as a line that TeX skips.
pub(crate) fn comment(text: &str) -> String {
    // TeX reads "^^M" as the end of a line, even inside a comment.
    format!("% {}\n", text.replace(|c: char| c.is_control() || c == '^', " "))
}

/// A picture as a `tikzpicture`. The title is plain text, and goes in a comment.
/// If the board is too large to show everything, a line under it says what is left out. A picture of
/// many thousands of tiles needs LuaLaTeX, since it outgrows the memory of pdfLaTeX.
pub fn to_tikz(picture: &Picture, palette: &Palette, title: &str) -> String {
    let (items, size) = Still::new(picture, palette).captioned();
    write_picture(&items, size, title, &[])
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

pub(crate) fn write_picture(items: &[Item], size: Size, title: &str, notes: &[String]) -> String {
    let unit = (WIDEST / size.width).min(TALLEST / size.height).min(0.5);
    let notes: String = notes.iter().map(|note| comment(note)).collect();
    format!(
        "{}% Needs \\usepackage{{tikz}}.\n{notes}{}",
        comment(title),
        write_scaled(items, size.to_rect(), unit)
    )
}

/// The part of a display list within a frame, at this many points to a pixel.
pub(crate) fn write_scaled(items: &[Item], frame: Rect, unit: f64) -> String {
    let mut writer = Writer { tex: String::new(), unit: (unit * 100.0).floor() / 100.0 };
    let (unit, frame) = (number(writer.unit), rectangle(&frame));
    _ = writeln!(
        writer.tex,
        "\\begin{{tikzpicture}}[x={unit}pt, y=-{unit}pt, line cap=round, line join=round]\n\\clip {frame};"
    );
    items.iter().for_each(|item| writer.item(item));
    writer.tex + "\\end{tikzpicture}\n"
}

struct Writer {
    tex: String,
    /// Points to a pixel.
    unit: f64,
}

impl Writer {
    fn item(&mut self, item: &Item) {
        match item {
            Item::Tiles { corners, places, fill } => {
                let tile = |&place: &Point| {
                    corners.iter().map(|&corner| at(place + corner) + "--").collect::<String>()
                        + "cycle"
                };
                self.paths(&places.iter().map(tile).collect::<Vec<_>>(), Some(*fill), None);
            }
            Item::Bitmap { columns, step, pixels } => {
                for (colour, runs) in runs(*columns, *step, pixels) {
                    self.paths(&runs.iter().map(rectangle).collect::<Vec<_>>(), Some(colour), None);
                }
            }
            Item::Path { path, fill, stroke } => self.paths(&subpaths(path), *fill, *stroke),

            Item::Text { text, places, size, is_bold, fill } => {
                let (paint, weight) =
                    (self.paint("text", *fill), if *is_bold { "\\bfseries" } else { "" });
                let text = escape(text);
                // Scaling the node works with any font, where a size might not exist.
                let style = format!(
                    "{paint}, inner sep=0, scale={}, font=\\sffamily\\fontsize{{10}}{{10}}\\selectfont{weight}",
                    number(size * self.unit / 10.0)
                );
                for batch in places.chunks(SHAPES_TO_A_PATH) {
                    let list = batch.iter().map(|&place| at(place)).collect::<Vec<_>>().join(",");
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
        let mut options: Vec<String> =
            fill.map(|fill| self.paint("fill", fill)).into_iter().collect();
        if let Some(Stroke { colour, width, dash }) = stroke {
            options.extend([
                self.paint("draw", colour),
                format!("line width={}pt", number(width * self.unit)),
            ]);
            options.extend(
                (dash > 0.0)
                    .then(|| format!("dash pattern=on {0}pt off {0}pt", number(dash * self.unit))),
            );
        }
        for batch in shapes.chunks(SHAPES_TO_A_PATH) {
            _ = writeln!(self.tex, "\\path[{}]\n  {};", options.join(", "), batch.join("\n  "));
        }
    }
}

fn at(point: Point) -> String {
    let [x, y] = [point.x, point.y].map(|length| number(length.clamp(-FURTHEST, FURTHEST)));
    format!("({x},{y})")
}

fn rectangle(rectangle: &Rect) -> String {
    format!("{} rectangle {}", at(rectangle.origin()), at(Point::new(rectangle.x1, rectangle.y1)))
}

fn subpaths(path: &BezPath) -> Vec<String> {
    let (mut shapes, mut here) = (Vec::<String>::new(), Point::ZERO);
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
