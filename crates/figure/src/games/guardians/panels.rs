//! Beside the sheets: the same box as a solid, the other guardians' boxes, and their gauges.

use super::{Lens, Space};
use crate::display::{add_line, circles};
use crate::layer::rect_path;
use crate::sheet::Sheet;
use crate::solid::{Isometric, signed};
use crate::{Item, Palette, Stroke};
use kurbo::{BezPath, Point, Rect, Size};
use tileproof_core::guardians::{Overlay, Plan, enclosing};
use tileproof_core::{Cuboid, grouped};

const LEVELS: [Overlay; 3] = [Overlay::Level1, Overlay::Level2, Overlay::Level3];
/// The cells along the side of a part, at each scale.
const SIDES: [u32; 4] = [1, 6, 42, 294];

pub(super) fn draw(sheet: &mut Sheet, space: &Space, stage: Size) {
    let (palette, size, lens) = (sheet.palette, sheet.view.size(), space.lens);
    let (below, beside) = (
        Rect::new(0.0, stage.height, size.width, size.height),
        Rect::new(stage.width, 0.0, size.width, size.height),
    );
    sheet.items.extend([below, beside].map(|strip| Item::filled(rect_path(strip), palette.paper)));
    let mut square = format!("counted in {}s", lens.part_name());
    let [up, across] = lens.layers.directions();
    if stage.width < size.width {
        let frame = write_below(sheet, beside, &[square, up, across], 10.5);
        draw_panel(sheet, space, lens, frame, 11.0);
        return;
    }
    if lens.scale > 0 {
        square += &format!(", each {} cells wide", SIDES[lens.scale]);
    }
    let type_size = (size.width / 66.0).clamp(11.0, 16.0);
    let legend = Rect { y1: below.y0 + 1.7 * type_size, ..below };
    write_below(sheet, legend, &[[square, up, across].join(";  ")], type_size * 0.95);
    let strip = Rect { y0: legend.y1 + 4.0, y1: size.height - 4.0, ..below };
    if lens.scale == 0 {
        draw_panel(sheet, space, lens, strip, type_size);
        return;
    }
    let mut smaller: Option<Rect> = None;
    for (overlay, index) in LEVELS.into_iter().zip(0..) {
        let (width, own) = (strip.width() / 3.0, Lens::new(&space.game, overlay, false));
        let frame =
            Rect::from_origin_size((width * f64::from(index), strip.y0), (width, strip.height()));
        let view = draw_panel(sheet, space, own, frame, type_size);
        // The last panel's box is two parts of this one.
        let here = view.centre(enclosing(own.scale, space.game.cell()));
        let mut lines = BezPath::new();
        for bounds in smaller.replace(view.bounds(own.layers.cuboid)).into_iter() {
            for share in [0.12, 0.88] {
                let y = bounds.y0 + share * bounds.height();
                add_line(
                    &mut lines,
                    Point::new(bounds.x1 + 4.0, y),
                    here - (view.scale.max(8.0), 0.0),
                );
            }
        }
        sheet
            .items
            .push(Item::stroked(lines, Stroke { colour: palette.rim, width: 1.0, dash: 3.0 }));
    }
}

/// Writes lines at the foot of a frame, and gives what is left of it.
fn write_below(sheet: &mut Sheet, frame: Rect, lines: &[String], size: f64) -> Rect {
    let top = frame.y1 - size * (1.3 * lines.len() as f64 + 0.2);
    for (text, line) in lines.iter().zip(0..) {
        let places =
            vec![Point::new(frame.center().x, top + size * (0.75 + 1.3 * f64::from(line)))];
        let fill = sheet.palette.ink.faded(0.8);
        sheet.items.push(Item::Text { text: text.clone(), places, size, is_bold: false, fill });
    }
    Rect { y1: top, ..frame }
}

