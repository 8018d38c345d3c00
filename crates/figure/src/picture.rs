//! What to draw, said in cells. A game describes its position this way and never touches a pixel.

use crate::games::Step;
use crate::geometry::{bounding_box, smallest_inradius, tile_size};
use crate::layer::{Drawing, SMALLEST_TILE};
use crate::{
    Item, Layer, Palette, Token, Viewport, coordinates, geometry, ground, marks, structure,
};
use kurbo::{Point, Rect, Size};
use std::rc::Rc;
use tileproof_core::{Board, Cell, Colouring};

/// What a mark means, which the theme turns into a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// The player's own doing.
    Plain,
    /// A suggestion or a selection.
    Accent,
    /// The reason why something fails.
    Warning,
    /// A win.
    Success,
}

/// Something drawn on the tiles.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Mark {
    /// A line just inside the edge of some tiles, with a wash over them.
    Region(Rc<[Cell]>, Tone),
    /// A dashed line round some tiles.
    Frame(Rc<[Cell]>, Tone),
    /// A piece that covers some tiles, filled with the colour of this class or else see-through.
    Piece(Rc<[Cell]>, Option<i64>),
    /// A sign on each of some tiles.
    Badges(Rc<[Cell]>, Badge),
    /// A closed loop of steps.
    Loop(Rc<[Step]>),
    /// A tile that can be chosen.
    Dot(Cell),
    /// A step.
    Arrow(Step, Tone),
    /// A lettered piece.
    Token(Token),
    /// What a game draws for itself. A picture has at most one.
    Layer(Layer),
    /// A bright line round the tiles that a step of a proof speaks of.
    #[doc(hidden)]
    Lit(Rc<[Cell]>),
    /// A short arrow from each of these tiles to the next.
    #[doc(hidden)]
    Trail(Rc<[Cell]>),
    /// A few words beside some tiles.
    #[doc(hidden)]
    Pill(Rc<[Cell]>, tileproof_core::proof::Sentence),
}

/// A verdict on one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Badge {
    /// A tick.
    Yes,
    /// A small cross.
    No,
    /// A question mark.
    Unknown,
}

/// A drawing of how the tiles fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Structure {
    /// A dot for each tile and a line for each shared side.
    Dual,
    /// The number of tiles round each corner.
    Corners,
}

/// A board, its colours and the marks on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Picture {
    /// The tiles in play.
    pub board: Rc<Board>,
    /// Their colours. Each also shows its number.
    pub colouring: Option<Colouring>,
    /// On a heat map, the size of weight that gets the strongest colour.
    pub hottest: Option<u64>,
    /// Lines or numbers over the tiles.
    pub structure: Option<Structure>,
    /// Whether tiles that could be added are sketched in, as while editing.
    pub shows_outside: bool,
    /// Drawn in order.
    pub marks: Vec<Mark>,
    /// Whether a proof was asked for, and the prover gave none that can be drawn and no solution either.
    #[doc(hidden)]
    pub lacks_proof: bool,
    /// Whether the columns and rows are named along the edges, on a board that has names.
    #[doc(hidden)]
    pub shows_coordinates: bool,
    /// The view of its still, once one is chosen.
    pub(crate) frame: Option<Viewport>,
}

impl Picture {
    /// Plain tiles.
    pub fn new(board: Rc<Board>) -> Self {
        Self {
            board,
            colouring: None,
            hottest: None,
            structure: None,
            shows_outside: false,
            marks: Vec::new(),
            lacks_proof: false,
            shows_coordinates: false,
            frame: None,
        }
    }

    /// The display list. `progress` runs from 0 to 1 while pieces arrive; a still picture has 1.
    pub fn draw(&self, view: &Viewport, palette: &Palette, progress: f64) -> Vec<Item> {
        self.draw_with_losses(view, palette, progress).0
    }

    pub(crate) fn draw_with_losses(
        &self,
        view: &Viewport,
        palette: &Palette,
        progress: f64,
    ) -> (Vec<Item>, Lost) {
        let mut sheet = Sheet::new(&self.board, view, palette, progress);
        self.add_ground(&mut sheet);
        self.add_marks(&mut sheet);
        (sheet.items, sheet.lost)
    }

    /// The first part of the display list: the tiles, which only slide when the view is panned.
    pub fn draw_ground(&self, view: &Viewport, palette: &Palette) -> Vec<Item> {
        let mut sheet = Sheet::new(&self.board, view, palette, 1.0);
        self.add_ground(&mut sheet);
        sheet.items
    }

    /// The rest of the display list: what stands on the tiles, and the insets.
    pub fn draw_marks(&self, view: &Viewport, palette: &Palette, progress: f64) -> Vec<Item> {
        let mut sheet = Sheet::new(&self.board, view, palette, progress);
        self.add_marks(&mut sheet);
        sheet.items
    }

    fn add_ground(&self, sheet: &mut Sheet) {
        match geometry::board_in_view(&self.board, sheet.view) {
            _ if self.layer().is_some_and(Drawing::hides_tiles) => {}
            Some(cells) => {
                ground::draw_tiles(sheet, self, &cells);
                structure::draw(sheet, self.structure, &cells);
            }
            None => ground::draw_sampled(sheet, self),
        }
    }

