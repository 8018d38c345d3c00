//! `tileproof solve` and `tileproof proof`: an answer as text, as JSON or as a document.

use crate::{Position, palette};
use clap::{Args, ValueEnum};
use tileproof_core::finish;
use tileproof_core::proof::Names;
use tileproof_engine::{sections, solve, written};

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    position: Position,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// JSON has the solution or the proof. TeX and Markdown have the proof with its pictures
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Draws those pictures in black, white and greys, for print
    #[arg(long)]
    mono: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    #[value(alias = "latex")]
    Tex,
    #[value(alias = "md")]
    Markdown,
}

impl Solve {
    pub(crate) fn run(&self) -> Result<String, String> {
        let (scene, names) =
            (self.position.read()?, if self.mono { Names::Paper } else { Names::Screen });
        let sections = || finish(sections(&scene, names)).into_iter();
        let parts: Result<Vec<String>, String> =
            match if self.json { Format::Json } else { self.format } {
                Format::Json => return Ok(finish(solve(&scene)).json),
                Format::Text => {
                    let solved = finish(solve(&scene));
                    return Ok(format!("{}\n{}\n", solved.verdict, solved.text));
                }
                Format::Tex => sections()
                    .map(|(title, part)| part.latex_in(&title, &palette(self.mono, true), names))
                    .collect(),
                Format::Markdown => sections()
                    .map(|(title, part)| {
                        Ok(part.markdown(&title, &palette(self.mono, false), names))
                    })
                    .collect(),
            };
        Ok(parts.map_err(|cause| cause + "; use --format markdown")?.join("\n"))
    }
}

#[derive(Args)]
pub(crate) struct Proof {
    #[command(flatten)]
    position: Position,
    /// The kind of document
    #[arg(long, value_enum, default_value_t = Document::Html)]
    format: Document,
}

#[derive(Clone, Copy, ValueEnum)]
enum Document {
    Html,
    Latex,
}

impl Proof {
    pub(crate) fn run(&self) -> Result<String, String> {
        let lack = |verdict| {
            format!(
                "there is no proof in steps to write: the verdict is \"{verdict}\", and `tileproof solve` says why"
            )
        };
        let scene = self.position.read()?;
        let (written, title) = (finish(written(&scene)).map_err(lack)?, scene.heading());
        match self.format {
            Document::Html => Ok(written.html(&title)),
            Document::Latex => written.latex(&title).map_err(|cause| cause + "; use --format html"),
        }
    }
}
