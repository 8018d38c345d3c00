//! Pictures typed as text, such as `##./.##`. A space may be indentation, even spacing or a missing
//! cell, so a picture is read only where its layout says which.

use crate::Error;
use crate::error::excerpt;
use tileproof_core::{Cell, Tiling};

/// The width of `board="`. A row indented this far may be lined up under the opening quote.
const UNDER_THE_QUOTE: i32 = 7;
const TAB: i32 = 8;

/// Every character of a picture but its spaces, each on its cell.
pub(crate) struct Picture {
    pub(crate) marks: Vec<(Cell, char)>,
    /// Its width and height.
    pub(crate) size: [i32; 2],
    /// Whether spaces stand for some cells.
    pub(crate) has_blanks: bool,
}

struct Row<'a> {
    indent: &'a str,
    /// The rest, with no space at either end.
    text: &'a str,
}

impl Row<'_> {
    /// Each mark, with its distance from the first.
    fn marks(&self) -> impl Iterator<Item = (i32, char)> {
        (0..).zip(self.text.chars()).filter(|(_, mark)| !mark.is_whitespace())
    }

    fn gaps(&self) -> impl Iterator<Item = i32> {
        self.marks().zip(self.marks().skip(1)).map(|(left, right)| right.0 - left.0)
    }

    fn width(&self) -> i32 {
        self.text.chars().count() as i32
    }

    fn start(&self) -> i32 {
        self.indent.chars().map(|space| if space == '\t' { TAB } else { 1 }).sum()
    }

    fn tabs(&self) -> usize {
        self.indent.bytes().filter(|&space| space == b'\t').count()
    }
}

impl Picture {
    /// A row runs through each translation cell's tiles in turn. Layers of cubes have `|` between them.
    pub(crate) fn read(text: &str, tiling: Tiling) -> Result<Self, Error> {
        if !tiling.is_cube() {
            return Self::read_layer(text, tiling);
        }
        let mut whole = Self { marks: Vec::new(), size: [0, 0], has_blanks: false };
        for (text, z) in text.split('|').zip(0..) {
            let Self { marks, size, has_blanks } = Self::read_layer(text, Tiling::SQUARE)?;
            // Spaces would not say how one layer lies on the next.
            if has_blanks || marks.is_empty() {
                return Err(unclear("a layer is empty, or has spaces for missing cubes"));
            }
            whole.marks.extend(marks.into_iter().map(|(cell, mark)| (cell.raised(z), mark)));
            whole.size = [0, 1].map(|axis| whole.size[axis].max(size[axis]));
        }
        Ok(whole)
    }

    /// How many layers of cubes it has.
    pub(crate) fn layers(&self) -> i32 {
        self.marks.last().map_or(0, |entry| entry.0.z() + 1)
    }

    fn read_layer(text: &str, tiling: Tiling) -> Result<Self, Error> {
        let rows = rows(text)?;
        let (starts, stride) = (starts(text, &rows, tiling)?, stride(&rows)?);
        let (tiles, least) = (i32::from(tiling.prototiles()), starts.iter().min().unwrap_or(&0));
        let may_have_blanks = tiles == 1 && !is_full(&rows);
        let mut picture = Self { marks: Vec::new(), size: [0, 0], has_blanks: false };
        for (y, (row, start)) in (0..).zip(rows.iter().zip(&starts)) {
            if row.gaps().any(|gap| gap > stride) {
                if !may_have_blanks {
                    return Err(unclear("the gaps in its rows may be spacing or missing cells"));
                }
                picture.has_blanks = true;
            }
            picture.has_blanks |= start > least && tiling == Tiling::SQUARE;
            for (column, mark) in row.marks() {
                let index = (start - least + column) / stride;
                picture.marks.push((Cell::new(index / tiles, y, (index % tiles) as u8), mark));
                picture.size = [picture.size[0].max(index / tiles + 1), y + 1];
            }
        }
        Ok(picture)
    }

