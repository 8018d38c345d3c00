//! Regions, loops, dots and arrows.

use crate::display::{add_line, add_polygon, circles};
use crate::games::Step;
use crate::geometry::smallest_inradius;
use crate::outline::outline;
use crate::sheet::Sheet;
use crate::{Badge, Item, Mark, Stroke, Tone, light, pill, token};
use kurbo::{BezPath, Point, Vec2};
use tileproof_core::Cell;

/// How far inside its tiles the edge of a piece runs.
pub(crate) fn inset(sheet: &Sheet) -> f64 {
    (smallest_inradius(sheet.board.tiling()) * sheet.view.scale() * 0.16).min(7.0)
}

pub(crate) fn draw(sheet: &mut Sheet, mark: &Mark) {
    let (palette, width) = (sheet.palette, sheet.line_width());
    let inset = inset(sheet);
    match mark {
        Mark::Region(cells, _) | Mark::Frame(cells, _) | Mark::Lit(cells) | Mark::Trail(cells)
            if cells.len() > 1000 && sheet.tile_pixels() < 5.0 =>
        {
            sheet.lost.overlay = true
        }
        Mark::Region(cells, tone) => {
            let (path, colour) = (outline(sheet, cells, inset), palette.tone(*tone));
            let wash =
                if *tone == Tone::Plain { palette.paper.faded(0.3) } else { colour.faded(0.16) };
            sheet.items.push(Item::Path {
                path,
                fill: Some(wash),
                stroke: Some(Stroke::solid(colour, width)),
            });
        }
        Mark::Frame(cells, tone) => {
            let stroke =
                Stroke { colour: palette.tone(*tone), width: width * 0.7, dash: width * 1.8 };
            sheet.items.push(Item::stroked(outline(sheet, cells, inset * 0.5), stroke));
        }
        // A large board can hold very many pieces, so those that cannot be seen must cost little.
        Mark::Piece(..) if sheet.tile_pixels() < 2.0 => sheet.lost.pieces = true,
        Mark::Piece(cells, _)
            if !cells.iter().any(|&cell| sheet.is_near_view(sheet.place(cell))) => {}
        Mark::Piece(cells, class) => {
            let fill = class.map_or(palette.paper.faded(0.35), |class| palette.class(class));
            let (path, width) =
                (outline(sheet, cells, inset), (width * 0.8).min(sheet.tile_pixels() * 0.12));
            sheet.items.push(Item::Path {
                path,
                fill: Some(fill),
                stroke: Some(Stroke::solid(palette.ink, width)),
            });
        }
        Mark::Lit(cells) => light::draw_lit(sheet, cells, inset),
        Mark::Trail(cells) => light::draw_trail(sheet, cells),
        Mark::Pill(cells, words) => pill::draw(sheet, cells, words),
        Mark::Badges(cells, badge) => draw_badges(sheet, cells, *badge),
        Mark::Loop(steps) => draw_loop(sheet, steps),
        Mark::Dot(cell) => {
            let radius = (sheet.room_on(cell.t) * 0.22).clamp(2.5, 8.0);
            let (fill, stroke) =
                (palette.ink.faded(0.6), Stroke::solid(palette.paper.faded(0.5), 1.0));
            let path = circles([sheet.place(*cell)], radius);
            sheet.items.push(Item::Path { path, fill: Some(fill), stroke: Some(stroke) });
        }
        Mark::Arrow(step, tone) => {
            legs(sheet, step).into_iter().for_each(|leg| draw_arrow(sheet, leg, *tone))
        }
        Mark::Token(token) => token::draw(sheet, token),
        Mark::Layer(layer) => layer.0.draw(sheet),
    }
}

/// A step as one straight line, or as two when it leaves by a glued edge and comes in at another.
pub(crate) fn legs(sheet: &Sheet, step: &Step) -> Vec<[Point; 2]> {
    let [from, aim, to] = [step.from, step.aim, step.to].map(|cell| sheet.place(cell));
    let (Some(wrap), Some([w, _])) =
        (sheet.board.wrap().filter(|_| step.aim != step.to), sheet.board.size())
    else {
        return vec![[from, to]];
    };
    let mut heading = aim - from;
    if wrap.flips() && step.aim.x.div_euclid(w) % 2 != 0 {
        heading.y = -heading.y;
    }
    vec![[from, aim], [to - heading, to]]
}

