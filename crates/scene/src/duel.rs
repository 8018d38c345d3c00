//! What the scenes and answers of games for two players share.

use crate::Error;
use crate::read::Fields;
use crate::shorthand::Attributes;
use crate::write::{self, Object};
use tileproof_core::{Duel, Outlook, Side};

/// Whom the engine plays in a game for two, and how well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Engine {
    /// Whether it plays the first side, and whether the second.
    pub sides: [bool; 2],
    /// Whether it sometimes plays a casual move.
    pub is_fallible: bool,
}

/// The reader opens, against a perfect opponent.
impl Default for Engine {
    fn default() -> Self {
        Self { sides: [false, true], is_fallible: false }
    }
}

const LEVELS: [(&str, bool); 2] = [("perfect", false), ("fallible", true)];

fn seatings([first, second]: [&'static str; 2]) -> [(&'static str, [bool; 2]); 4] {
    [(first, [true, false]), (second, [false, true]), ("both", [true; 2]), ("none", [false; 2])]
}

impl Engine {
    /// Whether it plays this side.
    pub fn plays(self, side: Side) -> bool {
        self.sides[side as usize]
    }

    pub(crate) fn read(fields: &Fields, names: [&'static str; 2]) -> Result<Self, Error> {
        let sides =
            fields.optional("engine", |node| node.choice("side", seatings(names).into_iter()))?;
        let level = fields.optional("level", |node| node.choice("level", LEVELS.into_iter()))?;
        Ok(Self {
            sides: sides.unwrap_or(Self::default().sides),
            is_fallible: level.unwrap_or(false),
        })
    }

    pub(crate) fn write(self, names: [&'static str; 2], object: &mut Object) {
        let unusual =
            seatings(names).into_iter().filter(|(_, sides)| *sides != Self::default().sides);
        for (name, _) in unusual.filter(|(_, sides)| *sides == self.sides) {
            object.put("engine", write::text(name));
        }
        if self.is_fallible {
            object.put("level", write::text("fallible"));
        }
    }
}

/// Carries attributes over as they are: `words` as text, and `values` as numbers or flags.
pub(crate) fn copy_attributes(
    attributes: &Attributes,
    words: &[&'static str],
    values: &[&'static str],
    object: &mut Object,
) -> Result<(), Error> {
    for &key in ["engine", "level"].iter().chain(words).chain(values) {
        let json = attributes.read(key, |text| {
            let lowercase = text.trim().to_ascii_lowercase();
            let text = lowercase.as_str();
            let is_plain = ["true", "false"].contains(&text) || text.parse::<i32>().is_ok();
            Ok(match values.contains(&key) {
                // In HTML an attribute with no value is a flag that is on.
                true if text.is_empty() => "true".into(),
                true if is_plain => {
                    text.parse::<i32>().map_or(text.into(), |number| number.to_string())
                }
                _ => write::text(text),
            })
        })?;
        json.into_iter().for_each(|json| object.put(key, json));
    }
    Ok(())
}

/// The name of a side in an answer, or "unknown".
pub fn winner_name<G: Duel>(winner: Option<Side>) -> &'static str {
    winner.map_or("unknown", |side| G::SIDES[side as usize])
}

/// The answer to a position of a game for two, as `tileproof solve --json` prints it. `measure` is
/// the game's own key, if it has a value here.
pub fn duel_answer_json<G: Duel>(
    outlook: &Outlook,
    measure: Option<(&'static str, u32)>,
) -> String {
    let mut object = Object::default();
    object.put("winner", write::text(winner_name::<G>(outlook.winner)));
    measure.into_iter().for_each(|(key, value)| object.put(key, value));
    object.put("explanation", write::text(&outlook.explanation.join(" ")));
    object.lines()
}
