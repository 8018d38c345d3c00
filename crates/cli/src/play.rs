//! `tileproof play`: a program challenges the engine, one JSON move a line each way.

use crate::lines::Lines;
use std::io::{ErrorKind, Write};
use tileproof_core::{Duel, Meter, finish};
use tileproof_scene::{AnyScene, GAMES, Listing, Saved, Scene, SceneRef, winner_name};

macro_rules! play_by_kind {
    ($($Game:ident, $module:ident, $title:literal, $kind:ident;)*) => {
        pub(crate) fn play(scene: &AnyScene, side: &str, lines: Lines) -> Result<(), String> {
            match scene.view() {
                $(SceneRef::$Game(scene) => $kind(scene, side, lines),)*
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

fn puzzle<G: Saved>(_: &Scene<G>, _: &str, _: Lines) -> Result<(), String> {
    let games = either(duels().map(|game| game.name));
    Err(format!("{} is a game for one; play takes {games}", G::NAME))
}

fn plain<G: Saved>(_: &Scene<G>, _: &str, _: Lines) -> Result<(), String> {
    let games = either(duels().map(|game| game.name));
    Err(format!("a plain board has no rules; play takes {games}"))
}

fn duel<G: Saved + Duel>(scene: &Scene<G>, side: &str, mut lines: Lines) -> Result<(), String> {
    let [first, second] = G::SIDES;
    if !G::SIDES.contains(&side) {
        return Err(format!(
            "--as: in {} the sides are {first} and {second}, not \"{side}\"",
            G::NAME
        ));
    }
    let mut game = scene.history.position().clone();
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
        let Some(line) = lines.next_move()? else { return Ok(()) };
        if !line.trim().is_empty() {
            let action = scene.read_move(&line).map_err(|error| lines.fault(error))?;
            game.play(&action).map_err(|why| lines.fault(format!("the move is illegal: {why}")))?;
        }
    }
    say(&format!("{{\"winner\":\"{}\"}}", winner_name::<G>(game.winner()))).map(drop)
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
