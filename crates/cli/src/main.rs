//! The `tileproof` command.

mod input;
mod lines;
mod play;
mod render;
mod sizes;
mod solve;

use clap::{Args, Parser, Subcommand};
use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use tileproof_figure::{Colour, Palette};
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
    Solve(solve::Solve),
    /// Prints the position after the scene's moves, with its overlay
    Render(render::Render),
    /// Prints a puzzle's proof as a document: its picture, and its numbered steps with theirs
    Proof(solve::Proof),
    /// Prints which sizes of board work: a table, and for Cover the theorem for every size
    Sizes(sizes::Sizes),
    #[command(about = play::about())]
    Play {
        /// A file, a share link, a tag, key=value words, or - for the first line of standard input
        #[arg(required = true)]
        scene: Vec<String>,
        #[arg(long = "as", value_name = "SIDE", help = play::side_help())]
        side: String,
    },
}

/// A scene at one of its moves.
#[derive(Args)]
struct Position {
    /// A file, a share link, a pasted tag, - for standard input, or the tag's attributes as
    /// words: game=cover board=8x8 "holes=a1 h8" pieces=domino
    #[arg(required = true)]
    scene: Vec<String>,
    /// Takes the position after this many of the scene's moves, or after all with "end"
    #[arg(long = "move", value_name = "NUMBER")]
    played: Option<String>,
}

impl Position {
    fn read(&self) -> Result<AnyScene, String> {
        let mut scene = input::read_scene(&self.scene)?;
        scene.show(None, self.played.as_deref()).map_err(|error| error.to_string())?;
        Ok(scene)
    }
}

/// TikZ draws no background, so whatever it covers with paper must be as white as the page.
fn palette(is_mono: bool, is_on_paper: bool) -> Palette {
    match (is_mono, is_on_paper) {
        (true, _) => Palette::PRINT.with_pale_grid().in_greys(),
        (_, true) => Palette::LIGHT.with("paper", Colour([0xFF; 4])),
        _ => Palette::LIGHT,
    }
}

fn run(command: Command) -> Result<(), String> {
    let output = match command {
        Command::Solve(solve) => solve.run()?,
        Command::Render(render) => render.run()?,
        Command::Proof(proof) => proof.run()?,
        Command::Sizes(sizes) => sizes.run()?,
        Command::Play { scene, side } => {
            let mut lines = lines::Lines::new();
            let scene = if scene == ["-"] { lines.scene() } else { input::read_scene(&scene) };
            return play::play(&scene?, &side, lines);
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
