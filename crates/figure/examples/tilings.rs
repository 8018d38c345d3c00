//! Prints the sheet of all 19 tilings that the manual shows as `docs/games/tilings.svg`.

use tileproof_core::Tiling;
use tileproof_figure::{Palette, thumbnail_svg};

fn main() {
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 930" font-family="sans-serif" font-size="13" text-anchor="middle">"#
    );
    println!(r#"<rect width="960" height="930" fill="white"/>"#);
    for (index, tiling) in Tiling::all().enumerate() {
        let (x, y) = (10 + index % 5 * 190, 10 + index / 5 * 230);
        println!(r#"<g transform="translate({x} {y})">"#);
        print!("{}", thumbnail_svg(tiling, &Palette::LIGHT, 180.0));
        println!(r#"<text x="90" y="197" font-weight="bold">{}</text>"#, tiling.name());
        println!(
            r#"<text x="90" y="214">{}, {} colours</text></g>"#,
            tiling.symbol(),
            tiling.fewest_colours()
        );
    }
    println!("</svg>");
}
