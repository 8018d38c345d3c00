//! The document as a whole, and the keys that every game shares.

use crate::board::{self, read_board, read_painting, write_board, write_painting};
use crate::cast::Cast;
use crate::markup;
use crate::read::{Fields, Node};
use crate::registry::Listed;
use crate::shorthand::Attributes;
use crate::write::{self, Object};
use crate::{Engine, Error, History, link, text};
use std::borrow::Cow;
use std::rc::Rc;
use tileproof_core::markup::Markup;
use tileproof_core::{Board, Cell, Game, Meter, Painting, Tiling, finish};

const VERSION: i32 = 1;
pub(crate) const KEYS: &[&str] = &["version", "game", "overlay", "mine", "moves", "undone"];
/// A sixteenth of a meter's slice, since one move may update a whole strategy.
const MOVE_WORK: usize = 1250;

/// How one game is written. Outside this crate it cannot be named, and so not implemented.
pub trait Format: Listed + Cast {
    /// The game's own keys.
    const KEYS: &[&str];
    /// The name of each overlay.
    const OVERLAYS: &[(&str, Self::Overlay)];

    /// In a game for two, the names of its sides.
    const SIDE_NAMES: Option<[&'static str; 2]> = None;

    /// Whether it is one variant of a game, and has that game's name.
    const IS_BRANCH: bool = false;

    /// Whether anything is played on it.
    const HAS_RULES: bool = true;
    /// Whether it can be played on cubes.
    const HAS_CUBES: bool = false;

    /// Reads the start.
    fn read(board: Board, fields: &Fields) -> Result<Self, Error>;
    /// Writes the start, apart from its board.
    fn write(&self, object: &mut Object);
    /// Writes the game's own keys from short attributes.
    fn expand(attributes: &Attributes, board: &Board, object: &mut Object) -> Result<(), Error>;
    /// Reads one move.
    fn read_move(node: Node, tiling: Tiling) -> Result<Self::Move, Error>;
    /// Writes one move.
    fn write_move(action: &Self::Move, tiling: Tiling) -> String;

    /// Writes a move that the attribute `moves` gives as cells.
    fn short_move(cells: &[Cell], tiling: Tiling) -> String {
        match cells {
            &[cell] if Self::SIDE_NAMES.is_some() => write::cell(tiling, cell),
            _ => write::cells(tiling, cells),
        }
    }

    /// Reads the attribute `board`, if it is in a form of the game's own.
    fn own_board(_text: &str, _tiling: Option<Tiling>) -> Option<Result<Board, Error>> {
        None
    }

    /// Writes the start for a link, where a game may have shorter forms than in a file.
    fn write_briefly(&self, object: &mut Object) {
        self.write(object);
    }

    /// Reads the moves that are played from this position.
    fn read_moves(&self, node: Node) -> Result<Vec<Self::Move>, Error> {
        node.list(Self::MOST_MOVES, |action| Self::read_move(action, self.board().tiling()))
    }

    /// Writes the moves that are played from this position, for a link.
    fn write_moves_briefly(&self, moves: &[Self::Move]) -> String {
        write_moves(self, moves)
    }
}

pub(crate) fn write_moves<G: Format>(from: &G, moves: &[G::Move]) -> String {
    write::list(moves.iter().map(|action| G::write_move(action, from.board().tiling())))
}

/// A game that a scene can hold.
pub trait Saved: Format {}

impl<G: Format> Saved for G {}

/// A game with its moves, and how to show it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene<G: Game> {
    /// The start and the moves.
    pub history: History<G>,
    /// A heading in place of the game's own question. It is plain text.
    pub title: Option<String>,
    /// The problem in its author's own words. It is plain text.
    #[doc(hidden)]
    pub statement: Option<String>,
    /// The author's marks, and how they have the board shown.
    #[doc(hidden)]
    pub markup: Rc<Markup>,
    /// What the first few of the game's roles are called. A game may hold a copy, so it is private.
    pub(crate) names: Vec<String>,
    /// What is drawn over the board.
    pub overlay: G::Overlay,
    /// The reader's own colouring.
    pub painting: Painting,
    /// In a game for two, whom the engine plays.
    pub engine: Engine,
}

impl<G: Saved> Scene<G> {
    /// A scene with no moves, title or overlay.
    pub fn new(start: G) -> Self {
        let (title, statement, markup, names, overlay, painting, engine) = Default::default();
        let history = History::new(start);
        Self { history, title, statement, markup, names, overlay, painting, engine }
    }

