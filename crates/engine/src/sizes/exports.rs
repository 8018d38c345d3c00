//! The table and its proof for a page that cannot be tapped.

use super::{Entry, Sizes, steps};
use tileproof_core::Cell;
use tileproof_core::cover::sizes::Kit;
use tileproof_core::proof::Names;
use tileproof_figure::sizes::{Field, Fill, exhibits_picture, table_picture};
use tileproof_figure::{Palette, Picture, Still, Written};

/// How many boards of n × n stand in a row, and the least width of a legend.
const ROW: i32 = 12;
/// About how many letters a line of a picture's heading has.
const LINE: usize = 48;
const AXES: &str = "Width runs across the table, and height down.";

impl Sizes {
    /// Where a size stands, below and beside its headings.
    fn place(&self, [width, height]: [i32; 2]) -> Cell {
        let at = width - self.form.least();
        if self.form.is_square {
            Cell::new(at % ROW, at / ROW * 2 + 1, 0)
        } else {
            Cell::new(width, height, 0)
        }
    }

    /// The headings, and then the sizes.
    pub(super) fn fields(&self) -> Vec<Field> {
        let field = |at, text, fill| Field { at, span: 1, text, fill };
        let mut fields = Vec::new();
        for side in self.form.least()..=self.limit {
            let own = self.place([side; 2]);
            let places = match self.form.is_square {
                true => vec![own.shifted(0, -1)],
                false => vec![Cell::new(side, 0, 0), Cell::new(0, side, 0)],
            };
            fields.extend(places.into_iter().map(|at| field(at, side.to_string(), Fill::Heading)));
        }
        for key in self.legend() {
            let own = |entry: &Entry| {
                field(
                    self.place(entry.size),
                    key.label(entry),
                    key.class.map_or(Fill::Empty, Fill::Class),
                )
            };
            fields.extend(self.table.iter().filter(|entry| key.holds(entry)).map(own));
        }
        fields
    }

    /// The table over its legend. One that stands alone has the question too.
    fn picture(&self, is_alone: bool) -> Picture {
        let mut fields = self.fields();
        let left = i32::from(!self.form.is_square);
        let below = fields.iter().map(|field| field.at.y).max().unwrap_or(0) + 2;
        let span = if self.form.is_square { ROW } else { self.limit.max(ROW - 2) } - 1;
        for (key, y) in self.legend().into_iter().zip(below..) {
            let fill = key.class.map_or(Fill::Empty, Fill::Class);
            fields.push(Field { at: Cell::new(left, y, 0), span: 1, text: key.sign, fill });
            fields.push(Field { at: Cell::new(left + 1, y, 0), span, text: key.reason, fill });
        }
        if is_alone {
            let words = Vec::from_iter(self.question.split(' '));
            let lines = Vec::from_iter(
                words.chunks(words.len().div_ceil(self.question.len().div_ceil(LINE)).max(1)),
            );
            fields.iter_mut().for_each(|field| field.at.y += lines.len() as i32);
            let line = |(words, y): (&&[&str], i32)| Field {
                at: Cell::new(left, y, 0),
                span: span + 1,
                text: words.join(" "),
                fill: Fill::Heading,
            };
            fields.extend(lines.iter().zip(0..).map(line));
        }
        table_picture(fields)
    }

    /// The table and its legend.
    pub fn svg(&self, palette: &Palette) -> String {
        Still::whole(&self.picture(true), palette).svg(&self.question)
    }

    /// The same as TikZ, or why pdfLaTeX could not hold it.
    pub fn tikz(&self, palette: &Palette) -> Result<String, String> {
        Still::whole(&self.picture(true), palette).tikz(&self.question)
    }

    pub(super) fn opening(&self) -> Vec<String> {
        let axes = if self.form.is_square { "" } else { AXES };
        let all = [
            self.kit.as_ref().and_then(Kit::spelt_out).unwrap_or_default(),
            self.setting.clone(),
            self.statement(),
            axes.into(),
        ];
        all.into_iter().filter(|words: &String| !words.is_empty()).collect()
    }

    /// The statement with the table, and then each part of the proof with its boards.
    fn parts(&self, names: Names) -> Vec<(String, Written)> {
        let mut parts =
            vec![(self.question.clone(), Written::plain(self.opening(), self.picture(false)))];
        for section in &self.sections {
            let sizes =
                section.exhibits.iter().map(|each| format!("{} × {}", each.size[0], each.size[1]));
            let shown = format!("Shown here: {}.", Vec::from_iter(sizes).join(", "));
            let mut written =
                Written::plain(vec![shown], exhibits_picture(&self.form, &section.exhibits));
            written.preface = steps(section, names);
            parts.push((section.title.clone(), written));
        }
        parts
    }

    /// The whole answer as Markdown, with its pictures inside.
    pub fn markdown(&self, palette: &Palette, names: Names) -> String {
        let parts = self.parts(names).into_iter();
        Vec::from_iter(parts.map(|(title, part)| part.markdown(&title, palette, names))).join("\n")
    }

    /// The whole answer as LaTeX, or why pdfLaTeX could not hold it.
    pub fn latex(&self, palette: &Palette, names: Names) -> Result<String, String> {
        let parts = self
            .parts(names)
            .into_iter()
            .map(|(title, part)| part.latex_in(&title, palette, names));
        Ok(parts.collect::<Result<Vec<_>, _>>()?.join("\n"))
    }
}
