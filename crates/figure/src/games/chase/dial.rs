//! The phase dial, whose hand only the jump turns.

use crate::display::{add_line, circles};
use crate::layer::{aside, rect_path};
use crate::sheet::Sheet;
use crate::token::direction;
use crate::{Item, Stroke};
use kurbo::{BezPath, Vec2};
use tileproof_core::chase::Chase;

pub(super) const SHARE: f64 = 0.22;

pub(super) fn draw(sheet: &mut Sheet, before: u8, phase: u8) {
    let (palette, strip) = (sheet.palette, aside(sheet.view.size(), SHARE));
    let is_upright = strip.height() > strip.width();
    let (middle, radius) = (strip.center(), (strip.size().min_side() * 0.44).min(72.0));
    let type_size = (radius * 0.24).max(11.0);
    sheet.items.push(Item::filled(rect_path(strip), palette.paper));
    let (path, stroke) = (circles([middle], radius), Some(Stroke::solid(palette.rim, 1.0)));
    sheet.items.push(Item::Path { path, fill: Some(palette.tile), stroke });
    // Phase 0 is at the top, and they go clockwise.
    let towards = |phase: f64| -direction(phase / 3.0).turn_90();
    for mark in 0..3 {
        let place = middle + towards(mark.into()) * radius * 0.68;
        let is_goal = mark == Chase::CAPTURE_PHASE;
        if is_goal {
            sheet.items.push(Item::filled(circles([place], radius * 0.26), palette.warning));
        }
        sheet.write(
            mark.to_string(),
            place,
            radius * 0.34,
            if is_goal { palette.paper } else { palette.ink },
        );
    }
    let turn = [0.0, 1.0, -1.0][usize::from((3 + phase - before) % 3)];
    let mut hand = BezPath::new();
    let angle = f64::from(phase) - turn * (1.0 - sheet.progress);
    add_line(&mut hand, middle, middle + towards(angle) * radius * 0.42);
    sheet.items.push(Item::stroked(hand, Stroke::solid(palette.ink, radius * 0.08)));
    sheet.items.push(Item::filled(circles([middle], radius * 0.1), palette.ink));
    let gap = if is_upright {
        Vec2::new(0.0, radius + type_size)
    } else {
        Vec2::new(radius + 4.0 * type_size, 0.0)
    };
    sheet.write(format!("Phase {phase}"), middle - gap, type_size, palette.ink);
    sheet.write("Catch at 1", middle + gap, type_size, palette.warning);
}