    fn add_marks(&self, sheet: &mut Sheet) {
        structure::draw_seams(sheet);
        if self.shows_coordinates {
            coordinates::draw(sheet);
        }
        self.marks.iter().for_each(|mark| marks::draw(sheet, mark));
        self.layer().into_iter().for_each(|layer| layer.draw_insets(sheet));
    }

    /// Whether the ground is so many separate tiles that it pays to draw it in parts and keep them.
    pub fn is_crowded(&self, view: &Viewport) -> bool {
        const CROWD: u32 = 1500;
        let room = geometry::drawn_count(self.board.tiling(), view);
        room.is_some_and(|tiles| tiles >= f64::from(CROWD))
            && self.board.tile_count().is_none_or(|tiles| tiles >= CROWD.into())
    }

    pub(crate) fn layer(&self) -> Option<&dyn Drawing> {
        self.marks
            .iter()
            .find_map(|mark| if let Mark::Layer(layer) = mark { Some(&*layer.0) } else { None })
    }

    /// The part of a view of this size in which the board shows. The rest holds insets.
    pub fn stage(&self, size: Size) -> Size {
        self.layer().map_or(size, |layer| layer.stage(size))
    }

    /// The least change to a view that brings an area onto its stage.
    #[doc(hidden)]
    pub fn view_with(&self, view: Viewport, area: Rect) -> Viewport {
        let (size, stage) = (view.size(), self.stage(view.size()));
        let shift = (stage - size).to_vec2() / 2.0;
        match view.panned(-shift).resized(stage) {
            staged if staged.area().contains_rect(area) => view,
            staged => staged.including(area).resized(size).panned(shift),
        }
    }

    /// On a solid board, the tile at the same place some layers on.
    #[doc(hidden)]
    pub fn in_other_layer(&self, cell: Cell, by: i32) -> Option<Cell> {
        self.layer()?.in_other_layer(cell, by)
    }

    /// The point of the plane that a pixel stands for, if it is on a minimap.
    pub fn minimap_point(&self, view: &Viewport, pixel: Point) -> Option<Point> {
        self.layer()?.minimap_point(view, pixel)
    }

    /// A view with all of an area on its [stage](Self::stage), at no more than `largest_scale`.
    pub fn view_of(&self, area: Rect, size: Size, largest_scale: f64) -> Viewport {
        let stage = self.stage(size);
        self.layer().and_then(|layer| layer.view_of(area, size)).unwrap_or_else(|| {
            Viewport::fitting(area, stage, largest_scale)
                .resized(size)
                .panned((stage - size).to_vec2() / 2.0)
        })
    }

