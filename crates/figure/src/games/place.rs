//! The picture of a position of Place: what is placed, what it reaches, and a proof's regions.

use super::cover::{laid_fill, painted_board, proof_picture};
use crate::display::{add_line, circles, grouped};
use crate::geometry::board_in_view;
use crate::layer::{Drawing, Layer};
use crate::light::aim;
use crate::marks::{inset, legs};
use crate::outline::outline;
use crate::sheet::Sheet;
use crate::solid::stack::InSpace;
use crate::token::draw_disc;
use crate::{Colour, Item, Mark, Palette, Picture, Stroke, Token};
use kurbo::{BezPath, Point, Vec2};
use std::rc::Rc;
use tileproof_core::place::{Goal, Overlay, Place};
use tileproof_core::{Cell, Colouring, Game, Painting, proof};

const BEETLE: Colour = Colour::hex(0xC8372D);

/// The board with its overlay and all that is placed. A proof comes with its regions.
#[doc(hidden)]
pub fn place_picture(
    game: &Place,
    (overlay, painting): (Overlay, &Painting),
    proof: Option<(&proof::Picture, &[Vec<Cell>])>,
) -> Picture {
    let proof = proof.filter(|_| overlay == Overlay::Proof);
    let mut picture = match proof {
        Some((drawn, _)) => proof_picture(game.board(), drawn),
        None if overlay == Overlay::Mine => painted_board(game.board(), painting),
        None => Picture::new(game.board().clone()),
    };
    let is_bare = picture.colouring.is_none() && game.rules().depth == 1;
    let on_corners = (game.rules().is_apart && proof.is_some()).then(|| picture.colouring.take());
    let regions = proof.map_or(Vec::new(), |proof| proof.1.to_vec());
    let is_coloured = picture.colouring.is_some() || !regions.is_empty();
    let pieces = game.placed().iter().filter(|_| game.goal().lays_pieces());
    picture.marks.extend(pieces.zip(0..).map(|((piece, action), turn)| {
        let fill = laid_fill(game.board(), game.left().len(), *piece, turn);
        Mark::Piece(action.cells().into(), is_bare.then_some(fill))
    }));
    picture.marks.push(Mark::Layer(Layer(Rc::new(Placed {
        game: game.clone(),
        regions,
        on_corners,
        is_coloured,
    }))));
    picture
}

struct Placed {
    game: Place,
    regions: Vec<Vec<Cell>>,
    /// Where pieces may not touch, a proof counts the corners and may colour them. A cell names its top left one.
    on_corners: Option<Option<Colouring>>,
    is_coloured: bool,
}

impl Drawing for Placed {
    fn in_space(&self, palette: &Palette) -> InSpace {
        let game = &self.game;
        if !game.board().tiling().is_cube() {
            return InSpace::default();
        }
        let single = game
            .placed()
            .iter()
            .filter(|_| matches!(game.goal(), Goal::Block | Goal::Peace | Goal::Guard));
        let cubes = single.map(|(_, action)| (action.cells()[0], palette.class(1))).collect();
        InSpace { cubes, draws_top: self.on_corners.is_some(), ..InSpace::default() }
    }

    fn hides_number_on(&self, cell: Cell) -> bool {
        matches!(self.game.goal(), Goal::Block | Goal::Peace | Goal::Guard)
            && self.game.load(cell) > 0
    }