    /// Reads a scene of this one game, as [`crate::AnyScene::read`] reads any.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        Self::read_file(&json_in(&text::decode(bytes)?)?)
    }

    /// Reads a file, but not a link. A program that needs no more is spared the code for unpacking one.
    pub fn read_file(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_json(&text::decode(bytes)?)
    }

    /// As [`read_file`](Self::read_file), for text. It spares a program the decoder too.
    #[doc(hidden)]
    pub fn from_json(json: &str) -> Result<Self, Error> {
        finish(Self::open_json(json, &Meter::new(u64::MAX)))
    }

    /// As [`from_json`](Self::from_json), but it pauses as it replays the moves.
    #[doc(hidden)]
    pub async fn open_json(json: &str, meter: &Meter) -> Result<Self, Error> {
        Self::open_json_with::<true>(json, meter).await
    }

    /// Without `MARKUP` it refuses all of an author's keys but the title, and spares a figure their code.
    #[doc(hidden)]
    pub async fn open_json_with<const MARKUP: bool>(
        json: &str,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let (fields, ()) = fields_and_game(json, [(G::NAME, ())].into_iter())?;
        Self::from_fields::<MARKUP>(&fields, meter).await
    }

    /// Reads the short attributes of `<tile-proof>`, such as `board="8x8"` and `holes="a1 h8"`.
    pub fn from_attributes(attributes: &[(&str, &str)]) -> Result<Self, Error> {
        Self::from_json(&Self::attributes_json::<true>(attributes)?)
    }

    /// The JSON that short attributes stand for. Without `MARKUP` it refuses an author's.
    #[doc(hidden)]
    pub fn attributes_json<const MARKUP: bool>(
        attributes: &[(&str, &str)],
    ) -> Result<String, Error> {
        let more = if MARKUP { markup::ATTRIBUTES } else { &[] };
        let attributes = Attributes::new(attributes, G::NAME, &[G::KEYS, more].concat())?;
        Ok(Self::lengthen::<MARKUP>(&attributes, &attributes.board(G::own_board)?)?.packed())
    }

    /// The keys that some short attributes stand for.
    pub(crate) fn lengthen<const MARKUP: bool>(
        attributes: &Attributes,
        board: &Board,
    ) -> Result<Object, Error> {
        let mut object = Object::default();
        object.put("game", write::text(G::NAME));
        write_board(board, &mut object);
        G::expand(attributes, Self::suited(board)?, &mut object)?;
        if MARKUP {
            markup::expand(attributes, board, &mut object)?;
            markup::expand_play::<G>(attributes, board, &mut object)?;
        }
        Ok(object)
    }

    /// Sets the overlay by its name, and goes to a move by its number or `end`.
    #[doc(hidden)]
    pub fn show(&mut self, overlay: Option<&str>, played: Option<&str>) -> Result<(), Error> {
        overlay.map_or(Ok(()), |name| self.set_overlay(name))?;
        let (Some(played), last) = (played.map(str::trim), self.history.moves().len()) else {
            return Ok(());
        };
        let number = if played == "end" { Some(last) } else { played.parse().ok() };
        let Some(number) = number.filter(|&number| number <= last) else {
            return Err(Error::new(format_args!(
                "move: expected \"end\" or a number from 0 to {last}, which is how many moves the scene holds"
            )));
        };
        self.history.seek(number);
        Ok(())
    }

    /// Chooses the overlay by its name in a scene.
    pub fn set_overlay(&mut self, name: &str) -> Result<(), Error> {
        self.overlay =
            Node::parse(&write::text(name))?.choice("overlay", G::OVERLAYS.iter().copied())?;
        Ok(())
    }

    /// Reads a move that is written as in a scene.
    pub fn read_move(&self, json: &str) -> Result<G::Move, Error> {
        G::read_move(Node::parse(json)?, self.history.start().board().tiling())
    }

    /// Writes a move as in a scene.
    pub fn move_json(&self, action: &G::Move) -> String {
        G::write_move(action, self.history.start().board().tiling())
    }

    /// Its title, or else its game's question.
    pub fn heading(&self) -> String {
        let title = self.title.clone().filter(|title| !title.trim().is_empty());
        title.unwrap_or_else(|| self.history.start().question())
    }

    /// The scene as a file.
    pub fn to_json(&self) -> String {
        let mut object = Object::default();
        object.put("version", VERSION);
        self.write(object, G::write, write_moves).lines()
    }

    /// The scene as a link holds it: on one line, and in its game's short forms.
    pub fn to_brief_json(&self) -> String {
        self.write(Object::default(), G::write_briefly, G::write_moves_briefly).packed()
    }

    /// What follows the `#` in a link to this scene.
    pub fn to_fragment(&self) -> String {
        link::encode(&self.to_brief_json())
    }

    fn write(
        &self,
        mut object: Object,
        write_start: fn(&G, &mut Object),
        write_moves: fn(&G, &[G::Move]) -> String,
    ) -> Object {
        let start = self.history.start();
        let tiling = start.board().tiling();
        object.put("game", write::text(G::NAME));
        self.write_words(&mut object);
        write_board(start.board(), &mut object);
        write_start(start, &mut object);
        if let Some(names) = G::SIDE_NAMES {
            self.engine.write(names, &mut object);
        }
        let is_chosen = |overlay| overlay == self.overlay && overlay != G::Overlay::default();
        if let Some((name, _)) = G::OVERLAYS.iter().find(|(_, overlay)| is_chosen(*overlay)) {
            object.put("overlay", write::text(name));
        }
        if self.painting != Painting::default() {
            object.put("mine", write_painting(&self.painting, tiling));
        }
        markup::write(&self.markup, tiling, &mut object);
        let (played, undone) = self.history.moves().split_at(self.history.played());
        for (key, from, moves) in
            [("moves", start, played), ("undone", self.history.position(), undone)]
        {
            if !moves.is_empty() {
                object.put(key, write_moves(from, moves));
            }
        }
        object
    }

    pub(crate) async fn from_fields<const MARKUP: bool>(
        fields: &Fields<'_>,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let mut scene = Self::before_moves::<MARKUP>(fields)?;
        let history = &mut scene.history;
        replay(history, fields, "moves", meter).await?;
        let here = history.place();
        replay(history, fields, "undone", meter).await?;
        history.return_to(here);
        Ok(scene)
    }

    fn suited(board: &Board) -> Result<&Board, Error> {
        let refusal = || {
            Error::new(format_args!("the game {} has no boards of cubes", G::NAME)).within("tiling")
        };
        Some(board).filter(|board| G::HAS_CUBES || !board.tiling().is_cube()).ok_or_else(refusal)
    }

    fn before_moves<const MARKUP: bool>(fields: &Fields) -> Result<Self, Error> {
        fields.allow_only(
            &[KEYS, board::KEYS, G::KEYS, if MARKUP { markup::KEYS } else { &["title"] }].concat(),
        )?;
        let board = read_board(fields)?;
        let tiling = Self::suited(&board)?.tiling();
        let mut scene = Self::new(G::read(board, fields)?);
        match MARKUP {
            true => scene.read_authors_keys(fields)?,
            false => {
                scene.title = fields
                    .optional("title", |node| markup::read_text(node, markup::LONGEST_TITLE))?
            }
        }
        let overlay =
            fields.optional("overlay", |n| n.choice("overlay", G::OVERLAYS.iter().copied()))?;
        scene.overlay = overlay.unwrap_or_default();
        scene.painting = fields.optional("mine", |n| read_painting(n, tiling))?.unwrap_or_default();
        if let Some(names) = G::SIDE_NAMES {
            scene.engine = Engine::read(fields, names)?;
        }
        Ok(scene)
    }
}

