//! `tileproof play`: a program challenges the engine, one JSON move a line each way.

use std::io::{BufRead, ErrorKind, Read, Write};
use tileproof_core::{Duel, Meter, finish};
use tileproof_scene::{AnyScene, GAMES, Listing, Saved, Scene, SceneRef, winner_name};

/// Far more than any move needs.
const LONGEST_LINE: u64 = 4096;

macro_rules! play_by_kind {
    ($($Game:ident, $module:ident, $title:literal, $kind:ident;)*) => {
        pub(crate) fn play(scene: &AnyScene, side: &str) -> Result<(), String> {
            match scene.view() {
                $(SceneRef::$Game(scene) => $kind(scene, side),)*
            }
        }
    };
}

tileproof_core::with_games!(play_by_kind);

pub(crate) fn about() -> String {
    let games = either(duels().map(|game| game.title));
    format!("Plays one side of {games} against a program: one JSON move a line each way")
}

pub(crate) fn side_help() -> String {
    let sides: Vec<String> = duels().filter_map(|game| game.sides).map(either).collect();
    format!("The engine's side: {}", sides.join(", "))
}

fn duels() -> impl Iterator<Item = &'static Listing> {
    GAMES.iter().filter(|game| game.sides.is_some())
}

/// "a, b or c".
fn either(words: impl IntoIterator<Item = &'static str>) -> String {
    match &words.into_iter().collect::<Vec<_>>()[..] {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        few => few.concat(),
    }
}

fn puzzle<G: Saved>(_: &Scene<G>, _: &str) -> Result<(), String> {
    let games = either(duels().map(|game| game.name));
    Err(format!("{} is a game for one; play takes {games}", G::NAME))
}

fn duel<G: Saved + Duel>(scene: &Scene<G>, side: &str) -> Result<(), String> {
    let [first, second] = G::SIDES;
    if !G::SIDES.contains(&side) {
        return Err(format!(
            "--as: in {} the sides are {first} and {second}, not \"{side}\"",
            G::NAME
        ));
    }
    let (mut game, mut lines_read) = (scene.history.position().clone(), 0);
    while game.winner().is_none() {
        if winner_name::<G>(Some(game.to_move())) == side {
            let advice =
                finish(game.advise(&Meter::new(G::BUDGET))).ok_or("the engine has no move")?;
            game.play(&advice.action).map_err(|why| format!("the engine cannot move: {why}"))?;
            if !say(&scene.move_json(&advice.action))? {
                return Ok(());
            }
            continue;
        }
        lines_read += 1;
        let at = |cause: String| format!("standard input, line {lines_read}: {cause}");
        let Some(line) = hear().map_err(at)? else { return Ok(()) };
        if !line.trim().is_empty() {
            let action = scene.read_move(&line).map_err(|error| at(error.to_string()))?;
            game.play(&action).map_err(|why| at(format!("the move is illegal: {why}")))?;
        }
    }
    say(&format!("{{\"winner\":\"{}\"}}", winner_name::<G>(game.winner()))).map(drop)
}

/// The next line, unless the input has ended.
fn hear() -> Result<Option<String>, String> {
    let mut line = String::new();
    match std::io::stdin().lock().take(LONGEST_LINE).read_line(&mut line) {
        Ok(0) => Ok(None),
        Ok(length) if length as u64 == LONGEST_LINE => {
            Err("this line is too long to be a move".into())
        }
        // Some shells begin their output with a byte order mark.
        Ok(_) => Ok(Some(line.replace('\u{FEFF}', ""))),
        Err(error) => Err(error.to_string()),
    }
}

/// Tells whether anyone is still listening.
fn say(line: &str) -> Result<bool, String> {
    let mut out = std::io::stdout().lock();
    match writeln!(out, "{line}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write: {error}"))
        }
        outcome => Ok(outcome.is_ok()),
    }
}
