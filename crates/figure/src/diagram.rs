//! Stills for paper and for thumbnails: cropped close, and of a known size in tiles.

use crate::geometry::tile_size;
use crate::layer::{Drawing, Layer};
use crate::sheet::Sheet;
use crate::svg::write_document;
use crate::writing::number;
use crate::{Mark, Palette, Picture, coordinates};
use kurbo::{Insets, Rect};
use std::rc::Rc;
use tileproof_core::{Board, Cell};

/// Room for the board's rim, in pixels.
const MARGIN: f64 = 3.0;
/// Width over height.
const THUMBNAIL_SHAPE: f64 = 1.5;

/// A still whose size is known, so that a board and its pieces can be printed at one scale.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagram {
    /// An SVG document with a `viewBox` and no size of its own.
    pub svg: String,
    /// Its width and height, where an average tile has an area of 1.
    pub tiles: [f64; 2],
}

impl Diagram {
    /// The whole of a finite board without any insets, or the plane round the pieces.
    pub fn new(picture: &Picture, palette: &Palette, title: &str) -> Self {
        Self::cropped(picture, picture.board_area(), "", palette, title)
    }

    /// SVG that takes the colour of plain tiles from the page's `color`, and has no background. On
    /// the plane it shows only the pieces' surroundings, and fills the box that it is given.
    pub fn thumbnail(picture: &Picture, title: &str) -> String {
        let palette = Palette::LIGHT.with("paper", Palette::LIGHT.paper.faded(0.0));
        let tile = tile_size(picture.board.tiling());
        let surroundings = picture.action_area().map(|area| {
            let height = area.height().max(area.width() / THUMBNAIL_SHAPE).max(5.0 * tile);
            Rect::from_center_size(area.center(), (height * THUMBNAIL_SHAPE, height))
        });
        let (area, fit) = match picture.board_area() {
            None => (surroundings, " preserveAspectRatio=\"xMidYMid slice\""),
            whole => (whole, ""),
        };
        let svg = Self::cropped(picture, area, fit, &palette, title).svg;
        svg.replace(&format!(" fill=\"{}\"", palette.tile), " fill=\"currentColor\"")
    }

    /// The pixels of a still that [`Self::new`] keeps, and a tile's width in them.
    pub(crate) fn frame(picture: &Picture, palette: &Palette) -> (Rect, f64) {
        Self::frame_round(picture, picture.board_area(), palette)
    }

    fn frame_round(picture: &Picture, area: Option<Rect>, palette: &Palette) -> (Rect, f64) {
        let size = picture.still_size();
        let view = picture.frame.unwrap_or_else(|| picture.still_view());
        let sheet = Sheet::new(&picture.board, &view, palette, 1.0);
        let names = coordinates::size(&sheet, picture);
        let reach = names.map_or(0.0, |size| size * coordinates::REACH);
        let frame = area.map_or(size.to_rect(), |area| {
            (view.rect_on_screen(area).inflate(MARGIN, MARGIN)
                + Insets::new(reach, 0.0, 0.0, reach))
            .intersect(size.to_rect())
        });
        (frame, tile_size(picture.board.tiling()) * view.scale())
    }

    fn cropped(
        picture: &Picture,
        area: Option<Rect>,
        attributes: &str,
        palette: &Palette,
        title: &str,
    ) -> Self {
        let (size, (frame, tile)) =
            (picture.still_size(), Self::frame_round(picture, area, palette));
        let marks = picture.marked.markup.describe(&picture.board);
        let [w, h] = [size.width, size.height].map(number);
        let whole = format!("width=\"{w}\" height=\"{h}\" viewBox=\"0 0 {w} {h}\"");
        let frame_box = [frame.x0, frame.y0, frame.width(), frame.height()].map(number).join(" ");

        Self {
            svg: write_document(&picture.still(palette), size, palette, title, &marks).replacen(
                &whole,
                &format!("viewBox=\"{frame_box}\"{attributes}"),
                1,
            ),
            tiles: [frame.width() / tile, frame.height() / tile],
        }
    }
}

/// Plain tiles, of which those in `numbered` count from 1. On the plane, `in_view` sets the frame.
pub fn numbered_picture(board: &Rc<Board>, numbered: &[Cell], in_view: &[Cell]) -> Picture {
    let mut picture = Picture::new(board.clone());
    let numbers = Numbers { numbered: numbered.into(), in_view: in_view.into() };
    picture.marks.push(Mark::Layer(Layer(Rc::new(numbers))));
    picture
}

#[derive(Debug)]
struct Numbers {
    numbered: Vec<Cell>,
    in_view: Vec<Cell>,
}

impl Drawing for Numbers {
    fn draw(&self, sheet: &mut Sheet) {
        for (&cell, number) in self.numbered.iter().zip(1u32..) {
            let (place, size) = (sheet.place(cell), sheet.room_on(cell.t) * 0.9);
            sheet.write(number.to_string(), place, size, sheet.palette.ink);
        }
    }

    fn landmarks(&self) -> Vec<Cell> {
        self.in_view.clone()
    }
}