fn draw_panel(sheet: &mut Sheet, space: &Space, lens: Lens, frame: Rect, size: f64) -> Isometric {
    let (palette, game, level) = (sheet.palette, &space.game, lens.scale);
    let guardian = game.guardian(level);
    let title = match guardian {
        _ if level == 0 => format!("A: {}", game.cell().map(signed).join(", ")),
        Some(_) => format!("Guardian {level}"),
        None => format!("Level {level}"),
    };
    let ink = if level == space.lens.scale && level > 0 { palette.accent } else { palette.ink };
    sheet.write(title, Point::new(frame.center().x, frame.y0 + size * 0.9), size * 1.1, ink);
    let whole = lens.layers.cuboid;
    let parts: Vec<_> = game.parts_with_blocks(level, whole).collect();
    let mut frame = Rect { y0: frame.y0 + size * 1.8, ..frame };
    if let Some((_, route)) = guardian {
        let blocks = parts.iter().map(|&(_, blocks)| blocks).sum();
        frame = draw_gauge(
            sheet,
            frame,
            [blocks, Plan::limit(level) as u32],
            (route.len() - 1, lens.part_name()),
            size,
        );
    }
    let view = Isometric::fitting(whole, frame.inflate(-6.0, -3.0));
    view.draw_room(sheet);
    if let Some((plan, _)) = guardian {
        for cube in plan.cubes {
            view.draw_edges(sheet, cube, Stroke::solid(palette.ink.faded(0.45), 1.0));
        }
        let old = plan.old.parts;
        let [low, high] = [old.low, old.high()].map(|corner| whole.nearest(corner));
        let inside = Cuboid { low, size: [0, 1, 2].map(|axis| high[axis] - low[axis] + 1) };
        if plan.old != plan.new {
            view.draw_solid(sheet, inside, palette.class(2).faded(0.5));
        }
        view.draw_solid(sheet, plan.new.parts, palette.class(1).faded(0.6));
    }
    let latest = space.latest.filter(|_| level == space.lens.scale);
    for (low, blocks) in parts {
        let fill = if latest == Some(low) { palette.warning } else { space.shade(palette, blocks) };
        view.draw_solid(sheet, Cuboid { low, size: [1; 3] }, fill);
    }
    let here = enclosing(level, game.cell());
    match guardian {
        Some((_, route)) => {
            let mut tube = BezPath::new();
            route
                .windows(2)
                .for_each(|step| add_line(&mut tube, view.centre(step[0]), view.centre(step[1])));
            sheet.items.push(Item::stroked(
                tube,
                Stroke::solid(palette.accent, (view.scale * 0.3).max(2.0)),
            ));
        }
        None => view.draw_plumb_lines(sheet, here),
    }
    draw_angel(sheet, view.centre(here), (view.scale * 0.55).max(5.0));
    view
}

/// The blocks in his two cubes against the most that the proof allows, and the parts left to go.
fn draw_gauge(
    sheet: &mut Sheet,
    frame: Rect,
    [blocks, limit]: [u32; 2],
    (steps, part): (usize, &str),
    size: f64,
) -> Rect {
    let (palette, is_narrow) = (sheet.palette, frame.width() < 16.0 * size);
    let (unit, plural) =
        (if is_narrow { "" } else { " blocks" }, if steps == 1 { "" } else { "s" });
    let lines = [
        format!("{} of {}{unit}", grouped(blocks.into()), grouped(limit.into())),
        format!("next plan in {steps} {part}{plural}"),
    ];
    let frame = write_below(sheet, frame, &lines, size * 0.95);
    let width = (frame.width() - 16.0).min(12.0 * size);
    let bar = Rect::from_center_size((frame.center().x, frame.y1 - 4.0), (width, 6.0));
    let share = (f64::from(blocks) / f64::from(limit)).min(1.0);
    let filled = Rect { x1: bar.x0 + (width * share).max(f64::from(blocks.min(1)) * 2.0), ..bar };
    let stroke = Some(Stroke::solid(palette.rim, 1.0));
    sheet.items.push(Item::Path { path: rect_path(bar), fill: None, stroke });
    sheet.items.push(Item::filled(rect_path(filled), palette.warning));
    Rect { y1: bar.y0 - 2.0, ..frame }
}

pub(super) fn draw_angel(sheet: &mut Sheet, place: Point, radius: f64) {
    let [fill, ink] = [false, true].map(Palette::token);
    let stroke = Some(Stroke::solid(ink, (radius * 0.12).max(1.2)));
    sheet.items.push(Item::Path { path: circles([place], radius), fill: Some(fill), stroke });
    if radius >= 7.0 {
        sheet.write("A", place, radius * 1.2, ink);
    }
}
