//! How Meet is decided and shaded, both on the page's own thread.

use super::tokens;
use crate::job::{Job, Search, Slice};
use crate::puzzle::{Illustrate, Scope, Scopes, Solve, Words};
use crate::state::State;
use crate::view::{Block, Group, Text, blocks};
use tileproof_core::meet::{Meet, Obstacle, Overlay, Shading};
use tileproof_core::{Colouring, Meter, Painting};
use tileproof_engine::{ToldOutcome, ToldProof};
use tileproof_figure::{Mark, Picture, Tone, meet_picture};

fn turns(count: u64) -> String {
    format!("{count} turn{}", if count == 1 { "" } else { "s" })
}

fn colouring_of(proof: &ToldProof<Meet>) -> Option<&Colouring> {
    if let Obstacle::Colours { colouring, .. } = &proof.sketch { Some(colouring) } else { None }
}

/// A search numbers its colours from where the pieces stand. Colours that kept them apart at the
/// start still do, so those are used, and the board holds still as they move.
async fn outcome(start: Meet, game: Meet, meter: &Meter) -> ToldOutcome<Meet> {
    let mut asked = &game;
    let mut kept = None;
    loop {
        let outcome = ToldOutcome::new(&game, &asked.outcome(meter).await);
        let has_colours = outcome.proofs.first().and_then(colouring_of).is_some();
        match kept {
            Some(now) => return if has_colours { outcome } else { now },
            None if !has_colours || game == start => return outcome,
            None => (asked, kept) = (&start, Some(outcome)),
        }
    }
}

impl Solve for Meet {
    const WORDS: Words = Words {
        guesses: ["They can", "Never"],
        possible: ["They can meet"; 2],
        impossible: ["Never, and here is why"; 2],
        no_move: ["they can never meet, whatever the steps"; 2],
        moves: ["turn", "turns"],
    };
    const SCOPES: Option<Scopes> = None;

    fn solve(state: &State<Self>, scope: Scope, effort: u32) -> Search<ToldOutcome<Self>> {
        let (start, game) = (state.start().clone(), state.position_in(scope).clone());
        Search::local(Self::BUDGET * u64::from(effort), async move |meter| {
            outcome(start, game, meter).await
        })
    }

    /// After a win, the question is how well it could have been done.
    fn needs_outcome(state: &State<Self>) -> bool {
        tileproof_core::Game::is_won(state.position())
    }

    fn congratulate(
        state: &State<Self>,
        start: Option<&ToldOutcome<Self>>,
    ) -> (String, Vec<String>) {
        let played = state.played() as u64;
        if played == 0 {
            return ("They start on one tile".into(), Vec::new());
        }
        let comparison = start.and_then(|start| start.solution.as_ref()).map(|best| {
            match best.length == played {
                true => "No way is faster.".into(),
                false => format!("From the same start it can be done in {}.", turns(best.length)),
            }
        });
        (format!("They met in {}", turns(played)), comparison.into_iter().collect())
    }
}

impl Illustrate for Meet {
    type Searches = Job<(Self, Overlay, Painting), Shading>;

    const PROOF: Overlay = Overlay::Two;

    fn shows(state: &State<Self>, proof: &ToldProof<Self>) -> bool {
        // Where two colours do, they are the fewest.
        let is_fewest = state.overlay() == Overlay::Fewest
            && state.position().steps().is_none()
            && state.flow.searches.known().is_none_or(|shading| shading.cycle.is_empty());
        colouring_of(proof).is_none() || state.overlay() == Overlay::Two || is_fewest
    }

    fn draw(state: &State<Self>, proof: Option<&ToldProof<Self>>) -> Picture {
        let (scene, game) = (state.scene(), state.position());
        let mut shading = state.flow.searches.known().cloned().unwrap_or_default();
        if scene.overlay == Overlay::Mine {
            shading.colouring = Some(scene.painting.colouring());
        } else if let Some(colouring) =
            proof.filter(|proof| Self::shows(state, proof)).and_then(colouring_of)
        {
            shading.colouring = Some(colouring.clone());
        }
        let mut picture = meet_picture(game, scene.overlay, &shading);
        let before = state.work.previous.iter().flat_map(Self::pieces);
        tokens(&mut picture)
            .zip(before)
            .for_each(|(token, &from)| token.arrival = game.step(from, token.at));
        let marked = match proof.map(|proof| &proof.sketch) {
            Some(Obstacle::Islands { island, .. }) => island.sorted(),
            Some(&Obstacle::Stuck { piece }) => {
                game.pieces().get(piece).copied().into_iter().collect()
            }
            _ => return picture,
        };
        picture.marks.insert(0, Mark::Region(marked.into(), Tone::Warning));
        picture
    }

    fn counts(_: &State<Self>, _: &Self, _: &ToldProof<Self>) -> Block {
        Block::None
    }

    fn search(state: &mut State<Self>, slice: Slice) -> bool {
        let scene = state.scene();
        // Only the judge of "Mine" cares where the pieces are now. The others keep still.
        let shaded = if scene.overlay == Overlay::Mine { state.position() } else { state.start() };
        let question = (shaded.clone(), scene.overlay, scene.painting.clone());
        state.flow.searches.ask(Some(question), slice, &|question| {
            let (game, overlay, painting) = question.clone();
            Search::local(Self::BUDGET, async move |meter| {
                game.shade(overlay, &painting, meter).await
            })
        })
    }

    fn is_busy(searches: &Self::Searches) -> bool {
        searches.is_busy()
    }

    fn caption(state: &State<Self>, picture: &Picture) -> Block {
        match state.flow.searches.known() {
            Some(shading) if shading.caption.is_empty() => Block::None,
            Some(shading) => {
                let standing = picture
                    .colouring
                    .as_ref()
                    .map(|colouring| standing(state.position(), colouring));
                let parts = blocks![standing, Block::Sentences(shading.caption.clone())];
                Block::Group(Group::Caption { is_proof: shading.is_proof, is_stale: false }, parts)
            }
            None => Text::Aside.of("Working it out…"),
        }
    }

    fn judged(state: &State<Self>) -> Option<(bool, Vec<String>)> {
        state.flow.searches.known().map(|shading| (shading.is_proof, shading.caption.clone()))
    }
}

/// Which colour each piece stands on, as they move.
fn standing(game: &Meet, colouring: &Colouring) -> Block {
    let entry = |(piece, &cell)| {
        let colour = colouring.colour(cell)?;
        let class = if colouring.has_colours() {
            Block::Swatch(colour)
        } else {
            Text::Plain.of(colour.to_string())
        };
        Some(Block::Group(
            Group::Phrase,
            vec![Text::Strong.of(Meet::name(piece)), Text::Plain.of(" on "), class],
        ))
    };
    Block::Group(Group::Standing, game.pieces().iter().enumerate().filter_map(entry).collect())
}
