//! Short attributes that a person can write from memory: `board="8x8" holes="a1 h8"`.

use crate::Error;
use crate::error::{excerpt, unknown_word};
use crate::picture::Picture;
use crate::read::Node;
use crate::write;
use tileproof_core::markup::{Annotation, Reach};
use tileproof_core::{Board, Cell, Outline, Tiling, Wrap};

const SHARED: &[&str] = &["game", "tiling", "board", "holes", "wrap"];
/// Shapes other than rectangles are listed cell by cell, at once.
const LONGEST_SIDE: i32 = 100;

/// The attributes that describe a scene.
pub struct Attributes<'a> {
    all: &'a [(&'a str, &'a str)],
    /// The keys that stand beside them in their long form.
    pub(crate) long: &'a [&'a str],
}

impl<'a> Attributes<'a> {
    pub(crate) fn new(
        all: &'a [(&'a str, &'a str)],
        game: &str,
        own: &[&str],
    ) -> Result<Self, Error> {
        Self::of_kind(all, &format!("{game} attribute"), &[SHARED, own].concat())
    }

    /// Those that stand beside a whole scene.
    pub(crate) fn among(all: &'a [(&'a str, &'a str)], known: &[&str]) -> Result<Self, Error> {
        Self::of_kind(all, "attribute beside a scene", known)
    }

    fn of_kind(all: &'a [(&'a str, &'a str)], kind: &str, known: &[&str]) -> Result<Self, Error> {
        match all.iter().find(|(name, _)| !known.contains(name)) {
            Some((name, _)) => Err(unknown_word(kind, name, known)),
            None => Ok(Self { all, long: &[] }),
        }
    }

    /// Whether a key is given, in either form.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.long.contains(&name) || self.all.iter().any(|(known, _)| *known == name)
    }

    pub(crate) fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let found = self.all.iter().find(|(known, _)| *known == name);
        found.map(|(_, text)| read(text).map_err(|error| error.within(name))).transpose()
    }

    /// Writes some attributes as they are, for a game whose own reader takes their text. What is
    /// plainly JSON, such as a list or a flag, goes as that.
    pub(crate) fn copy(
        &self,
        names: &[&'static str],
        object: &mut write::Object,
    ) -> Result<(), Error> {
        for &name in names {
            let json = self.read(name, |text| match text.trim().to_ascii_lowercase() {
                // Parsing it alone keeps it from closing its own key and opening another.
                word if word.starts_with(['[', '{']) => Node::parse(&word).map(|_| word.clone()),
                word if word == "true" || word == "false" => Ok(word),
                _ => Ok(write::text(text)),
            })?;
            json.into_iter().for_each(|json| object.put(name, json));
        }
        Ok(())
    }

    pub(crate) fn board(
        &self,
        own: impl Fn(&str, Option<Tiling>) -> Option<Result<Board, Error>>,
    ) -> Result<Board, Error> {
        let tilings = Tiling::all_with_cubes().map(|tiling| (tiling.name(), tiling));
        let tiling =
            self.read("tiling", |text| Node::parse(&write::text(text))?.choice("tiling", tilings))?;
        let is_box = |text: &str| {
            Ok(numbers(&text.replace(['×', 'X'], "x"), 'x').is_some_and(|sides| sides.len() == 3))
        };
        let is_box = Tiling::HAS_CUBES && self.read("board", is_box)? == Some(true);
        let usual = tiling.unwrap_or(if is_box { Tiling::CUBE } else { Tiling::SQUARE });
        let read = |text: &str| own(text, tiling).unwrap_or_else(|| board(text, usual));
        let board = self.with_holes(self.read("board", read)?.unwrap_or(Board::plane(usual)))?;
        let wraps = Wrap::ALL.iter().map(|&wrap| (wrap.name(), wrap));
        let wrap =
            self.read("wrap", |text| Node::parse(&write::text(text))?.choice("wrap", wraps))?;
        board.wrapped(wrap).map_err(|error| Error::new(error).within("wrap"))
    }

    pub(crate) fn with_holes(&self, mut board: Board) -> Result<Board, Error> {
        for hole in self.read("holes", |text| cells(text, &board))?.unwrap_or_default() {
            board.remove(hole);
        }
        Ok(board)
    }
}