    fn draw(&self, sheet: &mut Sheet) {
        let (game, palette) = (&self.game, sheet.palette);
        let Some(cells) =
            board_in_view(sheet.board, sheet.view).filter(|_| sheet.tile_pixels() >= 3.0)
        else {
            sheet.lost.pieces |= !game.placed().is_empty() && !game.goal().lays_pieces();
            sheet.lost.overlay |= !self.regions.is_empty() || self.on_corners.is_some();
            return;
        };
        self.regions
            .iter()
            .enumerate()
            .for_each(|(index, region)| draw_region(sheet, game, region, index));
        for &cell in &cells {
            let (place, room, load) = (sheet.place(cell), sheet.room_on(cell.t), game.load(cell));
            let is_dimmed = matches!(game.goal(), Goal::Peace | Goal::Guard)
                && game.is_reached(cell)
                && !self.is_coloured;
            if is_dimmed {
                let wash = if game.goal() == Goal::Guard {
                    palette.success.faded(0.3)
                } else {
                    palette.ink.faded(0.18)
                };
                sheet.items.push(Item::filled(outline(sheet, &[cell], 0.0), wash));
            }
            match game.goal() {
                Goal::Block if load > 0 => draw_cross(sheet, place, room),
                Goal::Peace | Goal::Guard if load > 0 => {
                    let token = Token {
                        at: cell,
                        label: self.letter(),
                        is_dark: true,
                        is_selected: false,
                        arrival: None,
                        seat: (0, 1),
                    };
                    draw_disc(sheet, &token, place, room * 0.66, 1.0);
                }
                Goal::Beetles if load == 0 => draw_beetle(
                    sheet,
                    self.aside(place, room),
                    Vec2::new(0.0, -1.0),
                    room * if self.is_coloured { 0.22 } else { 0.42 },
                ),
                Goal::Beetles if game.is_complete() && !game.is_reached(cell) => {
                    sheet.ring(vec![place], room * 0.6)
                }
                _ if load > 1 && !self.is_coloured => {
                    sheet.write(load.to_string(), self.aside(place, room), room * 0.7, palette.ink)
                }
                _ => {}
            }
            if game.rules().targets.as_ref().is_some_and(|targets| targets.contains(cell)) {
                let (fill, stroke) = (
                    if game.is_bare(cell) { palette.accent } else { palette.success },
                    Stroke::solid(palette.paper, room * 0.05),
                );
                let is_moved =
                    self.is_coloured || game.goal() == Goal::Guard && load > 0 || load > 1;
                let (place, radius) = if is_moved {
                    (place + Vec2::new(0.55, 0.55) * room, 0.15)
                } else {
                    (place, 0.24)
                };
                sheet.items.push(Item::Path {
                    path: circles([place], room * radius),
                    fill: Some(fill),
                    stroke: Some(stroke),
                });
            }
        }
        for (_, step) in game.placed().iter().filter(|_| game.goal() == Goal::Beetles) {
            draw_step(sheet, step.cells());
        }
        match &self.on_corners {
            Some(Some(colouring)) => draw_corners(sheet, colouring, game.sites(&cells)),
            Some(None) => game.sites(&cells).into_iter().for_each(|corner| {
                let (room, stroke) =
                    (sheet.room_on(0), Stroke::solid(palette.accent, sheet.line_width() * 0.5));
                let path = circles([sheet.place(corner) - Vec2::new(room, room)], room * 0.16);
                let fill = if game.load(corner) > 0 { palette.accent } else { palette.paper };
                sheet.items.push(Item::Path { path, fill: Some(fill), stroke: Some(stroke) });
            }),
            None => {}
        }
    }
}

impl Placed {
    fn letter(&self) -> char {
        match self.game.name_pieces().singular.as_str() {
            "knight" => 'N',
            name => name.chars().next().unwrap_or('P').to_ascii_uppercase(),
        }
    }

    /// Over colours the tiles keep their own digits in the middle.
    fn aside(&self, place: Point, room: f64) -> Point {
        if self.is_coloured { place + Vec2::new(0.5, 0.45) * room } else { place }
    }
}

/// One in scattered parts is a line if its cells lie on one. Otherwise they bear its number, since
/// its colour may be another's too.
fn draw_region(sheet: &mut Sheet, game: &Place, cells: &[Cell], index: usize) {
    let (palette, places) =
        (sheet.palette, Vec::from_iter(cells.iter().map(|&cell| sheet.place(cell))));
    let (Some(&first), Some(&last)) = (places.first(), places.last()) else { return };
    if !places.iter().any(|&place| sheet.is_near_view(place)) {
        return;
    }
    let (colour, edge) = (
        palette.class(1 + index as i64 % 11),
        Stroke::solid(palette.ink.faded(0.8), sheet.line_width() * 0.5),
    );
    let (is_scattered, room) = (game.is_scattered(cells), sheet.room_on(0));
    let is_split = sheet.board.tiling().is_cube() && cells.iter().any(|cell| cell.t != cells[0].t);
    if is_scattered
        && !is_split
        && places.iter().all(|&place| (place - first).cross(last - first).abs() < room)
    {
        let mut line = BezPath::new();
        add_line(&mut line, first, last);
        return sheet.items.extend([
            Item::stroked(line.clone(), Stroke { width: room * 0.16 + 2.0 * edge.width, ..edge }),
            Item::stroked(line, Stroke::solid(colour, room * 0.16)),
            Item::Path {
                path: circles(places, room * 0.3),
                fill: Some(colour),
                stroke: Some(edge),
            },
        ]);
    }
    sheet.items.push(Item::Path {
        path: outline(sheet, cells, inset(sheet) * 0.7),
        fill: Some(colour.faded(0.55)),
        stroke: Some(edge),
    });
    for place in places.into_iter().filter(|_| is_scattered || is_split) {
        sheet.lost.overlay |= room < 10.0;
        sheet.write(
            (index + 1).to_string(),
            place - Vec2::new(0.55, 0.55) * room,
            room * 0.48,
            palette.ink,
        );
    }
}