fn draw_badges(sheet: &mut Sheet, cells: &[Cell], badge: Badge) {
    let (palette, room) = (sheet.palette, sheet.room_on(0));
    let places: Vec<Point> = cells
        .iter()
        .map(|&cell| sheet.place(cell))
        .filter(|&place| sheet.is_near_view(place))
        .collect();
    let lines = |strokes: [[(f64, f64); 2]; 2]| {
        let mut path = BezPath::new();
        for (&place, [from, to]) in
            places.iter().flat_map(|place| strokes.map(|stroke| (place, stroke)))
        {
            add_line(&mut path, place + Vec2::from(from) * room, place + Vec2::from(to) * room);
        }
        path
    };
    match badge {
        Badge::Yes => {
            let tick = lines([[(-0.32, 0.02), (-0.1, 0.25)], [(-0.1, 0.25), (0.32, -0.24)]]);
            let disc = Item::filled(
                circles(places.iter().copied(), (room * 0.75).max(1.0)),
                palette.success,
            );
            sheet
                .items
                .extend([disc, Item::stroked(tick, Stroke::solid(palette.paper, room * 0.14))]);
        }
        _ if room < 4.0 => sheet.lost.overlay |= !places.is_empty(),
        Badge::No => {
            let cross = lines([[(-0.16, -0.16), (0.16, 0.16)], [(-0.16, 0.16), (0.16, -0.16)]]);
            sheet
                .items
                .push(Item::stroked(cross, Stroke::solid(palette.ink.faded(0.4), room * 0.06)));
        }
        Badge::Unknown => sheet.items.push(Item::Text {
            text: "?".into(),
            places,
            size: room,
            is_bold: true,
            fill: palette.ink,
        }),
    }
}

fn draw_loop(sheet: &mut Sheet, steps: &[Step]) {
    let mut path = BezPath::new();
    let shown = steps.iter().filter(|step| {
        sheet.is_near_view(sheet.place(step.from)) || sheet.is_near_view(sheet.place(step.to))
    });
    for step in shown.clone() {
        match legs(sheet, step)[..] {
            [[from, aim], [origin, to]] => {
                add_line(&mut path, from, from.lerp(aim, 0.8));
                add_line(&mut path, to.lerp(origin, 0.8), to);
            }
            _ => add_line(&mut path, sheet.place(step.from), sheet.place(step.to)),
        }
    }
    let (colour, width) = (sheet.palette.warning, sheet.line_width());
    let dots = circles(shown.map(|step| sheet.place(step.from)), width * 2.0);
    let casing = Item::stroked(
        path.clone(),
        Stroke::solid(sheet.palette.paper.faded(0.7), width * 1.2 + 2.5),
    );
    sheet.items.extend([
        casing,
        Item::stroked(path, Stroke::solid(colour, width * 1.2)),
        Item::filled(dots, colour),
    ]);
}

pub(crate) fn draw_arrow(sheet: &mut Sheet, [from, to]: [Point; 2], tone: Tone) {
    let width = sheet.line_width();
    let along = (to - from).normalize() * width;
    let (tip, across) = (to + along * 0.5, along.turn_90());
    let neck = tip - along * 3.6;
    let mut path = BezPath::new();
    let side = |sign: f64| {
        [from + across * 0.55 * sign, neck + across * 0.55 * sign, neck + across * 2.0 * sign]
    };
    add_polygon(&mut path, side(1.0).into_iter().chain([tip]).chain(side(-1.0).into_iter().rev()));
    let casing = Item::stroked(path.clone(), Stroke::solid(sheet.palette.paper.faded(0.7), 2.5));
    sheet.items.extend([casing, Item::filled(path, sheet.palette.tone(tone))]);
}
