//! JSON in which some keys are short attributes: `{"game": "cover", "board": "8x8", "pieces": "domino"}`.

use crate::board::{self, read_board};
use crate::read::{Fields, Node};
use crate::shorthand::Attributes;
use crate::{Error, Saved, Scene, markup, scene};

/// Keys whose long form is never text.
const NEVER_TEXT: [&str; 11] = [
    "board",
    "holes",
    "colours",
    "start",
    "pieces",
    "empty",
    "policeman",
    "robber",
    "names",
    "marks",
    "view",
];

fn is_short(key: &str, value: Node) -> bool {
    if !value.json().starts_with('"') {
        return false;
    }
    match key {
        // A link to Chase writes its moves as text too, but names no cell.
        "moves" => {
            let is_name = |two: &[u8]| two[0].is_ascii_alphabetic() && two[1].is_ascii_digit();
            value.json().contains(',') || value.json().as_bytes().windows(2).any(is_name)
        }
        "goal" => value.text().is_ok_and(|text| !text.trim().eq_ignore_ascii_case("one")),
        _ => NEVER_TEXT.contains(&key),
    }
}

pub(crate) fn has_short_keys(fields: &Fields) -> bool {
    fields.entries().any(|(key, value)| is_short(key, value))
}

impl<G: Saved> Scene<G> {
    /// Lengthens the short keys, and reads them with the rest.
    pub(crate) fn from_short_json(fields: &Fields) -> Result<Self, Error> {
        let known = [scene::KEYS, board::KEYS, G::KEYS, markup::ATTRIBUTES, &["board"]].concat();
        fields.allow_only(&known)?;
        let (mut short, mut long, mut tiling) = (Vec::new(), Vec::new(), None);
        for (key, value) in known.iter().filter_map(|&key| Some((key, fields.find(key)?))) {
            let text = || value.text().map_err(|error| error.within(key));
            if short.iter().any(|(earlier, _)| *earlier == key) || long.contains(&key) {
                continue;
            } else if is_short(key, value) || ["board", "colours"].contains(&key) {
                short.push((key, text()?));
            } else {
                // A short board must know its tiling.
                tiling = tiling.or((key == "tiling").then(text).transpose()?);
                long.push(key);
            }
        }
        let mut pairs: Vec<(&str, &str)> =
            short.iter().map(|(key, text)| (*key, &text[..])).collect();
        pairs.extend(tiling.as_deref().map(|tiling| ("tiling", tiling)));
        let mut attributes = Attributes::new(&pairs, G::NAME, &known)?;
        attributes.long = &long;

        let is_sized = long.contains(&"size") || long.contains(&"cells");
        let mut whole = match (attributes.has("board"), is_sized) {
            (true, true) => return Err(Error::new("board: give either this, or size or cells")),
            (true, false) => attributes.board(G::own_board)?,
            (false, _) => {
                let mut object = crate::write::Object::default();
                for &key in board::KEYS.iter().filter(|key| long.contains(key)) {
                    fields.find(key).into_iter().for_each(|value| object.put(key, value.json()));
                }
                attributes.with_holes(read_board(&Node::parse(&object.packed())?.fields()?)?)?
            }
        };
        if attributes.has("board") && long.contains(&"holes") {
            board::take_out_holes(&mut whole, fields)?;
        }
        let mut object = Self::lengthen::<true>(&attributes, &whole)?;
        // The board has all of its own keys by now, but for the gluing of a short one.
        for &key in long.iter().filter(|&&key| key == "wrap" || !board::KEYS.contains(&key)) {
            object.remove(key);
            fields.find(key).into_iter().for_each(|value| object.put(key, value.json()));
        }
        Self::from_json(&object.packed())
    }
}
