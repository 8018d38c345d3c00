//! Chase's keys and moves.

use crate::Error;
use crate::cast::{Cast, route};
use crate::duel::copy_attributes;
use crate::read::{Fields, Node};
use crate::scene::Format;
use crate::shorthand::{self, Attributes};
use crate::write::{self, Object};
use tileproof_core::chase::{Chase, Heading, Overlay, SetupError};
use tileproof_core::markup::Annotation;
use tileproof_core::{Board, Cell, Duel, Game, Tiling};

const PIECES: [&str; 2] = Chase::SIDES;
/// The robber circles in three moves and the policeman zigzags in two, so best play repeats after this many.
const PERIOD: usize = 12;

impl Cast for Chase {
    fn roles(&self) -> Vec<String> {
        vec!["the policeman".into(), "the robber".into()]
    }

    fn letters(&self) -> Vec<char> {
        vec!['P', 'R']
    }

    fn trail(&self, moves: &[Cell]) -> Option<Vec<Annotation>> {
        let of = |(piece, start)| {
            route(piece, [start].into_iter().chain(moves.iter().copied().skip(piece).step_by(2)))
        };
        Some([self.policeman(), self.robber()].into_iter().enumerate().map(of).collect())
    }
}

impl Format for Chase {
    const KEYS: &[&str] = &["policeman", "robber", "engine", "level"];
    const OVERLAYS: &[(&str, Overlay)] =
        &[("none", Overlay::None), ("colours", Overlay::Colours), ("survival", Overlay::Survival)];
    const SIDE_NAMES: Option<[&'static str; 2]> = Some(Self::SIDES);

    fn read(board: Board, fields: &Fields) -> Result<Self, Error> {
        let [policeman, robber] =
            PIECES.map(|key| fields.optional(key, |node| node.cell(Tiling::SQUARE)));
        Self::new(board, policeman?, robber?).map_err(|error| {
            let key = match error {
                SetupError::PolicemanOffBoard(_) => "policeman",
                SetupError::RobberOffBoard(_) => "robber",
                _ => "size",
            };
            Error::new(error).within(key)
        })
    }

    fn write(&self, object: &mut Object) {
        if Self::standard(self.side()).as_ref() != Ok(self) {
            for (key, cell) in PIECES.into_iter().zip([self.policeman(), self.robber()]) {
                object.put(key, write::cell(Tiling::SQUARE, cell));
            }
        }
    }

    fn expand(attributes: &Attributes, board: &Board, object: &mut Object) -> Result<(), Error> {
        for key in PIECES {
            let cell = attributes.read(key, |text| match shorthand::cells(text, board)?[..] {
                [cell] => Ok(cell),
                _ => Err(shorthand::expected("one cell", text)),
            })?;
            cell.into_iter().for_each(|cell| object.put(key, write::cell(Tiling::SQUARE, cell)));
        }
        copy_attributes(attributes, &[], &[], object)
    }

    fn read_move(node: Node, tiling: Tiling) -> Result<Cell, Error> {
        node.cell(tiling)
    }

    fn write_move(to: &Cell, tiling: Tiling) -> String {
        write::cell(tiling, *to)
    }

    /// Also as text: a letter for each move, in words that may end in `*` and a count.
    fn read_moves(&self, node: Node) -> Result<Vec<Cell>, Error> {
        let Ok(text) = node.text() else {
            return node.list(Self::MOST_MOVES, |to| to.cell(Tiling::SQUARE));
        };
        let (mut position, mut moves) = (self.clone(), Vec::new());
        for word in text.split_whitespace() {
            let wrong =
                || shorthand::expected("the letters S, E, N and J, as in \"SE SNSS*20\"", word);
            let (letters, count) = word.split_once('*').unwrap_or((word, "1"));
            let count: usize =
                count.parse().ok().filter(|_| !letters.is_empty()).ok_or_else(wrong)?;
            for letter in (0..count).flat_map(|_| letters.chars()) {
                if moves.len() == Self::MOST_MOVES {
                    return Err(Error::new(format_args!(
                        "a scene holds at most {} moves",
                        Self::MOST_MOVES
                    )));
                }
                let landing = position.landing(Heading::from_letter(letter).ok_or_else(wrong)?);
                let to = landing.and_then(|to| position.play(&to).map(|()| to));
                moves.push(to.map_err(|why| {
                    Error::new(format_args!("move {} is illegal: {why}", moves.len() + 1))
                })?);
            }
        }
        Ok(moves)
    }

    fn write_moves_briefly(&self, moves: &[Cell]) -> String {
        let mut position = self.clone();
        let letter = |to: &Cell| {
            position
                .heading(*to)
                .filter(|_| position.play(to).is_ok())
                .map(|heading| heading.letter() as u8)
        };
        let letters: Vec<u8> = moves.iter().map_while(letter).collect();
        let words: Vec<&[u8]> = letters.chunks(PERIOD).collect();
        let runs = words.chunk_by(|a, b| a == b).map(|run| {
            let word: String = run[0].iter().map(|&letter| char::from(letter)).collect();
            if run.len() == 1 { word } else { format!("{word}*{}", run.len()) }
        });
        write::text(&runs.collect::<Vec<_>>().join(" "))
    }
}