pub(crate) fn expected(wanted: &str, found: &str) -> Error {
    Error::new(format_args!("expected {wanted}, but found \"{}\"", excerpt(found.trim())))
}

pub(crate) fn numbers(text: &str, separator: char) -> Option<Vec<i32>> {
    text.split(separator).map(|number| number.trim().parse().ok()).collect()
}

/// The board of some cells of a picture.
pub(crate) fn drawn_board(
    cells: Vec<Cell>,
    [w, h]: [i32; 2],
    tiling: Tiling,
) -> Result<Board, Error> {
    Board::rectangle(tiling, w, h).and_then(|frame| frame.with_cells(cells)).map_err(Error::new)
}

fn board(text: &str, tiling: Tiling) -> Result<Board, Error> {
    if text.contains('#') {
        let picture = Picture::read(text, tiling)?;
        let [w, h] = picture.size;
        return match tiling.is_cube() {
            true => drawn_board(
                picture.cells()?,
                [w, h],
                Board::cuboid([w, h, picture.layers()]).map_err(Error::new)?.tiling(),
            ),
            false => drawn_board(picture.cells()?, [w, h], tiling),
        };
    }
    let text = text.trim().to_ascii_lowercase().replace('×', "x");
    if tiling.is_cube() {
        let Some(&[w, h, layers]) = numbers(&text, 'x').as_deref() else {
            return Err(expected(
                "a box such as 4x4x3, or a picture of its layers such as ##/##|#./..",
                &text,
            ));
        };
        return Board::cuboid([w, h, layers]).map_err(Error::new);
    }
    let (form, size) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len()));
    let side = |n: i32| match n {
        1..=LONGEST_SIDE => Ok(n as u16),
        _ => Err(expected(&format!("a side from 1 to {LONGEST_SIDE}"), size)),
    };
    let board = match (form.trim(), numbers(size, 'x').as_deref()) {
        ("plane", None) if size.is_empty() => Ok(Board::plane(tiling)),
        ("", Some(&[w, h])) => Board::rectangle(tiling, w, h),
        ("triangle", Some(&[n])) => Outline::Triangle(side(n)?).board(tiling),
        ("hexagon", Some(&[n])) => Outline::Hexagon(side(n)?).board(tiling),
        ("diamond", Some(&[n])) => Outline::Diamond(side(n)?).board(tiling),
        _ => {
            return Err(expected(
                "a size such as 8x8, a shape such as \"hexagon 4\", \"plane\" or a picture of # and .",
                &text,
            ));
        }
    };
    board.map_err(Error::new)
}

/// Cells of a board, each a chess name or coordinates: "a1 h8", "0,0 7,7". Two with a colon between
/// them are the corners of a block, as in "a1:c3".
pub(crate) fn cells(text: &str, board: &Board) -> Result<Vec<Cell>, Error> {
    cells_where(text, board, &|cell| board.contains(cell))
}

/// The same for marks, which may also stand on a hole or in the margin.
pub fn cells_or_margin(text: &str, board: &Board) -> Result<Vec<Cell>, Error> {
    let reach = Reach::of(board);
    cells_where(text, board, &|cell| reach.contains(cell) && board.check(cell).is_ok())
}

/// A list of cells with no space inside any one.
pub(crate) fn in_single_words(text: &str, board: &Board) -> String {
    let text = text.replace(", ", ",");
    match board.tiling().is_cube() {
        true => Vec::from_iter(text.split_whitespace())
            .join(" ")
            .to_ascii_lowercase()
            .replace(" in layer ", "@"),
        false => text,
    }
}

/// The cells whose coordinates have an even sum, unless there are more than `most` in all.
pub(crate) fn checkerboard(board: &Board, most: usize) -> Result<Vec<Cell>, Error> {
    let (tiling, mut cells) = (board.tiling(), board.cells(most).unwrap_or_default());
    cells.retain(|&cell| tiling.colour(cell) == 0);
    let fits = tiling.is_cube() || tiling == Tiling::SQUARE;
    fits.then_some(cells)
        .ok_or_else(|| Error::new("a checkerboard needs a board of squares or cubes"))
}

