//! An answer in words.

use super::{Meet, Obstacle};
use crate::order::sort_by_rank;
use crate::proof::{Judgement, Outcome, Proof, Puzzle, Sentence, Telling};
use crate::words::{counted, list};
use crate::{Cell, Colouring, Painting};
use alloc::{format, string::String, vec, vec::Vec};
use core::convert::Infallible;

impl Puzzle for Meet {
    type Argument = Obstacle;
    /// A painting is judged by [`Meet::shade`], with the other overlays.
    type Doubt = Infallible;
    type Sketch = Obstacle;
    type Method = ();

    fn explain_outcome(&self, outcome: &Outcome<Self>) -> Vec<String> {
        match (outcome.solution(), outcome.proofs().first()) {
            (Some(solution), _) => explain_meeting(self, solution.length),
            (_, Some(proof)) => self.explain_proof(proof),
            _ => vec![
                "The search reached its limit before it found a meeting or a reason against one."
                    .into(),
                "Pieces closer together, or a smaller board, will get an answer.".into(),
            ],
        }
    }

    fn tell_proof(&self, proof: &Proof<Self>) -> Telling {
        let sentences = { explain_obstacle(self, &proof.argument) };
        Telling::unranked(sentences)
    }

    fn sketch(obstacle: &Obstacle) -> Obstacle {
        obstacle.clone()
    }

    fn name_proof(&self, proof: &Proof<Self>) -> String {
        match proof.argument {
            Obstacle::Stuck { .. } => "A stuck piece",
            Obstacle::Islands { .. } => "Separate islands",
            Obstacle::Colours { .. } => "A colouring",
            Obstacle::DeadEnd { .. } => "A dead end",
            Obstacle::Repeats { .. } => "A complete search",
        }
        .into()
    }

    fn tell_judgement(&self, judgement: &Judgement<Self>) -> Vec<Sentence> {
        let sentences = match judgement {
            Judgement::Proves(proof) => self.explain_proof(proof),
            Judgement::Undecided { doubt, .. } => match *doubt {},
        };
        sentences.into_iter().map(Sentence::from).collect()
    }

    fn examples(doubt: &Infallible) -> Vec<Vec<Cell>> {
        match *doubt {}
    }

    fn counted_cells(&self) -> Vec<Cell> {
        self.pieces().to_vec()
    }

    fn uses_colours(obstacle: &Obstacle) -> bool {
        matches!(obstacle, Obstacle::Colours { .. })
    }
}

impl Meet {
    /// "R and J", or "all 5 pieces".
    pub(super) fn everyone(&self) -> String {
        match self.pieces.len() {
            count @ ..=4 => list((0..count).map(Self::name)),
            count => format!("all {count} pieces"),
        }
    }
}

fn explain_meeting(game: &Meet, length: u64) -> Vec<String> {
    if length == 0 {
        return vec!["The pieces are on one tile: they have met.".into()];
    }
    let turns = counted(length, "turn");
    let mut sentences =
        vec![format!("With the best steps, {} share a tile in {turns}.", game.everyone())];
    if length > 1 {
        sentences.push("No way is faster.".into());
    }
    sentences.extend(why_colours_allow_it(game));
    sentences
}

fn why_colours_allow_it(game: &Meet) -> Option<String> {
    let graph = Some(&game.graph).filter(|graph| graph.steps.is_none() && graph.is_flat())?;
    match graph.tiling().shortest_odd_cycle() {
        None => Some("With two colours they stand on the same one, so the colouring does not keep them apart.".into()),
        Some(length) => graph.board.is_whole_plane().then(|| {
            format!("This tiling has loops of {length} tiles, an odd number, so no colouring keeps pieces apart.")
        }),
    }
}

fn explain_obstacle(game: &Meet, obstacle: &Obstacle) -> Vec<String> {
    match *obstacle {
        Obstacle::Stuck { piece } => vec![
            format!("{} is stuck: it has no tile to step to.", Meet::name(piece)),
            "Nobody may stand still, so not even one turn can be played.".into(),
        ],
        Obstacle::Islands { inside, outside, .. } => {
            let [inside, outside] = [inside, outside].map(Meet::name);
            vec![
                format!("{inside} and {outside} are on separate islands."),
                format!("No step leads into or out of the tiles marked round {inside}, so {outside} can never join it."),
            ]
        }
        Obstacle::Colours { ref colouring, pieces } => explain_colours(game, colouring, pieces),
        Obstacle::DeadEnd { piece, turns } => vec![
            format!(
                "Whatever {} does, it reaches a dead end within {}.",
                Meet::name(piece),
                counted(turns, "turn")
            ),
            "A search of every route finds no meeting by then.".into(),
        ],
        Obstacle::Repeats { turn } => vec![
            "A search followed every tile that each piece can reach, turn by turn, and found no turn on which they share one.".into(),
            format!("By turn {turn} those tiles only repeat what came before, so there never will be one."),
        ],
    }
}

fn explain_colours(game: &Meet, colouring: &Colouring, pieces: [usize; 2]) -> Vec<String> {
    let cells = pieces.map(|piece| game.pieces.get(piece).copied().unwrap_or_default());
    let [a, b] = pieces.map(Meet::name);
    let [first, second] = cells.map(|cell| colouring.colour(cell).unwrap_or_default());
    let noun = colouring_noun(colouring);
    let standing = format!("{a} is on {noun} {first} and {b} is on {noun} {second}");
    let changes = colour_changes(game, colouring, cells);
    if changes.as_deref() == Some(&[(0, 1), (1, 0)]) {
        return vec![
            format!("Every step changes {noun}, from 0 to 1 or from 1 to 0."),
            format!("{standing}, so each turn they only swap {noun}s."),
            format!("They are never on the same {noun}, so they are never on the same tile."),
        ];
    }
    let rule = match changes {
        Some(changes) => format!("Every step {}.", describe_changes(&changes, noun)),
        None => format!(
            "The {noun} that a step lands on depends only on the {noun} that it leaves, and different {noun}s lead to different {noun}s."
        ),
    };
    let apart =
        format!("So they are on different {noun}s after every turn, and never on the same tile.");
    vec![rule, format!("{standing}."), apart]
}

/// Classes are drawn as colours while there are enough colours, and as numbers beyond that.
pub(super) fn colouring_noun(colouring: &Colouring) -> &'static str {
    if colouring.has_colours() { "colour" } else { "number" }
}

/// "takes colour 0 to 1, 1 to 2 and 2 to 0".
pub(super) fn describe_changes(changes: &[(i64, i64)], noun: &str) -> String {
    if changes.iter().all(|(from, to)| from == to) {
        return format!("stays on the same {noun}");
    }
    format!("takes {noun} {}", list(changes.iter().map(|(from, to)| format!("{from} to {to}"))))
}

/// What steps do to the colours that these tiles lead to, if that is short enough to spell out.
fn colour_changes(
    game: &Meet,
    colouring: &Colouring,
    starts: [Cell; 2],
) -> Option<Vec<(i64, i64)>> {
    let mut changes: Vec<(i64, i64)> = Vec::new();
    for mut cell in starts {
        loop {
            let colour = colouring.colour(cell)?;
            if changes.iter().any(|&(from, _)| from == colour) {
                break;
            }
            let has_room = changes.len() < Painting::COLOURS.into();
            cell = *game.graph.landings(cell).first().filter(|_| has_room)?;
            changes.push((colour, colouring.colour(cell)?));
        }
    }
    sort_by_rank(&mut changes, |(from, _)| from.abs_diff(i64::MIN));
    Some(changes)
}