fn draw_cross(sheet: &mut Sheet, place: Point, room: f64) {
    let mut path = BezPath::new();
    for arm in [Vec2::new(0.42, 0.42), Vec2::new(0.42, -0.42)] {
        add_line(&mut path, place - arm * room, place + arm * room);
    }
    let casing =
        Item::stroked(path.clone(), Stroke::solid(sheet.palette.paper.faded(0.7), room * 0.34));
    sheet.items.extend([casing, Item::stroked(path, Stroke::solid(sheet.palette.ink, room * 0.2))]);
}

fn draw_beetle(sheet: &mut Sheet, place: Point, heading: Vec2, radius: f64) {
    let (dark, mut seam) = (Palette::token(true), BezPath::new());
    add_line(&mut seam, place + heading * radius, place - heading * radius);
    let stroke = Stroke::solid(dark, radius * 0.14);
    sheet.items.extend([
        Item::filled(circles([place + heading * radius * 0.9], radius * 0.5), dark),
        Item::Path { path: circles([place], radius), fill: Some(BEETLE), stroke: Some(stroke) },
        Item::stroked(seam, stroke),
    ]);
}

/// A beetle stops short of the middle and keeps to its right, so that several on one cell all show.
fn draw_step(sheet: &mut Sheet, step: &[Cell]) {
    let &[from, to] = step else { return };
    let (room, mut step) = (sheet.room_on(to.t), super::Step::flat(from, to));
    if from == to {
        return draw_beetle(sheet, sheet.place(to), Vec2::new(0.0, -1.0), room * 0.26);
    } else if sheet.board.wrap().is_some() {
        step.aim = aim(sheet.board, from, to);
    }
    for [start, end] in
        legs(sheet, &step).pop().filter(|leg| sheet.is_near_view(leg[1])).into_iter()
    {
        let (heading, mut track) = ((end - start).normalize(), BezPath::new());
        let (side, stop) = (heading.turn_90() * room * 0.22, end - heading * room * 0.4);
        add_line(&mut track, start + side + heading * room * 0.5, stop + side);
        sheet
            .items
            .push(Item::stroked(track, Stroke::solid(sheet.palette.ink.faded(0.5), room * 0.06)));
        draw_beetle(sheet, stop + side, heading, room * 0.22);
    }
}

fn draw_corners(sheet: &mut Sheet, colouring: &Colouring, corners: Vec<Cell>) {
    let (palette, room) = (sheet.palette, sheet.room_on(0));
    let places = corners.into_iter().filter_map(|cell| {
        Some((colouring.colour(cell)?, sheet.place(cell) - Vec2::new(room, room)))
    });
    for (class, places) in grouped(places) {
        let fill = if colouring.has_colours() { palette.class(class) } else { palette.paper };
        let stroke = Some(Stroke::solid(palette.ink, room * 0.04));
        sheet.items.extend(
            places
                .iter()
                .map(|&place| Item::Path {
                    path: circles([place], room * 0.38),
                    fill: Some(fill),
                    stroke,
                })
                .collect::<Vec<_>>(),
        );
        sheet.items.push(Item::Text {
            text: class.to_string(),
            places,
            size: room * 0.45,
            is_bold: true,
            fill: Palette::ink_on(fill),
        });
    }
}
