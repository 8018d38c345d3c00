//! The `tileproof` command.

mod input;
mod lines;
mod play;

use clap::{Parser, Subcommand, ValueEnum};
use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use tileproof_core::finish;
use tileproof_engine::{picture, solve, written};
use tileproof_figure::{Palette, Still};
use tileproof_scene::AnyScene;

/// Solves and draws puzzles on tilings.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Prints the verdict and its explanation for the position after the scene's moves
    Solve {
        /// A file, a share link, or - for standard input
        scene: String,
        /// Prints the answer as JSON, with its solution or proof
        #[arg(long)]
        json: bool,
    },
    /// Prints the position after the scene's moves, with its overlay
    Render {
        /// A file, a share link, or - for standard input
        scene: String,
        /// The kind of picture
        #[arg(long, value_enum, default_value_t = Format::Svg)]
        format: Format,
        /// Draws the whole board, even where a close-up would show more of the overlay and the pieces
        #[arg(long)]
        whole: bool,
    },
    /// Prints a puzzle's proof as a document: its picture, and its numbered steps with theirs
    Proof {
        /// A file, a share link, or - for standard input
        scene: String,
        /// The kind of document
        #[arg(long, value_enum, default_value_t = Document::Html)]
        format: Document,
    },
    #[command(about = play::about())]
    Play {
        /// A file, a share link, or - for the first line of standard input
        scene: String,
        #[arg(long = "as", value_name = "SIDE", help = play::side_help())]
        side: String,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Svg,
    Tikz,
}

#[derive(Clone, Copy, ValueEnum)]
enum Document {
    Html,
    Latex,
}

fn proof(scene: &AnyScene, format: Document) -> Result<String, String> {
    let lack = |verdict| {
        format!(
            "there is no proof in steps to write: the verdict is \"{verdict}\", and `tileproof solve` says why"
        )
    };
    let (written, title) = (finish(written(scene)).map_err(lack)?, scene.heading());
    match format {
        Document::Html => Ok(written.html(&title)),
        Document::Latex => written.latex(&title).map_err(|cause| cause + "; use --format html"),
    }
}

fn render(scene: &AnyScene, format: Format, is_whole: bool) -> Result<String, String> {
    let frame = if is_whole { Still::whole } else { Still::new };
    let (still, title) = (frame(&finish(picture(scene)), &Palette::LIGHT), scene.heading());
    let output = match format {
        Format::Svg => still.svg(&title),
        Format::Tikz => still.tikz(&title).map_err(|cause| cause + "; use --format svg")?,
    };
    still.notes().iter().for_each(|note| eprintln!("tileproof: {note}"));
    Ok(output)
}

fn run(command: Command) -> Result<(), String> {
    let output = match command {
        Command::Solve { scene, json } => match finish(solve(&input::read_scene(&scene)?)) {
            solved if json => solved.json,
            solved => format!("{}\n{}\n", solved.verdict, solved.text),
        },
        Command::Play { scene, side } => {
            let mut lines = lines::Lines::new();
            let scene = if scene == "-" { lines.scene() } else { input::read_scene(&scene) };
            return play::play(&scene?, &side, lines);
        }
        Command::Proof { scene, format } => proof(&input::read_scene(&scene)?, format)?,
        Command::Render { scene, format, whole } => {
            render(&input::read_scene(&scene)?, format, whole)?
        }
    };
    match std::io::stdout().write_all(output.as_bytes()) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write: {error}"))
        }
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    run(Arguments::parse().command).map_or_else(
        |message| {
            eprintln!("tileproof: {message}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}