    /// The cells marked `#`, in a picture whose only other mark is a dot.
    pub(crate) fn cells(&self) -> Result<Vec<Cell>, Error> {
        self.allow_only("only # and .", |mark| mark == '#' || mark == '.')?;
        Ok(self.cells_with(&|mark| mark == '#'))
    }

    pub(crate) fn cells_with(&self, is_wanted: &dyn Fn(char) -> bool) -> Vec<Cell> {
        self.marks.iter().filter(|entry| is_wanted(entry.1)).map(|entry| entry.0).collect()
    }

    pub(crate) fn allow_only(&self, wanted: &str, is_known: fn(char) -> bool) -> Result<(), Error> {
        let Some(&(cell, mark)) = self.marks.iter().find(|entry| !is_known(entry.1)) else {
            return Ok(());
        };
        // The number tells look-alikes apart, and shows what is invisible.
        Err(Error::new(format_args!(
            "expected {wanted} in a picture, but row {} has \"{}\" (U+{:04X})",
            cell.y + 1,
            excerpt(mark.encode_utf8(&mut [0; 4])),
            u32::from(mark)
        )))
    }
}

pub(crate) fn unclear(cause: &str) -> Error {
    Error::new(format_args!(
        "this picture is unclear: {cause}. Write a dot for each missing cell and no spaces, as in \"###/.#.\""
    ))
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{2028}')
}

fn row(text: &str) -> Row<'_> {
    let (indent, rest) = text.split_at(text.len() - text.trim_start().len());
    Row { indent, text: rest.trim_end() }
}

/// Rows of one length, with dots, account for every cell. So their spaces cannot stand for any.
fn is_full(rows: &[Row]) -> bool {
    are_level(rows) && rows.iter().any(|row| row.text.contains('.'))
}

fn are_level(rows: &[Row]) -> bool {
    rows.windows(2).all(|pair| pair[0].marks().count() == pair[1].marks().count())
}

/// Rows end at a line break or a `/`. Where a tool has put a picture on one line, they end at a space.
fn rows(text: &str) -> Result<Vec<Row<'_>>, Error> {
    if !text.trim().contains(|c| c == '/' || is_line_break(c)) {
        let words: Vec<Row> = text.split_whitespace().map(row).collect();
        return match () {
            () if words.iter().all(|word| word.width() == 1) => Ok(vec![row(text.trim())]),
            () if are_level(&words) || text.contains('.') => Ok(words),
            () => Err(unclear("its spaces may be missing cells, or end rows as a / does")),
        };
    }
    let mut rows = Vec::new();
    for (number, line) in text.split("\r\n").flat_map(|part| part.split(is_line_break)).enumerate()
    {
        let line = line.trim_end().strip_suffix('/').unwrap_or(line);
        // " / " is one separator, unless its spaces fill the rows out to one width.
        let width = |part: &str| part.chars().count();
        let is_block =
            line.split('/').all(|part| line.split('/').next().map(width) == Some(width(part)));
        let is_padded = !is_block && line.split(" / ").count() == line.split('/').count();
        let parts: Vec<Row> = line.split(if is_padded { " / " } else { "/" }).map(row).collect();
        // On a line of its own, the first row's indentation is that of the markup.
        let is_indented = number > 0 && parts.len() > 1;
        let indent = parts[0].indent;
        let is_spaced = |part: &Row| !part.indent.is_empty();
        // People write "/ " as they write ", ". One such space alone is a missing cell.
        let is_habit = parts.len() > 2
            && indent.is_empty()
            && parts[1..].iter().all(|part| part.indent == " ");
        let is_lopsided = is_padded
            && parts.len() > 1
            && line.ends_with(' ')
            && indent.is_empty()
            && !are_level(&parts);
        let is_doubtful =
            is_habit || is_lopsided || (is_indented && parts[1..].iter().any(is_spaced));
        if is_doubtful && !is_full(&parts) {
            return Err(unclear("a space after a / may be a missing cell"));
        }
        rows.extend(
            parts.into_iter().map(|part| if is_indented { Row { indent, ..part } } else { part }),
        );
    }
    let is_drawn = |row: &Row| !row.text.is_empty();
    rows.truncate(rows.iter().rposition(is_drawn).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(is_drawn).unwrap_or(0));
    let is_double_spaced =
        rows.len() > 3 && rows.windows(2).all(|two| is_drawn(&two[0]) != is_drawn(&two[1]));
    if !is_double_spaced && !rows.iter().all(is_drawn) {
        return Err(unclear("a blank row may be a gap, or the start of another picture"));
    }
    rows.retain(is_drawn);
    Ok(rows)
}

