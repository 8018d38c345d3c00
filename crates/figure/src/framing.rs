//! Which part of the plane a picture shows, and at what size.

use crate::games::Step;
use crate::geometry::{bounding_box, smallest_inradius, tile_size};
use crate::layer::{Drawing, SMALLEST_TILE};
use crate::{Item, Mark, Palette, Picture, Viewport};
use kurbo::{Point, Rect, Size};
use tileproof_core::{Cell, Tiling};

impl Picture {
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
        let tiling = self.board.tiling();
        match tiling.is_cube() {
            true => Some(cell.raised(by)).filter(|&cell| tiling.frames(cell)),
            false => self.layer()?.in_other_layer(cell, by),
        }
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
            cells.into_iter().flat_map(|cell| {
                self.board
                    .neighbours(cell)
                    .filter(move |next| !tiling.is_cube() || next.t == cell.t)
                    .chain([cell])
            }),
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

    /// The part of the plane that a finite board takes with its marks, or that it is cropped to.
    pub(crate) fn board_area(&self) -> Option<Rect> {
        self.crop().or_else(|| {
            let (area, reach) = (self.tiles_area()?, self.layer().map_or(0.0, Drawing::reach));
            let mut area = Rect { x0: area.x0 - reach, y0: area.y0 - reach, ..area };
            if !self.marked.name_tags.is_empty() {
                area = area.inflate(0.3 / self.scale_for(1.0), 0.3 / self.scale_for(1.0));
            }
            let marked = self.marked_area();
            Some(marked.map_or(area, |marked| marked.union(area)))
        })
    }

    fn marked_area(&self) -> Option<Rect> {
        self.artist?.area(self)
    }

    fn tiles_area(&self) -> Option<Rect> {
        let tiling = self.board.tiling();
        if let Some(stack) = tiling.stack() {
            return Some(crate::solid::stack::whole_area(stack));
        }
        // The rectangle that a few tiles were drawn in slants on most tilings, and is mostly empty.
        let is_few = tiling != Tiling::SQUARE
            && self.board.listed().is_some_and(|cells| (1..=1000).contains(&cells.len()));
        let Some([w, h]) = self.board.size().filter(|_| !is_few) else {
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
            Rect::from_origin_size(
                if self.board.tiling().is_cube() { Point::new(-0.5, -0.5) } else { origin },
                span,
            )
        };
        let mut area = self.action_area();
        // On the plane nothing else says where the marks are.
        if let Some(marked) = self.marked_area().filter(|_| self.board.tile_count().is_none()) {
            area = Some(area.unwrap_or(marked).union(marked.inflate(0.5, 0.5)));
        }
        self.view_of(area.unwrap_or_else(corner), size, scale)
    }

    /// The size of a still of this picture: 720 × 540 for the plane, and otherwise the board's shape.
    pub fn still_size(&self) -> Size {
        self.frame.unwrap_or_else(|| self.still_view()).size()
    }

    /// The whole board at a still's scale, with a wider margin for any coordinates.
    pub(crate) fn still_view(&self) -> Viewport {
        let view = self.whole_view(self.bare_size());
        let has_names = self.named_part().is_some();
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
        // A close-up of a box would hide most of its layers.
        if whole.scale() >= least || self.board.tiling().is_cube() {
            whole
        } else {
            self.action_view(size)
        }
    }
}
