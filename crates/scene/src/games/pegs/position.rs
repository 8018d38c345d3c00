//! A position of Pegs as one picture of pegs and empty holes: `●●○●/.●●.`, `xxox` or `1101`.

use crate::Error;
use crate::picture::Picture;
use tileproof_core::{Cell, Tiling};

const PEGS: &str = "●•⚫*x1";
/// An `o` is a hole too, unless the picture has no other mark for a peg.
const HOLES: &str = "○◯⚪0";
/// Holes in a picture with no other mark for one, and otherwise off the board.
const DOTS: &str = ".·-_";

pub(super) struct Position {
    picture: Picture,
    peg: char,
}

impl Position {
    /// `None` if the text is something else, such as "10x10", "o1" or a picture of `#` and `.`.
    pub(super) fn read(text: &str, tiling: Tiling) -> Option<Result<Self, Error>> {
        let text = text.to_ascii_lowercase();
        let marks = || text.chars().filter(|&c| !c.is_whitespace() && c != '/');
        let is_made_of = |signs: &str| {
            marks().any(|c| signs.contains(c) && c != '#')
                && marks().all(|c| signs.contains(c) || DOTS.contains(c))
        };
        let is_position = text.contains(['●', '•', '⚫', '○', '◯', '⚪'])
            || is_made_of("xo*#")
            || (is_made_of("01") && marks().count() > 2);
        is_position.then(|| Self::of(Picture::read(&text, tiling)?))
    }

    fn of(picture: Picture) -> Result<Self, Error> {
        let is_known =
            |c| c == 'o' || c == '#' || [PEGS, HOLES, DOTS].iter().any(|marks| marks.contains(c));
        picture.allow_only("pegs (●), empty holes (○) and dots", is_known)?;
        let peg = picture.marks.iter().map(|entry| entry.1).find(|&mark| PEGS.contains(mark));
        let position = Self { picture, peg: peg.unwrap_or('o') };
        let (peg, count) = (position.peg, |marks| position.count(marks));
        Err(unclear(match () {
            () if count("#") > 0 => "beside other marks, # may be a peg or a wall",
            () if peg != 'o' && count(PEGS) > position.pegs().len() => "it has two marks for a peg",
            () if peg == 'x' && count("x") < count("o") => "either x or o may be the pegs",
            // Some draw pegs as dots, and an empty hole as o.
            () if peg == 'o' && count("o") > 0 && (count("·") > 0 || count(DOTS) > count("o")) => {
                "either o or the dots may be the pegs"
            }
            () => return Ok(position),
        }))
    }

    fn count(&self, marks: &str) -> usize {
        self.picture.marks.iter().filter(|entry| marks.contains(entry.1)).count()
    }

    pub(super) fn pegs(&self) -> Vec<Cell> {
        self.picture.cells_with(&|mark| mark == self.peg)
    }

    /// The cells with a peg or a hole's own mark.
    pub(super) fn marked(&self) -> Vec<Cell> {
        self.picture.cells_with(&|mark| !DOTS.contains(mark))
    }

    /// The cells of the board that it draws, and that board's width and height.
    pub(super) fn board(&self) -> Result<(Vec<Cell>, [i32; 2]), Error> {
        let (Picture { marks, size: size @ [w, h], .. }, marked) = (&self.picture, self.marked());
        if marked.len() > self.pegs().len() {
            return Ok((marked, *size));
        }
        let dots = || marks.iter().filter(|entry| DOTS.contains(entry.1));
        let is_corner = |cell: Cell| [0, w - 1].contains(&cell.x) && [0, h - 1].contains(&cell.y);
        // Dots that fill a picture out to a rectangle may be only padding.
        let is_rectangle = *h > 1 && marks.len() as i64 == i64::from(*w) * i64::from(*h);
        let is_mixed = dots().zip(dots().skip(1)).any(|(one, next)| one.1 != next.1);
        if is_mixed
            || (is_rectangle && dots().count() > 1 && dots().any(|entry| is_corner(entry.0)))
        {
            return Err(unclear("its dots may be empty holes or off the board"));
        }
        Ok((self.picture.cells_with(&|_| true), *size))
    }
}

fn unclear(cause: &str) -> Error {
    Error::new(format_args!(
        "this position is unclear: {cause}. Write * or ● for a peg, o or ○ for an empty hole and a dot for \
         no cell; or draw the board with # and dots, and give start= or empty="
    ))
}
