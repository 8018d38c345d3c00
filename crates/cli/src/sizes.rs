//! `tileproof sizes`: the table of sizes and its theorem, as text, as JSON, as a picture or as a document.

use crate::{input, palette};
use clap::{Args, ValueEnum};
use tileproof_core::proof::Names;
use tileproof_core::{Meter, finish};
use tileproof_engine::sizes::{self, Request};

#[derive(Args)]
pub(crate) struct Sizes {
    /// As for solve. Its board is ignored, and may be left out
    #[arg(required = true)]
    scene: Vec<String>,
    /// Asks about boards of n × n, with the scene's holes kept by their nearest corners
    #[arg(long)]
    squares: bool,
    /// The longest side in the table
    #[arg(long, value_name = "SIDE", allow_negative_numbers = true)]
    up_to: Option<i32>,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// SVG and TikZ are the table alone. TeX and Markdown add the proof with its pictures
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Draws in black, white and greys, for print
    #[arg(long)]
    mono: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
    Tikz,
    #[value(alias = "latex")]
    Tex,
    #[value(alias = "md")]
    Markdown,
}

impl Sizes {
    pub(crate) fn run(&self) -> Result<String, String> {
        let scene = input::read_boardless(&self.scene)?;
        let request = Request { is_square: self.squares, limit: self.up_to, effort: 1 };
        let found = finish(sizes::find(&scene, request, &|_| {}, &Meter::new(u64::MAX)))?;
        let names = if self.mono { Names::Paper } else { Names::Screen };
        match if self.json { Format::Json } else { self.format } {
            Format::Text => Ok(found.text()),
            Format::Json => Ok(found.json()),
            Format::Svg => Ok(found.svg(&palette(self.mono, false))),
            Format::Tikz => found.tikz(&palette(self.mono, true)),
            Format::Tex => found.latex(&palette(self.mono, true), names),
            Format::Markdown => Ok(found.markdown(&palette(self.mono, false), names)),
        }
    }
}