/// How many characters each cell takes: 1 in `#.#`, and 2 in `# . #`.
fn stride(rows: &[Row]) -> Result<i32, Error> {
    let stride = rows.iter().flat_map(Row::gaps).min().unwrap_or(1);
    for row in rows {
        if row.text.contains('\t') && row.gaps().any(|gap| gap != stride || gap == 1) {
            return Err(unclear("a tab has no fixed width"));
        } else if row.gaps().any(|gap| gap % stride != 0) {
            return Err(unclear("its marks are unevenly spaced"));
        }
    }
    Ok(stride)
}

/// The character at which each row starts, less any indentation that is only layout.
fn starts(text: &str, rows: &[Row], tiling: Tiling) -> Result<Vec<i32>, Error> {
    let (starts, flush) =
        (rows.iter().map(Row::start).collect::<Vec<_>>(), Ok(vec![0; rows.len()]));
    let (Some(first), Some(&rest)) = (rows.first(), starts.iter().skip(1).min()) else {
        return flush;
    };
    let (stride, is_full) = (stride(rows)?, is_full(rows));
    let has_even_tabs = rows.iter().all(|row| row.tabs() == first.tabs());
    let is_one_line = !text.trim().contains(is_line_break);
    // A row that follows the opening quote has lost whatever indentation the others have.
    let is_open = !text[..text.len() - text.trim_start().len()].contains(is_line_break);
    let (hang, is_rest_flush) = (rest - starts[0], starts[1..].iter().all(|&start| start == rest));
    let is_adrift = is_open && (hang >= UNDER_THE_QUOTE || hang > first.width());

    // As it is drawn, each row of hexagons or triangles starts half a cell further right.
    let unslanted: Vec<i32> =
        (0..).zip(&starts).map(|(y, start)| start - y * (stride / 2).max(1)).collect();
    let is_on_grid =
        |starts: &[i32], step| starts.iter().all(|start| (start - starts[0]) % step == 0);
    if tiling != Tiling::SQUARE && has_even_tabs && !is_adrift {
        if unslanted.iter().all(|&start| start == unslanted[0]) {
            return flush;
        } else if tiling == Tiling::HEX && stride % 2 == 0 && is_on_grid(&unslanted, stride) {
            return Ok(unslanted);
        }
    }

    if is_open && is_rest_flush && (hang > 0 || is_one_line) {
        let is_layout = is_full
            || (hang == 0 && rest == 0)
            || hang > first.width()
            || (is_adrift && are_level(rows))
            || (hang > 0 && rows[1..].iter().any(|row| row.text.starts_with('.')));
        if is_layout && (is_full || starts[0] == 0) {
            return flush;
        } else if hang <= 0 || rows[1..].iter().any(|row| hang + row.width() > first.width()) {
            return Err(unclear("the spaces before its rows may be layout or missing cells"));
        }
    }
    match () {
        () if is_adrift => Err(unclear("its first row is out of line with the rest")),
        () if !has_even_tabs && is_full => flush,
        () if !has_even_tabs => Err(unclear("a tab has no fixed width")),
        () if is_rest_flush && hang == 0 => flush,
        () if tiling == Tiling::HEX => {
            Err(unclear("rows of hexagons must start in line, or be spaced and staggered"))
        }
        () if tiling != Tiling::SQUARE => {
            Err(unclear("on this tiling its rows must start in line"))
        }
        () if !is_on_grid(&starts, stride) => {
            Err(unclear("its rows are staggered, which needs tiling=\"hex\""))
        }
        () if is_full => Err(unclear("its rows have one length but start out of line")),
        () => Ok(starts),
    }
}