    /// The tiles that pieces stand on. Of pegs, which may be very many, only the outermost count.
    pub fn token_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.marks.iter().flat_map(|mark| match mark {
            Mark::Token(token) => vec![token.at],
            Mark::Layer(layer) => layer.0.landmarks(),
            _ => Vec::new(),
        })
    }

    /// The part of the plane round some tiles and their neighbours.
    pub fn area_round(&self, cells: impl IntoIterator<Item = Cell>) -> Option<Rect> {
        let tiling = self.board.tiling();
        bounding_box(
            tiling,
            cells.into_iter().flat_map(|cell| self.board.neighbours(cell).chain([cell])),
        )
    }

    /// The part of the plane round the pieces and the steps open to them.
    pub fn action_area(&self) -> Option<Rect> {
        let marked = self.marks.iter().filter_map(|mark| match mark {
            Mark::Dot(cell) | Mark::Arrow(Step { to: cell, .. }, _) => Some(*cell),
            _ => None,
        });
        let round_tokens = self.area_round(self.token_cells())?;
        Some(
            bounding_box(self.board.tiling(), marked)
                .map_or(round_tokens, |marked| marked.union(round_tokens)),
        )
    }

    /// The part of the plane that a finite board takes.
    pub(crate) fn board_area(&self) -> Option<Rect> {
        let (area, reach) = (self.tiles_area()?, self.layer().map_or(0.0, Drawing::reach));
        Some(Rect { x0: area.x0 - reach, y0: area.y0 - reach, ..area })
    }

    fn tiles_area(&self) -> Option<Rect> {
        let tiling = self.board.tiling();
        let Some([w, h]) = self.board.size() else {
            return bounding_box(tiling, self.board.listed()?.sorted());
        };
        let corners = [(0, 0), (w - 1, 0), (0, h - 1), (w - 1, h - 1)];
        let tiles = corners
            .into_iter()
            .flat_map(|(x, y)| (0..tiling.prototiles()).map(move |t| Cell::new(x, y, t)));
        let seam = if self.board.wrap().is_some() { 0.4 } else { 0.0 };
        Some(bounding_box(tiling, tiles)?.inflate(seam, seam))
    }

    /// The scale at which tiles are this many pixels across, or more if the smallest need it.
    pub fn scale_for(&self, pixels: f64) -> f64 {
        let tiling = self.board.tiling();
        pixels / tile_size(tiling).min(4.0 * smallest_inradius(tiling))
    }

    /// A view of the whole of a finite board, or of the pieces on the plane.
    pub fn whole_view(&self, size: Size) -> Viewport {
        match self.board_area() {
            Some(area) => self.view_of(area, size, self.scale_for(96.0)),
            None => self.action_view(size),
        }
    }

    /// A view of the pieces, or of a corner of the board if there are none.
    pub fn action_view(&self, size: Size) -> Viewport {
        let scale = self.scale_for((size.min_side() / 9.0).clamp(46.0, 84.0));
        let corner = || {
            let span = size / scale * 0.8;
            let origin =
                self.board_area().map_or(Point::ZERO - span.to_vec2() / 2.0, |area| area.origin());
            Rect::from_origin_size(origin, span)
        };
        self.view_of(self.action_area().unwrap_or_else(corner), size, scale)
    }

    /// The size of a still of this picture: 720 × 540 for the plane, and otherwise the board's shape.
    pub fn still_size(&self) -> Size {
        self.frame.unwrap_or_else(|| self.still_view()).size()
    }

    /// The whole board at a still's scale, with a wider margin for any coordinates.
    pub(crate) fn still_view(&self) -> Viewport {
        let view = self.whole_view(self.bare_size());
        let has_names = self.shows_coordinates && self.board.named_bounds().is_some();
        view.resized(view.size() + if has_names { Size::new(40.0, 40.0) } else { Size::ZERO })
    }

    fn bare_size(&self) -> Size {
        if let Some(size) = self.layer().and_then(Drawing::still_size) {
            return size;
        }
        self.board_area().map_or(Size::new(720.0, 540.0), |area| {
            let scale = self.scale_for(56.0).min(1100.0 / area.size().max_side());
            let size = area.size() * scale + Size::new(56.0, 56.0);
            match self.layer().map_or(0.0, Drawing::aside_share) {
                0.0 => Size::new(size.width.max(160.0), size.height.max(160.0)).round(),
                share => {
                    let height = size.height.max(420.0);
                    Size::new((size.width / (1.0 - share)).max(height * 1.2), height).round()
                }
            }
        })
    }

    /// The display list of a still, which has [`Self::still_size`].
    pub fn still(&self, palette: &Palette) -> Vec<Item> {
        self.draw(&self.frame.unwrap_or_else(|| self.still_view()), palette, 1.0)
    }

    /// Whether a view shows all of a finite board, clear of any insets.
    #[doc(hidden)]
    pub fn is_all_in(&self, view: &Viewport) -> bool {
        let corner = self.stage(view.size()).to_vec2().to_point();
        let shown = Rect::from_points(view.to_plane(Point::ZERO), view.to_plane(corner));
        self.board_area().is_some_and(|area| shown.contains_rect(area))
    }

    /// The view to open on: the whole board, unless its tiles would be too small to see.
    pub fn opening_view(&self, size: Size) -> Viewport {
        let whole = self.whole_view(size);
        let least = self.scale_for(self.layer().map_or(SMALLEST_TILE, Drawing::smallest_tile));
        if whole.scale() >= least { whole } else { self.action_view(size) }
    }
}

/// What a display list leaves out, because its tiles are too many or too small.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lost {
    pub(crate) overlay: bool,
    pub(crate) pieces: bool,
    pub(crate) tiles: bool,
}

/// A display list in the making.
pub(crate) struct Sheet<'a> {
    pub(crate) board: &'a Board,
    pub(crate) view: &'a Viewport,
    pub(crate) palette: &'a Palette,
    pub(crate) progress: f64,
    pub(crate) items: Vec<Item>,
    /// Whatever skips a part of the picture says so here, so that an export can tell.
    pub(crate) lost: Lost,
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(
        board: &'a Board,
        view: &'a Viewport,
        palette: &'a Palette,
        progress: f64,
    ) -> Self {
        Self { board, view, palette, progress, items: Vec::new(), lost: Lost::default() }
    }

    /// Where a tile's centre is drawn.
    pub(crate) fn place(&self, cell: Cell) -> Point {
        self.view.to_screen(geometry::centre(self.board.tiling(), cell))
    }

    pub(crate) fn corner(&self, cell: Cell, index: usize) -> Point {
        self.view.to_screen(geometry::corner(self.board.tiling(), cell, index))
    }

    /// An average tile's width in pixels.
    pub(crate) fn tile_pixels(&self) -> f64 {
        tile_size(self.board.tiling()) * self.view.scale()
    }

    /// The radius in pixels that fits on a tile, and that does not dwarf the other tiles.
    pub(crate) fn room_on(&self, t: u8) -> f64 {
        (self.board.tiling().inradius(t) * self.view.scale()).min(0.55 * self.tile_pixels())
    }

    pub(crate) fn is_near_view(&self, place: Point) -> bool {
        let margin = 3.0 * self.tile_pixels() + 20.0;
        self.view.size().to_rect().inflate(margin, margin).contains(place)
    }

    pub(crate) fn line_width(&self) -> f64 {
        (self.tile_pixels() * 0.055).clamp(1.5, 4.5) * self.palette.weight
    }
}