/// Plays the moves under one key.
async fn replay<G: Saved>(
    history: &mut History<G>,
    fields: &Fields<'_>,
    key: &str,
    meter: &Meter,
) -> Result<(), Error> {
    let moves = fields.optional(key, |node| history.position().read_moves(node))?;
    for action in moves.unwrap_or_default() {
        history.play(action).map_err(|why| Error::new(why).within(key))?;
        if meter.spend(MOVE_WORK).await.is_err() {
            return Err(Error::new("there are too many to replay within the budget").within(key));
        }
    }
    Ok(())
}

/// The bytes of the JSON that some text holds, directly or as a link.
pub(crate) fn json_in(text: &str) -> Result<Cow<'_, [u8]>, Error> {
    text::check_size(text.as_bytes())?;
    match text.trim_start().chars().next() {
        None => Err(Error::new("there is no scene here: it is empty")),
        Some('{' | '[') => Ok(text.as_bytes().into()),
        Some(_) => link::decode(text).map(Cow::Owned),
    }
}

/// A scene's keys, and which of these games it holds.
pub(crate) fn fields_and_game<T>(
    json: &str,
    games: impl Iterator<Item = (&'static str, T)>,
) -> Result<(Fields<'_>, T), Error> {
    let fields = versioned_fields(json)?;
    let game = fields.required("game", |node| node.choice("game", games))?;
    Ok((fields, game))
}

fn versioned_fields(json: &str) -> Result<Fields<'_>, Error> {
    text::check_size(json.as_bytes())?;
    let fields = Node::parse(json)?.fields()?;
    // A later version may have keys and games that this one lacks, so it is named first.
    let version = fields.optional("version", |node| {
        node.integer(1, i32::MAX).map_err(|_| node.expected(VERSION))
    })?;
    if let Some(later) = version.filter(|&version| version > VERSION) {
        let cause = format!(
            "this scene is in format {later}, from a later Tileproof; this one reads format {VERSION}"
        );
        return Err(Error::new(cause).within("version"));
    }
    Ok(fields)
}
