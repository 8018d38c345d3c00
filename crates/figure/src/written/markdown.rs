//! A written proof as Markdown. Its pictures are inside it, at the end, so that it is one readable file.

use super::html::{BOARD, STEP, WAY, drawing};
use super::{Written, WrittenStep};
use crate::Palette;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use tileproof_core::proof::Names;

const UNSAFE: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'/').remove(b':').remove(b'=');

/// Plain text as one line of Markdown. Braces are for the sites that run it through Liquid first.
fn escape(text: &str) -> String {
    let mut line = String::new();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    for (at, letter) in text.char_indices() {
        let starts_list = (at == 0 && "-+=".contains(letter))
            || (at == digits && at > 0 && ".)".contains(letter));
        match letter {
            '&' | '<' | '>' | '~' | '^' | '@' => _ = write!(line, "&#{};", u32::from(letter)),
            _ if starts_list || "\\`*_{}[]#|$".contains(letter) => line.extend(['\\', letter]),
            _ => line.push(if letter.is_control() { ' ' } else { letter }),
        }
    }
    line
}

impl Written {
    /// A heading, the board and the steps, in some colours that go by these names.
    pub fn markdown(&self, title: &str, palette: &Palette, names: Names) -> String {
        let (mut text, mut addresses) = (format!("## {}\n\n", escape(title.trim())), String::new());
        let mut image = |alt: &str, svg: String| {
            if svg.is_empty() {
                return svg;
            }
            // Several proofs may share a file, so a picture's label must be its own.
            let mut hasher = DefaultHasher::new();
            svg.hash(&mut hasher);
            let label = format!("figure-{:08x}", hasher.finish() as u32);
            if !addresses.contains(&label) {
                _ = writeln!(
                    addresses,
                    "[{label}]: data:image/svg+xml,{}",
                    utf8_percent_encode(&svg, UNSAFE)
                );
            }
            format!("![{}][{label}]", escape(alt))
        };
        self.opening().iter().for_each(|words| _ = writeln!(text, "{}\n", escape(words)));
        let marks = self.picture.marked.markup.describe(&self.picture.board);
        let board = image(
            format!("The board. {marks}").trim(),
            drawing(&self.picture, palette, "The board", BOARD),
        );
        _ = writeln!(text, "{board}\n");
        let texts = names.write(self.steps.iter().map(|step| &step.text));
        for (index, (WrittenStep { number, picture, ways, .. }, words)) in
            self.steps.iter().zip(texts).enumerate()
        {
            if *number == 1 && index > 0 {
                // Otherwise a second proof would be numbered on from the first.
                text += "* * *\n\n";
            }
            let start = format!("{number}. ");
            let indent = " ".repeat(start.len());
            _ = writeln!(text, "{start}{}\n", escape(&words));
            for (picture, way) in ways {
                let drawn = picture.as_ref().map(|picture| {
                    image("An example", drawing(picture, palette, "An example", WAY))
                });
                let facts =
                    [way.label.in_words(names), way.places_in_words()].map(|words| escape(&words));
                let facts = facts.join(": ");
                _ = writeln!(
                    text,
                    "{indent}- {} {}\n",
                    drawn.unwrap_or_default(),
                    facts.trim_end_matches(": ")
                );
            }
            if let Some(picture) = picture {
                let title = format!("The board at step {number}");
                _ = writeln!(
                    text,
                    "{indent}{}\n",
                    image(&title, drawing(picture, palette, &title, STEP))
                );
            }
        }
        text + &addresses
    }
}
