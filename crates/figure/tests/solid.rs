//! Solid boards: every cube is one tile, and the part of space on show holds what matters.
#![cfg(test)]

use std::collections::HashSet;
use tileproof_core::guardians::{Guardians, Overlay, enclosing};
use tileproof_core::{Cell, Cuboid, Game, Tiling};
use tileproof_figure::kurbo::{Point, Size};
use tileproof_figure::{Layers, Lens, Palette, Still, cell_at, centre, guardians_picture};

const OVERLAYS: [Overlay; 4] = [Overlay::None, Overlay::Level1, Overlay::Level2, Overlay::Level3];

#[test]
fn every_cube_has_a_tile_of_its_own_and_no_other_tile_is_a_cube() {
    let cuboid = Cuboid { low: [-2, 5, -9], size: [3, 4, 5] };
    for axes in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        for (is_rising, per_row) in [(false, 9), (true, 9), (false, 2), (true, 1)] {
            let layers = Layers { cuboid, axes, is_rising, per_row };
            let board = layers.board();
            assert_eq!(board.tile_count(), Some(60));
            assert!(cuboid.points().all(|point| layers.solid(layers.flat(point)) == Some(point)));
            for cell in (-9..45).flat_map(|x| (-9..45).map(move |y| Cell::new(x, y, 0))) {
                assert_eq!(layers.solid(cell).is_some(), board.contains(cell), "{cell:?}");
            }
            assert_eq!(layers.solid(Cell::new(i32::MAX, i32::MIN, 0)), None);
        }
    }
}

/// A game in which the devil keeps blocking the sheet that a guardian would choose next.
fn winding_game(mut visit: impl FnMut(&Guardians)) {
    let mut game = Guardians::new();
    for turn in 0..420 {
        let level = 2 + turn % 2;
        let route = game.guardian(level).unwrap().1;
        game.play(&game.free_cell_in(level, route[1])).unwrap();
        game.play(&game.planned_landing()).unwrap();
        visit(&game);
    }
}

#[test]
fn whichever_way_she_flies_the_sheets_hold_her_and_her_route() {
    let mut ways = HashSet::new();
    winding_game(|game| {
        for (overlay, is_turned) in OVERLAYS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let Lens { scale, layers } = Lens::new(game, overlay, is_turned);
            let near =
                [game.cell(), game.planned_landing().unwrap()].map(|at| enclosing(scale, at));
            let route = game.guardian(scale).map_or(&[][..], |(plan, _)| &plan.route);
            assert!(near.iter().chain(route).all(|&part| layers.cuboid.contains(part)));
            assert_eq!(layers.axes.map(|axis| layers.cuboid.size[axis]), [7, 14, 7]);
            ways.insert((scale, layers.axes[1]));
        }
    });
    assert!(ways.contains(&(0, 0)) && ways.contains(&(1, 0)), "{ways:?}");
}

#[test]
fn on_a_phone_each_tab_brings_its_sheet_to_a_size_for_a_finger() {
    let (game, size) = (Guardians::new(), Size::new(390.0, 300.0));
    let lens = Lens::new(&game, Overlay::Level1, false);
    let picture = guardians_picture(&game, lens, None, None, &[]);
    let (view, stage) = (picture.opening_view(size), picture.stage(size));
    assert!(view.scale() >= 16.0, "{}", view.scale());
    for point in lens.layers.cuboid.points() {
        let (cell, sheet) = (lens.layers.flat(point), f64::from(point[1] + 3));
        let tab = Point::new((sheet + 0.5) * stage.width / 7.0, stage.height + 10.0);
        let middle = view.to_screen(picture.minimap_point(&view, tab).unwrap());
        let view = view.panned(size.to_rect().center() - middle);
        let pixel = view.to_screen(centre(Tiling::SQUARE, cell));
        assert!(stage.to_rect().contains(pixel));
        assert_eq!(cell_at(Tiling::SQUARE, view.to_plane(pixel)), cell);
    }
}

#[test]
fn every_level_exports_whole_as_svg_and_as_plain_tikz() {
    let mut last = Guardians::new();
    winding_game(|game| last = game.clone());
    for overlay in OVERLAYS {
        let picture = guardians_picture(&last, Lens::new(&last, overlay, false), None, None, &[]);
        let still = Still::new(&picture, &Palette::LIGHT);
        assert_eq!(still.notes(), [""; 0]);
        assert!(still.tikz("Space").unwrap().is_ascii());
        assert_eq!(still.svg("Space").contains("Guardian 3"), overlay != Overlay::None);
    }
}
