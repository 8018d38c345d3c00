//! Writes a display list as SVG. It uses no ids or styles, so any number can share a page.

use crate::writing::{number, path_data, point, runs, toned};
use crate::{Colour, Item, Palette, Picture, Still, Stroke, Viewport, Width};
use kurbo::{Rect, Size};
use std::fmt::Write;
use tileproof_core::{Board, Colouring, Tiling};

/// A picture as an SVG document, framed to suit its board. The title is plain text.
/// If the board is too large to show everything, a line under it says what is left out.
pub fn to_svg(picture: &Picture, palette: &Palette, title: &str) -> String {
    Still::new(picture, palette).captioned().svg(title)
}

/// A square sample of a tiling in its fewest colours.
pub fn thumbnail_svg(tiling: Tiling, palette: &Palette, side: f64) -> String {
    let mut picture = Picture::new(Board::plane(tiling).into());
    picture.colouring = Some(Colouring::fewest(tiling));
    let scale = side / 6.0 / crate::geometry::tile_size(tiling);
    let view = Viewport::fitting(Rect::ZERO, Size::new(side, side), scale);
    let mut items = picture.draw(&view, palette, 1.0);
    items.retain(|item| !matches!(item, Item::Text { .. }));
    write_document(&items, view.size(), palette, tiling.name(), "")
}

/// A document of this size, set at another width.
pub(crate) fn resized(svg: &str, size: Size, width: &Width) -> Result<String, String> {
    let Width::Fixed { amount, unit, .. } = *width else {
        return Err("only TikZ can take its width from the line; give one such as 5cm".into());
    };
    let [w, h] = [size.width, size.height].map(number);
    // Rounding must not make it any wider.
    let [wide, high] = [amount, amount * size.height / size.width]
        .map(|length| (length * 1000.0 + 1e-6).floor() / 1000.0);
    let own = format!("width=\"{w}\" height=\"{h}\"");
    Ok(svg.replacen(&own, &format!("width=\"{wide}{unit}\" height=\"{high}{unit}\""), 1))
}

pub(crate) fn write_document(
    items: &[Item],
    size: Size,
    palette: &Palette,
    title: &str,
    note: &str,
) -> String {
    let note =
        if note.is_empty() { String::new() } else { format!("<desc>{}</desc>\n", escape(note)) };
    let [w, h] = [size.width, size.height].map(number);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{w}\" height=\"{h}\" viewBox=\"0 0 {w} {h}\" role=\"img\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\" text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{}</title>\n{note}<rect width=\"{w}\" height=\"{h}\"{}/>\n",
        escape(title),
        paint("fill", palette.paper),
    );
    toned(items, palette).iter().for_each(|item| write_item(&mut svg, item));
    svg + "</svg>\n"
}

fn write_item(svg: &mut String, item: &Item) {
    match item {
        Item::Tiles { corners, places, fill } => {
            let sides = corners
                .windows(2)
                .map(|pair| format!("l{}", point((pair[1] - pair[0]).to_point())));
            let sides: String = sides.collect();
            let tiles =
                places.iter().map(|&place| format!("M{}{sides}z", point(place + corners[0])));
            write_path(svg, &tiles.collect::<String>(), Some(*fill), None);
        }
        Item::Bitmap { columns, step, pixels } => {
            for (colour, runs) in runs(*columns, *step, pixels) {
                let run = |run: &Rect| {
                    format!(
                        "M{}H{}V{}H{}z",
                        point(run.origin()),
                        number(run.x1),
                        number(run.y1),
                        number(run.x0)
                    )
                };
                write_path(svg, &runs.iter().map(run).collect::<String>(), Some(colour), None);
            }
        }
        Item::Path { path, fill, stroke } => write_path(svg, &path_data(path), *fill, *stroke),
        Item::Text { text, places, size, is_bold, fill } => {
            let weight = if *is_bold { " font-weight=\"bold\"" } else { "" };
            _ = write!(svg, "<g font-size=\"{}\"{weight}{}>", number(*size), paint("fill", *fill));
            for place in places {
                let [x, y] = [place.x, place.y + 0.36 * size].map(number);
                _ = write!(svg, "<text x=\"{x}\" y=\"{y}\">{}</text>", escape(text));
            }
            svg.push_str("</g>\n");
        }
    }
}

fn write_path(svg: &mut String, data: &str, fill: Option<Colour>, stroke: Option<Stroke>) {
    if data.is_empty() {
        return;
    }
    _ = write!(
        svg,
        "<path d=\"{data}\"{}",
        fill.map_or(" fill=\"none\"".into(), |c| paint("fill", c))
    );
    if let Some(Stroke { colour, width, dash }) = stroke {
        _ = write!(svg, "{} stroke-width=\"{}\"", paint("stroke", colour), number(width));
        if dash > 0.0 {
            _ = write!(svg, " stroke-dasharray=\"{}\"", number(dash));
        }
    }
    svg.push_str("/>\n");
}

/// Opacity goes in its own attribute, because many editors do not read eight-digit colours.
fn paint(attribute: &str, Colour([r, g, b, a]): Colour) -> String {
    let solid = format!(" {attribute}=\"{}\"", Colour([r, g, b, 0xFF]));
    if a == 0xFF {
        solid
    } else {
        format!("{solid} {attribute}-opacity=\"{}\"", number(f64::from(a) / 255.0))
    }
}

pub(crate) fn escape(text: &str) -> String {
    let is_allowed = |&c: &char| {
        (matches!(c, '\n' | '\t') || !c.is_control()) && !matches!(c, '\u{FFFE}' | '\u{FFFF}')
    };
    let text: String = text.chars().filter(is_allowed).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
