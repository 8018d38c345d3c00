//! A written proof as HTML. It is also well-formed XML, and needs no script.

use super::{Written, WrittenStep};
use crate::svg::escape;
use crate::writing::number;
use crate::{Diagram, Palette, Picture};
use std::fmt::Write;
use tileproof_core::proof::{Names, Part, Sentence};

/// A tile's width, and the most and the least for a picture's longer side, in ems.
type Scale = [f64; 3];
pub(super) const BOARD: Scale = [2.6, 26.0, 0.0];
pub(super) const STEP: Scale = [1.2, 14.0, 9.0];
const SMALL_STEP: Scale = [0.9, 9.0, 6.0];
/// A proof with more pictures than this is set in two columns.
const FEW_PICTURES: usize = 6;
pub(super) const WAY: Scale = [1.3, 8.0, 0.0];
/// Beyond this many tiles across, a step's picture would be too fine to read.
const WIDEST: f64 = 60.0;

impl Written {
    /// A whole page. The title is plain text.
    pub fn html(&self, title: &str) -> String {
        let (palette, style, heading) = (&Palette::LIGHT, include_str!("steps.css"), escape(title));
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n\
             <meta name=\"viewport\" content=\"width=device-width\"/>\n<title>{heading}</title>\n<style>\n\
             body {{ max-width: 40em; margin: 2em auto; padding: 0 1em; font: 1.1em/1.5 Georgia, serif; }}\n\
             svg {{ max-width: 100%; height: auto; }}\n{style}</style>\n</head>\n<body>\n\
             <h1>{heading}</h1>\n{}{}{}</body>\n</html>\n",
            self.opening()
                .iter()
                .map(|words| format!("<p>{}</p>\n", escape(words)))
                .collect::<String>(),
            drawing(&self.picture, palette, "The board", BOARD),
            self.html_steps(palette, Names::Screen),
        )
    }

    /// The steps alone, as one `<ol>`. Its style is all in `steps.css`, since a strict page allows none inline.
    pub fn html_steps(&self, palette: &Palette, names: Names) -> String {
        let mut is_met = [false; 256];
        let is_long =
            self.steps.iter().filter(|step| step.picture.is_some()).count() > FEW_PICTURES;
        let (class, scale) = if is_long { (" long", SMALL_STEP) } else { ("", STEP) };
        let mut html =
            format!("<ol xmlns=\"http://www.w3.org/1999/xhtml\" class=\"proof-steps{class}\">\n");
        for WrittenStep { number, depth, text, picture, ways } in &self.steps {
            let (depth, text) = (depth.min(&3), words(text, palette, names, &mut is_met));
            let first = if *number == 1 { " first" } else { "" };
            _ = write!(
                html,
                "<li class=\"depth-{depth}{first}\"><b>{number}.</b><div><p>{text}</p>"
            );
            for (picture, way) in ways {
                let drawn =
                    picture.as_ref().map(|picture| drawing(picture, palette, "An example", WAY));
                _ = write!(
                    html,
                    "<figure>{}<figcaption>{}<br/><small>{}</small></figcaption></figure>",
                    drawn.unwrap_or_default(),
                    words(&way.label, palette, names, &mut is_met),
                    way.places_in_words(),
                );
            }
            html.push_str("</div>");
            let title = format!("The board at step {number}");
            html.extend(picture.as_ref().map(|picture| drawing(picture, palette, &title, scale)));
            html.push_str("</li>\n");
        }
        html + "</ol>\n"
    }
}

/// Beside a count a digit is hard to read, so each colour has its own only the first time.
fn words(sentence: &Sentence, palette: &Palette, names: Names, is_met: &mut [bool; 256]) -> String {
    let part = |part| match part {
        Part::Words(words) => escape(words),
        Part::Colour(colour) => {
            let fill = palette.class(colour.into());
            let is_new = !std::mem::replace(&mut is_met[usize::from(colour)], true);
            let digit = names.word(colour).filter(|_| is_new).map(|_| format!(" ({colour})"));
            format!(
                "<span><svg xmlns=\"http://www.w3.org/2000/svg\" width=\"0.8em\" height=\"0.8em\" viewBox=\"0 0 8 8\" aria-hidden=\"true\">\
                 <rect x=\"0.5\" y=\"0.5\" width=\"7\" height=\"7\" fill=\"{fill}\" stroke=\"#555\"/></svg>{}{}</span>",
                names.of(colour),
                digit.unwrap_or_default(),
            )
        }
    };
    sentence.parts().map(part).collect()
}

pub(super) fn drawing(
    picture: &Picture,
    palette: &Palette,
    title: &str,
    [tile, longest, least]: Scale,
) -> String {
    let Diagram { svg, tiles } = Diagram::new(picture, palette, title);
    let side = tiles[0].max(tiles[1]);
    if side > WIDEST && longest < BOARD[1] {
        return String::new();
    }
    // A board of many tiles may grow, so that its digits stay legible.
    let tile =
        tile.max(least / side).min((longest / side).max(BOARD[1] / side.max(BOARD[1] / 0.9)));
    let [width, height] = tiles.map(|count| number(count * tile));
    svg.replacen("<svg ", &format!("<svg width=\"{width}em\" height=\"{height}em\" "), 1)
}
