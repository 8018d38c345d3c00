//! `tileproof render`: a position as a picture.

use crate::{Position, palette};
use clap::{Args, ValueEnum};
use tileproof_core::finish;
use tileproof_engine::{picture, picture_tally};
use tileproof_figure::{Still, Width};

#[derive(Args)]
pub(crate) struct Render {
    #[command(flatten)]
    position: Position,
    /// The kind of picture
    #[arg(long, value_enum, default_value_t = Format::Svg)]
    format: Format,
    /// One of the game's overlays, such as proof, in place of the scene's own
    #[arg(long, value_name = "NAME")]
    overlay: Option<String>,
    /// How wide it is, such as 5cm. TikZ also takes a share of the line, such as '0.5\linewidth'
    #[arg(long, value_name = "LENGTH")]
    width: Option<Width>,
    /// Draws in black, white and greys, for print
    #[arg(long)]
    mono: bool,
    /// Adds the count of each colour under the board
    #[arg(long)]
    tally: bool,
    /// Draws the whole board, even where a close-up would show more of the overlay and the pieces
    #[arg(long)]
    whole: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Svg,
    #[value(alias = "tex")]
    Tikz,
}

impl Render {
    pub(crate) fn run(&self) -> Result<String, String> {
        let mut scene = self.position.read()?;
        scene.show(self.overlay.as_deref(), None).map_err(|error| error.to_string())?;
        let (picture, title) = (finish(picture(&scene)), scene.heading());
        let frame = if self.whole { Still::whole } else { Still::new };
        let mut still = frame(&picture, &palette(self.mono, self.format == Format::Tikz));
        if self.tally {
            let counts =
                picture_tally(&scene, &picture).map_err(|cause| format!("--tally: {cause}"))?;
            still = still.with_tally(counts);
        }
        let mut notes = still.notes();
        let output = match (self.format, &self.width) {
            (Format::Svg, None) => still.svg(&title),
            (Format::Svg, Some(width)) => {
                still.svg_at(&title, width).map_err(|cause| format!("--width: {cause}"))?
            }
            (Format::Tikz, _) => {
                notes.extend(still.tikz_warning());
                still.tikz_at(&title, self.width).map_err(|cause| cause + "; use --format svg")?
            }
        };
        notes.iter().for_each(|note| eprintln!("tileproof: {note}"));
        Ok(output)
    }
}