fn cells_where(text: &str, board: &Board, fits: &dyn Fn(Cell) -> bool) -> Result<Vec<Cell>, Error> {
    let has_names = text.contains(|c: char| c.is_ascii_alphabetic());
    let text = in_single_words(text, board);
    let cell = |word: &str| {
        let cell =
            if has_names { chess_cell(word, board)? } else { coordinates(word, board.tiling())? };
        fits(cell).then_some(cell).ok_or_else(|| {
            Error::new(format_args!(
                "{} is not on the board",
                excerpt(&word.replace('@', " in layer "))
            ))
        })
    };
    let mut cells = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || c == ';') {
        // A comma parts two names, but joins coordinates.
        let is_named = word.contains(|c: char| c.is_ascii_alphabetic());
        for word in word.split(|c| is_named && c == ',').filter(|word| !word.is_empty()) {
            let Some((from, to)) = word.split_once(':') else {
                cells.push(cell(word)?);
                continue;
            };
            let [from, to] = [cell(from)?, cell(to)?];
            let [across, down] =
                [to.x.abs_diff(from.x), to.y.abs_diff(from.y)].map(|far| u64::from(far) + 1);
            let (kinds, lowest) = match board.tiling().is_cube() {
                true => (u64::from(to.z().abs_diff(from.z())) + 1, to.z().min(from.z()) as u8),
                false => (board.tiling().prototiles().into(), 0),
            };
            if (across * down).saturating_mul(kinds) + cells.len() as u64
                > Annotation::MOST_CELLS as u64
            {
                return Err(expected("blocks of at most 10,000 cells", word));
            }
            let [dx, dy] = [to.x.cmp(&from.x) as i32, to.y.cmp(&from.y) as i32];
            for index in 0..across * down * kinds {
                let (x, y) = ((index / kinds % across) as i32, (index / kinds / across) as i32);
                let cell = Cell::new(
                    from.x + dx * x,
                    from.y + dy * y,
                    lowest.wrapping_add((index % kinds) as u8),
                );
                cells.extend(fits(cell).then_some(cell));
            }
        }
    }
    Ok(cells)
}

fn coordinates(word: &str, tiling: Tiling) -> Result<Cell, Error> {
    match (numbers(word, ',').as_deref(), tiling.prototiles()) {
        (Some(&[x, y, z]), _) if tiling.is_cube() => Ok(Cell::cube([x, y, z])),
        _ if tiling.is_cube() => {
            Err(expected("cubes such as \"b2 in layer 3\" or \"0,0,0 2,1,1\"", word))
        }
        (Some(&[x, y]), 1) => Ok(Cell::new(x, y, 0)),
        (Some(&[x, y, t @ 0..=255]), 2..) => Ok(Cell::new(x, y, t as u8)),
        (_, 1) => Err(expected("cells such as \"a1 h8\" or \"0,0 7,7\"", word)),
        _ => Err(expected("cells of this tiling such as \"0,0,0 2,1,1\"", word)),
    }
}

/// `a1` is the bottom left. On the plane it is the origin, and ranks still go up the page.
fn chess_cell(word: &str, board: &Board) -> Result<Cell, Error> {
    let Some(frame) = board.tiling().frame() else {
        return on_chessboard(word, board, board.bounds().unwrap_or_default());
    };
    let named =
        word.split_once('@').and_then(|(place, layer)| Some((place, layer.parse::<u8>().ok()?)));
    let Some((place, layer)) = named else { return coordinates(word, board.tiling()) };
    let cell = on_chessboard(place, board, [frame.low, frame.high()].map(|[x, y, _]| [x, y]))?;
    Ok(cell.raised(frame.low[2] + i32::from(layer) - 1))
}

fn on_chessboard(
    word: &str,
    board: &Board,
    [[left, _], [_, bottom]]: [[i32; 2]; 2],
) -> Result<Cell, Error> {
    let file = word
        .bytes()
        .next()
        .filter(|file| file.is_ascii_alphabetic() && board.tiling().prototiles() == 1);
    let named = file.zip(word.get(1..).and_then(|rank| rank.parse::<u16>().ok()));
    let Some((file, rank)) = named else { return coordinates(word, board.tiling()) };
    Ok(Cell::new(
        left + i32::from(file.to_ascii_lowercase() - b'a'),
        bottom + 1 - i32::from(rank),
        0,
    ))
}
