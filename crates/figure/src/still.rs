//! A picture framed for export, which says what it cannot show.

use crate::sheet::Lost;
use crate::{Item, Mark, Palette, Picture, Viewport, centre, svg, tikz};
use kurbo::{Point, Rect, Size};

const CLOSE_UP: Size = Size::new(720.0, 540.0);
/// Lettered pieces that are nearer than this many pixels hide one another.
const TOKEN_ROOM: f64 = 10.0;
const NOTE_LINE: f64 = 18.0;
/// iOS gives a blank picture for a canvas of more than 4096 × 4096 pixels.
const LONGEST_BITMAP: f64 = 4096.0;

/// A picture drawn in one frame.
#[doc(hidden)]
pub struct Still {
    picture: Picture,
    palette: Palette,
    items: Vec<Item>,
    lost: Lost,
    /// What the whole board lost, if this is a close-up for that reason.
    lost_in_whole: Option<Lost>,
}

impl Still {
    /// The whole board, or a close-up if that shows more of the overlay and the pieces.
    pub fn new(picture: &Picture, palette: &Palette) -> Self {
        let whole = Self::whole(picture, palette);
        if whole.lost.gravity() == 0 || picture.board_area().is_none() {
            return whole;
        }
        let close = Self::enlarged(picture, picture.action_view(CLOSE_UP), palette);
        match close.lost.gravity() < whole.lost.gravity() {
            true => Self { lost_in_whole: Some(whole.lost), ..close },
            false => whole,
        }
    }

    /// The whole of a finite board, or the plane round all the pieces.
    pub fn whole(picture: &Picture, palette: &Palette) -> Self {
        Self::enlarged(picture, picture.still_view(), palette)
    }

    /// Just what a view shows.
    pub fn of_view(picture: &Picture, view: Viewport, palette: &Palette) -> Self {
        let (items, mut lost) = picture.draw_with_losses(&view, palette, 1.0);
        let (board, tiling) = (&picture.board, picture.board.tiling());
        let place = |mark: &Mark| match mark {
            Mark::Token(token) => Some(view.to_screen(centre(tiling, token.at))),
            _ => None,
        };
        let places: Vec<Point> = picture.marks.iter().filter_map(place).collect();
        let is_hidden = |a: &Point| places.iter().any(|b| a != b && a.distance(*b) < TOKEN_ROOM);
        lost.pieces |= places.iter().any(|place| lost.tiles || is_hidden(place));
        // A plain shape stands well enough for a board with no tile missing.
        lost.tiles &= board.listed().is_some() || !board.holes().is_empty();
        let picture = Picture { frame: Some(view), ..picture.clone() };
        Self { picture, palette: *palette, items, lost, lost_in_whole: None }
    }

    /// The view at its own size, or larger if that brings back something too small to draw.
    fn enlarged(picture: &Picture, view: Viewport, palette: &Palette) -> Self {
        let mut best = Self::of_view(picture, view, palette);
        let weight = |still: &Self| 2 * still.lost.gravity() + u8::from(still.lost.tiles);
        for factor in [2.0, 3.0] {
            if weight(&best) > 0 {
                let larger = Self::of_view(picture, view.enlarged(factor), palette);
                best = if weight(&larger) < weight(&best) { larger } else { best };
            }
        }
        best
    }

    /// The picture, whose [`Picture::still`] is now this one.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    /// What it leaves out, a sentence at a time.
    pub fn notes(&self) -> Vec<String> {
        let part = self.lost_in_whole.and_then(Lost::name).map(|lost| {
            format!("This is only part of the board: the whole is too large to show {lost}.")
        });
        let small = self.lost.name().map(|lost| format!("The tiles are too small to show {lost}."));
        let proof = self
            .picture
            .lacks_proof
            .then(|| "No proof by colouring was found, so none is drawn.".into());
        part.into_iter().chain(small).chain(proof).collect()
    }

    /// An SVG document, with any notes as its description.
    pub fn svg(&self, title: &str) -> String {
        let size = self.picture.still_size();
        svg::write_document(&self.items, size, &self.palette, title, &self.notes().join(" "))
    }

    /// A `tikzpicture` with any notes as comments, or why pdfLaTeX could not hold it.
    pub fn tikz(&self, title: &str) -> Result<String, String> {
        tikz::check_memory(&self.items)?;
        Ok(tikz::write_picture(&self.items, self.picture.still_size(), title, &self.notes()))
    }

    /// The display list with any notes under it, and its size, for a caller that cannot pass them on.
    pub(crate) fn captioned(self) -> (Vec<Item>, Size) {
        let (notes, size) = (self.notes(), self.picture.still_size());
        let (mut items, palette) = (self.items, self.palette);
        if notes.is_empty() {
            return (items, size);
        }
        let height = size.height + NOTE_LINE * (notes.len() as f64 + 0.5);
        let strip = Rect::new(0.0, size.height, size.width, height);
        items.push(Item::filled(crate::layer::rect_path(strip), palette.paper));
        items.extend(notes.into_iter().zip(0..).map(|(text, line)| Item::Text {
            size: (1.8 * size.width / text.len() as f64).min(13.0),
            text,
            places: vec![Point::new(
                size.width / 2.0,
                size.height + NOTE_LINE * (f64::from(line) + 0.75),
            )],
            is_bold: false,
            fill: palette.ink,
        }));
        (items, Size::new(size.width, height))
    }
}

impl Lost {
    /// A close-up is worth it only for the overlay or the pieces.
    fn gravity(self) -> u8 {
        u8::from(self.overlay) + u8::from(self.pieces)
    }

    fn name(self) -> Option<&'static str> {
        match (self.overlay, self.pieces) {
            (true, true) => Some("the overlay or where each piece is"),
            (true, false) => Some("the overlay"),
            (false, true) => Some("where each piece is"),
            (false, false) => self.tiles.then_some("every missing tile"),
        }
    }
}

impl Picture {
    /// How many pixels of a bitmap to use for each of its still's: 3, or as many as every browser allows.
    #[doc(hidden)]
    pub fn still_density(&self) -> f64 {
        (LONGEST_BITMAP / self.still_size().max_side()).min(3.0)
    }
}
